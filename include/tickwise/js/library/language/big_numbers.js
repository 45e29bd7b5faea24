// Natural numbers as arrays of limbs of seven decimal digits, the lowest first, with no leading zero.
import { $push } from './array.js';
import { $slice } from './string.js';

function $trimmed(limbs) {
  while (limbs.length && !limbs[limbs.length - 1]) limbs.length--;
  return limbs;
}

export function $limbs_of(digits) {
  const limbs = [];
  for (let end = digits.length; end > 0; end -= 7) $push(limbs, +$slice(digits, end > 7 ? end - 7 : 0, end));
  return $trimmed(limbs);
}

export function $limbs_text(limbs) {
  let out = `${limbs[limbs.length - 1] ?? 0}`;
  for (let i = limbs.length - 1; i-- > 0;) out += $slice(`${limbs[i] + 1e7}`, 1);
  return out;
}

export function $compare_limbs(a, b) {
  let difference = a.length - b.length;
  for (let i = a.length; !difference && i-- > 0;) difference = a[i] - b[i];
  return difference;
}

// a + b * sign, which must not be negative.
export function $add_limbs(a, b, sign) {
  const sum = [];
  for (let i = 0, carry = 0; i < a.length || i < b.length || carry; i++) {
    const limb = (a[i] ?? 0) + (b[i] ?? 0) * sign + carry;
    carry = limb < 0 ? -1 : limb >= 1e7 ? 1 : 0;
    $push(sum, limb - carry * 1e7);
  }
  return $trimmed(sum);
}

// limbs * factor + carry, where both are at most 2 ** 24.
export function $scale(limbs, factor, carry) {
  const product = [];
  for (let i = 0; i < limbs.length || carry; i++) {
    carry += (limbs[i] ?? 0) * factor;
    $push(product, carry % 1e7);
    carry = (carry - product[i]) / 1e7;
  }
  return $trimmed(product);
}

export function $multiply_limbs(a, b) {
  const product = [];
  for (let i = 0; i < a.length; i++)
    for (let k = 0, carry = 0; k <= b.length; k++) {
      carry += (product[i + k] ?? 0) + a[i] * (b[k] ?? 0);
      product[i + k] = carry % 1e7;
      carry = (carry - product[i + k]) / 1e7;
    }
  return $trimmed(product);
}

// Long division. Each limb is first guessed too low, from the three highest of both.
export function $divide_limbs(a, b) {
  const head = (limbs, top) =>
      (limbs[top] ?? 0) * 1e14 +
      (limbs[top - 1] ?? 0) * 1e7 +
      (limbs[top - 2] ?? 0) +
      (limbs[top - 3] ?? 0) / 1e7,
    quotient = [];
  let rest = [];
  for (let i = a.length; i-- > 0;) {
    rest = $trimmed([a[i], ...rest]);
    let limb = (head(rest, b.length) / head(b, b.length)) | 0;
    if (limb > 0) rest = $add_limbs(rest, $scale(b, --limb, 0), -1);
    for (; $compare_limbs(rest, b) >= 0; limb++) rest = $add_limbs(rest, b, -1);
    quotient[i] = limb;
  }
  return { quotient: $trimmed(quotient), rest };
}

// The lowest digit first. The limbs are used up.
export function $digits_in(radix, limbs) {
  const digits = [];
  while (limbs.length) {
    let rest = 0;
    for (let i = limbs.length; i-- > 0;) {
      const whole = rest * 1e7 + limbs[i];
      rest = whole % radix;
      limbs[i] = (whole - rest) / radix;
    }
    $push(digits, rest);
    $trimmed(limbs);
  }
  return digits;
}
