// Typed arrays as objects: how they are made, and how their items are reached. Each keeps a `$view`: see
// array_buffer.js.
import { $call, define } from '../declare.js';
import { $length } from './array.js';
import {
  $instance_for,
  $new_buffer,
  $new_view,
  $to_index,
  $usable_length,
  $view_length,
} from './array_buffer.js';
import { $load_item, $number_type, $store_item, $to_item } from './binary_numbers.js';
import { $is_accessor, $set_on_receiver } from './descriptors.js';
import {
  $builtin,
  $callable,
  $engine_error,
  $is_constructor,
  $is_object,
  $make_exotic,
  $misuse,
  $refuse,
  $to_integer,
  $to_object,
} from './intrinsics.js';
import { $wrong_receiver } from './reflection.js';

define('TypedArray', {
  '()': function () {
    $misuse('Abstract class TypedArray not directly constructable');
  },
  from(source, map = undefined, self) {
    if (!$is_constructor(this)) $wrong_receiver();
    if (map !== undefined) $callable(map);
    const items = $list_from(source),
      length = $length(items),
      made = $create_typed(this, length);
    for (let i = 0; i < length; i++) made[i] = map ? $call(map, self, items[i], i) : items[i];
    return made;
  },
  of(...items) {
    const made = $create_typed(this, items.length);
    for (let i = 0; i < items.length; i++) made[i] = items[i];
    return made;
  },
  get '@@species'() {
    return this;
  },
});

define('TypedArray.prototype', {
  get buffer() {
    return $view_of(this).buffer;
  },
  get length() {
    return $item_count(this);
  },
  get byteLength() {
    return $item_count(this) * this.$view.type.size;
  },
  get byteOffset() {
    return $view_length($view_of(this)) < 0 ? 0 : this.$view.offset;
  },
  get '@@toStringTag'() {
    return this?.$view && this.$view.type.name + 'Array';
  },
});

export function $view_of(array) {
  return array?.$view ?? $wrong_receiver();
}

export function $item_count(array) {
  const length = $view_length($view_of(array));
  return length < 0 ? 0 : length;
}

// ValidateTypedArray. Gives its length.
export function $typed_length(array) {
  return $usable_length($view_of(array));
}

// TypedArrayCreateFromCtor, with a length.
export function $create_typed(type, length) {
  const made = new type(length);
  return $typed_length(made) < length ? $misuse('The constructor made too short a typed array') : made;
}

function $list_from(source) {
  if (source == null) $misuse(`${source} is not iterable`);
  const method = source[Symbol.iterator];
  return method == null ? $to_object(source) : [...{ [Symbol.iterator]: () => $call(method, source) }];
}

export function $new_typed_array(target, form, size, source, offset, length) {
  const type = $number_type(form, size);
  if (!target) throw $engine_error('TypeError', `Constructor ${type.name}Array requires 'new'`);
  if (!$is_object(source)) source = $to_index(source);
  const array = $instance_for(target, $builtin(type.name + 'Array.prototype'));
  $make_exotic(array, $typed_array_ways, true);
  if (source.$bytes !== undefined) {
    array.$view = $new_view(source, type, offset, length);
    return array;
  }
  const items = !$is_object(source) ? null : source.$view ? source : $list_from(source);
  const count = !items ? source : items.$view ? $typed_length(items) : $to_integer(items.length);
  if (items?.$view && items.$view.type.isBig !== type.isBig) $to_item(type, type.isBig ? 0 : 0n);
  array.$view = $new_view($new_buffer(count > 0 ? count * size : 0), type, 0);
  for (let i = 0; items && i < count; i++) $put_item(array, i, items[i]);
  return array;
}

// A numeric key that is still a string is no index.
function $has_item(array, index) {
  return typeof index === 'number' && index < $view_length(array.$view);
}

function $item_at(array, index) {
  const { buffer, type, offset } = array.$view;
  if ($has_item(array, index)) return $load_item(buffer.$bytes, offset + index * type.size, type);
}

function $put_item(array, index, value) {
  const { buffer, type, offset } = array.$view;
  value = $to_item(type, value);
  if ($has_item(array, index)) $store_item(buffer.$bytes, offset + index * type.size, type, value);
  return true;
}

// CanonicalNumericIndexString.
export function $is_numeric_key(name) {
  return typeof name === 'string' && (name === '-0' || name === `${+name}`);
}

export function $has_fixed_length(array) {
  return array.$view.buffer.$most_bytes === undefined;
}

const $typed_array_ways = {
  isNumeric: (array, name) => $is_numeric_key(name),
  length: $item_count,
  has: $has_item,
  get: $item_at,
  set: (array, index, value, receiver) =>
    array === receiver
      ? $put_item(array, index, value)
      : !$has_item(array, index) || ($is_object(receiver) && $set_on_receiver(receiver, `${index}`, value)),
  deleteProperty: (array, index) => !$has_item(array, index),
  getOwnPropertyDescriptor: (array, index) =>
    $has_item(array, index) && {
      value: $item_at(array, index),
      writable: true,
      enumerable: true,
      configurable: true,
    },
  lock(array, level) {
    if (level === 2 && $item_count(array)) $refuse('sealing a typed array');
    if (!$has_fixed_length(array) || (level > 1 && $item_count(array)))
      $misuse('Cannot freeze array buffer views with elements');
  },
};

export function $define_typed_item(array, name, wanted) {
  const index = name === `${name >>> 0}` ? +name : name;
  if (!$has_item(array, index)) return 'Invalid typed array index';
  if (
    $is_accessor(wanted) ||
    wanted.configurable === false ||
    wanted.enumerable === false ||
    wanted.writable === false
  )
    return 'Cannot redefine property: ' + name;
  if ('value' in wanted) $put_item(array, index, wanted.value);
}
