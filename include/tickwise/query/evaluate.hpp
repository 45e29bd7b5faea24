#pragma once

#include <tickwise/host/host.hpp>
#include <tickwise/query/stage.hpp>

// The search in the compiler. Each constant has a step limit of its own, so a long search is a chain of
// constants, each thawing the state that the one before has frozen.

namespace tickwise {

/// `script`, `tasks`, `js` or `js_module`.
template <class T>
concept is_program = requires {
  typename T::guest;
  T::compile();
};

}  // namespace tickwise

namespace tickwise::engine {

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

/// Starting over wastes the steps so far, and for JavaScript those include compiling the built-ins that it
/// uses.
template <class Program>
inline constexpr long long steps_before_restart = requires { Program::source; } ? 500'000 : 40'000;

template <class Program, class Host, int Link>
inline constexpr stage stage_of{guest_tag<Program>, before_thawing<Program>(), Host::profile,
                                stage_of<Program, Host, Link - 1>};

template <class Program, class Host>
inline constexpr stage stage_of<Program, Host, 0>{guest_tag<Program>, Program::compile(), Host::profile,
                                                  steps_before_restart<Program>};

template <compiles_apart Program, class Host>
inline constexpr stage stage_of<Program, Host, 0>{guest_tag<Program>, Program::blank(), Host::profile,
                                                  compiled<Program>};

// `IsLast` is an argument so that the chain also ends where the compiler gives up on a link.
template <class Program, class Host, int Link = 0, bool IsLast = stage_of<Program, Host, Link>.is_last>
constexpr const stage& last_stage() {
  if constexpr (IsLast) {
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
concept runs_on = is_program<Program> && is_host<Host> && engine::answer_of<Program, Host>.table.complete();

}  // namespace tickwise
