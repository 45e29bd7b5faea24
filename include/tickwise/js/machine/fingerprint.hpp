#pragma once

#include <tickwise/js/machine/machine.hpp>
#include <tickwise/loop/handles.hpp>

namespace tickwise::javascript {

/// Hashes all that a run can still reach. Objects, scopes and promises go by the order in which the walk
/// meets them, so neither garbage nor the order of allocation shows.
class state_walk {
 public:
  constexpr state_walk(machine& state, engine::hasher& into) : m(state), hash(into) {}

  constexpr void run() {
    engine::for_each_waiting(m.loop, [this](const engine::callback& each) { add(each); });
    for (const auto& each : m.observers.observers) {
      add(each.work);
      hash.add(each.has_records);
    }
    for (const int id : m.promises.newly_rejected) add_promise(id);
    for (const int id : m.promises.handled_late) add_promise(id);
    for (int i = 0; i < m.builtin_objects.size; ++i)
      if (m.builtin_objects[i] != none) {
        hash.add(i);
        add(value{kind::object, m.builtin_objects[i]});
      }
    for (int i = 0; i < m.member_values.size; ++i)
      if (m.member_values[i].is != kind::empty) {
        hash.add(i);
        add(m.member_values[i]);
      }
    add(value{kind::scope, m.script_scope});
    add(m.host_listener);
    add(m.open_line);
    hash.add(m.console_indent);
    for (int i = 0; i < met_.size && m.loop.spend(20); ++i) {
      const value next = met_[i];
      if (next.is == kind::scope)
        visit_scope(next.ref);
      else if (next.is == promise_record)
        visit_promise(next.ref);
      else
        visit_object(next.ref);
    }
  }

 private:
  static constexpr kind promise_record = kind::cleanup;

  constexpr void meet(value node) {
    int& order = order_[static_cast<hash_code>(node.is) << 32 | static_cast<unsigned>(node.ref)];
    if (order == none) order = met_.push(node);
    hash.add(order);
    m.charge(25);
  }

  constexpr void add_promise(int id) {
    if (id == none)
      hash.add(none);
    else
      meet({promise_record, id});
  }

  constexpr void add(value v) {
    hash.add(static_cast<long long>(v.is));
    m.charge(12);
    if ((v.is == kind::object || v.is == kind::continuation) && v.ref != none)
      return meet({kind::object, v.ref});
    if (v.is == kind::scope && v.ref != none) return meet(v);
    if (v.is == kind::accessor) {
      add(m.cells[v.ref]);
      return add(m.cells[v.ref + 1]);
    }
    if (v.is != kind::unknown) return hash.add(v.ref);
    const unknown& x = m.unknowns[v.ref];
    hash.add(static_cast<int>(x.is));
    hash.add(x.a);
    hash.add(x.b);
    hash.add(x.is_whole);
    add_real(x.scale);
    add_real(x.offset);
    add_real(x.step);
    add_real(x.base);
    if (x.is == unknown_kind::chance) {
      add_real(m.draws[x.a].low);
      add_real(m.draws[x.a].high);
    }
  }

  constexpr void add_real(double x) { hash.add(__builtin_bit_cast(long long, x)); }

  constexpr void add_reaction(int id) {
    const auto& waiting = m.promises.reactions[id];
    add(waiting.on_fulfilled);
    add(waiting.on_rejected);
    add_promise(waiting.source);
    add_promise(waiting.derived);
  }

  constexpr void add(const engine::callback& work) {
    using enum engine::callback_kind;
    hash.add(static_cast<int>(work.kind));
    if (work.kind == guest) {
      add(value{kind::object, work.target});
      add(value{kind::object, work.data});
    }
    if (work.kind == reaction) add_reaction(work.target);
    if (work.kind == thenable) {
      add(m.promises.adoptions[work.target].thenable);
      add(m.promises.adoptions[work.target].then);
      add_promise(work.data);
    }
    if (work.kind == unhandled_rejection || work.kind == rejection_handled) add_promise(work.target);
  }

  constexpr void visit_scope(int first) {
    add(value{kind::scope, m.cells[first].ref});
    for (int i = 1; i <= static_cast<int>(m.cells[first].is); ++i) add(m.cells[first + i]);
  }

  constexpr void visit_promise(int id) {
    const auto& record = m.promises.records[id];
    hash.add(static_cast<int>(record.state) * 4 + record.handled * 2 + record.reported);
    add(record.result);
    add(value{kind::object, id < m.promise_objects.size ? m.promise_objects[id] : none});
    for (int i = record.first_reaction; i != none; i = m.promises.reactions[i].next) add_reaction(i);
  }

  constexpr void visit_object(int id) {
    const object& it = m.objects[id];
    hash.add(static_cast<int>(it.is) * one_property + it.flags % one_property);
    hash.add(it.builtin);
    if (it.prototype < 0)
      hash.add(it.prototype);
    else
      add(value{kind::object, it.prototype});
    if (it.is >= object_kind::array && it.is <= object_kind::coroutine)
      for (int i = 0; i < it.b; ++i) add(m.cells[it.a + i]);
    if (it.is == object_kind::promise || it.is == object_kind::resolver) add_promise(it.a);
    if (it.is == object_kind::resolver) {
      add(m.cells[it.b]);
      hash.add(it.c);
    }
    if (it.is == object_kind::wrapper || it.is == object_kind::native) {
      hash.add(it.a);
      hash.add(it.b);
    }
    if (it.is == object_kind::closure) {
      hash.add(it.a);
      add(value{kind::scope, it.b});
      add(value{kind::object, it.c});
    }
    for (int at = it.newest_property; at != none; at = m.properties[at].older) {
      const property& each = m.properties[at];
      m.charge(20);
      if (each.held.is == kind::empty && it.builtin == none) continue;
      hash.add(static_cast<long long>(each.name));
      hash.add(each.attributes);
      add(each.held);
    }
    hash.add(none);
  }

  machine& m;
  engine::hasher& hash;
  engine::index_map order_;
  vector<value> met_;
};

}  // namespace tickwise::javascript
