#pragma once

#include <tickwise/loop/delays.hpp>
#include <tickwise/loop/html/task_priorities.hpp>
#include <tickwise/loop/html/timer_executor.hpp>

// How timers and other tasks come to share a browser's queue. Whether a timer fell due before some task is
// asked only when that task is queued, so a program with nothing but timers never forks on it.

namespace tickwise::engine {

/// Lets the timers that are due get in line before a task that is about to be queued.
constexpr void admit_due_timers(event_loop& loop) {
  if (loop.engine().tasks == task_rule::one_queue) return queue_due_timers(loop);
  if (timer_executor::is_used(loop)) timer_executor{loop}.listen();
}

/// When a loop that does nothing else gets to its timers. There must be one.
constexpr moment browser_wakeup(event_loop& loop) {
  const timer_executor executor{loop};
  return executor.awaits_alarm() ? executor.earliest_ringing_time() : loop.timers.first_timer().deadline;
}

/// Queues a task and returns its id, for `cancel_task`.
constexpr int post_task(event_loop& loop, int queue, const callback& work) {
  if (loop.is_browser() && !loop.is_unordered) {
    loop.note_trait(tells_engines_apart);
    loop.note_trait(has_other_tasks);
    const task_priority priority = priority_of(loop, queue);
    if (priority == normal_priority) admit_due_timers(loop);
    if (is_scheduler_queue(queue) && priority != background_priority && timer_executor::is_used(loop))
      queue_scheduler_turn(loop, priority != normal_priority);
  }
  return loop.queue_task(queue, work);
}

constexpr void cancel_task(event_loop& loop, int id) {
  loop.note_use({handle_kind::task, id});
  if (loop.tasks.tasks[id].queue != none) loop.note_cancellation();
  loop.tasks.remove(id);
  loop.note_change({handle_kind::task, id});
}

/// Chromium skips a beat that is less than this part of the period away.
inline constexpr millis beat_margin_divisor = 20;

/// Chromium's DOMTimer asks for precision below this.
inline constexpr millis shortest_imprecise_delay = 32;

/// The clamp, and the nesting level of the timer's task:
/// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
constexpr void nest_browser_timer(event_loop& loop, timer& nested, int level) {
  for (int i = 0; i < loop.host.engine_count; ++i)
    if (level >= loop.host.engines[i].clamps_from_nesting) loop.note_trait(tells_engines_apart);
  const millis clamp = level >= loop.engine().clamps_from_nesting ? shortest_nested_delay : 0;
  const millis raise =
      (clamp > loop.host.shortest_timeout ? clamp : loop.host.shortest_timeout) - nested.delay.whole;
  if (raise > 0)
    nested.delay = {nested.delay.whole + raise,
                    nested.delay.spread > raise ? nested.delay.spread - raise : 0};
  nested.nesting = level + 1;
  if (timer_delay& delay = nested.delay;
      loop.engine().long_delay_leeway > 0 && delay.whole < shortest_imprecise_delay &&
      delay.whole + delay.spread >= shortest_imprecise_delay && nested.drawn_deadline == none) {
    const millis precise = shortest_imprecise_delay - delay.whole;
    delay = loop.choose(2, question::timer_order) == 0
                ? timer_delay{delay.whole, precise - 1}
                : timer_delay{shortest_imprecise_delay, delay.spread - precise};
  }
  nested.leeway =
      nested.delay.whole >= shortest_imprecise_delay ? static_cast<int>(loop.engine().long_delay_leeway) : 0;
}

/// Whether a new timer could sort before one that Chromium has already queued.
constexpr bool may_overtake(event_loop& loop, const timer& armed) {
  if (armed.leeway > 0 || !loop.page.has_leeway) return false;
  loop.clock.charge(price::item * loop.timers.heap.size());
  for (const int list : loop.timers.heap) {
    const timer& head = loop.timers.timers[loop.timers.lists[list].first];
    if (head.leeway > 0 && loop.clock.within_reach(head.deadline)) return true;
  }
  return false;
}

/// `is_overdue` is for a deadline that is the present although the timer has a delay.
constexpr void arm_browser_timer(event_loop& loop, int id, moment deadline, bool is_overdue = false) {
  timer_lists& timers = loop.timers;
  timer& armed = timers.timers[id];
  const timer_delay delay = armed.delay;
  const bool is_immediate = delay.whole + delay.spread == 0;
  const bool has_rival =
      timers.heap.size() > 1 || (!timers.empty() && timers.first_list().key != delay.whole);
  const bool passes_rival =
      is_immediate && has_rival && loop.clock.within_reach(timers.first_timer().deadline - any_leeway);
  if (passes_rival || timers.had_close_pair || armed.repeats || delay.spread != 0)
    loop.note_trait(tells_engines_apart);
  armed.deadline = deadline;
  armed.may_be_late = 0;
  if (loop.engine().tasks == task_rule::one_queue) {
    if (is_immediate || may_overtake(loop, armed)) queue_due_timers(loop);
    if (is_immediate) return queue_timer_task(loop, id, timer_queue);
    loop.page.has_leeway |= armed.leeway > 0;
  } else if (timer_executor::is_used(loop)) {
    timer_executor{loop}.expect(deadline, is_immediate || is_overdue);
  }
  timers.append(id, armed.has_own_list || delay.spread != 0 ? none : delay.whole, deadline + armed.leeway);
}

/// The delay of scheduler.postTask, with `dom_queue` that of AbortSignal.timeout, or with `timer_queue` the
/// timeout of an idle callback. Chromium is not precise about any of them. Returns a timer's id, or `none`.
template <class = void>
constexpr int post_delayed_task(event_loop& loop, int queue, const callback& work, timer_delay delay) {
  // The engines differ on an idle callback's timeout.
  if (!loop.is_unordered || queue == timer_queue) loop.note_trait(tells_engines_apart);
  loop.note_trait(has_other_tasks);
  // Only Firefox takes an idle timeout of 0 as one, and clamps it like a timer.
  const bool is_like_a_timer = queue == timer_queue && timer_executor::is_used(loop);
  if (queue == timer_queue && delay.whole + delay.spread == 0 && !is_like_a_timer) return none;
  const int id = loop.timers.timers.push({work, delay});
  timer& added = loop.timers.timers[id];
  added.delay = choose_delay(loop, delay);
  added.queue = queue;
  added.leeway = static_cast<int>(loop.engine().long_delay_leeway);
  added.has_own_list = true;
  if (loop.is_unordered) {
    loop.hold_timer(id);
    return id;
  }
  if (is_scheduler_queue(queue)) loop.page.tasks_before_timer.resize(id + 1, loop.tasks.tasks.size);
  if (is_like_a_timer) nest_browser_timer(loop, added, loop.page.timer_nesting);
  arm_browser_timer(loop, id, draw_deadline(loop, id, loop.clock.read()));
  loop.note_queued(work);
  return id;
}

/// Its task, if it had one, has been cancelled.
constexpr void clear_browser_timer(event_loop& loop, int id) {
  const timer& cleared = loop.timers.timers[id];
  bool was_first = false;
  if (timer_executor::is_used(loop) && (cleared.list != none || cleared.task != none)) {
    timer_executor{loop}.gather();
    if (cleared.task != none) cancel_task(loop, cleared.task);
    const int left_over = loop.tasks.head(timer_queue);
    if (cleared.list != none) {
      was_first = left_over == none && loop.timers.first_list().first == id;
    } else {
      was_first = !is_scheduler_queue(cleared.queue) && (left_over == none || left_over > cleared.task);
    }
  }
  if (cleared.list != none) unlist_browser_timer(loop, id);
  if (was_first && !loop.page.executor.in_batch) timer_executor{loop}.reschedule();
}

}  // namespace tickwise::engine
