#pragma once

#include <tickwise/js/machine/operators.hpp>

// Number, and the global functions that read numbers.

namespace tickwise::javascript::library {

constexpr value number_constructor(machine& m, const arguments& args) {
  const value given = args.count == 0 ? integer(0) : to_numeric(m, args[0]);
  if (args.new_target.is == kind::undefined) return given;
  return new_wrapper(m, given, prototype_for(m, args.new_target, "Number.prototype"));
}

constexpr value parse_float(machine& m, const arguments& args) {
  if (args[0].is == kind::unknown) return to_numeric(m, args[0]);
  const text_view source = trim_start(m.view(to_string(m, args[0])));
  const double read = number::decimal_prefix(source).value;
  m.charge(conversion_steps(read) + 12LL * source.length);
  return number_value(read);
}

constexpr value parse_integer(machine& m, const arguments& args) {
  if (is_unknown_number(m, args[0]) && (args.count == 1 || args[1] == integer(10)))
    return invoke(m, intrinsic(m, "round_unknown"), {}, args[0], m.string("trunc"));
  if (args[0].is == kind::unknown) return unknown_of(m, unknown_kind::number);
  const value string = to_string(m, args[0]);
  int radix = number::to_int32(to_number(m, args[1]));
  if (radix < 0 || radix == 1 || radix > 36) return not_a_number;
  const text_view source = trim_start(m.view(string));
  const bool negative = source.length > 0 && source.chars[0] == '-';
  int at = negative || (source.length > 0 && source.chars[0] == '+') ? 1 : 0;
  if ((radix == 0 || radix == 16) && at + 1 < source.length && source.chars[at] == '0' &&
      (source.chars[at + 1] == 'x' || source.chars[at + 1] == 'X')) {
    radix = 16;
    at += 2;
  }
  if (radix == 0) radix = 10;
  const double size = number::integer_prefix({source.chars + at, source.length - at}, radix).value;
  // Engines may approximate a long number, unless its radix is ten or a power of two.
  if (!number::is_nan(size) && size > 0x1p53 && radix != 10 && (radix & (radix - 1)) != 0)
    return unknown_of(m, unknown_kind::number);
  m.charge(100 + 12LL * source.length);
  return number_value(number::with_sign(size, negative));
}

template <void (*Append)(text&, double, int)>
constexpr value number_digits(machine& m, const arguments& args) {
  text out;
  m.charge(conversion_steps(number_of(args[0])) + 1000 + 200LL * args[1].ref);
  Append(out, number_of(args[0]), args[1].ref);
  return m.string(out);
}

inline constexpr member number_statics[] = {
    {"()", number_constructor, 1},
    {"isInteger", "function (x) { return typeof x === 'number' && x % 1 === 0; }"},
    {"isSafeInteger",
     "function (x) { return typeof x === 'number' && x % 1 === 0 && x < 2 ** 53 && -x < 2 ** 53; }"},
    {"isFinite", "function (x) { return typeof x === 'number' && isFinite(x); }"},
    {"isNaN", "function (x) { return typeof x === 'number' && isNaN(x); }"},
    {"parseInt", "parseInt"},
    {"parseFloat", "parseFloat"},
    constant("MAX_SAFE_INTEGER", "9007199254740991"),
    constant("MIN_SAFE_INTEGER", "-9007199254740991"),
    constant("MAX_VALUE", "2 ** 1023 * (2 - 2 ** -52)"),
    constant("MIN_VALUE", "2 ** -1022 * 2 ** -52"),
    constant("EPSILON", "2 ** -52"),
    constant("POSITIVE_INFINITY", "1 / 0"),
    constant("NEGATIVE_INFINITY", "-1 / 0"),
    constant("NaN", "0 / 0")};

inline constexpr member number_methods[] = {
    {"valueOf", "function () { return %this_primitive(this, 'number'); }"},
    {"toString", R"js(function (radix) {
  const x = %this_primitive(this, 'number');
  return radix === undefined || %is_unknown(x) ? `${x}` : %in_radix(x, %to_integer(radix));
})js"},
    {"toFixed", "function (digits) { return %with_digits(this, digits, 0, %fixed, 'toFixed() digits'); }"},
    {"toPrecision", R"js(function (digits) {
  return digits === undefined ? `${this}` : %with_digits(this, digits, 1, %precise, 'toPrecision()');
})js"},
    {"toExponential", R"js(function (digits) {
  return %with_digits(this, digits, 0, (x, count) =>
    %exponential(x, digits === undefined ? 0 : count + 1), 'toExponential()');
})js"},
    {"toLocaleString", "function () { return %unknown_text(); }"}};

inline constexpr member number_globals[] = {
    {"parseInt", parse_integer, 2},
    {"parseFloat", parse_float, 1},
    {"isNaN", "function (x) { return !((x = Number(x)) >= 0 || x < 0); }"},
    {"isFinite", "function (x) { return (x = Number(x)) > -Infinity && x < Infinity; }"}};

inline constexpr member number_helpers[] = {
    {"fixed", number_digits<append_fixed>},
    {"precise", number_digits<append_precision>},
    {"exponential", number_digits<append_exponential>},
    {"with_digits", R"js(function (x, count, least, write, name) {
  x = %this_primitive(x, 'number');
  count = %to_integer(count);
  if (count < least || count > 100)
    throw %engine_error('RangeError', `${name} argument must be between ${least} and 100`);
  return %is_unknown(x) ? %unknown_text() : write(x, count);
})js"},
    {"in_radix", R"js(function (x, radix) {
  if (radix < 2 || radix > 36)
    throw %engine_error('RangeError', 'toString() radix argument must be between 2 and 36');
  if (radix === 10 || !isFinite(x)) return `${x}`;
  if (x < 0) return '-' + %in_radix(-x, radix);
  let fraction = x % 1, whole = x - fraction, out = '';
  const isPowerOfTwo = (radix & (radix - 1)) === 0;
  if (!isPowerOfTwo && (fraction || whole > 2 ** 53))
    %refuse(`the rounded digits of ${x} in radix ${radix}`);
  const digits = '0123456789abcdefghijklmnopqrstuvwxyz';
  do out = digits[whole % radix] + out;
  while (whole = (whole - whole % radix) / radix);
  if (fraction) out += '.';
  for (; fraction; fraction %= 1) out += digits[(fraction *= radix) | 0];
  return out;
})js"},
};

}  // namespace tickwise::javascript::library
