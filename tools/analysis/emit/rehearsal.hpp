#pragma once

#include <memory>
#include <tickwise/js/realm.hpp>
#include <tickwise/query/evaluate.hpp>

#include "analysis/engine.hpp"

namespace tickwise::tools {

/// Goes through the same chain of evaluations as a compiler would, under the same limits.
inline compile_cost rehearse(engine::text_view source, bool is_module, const engine::profile& rules) {
  const engine::profile host = in_the_compiler(rules);
  const engine::search_limits& limits = host.limits;
  const auto compile = [&] { return javascript::compile_program(source, is_module, limits); };

  javascript::program code = compile();
  engine::search<javascript::guest> whole(code, host);
  whole.advance();
  compile_cost cost{code.steps_to_build + whole.choices.steps, {}};

  constexpr javascript::guest* tag = nullptr;
  auto link = std::make_unique<engine::stage>(tag, compile(), rules);
  while (!link->is_last) {
    const bool starts_over = link->next.holds == engine::handover::holding::nothing;
    cost.steps += 2 * link->next.steps_to_thaw;
    if (link->pause_after != engine::unbounded) cost.steps += engine::steps_per_evaluation;
    javascript::program blank{javascript::standard_realm, source, is_module};
    link = std::make_unique<engine::stage>(tag, starts_over ? compile() : std::move(blank), rules, *link);
  }
  const engine::order_table table = link->table();
  if (!table.complete()) cost.obstacle = to_string(table.label(table.words[table.message_at]).text);
  return cost;
}

}  // namespace tickwise::tools
