#pragma once

#include <tickwise/js/machine/machine.hpp>

// The async calls that still wait when a run has no more work. Those that the top level made are hangs.

namespace tickwise::javascript {

/// Whether the newest frame is the top level, or a call that it made, if only through built-ins.
constexpr bool is_entry_call(const machine& m) {
  const function_code* const functions = m.shared.code.functions.items;
  const int own = functions[m.frames.items[m.frames.size - 1].function].flags;
  if ((own & (is_library | is_top_level)) != 0) return (own & is_library) == 0;
  for (int i = m.frames.size - 2; i >= 0; --i)
    if (const int flags = functions[m.frames.items[i].function].flags; (flags & is_library) == 0)
      return (flags & is_top_level) != 0;
  return false;
}

/// For an async call that returns to its caller for the first time, with or without a coroutine.
constexpr void note_async_call(machine& m, int coroutine) {
  const frame& call = m.frames.items[m.frames.size - 1];
  if (m.promises.records.items[call.subject].state == engine::promise_state::pending && is_entry_call(m))
    m.entry_calls.push({call.subject, coroutine, call.function, m.site()});
}

class stuck_call_finder {
 public:
  constexpr explicit stuck_call_finder(machine& finished) : m_(finished) {}

  constexpr void add_to(vector<engine::stuck_call>& stuck) {
    // The collector leaves what a vacant record held.
    for (const int id : m_.promises.records.vacant) m_.promises.records.items[id].first_reaction = none;
    for (int id = 0; id < m_.promises.records.size; ++id)
      for (int job = m_.promises.records.items[id].first_reaction; job != none;
           job = m_.promises.reactions.items[job].next)
        note_waiter(m_.promises.reactions.items[job]);
    m_.charge(price::word * m_.promises.records.size + price::character * m_.promises.reactions.size);
    for (const entry_call& each : m_.entry_calls) {
      if (m_.promises.records.items[each.record].state != engine::promise_state::pending) continue;
      // It may have returned a promise, and so wait without an `await`.
      if (waiter_of(each.record).function == none)
        waits_[each.record].function = each.function, waits_[each.record].site = each.site;
      waits_[each.record].is_a_hang = 1;
    }
    for (const wait& each : waits_)
      if (each.function != none)
        insert_by_line(stuck, {each.site, m_.shared.texts.intern(name_of(each.function)),
                               m_.shared.texts.intern(describe(each.awaited)), each.is_a_hang});
    if (stuck.size > 0)
      add_generators_to(stuck), m_.charge(price::word * m_.objects.size + price::look_up * stuck.size);
  }

 private:
  /// What a pending promise waits for, and the program's call that it stands for, if any.
  struct wait {
    int awaited = none;
    int function = none;
    int site = 0;
    int is_a_hang = 0;
  };

  constexpr wait& waiter_of(int record) {
    if (waits_.size == 0) waits_.resize(m_.promises.records.size, {});
    return waits_[record];
  }

  constexpr void note_waiter(const engine::promises<value>::reaction& job) {
    if (job.derived != none) waiter_of(job.derived).awaited = job.source;
    // Adopting a promise, and `Promise.all` and its like, pass on a resolving function.
    const value handler = m_.is(job.on_rejected, object_kind::resolver) ? job.on_rejected : job.on_fulfilled;
    if (m_.is(handler, object_kind::resolver)) waiter_of(m_.objects[handler.ref].a).awaited = job.source;
    if (job.on_fulfilled.is != kind::continuation) return;
    const value* const fields = m_.cells.items + m_.objects[job.on_fulfilled.ref].a;
    wait& call = waiter_of(m_.objects[fields[its_promise].ref].a);
    call.awaited = job.source;
    if ((m_.shared.code.functions[fields[its_function].ref].flags & is_library) != 0) return;
    call.function = fields[its_function].ref;
    call.site = job.site;
  }

  // The library drives an async generator, so no promise leads to one.
  constexpr void add_generators_to(vector<engine::stuck_call>& stuck) {
    for (const int id : m_.objects.vacant) m_.objects.items[id].is = object_kind::ordinary;
    for (const object& each : m_.objects) {
      if (each.is != object_kind::coroutine || each.b < its_operands) continue;
      const value* const fields = m_.cells.items + each.a;
      const int flags = m_.shared.code.functions[fields[its_function].ref].flags;
      if ((flags & (is_generator | is_library)) == is_generator &&
          fields[its_state].ref == static_cast<int>(coroutine_state::awaiting))
        insert_by_line(stuck, {m_.shared.code.instructions[fields[its_address].ref - 1].place / place_columns,
                               m_.shared.texts.intern(name_of(fields[its_function].ref)),
                               m_.shared.texts.intern(describe(none))});
    }
  }

  constexpr text name_of(int function) const {
    const function_code& code = m_.shared.code.functions[function];
    if ((code.flags & is_top_level) != 0) return text{} << "the top level";
    if (code.name == none)
      return text{} << "the function of " << m_.shared.name_of_line(code.place / place_columns);
    return text{} << '`' << m_.strings[code.name] << '`';
  }

  constexpr text describe(int awaited) {
    for (int hops = 0; awaited != none && hops < waits_.size; ++hops, awaited = waits_[awaited].awaited) {
      if (const wait& next = waits_[awaited]; next.function != none)
        return text{} << "a call that is stuck at " << m_.shared.name_of_line(next.site);
    }
    return text{} << (awaited == none ? "a promise that nothing is left to settle"
                                      : "promises that wait for each other");
  }

  /// Hangs come first. The order must not depend on how the run numbered its promises.
  static constexpr void insert_by_line(vector<engine::stuck_call>& stuck, engine::stuck_call added) {
    int at = stuck.push(added);
    for (; at > 0 && (stuck[at - 1].is_a_hang != added.is_a_hang ? added.is_a_hang != 0
                                                                 : added.site < stuck[at - 1].site);
         --at)
      stuck[at] = stuck[at - 1];
    stuck[at] = added;
  }

  machine& m_;
  vector<wait> waits_;
};

constexpr void list_stuck_calls(machine& m) {
  const engine::event_loop& loop = m.loop;
  const bool was_ended = m.failing || (loop.node.has_exit_code && loop.result.errors.size > 0);
  if (!was_ended && !loop.result.never_exits) stuck_call_finder{m}.add_to(m.loop.result.stuck);
}

}  // namespace tickwise::javascript
