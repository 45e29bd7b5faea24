#pragma once

#include <tickwise/loop/html/task_phase.hpp>
#include <tickwise/loop/node/poll_phase.hpp>
#include <tickwise/search/trail.hpp>

// Steps that stand in for those of a phase where the phase would ask a question whose every answer leads to
// the same callback. Each is put together from the phase's own parts, and falls back on its plain step.

namespace tickwise::engine {

class timer_shortcuts {
 public:
  static constexpr bool step(event_loop& loop, trail& choices) {
    if (loop.stage == phase::after_timer) return phase::finish_timer(loop, restart_interval);
    if (loop.stage == phase::entering && loop.timers.empty()) return true;
    const bool only_timers = waits_only_for_timers(loop);
    if (loop.stage == phase::next_timer)
      return phase::is_list_gone(loop) ? phase::end_list(loop) : run_next_timer(loop, choices, only_timers);
    if (loop.stage == phase::after_pass) return only_timers || go_on_after_pass(loop, choices);
    if (loop.timers.empty()) return true;
    if (loop.stage == phase::next_list)
      return is_due(loop, choices, loop.timers.first_list().expiry, only_timers) ? phase::begin_list(loop)
                                                                                 : phase::end_pass(loop);
    // With only timers left this phase does the waiting. A poll that is going to block offers the stall
    // itself.
    if (only_timers) {
      choices.count(reduction::row_of_timers);
      loop.clock.sleep_until(timers_expiry(loop));
      return phase::begin_pass(loop);
    }
    if (loop.completions.size == 0 || !has_nothing_to_run(loop)) return phase::step(loop);
    return !timers_expired(loop, loop.clock.earliest_now()) || phase::begin_pass(loop);
  }

  /// Whether the rest of this turn and the start of the next have nothing to run.
  static constexpr bool waits_only_for_timers(const event_loop& loop) {
    return is_idle(loop) && loop.is_alive();
  }

 private:
  using phase = timers_phase;

  // No liveness test follows the timers of the entry turn, so unreferenced work can run in it.
  static constexpr bool has_nothing_to_run(const event_loop& loop) {
    return !loop.has_runnable_work() && !(loop.node.in_entry_turn && loop.has_trait(tells_turns_apart));
  }

  // As `waits_only_for_timers`, while the timer that keeps the loop alive may be out of its list.
  static constexpr bool is_idle(const event_loop& loop) {
    return loop.completions.size == 0 && has_nothing_to_run(loop);
  }

  // As in `is_due`, another pass would have had a later reading.
  static constexpr bool go_on_after_pass(event_loop& loop, trail& choices) {
    if (loop.host.one_handle_per_timer_list && !loop.timers.empty() &&
        loop.clock.within_reach(loop.timers.first_list().expiry))
      choices.wake_dormant_forks();
    return phase::step(loop);
  }

  // If the timer runs next whether it is due or not, the answer is a matter of time only.
  static constexpr bool is_due(event_loop& loop, trail& choices, moment deadline, bool runs_next_anyway) {
    symbolic_clock& clock = loop.clock;
    if (runs_next_anyway && clock.is_unused(loop.node.pass.now) &&
        clock.is_as_late_as_a_wakeup(loop.node.pass.now)) {
      clock.sleep_until(deadline);
      phase::read_now(loop);
      return true;
    }
    if (runs_next_anyway && clock.busy_spells() == loop.node.pass.busy_spells)
      return clock.at_most_quietly(deadline, loop.node.pass.now, question::timer_due);
    // Had an earlier timer not been due, this would be another pass, with a later `now`.
    if (clock.within_reach(deadline)) choices.wake_dormant_forks();
    return phase::is_due(loop, deadline);
  }

