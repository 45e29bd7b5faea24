#pragma once

#include <tickwise/search/search.hpp>

// One run along given choices.

namespace tickwise::engine {

struct replayed {
  bool has_ended = false;  // not if the choices contradict each other
  found_order order;
  vector<fork> forks;  // also those past the witness's end, with their numbers of options
};

/// Follows the witness, and past its end takes the usual option at each fork.
template <is_guest Guest>
constexpr replayed replay(typename Guest::program& code, const profile& host, const vector<int>& witness,
                          unsigned traits) {
  trail choices{witness, traits};
  run<Guest> once(code, host, choices);
  while (once.step()) continue;
  return {once.loop.state == run_state::finished && !once.loop.clock.impossible,
          {once.loop.result, once.loop.clock.stall(), {}},
          choices.forks};
}

}  // namespace tickwise::engine
