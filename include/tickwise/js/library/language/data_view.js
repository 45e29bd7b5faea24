// A DataView keeps a `$window`, which is like a typed array's `$view` with items of one byte.
import { builtin, define } from '../declare.js';
import { $push } from './array.js';
import { $instance_for, $new_view, $to_index, $usable_length } from './array_buffer.js';
import { $load_item, $number_type, $store_item, $to_item } from './binary_numbers.js';
import { $engine_error } from './intrinsics.js';
import { $wrong_receiver } from './reflection.js';

define('globalThis', { DataView: builtin('DataView') });

define('DataView', {
  '()': function (buffer, offset = 0, length) {
    'makes its own object';
    if (!new.target) throw $engine_error('TypeError', "Constructor DataView requires 'new'");
    if (buffer?.$bytes === undefined)
      throw $engine_error('TypeError', 'First argument to DataView constructor must be an ArrayBuffer');
    const window = $new_view(buffer, $number_type('Uint', 1), offset, length),
      made = $instance_for(new.target, DataView.prototype);
    // A getter may have changed the buffer meanwhile.
    made.$window = $new_view(buffer, window.type, window.offset, window.count);
    return made;
  },
});

define('DataView.prototype', {
  get buffer() {
    return $window_of(this).buffer;
  },
  get byteLength() {
    return $usable_length($window_of(this));
  },
  get byteOffset() {
    $usable_length($window_of(this));
    return this.$window.offset;
  },
  getInt8(at) {
    return $read_view(this, 'Int', 1, at);
  },
  setInt8(at, value) {
    $write_view(this, 'Int', 1, at, value);
  },
  getUint8(at) {
    return $read_view(this, 'Uint', 1, at);
  },
  setUint8(at, value) {
    $write_view(this, 'Uint', 1, at, value);
  },
  getInt16(at, isLittleEndian = false) {
    return $read_view(this, 'Int', 2, at, isLittleEndian);
  },
  setInt16(at, value, isLittleEndian = false) {
    $write_view(this, 'Int', 2, at, value, isLittleEndian);
  },
  getUint16(at, isLittleEndian = false) {
    return $read_view(this, 'Uint', 2, at, isLittleEndian);
  },
  setUint16(at, value, isLittleEndian = false) {
    $write_view(this, 'Uint', 2, at, value, isLittleEndian);
  },
  getInt32(at, isLittleEndian = false) {
    return $read_view(this, 'Int', 4, at, isLittleEndian);
  },
  setInt32(at, value, isLittleEndian = false) {
    $write_view(this, 'Int', 4, at, value, isLittleEndian);
  },
  getUint32(at, isLittleEndian = false) {
    return $read_view(this, 'Uint', 4, at, isLittleEndian);
  },
  setUint32(at, value, isLittleEndian = false) {
    $write_view(this, 'Uint', 4, at, value, isLittleEndian);
  },
  getFloat16(at, isLittleEndian = false) {
    return $read_view(this, 'Float', 2, at, isLittleEndian);
  },
  setFloat16(at, value, isLittleEndian = false) {
    $write_view(this, 'Float', 2, at, value, isLittleEndian);
  },
  getFloat32(at, isLittleEndian = false) {
    return $read_view(this, 'Float', 4, at, isLittleEndian);
  },
  setFloat32(at, value, isLittleEndian = false) {
    $write_view(this, 'Float', 4, at, value, isLittleEndian);
  },
  getFloat64(at, isLittleEndian = false) {
    return $read_view(this, 'Float', 8, at, isLittleEndian);
  },
  setFloat64(at, value, isLittleEndian = false) {
    $write_view(this, 'Float', 8, at, value, isLittleEndian);
  },
  getBigInt64(at, isLittleEndian = false) {
    return $read_view(this, 'BigInt', 8, at, isLittleEndian);
  },
  setBigInt64(at, value, isLittleEndian = false) {
    $write_view(this, 'BigInt', 8, at, value, isLittleEndian);
  },
  getBigUint64(at, isLittleEndian = false) {
    return $read_view(this, 'BigUint', 8, at, isLittleEndian);
  },
  setBigUint64(at, value, isLittleEndian = false) {
    $write_view(this, 'BigUint', 8, at, value, isLittleEndian);
  },
  '@@toStringTag': 'DataView',
});

function $window_of(view) {
  return view?.$window ?? $wrong_receiver();
}

// Where each byte of a number lies in the buffer, the lowest first.
function $byte_places(window, size, at, isLittleEndian) {
  if (at + size > $usable_length(window))
    throw $engine_error('RangeError', 'Offset is outside the bounds of the DataView');
  const places = [];
  for (let i = 0; i < size; i++) $push(places, window.offset + at + (isLittleEndian ? i : size - 1 - i));
  return places;
}

function $read_view(view, form, size, at, isLittleEndian) {
  const window = $window_of(view),
    bytes = [];
  for (const place of $byte_places(window, size, $to_index(at), isLittleEndian))
    $push(bytes, window.buffer.$bytes[place]);
  return $load_item(bytes, 0, $number_type(form, size));
}

function $write_view(view, form, size, at, value, isLittleEndian) {
  const window = $window_of(view),
    type = $number_type(form, size),
    bytes = [];
  at = $to_index(at);
  $store_item(bytes, 0, type, $to_item(type, value));
  const places = $byte_places(window, size, at, isLittleEndian);
  for (let i = 0; i < size; i++) window.buffer.$bytes[places[i]] = bytes[i];
}
