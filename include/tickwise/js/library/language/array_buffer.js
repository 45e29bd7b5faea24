// An ArrayBuffer keeps an array of `$bytes`, which is null once it is detached, and if it is resizable its
// `$most_bytes`. A view of one is `{ buffer, type, offset, count }`, with no count if it follows the buffer's size.
import { builtin, define } from '../declare.js';
import { $fill_elements } from './array.js';
import {
  $define,
  $engine_error,
  $is_constructor,
  $is_object,
  $misuse,
  $refuse,
  $to_integer,
} from './intrinsics.js';
import { $reflected } from './reflect.js';
import { $known, $wrong_receiver } from './reflection.js';
import { $clamp, $position } from './string.js';
import { $unknown_text } from './unknowns.js';

define('globalThis', { ArrayBuffer: builtin('ArrayBuffer') });

define('ArrayBuffer', {
  '()': function (length, options = undefined) {
    'makes its own object';
    if (!new.target) throw $engine_error('TypeError', "Constructor ArrayBuffer requires 'new'");
    length = $to_index(length);
    let most = $is_object(options) && 'resize' in ArrayBuffer.prototype ? options.maxByteLength : undefined;
    if (most !== undefined && length > (most = $to_index(most)))
      $throw_range_error('Invalid array buffer max length');
    const made = $instance_for(new.target, ArrayBuffer.prototype);
    if (most !== undefined) made.$most_bytes = $possible_size(most);
    made.$bytes = $resized([], length);
    return made;
  },
  isView(value) {
    return !!($known(value)?.$view ?? value?.$window);
  },
  get '@@species'() {
    return this;
  },
});

define('ArrayBuffer.prototype', {
  get byteLength() {
    return $buffer(this).$bytes?.length ?? 0;
  },
  get maxByteLength() {
    return $buffer(this).$bytes ? (this.$most_bytes ?? this.$bytes.length) : 0;
  },
  get resizable() {
    return $buffer(this).$most_bytes !== undefined;
  },
  get detached() {
    return !$buffer(this).$bytes;
  },
  slice(start, end) {
    const { length } = $attached_bytes(this),
      first = $position(start, length, 0),
      count = $clamp($position(end, length, length) - first, length);
    const made = new ($species_of(this, ArrayBuffer))(count),
      bytes = $attached_bytes(made);
    if (made === this || bytes.length < count) $misuse('The species made an unfit ArrayBuffer');
    for (let i = 0, own = $attached_bytes(this); i < count && first + i < own.length; i++)
      bytes[i] = own[first + i];
    return made;
  },
  resize(length) {
    if ($buffer(this).$most_bytes === undefined) $wrong_receiver();
    length = $to_index(length);
    const bytes = $attached_bytes(this);
    if (length > this.$most_bytes) $throw_range_error('Invalid length parameter');
    $resized(bytes, length);
  },
  transfer(length = undefined) {
    return $transfer($buffer(this), length, this.$most_bytes);
  },
  transferToFixedLength(length = undefined) {
    return $transfer($buffer(this), length);
  },
  '@@toStringTag': 'ArrayBuffer',
});

// Engines word these differently from version to version.
export function $throw_range_error(message) {
  throw $engine_error('RangeError', $unknown_text(message));
}

export function $to_index(value) {
  const index = $to_integer(value);
  return index >= 0 && index < 2 ** 53 ? index : $throw_range_error('Invalid index or length');
}

// OrdinaryCreateFromConstructor.
export function $instance_for(target, usual) {
  const { prototype } = target;
  return { __proto__: $is_object(prototype) ? prototype : usual };
}

// SpeciesConstructor.
export function $species_of(object, usual) {
  const type = object.constructor;
  if (type === undefined) return usual;
  const species = $reflected(type)[Symbol.species] ?? usual;
  return $is_constructor(species) ? species : $wrong_receiver();
}

function $buffer(value) {
  return value?.$bytes === undefined ? $wrong_receiver() : value;
}

export function $attached_bytes(buffer) {
  return $buffer(buffer).$bytes ?? $misuse('Cannot use a detached ArrayBuffer');
}

// No machine has a petabyte.
function $possible_size(length) {
  return length < 2 ** 50 ? length : $throw_range_error('Array buffer allocation failed');
}

function $resized(bytes, length) {
  const old = bytes.length;
  if ($possible_size(length) >= 2 ** 31) $refuse('an ArrayBuffer of 2 GB or more');
  bytes.length = length;
  if (!$fill_elements(bytes, 0, old, length)) for (let i = old; i < length; i++) $define(bytes, i, 0);
  return bytes;
}

export function $new_buffer(length, bytes = []) {
  return { __proto__: ArrayBuffer.prototype, $bytes: $resized(bytes, length) };
}

function $transfer(buffer, length, most) {
  length = length === undefined ? $attached_bytes(buffer).length : $to_index(length);
  const bytes = $attached_bytes(buffer);
  if (length > most) $throw_range_error('Invalid array buffer length');
  const made = $new_buffer(length, bytes);
  made.$most_bytes = most;
  buffer.$bytes = null;
  return made;
}

export function $new_view(buffer, type, offset, count) {
  offset = $to_index(offset);
  if (offset % type.size) $throw_range_error('The start offset should be a multiple of the size of an item');
  if (count !== undefined) count = $to_index(count);
  const room = $attached_bytes(buffer).length - offset;
  if (count === undefined && buffer.$most_bytes === undefined) count = room / type.size;
  if (room < 0 || count % 1 || count * type.size > room)
    $throw_range_error('The view does not fit its buffer');
  return { buffer, type, offset, count };
}

// In items, or -1 if it is out of its buffer's bounds.
export function $view_length({ buffer, type, offset, count }) {
  const room = (buffer.$bytes?.length ?? -1) - offset;
  return room < 0 || count * type.size > room ? -1 : (count ?? (room / type.size) | 0);
}

export function $usable_length(view) {
  const length = $view_length(view);
  return length < 0 ? $misuse('The view is detached or out of bounds') : length;
}
