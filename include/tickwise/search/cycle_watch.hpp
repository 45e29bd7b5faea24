#pragma once

#include <tickwise/support/hash.hpp>
#include <tickwise/time/moment.hpp>

namespace tickwise::engine {

/// A run at the start of a turn.
struct turn_state {
  hash_code fingerprint = 0;
  millis time = 0;
  int turn = 0;
  int lines = 0;  // printed so far
  int next_timer = 0;
  int oldest_random_timer = 0;  // that waits
};

/// Brent's algorithm over the states at the start of each turn. A fingerprint walks the whole state, so it is
/// taken only in a window of turns after each power of two.
struct cycle_watch {
  turn_state first{};    // of the cycle that is looked for; its turn is 0 for none
  int turns = 0;         // since the watch began
  int first_window = 4;  // later for a run that prints, as most that do soon end
  int exit_turn = none;  // when the cycle that was found is to be left
  int length = 0;

  constexpr bool wants_fingerprint() {
    int window = first_window;
    for (++turns; window * 2 <= turns;) window *= 2;
    return exit_turn != none || (turns >= window && turns < window + 8);
  }

  /// The cycle's length in turns, or 0.
  constexpr int closes(const turn_state& now) {
    if (exit_turn != none) return length;
    // Each turn can push a random deadline on, but only to the end of its range.
    const bool is_no_nearer = now.time == first.time || now.oldest_random_timer >= first.next_timer;
    if (first.turn != 0 && now.fingerprint == first.fingerprint && is_no_nearer)
      return length = now.turn - first.turn;
    if ((turns & (turns - 1)) == 0) first = now;
    return 0;
  }
};

}  // namespace tickwise::engine
