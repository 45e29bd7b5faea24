#pragma once

#include <tickwise/loop/html/due_timers.hpp>
#include <tickwise/loop/html/task_priorities.hpp>

namespace tickwise::engine {

/// Firefox's TimeoutExecutor, which starts each batch of timers. It waits for a call that it has queued, or
/// for an alarm from the timer thread. Both pass through a ThrottledEventQueue, which has one turn at a time
/// among the other tasks, so an event that has been cancelled still holds up the next.
class timer_executor {
 public:
  constexpr explicit timer_executor(event_loop& loop) : loop_(loop), state_(loop.page.executor) {}

  /// With nothing but timers, batches cannot be told apart.
  static constexpr bool is_used(const event_loop& loop) {
    return loop.has_trait(has_other_tasks) && loop.engine().tasks == task_rule::timer_batches &&
           !loop.page.executor.has_retired;
  }

  constexpr bool awaits_alarm() const { return state_.waits_for == executor_state::alarm; }

  /// When the alarm rings: later than it was set for only by stall.
  constexpr moment ringing_time() {
    if (state_.rings_at.point == none) state_.rings_at = loop_.clock.late(state_.set_for);
    return state_.rings_at;
  }

  /// The same, for a loop that only waits for it, so that its own stall will do.
  constexpr moment earliest_ringing_time() const {
    return state_.rings_at.point == none ? state_.set_for : state_.rings_at;
  }

  /// Lets the alarm get in line, if it has rung by now.
  constexpr void listen() {
    gather();
    if (!awaits_alarm() || !loop_.clock.within_reach(state_.set_for)) return;
    const moment rings_at = ringing_time();
    if (!loop_.clock.at_most(rings_at, loop_.clock.read(), question::timer_due)) return;
    state_.waits_for = executor_state::queued_alarm;
    queue_event(state_.alarms);
  }

  /// MaybeSchedule, for a timer that is about to be listed. An alarm that is overdue stays as it is.
  constexpr void expect(moment deadline, bool is_due) {
    gather();
    if (state_.waits_for == executor_state::nothing ||
        (awaits_alarm() && !loop_.clock.at_most(state_.set_for, deadline, question::timer_order)))
      schedule(deadline, is_due);
  }

  /// TimeoutManager::ClearTimeout when the first timer has gone, and RunTimeout when it gives way.
  constexpr void reschedule() {
    listen();
    state_.waits_for = executor_state::nothing;
    if (loop_.tasks.head(timer_queue) != none) return schedule({}, true);
    if (loop_.timers.empty()) return;
    const moment deadline = loop_.timers.first_timer().deadline;
    schedule(deadline, loop_.clock.at_most(deadline, loop_.clock.read(), question::timer_due));
  }

  /// ThrottledEventQueue::Inner::ExecuteRunnable. True if the event starts a batch.
  constexpr bool take_event() {
    const int event = state_.events.pop();
    state_.turn = none;
    if (!state_.events.empty()) queue_turn();
    return event == a_call ? state_.waits_for == executor_state::call
                           : state_.waits_for == executor_state::queued_alarm && event == state_.alarms;
  }

  /// Once only timers are left it retires, and the search starts over if another task comes after all.
  constexpr void start_batch() {
    state_.has_retired = !loop_.has_trait(has_late_tasks) && loop_.tasks.waiting == 0 &&
                         loop_.completions.size == 0 && !awaits_delayed_task(loop_);
    state_.in_batch = !state_.has_retired;
    state_.waits_for = state_.in_batch ? executor_state::gathering : executor_state::nothing;
  }

  /// Which timers belong to the batch is asked only once the answer can matter.
  constexpr void gather() {
    if (state_.waits_for == executor_state::gathering) {
      queue_due_timers(loop_);
      await_first_timer();
    }
  }

  /// Ends the batch before it has gathered its timers, which then wait for the next.
  constexpr void drop_batch() {
    await_first_timer();
    state_.in_batch = false;
  }

  constexpr void give_way() {
    if (state_.waits_for != executor_state::call) reschedule();
  }

 private:
  static constexpr int a_call = none;

  constexpr void await_first_timer() {
    state_.waits_for = executor_state::nothing;
    if (!loop_.timers.empty()) schedule(loop_.timers.first_timer().deadline, false);
  }

  constexpr void schedule(moment deadline, bool is_due) {
    if (is_due) {
      state_.waits_for = executor_state::call;
      return queue_event(a_call);
    }
    state_.waits_for = executor_state::alarm;
    state_.set_for = deadline;
    state_.rings_at = {none, 0};
    ++state_.alarms;
  }

  constexpr void queue_event(int event) {
    state_.events.push(event);
    if (state_.turn == none) queue_turn();
  }

  constexpr void queue_turn() { state_.turn = loop_.tasks.push(dom_queue, {callback_kind::hidden}); }

  event_loop& loop_;
  executor_state& state_;
};

}  // namespace tickwise::engine
