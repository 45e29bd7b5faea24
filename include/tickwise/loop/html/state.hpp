#pragma once

#include <tickwise/support/hash.hpp>
#include <tickwise/support/queue.hpp>
#include <tickwise/time/moment.hpp>

namespace tickwise::engine {

/// When an interval's next run is scheduled.
enum class interval_rule : int {
  from_start_queued_after,   // Node: counts from before the callback, joins its list afterwards
  on_its_grid,               // Chromium: keeps its original beat, and skips the beats it has missed
  from_start_queued_before,  // Firefox: ahead of what its callback sets, but never due before its end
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
  millis long_delay_leeway = 0;  // a delay that need not be precise sorts as if this much later
  millis idle_wait = 50;         // how long an idle period may keep a callback waiting
  bool idles_after_timers = false;
  bool queues_waiting_messages = false;  // all of a port's at once, when it has delivered one
};

/// See timer_executor.
struct executor_state {
  static constexpr int nothing = 0, gathering = 1, call = 2, alarm = 3, queued_alarm = 4;

  int waits_for = nothing;
  moment set_for{}, rings_at{none, 0};
  int alarms = 0;     // counts up as they are set
  queue<int> events;  // an alarm's number, or `none` for a call
  int turn = none;    // the task that takes the first event
  bool in_batch = false;
  bool has_retired = false;

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(waits_for, set_for, rings_at, alarms, events, turn, in_batch, has_retired);
  }
};

/// What only a browser's run keeps.
struct browser_state {
  int engine = 0;  // among the host's
  moment task_start{};
  int timer_nesting = 0;  // of the running task
  moment interval_start{};
  int interval_serial = 0;  // that it is set again with
  moment frame_time{}, next_frame{none, 0};
  vector<int> numbered_timers;  // those of setTimeout and setInterval, by their number less one
  executor_state executor;
  int urgent_turns = none;         // a queue, once Firefox needs it
  vector<int> tasks_before_timer;  // by timer, for the delayed tasks of `scheduler`
  moment unskipped_beat{none, 0};  // of the interval that is running in Chromium
  int timers_before_callback = 0;  // of that interval
  int delayed_in_a_row = 0;
  int upset_task = none;       // the last one that the browser's own tasks have held up
  int starving_before = none;  // see end_starvation
  bool must_relieve = false;
  bool has_leeway = false;  // some timer has had it

  constexpr void hash(hasher& state) const {
    state.add(executor.waits_for);
    state.add(delayed_in_a_row);
    state.add(upset_task);
    state.add(must_relieve ? 1 : 0);
    state.add(executor.has_retired ? 1 : 0);
    for (const int event : executor.events) state.add(event == none ? none : executor.alarms - event);
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(engine, task_start, timer_nesting, interval_start, interval_serial, frame_time, next_frame,
          numbered_timers);
    field(executor, urgent_turns, tasks_before_timer, unskipped_beat, timers_before_callback,
          delayed_in_a_row, upset_task, starving_before, must_relieve, has_leeway);
  }
};

}  // namespace tickwise::engine
