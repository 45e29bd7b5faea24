#pragma once

#include <tickwise/js/number/parse.hpp>

namespace tickwise::javascript {
namespace number {

/// The magnitude `0.digits * 10 ** point`.
struct decimal {
  engine::text digits;
  int point = 0;
};

/// A positive double as the exact `above / below * 10 ** point`, with the ratio in [0.1, 1).
struct decimal_ratio {
  natural above, below{4};
  /// A quarter of the gap to the next double, over `below` too.
  natural quarter_gap{1};
  int point = 0;

  constexpr explicit decimal_ratio(binary_parts x) : above(x.significand * 4) {
    above.scale_by_two(x.exponent);
    quarter_gap.scale_by_two(x.exponent);
    below.scale_by_two(-x.exponent);
    constexpr double digits_per_bit = 0.30102999566398;
    point = static_cast<int>(floor((above.bit_count() - below.bit_count()) * digits_per_bit));
    above.scale_by_ten(-point);
    quarter_gap.scale_by_ten(-point);
    below.scale_by_ten(point);
    while (above.compare(below) >= 0) {
      below.multiply_add(10);
      ++point;
    }
  }

  constexpr char next_digit() {
    above.multiply_add(10);
    return static_cast<char>('0' + above.reduce(below));
  }

  /// Compares what the digits so far leave over with half of the last digit's unit.
  constexpr int rest_against_half() const {
    natural twice = above;
    twice.multiply_add(2);
    return twice.compare(below);
  }
};

/// Adds one in the last place. Zeros that this leaves at the end are dropped.
constexpr void round_up(decimal& number) {
  engine::vector<char>& digits = number.digits.chars;
  while (digits.size > 0 && digits.back() == '9') --digits.size;
  if (digits.size == 0) {
    digits.push('1');
    ++number.point;
  } else
    ++digits.back();
}

/// The fewest digits that read back as this positive double (Steele and White's free-format method).
constexpr decimal shortest_decimal(double x) {
  decimal result;
  // Up to 15 digits are unique, so the first such decimal that reads back is the answer.
  for (int places = 0; places < 16 && x < 1e15 / exact_tens[places]; ++places) {
    const auto scaled =
        static_cast<long long>(x * exact_tens[places] + 0.5);  // NOLINT(*-incorrect-roundings)
    if (static_cast<double>(scaled) / exact_tens[places] != x) continue;
    result.digits << scaled;
    result.point = result.digits.chars.size - places;
    while (result.digits.chars.back() == '0') --result.digits.chars.size;
    return result;
  }
  const binary_parts parts = parts_of(x);
  decimal_ratio rest{parts};
  natural margin_down = rest.quarter_gap, margin_up = rest.quarter_gap;
  margin_up.multiply_add(2);
  // Below a power of two, the doubles are twice as close.
  if (parts.significand != 1ULL << 52 || parts.exponent == -1074) margin_down.multiply_add(2);
  const int inclusive = parts.significand % 2 == 0 ? 1 : 0;  // a tie reads back as the even double
  result.point = rest.point;
  for (;;) {
    const char digit = rest.next_digit();
    result.digits << digit;
    margin_down.multiply_add(10);
    margin_up.multiply_add(10);
    natural missing = rest.below;
    missing.subtract(rest.above);
    const bool down = rest.above.compare(margin_down) < inclusive;
    const bool up = missing.compare(margin_up) < inclusive;
    if (up && (!down || rest.rest_against_half() + digit % 2 > 0)) round_up(result);
    if (up || down) return result;
  }
}

/// Rounds a magnitude, a half going up, to so many digits: in all, or after the point.
constexpr decimal rounded_decimal(double x, int count, bool after_point) {
  if (x == 0) return {{}, 1};
  decimal_ratio rest{parts_of(x)};
  decimal result{{}, rest.point};
  if (after_point) count += rest.point;
  for (int i = 0; i < count; ++i) result.digits << rest.next_digit();
  if (count >= 0 && rest.rest_against_half() >= 0) round_up(result);
  return result;
}

/// Writes the digits at these positions, and zeros where there are none.
constexpr void append_digits(engine::text& out, const decimal& number, int from, int to) {
  for (int i = from; i < to; ++i)
    out << (i >= 0 && i < number.digits.chars.size ? number.digits.chars[i] : '0');
}

constexpr void append_positional(engine::text& out, const decimal& number, int decimals) {
  append_digits(out, number, number.point > 0 ? 0 : number.point - 1, number.point);
  if (decimals > 0) append_digits(out << '.', number, number.point, number.point + decimals);
}

constexpr void append_scientific(engine::text& out, const decimal& number, int count) {
  append_digits(out, number, 0, 1);
  if (count > 1) append_digits(out << '.', number, 1, count);
  out << (number.point > 0 ? "e+" : "e") << number.point - 1;
}

}  // namespace number

/// About how many steps of Clang's evaluator it takes to write or to read this number in decimal.
constexpr int conversion_steps(double x, int fixed_digits = 0) {
  const int rounding = fixed_digits == 0 ? 0 : 800 + 200 * fixed_digits;
  const int scale = number::parts_of(x).exponent + 52;
  if (!number::is_finite(x) || x == 0) return rounding + 40;
  const bool is_short = scale > -20 && scale < 28 && number::round(x * 1e6) / 1e6 == x;
  return rounding + (is_short ? 350 : 8000 + 45 * (scale < 0 ? -scale : scale));
}

/// Number::toString in radix 10.
constexpr void append_number(engine::text& out, double x) {
  if (!number::is_finite(x)) {
    out << (number::is_nan(x) ? "NaN" : x < 0 ? "-Infinity" : "Infinity");
  } else if (x > -1e15 && x < 1e15 && static_cast<double>(static_cast<long long>(x)) == x) {
    out << static_cast<long long>(x);
  } else {
    const number::decimal shortest = number::shortest_decimal(number::absolute(x));
    if (x < 0) out << '-';
    if (shortest.point > -6 && shortest.point <= 21)
      number::append_positional(out, shortest, shortest.digits.chars.size - shortest.point);
    else
      number::append_scientific(out, shortest, shortest.digits.chars.size);
  }
}

/// Number.prototype.toFixed.
constexpr void append_fixed(engine::text& out, double x, int decimals) {
  if (!number::is_finite(x) || number::absolute(x) >= 1e21) return append_number(out, x);
  if (x < 0) out << '-';
  number::append_positional(out, number::rounded_decimal(number::absolute(x), decimals, true), decimals);
}

/// Number.prototype.toPrecision.
constexpr void append_precision(engine::text& out, double x, int count) {
  if (!number::is_finite(x)) return append_number(out, x);
  if (x < 0) out << '-';
  const number::decimal rounded = number::rounded_decimal(number::absolute(x), count, false);
  if (rounded.point > -6 && rounded.point <= count)
    number::append_positional(out, rounded, count - rounded.point);
  else
    number::append_scientific(out, rounded, count);
}

/// Number.prototype.toExponential; a count of 0 asks for as many digits as the number needs.
constexpr void append_exponential(engine::text& out, double x, int count) {
  if (!number::is_finite(x)) return append_number(out, x);
  if (x < 0) out << '-';
  if (count > 0 || x == 0)
    return number::append_scientific(out, number::rounded_decimal(number::absolute(x), count, false), count);
  const number::decimal shortest = number::shortest_decimal(number::absolute(x));
  number::append_scientific(out, shortest, shortest.digits.chars.size);
}

}  // namespace tickwise::javascript
