#pragma once

#include <tickwise/scenario/actions.hpp>
#include <tickwise/scenario/statements.hpp>

namespace tickwise::engine {

constexpr scenario compile_tasks(void (*build)(task_list&)) {
  return task_list::lower(build, __builtin_is_constant_evaluated() ? most_steps_to_build : unbounded);
}

}  // namespace tickwise::engine

namespace tickwise {

/// A program given by a function that builds its task list.
template <is_builder auto Main>
struct tasks {
  using guest = engine::scenario_runner;
  static constexpr void build(task_list& list) { Main(list); }
  static constexpr engine::scenario blank() { return {}; }
  static constexpr engine::scenario compile() { return engine::compile_tasks(build); }
};

/// A program given as a type. A program is also a statement, so scripts can contain each other.
template <class... Statements>
struct script : block<Statements...> {
  using guest = engine::scenario_runner;
  static constexpr engine::scenario blank() { return {}; }
  static constexpr engine::scenario compile() { return engine::compile_tasks(block<Statements...>::build); }
};

}  // namespace tickwise
