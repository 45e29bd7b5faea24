#pragma once

#include <tickwise/loop/event_loop.hpp>

// How timers and other tasks come to share a browser's queue. Whether a timer fell due before some task is
// asked only when that task is queued, so a program with nothing but timers never forks on it.

namespace tickwise::engine {

/// Chromium gives a delay of 32 ms or more some leeway, and sorts by the end of it (DOMTimer).
constexpr moment sorting_time(const event_loop& loop, const timer& waiting) {
  return waiting.deadline + (waiting.delay.whole >= 32 ? loop.engine().long_delay_leeway : 0);
}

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
  timers.lists[list].expiry = sorting_time(loop, head), timers.lists[list].serial = head.serial;
  timers.enqueue(list);
}

constexpr void queue_timer_task(event_loop& loop, int id) {
  const int task = loop.tasks.push(timer_queue, loop.timers.timers[id].work);
  loop.tasks.tasks[task].timer = id, loop.timers.timers[id].task = task;
}

/// Chromium's MoveReadyDelayedTasksToWorkQueues, which ran just before the current task.
constexpr void queue_timers_due_at(event_loop& loop, moment time) {
  while (!loop.timers.empty() &&
         loop.clock.at_most(loop.timers.first_timer().deadline, time, question::timer_due)) {
    const int id = loop.timers.first_list().first;
    unlist_browser_timer(loop, id), queue_timer_task(loop, id);
  }
}

/// Firefox's TimeoutExecutor: one task stands for all the timers.
constexpr void queue_timer_batch(event_loop& loop) {
  if (loop.page.batch_task == none)
    loop.page.batch_task = loop.tasks.push(timer_queue, {callback_kind::hidden});
}

/// When a timer's thread gets round to it: later than the deadline only by stall.
constexpr moment arrival(event_loop& loop, timer& waiting) {
  if (waiting.may_be_late == 0) waiting.deadline = loop.clock.late(waiting.deadline), waiting.may_be_late = 1;
  return waiting.deadline;
}

/// Lets the timers that are due get in line before a task that is about to be queued.
constexpr void admit_due_timers(event_loop& loop) {
  if (loop.timers.empty()) return;
  if (loop.engine().tasks == task_rule::one_queue) return queue_timers_due_at(loop, loop.pass.now);
  if (loop.engine().tasks != task_rule::timer_batches || loop.page.batch_task != none) return;
  timer& first = loop.timers.first_timer();
  if (loop.clock.within_reach(first.deadline) &&
      loop.clock.at_most(arrival(loop, first), loop.clock.read(), question::timer_due))
    queue_timer_batch(loop);
}

/// Queues a task and returns its id, for `cancel_task`.
constexpr int post_task(event_loop& loop, int queue, const callback& work) {
  loop.choices.steps += 30;
  if (loop.is_browser()) {
    loop.note_trait(tells_engines_apart), loop.note_trait(has_other_tasks);
    admit_due_timers(loop);
  }
  return loop.queue_task(queue, work);
}

constexpr void cancel_task(event_loop& loop, int id) {
  // It might have run first in another order.
  if (loop.tasks.tasks[id].queue != none) loop.choices.observed += 2;
  loop.tasks.remove(id);
}

constexpr moment deadline_after(event_loop& loop, moment start, const timer_delay& delay) {
  return delay.spread == 0 ? start + (delay.whole + (delay.fraction > 0 ? 1 : 0))
                           : loop.clock.any_time(start + delay.whole, delay.spread);
}

/// HTML, timer initialization steps 5 and 10: the clamp, and the nesting level that the timer's task will
/// have.
constexpr void nest_browser_timer(event_loop& loop, timer& nested, int level) {
  for (int i = 0; i < loop.host.engine_count; ++i)
    if (level >= loop.host.engines[i].clamps_from_nesting) loop.note_trait(tells_engines_apart);
  const millis clamp = level >= loop.engine().clamps_from_nesting ? 4 : 0;
  const millis raise =
      (clamp > loop.host.shortest_timeout ? clamp : loop.host.shortest_timeout) - nested.delay.whole;
  if (raise > 0)
    nested.delay = {nested.delay.whole + raise,
                    nested.delay.spread > raise ? nested.delay.spread - raise : 0};
  nested.nesting = level + 1;
}

constexpr void arm_browser_timer(event_loop& loop, int id, moment deadline) {
  timer_lists& timers = loop.timers;
  const timer_delay delay = timers.timers[id].delay;
  const bool is_immediate = delay.whole + delay.spread == 0;
  const bool has_rival = timers.heap.size > 1 || (!timers.empty() && timers.first_list().key != delay.whole);
  const bool passes_rival =
      is_immediate && has_rival && loop.clock.within_reach(timers.first_timer().deadline - 10);
  if (passes_rival || timers.had_close_pair || timers.timers[id].repeats || delay.spread != 0)
    loop.note_trait(tells_engines_apart);
  timers.timers[id].deadline = deadline, timers.timers[id].may_be_late = 0;
  if (loop.engine().tasks == task_rule::one_queue) {
    // Only a timer without leeway can sort before one that is already due.
    const bool may_overtake = delay.whole < 32 && has_rival && timers.first_timer().delay.whole >= 32;
    if (is_immediate || may_overtake) admit_due_timers(loop);
    if (is_immediate) return queue_timer_task(loop, id);
  }
  const timer& armed = timers.timers[id];
  timers.append(id, armed.has_own_list || delay.spread != 0 ? none : delay.whole, sorting_time(loop, armed));
  if (is_immediate && loop.engine().tasks == task_rule::timer_batches) queue_timer_batch(loop);
}

constexpr void clear_browser_timer(event_loop& loop, int id) {
  if (loop.timers.timers[id].list != none) unlist_browser_timer(loop, id);
}

}  // namespace tickwise::engine
