#pragma once

#include <tickwise/query/orders.hpp>
#include <tickwise/search/search.hpp>
#include <tickwise/support/archive.hpp>

// As much of a search as one constant evaluation can do.

namespace tickwise::engine {

// Of Clang's 1,048,576 steps. GCC's limit comes later.
inline constexpr long long whole_evaluation = 950'000;
inline constexpr long long steps_per_evaluation = 850'000;
inline constexpr long long steps_before_pause = 350'000;
inline constexpr long long most_steps_to_freeze = 200'000;

constexpr profile in_the_compiler(profile host) {
  search_limits& limits = host.limits;
  limits.as_in_the_compiler = true;
  if (limits.compile_steps < limits.steps) limits.steps = limits.compile_steps;
  if (limits.compile_callbacks < limits.callbacks) limits.callbacks = limits.compile_callbacks;
  return host;
}

template <class Program>
constexpr flat_answer flatten(const answer& found, const Program& code) {
  if constexpr (requires { code.types; }) {
    return {found, code.texts, code.types};
  } else {
    return {found, code.texts, {}};
  }
}

/// What making the program has already taken of this evaluation.
template <class Program>
constexpr long long steps_to_build(const Program& code) {
  if constexpr (requires { code.steps_to_build; }) {
    return code.steps_to_build;
  } else {
    return 0;
  }
}

constexpr long long steps_to_flatten(const answer& found, const text_pool& texts) {
  long long steps = 40LL * texts.size() + 8LL * texts.bytes();
  for (const found_order& each : found.orders)
    steps += 50 + 8 * each.result.lines.size + 4 * each.witness.size;
  return steps;
}

/// A link of the chain: frozen state, or at the end an `order_table`. The compilers pay only for the part of
/// these arrays that is written, which is cheaper than searching once for the size and again for the
/// contents.
struct stage {
  static constexpr int most_words = 200'000;
  static constexpr int most_types = 4'096;

  bool is_last = false;
  long long freezing_steps = 0;
  int word_count = 0, char_count = 0, type_count = 0;
  int words[most_words]{};
  char chars[most_words]{};
  type_line types[most_types]{};

  constexpr order_table table() const { return {words, chars, types}; }

  /// A program compiled by itself, so that every host shares the work.
  template <class Program>
  constexpr explicit stage(Program (*compile)()) {
    Program code = compile();
    if (!freeze(most_steps_to_freeze, code)) finish_over_limit(code);
  }

  /// The first link. Most searches end in it, so it cannot pause: freezing is instantiated only if, after
  /// `patience` steps, it leaves the next link to start over.
  template <class Guest>
  constexpr stage(Guest* /*tag*/, typename Guest::program code, const profile& rules,
                  long long patience = 500'000) {
    const profile host = in_the_compiler(rules);
    search<Guest> all(code, host);
    const long long room = steps_per_evaluation - steps_to_build(code);
    const long long most = room - room / 8;
    all.advance(patience < most ? patience : most, room);
    // A search that is still in its first run may well need no other.
    if (all.found.runs == 1) all.advance(most - all.choices.steps, room - all.choices.steps);
    finish_within(whole_evaluation - steps_to_build(code) - all.choices.steps, all, code);
  }

  /// Goes on from `start`: a paused search, a compiled program, or a link with nothing in it.
  template <class Guest>
  constexpr stage(Guest* /*tag*/, typename Guest::program code, const profile& rules, const stage& start) {
    const profile host = in_the_compiler(rules);
    const long long spent = steps_to_build(code) + start.freezing_steps;
    thawer thaw{start.words};
    if (!start.is_last && start.word_count > 0) thaw(code);
    search<Guest> all(code, host);
    if (!start.is_last && thaw.next != start.words + start.word_count) thaw(all);
    const long long room = steps_per_evaluation - spent - start.freezing_steps;
    const long long before = all.choices.steps;
    if (!start.is_last) all.advance(room / 2 < steps_before_pause ? room / 2 : steps_before_pause, room);
    const long long left = whole_evaluation - spent - (all.choices.steps - before);
    if (finish_within(left, all, code)) return;
    if (all.choices.steps == before || !freeze(left, code, all)) finish_over_limit(code);
  }

 private:
  template <class Search, class Program>
  constexpr bool finish_within(long long steps_left, const Search& all, Program& code) {
    if (!all.done() || (all.found.complete() && steps_to_flatten(all.found, code.texts) > steps_left))
      return false;
    finish(flatten(all.found, code), code);
    return true;
  }

  template <class... State>
  constexpr bool freeze(long long steps_left, State&... state) {
    surveyor size;
    size(state...);
    if (size.words > most_words || size.steps > steps_left || size.steps > most_steps_to_freeze) return false;
    word_count = static_cast<int>(size.words);
    freezing_steps = size.steps;
    freezer{words}(state...);
    return true;
  }

  template <class Program>
  constexpr void finish(const flat_answer& flat, Program& code) {
    if (flat.words.size > most_words || flat.chars.size > most_words || flat.types.size > most_types)
      return finish_over_limit(code);
    is_last = true;
    for (; word_count < flat.words.size; ++word_count) words[word_count] = flat.words.items[word_count];
    for (; char_count < flat.chars.size; ++char_count) chars[char_count] = flat.chars.items[char_count];
    for (; type_count < flat.types.size; ++type_count) types[type_count] = flat.types.items[type_count];
  }

  template <class Program>
  constexpr void finish_over_limit(Program& code) {
    answer refused;
    refused.refusal = {
        problem_kind::over_limit,
        code.texts.intern("the search was cut short: its state is too large for the compiler")};
    finish({refused, code.texts, {}}, code);
  }
};

}  // namespace tickwise::engine
