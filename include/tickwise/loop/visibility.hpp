#pragma once

#include <tickwise/loop/moment.hpp>

namespace tickwise::engine {

/// What the tasks of a run have shown of themselves. A task is *silent* if it prints nothing, schedules no
/// other task and touches no data that another can, and the search skips orders that only move silent tasks.
///
/// A silent task may settle a promise, for as long as no task *peeks*: attaches a handler to a promise that
/// it did not make, or finds out in some other way whether that has settled.
struct visibility {
  int is_observed = 0;  // the running task
  int has_settled = 0;  // the running task, a promise that it did not make
  int silent_task_settled = 0;
  int task_peeked = 0;
  millis last_observed_at = 0;

  constexpr bool relies_on_no_peek() const {
    return silent_task_settled != 0 || (has_settled != 0 && is_observed == 0);
  }
  constexpr void start_task() { *this = {0, 0, relies_on_no_peek() ? 1 : 0, task_peeked, last_observed_at}; }
};

}  // namespace tickwise::engine
