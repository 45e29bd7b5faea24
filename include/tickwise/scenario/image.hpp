#pragma once

#include <tickwise/scenario/instruction.hpp>

namespace tickwise::engine {

/// A scenario as a constant, so that the searches on several hosts lower it once.
struct scenario_image {
  scenario::kept_code code{};
  kept_vector<scenario::variable, 16'000> variables;
  kept_vector<scenario::need, 16> needs;
  kept_vector<char, 80'000> chars;
  kept_vector<int, 16'000> ends;
  int counters;
  bool is_whole;  // not if the scenario has a refusal, types or a state

  constexpr explicit scenario_image(scenario&& built)
      : counters(built.counters),
        is_whole(built.refusal.message == none && built.types.size == 0 && built.states.table == nullptr &&
                 code.take(built.code) && variables.take(built.variables) && needs.take(built.needs) &&
                 chars.append(built.texts.chars().items, built.texts.bytes()) &&
                 ends.append(built.texts.ends().items, built.texts.size())) {}

  constexpr scenario lend() const {
    return {code.lend(), variables.lend(), needs.lend(), {chars.items, ends.items, ends.size}, counters};
  }
};

}  // namespace tickwise::engine
