#pragma once

#include <tickwise/loop/event_loop.hpp>
#include <tickwise/search/trail.hpp>

namespace tickwise::engine {

/// What the tasks of a run have shown of themselves. A task is *silent* if it prints nothing, schedules no
/// other task and touches no data that another can, and the search skips orders that only move silent tasks.
///
/// A silent task may settle a promise, for as long as no task *peeks*: attaches a handler to a promise that
/// it did not make, or finds out in some other way whether that has settled.
struct visibility {
  int has_settled = 0;  // the running task
  int silent_task_settled = 0;
  int task_peeked = 0;
  int unused = 0;
  millis last_effect_at = 0;

  constexpr bool relies_on_no_peek(const event_loop& loop) const {
    return silent_task_settled != 0 || (has_settled != 0 && !loop.was_observed());
  }

  constexpr void note(deed done, event_loop& loop, trail& choices) {
    if (done == deed::starts) {
      silent_task_settled = relies_on_no_peek(loop) ? 1 : 0;
      has_settled = 0;
    } else if (done == deed::has_effect) {
      const millis now = loop.clock.nominal(loop.clock.earliest_now());
      choices.note_observed(now - last_effect_at <= loop.clock.reach() + any_leeway);
      last_effect_at = now;
    } else if (done == deed::settles) {
      if (task_peeked != 0) loop.observe();
      has_settled = 1;
    } else if (done == deed::peeks) {
      loop.observe();
      if (loop.state == run_state::starting) return;  // no task can come before the script's own jobs
      task_peeked = 1;
      if (silent_task_settled != 0) loop.note_trait(sees_silent_tasks);
    } else {
      choices.note_cancellation();
    }
  }
};

}  // namespace tickwise::engine
