#pragma once

#include <tickwise/js/heap/walk.hpp>

namespace tickwise::javascript {

/// Hashes all that a run can still reach. Whatever has an identity goes by the order in which the walk meets
/// it, so neither garbage nor the order of allocation shows, nor which built-ins have been made so far.
///
/// The caller `add`s what the loop holds, in an order that depends only on the state, and then calls
/// `finish`.
class state_walk {
 public:
  static constexpr bool takes_facts = true;

  /// If set, a reading of the clock only counts as the same as another or not.
  bool ignores_time = false;

  constexpr state_walk(machine& state, engine::hasher& into) : m(state), hash(into) {
    constexpr int usual_nodes = 256;
    order_.expect_at_run_time(usual_nodes);
    if (!__builtin_is_constant_evaluated()) met_.reserve(usual_nodes);
  }

  constexpr void add(const engine::callback& work) { visit_callback(*this, work); }
  constexpr void add(engine::handle named) {
    if (named.kind != engine::handle_kind::nothing) link_copy(*this, value_of(named).is, named.id);
  }

  constexpr void finish() {
    visit_roots(m, *this);
    for (int i = 0; i < m.builtin_objects.size; ++i)
      if (const int id = m.builtin_objects.items[i];
          id != none && ((m.objects.items[id].flags & altered) != 0 ||
                         (has_elements(m.objects.items[id]) && m.objects.items[id].b > 0)))
        fact(i), visit_object(m, *this, m.objects.items[id]);
    for (int i = 0; i < m.member_values.size; ++i)
      if (value& made = m.member_values.items[i]; made.is != kind::empty && !is_pristine(made))
        fact(i), link(made.is, made.ref);
    m.steps += 2 * price::word * (m.builtin_objects.size + m.member_values.size);
    visit_up_to(__INT_MAX__);
  }

  /// Visits what has been met, breadth first, but only so many nodes.
  constexpr void visit_up_to(int most) {
    for (; visited_ < met_.size && visited_ < most && m.loop.spend(steps_of_a_node); ++visited_) {
      const value node = met_.items[visited_];
      if (node.is == kind::unknown) add_unknown(m.unknowns[node.ref]);
      if (node.is == kind::timer_handle) engine::hash_handle(m.loop, handle_of(node), hash);
      visit(m, *this, node);
      fact(none);
    }
  }

  /// What an object or a scope is called in every equal state, or none if it is dead. What the host provides
  /// never is, and has a number below `none` unless the walk met it.
  constexpr int number_of(stamp holder) const {
    if (holder.serial < 0) return holder.serial;
    const int number = order_.find(static_cast<hash_code>(identity_of({kind::object, holder.serial})));
    return number == none && holder.maker == always_there ? none - 1 : number;
  }
  constexpr int number_of(engine::place where) const { return number_of(holder_of(where)); }
  constexpr void add_reading(int id) { fact(ignores_time && id >= 0 ? number(kind::address, id) : id); }
  constexpr int number_of_reading(int id) const {
    return order_.find(static_cast<hash_code>(identity_of({kind::address, id})));
  }
  constexpr int number_of_promise(int id) const {
    return order_.find(static_cast<hash_code>(identity_of({kind::promise_record, id})));
  }
  /// None if the walk has not met it.
  constexpr int number_of(engine::handle named) const {
    return order_.find(static_cast<hash_code>(identity_of(value_of(named))));
  }

  // As a `heap_visitor`.

  constexpr void fact(long long word) { hash.add(word); }

  constexpr void link(value_kind is, int& ref) {
    m.steps += steps_of_a_link;
    if (is < kind::string || is >= kind::real || ref < 0) return fact(identity_of({is, ref}));
    fact(static_cast<long long>(is));
    if (is == kind::object || is == kind::continuation) {
      const int serial = m.objects.items[ref].made.serial;
      fact(serial < 0 ? serial : meet({kind::object, ref}, {kind::object, serial}));
    } else if (is == kind::scope) {
      fact(meet({is, ref}, {kind::object, m.stamp_of_scope(ref).serial}));
    } else if (is == kind::string || is == kind::wording) {
      add_string(ref);
    } else if (is == kind::symbol || is == kind::private_name) {
      add_symbol(ref);
    } else if (is == kind::unknown && m.unknowns[ref].is > unknown_kind::number) {
      add_unknown(m.unknowns[ref]);
    } else if (is == kind::unknown || (is >= kind::timer_handle && is <= kind::request_handle) ||
               is == kind::accessor || (is >= kind::promise_record && is <= kind::adoption)) {
      fact(meet({is, ref}, {is, ref}));
    } else {
      fact(ref);
    }
  }

  constexpr bool wants(const object& holder, const property& each) {
    if (is_garbage(holder, each) || (each.attributes & as_given) != 0) return false;
    const bool is_symbol =
        each.name >= symbol_keys && each.name < slot_keys && static_cast<int>(each.name) >= 0;
    if (is_symbol) add_symbol(static_cast<int>(each.name));
    fact(static_cast<long long>(is_symbol ? symbol_keys : each.name)), fact(each.attributes);
    return true;
  }

 private:
  static constexpr int steps_of_a_node = 50, steps_of_a_link = 36;

  /// The number of a node, which is told from others by `name`.
  constexpr int meet(value node, value name) {
    int& order = order_[static_cast<hash_code>(identity_of(name))];
    if (order == none) order = met_.push(node);
    return order;
  }

  /// For what has nothing to visit. The kind only has to be one that no node has.
  constexpr int number(value_kind sort, int id) { return meet({}, {sort, id}); }

  constexpr void add_string(int id) {
    if (id < first_long_string) return fact(static_cast<long long>(m.strings.entries.items[id].as_key));
    const text_view chars = m.long_texts[id];
    fact(static_cast<long long>(hash_text(chars.begin(), chars.end())));
    m.steps += price::word * chars.length;
  }

  constexpr void add_symbol(int id) {
    fact(number(kind::symbol, id));
    fact(m.symbols[id]);
  }

  constexpr void add_real(double x) { fact(__builtin_bit_cast(long long, x)); }

  constexpr void add_formula(const unknown& x) {
    add_real(x.scale), add_real(x.offset), add_real(x.step), add_real(x.base);
  }

  constexpr void add_draw(int id) {
    draw& it = m.draws[id];
    fact(number(kind::integer, id)), fact(it.id), add_real(it.low), add_real(it.high),
        link(kind::timer_handle, it.timer);
    if (it.timer != none) fact(it.delay.is_whole), add_formula(it.delay);
  }

  constexpr void add_unknown(const unknown& x) {
    fact(4LL * static_cast<int>(x.is) + x.is_whole);
    if (x.is <= unknown_kind::text && x.b != 0) add_string(x.b - 1);
    if (x.is <= unknown_kind::number) return;
    if (x.is == unknown_kind::chance)
      add_draw(x.a);
    else
      add_reading(x.a), add_reading(x.b);
    add_formula(x);
  }

  /// Whether a member would be just the same if it were made anew.
  constexpr bool is_pristine(value made) {
    if (made.is == kind::accessor)
      return is_pristine(m.cells[made.ref]) && is_pristine(m.cells[made.ref + 1]);
    if (made.is != kind::object) return true;
    const object& it = m.objects.items[made.ref];
    return it.builtin != none ||
           ((it.flags & altered) == 0 &&
            (it.is == object_kind::native || (it.is == object_kind::closure && it.b == none)));
  }

  machine& m;
  engine::hasher& hash;
  engine::index_map order_;
  vector<value> met_;
  int visited_ = 0;
};

}  // namespace tickwise::javascript
