#pragma once

#include <tickwise/js/machine/operators.hpp>

// Number, and the global functions that read numbers.

namespace tickwise::javascript::library {

constexpr value number_constructor(machine& m, const arguments& args) {
  value given = args.count == 0 ? integer(0) : to_operand(m, args[0]);
  if (given.is == kind::bigint) given = to_numeric(m, to_shown(m, given));
  if (args.new_target.is == kind::undefined) return given;
  return new_wrapper(m, given, prototype_for(m, args.new_target, "Number.prototype"));
}

constexpr value parse_float(machine& m, const arguments& args) {
  if (args[0].is == kind::unknown) return to_numeric(m, args[0]);
  const text_view source = trim_start(m.scan(to_string(m, args[0])));
  const auto [read, digits] = number::decimal_prefix(source);
  m.charge(parsing_steps(read, digits));
  return number_value(read);
}

constexpr value parse_integer(machine& m, const arguments& args) {
  if (is_unknown_number(m, args[0]) && (args.count == 1 || args[1] == integer(10)))
    return invoke(m, intrinsic(m, "round_unknown"), {}, args[0], m.string("trunc"));
  if (args[0].is == kind::unknown) return unknown_of(m, unknown_kind::number);
  const value string = to_string(m, args[0]);
  int radix = number::to_int32(to_number(m, args[1]));
  if (radix < 0 || radix == 1 || radix > 36) return not_a_number;
  const text_view source = trim_start(m.scan(string));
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
  return number_value(number::with_sign(size, negative));
}

template <void (*Append)(text&, double, int)>
constexpr value number_digits(machine& m, const arguments& args) {
  text out;
  m.charge(conversion_steps(number_of(args[0]), args[1].ref + 1));
  Append(out, number_of(args[0]), args[1].ref);
  return m.string(out);
}

}  // namespace tickwise::javascript::library
