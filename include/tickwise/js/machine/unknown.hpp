#pragma once

#include <tickwise/js/machine/native.hpp>

// Arithmetic on readings of the clock and on chance. What stays linear in one of them stays symbolic, and a
// comparison forks the run; anything else is a number of which nothing is known.

namespace tickwise::javascript {

inline constexpr int date_origin = -1, performance_origin = -2;

/// What rounding may add to a time in milliseconds, and to a ratio or a draw.
inline constexpr double time_noise = 1e-9, ratio_noise = 1e-12;

/// A time on the scale of `Date.now` or of `performance.now`.
constexpr value time_value(machine& m, engine::moment time, int origin) {
  return new_unknown(m, {unknown_kind::time, static_cast<int>(time.point), origin,
                         origin == date_origin ? 1 : 0, 1, static_cast<double>(time.offset)});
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
  if (x.is == unknown_kind::chance) {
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
      (x.b != y.a && x.a != y.b))
    return unknown_of(m, unknown_kind::number);
  if (x.b == y.a && x.a == y.b) return number_value((x.offset + y.offset) * x.scale);
  return new_unknown(m, {x.is, x.b == y.a ? x.a : y.a, x.b == y.a ? y.b : x.b, x.is_whole & y.is_whole,
                         x.scale, x.offset + y.offset});
}

constexpr value unknown_difference(machine& m, value left, value right) {
  return unknown_sum(m, left,
                     right.is == kind::unknown ? linear(m, right, -1, 0) : number_value(-number_of(right)));
}

/// The most that a time's `a - b` can be while the time is below zero, or with `or_equal` not above it.
constexpr engine::millis bound_of(const unknown& x, bool or_equal) {
  constexpr double longest = 1e12;
  double gap = -x.offset;
  if (number::absolute(gap) > longest) gap = gap < 0 ? -longest : longest;
  return static_cast<engine::millis>(or_equal ? number::floor(gap + time_noise)
                                              : number::ceiling(gap - time_noise) - 1);
}

/// Forks if what is left of the draw's range allows both answers, and narrows that range.
constexpr bool is_chance_negative(machine& m, const unknown& x, bool or_equal) {
  double edge = -x.base / x.step;
  if (x.is_whole != 0) edge = or_equal == (x.step > 0) ? number::floor(edge) + 1 : number::ceiling(edge);
  const double cut = (edge - x.offset) / x.scale;  // the draw at which the sign changes
  draw& range = m.draws[x.a];
  const bool is_below =
      cut >= range.high - ratio_noise || (cut > range.low + ratio_noise && m.loop.choose(2) == 0);
  if (cut > range.low && cut < range.high) (is_below ? range.high : range.low) = cut;
  return is_below == ((x.step > 0) == (x.scale > 0));
}

/// Whether a number is below zero, or with `or_equal` not above it. Unknown if nothing can decide that.
constexpr value is_negative(machine& m, value v, bool or_equal) {
  if (v.is != kind::unknown)
    return boolean(v != not_a_number && (or_equal ? number_of(v) <= 0 : number_of(v) < 0));
  const unknown x = m.unknowns[v.ref];
  if (x.is == unknown_kind::chance) return boolean(is_chance_negative(m, x, or_equal));
  if (x.is != unknown_kind::time) return unknown_of(m, unknown_kind::data);
  if (x.a >= 0 && x.b >= 0)
    return boolean(m.loop.clock.program_compares({x.a, 0}, {x.b, bound_of(x, or_equal)}));
  // Today is after 2020, and a process has started before its script.
  const double least = x.a == date_origin || x.b == date_origin ? 1.6e12 : time_noise;
  if (x.a >= 0 && x.offset + least > 0) return boolean(false);
  if (x.b >= 0 && x.offset - least < 0) return boolean(true);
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
  double whole = number::floor((static_cast<double>(usual) + x.offset) * x.scale);
  while (!clock.impossible && is_negative(m, linear(m, v, 1, -whole), false) == boolean(true)) --whole;
  while (!clock.impossible && is_negative(m, linear(m, v, 1, -whole - 1), false) == boolean(false)) ++whole;
  return number_value(whole);
}

constexpr value unknown_floor(machine& m, value v) {
  unknown x = m.unknowns[v.ref];
  if (x.is == unknown_kind::chance && x.is_whole == 0)
    return new_unknown(m, {x.is, x.a, 0, 1, x.scale * x.step, x.offset * x.step + x.base});
  if (x.is == unknown_kind::chance && number::is_integer(x.step)) {
    x.base = number::floor(x.base);
    return new_unknown(m, x);
  }
  if (x.is == unknown_kind::time && x.scale == 1) {
    x.offset = number::floor(x.offset);
    x.is_whole = 1;
    return new_unknown(m, x);
  }
  // In tenths of a second or coarser, the stall budget leaves few answers.
  return x.is == unknown_kind::time && x.scale <= 0.01 ? floor_by_forking(m, v, 3 / x.scale)
                                                       : unknown_of(m, unknown_kind::number);
}

struct number_range {
  double least, most;
};

constexpr double chance_at(const unknown& x, double drawn) {
  const double inner = drawn * x.scale + x.offset;
  return (x.is_whole != 0 ? number::floor(inner) : inner) * x.step + x.base;
}

/// The milliseconds that a timer's delay can be.
constexpr number_range delay_range(machine& m, value v) {
  if (v.is == kind::unknown && m.unknowns[v.ref].is == unknown_kind::time) {
    const value exact = floor_by_forking(m, v, 4.0 * static_cast<double>(m.loop.host.stall_budget) + 20);
    if (exact.is != kind::unknown) v = exact;
  }
  if (v.is != kind::unknown) {
    const double known = to_number(m, v);
    return {known, known};
  }
  const unknown x = m.unknowns[v.ref];
  if (x.is != unknown_kind::chance) {
    refuse_unknown(m, v, "a delay");
    return number_range{0, 0};
  }
  constexpr double inside = 10 * ratio_noise;
  const double one = chance_at(x, m.draws[x.a].low + inside),
               other = chance_at(x, m.draws[x.a].high - inside);
  return one < other ? number_range{one, other} : number_range{other, one};
}

}  // namespace tickwise::javascript
