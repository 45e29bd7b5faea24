#pragma once

#include <tickwise/host/host.hpp>
#include <tickwise/query/orders.hpp>
#include <tickwise/search/search.hpp>
#include <tickwise/support/archive.hpp>

// The search in the compiler. Each constant has a step limit of its own, so a long search is a chain of
// constants, each thawing the state that the one before has frozen.

namespace tickwise {

/// `script`, `tasks`, `js` or `js_module`.
template <class T>
concept program = requires {
  typename T::guest;
  T::compile();
};

}  // namespace tickwise

namespace tickwise::engine {

/// Of Clang's 1,048,576 steps. GCC's limit comes later.
inline constexpr long long whole_evaluation = 950'000;
inline constexpr long long steps_per_evaluation = 850'000;
inline constexpr long long steps_before_pause = 350'000;
inline constexpr long long steps_before_restart = 40'000;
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

/// A link of the chain: frozen state, or at the end an `order_table`. The compilers pay only for the part of
/// these arrays that is written, which is cheaper than searching once for the size and again for the
/// contents.
struct stage {
  static constexpr int most_words = 100'000;
  static constexpr int most_types = 4'096;

  bool is_last = false;
  long long steps = 0;  // of the whole search so far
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

  /// Searches for as long as one evaluation allows. Most searches end in link 0, which therefore cannot
  /// pause: freezing is instantiated only if link 1 has to start over.
  template <class Guest>
  constexpr stage(Guest* /*tag*/, typename Guest::program code, const profile& rules) {
    const profile host = in_the_compiler(rules);
    search<Guest> all(code, host);
    all.advance(steps_before_restart, steps_per_evaluation), steps = all.choices.steps;
    if (all.done()) finish(flatten(all.found, code), code);
  }

  /// Goes on from `start`: a paused search, a compiled program, or a link with nothing in it.
  template <class Guest>
  constexpr stage(Guest* /*tag*/, typename Guest::program code, const profile& rules, const stage& start) {
    thawer thaw{start.words};
    if (start.is_last) {
      finish_over_limit(code);
      return;
    }
    if (start.word_count > 0) thaw(code);
    const profile host = in_the_compiler(rules);
    search<Guest> all(code, host);
    if (thaw.next != start.words + start.word_count) thaw(all);
    const long long room = steps_per_evaluation - 2 * start.freezing_steps;
    const long long steps_before = all.choices.steps;
    all.advance(room / 2 < steps_before_pause ? room / 2 : steps_before_pause, room),
        steps = all.choices.steps;
    if (all.done()) {
      finish(flatten(all.found, code), code);
    } else if (!freeze(whole_evaluation - start.freezing_steps - (all.choices.steps - steps_before), code,
                       all)) {
      finish_over_limit(code);
    }
  }

 private:
  template <class... State>
  constexpr bool freeze(long long steps_left, State&... state) {
    surveyor size;
    size(state...);
    if (size.words > most_words || size.steps > steps_left || size.steps > most_steps_to_freeze) return false;
    word_count = static_cast<int>(size.words), freezing_steps = size.steps;
    return freezer{words}(state...), true;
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

/// Such a program also has `blank()`, for a frozen one to be thawed into.
template <class Program>
concept compiles_apart = Program::compiles_apart;

template <class Program>
inline constexpr stage compiled{Program::compile};

template <class Program>
inline constexpr typename Program::guest* guest_tag = nullptr;

template <class Program>
constexpr typename Program::guest::program before_thawing() {
  if constexpr (compiles_apart<Program>) {
    return Program::blank();
  } else {
    return Program::compile();
  }
}

template <class Program, class Host, int Link>
inline constexpr stage stage_of{guest_tag<Program>, before_thawing<Program>(), Host::profile,
                                stage_of<Program, Host, Link - 1>};

template <class Program, class Host>
inline constexpr stage stage_of<Program, Host, 0>{guest_tag<Program>, Program::compile(), Host::profile};

template <compiles_apart Program, class Host>
inline constexpr stage stage_of<Program, Host, 0>{guest_tag<Program>, Program::blank(), Host::profile,
                                                  compiled<Program>};

template <class Program, class Host, int Link = 0>
constexpr const stage& last_stage() {
  if constexpr (stage_of<Program, Host, Link>.is_last) {
    return stage_of<Program, Host, Link>;
  } else {
    return last_stage<Program, Host, Link + 1>();
  }
}

template <class Program, class Host>
inline constexpr order_range answer_of{last_stage<Program, Host>().table()};

}  // namespace tickwise::engine

namespace tickwise {

/// Whether the search gives a whole answer: the host has every API that the program uses, and it ends.
template <class Program, class Host>
concept runs_on = program<Program> && host<Host> && engine::answer_of<Program, Host>.table.complete();

}  // namespace tickwise
