#pragma once

#include <tickwise/js/heap/walk.hpp>

namespace tickwise::javascript {

/// Frees what a run can no longer reach. Whatever the loop or the search may hold an id of is marked and
/// stays where it is. Cells and properties are copied into new vectors, without the gaps.
///
/// Every live value must be in the machine or the loop: C++ code that is waiting for a call may hold no
/// others.
template <class Machine>
class collector {
 public:
  static constexpr bool takes_facts = false;

  constexpr explicit collector(Machine& state) : m(state) {}

  constexpr void run() {
    prepare();
    for (const auto& [work, named] : engine::held_by(m.loop)) {
      visit_callback(*this, work);
      if (named.kind == engine::handle_kind::timer) link_copy(*this, kind::timer_handle, named.id);
    }
    visit_roots(m, *this);
    for (int& id : m.builtin_objects) link(kind::object, id);
    for (value& each : m.member_values) link(each.is, each.ref);
    link_running_code();
    do {
      while (pending_.size > 0) copy(pending_.pop());
    } while (link_weak_entries());
    sweep();
  }

  // As a `heap_visitor`.

  constexpr void fact(long long /*word*/) {}

  constexpr void link(value_kind is, int& ref) {
    if (is < kind::string || is >= kind::real || ref < 0) return;
    if (is == kind::object || is == kind::continuation) return mark(objects_, {kind::object, ref});
    if (is == kind::string || is == kind::wording) return mark_string(ref);
    if (is == kind::scope) return move(is, ref, first_variable + m.variable_count(ref));
    if (is == kind::promise_record) return mark(records_, {is, ref});
    if (is == kind::reaction) return mark(reactions_, {is, ref});
    if (is == kind::accessor || is == kind::returning) return move(is, ref, 2);
    if (is == kind::adoption) return mark(adoptions_, {is, ref});
    if (is == kind::unknown) return mark(unknowns_, {is, ref});
    if (is == kind::timer_handle) return mark(timers_, {is, ref});
  }

  constexpr bool wants(const object& /*holder*/, const property& each) {
    if (each.held.is == kind::empty) return false;
    if (each.name >= string_keys) mark_key(each.name);
    return true;
  }

 private:
  constexpr void prepare() {
    objects_.resize(m.objects.size), tables_.resize(m.tables.size), strings_.resize(m.strings.entries.size);
    stretches_.resize(m.long_texts.stretches.size), buffers_.resize(m.long_texts.buffers.size);
    records_.resize(m.promises.records.size), reactions_.resize(m.promises.reactions.size);
    adoptions_.resize(m.promises.adoptions.size), unknowns_.resize(m.unknowns.size),
        draws_.resize(m.draws.size);
    timers_.resize(m.loop.timers.timers.size);
    moved_to_.resize(m.cells.size, none);
    cells_.reserve(m.cells.capacity), properties_.reserve(m.properties.capacity);
    m.long_texts.bytes = m.table_bytes = 0;
  }

  constexpr void link_running_code() {
    visit_callback(*this, m.running);
    link(kind::reaction, m.promises.running_reaction);
    link(m.thrown.is, m.thrown.ref);
    link(kind::scope, m.scope);
    for (value* each = m.stack.items; each != m.top; ++each) link(each->is, each->ref);
    for (frame& each : m.frames) {
      link(kind::scope, each.return_scope), link(kind::object, each.coroutine);
      link(each.is == frame_kind::async_function ? kind::promise_record : kind::object, each.subject);
      each.first_cell = 0;
    }
  }

  constexpr void mark(vector<char>& marks, value node) {
    if (marks.items[node.ref] != 0) return;
    marks.items[node.ref] = 1;
    pending_.push(node);
  }

  constexpr void mark_key(key name) {
    if (const int id = m.strings.holder_of(name); id != none) strings_.items[id] = 1;
  }

  constexpr void mark_string(int id) {
    char& is_met = id < first_long_string ? strings_.items[id] : stretches_.items[id - first_long_string];
    if (id >= first_long_string && is_met == 0) {
      const int buffer = m.long_texts.at(id).buffer;
      m.long_texts.bytes += sizeof(long_strings::stretch);
      if (buffers_[buffer] == 0) m.long_texts.bytes += long_strings::bytes_of(m.long_texts.buffers[buffer]);
      buffers_[buffer] = 1;
    }
    is_met = 1;
  }

  /// Gives a scope or a pair its new place. Its cells follow once their own links have been changed.
  constexpr void move(value_kind is, int& first, int count) {
    int& place = moved_to_.items[first];
    if (place == none) {
      place = cells_.size;
      cells_.size += count;
      pending_.push({is, first});
    }
    first = place;
  }

  constexpr void copy(value node) {
    m.steps += price::entry;
    if (node.is == kind::object) return copy_object(node.ref);
    visit(m, *this, node);
    if (node.is == kind::unknown && m.unknowns[node.ref].is == unknown_kind::chance)
      draws_[m.unknowns[node.ref].a] = 1, link(kind::timer_handle, m.draws[m.unknowns[node.ref].a].timer);
    if (node.is != kind::scope && node.is != kind::accessor && node.is != kind::returning) return;
    const int count = node.is == kind::scope ? first_variable + m.variable_count(node.ref) : 2;
    for (int i = 0; i < count; ++i) cells_.items[moved_to_.items[node.ref] + i] = m.cells.items[node.ref + i];
  }

