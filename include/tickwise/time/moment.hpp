#pragma once

namespace tickwise::engine {

using millis = long long;

/// Longer than any run, yet safe to add up.
inline constexpr millis unbounded = 1LL << 44;

/// More than any host shifts a timer of its own accord.
inline constexpr millis any_leeway = 10;

constexpr millis larger(millis a, millis b) { return a > b ? a : b; }
constexpr millis smaller(millis a, millis b) { return a < b ? a : b; }

/// A time that is known only relative to one of the run's clock readings.
struct moment {
  long long point;
  millis offset;

  friend constexpr moment operator+(moment time, millis later) { return {time.point, time.offset + later}; }
  friend constexpr moment operator-(moment time, millis earlier) {
    return {time.point, time.offset - earlier};
  }
  friend constexpr bool operator==(moment a, moment b) { return a.point == b.point && a.offset == b.offset; }
};

}  // namespace tickwise::engine
