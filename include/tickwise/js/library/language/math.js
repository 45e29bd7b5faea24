// Math. The standard lets engines approximate the transcendental functions, so their results are unknown
// numbers, except where every engine is exact.
import { builtin, constant, define, native } from '../declare.js';
import { $round_float } from './binary_numbers.js';
import { $is_unknown, $unknown_number } from './unknowns.js';

define('globalThis', { Math: builtin('Math') });

define('Math', {
  floor: native('library::math_rounding<number::floor>', 1),
  ceil: native('library::math_rounding<number::ceiling>', 1),
  round: native('library::math_rounding<number::round>', 1),
  trunc: native('library::math_rounding<number::truncate>', 1),
  sqrt: native('library::math_square_root', 1),
  random: native('math_random'),
  max: native('library::math_extreme<1>', 2),
  min: native('library::math_extreme<-1>', 2),
  abs(x) {
    return (x = +x) < 0 ? -x : x + 0;
  },
  sign(x) {
    return (x = +x) < 0 ? -1 : x > 0 ? 1 : x;
  },
  pow(base, exponent) {
    return (+base) ** +exponent;
  },
  imul(a, b) {
    return ((((a |= 0) * ((b |= 0) >>> 16)) << 16) + a * (b & 0xffff)) | 0;
  },
  clz32(x) {
    let zeros = 32;
    for (x >>>= 0; x; x >>>= 1) zeros--;
    return zeros;
  },
  log2(x) {
    return $logarithm(+x, 2);
  },
  log10(x) {
    return $logarithm(+x, 10);
  },
  log(x) {
    return $logarithm(+x);
  },
  exp(x) {
    return $at_edges(+x, 0, 1, Infinity);
  },
  cos(x) {
    return $at_edges(+x, NaN, 1, NaN);
  },
  sin(x) {
    return $at_edges(+x, NaN, null, NaN);
  },
  tan(x) {
    return $at_edges(+x, NaN, null, NaN);
  },
  atan(x) {
    return $at_edges(+x, $unknown_number(), null, $unknown_number());
  },
  asin(x) {
    return $odd_function(+x, 1);
  },
  atanh(x) {
    return (x = +x) === 1 || x === -1 ? x / 0 : $odd_function(x, 1);
  },
  sinh(x) {
    return $odd_function(+x, Infinity);
  },
  asinh(x) {
    return $odd_function(+x, Infinity);
  },
  cbrt(x) {
    return $odd_function(+x, Infinity);
  },
  tanh(x) {
    return $at_edges(+x, -1, null, 1);
  },
  cosh(x) {
    return $at_edges(+x, Infinity, 1, Infinity);
  },
  expm1(x) {
    return $at_edges(+x, -1, null, Infinity);
  },
  log1p(x) {
    return (x = +x) <= -1 ? $logarithm(x + 1) : $at_edges(x, NaN, null, Infinity);
  },
  acos(x) {
    return (x = +x) === 1 ? 0 : x >= -1 && x < 1 ? $unknown_number() : NaN;
  },
  acosh(x) {
    return (x = +x) >= 1 ? $at_edges(x - 1, NaN, 0, Infinity) : NaN;
  },
  atan2(y, x) {
    ((y = +y), (x = +x));
    if (x !== x || y !== y) return NaN;
    return 1 / x >= 0 && x !== -Infinity && (y === 0 || (x === Infinity && isFinite(y)))
      ? y * 0
      : $unknown_number();
  },
  hypot(x, y) {
    let squares = 0,
      isInfinite = false;
    for (let i = 0; i < arguments.length; i++) {
      if (Math.abs((x = +arguments[i])) === Infinity) isInfinite = true;
      squares += x * x || Math.abs(x);
    }
    return isInfinite ? Infinity : squares > 0 ? $unknown_number() : squares;
  },
  fround(x) {
    return $round_float(x, 4);
  },
  f16round(x) {
    return $round_float(x, 2);
  },
  PI: constant(3.141592653589793),
  E: constant(2.718281828459045),
  LN2: constant(0.6931471805599453),
  LN10: constant(2.302585092994046),
  LOG2E: constant(1.4426950408889634),
  LOG10E: constant(0.4342944819032518),
  SQRT2: constant(1.4142135623730951),
  SQRT1_2: constant(0.7071067811865476),
  '@@toStringTag': 'Math',
});

export function $extreme(numbers, sign) {
  for (let i = 0; i < numbers.length; i++) numbers[i] = +numbers[i];
  let best = numbers.length ? +numbers[0] : -sign / 0;
  for (let i = 1; i < numbers.length; i++) {
    const x = +numbers[i];
    if (sign > 0 ? x > best : x < best) best = x;
    else if (!$is_unknown(x) && (x !== x || (x === 0 && !$is_unknown(best) && best === 0 && sign / x > 0)))
      best = x;
  }
  return best;
}

// The results that the standard fixes. A zero stays as it is if `atZero` is null.
function $at_edges(x, atLowest, atZero, atHighest) {
  if ($is_unknown(x)) return $unknown_number();
  if (x === 0) return atZero === null ? x : atZero;
  return x === Infinity ? atHighest : x === -Infinity ? atLowest : x === x ? $unknown_number() : x;
}

function $odd_function(x, bound) {
  return !$is_unknown(x) && (x > bound || x < -bound) ? NaN : $at_edges(x, x, null, x);
}

function $logarithm(x, base) {
  if ($is_unknown(x)) return $unknown_number();
  if (x === Infinity) return x;
  if (!(x > 0)) return x === 0 ? -Infinity : NaN;
  for (let exponent = 0, power = 1; power < 1e15; exponent++, power *= base) if (power === x) return exponent;
  return $unknown_number();
}
