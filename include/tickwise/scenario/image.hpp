#pragma once

#include <tickwise/scenario/instruction.hpp>
#include <tickwise/support/kept_vector.hpp>

namespace tickwise::engine {

/// A scenario as a constant, so that the searches on several hosts lower it once.
struct scenario_image {
  kept_vector<instruction, 16'000> code;
  kept_vector<scenario::variable, 16'000> variables;
  kept_vector<scenario::need, 16> needs;
  kept_vector<char, 80'000> chars;
  kept_vector<int, 16'000> ends;
  int counters;
  bool is_whole;  // not if the scenario has a refusal, types or a state

  constexpr explicit scenario_image(const scenario& built)
      : counters(built.counters),
        is_whole(built.refusal.message == none && built.types.size == 0 && built.states.table == nullptr &&
                 code.keep(built.code) && variables.keep(built.variables) && needs.keep(built.needs) &&
                 chars.keep(built.texts.chars()) && ends.keep(built.texts.ends())) {}

  constexpr scenario lend() const {
    return {code.lend(), variables.lend(), needs.lend(), {chars.items, ends.items, ends.size}, counters};
  }
};

}  // namespace tickwise::engine
