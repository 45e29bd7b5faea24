// Numbers as bytes, the lowest first. A type is `{ name, size, form }`, where the form is 'Int', 'Uint', 'Float',
// 'Clamped', 'BigInt' or 'BigUint'.
import { $exact_bigint, $to_bigint, $wrap_bigint } from './bigint.js';
import { $to_number } from './intrinsics.js';
import { $assume } from './reflection.js';
import { $is_unknown, $unknown_number } from './unknowns.js';

export function $number_type(form, size) {
  const name = form === 'Clamped' ? 'Uint8Clamped' : form + size * 8;
  return { name, size, form, isBig: form[0] === 'B' };
}

export function $to_item(type, value) {
  return type.isBig ? $to_bigint(value) : $to_number(value);
}

function $round_to_even(x) {
  const fraction = x % 1,
    whole = x - fraction;
  return fraction > 0.5 || (fraction === 0.5 && whole % 2) ? whole + 1 : whole;
}

function $store_whole(bytes, at, count, whole) {
  for (let i = 0; i < count; i++) whole = (whole - (bytes[at + i] = whole % 256)) / 256;
  return whole;
}

function $load_whole(bytes, at, count) {
  let whole = 0;
  while (count-- > 0) whole = whole * 256 + bytes[at + count];
  return whole;
}

function $float_format(size) {
  const digits = size === 8 ? 52 : size === 4 ? 23 : 10,
    bias = 2 ** (size * 8 - digits - 2) - 1;
  // The two highest bytes hold the sign, the exponent, and what is left of the fraction below `unit`.
  return { one: 2 ** digits, bias, top: 2 * bias + 1, unit: 2 ** (digits - (size - 2) * 8) };
}

function $store_float(bytes, at, size, x) {
  const { one, bias, top, unit } = $float_format(size),
    isNegative = x < 0 || 1 / x < 0,
    magnitude = isNegative ? -x : x;
  let exponent = 1;
  for (let step = bias + 1; step >= 1; step /= 2)
    if (exponent + step <= top && magnitude >= 2 ** (exponent + step - bias)) exponent += step;
  let fraction = exponent === top ? one : $round_to_even((magnitude / 2 ** (exponent - bias)) * one);
  if (fraction === 2 * one) ((fraction = one), exponent++);
  if (x !== x) ((fraction = one * 1.5), (exponent = top));
  const high = $store_whole(bytes, at, size - 2, fraction % one);
  $store_whole(bytes, at + size - 2, 2, isNegative * 0x8000 + (fraction < one ? 0 : exponent) * unit + high);
}

function $load_float(bytes, at, size) {
  const { one, bias, top, unit } = $float_format(size),
    high = $load_whole(bytes, at + size - 2, 2),
    exponent = ((high & 0x7fff) / unit) | 0,
    fraction = ((high % unit) * 256 ** (size - 2) + $load_whole(bytes, at, size - 2)) / one;
  const magnitude =
    exponent === top
      ? fraction
        ? NaN
        : Infinity
      : (exponent ? 1 + fraction : fraction) * 2 ** ((exponent || 1) - bias);
  return high & 0x8000 ? -magnitude : magnitude;
}

// The value must have been through `$to_item`.
export function $store_item(bytes, at, { form, size, isBig }, value) {
  if (form === 'Float' && value !== value) $assume('nothing depends on the bits of a NaN');
  if (form === 'Float') $store_float(bytes, at, size, value);
  else if (form === 'Clamped') bytes[at] = value > 255 ? 255 : value > 0 ? $round_to_even(value) : 0;
  else if (size === 1) bytes[at] = value & 255;
  else if (!isBig) $store_whole(bytes, at, size, value >>> 0);
  else {
    value = $wrap_bigint(64, value, false);
    $store_whole(bytes, at, 4, Number(value % 0x100000000n));
    $store_whole(bytes, at + 4, 4, Number(value / 0x100000000n));
  }
}

export function $load_item(bytes, at, { form, size, isBig }) {
  if (form === 'Float') return $load_float(bytes, at, size);
  if (isBig) {
    const high = $load_whole(bytes, at + 4, 4);
    return (
      $exact_bigint(form === 'BigInt' ? high | 0 : high) * 0x100000000n +
      $exact_bigint($load_whole(bytes, at, 4))
    );
  }
  const whole = size === 1 ? bytes[at] : $load_whole(bytes, at, size),
    unused = 32 - size * 8;
  return form === 'Int' ? (whole << unused) >> unused : whole;
}

export function $round_float(x, size) {
  if ($is_unknown((x = +x))) return $unknown_number();
  const bytes = [];
  $store_float(bytes, 0, size, x);
  return $load_float(bytes, 0, size);
}
