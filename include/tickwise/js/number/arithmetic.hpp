#pragma once

// JavaScript's arithmetic. Making a NaN, overflowing and dividing by zero are not constant expressions, so
// each operation tests for them first.
namespace tickwise::javascript::number {

inline constexpr double nan = __builtin_nan("");
inline constexpr double infinity = __builtin_inf();

constexpr bool is_nan(double x) { return __builtin_isnan(x); }
constexpr bool is_finite(double x) { return __builtin_isfinite(x); }
/// True for -0 too.
constexpr bool has_sign(double x) { return __builtin_bit_cast(long long, x) < 0; }
constexpr double absolute(double x) { return __builtin_fabs(x); }
constexpr double with_sign(double magnitude, bool negative) { return negative ? -magnitude : magnitude; }

/// A finite magnitude as `significand * 2 ** exponent`.
struct binary_parts {
  unsigned long long significand;
  int exponent;
};

constexpr binary_parts parts_of(double x) {
  const auto bits = __builtin_bit_cast(unsigned long long, x);
  const int biased = static_cast<int>(bits >> 52 & 0x7ff);
  const unsigned long long fraction = bits & ((1ULL << 52) - 1);
  return biased == 0 ? binary_parts{fraction, -1074} : binary_parts{fraction | 1ULL << 52, biased - 1075};
}

/// For exponents from -1074 to 1023.
constexpr double power_of_two(int exponent) {
  return __builtin_bit_cast(double, exponent < -1022 ? 1LL << (exponent + 1074) : (exponent + 1023LL) << 52);
}

constexpr double truncate(double x) {
  if (is_nan(x) || absolute(x) >= 0x1p52) return x;
  return with_sign(static_cast<double>(static_cast<long long>(absolute(x))), has_sign(x));
}
constexpr bool is_integer(double x) { return is_finite(x) && truncate(x) == x; }
constexpr double floor(double x) { return is_finite(x) && truncate(x) > x ? truncate(x) - 1 : truncate(x); }
constexpr double ceiling(double x) { return -floor(-x); }

/// Math.round: a half goes up.
constexpr double round(double x) {
  if (!is_finite(x)) return x;
  const double above = ceiling(x);
  return above != x && above - 0.5 > x ? above - 1 : above;
}

constexpr double add(double a, double b) {
  if (!is_finite(a)) return is_nan(a) || is_nan(b) || a == -b ? nan : a;
  if (!is_finite(b)) return b;
  return absolute(a / 2 + b / 2) < 0x1p1023 ? a + b : with_sign(infinity, a < 0);
}

constexpr double subtract(double a, double b) { return add(a, -b); }

// These two test for overflow on operands that are scaled down, where the test itself cannot overflow.
constexpr double multiply(double a, double b) {
  if (!__builtin_is_constant_evaluated()) return a * b;
  if (is_finite(a) && is_finite(b) && absolute(a * 0x1p-512 * (b * 0x1p-512)) < 1) return a * b;
  if (is_nan(a) || is_nan(b) || a == 0 || b == 0) return nan;
  return with_sign(infinity, (a < 0) != (b < 0));
}

constexpr double divide(double a, double b) {
  if (is_nan(a) || is_nan(b) || (a == 0 && b == 0) || (!is_finite(a) && !is_finite(b))) return nan;
  const bool overflows =
      !is_finite(a) || b == 0 || (absolute(b) < 1 && absolute(a) * 0x1p-512 >= absolute(b) * 0x1p512);
  return overflows ? with_sign(infinity, has_sign(a) != has_sign(b)) : a / b;
}

/// The `%` operator, which is always exact.
constexpr double remainder(double a, double b) {
  if (!is_finite(a) || is_nan(b) || b == 0) return nan;
  if (absolute(a) < absolute(b)) return a;
  const binary_parts dividend = parts_of(a), divisor = parts_of(b);
  unsigned long long rest = dividend.significand % divisor.significand;
  // The rest has 53 bits, so it can be shifted by 11 at a time.
  for (int gap = dividend.exponent - divisor.exponent; gap > 0; gap -= 11)
    rest = (rest << (gap < 11 ? gap : 11)) % divisor.significand;
  return with_sign(static_cast<double>(rest) * power_of_two(divisor.exponent), a < 0);
}

constexpr unsigned to_uint32(double x) {
  if (!is_finite(x)) return 0;
  return static_cast<unsigned>(static_cast<long long>(absolute(x) < 0x1p62 ? x : remainder(x, 0x1p32)));
}
constexpr int to_int32(double x) { return static_cast<int>(to_uint32(x)); }

/// Correctly rounded, found a bit at a time.
constexpr double square_root(double x) {
  if (!__builtin_is_constant_evaluated()) return x < 0 ? nan : __builtin_sqrt(x);
  if (is_nan(x) || x < 0) return nan;
  if (x == 0 || x == infinity) return x;
  auto [digits, exponent] = parts_of(x);
  while (digits < 1ULL << 52 || exponent % 2 != 0) {
    digits <<= 1;
    --exponent;
  }
  unsigned long long root = 0, rest = 0;
  for (int shift = 52; shift > -56; shift -= 2) {
    rest = rest << 2 | (shift < 0 ? 0 : digits >> shift & 3);
    root <<= 1;
    if (rest > 2 * root) {
      rest -= 2 * root + 1;
      ++root;
    }
  }
  return static_cast<double>((root + 1) >> 1) * power_of_two(exponent / 2 - 26);
}

struct power_result {
  double value = nan;
  /// False where the result needs rounding: engines and their versions then differ in the last digit.
  bool known = true;
};

/// Takes the base as `odd * 2 ** n`. The power is known if that of `odd` fits in a significand.
constexpr power_result exact_power(double base, int times, bool negative) {
  const auto [significand, scale] = parts_of(base);
  const int zeros = __builtin_ctzll(significand);
  const unsigned long long odd = significand >> zeros;
  const int twos = (scale + zeros) * times;
  if (odd != 1 && times < 0) return {nan, false};
  unsigned long long product = 1;
  for (int i = 0; odd != 1 && i < times; ++i, product *= odd)
    if (product > (1ULL << 53) / odd) return {nan, false};
  if (twos > 1023) return {with_sign(infinity, negative)};
  if (twos < -1022) return {nan, false};
  return {with_sign(multiply(static_cast<double>(product), power_of_two(twos)), negative)};
}

constexpr power_result power(double base, double exponent) {
  if (is_nan(exponent)) return {nan};
  if (exponent == 0) return {1};
  if (is_nan(base)) return {nan};
  const double size = absolute(base);
  if (!is_finite(exponent)) return {size == 1 ? nan : (size > 1) == (exponent > 0) ? infinity : 0};
  const bool negative = has_sign(base) && absolute(remainder(exponent, 2)) == 1;
  if (size == 0 || size == infinity)
    return {with_sign((size > 1) == (exponent > 0) ? infinity : 0, negative)};
  if (base < 0 && !is_integer(exponent)) return {nan};
  if (size == 1) return {with_sign(1, negative)};
  if (exponent == 2) return {multiply(base, base)};
  if (exponent == 0.5) return {square_root(base)};
  if (!is_integer(exponent) || absolute(exponent) > 1100) return {nan, false};  // past any double
  return exact_power(base, static_cast<int>(exponent), negative);
}

}  // namespace tickwise::javascript::number
