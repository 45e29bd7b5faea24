#pragma once

#include <tickwise/js/builtins/unknowns.hpp>
#include <tickwise/js/machine/frames.hpp>
#include <tickwise/js/machine/operators.hpp>

// Math. The standard lets engines approximate the transcendental functions, so their results are unknown
// numbers, except where every engine is exact.

namespace tickwise::javascript::library {

template <double (*Round)(double)>
constexpr value math_rounding(machine& m, const arguments& args) {
  if (args[0].is == kind::integer) return args[0];
  const value x = to_numeric(m, args[0]);
  if (x.is != kind::unknown) {
    return number_value(Round(number_of(x)));
  }
  const value mode = m.string(m.shared.declaration(m.objects[args.callee().ref].a).name);
  return invoke(m, intrinsic(m, "round_unknown"), {}, x, mode);
}

/// `max` for 1 and `min` for -1. Library source has the general way.
template <int Sign>
constexpr value math_extreme(machine& m, const arguments& args) {
  const value a = args[0], b = args[1];
  if (args.count == 2 && a.is == kind::integer && b.is == kind::integer)
    return (a.ref > b.ref) == (Sign > 0) ? a : b;
  const value numbers = m.new_array();
  for (int i = 0; i < args.count; ++i) m.append(numbers, args[i]);
  return tail_call(m, args, intrinsic(m, "extreme"), {}, numbers, integer(Sign));
}

constexpr value math_square_root(machine& m, const arguments& args) {
  const value x = to_numeric(m, args[0]);
  return x.is == kind::unknown ? unknown_of(m, unknown_kind::number)
                               : number_value(number::square_root(number_of(x)));
}

}  // namespace tickwise::javascript::library
