#pragma once

#include <tickwise/report/terminal.hpp>

#include "causes.hpp"

// Differences between two hosts that no profile field stands for, but that both traces show outright.

namespace tickwise::tools {

/// The last error of a run, up to the step where it parts from the other.
inline const trace_step* last_error(const parting& parted, int side) {
  const trace_view run = parted.runs[side]->steps();
  for (int i = parted.steps[side]; i >= 0; --i)
    if (run[i].kind == step_kind::fails) return &run[i];
  return nullptr;
}

/// Having run the same callbacks, only one of them throws, or only one goes on after a throw.
inline std::optional<cause> errors_behind(const parting& parted) {
  for (const int side : {0, 1}) {
    const trace_step* const error = last_error(parted, side);
    if (error == nullptr) continue;
    const traced_order &failing = *parted.runs[side], &other = *parted.runs[1 - side];
    const bool is_shared = std::ranges::any_of(
        other.order().errors, [&](const report::error& each) { return each.line == error->line; });
    if (!is_shared)
      return cause{"error", "On " + failing.found->host + ", " + failing.found->lines(error->line) +
                                " throws " + report::in_quotes(to_string(error->text)) + ", and on " +
                                other.found->host + " it does not."};
    if (failing.order().exit_code != 0 && other.rules.family == engine::host_family::browser)
      return cause{"fatal_error", failing.found->host + " exits on an error that nothing catches, while " +
                                      other.found->host + " reports it and carries on."};
  }
  return {};
}

/// The timer that a run starts where it parts, if that is what it does.
inline const trace_callback* parting_timer(const parting& parted, int side) {
  if (parted.steps[side] == engine::none) return nullptr;
  const trace_view run = parted.runs[side]->steps();
  const trace_step& step = run[parted.steps[side]];
  return step.kind == step_kind::starts && step.queue == "timers" ? &run.callbacks[step.running] : nullptr;
}

/// The other host reads this timer's delay differently, and not just as 0 against 1 ms.
inline std::optional<cause> delay_behind(const trace_callback& timer, const traced_order& run,
                                         const traced_order& other) {
  const auto from_same_line = [&](const trace_callback& each) {
    return each.queue == "timers" && each.queued_line == timer.queued_line;
  };
  const trace_list<trace_callback> theirs = other.steps().callbacks;
  if (std::ranges::count_if(theirs, from_same_line) != 1) return {};
  const engine::millis their_delay = std::ranges::find_if(theirs, from_same_line)->delay_ms;
  if (their_delay == timer.delay_ms || their_delay + timer.delay_ms <= 1) return {};
  return cause{"delay", run.found->host + " takes the delay on " + run.found->lines(timer.queued_line) +
                            " as " + std::to_string(timer.delay_ms) + " ms, while " + other.found->host +
                            " takes it as " + std::to_string(their_delay) + " ms."};
}

/// Node runs this timer ahead of one that was due sooner.
inline std::optional<cause> timer_lists_behind(const trace_callback& timer, const traced_order& run) {
  const auto is_passed = [&](const trace_callback& each) {
    return each.queue == "timers" && each.queued_at < timer.left_at && each.left_at > timer.left_at &&
           each.due_ms < timer.due_ms;
  };
  if (run.rules.family != engine::host_family::node || std::ranges::none_of(run.steps().callbacks, is_passed))
    return {};
  return cause{"timer_lists",
               run.found->host +
                   " keeps one list of timers for each delay and runs a list's due timers together,"
                   " so the one from " +
                   run.found->lines(timer.queued_line) + " passes one that was due sooner."};
}

inline std::optional<cause> timers_behind(const parting& parted) {
  for (const int side : {0, 1}) {
    const trace_callback* const timer = parting_timer(parted, side);
    const traced_order &run = *parted.runs[side], &other = *parted.runs[1 - side];
    if (timer == nullptr || run.rules.family == other.rules.family) continue;
    if (std::optional<cause> seen = delay_behind(*timer, run, other)) return seen;
    if (std::optional<cause> seen = timer_lists_behind(*timer, run)) return seen;
  }
  return {};
}

/// The runs part inside a callback, having run the program's callbacks in the same order.
inline std::optional<cause> library_behind(const parting& parted) {
  std::vector<int> lines[2];
  for (const int side : {0, 1}) {
    const trace_view run = parted.runs[side]->steps();
    if (parted.steps[side] == engine::none || run[parted.steps[side]].kind == step_kind::starts) return {};
    for (int i = 0; i < parted.steps[side]; ++i)
      if (run[i].kind == step_kind::starts && run[i].line > 0) lines[side].push_back(run[i].line);
  }
  if (lines[0] != lines[1]) return {};
  return cause{
      "built-ins",
      "Both have run the program's callbacks in the same order, so it is their built-ins that differ."};
}

}  // namespace tickwise::tools
