#pragma once

#include <tickwise/query/flatten.hpp>
#include <tickwise/search/freezing_pace.hpp>
#include <tickwise/search/search.hpp>

// As much of a search as one constant evaluation can do.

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

template <class Program>
concept prints_types = requires(Program& code) { code.types; };

/// Where the next link starts.
struct handover {
  enum class holding : int { nothing, program, search };

  holding holds = holding::nothing;
  bool needs_program = true;  // as `compile` makes it, and not blank
  long long steps_to_thaw = 0;
  frozen_state state{};
};

/// A link of the chain: a `handover`, or at the end an `order_table`. The compilers pay only for the part of
/// these arrays that is written, which is cheaper than searching once for the size and again for the
/// contents.
struct stage {
  static constexpr int most_words = 200'000;
  static constexpr int most_types = 4'096;

  bool is_last = false;
  int word_count = 0, char_count = 0, type_count = 0;
  int words[most_words]{};
  char chars[most_words]{};
  type_line types[most_types]{};

  handover next{};
  long long pause_after = unbounded;  // set if the next link is to do this one's work again, but less of it

  constexpr order_table table() const { return {words, chars, types}; }

  constexpr bool serves_every_question() const {
    return type_count > 0 || (is_last && table().problem() != problem_kind::over_limit);
  }

  /// A program compiled by itself, so that every host shares the work.
  template <class Program>
  constexpr explicit stage(Program (*compile)()) {
    Program code = compile();
    freezer fields{next.state, whole_evaluation - code.steps_to_build};
    fields(code);
    hand_over(handover::holding::program, fields, code);
  }

  /// The first link. Most searches end in it, so it instantiates neither thawing nor checkpoints.
  template <class Guest>
  constexpr stage(Guest* /*tag*/, typename Guest::program code, const profile& rules) {
    const profile host = in_the_compiler(rules);
    if constexpr (prints_types<typename Guest::program>) keep_types(code.types.items, code.types.size);
    search<Guest, no_checkpoints> all(code, host);
    first_pace steps(next.state, all.found.runs);
    allot(steps, -code.steps_to_build, 0);
    steps.pause = smaller(steps.latest_pause = steps.pause, most_steps_of_replay);
    work_on(all, code, steps);
  }

  /// Any other link. `code` is blank, unless `start` needs the program.
  template <class Guest>
  constexpr stage(Guest* /*tag*/, typename Guest::program code, const profile& rules, const stage& start) {
    if (start.is_last) {
      finish_over_limit(code);
      return;
    }
    const handover& from = start.next;
    thawing_pace steps(from.state, next.state);
    const long long steps_to_start = code.steps_to_build + from.steps_to_thaw;
    if (from.holds != handover::holding::nothing) {
      steps.thaw(code);
      code.steps_to_build = 0;  // no later link is spared them
    }
    if constexpr (prints_types<typename Guest::program>)
      if (!from.needs_program) code.types.append(start.types, start.type_count);
    const profile host = in_the_compiler(rules);
    search<Guest> all(code, host);
    if (from.holds == handover::holding::search) steps.thaw(all);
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

    constexpr first_pace(frozen_state& to, const int& runs_so_far) : freezing_pace(to), runs(runs_so_far) {}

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
  constexpr void work_on(auto& all, auto& code, auto& steps) {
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
    steps.freeze(code, all);
    hand_over(handover::holding::search, steps.fields, code);
  }

  template <class Program>
  constexpr void hand_over(handover::holding what, const freezer& fields, Program& code) {
    bool fits = fields.succeeded();
    if constexpr (prints_types<Program>) fits &= keep_types(code.types.items, code.types.size);
    next.holds = what;
    next.needs_program = false;
    if constexpr (requires { code.must_be_rebuilt(); }) next.needs_program = code.must_be_rebuilt();
    next.steps_to_thaw = fields.steps;
    if (!fits) finish_over_limit(code);
  }

  // They hold pointers, so they cannot be frozen.
  constexpr bool keep_types(const type_line* first, int count) {
    for (type_count = 0; type_count < count && type_count < most_types; ++type_count)
      types[type_count] = first[type_count];
    return count <= most_types;
  }

  template <class Program>
  constexpr void finish(answer& found, Program& code) {
    if (!found.complete()) keep_only_refusal(found, code.texts);
    word_count = words_to_flatten(found, code.texts);
    char_count = code.texts.bytes();
    bool fits = word_count <= most_words && char_count <= most_words;
    if constexpr (prints_types<Program>)
      fits &= keep_types(code.types.items, found.complete() ? code.types.size : 0);
    if (!fits) return finish_over_limit(code);
    is_last = true;
    flatten(found, code.texts, type_count, words, chars);
  }

  template <class Program>
  constexpr void finish_over_limit(Program& code) {
    answer refused;
    refused.refusal = {
        problem_kind::over_limit,
        code.texts.add_distinct("the search was cut short: its state is too large for the compiler")};
    finish(refused, code);
  }
};

}  // namespace tickwise::engine
