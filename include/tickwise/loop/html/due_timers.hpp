#pragma once

#include <tickwise/loop/html/task_priorities.hpp>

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

/// Chromium's clock is finer than the model's. A delayed task of `scheduler` that falls due in this very
/// millisecond may thus be a moment later than a timer that is in line, which it would otherwise pass.
constexpr bool falls_due_just_after(event_loop& loop, const timer& due) {
  if (!is_scheduler_queue(due.queue) || loop.engine().tasks != task_rule::one_queue) return false;
  const int ahead = loop.tasks.head(timer_queue);
  if (ahead == none || !was_delayed(loop, ahead) || !loop.clock.perhaps(loop.page.task_start, due.deadline) ||
      loop.choose(2, question::timer_due) == 0)
    return false;
  loop.clock.require(loop.page.task_start, due.deadline);
  return true;
}

/// Queues the timers that were due when the current task began: Chromium's MoveReadyDelayedTasksToWorkQueues,
/// and the first loop of Firefox's TimeoutManager::RunTimeout.
constexpr void queue_due_timers(event_loop& loop) {
  while (!loop.timers.empty() &&
         loop.clock.at_most(loop.timers.first_timer().deadline, loop.page.task_start, question::timer_due)) {
    const int id = loop.timers.first_list().first;
    if (falls_due_just_after(loop, loop.timers.timers[id])) return;
    const int own_queue = loop.engine().tasks == task_rule::one_queue ? loop.timers.timers[id].queue : none;
    unlist_browser_timer(loop, id);
    queue_timer_task(loop, id, own_queue == none ? timer_queue : own_queue);
  }
}

}  // namespace tickwise::engine
