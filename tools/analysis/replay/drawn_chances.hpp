#pragma once

#include <cmath>
#include <tickwise/js/realm.hpp>

// From what a finished run has shown about a result of Math.random() to one number.

namespace tickwise::tools {

/// The number with the fewest digits in the middle half of a range, or 0 if the range starts there.
inline double roundest_between(double low, double high) {
  if (low == 0) return 0;
  const double middle = (low + high) / 2;
  for (int digits = 1; digits < 15; ++digits) {
    const double scale = std::pow(10, digits), rounded = std::round(middle * scale) / scale;
    if (std::abs(rounded - middle) <= (high - low) / 4) return rounded;
  }
  return middle;
}

inline double chance_behind(const javascript::machine& m, int index) {
  const javascript::draw& drawn = m.draws[index];
  if (drawn.timer == engine::none || drawn.timer >= m.loop.timers.timers.size)
    return roundest_between(drawn.low, drawn.high);
  const engine::timer& set = m.loop.timers.timers[drawn.timer];
  const engine::symbolic_clock& clock = m.loop.clock;
  const engine::millis needed =
      set.drawn_deadline == engine::none || set.delay.spread == 0
          ? set.delay.whole
          : clock.nominal({set.drawn_deadline, 0}) - clock.nominal(engine::start_of_drawn(m.loop, set));
  const javascript::unknown& x = drawn.delay;
  const bool rises = (x.scale > 0) == (x.step > 0);
  // The chance at which the delay passes from below `edge` to at least that, or the other way.
  const auto crossing = [&](engine::millis edge) {
    double low = drawn.low, high = drawn.high;
    for (int halvings = 0; halvings < 50; ++halvings) {
      const double middle = (low + high) / 2, inner = middle * x.scale + x.offset;
      const double asked = (x.is_whole != 0 ? std::floor(inner) : inner) * x.step + x.base;
      ((engine::to_delay(m.loop.host, asked).whole < edge) == rises ? low : high) = middle;
    }
    return low;
  };
  const double one = crossing(needed), other = crossing(needed + 1);
  return roundest_between(std::min(one, other), std::max(one, other));
}

}  // namespace tickwise::tools
