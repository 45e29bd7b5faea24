#pragma once

#include <tickwise/loop/event_loop.hpp>

// How a browser's timers leave their lists.

namespace tickwise::engine {

/// Takes a timer out of its list, and keeps the list sorted by its head.
constexpr void unlist_browser_timer(event_loop& loop, int id) {
  timer_lists& timers = loop.timers;
  const int list = timers.timers[id].list;
  const bool was_head = timers.lists[list].first == id;
  timers.unlink(id);
  if (timers.lists[list].first == none) return timers.drop_if_empty(list);
  if (!was_head) return;
  const timer& head = timers.timers[timers.lists[list].first];
  timers.dequeue(list);
  timers.lists[list].expiry = head.deadline + head.leeway;
  timers.lists[list].serial = head.serial;
  timers.enqueue(list);
}

constexpr void queue_timer_task(event_loop& loop, int id, int queue) {
  const int task = loop.tasks.push(queue, loop.timers.timers[id].work);
  loop.tasks.tasks[task].timer = id;
  loop.timers.timers[id].task = task;
}

/// Queues the timers that were due when the current task began: Chromium's MoveReadyDelayedTasksToWorkQueues,
/// and the first loop of Firefox's TimeoutManager::RunTimeout.
constexpr void queue_due_timers(event_loop& loop) {
  while (!loop.timers.empty() &&
         loop.clock.at_most(loop.timers.first_timer().deadline, loop.pass.now, question::timer_due)) {
    const int id = loop.timers.first_list().first;
    const int own_queue = loop.engine().tasks == task_rule::one_queue ? loop.timers.timers[id].queue : none;
    unlist_browser_timer(loop, id);
    queue_timer_task(loop, id, own_queue == none ? timer_queue : own_queue);
  }
}

}  // namespace tickwise::engine
