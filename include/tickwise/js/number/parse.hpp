#pragma once

#include <tickwise/js/number/arithmetic.hpp>
#include <tickwise/js/number/natural.hpp>
#include <tickwise/support/text.hpp>

namespace tickwise::javascript {
namespace number {

/// The powers of ten that a double holds exactly.
inline constexpr double exact_tens[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                        1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                        1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

/// 36 for what is a digit in no radix.
constexpr int digit_value(char c) {
  return c >= '0' && c <= '9'   ? c - '0'
         : c >= 'a' && c <= 'z' ? c - 'a' + 10
         : c >= 'A' && c <= 'Z' ? c - 'A' + 10
                                : 36;
}

/// The radix of a number that starts with "0" and this character.
constexpr int radix_marked_by(char c) {
  if (c == 'x' || c == 'X') return 16;
  if (c == 'o' || c == 'O') return 8;
  return c == 'b' || c == 'B' ? 2 : 10;
}

/// The double nearest to a ratio, the even one at a tie.
constexpr double nearest_double(natural above, natural below) {
  if (above.is_zero()) return 0;
  int exponent = above.bit_count() - below.bit_count();
  above.scale_by_two(-exponent);
  below.scale_by_two(exponent);
  if (above.compare(below) < 0) {
    above.multiply_add(2);
    --exponent;
  }
  if (exponent > 1023) return infinity;
  if (exponent < -1075) return 0;
  const int last = exponent - 52 < -1074 ? -1074 : exponent - 52;
  long long bits = 0;
  for (int place = exponent; place >= last; --place) {
    bits = bits * 2 + above.reduce(below);
    above.multiply_add(2);
  }
  const int against_half = above.compare(below);
  if (against_half > 0 || (against_half == 0 && bits % 2 == 1)) ++bits;
  return multiply(static_cast<double>(bits), power_of_two(last));
}

/// The number that a text starts with. A length of 0 means that there is none.
struct prefix {
  double value = nan;
  int length = 0;
};

/// Ten digits of any radix fit in a double, and more than 1024 bits are infinity.
constexpr prefix integer_prefix(engine::text_view source, int radix) {
  int length = 0;
  long long small = 0;
  for (; length < source.length && digit_value(source.chars[length]) < radix; ++length)
    if (length < 10) small = small * radix + digit_value(source.chars[length]);
  if (length <= 10) return {length == 0 ? nan : static_cast<double>(small), length};
  natural whole{0};
  for (int i = 0; i < length && whole.bit_count() <= 1024; ++i)
    whole.multiply_add(static_cast<unsigned>(radix), static_cast<unsigned>(digit_value(source.chars[i])));
  return {nearest_double(whole, natural{1}), length};
}

/// `digits * 10 ** exponent`, where a point among the digits is skipped.
constexpr double decimal_value(engine::text_view digits, int exponent) {
  if (digits.length <= 15 && exponent >= -22 && exponent <= 22) {
    double small = 0;
    for (const char c : digits) small = c == '.' ? small : small * 10 + (c - '0');
    return exponent < 0 ? small / exact_tens[-exponent] : small * exact_tens[exponent];
  }
  // No tie between two doubles has this many digits, so it only matters whether the later ones are all 0.
  constexpr int most_digits = 780;
  natural above{0}, below{1};
  int kept = 0;
  bool dropped = false;
  for (const char c : digits) {
    if (c == '.' || (c == '0' && kept == 0)) continue;
    if (kept == most_digits) {
      ++exponent;
      dropped = dropped || c != '0';
    } else {
      ++kept;
      above.multiply_add(10, static_cast<unsigned>(c - '0'));
    }
  }
  // Far outside the range of a double, there is no need to scale.
  if (kept == 0 || kept + exponent < -330) return 0;
  if (kept + exponent > 310) return infinity;
  if (dropped) {
    above.multiply_add(10, 1);
    --exponent;
  }
  above.scale_by_ten(exponent);
  below.scale_by_ten(-exponent);
  return nearest_double(above, below);
}

constexpr char char_at(engine::text_view source, int i) { return i < source.length ? source.chars[i] : '\0'; }

constexpr int end_of_digits(engine::text_view source, int i) {
  while (i < source.length && source.chars[i] >= '0' && source.chars[i] <= '9') ++i;
  return i;
}

/// The longest StrDecimalLiteral at the start, as parseFloat reads it.
constexpr prefix decimal_prefix(engine::text_view source) {
  const bool negative = char_at(source, 0) == '-';
  const int first = negative || char_at(source, 0) == '+' ? 1 : 0;
  if (source.length >= first + 8 && engine::text_view{source.chars + first, 8} == "Infinity")
    return {with_sign(infinity, negative), first + 8};
  const int point = end_of_digits(source, first),
            last = char_at(source, point) == '.' ? end_of_digits(source, point + 1) : point;
  const int decimals = last == point ? 0 : last - point - 1;
  if (point == first && decimals == 0) return {};
  int exponent = 0, length = last;
  if (char_at(source, last) == 'e' || char_at(source, last) == 'E') {
    const char sign = char_at(source, last + 1);
    const int from = sign == '-' || sign == '+' ? last + 2 : last + 1;
    if (digit_value(char_at(source, from)) < 10) length = end_of_digits(source, from);
    for (int i = from; i < length && exponent < 100'000'000; ++i)
      exponent = exponent * 10 + (source.chars[i] - '0');
    if (sign == '-') exponent = -exponent;
  }
  return {with_sign(decimal_value({source.chars + first, last - first}, exponent - decimals), negative),
          length};
}

}  // namespace number

/// The bytes that the WhiteSpace or LineTerminator at the start of some UTF-8 takes, or 0.
constexpr int space_length(const char* chars, int length) {
  if (length < 1) return 0;
  if ((chars[0] & 0x80) == 0) return chars[0] == ' ' || (chars[0] >= '\t' && chars[0] <= '\r') ? 1 : 0;
  if (length >= 2 && chars[0] == '\xc2' && chars[1] == '\xa0') return 2;
  if (length < 3 || (chars[0] & 0xf0) != 0xe0) return 0;
  const int code = (chars[0] & 15) << 12 | (chars[1] & 63) << 6 | (chars[2] & 63);
  const bool is_space = code == 0x1680 || (code >= 0x2000 && code <= 0x200a) || code == 0x2028 ||
                        code == 0x2029 || code == 0x202f || code == 0x205f || code == 0x3000 ||
                        code == 0xfeff;
  return is_space ? 3 : 0;
}

constexpr engine::text_view trim_start(engine::text_view source) {
  while (const int skipped = space_length(source.chars, source.length)) {
    source.chars += skipped;
    source.length -= skipped;
  }
  return source;
}

/// StringToNumber, correctly rounded.
constexpr double parse_number(engine::text_view source) {
  source = trim_start(source);
  if (source.length == 0) return 0;
  const int radix =
      source.length > 2 && source.chars[0] == '0' ? number::radix_marked_by(source.chars[1]) : 10;
  const int skipped = radix == 10 ? 0 : 2;
  const number::prefix found = radix == 10
                                   ? number::decimal_prefix(source)
                                   : number::integer_prefix({source.chars + 2, source.length - 2}, radix);
  const int used = skipped + found.length;
  return trim_start({source.chars + used, source.length - used}).length == 0 ? found.value : number::nan;
}

/// What reading a number costs. Past 15 digits, or the powers of ten that are exact, it takes long
/// arithmetic.
constexpr int parsing_steps(double x, int digits) {
  return digits > 15 ? 60'000
         : number::is_finite(x) && x != 0 && (number::absolute(x) > 1e22 || number::absolute(x) < 1e-7)
             ? 30'000
             : 400;
}

}  // namespace tickwise::javascript
