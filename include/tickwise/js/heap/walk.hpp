#pragma once

#include <tickwise/js/machine/machine.hpp>

// What refers to what. This is the one description of a run's state as a graph: the collector and the
// fingerprint are both visitors of it.

namespace tickwise::javascript {

/// `link` gets each value or reference, and may change where it points. `fact` gets all else that a program
/// could tell, and `wants` may leave a property out. The visitor decides when to `visit` what it has met.
template <class T>
concept heap_visitor = requires(T& visitor, int& ref, const object& holder, const property& each) {
  visitor.link(kind::object, ref);
  visitor.fact(0);
  visitor.wants(holder, each);
};

/// For a reference that never moves.
constexpr void link_copy(heap_visitor auto& visitor, value_kind is, int ref) { visitor.link(is, ref); }

/// A deleted property must be remembered where it would otherwise be made again on first use.
constexpr bool is_garbage(const object& holder, const property& each) {
  return each.held.is == kind::empty && holder.builtin == none && holder.is < object_kind::closure;
}

template <heap_visitor Visitor>
constexpr void visit_callback(Visitor& visitor, const engine::callback& work) {
  using enum engine::callback_kind;
  visitor.fact(static_cast<long long>(work.site) << 8 | static_cast<int>(work.kind));
  if (work.kind == guest)
    link_copy(visitor, kind::object, work.target), link_copy(visitor, kind::object, work.data);
  if (work.kind == reaction) link_copy(visitor, kind::reaction, work.target);
  if (work.kind == thenable)
    link_copy(visitor, kind::adoption, work.target), link_copy(visitor, kind::promise_record, work.data);
  if (work.kind == unhandled_rejection || work.kind == rejection_handled)
    link_copy(visitor, kind::promise_record, work.target);
}

/// All that the machine keeps between callbacks, besides its built-ins.
template <heap_visitor Visitor>
constexpr void visit_roots(machine& m, Visitor& visitor) {
  for (const auto& each : m.observers.observers)
    visit_callback(visitor, each.work), visitor.fact(each.has_records);
  for (int& id : m.promises.newly_rejected) visitor.link(kind::promise_record, id);
  visitor.fact(m.console_indent);
  for (int& id : m.promises.handled_late) visitor.link(kind::promise_record, id);
  int waiting = 0;
  for (entry_call& each : m.entry_calls) {
    if (m.promises.records.items[each.record].state != engine::promise_state::pending) continue;
    visitor.link(kind::promise_record, each.record), visitor.link(kind::object, each.coroutine);
    m.entry_calls.items[waiting++] = each;
  }
  m.entry_calls.size = waiting;
  visitor.link(kind::scope, m.script_scope);
  visitor.link(m.host_listener.is, m.host_listener.ref);
  visitor.link(m.open_line.is, m.open_line.ref);
}

template <heap_visitor Visitor>
constexpr void visit_cells(machine& m, Visitor& visitor, int first, int count) {
  visitor.fact(count);
  for (int i = first; i < first + count; ++i) visitor.link(m.cells.items[i].is, m.cells.items[i].ref);
}

template <heap_visitor Visitor>
constexpr void visit_fields(machine& m, Visitor& visitor, object& it) {
  using enum object_kind;
  if (it.is >= array && it.is <= coroutine) {
    visit_cells(m, visitor, it.a, it.b);
  } else if (it.is == closure) {
    visitor.fact(it.a), visitor.link(kind::scope, it.b), visitor.link(kind::object, it.c);
  } else if (it.is == promise) {
    visitor.link(kind::promise_record, it.a);
  } else if (it.is == resolver) {
    visitor.link(kind::promise_record, it.a), visitor.link(kind::object, it.b), visitor.fact(it.c);
  } else if (it.is == join) {
    visitor.fact(it.a), visitor.link(kind::object, it.b), visitor.link(kind::object, it.c);
  } else if (it.is == native) {
    visitor.fact(it.a);
  } else if (it.is == wrapper) {
    visitor.link(static_cast<value_kind>(it.a), it.b);
  } else if (it.is == collection) {
    visitor.fact(4LL * m.tables[it.a].count + it.b);
    for (table::entry& each : m.tables[it.a].entries)
      if (each.name.is != kind::empty)
        visitor.link(each.name.is, each.name.ref), visitor.link(each.held.is, each.held.ref);
  } else if (it.is == cursor) {
    visitor.link(kind::object, it.a), visitor.fact(it.c);
    if (Visitor::takes_facts && it.a != none) visitor.fact(m.tables[m.objects[it.a].a].count_from(it.b));
  }
}

template <heap_visitor Visitor>
constexpr void visit_object(machine& m, Visitor& visitor, object& it) {
  visitor.fact(static_cast<int>(it.is) * furnished + it.flags % furnished);
  visitor.link(kind::object, it.prototype);
  if (it.is != object_kind::ordinary) visit_fields(m, visitor, it);
  for (int at = it.newest_property; at != none; at = m.properties.items[at].older)
    if (property& each = m.properties.items[at]; visitor.wants(it, each))
      visitor.link(each.held.is, each.held.ref);
}

/// Passes on what one node holds. A node is a value that refers to more, or a record of the promise rules.
template <heap_visitor Visitor>
constexpr void visit(machine& m, Visitor& visitor, value node) {
  if (node.is == kind::object) {
    visit_object(m, visitor, m.objects.items[node.ref]);
  } else if (node.is == kind::scope) {
    visitor.link(kind::scope, m.cells.items[node.ref].ref);
    visit_cells(m, visitor, node.ref + first_variable, m.variable_count(node.ref));
  } else if (node.is == kind::promise_record) {
    auto& record = m.promises.records.items[node.ref];
    visitor.fact(16LL * record.site + 4LL * static_cast<int>(record.state) + 2LL * record.handled +
                 record.reported);
    visitor.link(record.result.is, record.result.ref);
    link_copy(visitor, kind::object, node.ref < m.promise_objects.size ? m.promise_objects[node.ref] : none);
    visitor.link(kind::reaction, record.first_reaction);
  } else if (node.is == kind::reaction) {
    auto& job = m.promises.reactions.items[node.ref];
    visitor.fact(job.site);
    visitor.link(job.on_fulfilled.is, job.on_fulfilled.ref),
        visitor.link(job.on_rejected.is, job.on_rejected.ref);
    visitor.link(kind::promise_record, job.source), visitor.link(kind::promise_record, job.derived);
    // Once its promise has settled, the next one is in the queue or has run.
    if (m.promises.records.items[job.source].state == engine::promise_state::pending)
      visitor.link(kind::reaction, job.next);
  } else if (node.is == kind::adoption) {
    auto& job = m.promises.adoptions[node.ref];
    visitor.link(job.thenable.is, job.thenable.ref), visitor.link(job.then.is, job.then.ref);
  } else if (node.is == kind::unknown) {
    unknown& x = m.unknowns[node.ref];
    if (x.is == unknown_kind::text) visitor.link(kind::string, x.a);
  } else if (node.is == kind::timer_handle) {
    visit_callback(visitor, engine::revivable_work(m.loop, handle_of(node)));
  } else if (node.is == kind::accessor || node.is == kind::returning) {
    visit_cells(m, visitor, node.ref, 2);
  }
}

}  // namespace tickwise::javascript
