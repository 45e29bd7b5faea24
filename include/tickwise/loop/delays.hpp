#pragma once

#include <tickwise/loop/event_loop.hpp>

// From the delay that a program asks for to a timer's deadline. Chance may leave it anywhere in a range.

namespace tickwise::engine {

inline constexpr millis longest_delay = 2147483647;

/// The Timeout constructor: https://github.com/nodejs/node/blob/main/lib/internal/timers.js
/// A browser converts to `long`: https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timers
constexpr timer_delay to_delay(const profile& host, double asked) {
  constexpr double wrap = 4294967296.0;
  const bool is_number = asked == asked;  // NOLINT(misc-redundant-expression)
  if (host.family != host_family::browser) {
    if (!is_number || asked < 1 || asked > static_cast<double>(longest_delay)) return {1};
    const auto whole = static_cast<millis>(asked);
    const double fraction = host.one_handle_per_timer_list ? asked - static_cast<double>(whole) : 0;
    return {whole, 0, static_cast<millis>(fraction * 1e6)};
  }
  if (!is_number || asked > 1e27 || asked < -1e27) return {};
  const auto wrapped =
      static_cast<millis>(asked - static_cast<double>(static_cast<millis>(asked / wrap)) * wrap);
  const int low_bits = static_cast<int>(static_cast<unsigned>(wrapped));
  return {low_bits < 0 ? 0 : low_bits};
}

/// A delay that chance picks between two values, neither of which may wrap.
constexpr timer_delay to_delay(const profile& host, double least, double most) {
  if (!(least < most)) return to_delay(host, least);
  const millis whole = to_delay(host, least).whole;
  const timer_delay longest = to_delay(host, most);
  // Node 10 waits for a fraction too.
  return {whole, longest.whole - whole + (longest.fraction > 0 ? 1 : 0)};
}

/// A random delay stays a range, unless the driver wants one value.
constexpr timer_delay choose_delay(event_loop& loop, timer_delay range) {
  if (range.spread == 0 || loop.is_unordered) return range;
  const auto values = static_cast<int>(smaller(range.spread, longest_delay / 2)) + 1;
  const int taken = loop.choose(exact_delay + values, question::random_delay);
  // A browser queues a timer with no delay in another way, so a range cannot stand for both.
  if (taken == open_delay && loop.is_browser() && range.whole == 0)
    return loop.choose(2, question::timer_order) == 0 ? timer_delay{} : timer_delay{1, range.spread - 1};
  if (taken == open_delay) return range;
  return {range.whole + (taken == least_delay      ? 0
                         : taken == greatest_delay ? range.spread
                                                   : taken - exact_delay)};
}

/// When a timer with a random delay was started.
constexpr moment start_of_drawn(const event_loop& loop, const timer& drawn) {
  return {loop.clock.times().points[drawn.drawn_deadline].cause.point, 0};
}

/// HTML, timer initialization step 5.
inline constexpr millis shortest_nested_delay = 4;

/// Chance has turned out to give this timer a delay within `range`, before a browser clamped it.
constexpr void narrow_delay(event_loop& loop, int id, timer_delay range) {
  loop.note_narrowing();
  timer& drawn = loop.timers.timers[id];
  const bool is_nested = loop.is_browser() && drawn.nesting > loop.engine().clamps_from_nesting;
  const millis clamp = larger(is_nested ? shortest_nested_delay : 0, loop.host.shortest_timeout);
  const millis least = larger(range.whole, drawn.delay.whole);
  const millis most =
      smaller(larger(range.whole + range.spread, clamp), drawn.delay.whole + drawn.delay.spread);
  loop.clock.impossible |= least > most;
  if (drawn.drawn_deadline == none || least > most) return;
  const moment start = start_of_drawn(loop, drawn), deadline{drawn.drawn_deadline, 0};
  loop.clock.require(start + least, deadline);
  loop.clock.require(deadline, start + most);
  drawn.delay = {least, most - least};
}

/// A timer that starts again waits as long as before, so a random delay has to become one number.
constexpr void fix_delay(event_loop& loop, timer& drawn) {
  if (const auto [least, spread, fraction] = drawn.delay; spread != 0)
    drawn.delay = {
        loop.clock.measure(start_of_drawn(loop, drawn), {drawn.drawn_deadline, 0}, least, least + spread)};
}

/// The deadline of a timer that starts at the reading `start`.
constexpr moment draw_deadline(event_loop& loop, int id, moment start) {
  timer& armed = loop.timers.timers.items[id];
  timer_delay& delay = armed.delay;
  if (armed.drawn_deadline != none) fix_delay(loop, armed);
  if (delay.spread == 0) return start + (delay.whole + (delay.fraction > 0 ? 1 : 0));
  const moment deadline = loop.clock.any_time(start + delay.whole, delay.spread);
  armed.drawn_deadline = static_cast<int>(deadline.point);
  return deadline;
}

}  // namespace tickwise::engine