  static constexpr bool run_next_timer(event_loop& loop, trail& choices, bool only_timers) {
    const moment deadline = loop.node.pass.next_deadline;
    const bool restarts = loop.host.one_handle_per_timer_list;
    const bool runs_next_anyway =
        only_timers &&
        (loop.timers.empty() ||
         loop.clock.at_most(deadline + 1, loop.timers.first_list().expiry, question::timer_order));
    if (runs_next_anyway && restarts && stalls_behind_next_list(loop))
      return phase::requeue_list(loop, restart_from(loop, deadline, loop.clock.last_reading(), true));
    if (is_due(loop, choices, deadline, runs_next_anyway)) return phase::run_next(loop);
    return phase::requeue_list(
        loop, restarts ? restart_from(loop, deadline, read_to_restart(loop, deadline), true) : deadline);
  }

  // Node 10 restarts a list from a fresh reading, so a stall there can put it behind another list after all.
  static constexpr bool stalls_behind_next_list(event_loop& loop) {
    symbolic_clock& clock = loop.clock;
    const timer_pass& pass = loop.node.pass;
    if (loop.timers.empty() || has_just_started(loop, pass.next_deadline)) return false;
    const moment rival = loop.timers.first_list().expiry;
    if (!clock.within_reach(rival - 1) || !clock.perhaps(pass.now + 1, pass.next_deadline) ||
        loop.choose(2, question::timer_order) == 0)
      return false;
    clock.require(pass.now + 1, pass.next_deadline);
    clock.require(rival, clock.read() + 1);
    return true;
  }

  // With only timers waiting, and no reading since the timer's start, a stall before it is restarted does
  // nothing that one at that start could not.
  static constexpr bool has_just_started(const event_loop& loop, moment deadline) {
    return is_idle(loop) && loop.clock.earliest_now() == moment{deadline.point, 0} &&
           loop.clock.last_reading().point == deadline.point;
  }

  static constexpr moment read_to_restart(event_loop& loop, moment deadline) {
    return has_just_started(loop, deadline) ? loop.clock.last_reading() : loop.clock.read();
  }

  // If it runs next in any case, the restart only decides how long it waits.
  static constexpr moment restart_from(event_loop& loop, moment deadline, moment reading,
                                       bool heads_its_list) {
    symbolic_clock& clock = loop.clock;
    const bool runs_next =
        heads_its_list && is_idle(loop) &&
        (loop.timers.empty() || (clock.far_order(deadline, loop.timers.first_list().expiry, 1) < 0 &&
                                 clock.far_order(reading, loop.timers.first_list().expiry, 1) < 0));
    return runs_next ? clock.later_of(deadline, reading + 1) : clock.latest(deadline, reading + 1);
  }

  static constexpr moment restart_interval(event_loop& loop, moment deadline) {
    return restart_from(loop, deadline, read_to_restart(loop, deadline),
                        loop.timers.lists[loop.node.pass.list].first == none);
  }
};

constexpr bool poll_shortcut(event_loop& loop, trail& choices) {
  if (loop.stage == poll_phase::waiting && !loop.timers.empty() &&
      timer_shortcuts::waits_only_for_timers(loop))
    return true;
  // If the next poll will block, it offers all the same completions, and nothing can come between.
  if (loop.stage == poll_phase::after_completion && loop.completions.size > 0 && loop.tasks.waiting == 0 &&
      poll_phase::blocks(loop)) {
    choices.count(reduction::blocked_poll);
    return poll_phase::visit_ports(loop);
  }
  return poll_phase::step(loop);
}

constexpr bool task_shortcut(event_loop& loop) {
  browser_state& page = loop.page;
  const bool is_alone = loop.tasks.waiting == 0 && loop.completions.size == 0;
  if (loop.stage == task_phase::after_task && loop.timers.running != none) {
    // A stall in an interval's callback that set nothing does no more than one before it.
    const bool is_punctual = loop.clock.earliest_now() == page.interval_start &&
                             (!timer_executor::is_used(loop) || (is_alone && loop.timers.empty()));
    finish_browser_timer(loop, !is_punctual);
  }
  // Firefox's batch has left no trace, so a new one does all that the rest of it could.
  if (loop.stage == task_phase::after_task && page.executor.in_batch && is_alone &&
      page.executor.waits_for == executor_state::gathering && loop.clock.is_unused(page.task_start))
    timer_executor{loop}.drop_batch();
  return task_phase::step(loop);
}

}  // namespace tickwise::engine
