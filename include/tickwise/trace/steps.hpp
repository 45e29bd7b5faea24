#pragma once

#include <tickwise/support/checked_index.hpp>
#include <tickwise/support/text.hpp>
#include <tickwise/time/chooser.hpp>
#include <tickwise/time/moment.hpp>

// One run, step by step, as users read it. A missing index is `engine::none` (-1), and a missing line 0.

namespace tickwise {

enum class step_kind : int {
  starts,   // the callback `running`
  queues,   // the callback `subject`
  removes,  // the callback `subject`, which will not run
  prints,   // `text`
  fails,    // with the uncaught error or unhandled rejection `text`
  ends,     // the callback `running`
  works,    // the program is busy for `span_ms`
  waits,    // the loop sleeps for `span_ms`
  stalls,   // the thread loses `span_ms`
  lags,     // a browser's timer thread is `span_ms` late
  exits,    // the last step of a whole run
  passes,   // the mark `subject`, for a tool that has set marks
};

struct trace_step {
  step_kind kind = step_kind::exits;
  int turn = 0;                // 0 before the loop. Turns that neither run nor sleep are not counted
  engine::text_view phase{};   // one of the host's, or "script", "beforeExit" or "exit"
  engine::text_view queue{};   // that the running callback came from
  engine::millis time_ms = 0;  // once the step is over
  engine::millis span_ms = 0;
  int running = engine::none;
  int subject = engine::none;  // for `prints`, which line of the output this is
  int line = 0;
  engine::text_view text{};
  int first_frame = 0, frame_count = 0;
};

/// Where a callback waits.
enum class waiting_place : int { nowhere, ticks, microtasks, tasks, timers, other_thread };

/// A callback waits from the step `queued_at` until just before `left_at`. Each repeat of an interval is one.
struct trace_callback {
  engine::text_view queue{};
  waiting_place place = waiting_place::nowhere;
  engine::text_view name{};  // its function's name, or else the start of its text
  int queued_line = 0;
  int line = 0;  // where it starts to run
  int queued_at = engine::none;
  int ready_at = engine::none;  // when a browser moved it from the timers to the tasks
  int left_at = engine::none;
  engine::millis delay_ms = 0, due_ms = 0;  // of a timer
  engine::text_view request{};  // what another thread does for it, if known: "read", "write" or "I/O"
};

struct trace_frame {
  engine::text_view name{};
  int line = 0;
};

/// A point at which the search asked which way the run goes. Option 0 is the habitual, cheapest one.
struct trace_choice {
  engine::question about = engine::question::program;
  int option = 0;
  int step = 0;  // the first that shows its effect
};

template <class Item>
struct trace_list {
  const Item* items = nullptr;
  int count = 0;

  constexpr int size() const { return count; }
  constexpr const Item& operator[](int index) const { return items[engine::checked_index(index, count)]; }
  constexpr const Item* begin() const { return items; }
  constexpr const Item* end() const { return count == 0 ? items : items + count; }
};

}  // namespace tickwise

namespace tickwise::engine {

// A function cannot show a computed message, so the name of the one that it cannot call says what is wrong.
inline void tickwise_this_order_never_prints_that_line() {}

}  // namespace tickwise::engine

namespace tickwise {

/// A range of steps.
struct trace_view : trace_list<trace_step> {
  trace_list<trace_callback> callbacks;
  trace_list<trace_frame> frames;
  trace_list<trace_choice> choices;
  engine::text_view browser_engine;  // whose rules a browser followed

  /// False if the run was too long to keep all of its steps.
  constexpr bool complete() const { return count > 0 && items[count - 1].kind == step_kind::exits; }

  /// The index of the step that prints a line, for the first time unless some are `skipped`.
  constexpr int find(engine::text_view line, int skipped = 0) const {
    for (int i = 0; i < count; ++i)
      if (items[i].kind == step_kind::prints && items[i].text == line && skipped-- == 0) return i;
    return engine::none;
  }

  /// That step. If there is none, it is a compile error, and at run time an index out of range.
  constexpr trace_step printing(engine::text_view line, int skipped = 0) const {
    const int index = find(line, skipped);
    if (index == engine::none) engine::tickwise_this_order_never_prints_that_line();
    return (*this)[index];
  }

  /// The program's own functions that are active in a step, the outermost first.
  constexpr trace_list<trace_frame> stack(const trace_step& step) const {
    if (step.frame_count == 0) return {};
    engine::checked_index(step.first_frame + step.frame_count - 1, frames.count);
    return {frames.items + step.first_frame, step.frame_count};
  }

  /// How many callbacks wait in a queue after a step.
  constexpr int waiting(int step, engine::text_view queue) const {
    engine::checked_index(step, count);
    int found = 0;
    for (const trace_callback& each : callbacks)
      if (each.queue == queue && each.queued_at != engine::none && each.queued_at <= step &&
          (each.left_at == engine::none || step < each.left_at))
        ++found;
    return found;
  }
};

}  // namespace tickwise

namespace tickwise::engine {

/// A call of one of the program's functions, or a throw or a rejection, between two steps.
struct recorded_call {
  bool is_throw = false;
  int before = 0;                        // the step that follows
  int first_frame = 0, frame_count = 0;  // no frames: this and the later ones of its kind were not kept
};

/// A trace on the heap. Its views point into `texts`, so it can be moved but not copied.
struct recording {
  vector<trace_step> steps;
  vector<trace_callback> callbacks;
  vector<trace_frame> frames;
  vector<trace_choice> choices;
  vector<recorded_call> calls;  // only at run time
  vector<text> texts;
  text_view browser_engine;

  constexpr recording() = default;
  constexpr recording(recording&&) = default;
  constexpr recording& operator=(recording&&) = default;

  constexpr text_view keep(text_view piece) {
    if (piece.length == 0) return {};
    const int id = texts.push({});
    return (texts[id] << piece).view();
  }

  constexpr trace_view view() const {
    return {{steps.items, steps.size},
            {callbacks.items, callbacks.size},
            {frames.items, frames.size},
            {choices.items, choices.size},
            browser_engine};
  }
};

}  // namespace tickwise::engine
