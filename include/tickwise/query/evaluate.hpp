#pragma once

#include <tickwise/host/host.hpp>
#include <tickwise/query/chain_link.hpp>
#include <tickwise/query/properties.hpp>

// The search in the compiler. Each constant has a step limit of its own, so a long search is a chain of
// constants, each thawing the state that the one before has frozen.

namespace tickwise {

/// `script`, `tasks`, `js` or `js_module`.
template <class T>
concept is_program = requires {
  typename T::guest;
  T::compile();
  T::blank();  // what a frozen program is thawed into
};

}  // namespace tickwise

namespace tickwise::engine {

template <class Program>
concept compiles_apart = Program::compiles_apart;

template <class Program>
inline constexpr chain_link<typename Program::guest> compiled{Program::compile};

template <class Program>
inline constexpr typename Program::image image_of{Program::compile()};

template <class Program>
concept lends_its_image = requires { typename Program::image; } && !requires { typename Program::state; } &&
                          image_of<Program>.is_whole;

template <class Program>
constexpr typename Program::guest::program first_program() {
  if constexpr (lends_its_image<Program>) {
    return image_of<Program>.lend();
  } else {
    return Program::compile();
  }
}

template <class Program, bool NeedsProgram>
constexpr typename Program::guest::program before_thawing() {
  if constexpr (NeedsProgram) {
    return Program::compile();
  } else {
    return Program::blank();
  }
}

template <class Program, class Host, int Link>
inline constexpr chain_link<typename Program::guest> stage_of{
    before_thawing<Program, stage_of<Program, Host, Link - 1>.next.needs_program>(), profile_of<Host>(),
    stage_of<Program, Host, Link - 1>};

template <class Program, class Host>
inline constexpr chain_link<typename Program::guest> stage_of<Program, Host, 0>{first_program<Program>(),
                                                                                profile_of<Host>()};

template <compiles_apart Program, class Host>
inline constexpr chain_link<typename Program::guest> stage_of<Program, Host, 0>{
    Program::blank(), profile_of<Host>(), compiled<Program>};

// `IsLast` is an argument so that the chain also ends where the compiler gives up on a link.
template <class Program, class Host, int Link = 0, bool IsLast = stage_of<Program, Host, Link>.is_last>
constexpr const auto& last_stage() {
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
