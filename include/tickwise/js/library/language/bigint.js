// BigInt. A value is its decimal text; big_numbers.js computes with its magnitude.
import { builtin, define, native } from '../declare.js';
import { $to_index } from './array_buffer.js';
import {
  $add_limbs,
  $compare_limbs,
  $digits_in,
  $divide_limbs,
  $limbs_of,
  $limbs_text,
  $multiply_limbs,
  $scale,
} from './big_numbers.js';
import { $brief, $engine_error, $refuse, $to_integer, $to_number, $to_primitive } from './intrinsics.js';
import { $in_radix } from './number.js';
import { $known, $this_primitive } from './reflection.js';
import { $find, $slice } from './string.js';
import { $unknown_text } from './unknowns.js';

define('globalThis', { BigInt: builtin('BigInt') });

define('BigInt', {
  '()': function (value) {
    if (new.target) throw $engine_error('TypeError', 'BigInt is not a constructor');
    value = $to_primitive(value, 'number');
    if (typeof value !== 'number') return $to_bigint(value);
    if ($to_number(value) % 1 === 0) return $exact_bigint(value);
    throw $engine_error(
      'RangeError',
      `The number ${value} cannot be converted to a BigInt because it is not an integer`,
    );
  },
  asUintN(bits, value) {
    return $wrap_bigint($to_index(bits), $to_bigint(value), false);
  },
  asIntN(bits, value) {
    return $wrap_bigint($to_index(bits), $to_bigint(value), true);
  },
});

define('BigInt.prototype', {
  valueOf() {
    return $this_primitive(this, 'bigint');
  },
  toString(radix = 10) {
    const value = $this_primitive(this, 'bigint');
    $in_radix(0, (radix = $to_integer(radix)));
    if (radix === 10) return `${value}`;
    let out = '';
    for (const digit of $digits_in(radix, $magnitude(value))) out = $in_radix(digit, radix) + out;
    return (value < 0n ? '-' : '') + (out || '0');
  },
  toLocaleString() {
    $this_primitive(this, 'bigint');
    return $unknown_text();
  },
  '@@toStringTag': 'BigInt',
});

const $bigint = native('intrinsics::bigint_of');

export function $to_bigint(value) {
  value = $known($to_primitive(value, 'number'));
  if (typeof value === 'bigint') return value;
  if (typeof value === 'boolean') return value ? 1n : 0n;
  const parsed = typeof value === 'string' ? $parse_bigint(value) : undefined;
  if (parsed !== undefined) return parsed;
  throw $engine_error(
    typeof value === 'string' ? 'SyntaxError' : 'TypeError',
    `Cannot convert ${$brief(value)} to a BigInt`,
  );
}

// StringToBigInt.
function $parse_bigint(text) {
  text = text.trim();
  const marked = text[0] === '0' ? $find('bBoOxX', text[1] ?? '.', 0) : -1,
    radix = marked < 0 ? 10 : [2, 8, 16][marked >> 1],
    start = marked >= 0 ? 2 : text[0] === '-' || text[0] === '+' ? 1 : 0;
  let limbs = [];
  for (let i = start; i < text.length; i++) {
    const digit = parseInt(text[i], radix);
    if (digit !== digit) return;
    limbs = $scale(limbs, radix, digit);
  }
  if (start === 0 || start < text.length) return $signed(text[0] === '-', limbs);
}

export function $exact_bigint(whole) {
  let doublings = 0;
  for (; whole > 2 ** 53 || whole < -(2 ** 53); whole /= 2) doublings++;
  return doublings ? $bigint(`${whole}`) << $bigint(`${doublings}`) : $bigint(`${whole}`);
}

export function $wrap_bigint(bits, value, isSigned) {
  if (bits > 4 * `${value}`.length && (isSigned || value >= 0n)) return value;
  const modulus = 1n << $exact_bigint(bits),
    rest = ((value % modulus) + modulus) % modulus;
  return isSigned && rest * 2n >= modulus ? rest - modulus : rest;
}

function $is_negative(value) {
  return `${value}`[0] === '-';
}