  constexpr void copy_object(int id) {
    object& it = m.objects.items[id];
    if (it.is == object_kind::collection) tables_[it.a] = 1;
    if (it.is == object_kind::collection && (it.b & is_weak) != 0) {
      object without_entries = it;
      without_entries.is = object_kind::ordinary;
      visit_object(m, *this, without_entries);
      link_weak_table(it.a);
    } else {
      visit_object(m, *this, it);
    }
    if (it.is >= object_kind::array && it.is <= object_kind::coroutine) copy_elements(it);
    if (it.newest_property != none) copy_properties(id);
  }

  constexpr void copy_elements(object& it) {
    if (it.c > 4 * it.b + 4) it.c = it.b;
    for (int i = 0; i < it.c; ++i) cells_.items[cells_.size + i] = i < it.b ? m.cells.items[it.a + i] : empty;
    it.a = cells_.size;
    cells_.size += it.c;
    m.steps += price::item * it.c;
  }

  constexpr void copy_properties(int id) {
    object& it = m.objects.items[id];
    const int first = properties_.size;
    for (int at = it.newest_property; at != none; at = m.properties.items[at].older) {
      const property& each = m.properties.items[at];
      if (is_garbage(it, each)) continue;
      if (each.held.is == kind::empty && each.name >= string_keys) mark_key(each.name);
      properties_.items[properties_.size] = {each.name, each.held, each.attributes, properties_.size + 1};
      ++properties_.size;
    }
    const int count = properties_.size - first;
    if (count > 0) properties_.back().older = none;
    it.newest_property = count > 0 ? first : none;
    const bool is_indexed = count >= heap::many_properties / one_property;
    it.flags = it.flags % one_property + (is_indexed ? heap::many_properties : count * one_property);
    if (is_indexed) indexed_.push(id);
    m.steps += price::character * count;
  }

  // A weak collection holds an entry for as long as something else holds its key.

  constexpr void link_weak_table(int id) {
    for (int at = 0; at < m.tables[id].entries.size; ++at)
      if (m.tables[id].entries[at].name.is == kind::object) weak_entries_.push({id, at});
  }

  /// False if that has met nothing new.
  constexpr bool link_weak_entries() {
    constexpr int most_rounds = 8;  // a longer chain of entries is kept whole, so that this stays linear
    int kept = 0;
    ++weak_rounds_;
    for (const weak_entry& each : weak_entries_) {
      table::entry& it = m.tables[each.table].entries[each.at];
      if (objects_[it.name.ref] == 0 && weak_rounds_ < most_rounds)
        weak_entries_[kept++] = each;
      else
        link(kind::object, it.name.ref), link(it.held.is, it.held.ref);
    }
    weak_entries_.size = kept;
    return pending_.size > 0;
  }

  constexpr void sweep() {
    for (const weak_entry& each : weak_entries_) m.tables[each.table].remove(each.at);
    for (int id = 0; id < tables_.size; ++id) {
      if (tables_[id] == 0) m.tables[id] = {};
      if (tables_[id] != 0) m.tables[id].shrink(), m.table_bytes += m.tables[id].bytes();
    }
    for (int id = 0; id < buffers_.size; ++id)
      if (buffers_[id] == 0) m.long_texts.buffers[id] = {};
    for (int id = 0; id < records_.size && id < m.promise_objects.size; ++id)
      if (records_[id] == 0) m.promise_objects[id] = none;
    m.objects.keep_marked(objects_), m.tables.keep_marked(tables_);
    m.long_texts.stretches.keep_marked(stretches_), m.long_texts.buffers.keep_marked(buffers_);
    m.promises.records.keep_marked(records_), m.promises.reactions.keep_marked(reactions_);
    m.promises.adoptions.keep_marked(adoptions_), m.unknowns.keep_marked(unknowns_),
        m.draws.keep_marked(draws_);
    m.strings.keep_marked(m.string_owner, strings_);
    m.offsets = {};
    m.cells = static_cast<vector<value>&&>(cells_);
    m.pinned = m.cells.size;
    m.properties = static_cast<vector<property>&&>(properties_);
    m.by_name = {};
    for (const int id : indexed_) m.index_properties(id);
  }

  struct weak_entry {
    int table, at;
  };

  Machine& m;
  vector<value> pending_;
  vector<char> objects_, tables_, strings_, stretches_, buffers_;  // marks, like the next
  vector<char> records_, reactions_, adoptions_, unknowns_, draws_, timers_;
  vector<int> moved_to_;  // by old cell
  vector<value> cells_;
  vector<property> properties_;
  vector<int> indexed_;  // the objects that have many properties
  vector<weak_entry> weak_entries_;
  int weak_rounds_ = 0;
};

/// The next collection comes when the heap has doubled, or is half way to its limit. This is a template so
/// that a search in the compiler, which reaches its limit on steps before garbage matters, does not pay for
/// it.
template <class Machine>
constexpr void collect_garbage(Machine& m) {
  collector(m).run();
  const long long live = m.bytes_in_use(), room = m.loop.host.limits.memory_bytes - live;
  const long long growth = live < room / 2 ? live : room / 2 > live / 8 ? room / 2 : live / 8;
  constexpr int small_heap = 1 << 16;
  m.next_collection =
      m.shared.collects_after == 0 && live < small_heap ? 0 : live + growth + m.shared.collects_after;
}

}  // namespace tickwise::javascript
