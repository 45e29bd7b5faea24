// Math. The standard lets engines approximate the transcendental functions, so their results are unknown
// numbers, except where every engine is exact.
import { builtin, constant, define, native } from '../declare.js';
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
    return base ** exponent;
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
    return $exact_at_zero(+x, 1);
  },
  cos(x) {
    return $exact_at_zero(+x, 1);
  },
  sin(x) {
    return $exact_at_zero((x = +x), x);
  },
  tan(x) {
    return $exact_at_zero((x = +x), x);
  },
  atan(x) {
    return $exact_at_zero((x = +x), x);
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
  let best = numbers.length ? +numbers[0] : -sign / 0;
  for (let i = 1; i < numbers.length; i++) {
    const x = +numbers[i];
    if (sign > 0 ? x > best : x < best) best = x;
    else if (!$is_unknown(x) && (x !== x || (x === 0 && !$is_unknown(best) && best === 0 && sign / x > 0)))
      best = x;
  }
  return best;
}

function $exact_at_zero(x, result) {
  return !$is_unknown(x) && x === 0 ? result : $unknown_number();
}

function $logarithm(x, base) {
  if ($is_unknown(x)) return $unknown_number();
  if (!(x > 0)) return x === 0 ? -Infinity : NaN;
  for (let exponent = 0, power = 1; power < 1e15; exponent++, power *= base) if (power === x) return exponent;
  return $unknown_number();
}
