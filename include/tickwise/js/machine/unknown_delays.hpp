#pragma once

#include <tickwise/js/machine/unknown.hpp>

// A timer's delay that depends on the clock or on chance.

namespace tickwise::javascript {

/// Forks until the delay that a draw has already decided is one number of milliseconds. A second timer can
/// then have its own share of that draw.
constexpr void fix_drawn_delay(machine& m, int drawn) {
  while (!m.loop.clock.impossible) {
    const engine::timer_delay range = drawn_delay(m, m.draws[drawn].delay);
    if (range.spread == 0) return;
    unknown excess = m.draws[drawn].delay;
    const engine::millis middle = range.whole + (range.spread + 1) / 2;
    excess.base -= static_cast<double>(middle);
    const draw before = m.draws[drawn];
    is_chance_negative(m, excess, false);
    if (before.low == m.draws[drawn].low && before.high == m.draws[drawn].high) return;
  }
}

/// The delay of the timer that is set next.
constexpr engine::timer_delay timer_delay_of(machine& m, value v) {
  if (is_unknown(m, v, unknown_kind::time)) {
    const value exact = floor_by_forking(m, v, 4.0 * static_cast<double>(m.loop.host.stall_budget) + 20);
    if (exact.is != kind::unknown) v = exact;
  }
  if (v.is != kind::unknown) return engine::to_delay(m.loop.host, to_number(m, v));
  const unknown x = m.unknowns[v.ref];
  if (x.is != unknown_kind::chance) {
    refuse_unknown(m, v, "a delay");
    return {};
  }
  if (const auto [least, most] = chance_range(m, x);
      least < -0x1p31 || most > static_cast<double>(engine::longest_delay)) {
    m.refuse_unsupported("a random delay that may overflow");
    return {};
  }
  // An unordered loop takes each delay as free within its range.
  if (m.loop.is_unordered) return drawn_delay(m, x);
  if (m.draws[x.a].timer != none) fix_drawn_delay(m, x.a);
  m.draws[x.a].delay = x;
  m.draws[x.a].timer = m.loop.timers.timers.size;
  return drawn_delay(m, x);
}

}  // namespace tickwise::javascript
