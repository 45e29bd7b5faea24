#pragma once

#include <tickwise/time/moment.hpp>
#include <tickwise/support/hash.hpp>

namespace tickwise::engine {

/// Brent's algorithm over the states at the start of each turn. A fingerprint walks the whole state, so it is
/// taken only in a window of turns after each power of two.
struct cycle_watch {
  hash_code fingerprint = 0;
  millis started = 0;    // the clock in the turn that `fingerprint` is of
  int turn = 0;          // that turn; 0 for none
  int lines = 0;         // printed by then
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
  constexpr int closes(hash_code state, int now_turn, millis now, int printed) {
    if (exit_turn != none) return length;
    if (turn != 0 && state == fingerprint) return length = now_turn - turn;
    if ((turns & (turns - 1)) == 0) {
      fingerprint = state;
      turn = now_turn;
      started = now;
      lines = printed;
    }
    return 0;
  }
};

}  // namespace tickwise::engine
