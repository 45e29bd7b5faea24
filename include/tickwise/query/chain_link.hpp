#pragma once

#include <tickwise/query/stage.hpp>
#include <tickwise/search/freezing_pace.hpp>
#include <tickwise/search/search.hpp>

namespace tickwise::engine {

// Clang allows one evaluation 1,048,576 steps, and GCC more. A link pauses at its first chance after the
// smallest of these, is stopped at the middle one, and has up to the largest to store its state.
inline constexpr long long whole_evaluation = 950'000;
inline constexpr long long steps_per_evaluation = 850'000;
inline constexpr long long steps_before_pause = 760'000;

/// The host with the lower limits that apply in a constant evaluation.
constexpr profile in_the_compiler(profile host) {
  search_limits& limits = host.limits;
  limits.as_in_the_compiler = true;
  if (limits.compile_steps < limits.steps) limits.steps = limits.compile_steps;
  if (limits.compile_steps / 2 < limits.run_steps) limits.run_steps = limits.compile_steps / 2;
  if (limits.compile_callbacks < limits.callbacks) limits.callbacks = limits.compile_callbacks;
  return host;
}

/// What one link leaves to the next.
enum class holding : int { nothing, program, search };

/// As much of a search as one constant evaluation can do. It ends in a `handover`, or is the last.
template <class Guest>
struct chain_link : stage {
  using Program = typename Guest::program;

  /// Where the next link starts.
  struct handover {
    holding holds = holding::nothing;
    bool needs_program = true;  // as `compile` makes it, and not blank
    long long steps_to_thaw = 0;
    frozen_state state{};
    typename Program::kept_code code{};  // what need not be frozen
  };

  handover next{};
  long long pause_after = unbounded;  // set if the next link is to do this one's work again, but less of it

  /// A program compiled by itself, so that every host shares the work.
  constexpr explicit chain_link(Program (*compile)()) {
    Program code = compile();
    freezer fields{next.state, whole_evaluation - code.steps_to_build};
    keep_code(code, fields);
    fields(code);
    hand_over(holding::program, fields, code);
  }

  /// The first link. Most searches end in it, so it instantiates neither thawing nor checkpoints.
  constexpr chain_link(Program code, const profile& rules) {
    const profile host = in_the_compiler(rules);
    if constexpr (prints_types<Program>) keep_types(code.types.items, code.types.size);
    search<Guest, no_checkpoints> all(code, host);
    first_pace steps(next.state, all.found.runs);
    allot(steps, -code.steps_to_build, 0);
    steps.pause = smaller(steps.latest_pause = steps.pause, most_steps_of_replay);
    work_on(all, code, steps);
  }

  /// Any other link. `code` is blank, unless `start` needs the program.
  constexpr chain_link(Program code, const profile& rules, const chain_link& start) {
    if (start.is_last) {
      finish_over_limit(code);
      return;
    }
    const handover& from = start.next;
    thawing_pace steps(from.state, next.state);
    const long long steps_to_start = code.steps_to_build + from.steps_to_thaw;
    if (from.holds != holding::nothing) {
      steps.thaw(code);
      from.code.lend_to(code.code);
      code.steps_to_build = 0;  // no later link is spared them
    }
    if constexpr (prints_types<Program>)
      if (!from.needs_program) code.types.append(start.types, start.type_count);
    const profile host = in_the_compiler(rules);
    search<Guest> all(code, host);
    if (from.holds == holding::search) steps.thaw(all);
    all.cost.steps += 2 * from.steps_to_thaw;
    allot(steps, all.steps() - steps_to_start, from.steps_to_thaw);
    steps.pause = smaller(steps.pause, all.steps() + start.pause_after);
    work_on(all, code, steps);
    if (pause_after == unbounded) return;
    next = from;
    keep_types(start.types, start.type_count);
  }

 private:
  // Work that had nearly the whole evaluation to itself would not fit in another.
  static constexpr long long least_gain_of_a_retry = 50'000;
  // From here on a search of many runs gains more from checkpoints than a pause costs.
  static constexpr long long most_steps_of_replay = 250'000;

  struct first_pace : freezing_pace {
    const int& runs;
    long long latest_pause = 0;

    constexpr first_pace(frozen_state& next_state, const int& runs_so_far)
        : freezing_pace(next_state), runs(runs_so_far) {}

    constexpr bool goes_on() {
      const bool is_early = runs < 4 && pause < latest_pause;
      return pause = is_early ? latest_pause : pause, is_early;
    }
  };

  /// Shares out an evaluation that began when the search's steps were at `origin`.
  static constexpr void allot(freezing_pace& steps, long long origin, long long steps_to_freeze) {
    steps.pause = origin + steps_before_pause - steps_to_freeze;
    steps.stop = origin + steps_per_evaluation - steps_to_freeze;
    steps.last_step = origin + whole_evaluation;
  }

  /// Searches, and then stores the answer, or the state for the next link.
  constexpr void work_on(auto& all, Program& code, auto& steps) {
    const long long began = all.cost.steps;
    all.advance(steps);
    // If work that cannot pause began too late to end here, it gets a link of its own.
    const long long before_last = all.cost.last_chance_to_pause - began;
    if (all.was_stopped_by(steps.stop) && before_last + code.steps_to_build > least_gain_of_a_retry) {
      pause_after = before_last;
      return;
    }
    if (all.done() && (!all.found.complete() ||
                       all.cost.steps + steps_to_flatten(all.found, code.texts) <= steps.last_step))
      return finish(all.found, code);
    if (all.cost.steps == began && code.steps_to_build == 0) return finish_over_limit(code);
    steps.fields.most_steps = steps.last_step - all.steps();
    keep_code(code, steps.fields);
    steps.freeze(code, all);
    hand_over(holding::search, steps.fields, code);
  }

  constexpr void keep_code(Program& code, freezer& fields) {
    fields.steps += next.code.steps_to_take(code.code);
    if (fields.succeeded() && !next.code.take(code.code)) fields.steps += unbounded;
  }

  constexpr void hand_over(holding what, const freezer& fields, Program& code) {
    bool fits = fields.succeeded();
    if constexpr (prints_types<Program>) fits &= keep_types(code.types.items, code.types.size);
    next.holds = what;
    next.needs_program = false;
    if constexpr (requires { code.must_be_rebuilt(); }) next.needs_program = code.must_be_rebuilt();
    next.steps_to_thaw = fields.steps;
    if (!fits) finish_over_limit(code);
  }
};

}  // namespace tickwise::engine
