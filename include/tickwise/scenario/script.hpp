#pragma once

#include <tickwise/scenario/actions.hpp>
#include <tickwise/scenario/image.hpp>
#include <tickwise/scenario/statements.hpp>
#include <tickwise/scenario/words.hpp>

namespace tickwise::engine {

/// Makes a program of a statement.
template <class Statement>
struct scenario_program {  // NOLINT(bugprone-crtp-constructor-accessibility): it never casts to its statement
  using guest = scenario_runner;
  using image = scenario_image;
  static constexpr scenario blank() { return {}; }
  static constexpr scenario compile() {
    return task_list::lower(&Statement::build,
                            __builtin_is_constant_evaluated() ? most_steps_to_build : unbounded);
  }
};

}  // namespace tickwise::engine

namespace tickwise {

/// A program given by a function that builds its task list.
template <is_builder auto Main>
struct tasks : engine::scenario_program<tasks<Main>> {
  static constexpr void build(task_list& list) { Main(list); }
};

/// A program given as a type. A program is also a statement, so scripts can contain each other.
template <class... Statements>
struct script : block<Statements...>, engine::scenario_program<block<Statements...>> {};

}  // namespace tickwise
