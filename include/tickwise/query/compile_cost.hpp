#pragma once

#include <memory>
#include <optional>
#include <string>
#include <tickwise/query/stage.hpp>

// At run time: what it would take a compiler to answer the same question.

namespace tickwise::engine {

struct compile_cost {
  long long steps = 0;
  std::optional<std::string> obstacle;  // why it cannot
};

/// Goes through the same chain of evaluations as a compiler would, under the same limits. `compile` makes the
/// program under the limits that it is given, and `blank` one to thaw into.
template <class Guest>
compile_cost measure_compile_cost(const auto& compile, const auto& blank, const profile& rules) {
  const profile host = in_the_compiler(rules);
  typename Guest::program code = compile(host.limits);
  search<Guest> whole(code, host);
  whole.advance();
  compile_cost cost{code.steps_to_build + whole.steps(), {}};

  constexpr Guest* tag = nullptr;
  auto link = std::make_unique<stage>(tag, compile(host.limits), rules);
  while (!link->is_last) {
    const bool starts_over = link->next.needs_program;
    cost.steps += 2 * link->next.steps_to_thaw;
    if (link->pause_after != unbounded) cost.steps += steps_per_evaluation;
    link = std::make_unique<stage>(tag, starts_over ? compile(host.limits) : blank(), rules, *link);
  }
  if (const order_table table = link->table(); !table.complete())
    cost.obstacle.emplace(table.message().begin(), table.message().end());
  return cost;
}

}  // namespace tickwise::engine
