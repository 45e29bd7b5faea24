#pragma once

#include <tickwise/loop/event_loop.hpp>

// Which of a browser's queued tasks is next.

namespace tickwise::engine {

using task_priority = int;
inline constexpr task_priority background_priority = 0, normal_priority = 1, continuation_priority = 2,
                               urgent_priority = 3;

/// https://wicg.github.io/scheduling-apis/#sec-task-priorities, and where both engines put their other tasks.
constexpr task_priority priority_of(const event_loop& loop, int queue) {
  if (queue == user_blocking_queue || queue == loop.page.urgent_turns) return urgent_priority;
  if (queue == continuation_queue) return continuation_priority;
  return queue == background_queue ? background_priority : normal_priority;
}

constexpr bool is_scheduler_queue(int queue) {
  return queue >= user_blocking_queue && queue <= background_queue;
}

/// Whether the delay of some scheduler.postTask has yet to end. Each has a list of its own.
constexpr bool awaits_delayed_task(event_loop& loop) {
  if (loop.page.tasks_before_timer.size == 0) return false;
  for (const int list : loop.timers.heap) {
    if (is_scheduler_queue(loop.timers.timers[loop.timers.lists[list].first].queue)) return true;
  }
  return false;
}

/// The task of `scheduler` that is next. Firefox's WebTaskScheduler::GetNextTask keeps a delayed task in the
/// place of its postTask call.
constexpr int next_scheduler_task(event_loop& loop) {
  int first = none;
  for (int queue = user_blocking_queue; queue <= background_queue && first == none; ++queue)
    first = loop.tasks.head(queue);
  if (loop.page.tasks_before_timer.size == 0 || loop.engine().tasks != task_rule::timer_batches) return first;
  // A timer sorts just ahead of the task that was queued next after its call.
  const auto place = [&](int id) {
    const int timer = loop.tasks.tasks[id].timer;
    return timer == none ? 2 * id + 1 : 2 * loop.page.tasks_before_timer[timer];
  };
  for (int id = first; id != none; id = loop.tasks.tasks[id].next) {
    if (loop.tasks.tasks[id].queue != none && place(id) < place(first)) first = id;
  }
  return first;
}

/// The oldest task of the highest priority. Firefox queues turns for its timers and for `scheduler` instead.
constexpr int next_engine_task(event_loop& loop) {
  const bool has_turns = loop.engine().tasks == task_rule::timer_batches;
  int best = none;
  for (int queue = 0; queue < loop.tasks.queues.size; ++queue) {
    const int id = loop.tasks.queues.items[queue].first == none ? none : loop.tasks.head(queue);
    if (id == none || queue == frame_queue) continue;
    if (has_turns && (queue == timer_queue || (is_scheduler_queue(queue) && queue != background_queue)))
      continue;
    const int lead =
        best == none ? 1 : priority_of(loop, queue) - priority_of(loop, loop.tasks.tasks[best].queue);
    if (lead > 0 || (lead == 0 && id < best)) best = id;
  }
  return best;
}

/// Firefox's WebTaskScheduler::DispatchTask: a turn runs whichever task of `scheduler` is next by then.
constexpr void queue_scheduler_turn(event_loop& loop, bool is_urgent) {
  if (is_urgent && loop.page.urgent_turns == none) loop.page.urgent_turns = loop.tasks.open_queue();
  loop.tasks.push(is_urgent ? loop.page.urgent_turns : dom_queue, {callback_kind::hidden});
}

/// Chromium's TaskQueueSelector runs this many delayed tasks in a row while an undelayed one waits.
inline constexpr int most_delayed_in_a_row = 3;

constexpr bool was_delayed(const event_loop& loop, int id) {
  const int timer = loop.tasks.tasks[id].timer;
  return timer != none && loop.timers.timers[timer].delay.whole + loop.timers.timers[timer].delay.spread > 0;
}

/// The oldest undelayed task that waits behind `next` at its priority, if `next` was delayed.
constexpr int starving_task(event_loop& loop, int next) {
  if (loop.engine().tasks != task_rule::one_queue || loop.tasks.waiting < 2 || !was_delayed(loop, next))
    return none;
  const task_priority priority = priority_of(loop, loop.tasks.tasks[next].queue);
  int oldest = none;
  for (int queue = 0; queue < loop.tasks.queues.size; ++queue) {
    int id = queue == frame_queue || priority_of(loop, queue) != priority ? none : loop.tasks.head(queue);
    while (id != none && (loop.tasks.tasks[id].queue == none || was_delayed(loop, id))) {
      id = loop.tasks.tasks[id].next;
    }
    if (id != none && (oldest == none || id < oldest)) oldest = id;
  }
  return oldest;
}

/// Whether every request is for an idle period, and a task is in its way.
constexpr bool keeps_idle_callbacks_out(const event_loop& loop) {
  bool are_all_idle = loop.tasks.waiting > 0;
  for (const completion& each : loop.completions) are_all_idle &= each.kind == completion_kind::idle;
  return are_all_idle;
}

/// The standard lets any source be next, but none may be passed over for ever. Called whenever the run has
/// gone round a silent cycle: what waits from one call to another goes next. True if some task may.
constexpr bool end_starvation(event_loop& loop) {
  if (loop.engine().tasks != task_rule::any_source) return false;
  browser_state& page = loop.page;
  page.must_relieve = page.starving_before != none;
  if (!page.must_relieve) page.starving_before = loop.tasks.tasks.size;
  return loop.tasks.waiting > 1;
}

}  // namespace tickwise::engine
