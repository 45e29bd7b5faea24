#pragma once

#include <tickwise/loop/completions.hpp>
#include <tickwise/loop/timers_phase.hpp>

// Turns take no time, so a program that polls would go round for ever. A silent cycle that returns to an
// equal state instead moves the clock, at no cost, to the next thing that can end it.

namespace tickwise::engine {

/// Calls `visit` with every callback that the loop holds, in an order that depends only on its state.
template <class Visit>
constexpr void for_each_waiting(const event_loop& loop, Visit&& visit) {
  for (const callback& each : loop.ticks) visit(each);
  for (const callback& each : loop.jobs) visit(each);
  for (const task_queues::chain& line : loop.tasks.queues)
    for (int id = line.first; id != none; id = loop.tasks.tasks[id].next)
      if (loop.tasks.tasks[id].queue != none) visit(loop.tasks.tasks[id].work);
  for (const int list : loop.timers.heap)
    for (int id = loop.timers.lists[list].first; id != none; id = loop.timers.timers[id].next)
      visit(loop.timers.timers[id].work);
  for (const completion& each : loop.completions) visit(each.work);
  for (const message_port& port : loop.ports)
    for (const callback& each : port.messages) visit(each);
}

/// Where the callbacks wait. What they are is for the guest to hash.
constexpr void hash_queues(const event_loop& loop, hasher& hash) {
  const symbolic_clock& clock = loop.clock;
  for (const task_queues::chain& line : loop.tasks.queues) {
    for (int id = line.first; id != none; id = loop.tasks.tasks[id].next)
      if (loop.tasks.tasks[id].queue != none) hash.add(loop.tasks.tasks[id].keeps_alive);
    hash.add(none);
  }
  for (const int list : loop.timers.heap) {
    for (int id = loop.timers.lists[list].first; id != none; id = loop.timers.timers[id].next) {
      const timer& each = loop.timers.timers[id];
      hash.add(clock.nominal(each.deadline) - clock.nominal(clock.earliest_now()));
      hash.add(each.delay.whole);
      hash.add(each.nesting < 7 ? each.nesting : 7);
      hash.add((each.repeats ? 2 : 0) + (each.keeps_alive ? 1 : 0));
    }
  }
  for (const completion& each : loop.completions) {
    hash.add(loop.is_browser() || each.polls_left < 0 ? 0 : each.polls_left);
    hash.add(static_cast<int>(each.kind));
  }
  for (const message_port& port : loop.ports)
    if (!port.messages.empty()) {
      hash.add(port.messages.size());
      hash.add(port.started ? 1 : 0);
    }
  for (const task& each : loop.tasks.tasks)
    if (each.queue != none && each.timer != none) hash.add(loop.timers.timers[each.timer].nesting);
  loop.page.hash(hash);
  hash.add(loop.open_handles);
  hash.add(loop.result.exit_code);
  hash.add(loop.result.errors.size);
}

/// Whether anything still refers to a past reading of the clock.
constexpr bool remembers_time(const event_loop& loop) {
  bool remembers = !loop.timers.empty() || loop.clock.program_has_read() || loop.next_frame.point != none;
  for (const completion& each : loop.completions) remembers |= each.patience > 0 && each.patience < unbounded;
  return remembers;
}

/// The run has gone round a silent cycle of `turns` turns.
constexpr void leave_cycle(event_loop& loop, int turns) {
  symbolic_clock& clock = loop.clock;
  cycle_watch& watch = loop.silent_watch;
  const bool took_time = clock.nominal(clock.earliest_now()) != watch.started;
  moment next = clock.take_awaited();
  if (!took_time && !loop.timers.empty()) {
    const moment deadline = loop.is_browser() ? browser_wakeup(loop) : timers_expiry(loop);
    if (next.point == none || clock.at_most(deadline, next, question::timer_order)) next = deadline;
  }
  const bool has_completions =
      loop.completions.size > 0 && !loop.must_deliver && !(turns == 1 && keeps_idle_callbacks_out(loop));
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
    watch.exit_turn = loop.turn + (turns > 1 ? loop.choices.choose(turns, question::cycle_exit) : 0);
  }
  if (loop.turn < watch.exit_turn) return;
  watch = {};
  if (!has_completions) return clock.sleep_until(next);
  if (!took_time) wait_for_completions(loop, next);
  const bool time_may_win = next.point != none && clock.within_reach(next);
  if (time_may_win && loop.choices.choose(2, question::completion) == 1)
    return clock.require(next, clock.read());
  loop.must_deliver = true;
}

/// Acts on the fingerprint that `cycle_check` asked for.
constexpr void check_for_cycle(event_loop& loop, hash_code state) {
  const millis now = loop.clock.nominal(loop.clock.earliest_now());
  const int printed = loop.result.lines.size;
  if (const int turns = loop.silent_watch.closes(state, loop.turn, now, printed); turns > 0)
    return leave_cycle(loop, turns);
  if (loop.printing_watch.closes(state, loop.turn, now, printed) == 0 || printed == loop.printing_watch.lines)
    return;
  const bool took_time = now != loop.printing_watch.started;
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

}  // namespace tickwise::engine
