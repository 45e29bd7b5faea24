#pragma once

#include <tickwise/js/builtins/unknowns.hpp>
#include <tickwise/js/machine/operators.hpp>

// Math. The standard lets engines approximate the transcendental functions, so their results are unknown
// numbers, except where every engine is exact.

namespace tickwise::javascript::library {

template <double (*Round)(double)>
constexpr value math_rounding(machine& m, const arguments& args) {
  if (args[0].is == kind::integer) return args[0];
  const value x = to_numeric(m, args[0]);
  if (x.is != kind::unknown) {
    m.charge(60);
    return number_value(Round(number_of(x)));
  }
  const value mode = m.string(m.shared.declaration(m.objects[args.callee().ref].a).name);
  return invoke(m, intrinsic(m, "round_unknown"), {}, x, mode);
}

constexpr value math_square_root(machine& m, const arguments& args) {
  const value x = to_numeric(m, args[0]);
  m.charge(150);
  return x.is == kind::unknown ? unknown_of(m, unknown_kind::number)
                               : number_value(number::square_root(number_of(x)));
}

inline constexpr member math_members[] = {
    {"floor", math_rounding<number::floor>, 1},
    {"ceil", math_rounding<number::ceiling>, 1},
    {"round", math_rounding<number::round>, 1},
    {"trunc", math_rounding<number::truncate>, 1},
    {"sqrt", math_square_root, 1},
    {"random", math_random},
    {"max", "function (a, b) { return %extreme(arguments, 1); }"},
    {"min", "function (a, b) { return %extreme(arguments, -1); }"},
    {"abs", "function (x) { return (x = Number(x)) < 0 ? -x : x + 0; }"},
    {"sign", "function (x) { return (x = Number(x)) < 0 ? -1 : x > 0 ? 1 : x; }"},
    {"pow", "function (base, exponent) { return base ** exponent; }"},
    {"imul", "function (a, b) { return ((a |= 0) * ((b |= 0) >>> 16) << 16) + a * (b & 0xffff) | 0; }"},
    {"clz32", "function (x) { let zeros = 32; for (x >>>= 0; x; x >>>= 1) zeros--; return zeros; }"},
    {"log2", "function (x) { return %logarithm(Number(x), 2); }"},
    {"log10", "function (x) { return %logarithm(Number(x), 10); }"},
    {"log", "function (x) { return %logarithm(Number(x)); }"},
    {"exp", "function (x) { return %exact_at_zero(Number(x), 1); }"},
    {"cos", "function (x) { return %exact_at_zero(Number(x), 1); }"},
    {"sin", "function (x) { return %exact_at_zero(x = Number(x), x); }"},
    {"tan", "function (x) { return %exact_at_zero(x = Number(x), x); }"},
    {"atan", "function (x) { return %exact_at_zero(x = Number(x), x); }"},
    constant("PI", "3.141592653589793"),
    constant("E", "2.718281828459045"),
    constant("LN2", "0.6931471805599453"),
    constant("LN10", "2.302585092994046"),
    constant("LOG2E", "1.4426950408889634"),
    constant("LOG10E", "0.4342944819032518"),
    constant("SQRT2", "1.4142135623730951"),
    constant("SQRT1_2", "0.7071067811865476"),
    {"@@toStringTag", "'Math'"}};

inline constexpr member math_helpers[] = {
    {"extreme", R"js(function (numbers, sign) {
  let best = numbers.length ? Number(numbers[0]) : -sign / 0;
  for (let i = 1; i < numbers.length; i++) {
    const x = Number(numbers[i]);
    if (sign > 0 ? x > best : x < best) best = x;
    else if (!%is_unknown(x) && (x !== x || (x === 0 && !%is_unknown(best) && best === 0 && sign / x > 0)))
      best = x;
  }
  return best;
})js"},
    {"exact_at_zero",
     "function (x, result) { return !%is_unknown(x) && x === 0 ? result : %unknown_number(); }"},
    {"logarithm", R"js(function (x, base) {
  if (%is_unknown(x)) return %unknown_number();
  if (!(x > 0)) return x === 0 ? -Infinity : NaN;
  for (let exponent = 0, power = 1; power < 1e15; exponent++, power *= base) if (power === x) return exponent;
  return %unknown_number();
})js"}};

}  // namespace tickwise::javascript::library
