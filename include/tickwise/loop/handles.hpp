#pragma once

#include <tickwise/loop/event_loop.hpp>

// What the loop holds for a guest, and the handles by which the guest refers to it.

namespace tickwise::engine {

struct waiting_callback {
  callback work;
  handle name;  // if it has one
};

/// All that waits, in an order that depends only on the loop's state.
constexpr vector<waiting_callback> held_by(const event_loop& loop) {
  vector<waiting_callback> all;
  all.reserve(loop.timers.waiting + loop.tasks.waiting + loop.completions.size + 1);
  for (const callback& each : loop.ticks) all.push({each, {}});
  for (const callback& each : loop.jobs) all.push({each, {}});
  for (int queue = -1; queue < loop.tasks.queues.size; ++queue) {
    const auto& line = queue < 0 ? loop.tasks.batch : loop.tasks.queues.items[queue];
    for (int id = line.first; id != none; id = loop.tasks.tasks.items[id].next)
      if (const task& each = loop.tasks.tasks.items[id]; each.queue != none)
        all.push({each.work, each.timer == none ? handle{handle_kind::task, id}
                                                : handle{handle_kind::timer, each.timer}});
  }
  const timer* const timers = loop.timers.timers.items;
  if (const int id = loop.timers.running; id != none) all.push({timers[id].work, {handle_kind::timer, id}});
  for (int at = -1; at < loop.timers.heap.size(); ++at) {
    const int list = at < 0 ? loop.node.pass.list : loop.timers.heap.begin()[at];
    for (int id = list == none ? none : loop.timers.lists.items[list].first; id != none; id = timers[id].next)
      all.push({timers[id].work, {handle_kind::timer, id}});
  }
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
