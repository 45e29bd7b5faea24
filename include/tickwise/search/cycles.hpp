#pragma once

#include <tickwise/loop/completions.hpp>
#include <tickwise/loop/html/queues.hpp>
#include <tickwise/loop/node/timers_phase.hpp>
#include <tickwise/search/cycle_watch.hpp>
#include <tickwise/search/loop_hash.hpp>

// Turns take no time, so a program that polls would go round for ever. A silent cycle that returns to an
// equal state instead moves the clock, at no cost, to the next thing that can end it.

namespace tickwise::engine {

class cycle_finder {
 public:
  constexpr int silent_turns() const { return silent_.turns; }

  /// At the start of each turn.
  constexpr bool wants_fingerprint(const event_loop& loop) {
    if (loop.callbacks == callbacks_) return false;
    callbacks_ = loop.callbacks;
    // While less waits than ever before, the run is getting somewhere.
    const int waiting = loop.timers.waiting + loop.tasks.waiting + loop.completions.size;
    if (waiting < fewest_waiting_ || loop.turn <= 2) {
      fewest_waiting_ = waiting;
      silent_ = {};
      printing_.turns = 0;
    }
    if (loop.result.lines.size != lines_) silent_ = {};
    lines_ = loop.result.lines.size;
    const bool is_long = printing_.wants_fingerprint();
    return silent_.wants_fingerprint() || is_long;
  }

  constexpr void check(event_loop& loop, hash_code state) {
    const millis now = loop.clock.nominal(loop.clock.earliest_now());
    const int printed = loop.result.lines.size;
    turn_state here{state, now, loop.turn, printed, loop.timers.timers.size, loop.timers.timers.size};
    for (const int list : loop.timers.heap)
      for (int id = loop.timers.lists[list].first; id != none; id = loop.timers.timers[id].next)
        if (const timer& each = loop.timers.timers[id];
            each.delay.spread != 0 && id < here.oldest_random_timer)
          here.oldest_random_timer = id;
    if (const int turns = silent_.closes(here); turns > 0) return leave(loop, turns);
    if (printing_.closes(here) == 0 || printed == printing_.first.lines) return;
    const bool took_time = now != printing_.first.time;
    // The clock may yet end it.
    if (took_time && loop.clock.program_has_read()) return;
    const bool waits =
        loop.completions.size > 0 || (!took_time && (!loop.timers.empty() || loop.clock.program_has_read()));
    loop.refuse(
        problem_kind::endless,
        waits
            ? "the program prints while it polls, so its output depends on how often it goes round"
            : "the program never ends: it prints the same lines for ever, as an interval does that is never cleared");
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(silent_, printing_, lines_, callbacks_, fewest_waiting_);
  }

 private:
  /// The run has gone round a silent cycle of `turns` turns.
  constexpr void leave(event_loop& loop, int turns) {
    symbolic_clock& clock = loop.clock;
    cycle_watch& watch = silent_;
    const bool took_time = clock.nominal(clock.earliest_now()) != watch.first.time;
    moment next = clock.take_awaited();
    if (!took_time && !loop.timers.empty()) {
      const moment deadline = loop.is_browser() ? browser_wakeup(loop) : timers_expiry(loop);
      if (next.point == none || clock.at_most(deadline, next, question::timer_order)) next = deadline;
    }
    const bool has_completions = loop.completions.size > 0 && !loop.completions.is_overdue &&
                                 !(turns == 1 && keeps_idle_callbacks_out(loop));
    const bool passes_tasks_over = loop.is_browser() && end_starvation(loop);
    if (next.point == none && !has_completions) {
      if (passes_tasks_over) {
        watch = {};
        return;
      }
      if (took_time) {
        loop.result.never_exits = true;
        return loop.finish();
      }
      return loop.refuse(problem_kind::endless,
                         "the program never ends: it keeps the loop turning, and nothing changes");
    }
    if (took_time && next.point != none) return;
    if (watch.exit_turn == none) {
      // The wait can end in any turn of the cycle.
      watch.exit_turn = loop.turn + (turns > 1 ? loop.choose(turns, question::cycle_exit) : 0);
    }
    if (loop.turn < watch.exit_turn) return;
    watch = {};
    if (!has_completions) return clock.sleep_until(next);
    if (!took_time) wait_for_completions(loop, next);
    const bool time_may_win = next.point != none && clock.within_reach(next);
    if (time_may_win && loop.choose(2, question::completion) == 1) return clock.require(next, clock.read());
    loop.completions.is_overdue = true;
  }

  cycle_watch silent_, printing_{.first_window = 64};
  int lines_ = 0, callbacks_ = 0;  // at the last turn
  int fewest_waiting_ = 0;
};

}  // namespace tickwise::engine
