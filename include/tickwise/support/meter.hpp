#pragma once

namespace tickwise::engine {

/// The work of a search so far. A step is about one statement of Clang's constant evaluator.
struct meter {
  long long steps = 0;
  long long last_chance_to_pause = 0;
};

/// Steps are charged where work is handed out and where it is stored: by the loop, the clock, the
/// interpreter, the heap and the drivers of a search. Their fixed prices cover the code around them. Any
/// other code charges only for a loop whose length a program controls, at one of these rates for each round.
namespace price {
inline constexpr long long word = 3;        // it is copied, compared or passed over
inline constexpr long long item = 12;       // it is put to a few tests
inline constexpr long long character = 30;  // it is decoded, and perhaps written again
inline constexpr long long entry = 60;      // the round calls several functions
inline constexpr long long look_up = 500;   // in the library or in the tables of names
}  // namespace price

}  // namespace tickwise::engine
