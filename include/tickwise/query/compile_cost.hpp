#pragma once

#include <memory>
#include <optional>
#include <string>
#include <tickwise/query/chain_link.hpp>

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

  auto newest = std::make_unique<chain_link<Guest>>(compile(host.limits), rules);
  while (!newest->is_last) {
    const bool starts_over = newest->next.needs_program;
    cost.steps += 2 * newest->next.steps_to_thaw;
    if (newest->pause_after != unbounded) cost.steps += steps_per_evaluation;
    newest =
        std::make_unique<chain_link<Guest>>(starts_over ? compile(host.limits) : blank(), rules, *newest);
  }
  if (const order_table table = newest->table(); !table.complete())
    cost.obstacle.emplace(table.message().begin(), table.message().end());
  return cost;
}

}  // namespace tickwise::engine
