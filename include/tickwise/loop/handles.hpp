#pragma once

#include <tickwise/loop/event_loop.hpp>

// What the loop holds for a guest, and the handles by which the guest refers to it.

namespace tickwise::engine {

/// Calls `visit(callback, handle)` for all that waits, in an order that depends only on the loop's state.
template <class Visit>
constexpr void for_each_held(const event_loop& loop, Visit&& visit) {
  for (const callback& each : loop.ticks) visit(each, handle{});
  for (const callback& each : loop.jobs) visit(each, handle{});
  const auto visit_tasks = [&](task_queues::chain line) {
    for (int id = line.first; id != none; id = loop.tasks.tasks[id].next)
      if (const task& each = loop.tasks.tasks[id]; each.queue != none)
        visit(each.work,
              each.timer == none ? handle{handle_kind::task, id} : handle{handle_kind::timer, each.timer});
  };
  visit_tasks(loop.tasks.batch);
  for (const task_queues::chain& line : loop.tasks.queues) visit_tasks(line);
  const auto visit_timers = [&](int list) {
    for (int id = loop.timers.lists[list].first; id != none; id = loop.timers.timers[id].next)
      visit(loop.timers.timers[id].work, handle{handle_kind::timer, id});
  };
  if (loop.timers.running != none)
    visit(loop.timers.timers[loop.timers.running].work, handle{handle_kind::timer, loop.timers.running});
  if (loop.node.pass.list != none) visit_timers(loop.node.pass.list);
  for (const int list : loop.timers.heap) visit_timers(list);
  for (const completion& each : loop.completions) visit(each.work, handle{handle_kind::request, each.id});
  for (const message_port& port : loop.ports)
    for (const callback& each : port.messages) visit(each, handle{});
}

template <class Visit>
constexpr void for_each_waiting(const event_loop& loop, Visit&& visit) {
  for_each_held(loop, [&](const callback& work, handle /*named*/) { visit(work); });
}

/// The callback that a handle keeps alive although it may not be waiting: `refresh` revives a timer.
constexpr callback revivable_work(const event_loop& loop, handle named) {
  if (named.kind != handle_kind::timer || loop.is_browser() || loop.timers.timers[named.id].cleared)
    return {};
  return loop.timers.timers[named.id].work;
}

/// What a program can find out through a handle, besides whether it waits and its `revivable_work`.
constexpr void hash_handle(const event_loop& loop, handle named, hasher& hash) {
  if (named.kind != handle_kind::timer) return;
  const timer& each = loop.timers.timers[named.id];
  hash.add(each.delay.whole);
  hash.add(each.delay.spread);
  hash.add(each.delay.fraction);
  hash.add(each.repeats + 2 * each.keeps_alive + 4 * each.has_own_list);
}

}  // namespace tickwise::engine
