// Number, and the global functions that read numbers.
import { builtin, constant, define, native } from '../declare.js';
import { $push } from './array.js';
import { $engine_error, $refuse, $to_integer, $v8 } from './intrinsics.js';
import { $this_primitive } from './reflection.js';
import { $is_unknown, $random_id, $unknown_text } from './unknowns.js';

define('globalThis', { Number: builtin('Number') });

define('Number', {
  '()': native('library::number_constructor', 1),
  isInteger(x) {
    return typeof x === 'number' && x % 1 === 0;
  },
  isSafeInteger(x) {
    return typeof x === 'number' && x % 1 === 0 && x < 2 ** 53 && -x < 2 ** 53;
  },
  isFinite(x) {
    return typeof x === 'number' && isFinite(x);
  },
  isNaN(x) {
    return typeof x === 'number' && isNaN(x);
  },
  parseInt: parseInt,
  parseFloat: parseFloat,
  MAX_SAFE_INTEGER: constant(9007199254740991),
  MIN_SAFE_INTEGER: constant(-9007199254740991),
  MAX_VALUE: constant(2 ** 1023 * (2 - 2 ** -52)),
  MIN_VALUE: constant(2 ** -1022 * 2 ** -52),
  EPSILON: constant(2 ** -52),
  POSITIVE_INFINITY: constant(1 / 0),
  NEGATIVE_INFINITY: constant(-1 / 0),
  NaN: constant(0 / 0),
});

define('Number.prototype', {
  valueOf() {
    return $this_primitive(this, 'number');
  },
  toString(radix) {
    const x = $this_primitive(this, 'number');
    if (radix === undefined) return `${x}`;
    return $is_unknown(x) ? $random_id(x, radix) : $in_radix(x, $to_integer(radix));
  },
  toFixed(digits) {
    return $with_digits(this, digits, 0, $fixed, 'toFixed() digits');
  },
  toPrecision(digits) {
    return digits === undefined
      ? `${$this_primitive(this, 'number')}`
      : $with_digits(this, digits, 1, $precise, 'toPrecision()');
  },
  toExponential(digits) {
    return $with_digits(
      this,
      digits,
      0,
      (x, count) => $exponential(x, digits === undefined ? 0 : count + 1),
      'toExponential()',
    );
  },
  toLocaleString() {
    return $unknown_text();
  },
});

define('globalThis', {
  parseInt: native('library::parse_integer', 2),
  parseFloat: native('library::parse_float', 1),
  isNaN(x) {
    return !((x = +x) >= 0 || x < 0);
  },
  isFinite(x) {
    return (x = +x) > -Infinity && x < Infinity;
  },
});

const $fixed = native('library::number_digits<append_fixed>');
const $precise = native('library::number_digits<append_precision>');
const $exponential = native('library::number_digits<append_exponential>');

function $with_digits(x, count, least, write, name) {
  x = $this_primitive(x, 'number');
  count = $to_integer(count);
  if (write !== $fixed && !$is_unknown(x) && !isFinite(x)) return `${x}`;
  if (count < least || count > 100)
    throw $engine_error('RangeError', `${name} argument must be between ${least} and 100`);
  return $is_unknown(x) ? $unknown_text() : write(x, count);
}

export function $in_radix(x, radix) {
  if (radix < 2 || radix > 36)
    throw $engine_error('RangeError', 'toString() radix argument must be between 2 and 36');
  if (radix === 10 || !isFinite(x)) return `${x}`;
  if (x < 0) return '-' + $in_radix(-x, radix);
  let fraction = x % 1,
    whole = x - fraction,
    out = '';
  const isPowerOfTwo = (radix & (radix - 1)) === 0;
  if (!isPowerOfTwo && (whole > 2 ** 53 || (fraction && !$v8)))
    $refuse(`the rounded digits of ${x} in radix ${radix}`);
  if (!isPowerOfTwo && fraction) return $shortest_in_radix(x, radix);
  const digits = '0123456789abcdefghijklmnopqrstuvwxyz';
  do out = digits[whole % radix] + out;
  while ((whole = (whole - (whole % radix)) / radix));
  if (fraction) out += '.';
  for (; fraction; fraction %= 1) out += digits[(fraction *= radix) | 0];
  return out;
}

// V8 writes digits until they tell the number from its neighbours, and rounds the last one.
function $shortest_in_radix(x, radix) {
  let fraction = x % 1,
    whole = x - fraction,
    margin = Number.MIN_VALUE,
    out = '';
  while (margin * 2 ** 54 <= x) margin *= 2;
  const digits = [];
  while (fraction >= margin) {
    fraction *= radix;
    margin *= radix;
    const digit = fraction | 0;
    $push(digits, digit);
    fraction -= digit;
    if ((fraction > 0.5 || (fraction === 0.5 && digit % 2)) && fraction + margin > 1) {
      while (digits.length && ++digits[digits.length - 1] === radix) digits.length--;
      if (!digits.length) whole++;
      break;
    }
  }
  for (const digit of digits) out += $in_radix(digit, radix);
  return $in_radix(whole, radix) + (out && '.' + out);
}
