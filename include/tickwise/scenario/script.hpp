#pragma once

#include <tickwise/scenario/actions.hpp>
#include <tickwise/scenario/statements.hpp>

namespace tickwise::engine {

/// Building cannot pause, and must leave room to freeze what was built.
constexpr long long most_steps_to_build() { return __builtin_is_constant_evaluated() ? 750'000 : unbounded; }

}  // namespace tickwise::engine

namespace tickwise {

/// A program given by a function that builds its task list.
template <is_builder auto Main>
struct tasks {
  using guest = engine::scenario_runner;
  static constexpr void build(task_list& list) { Main(list); }
  static constexpr engine::scenario blank() { return {}; }
  static constexpr engine::scenario compile() {
    return task_list::lower(build, engine::most_steps_to_build());
  }
};

/// A program given as a type. A program is also a statement, so scripts can contain each other.
template <class... Statements>
struct script : block<Statements...> {
  using guest = engine::scenario_runner;
  static constexpr engine::scenario blank() { return {}; }
  static constexpr engine::scenario compile() {
    return task_list::lower(block<Statements...>::build, engine::most_steps_to_build());
  }
};

}  // namespace tickwise
