#pragma once

#include <tickwise/loop/moment.hpp>
#include <tickwise/support/hash.hpp>

namespace tickwise::engine {

/// When an interval's next run is scheduled.
enum class interval_rule : int {
  from_start_queued_after,   // Node: counts from before the callback, joins its list afterwards
  on_its_grid,               // Chromium: keeps its original beat, and skips the beats it has missed
  from_start_queued_before,  // Firefox
  from_end,                  // HTML, timer initialization steps
};

/// How a browser picks its next task.
enum class task_rule : int {
  one_queue,      // Chromium: a timer joins the one queue of tasks when it falls due
  timer_batches,  // Firefox: one task in that queue runs all the due timers
  any_source,     // HTML, event loop processing model, step 2
};

/// The rules in which browser engines differ.
struct browser_engine {
  const char* name = "";
  task_rule tasks = task_rule::any_source;
  interval_rule intervals = interval_rule::from_end;
  int clamps_from_nesting = 6;
  bool nests_through_jobs = false;
  millis long_delay_leeway = 0;  // a delay of 32 ms or more sorts as if this much later
  millis idle_wait = 50;         // how long an idle period may keep a callback waiting
  bool idles_after_timers = false;
};

/// What only a browser's run keeps.
struct browser_state {
  int batch_task = none;

  constexpr void hash(hasher& state) const { state.add(batch_task == none ? 0 : 1); }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(batch_task);
  }
};

}  // namespace tickwise::engine
