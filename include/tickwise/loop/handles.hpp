#pragma once

#include <tickwise/loop/event_loop.hpp>

// What the loop holds for a guest, and the handles by which the guest refers to it.

namespace tickwise::engine {

struct waiting_callback {
  callback work;
  handle name;  // if it has one
};

constexpr void add_tasks(const task_queues& from, const task_queues::chain& line,
                         vector<waiting_callback>& all) {
  for (int id = line.first; id != none; id = from.tasks.items[id].next)
    if (const task& each = from.tasks.items[id]; each.queue != none)
      all.push({each.work,
                each.timer == none ? handle{handle_kind::task, id} : handle{handle_kind::timer, each.timer}});
}

constexpr void add_timers(const timer_lists& from, int list, vector<waiting_callback>& all) {
  for (int id = from.lists.items[list].first; id != none; id = from.timers.items[id].next)
    all.push({from.timers.items[id].work, {handle_kind::timer, id}});
}

/// All that waits, in an order that depends only on the loop's state.
constexpr vector<waiting_callback> held_by(const event_loop& loop) {
  vector<waiting_callback> all;
  all.reserve(loop.timers.waiting + loop.tasks.waiting + loop.completions.size + 1);
  for (const callback& each : loop.ticks) all.push({each, {}});
  for (const callback& each : loop.jobs) all.push({each, {}});
  add_tasks(loop.tasks, loop.tasks.batch, all);
  for (const task_queues::chain& line : loop.tasks.queues) add_tasks(loop.tasks, line, all);
  if (const int id = loop.timers.running; id != none)
    all.push({loop.timers.timers[id].work, {handle_kind::timer, id}});
  if (loop.node.pass.list != none) add_timers(loop.timers, loop.node.pass.list, all);
  for (const int list : loop.timers.heap) add_timers(loop.timers, list, all);
  for (const completion& each : loop.completions) all.push({each.work, {handle_kind::request, each.id}});
  for (const message_port& port : loop.ports)
    for (const callback& each : port.messages) all.push({each, {}});
  return all;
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