function $magnitude(value) {
  return $limbs_of($slice(`${value}`, +$is_negative(value)));
}

function $signed(isNegative, limbs) {
  return $bigint((isNegative && limbs.length ? '-' : '') + $limbs_text(limbs));
}

// Negative, zero or positive, or NaN. Either may be of another type.
function $compare_mixed(a, b) {
  if (typeof a !== 'bigint') return -$compare_mixed(b, a);
  if (typeof b === 'string') b = $parse_bigint(b) ?? NaN;
  if (typeof b === 'bigint') {
    if ($is_negative(a) !== $is_negative(b)) return $is_negative(a) ? -1 : 1;
    return $compare_limbs($magnitude(a), $magnitude(b)) * ($is_negative(a) ? -1 : 1);
  }
  if (!isFinite((b = $to_number(b)))) return -b;
  return $compare_mixed(a, $exact_bigint(b - (b % 1))) || -(b % 1);
}

export function $bigint_operation(sign, a, b) {
  if (sign === '<') return $compare_mixed(a, b) < 0;
  if (sign === '<=') return $compare_mixed(a, b) <= 0;
  if (sign === '==') return $compare_mixed(a, b) === 0;
  if (typeof a !== typeof b)
    throw $engine_error('TypeError', 'Cannot mix BigInt and other types, use explicit conversions');
  if (sign === '>>>')
    throw $engine_error('TypeError', 'BigInts have no unsigned right shift, use >> instead');
  if (sign === '<<' || sign === '>>') return $shift(a, sign === '<<' ? b : -b);
  if (sign === '**') return $raise(a, b);
  if (sign === '&' || sign === '|' || sign === '^') return $combine_bits(sign, a, b);
  const x = $magnitude(a),
    y = $magnitude(b),
    isNegative = $is_negative(a),
    differ = isNegative !== $is_negative(b);
  if (sign === '*') return $signed(differ, $multiply_limbs(x, y));
  if (sign === '/' || sign === '%') {
    if (b === 0n) throw $engine_error('RangeError', 'Division by zero');
    const { quotient, rest } = $divide_limbs(x, y);
    return sign === '/' ? $signed(differ, quotient) : $signed(isNegative, rest);
  }
  if (differ === (sign === '-')) return $signed(isNegative, $add_limbs(x, y, 1));
  return $compare_limbs(x, y) < 0
    ? $signed(!isNegative, $add_limbs(y, x, -1))
    : $signed(isNegative, $add_limbs(x, y, -1));
}

function $raise(base, exponent) {
  if (exponent < 0n) throw $engine_error('RangeError', $unknown_text());
  if (exponent > 100000n && (base > 1n || base < -1n)) $refuse('a BigInt this large');
  let power = 1n;
  const bits = $digits_in(2, $magnitude(exponent));
  for (let i = bits.length; i-- > 0;) power *= bits[i] ? power * base : power;
  return power;
}

function $shift(value, left) {
  if (left >= 0n) return value && value * 2n ** left;
  if (-left > 4 * `${value}`.length) return value < 0n ? -1n : 0n;
  return value < 0n ? (value + 1n) / 2n ** -left - 1n : value / 2n ** -left;
}

// In two's complement, a negative number has the inverted words of -1 - itself.
function $combine_bits(sign, a, b) {
  const word = 2 ** 24,
    apply = (p, q) => (sign === '&' ? p & q : sign === '|' ? p | q : p ^ q),
    wordsOf = (value) => $digits_in(word, $magnitude(value < 0n ? -1n - value : value));
  const x = wordsOf(a),
    y = wordsOf(b),
    xFill = -(a < 0n),
    yFill = -(b < 0n),
    fill = apply(xFill, yFill);
  let limbs = [];
  for (let i = x.length > y.length ? x.length : y.length; i-- > 0;)
    limbs = $scale(limbs, word, apply(x[i] ^ xFill, y[i] ^ yFill) ^ fill);
  return fill ? -1n - $signed(false, limbs) : $signed(false, limbs);
}
