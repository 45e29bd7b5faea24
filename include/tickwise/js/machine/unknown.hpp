#pragma once

#include <tickwise/js/machine/native.hpp>
#include <tickwise/loop/delays.hpp>

// Arithmetic on readings of the clock and on chance. What stays linear in one of them stays symbolic, and a
// comparison forks the run; anything else is a number of which nothing is known.

namespace tickwise::javascript {

inline constexpr int date_origin = -1, performance_origin = -2;

/// A time's `is_whole`.
enum time_grain : int {
  fine_time,     // its readings have fractions of a millisecond
  whole_time,    // they have none
  rounded_time,  // they have, but it is rounded down
};

/// What rounding may add to a time in milliseconds, and to a ratio or a draw.
inline constexpr double time_noise = 1e-9, ratio_noise = 1e-12;

/// A time on the scale of `Date.now` or of `performance.now`.
constexpr value time_value(machine& m, engine::moment time, int origin) {
  return new_unknown(m,
                     {unknown_kind::time, static_cast<int>(time.point), origin,
                      origin == date_origin ? whole_time : fine_time, 1, static_cast<double>(time.offset)});
}

/// Far enough from overflow that plain arithmetic is a constant expression.
constexpr bool is_moderate(double x) {
  return number::is_finite(x) && number::absolute(x) < 1e15 && (x == 0 || number::absolute(x) > 1e-15);
}

/// `v * factor + addend`.
constexpr value linear(machine& m, value v, double factor, double addend) {
  unknown x = m.unknowns[v.ref];
  if (x.is == unknown_kind::time_part && addend == 0 && is_moderate(factor) && factor > 0 &&
      is_moderate(x.scale * factor)) {
    x.scale *= factor;
    return new_unknown(m, x);
  }
  if (x.is < unknown_kind::time || !is_moderate(factor) || !is_moderate(addend) ||
      !is_moderate(x.scale * x.step * factor) || !is_moderate(x.base * factor))
    return unknown_of(m, unknown_kind::number);
  if (factor == 0) return addend == 0 ? unknown_of(m, unknown_kind::number) : number_value(addend);
  if (x.is == unknown_kind::chance || x.is_whole == rounded_time) {
    x.step *= factor;
    x.base = x.base * factor + addend;
    return new_unknown(m, x);
  }
  if (factor < 0) x = {x.is, x.b, x.a, x.is_whole, x.scale, -x.offset};
  x.scale *= number::absolute(factor);
  x.offset += addend / x.scale;
  return new_unknown(m, x);
}

/// At least one is unknown, and the other is unknown or a number.
constexpr value unknown_sum(machine& m, value left, value right) {
  if (left.is != kind::unknown) return linear(m, right, 1, number_of(left));
  if (right.is != kind::unknown) return linear(m, left, 1, number_of(right));
  const unknown x = m.unknowns[left.ref], y = m.unknowns[right.ref];
  // The seconds and the nanoseconds of one time, in one unit.
  if (x.is == unknown_kind::time_part && y.is == x.is && x.a == y.a && x.b == y.b &&
      x.is_whole != y.is_whole && number::absolute(x.scale / y.scale - 1) < ratio_noise)
    return new_unknown(m, {unknown_kind::time, x.a, x.b, 0, x.is_whole != 0 ? x.scale : y.scale, x.offset});
  // Two differences of readings make one only if a reading cancels.
  if (x.is != unknown_kind::time || y.is != unknown_kind::time || x.scale != y.scale ||
      x.is_whole == rounded_time || y.is_whole == rounded_time || (x.b != y.a && x.a != y.b))
    return unknown_of(m, unknown_kind::number);
  if (x.b == y.a && x.a == y.b) return number_value((x.offset + y.offset) * x.scale);
  return new_unknown(m, {x.is, x.b == y.a ? x.a : y.a, x.b == y.a ? y.b : x.b, x.is_whole & y.is_whole,
                         x.scale, x.offset + y.offset});
}

constexpr value unknown_difference(machine& m, value left, value right) {
  return unknown_sum(m, left,
                     right.is == kind::unknown ? linear(m, right, -1, 0) : number_value(-number_of(right)));
}

/// Whether both are spans between two whole readings, and the first lies within the second.
constexpr bool is_within(machine& m, value inner, value outer) {
  if (!is_unknown(m, inner, unknown_kind::time) || !is_unknown(m, outer, unknown_kind::time)) return false;
  const unknown &x = m.unknowns[inner.ref], &y = m.unknowns[outer.ref];
  return x.is_whole == whole_time && y.is_whole == whole_time && x.scale == y.scale && x.offset <= y.offset &&
         y.b >= 0 && x.b >= 0 && x.a >= 0 && y.a >= 0 && !m.loop.clock.may_afford({x.b, 1}, {y.b, 0}) &&
         !m.loop.clock.may_afford({y.a, 1}, {x.a, 0});
}

/// The most that a time's `a - b` can be while the time is below zero, or with `or_equal` not above it.
constexpr engine::millis bound_of(const unknown& x, bool or_equal) {
  constexpr double longest = 1e12;
  double gap = -x.offset;
  if (number::absolute(gap) > longest) gap = gap < 0 ? -longest : longest;
  return static_cast<engine::millis>(or_equal ? number::floor(gap + time_noise)
                                              : number::ceiling(gap - time_noise) - 1);
}

struct number_range {
  double least, most;
};

constexpr number_range chance_range(machine& m, const unknown& x) {
  const auto at = [&](double drawn) {
    const double inner = drawn * x.scale + x.offset;
    return (x.is_whole != 0 ? number::floor(inner) : inner) * x.step + x.base;
  };
  constexpr double inside = 10 * ratio_noise;
  const double one = at(m.draws[x.a].low + inside), other = at(m.draws[x.a].high - inside);
  return one < other ? number_range{one, other} : number_range{other, one};
}

constexpr engine::timer_delay drawn_delay(machine& m, const unknown& x) {
  const auto [least, most] = chance_range(m, x);
  return engine::to_delay(m.loop.host, least, most);
}

/// Forks if what is left of the draw's range allows both answers, and narrows that range.
constexpr bool is_chance_negative(machine& m, const unknown& x, bool or_equal) {
  double edge = -x.base / x.step;
  if (x.is_whole != 0) edge = or_equal == (x.step > 0) ? number::floor(edge) + 1 : number::ceiling(edge);
  const double cut = (edge - x.offset) / x.scale;  // the draw at which the sign changes
  draw& range = m.draws[x.a];
  const bool is_below =
      cut >= range.high - ratio_noise || (cut > range.low + ratio_noise && m.loop.choose(2) == 0);
  if (cut > range.low && cut < range.high) {
    (is_below ? range.high : range.low) = cut;
    if (range.timer != none) engine::narrow_delay(m.loop, range.timer, drawn_delay(m, range.delay));
  }
  return is_below == ((x.step > 0) == (x.scale > 0));
}

/// The same in nanoseconds, for readings that have fractions.
constexpr long long fine_bound_of(unknown x, bool or_equal) {
  constexpr double longest = 1e5;  // so that `bound_of` does not cut it short
  const double whole = number::absolute(x.offset) < longest ? 0 : number::floor(x.offset);
  const double clamped = whole < -1e12 ? -1e12 : whole > 1e12 ? 1e12 : whole;
  x.offset = number::floor((x.offset - whole) * engine::fine_readings::per_milli + 0.5);
  return bound_of(x, or_equal) - static_cast<long long>(clamped) * engine::fine_readings::per_milli;
}

/// The time without its rounding, and shifted so that it is below zero if the rounded one is. That may be
/// negated: `holds` is then false.
struct unrounded {
  unknown time;
  bool or_equal;
  bool holds = true;
};

constexpr unrounded without_rounding(unknown x, bool or_equal) {
  if (x.is_whole != rounded_time) return {x, or_equal};
  const double edge = -x.base / x.step;
  x.offset -= (or_equal == (x.step > 0) ? number::floor(edge) + 1 : number::ceiling(edge)) / x.scale;
  return {{x.is, x.a, x.b, fine_time, x.scale, x.offset}, false, x.step > 0};
}

/// Ends a busy-wait on a difference of two readings: when that is below zero if `ends_when`, else when it is
/// not. False if time does not move it that way.
constexpr bool end_spin(machine& m, const unknown& gap, bool or_equal, bool ends_when) {
  const auto [x, is_closed, holds] = without_rounding(gap, or_equal);
  const bool ends_below = ends_when == holds;
  if (x.a < 0 || x.b < 0 || (x.a > x.b) == ends_below) return false;
  // Such a run is void, and its clock may never get there.
  if (m.loop.clock.impossible) return true;
  m.loop.observe();
  if (x.is_whole == whole_time) {
    const engine::millis bound = bound_of(x, is_closed);
    m.loop.clock.spin_until_read(ends_below ? engine::moment{x.a, -bound} : engine::moment{x.b, bound + 1});
  } else {
    const long long bound = fine_bound_of(x, is_closed);
    m.fine_clock.spin(m.loop.clock, ends_below ? x.a : x.b, ends_below ? -bound : bound + 1);
  }
  return true;
}

/// Whether a number is below zero, or with `or_equal` not above it. Unknown if nothing can decide that.
constexpr value is_negative(machine& m, value v, bool or_equal) {
  if (v.is != kind::unknown)
    return boolean(v != not_a_number && (or_equal ? number_of(v) <= 0 : number_of(v) < 0));
  const unknown given = m.unknowns[v.ref];
  if (given.is == unknown_kind::chance) return boolean(is_chance_negative(m, given, or_equal));
  if (given.is != unknown_kind::time) return unknown_of(m, unknown_kind::data);
  const auto [x, is_closed, holds] = without_rounding(given, or_equal);
  if (x.a >= 0 && x.b >= 0 && x.is_whole == whole_time) {
    const engine::moment early{x.a, 0}, late{x.b, bound_of(x, is_closed)};
    engine::symbolic_clock& clock = m.loop.clock;
    if (m.shared.has_files && clock.perhaps(early, late) && !clock.surely(early, late) &&
        m.shared.file_operations->overlooks_stalls(m))
      return boolean(clock.nominal(early) <= clock.nominal(late));
    return boolean(clock.program_compares(early, late));
  }
  if (x.a >= 0 && x.b >= 0)
    return boolean(holds ==
                   m.fine_clock.differ_by_at_most(m.loop.clock, x.a, x.b, fine_bound_of(x, is_closed)));
  // Today is after 2020, and a process has started before its script.
  const double least = x.a == date_origin || x.b == date_origin ? 1.6e12 : time_noise;
  if (x.a >= 0 && x.offset + least > 0) return boolean(!holds);
  if (x.b >= 0 && x.offset - least < 0) return boolean(holds);
  return unknown_of(m, unknown_kind::data);
}

/// The whole part of a difference of readings, found by comparing. Unknown if it might be far off.
constexpr value floor_by_forking(machine& m, value v, double reach) {
  const unknown x = m.unknowns[v.ref];
  const engine::symbolic_clock& clock = m.loop.clock;
  if (x.a < 0 || x.b < 0) return unknown_of(m, unknown_kind::number);
  const engine::millis usual = clock.nominal({x.a, 0}) - clock.nominal({x.b, 0});
  const auto far = static_cast<engine::millis>(reach);
  if (!clock.surely({x.a, 0}, {x.b, usual + far}) || !clock.surely({x.b, usual - far}, {x.a, 0}))
    return unknown_of(m, unknown_kind::number);
  double whole = number::floor((static_cast<double>(usual) + x.offset) * x.scale * x.step + x.base);
  while (!clock.impossible && is_negative(m, linear(m, v, 1, -whole), false) == boolean(true)) --whole;
  while (!clock.impossible && is_negative(m, linear(m, v, 1, -whole - 1), false) == boolean(false)) ++whole;
  return number_value(whole);
}

constexpr value unknown_floor(machine& m, value v) {
  unknown x = m.unknowns[v.ref];
  if (x.is == unknown_kind::chance && x.is_whole == 0)
    return new_unknown(m, {x.is, x.a, 0, 1, x.scale * x.step, x.offset * x.step + x.base});
  const bool is_rounded = x.is == unknown_kind::time && x.is_whole == rounded_time;
  if ((x.is == unknown_kind::chance || is_rounded) && number::is_integer(x.step)) {
    x.base = number::floor(x.base);
    return new_unknown(m, x);
  }
  if (x.is == unknown_kind::time && x.scale == 1 && !is_rounded) {
    if (x.is_whole == fine_time && x.a >= 0 && x.b >= 0) {
      x.is_whole = rounded_time;
      return new_unknown(m, x);
    }
    // One reading, rounded, is that of a clock which ticks out of phase with the loop's.
    int& reading = x.a >= 0 ? x.a : x.b;
    if (x.is_whole == fine_time)
      reading = static_cast<int>(m.loop.clock.read_out_of_phase({reading, 0}).point);
    x.offset = number::floor(x.offset);
    x.is_whole = whole_time;
    return new_unknown(m, x);
  }
  // In tenths of a second or coarser, the stall budget leaves few answers.
  return x.is == unknown_kind::time && x.scale * number::absolute(x.step) <= 0.01
             ? floor_by_forking(m, v, 3 / (x.scale * number::absolute(x.step)))
             : unknown_of(m, unknown_kind::number);
}

}  // namespace tickwise::javascript
