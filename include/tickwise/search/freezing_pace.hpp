#pragma once

#include <tickwise/search/pace.hpp>
#include <tickwise/support/archive.hpp>

namespace tickwise::engine {

/// Freezes a search at its pause. The run that is under way comes first, while it still exists.
struct freezing_pace : pace {
  freezer fields;
  long long last_step = unbounded;  // of the search, by which it must be frozen

  constexpr explicit freezing_pace(frozen_state& to) : fields(to, 0) {}

  constexpr void store(auto& run) {
    fields.most_steps = last_step - run.loop.cost.steps;
    fields(run);
  }

  /// After the pause.
  constexpr void freeze(auto& code, auto& search) {
    fields.most_steps = last_step - search.steps();
    fields.set_bookmark();
    fields(code, search);
  }
};

/// The same for a search that goes on from such a state.
struct thawing_pace : freezing_pace {
  const frozen_state& from;
  /// For the program, and then for the search.
  thawer thaw{from, from.bookmark};

  constexpr thawing_pace(const frozen_state& frozen, frozen_state& to) : freezing_pace(to), from(frozen) {}

  constexpr void restore(auto& run) const { thawer{from, {}}(run); }
};

}  // namespace tickwise::engine
