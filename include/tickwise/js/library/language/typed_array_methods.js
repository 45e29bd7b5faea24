// The methods of typed arrays. Unlike an array's, they know no holes, and never read `length`.
import { $call, define, rules } from '../declare.js';
import { $index_of, $join, $last_index_of, $length, $locale_list, $push } from './array.js';
import { $species_of, $throw_range_error } from './array_buffer.js';
import { $reduce } from './array_callbacks.js';
import { $sort } from './array_sort.js';
import { $to_item } from './binary_numbers.js';
import { $same_value } from './descriptors.js';
import { $builtin, $callable, $misuse, $to_integer, $to_object, $to_string } from './intrinsics.js';
import { $array_iterator } from './iterators.js';
import { $clamp, $position } from './string.js';
import { $create_typed, $item_count, $typed_length, $view_of } from './typed_arrays.js';

define('TypedArray.prototype', {
  at(index) {
    const length = $typed_length(this);
    if ((index = $to_integer(index)) < 0) index += length;
    return index >= 0 && index < length ? this[index] : undefined;
  },
  keys() {
    return $typed_iterator(this, 'keys');
  },
  values() {
    return $typed_iterator(this, 'values');
  },
  entries() {
    return $typed_iterator(this, 'entries');
  },
  '@@iterator': $builtin('TypedArray.prototype').values,
  toString: Array.prototype.toString,
  toLocaleString() {
    return $locale_list(this, $typed_length(this));
  },
  join(separator) {
    const length = $typed_length(this);
    separator = separator === undefined ? ',' : $to_string(separator);
    return $join($typed_items(this, length), separator);
  },
  set(source, offset = 0) {
    const { type } = $view_of(this);
    if ((offset = $to_integer(offset)) < 0) $throw_range_error('offset is out of bounds');
    if (typeof source === 'number' && rules.typed_set_rejects_numbers) $misuse('invalid_argument');
    const length = $typed_length(this),
      count = source?.$view ? $typed_length(source) : $length((source = $to_object(source)));
    if (source.$view && source.$view.type.isBig !== type.isBig) $to_item(type, type.isBig ? 0 : 0n);
    if (offset + count > length) $throw_range_error('offset is out of bounds');
    if (source.$view) source = $typed_items(source, count);
    for (let i = 0; i < count; i++) this[offset + i] = source[i];
  },
  subarray(start, end) {
    const { buffer, type, offset, count } = $view_of(this),
      length = $item_count(this),
      first = $position(start, length, 0),
      given = [buffer, offset + first * type.size];
    if (count !== undefined || end !== undefined)
      $push(given, $clamp($position(end, length, length) - first, length));
    const made = new ($species_of(this, $class_for(this)))(...given);
    $typed_length(made);
    return $like(this, made);
  },
  slice(start, end) {
    const length = $typed_length(this),
      first = $position(start, length, 0),
      last = $position(end, length, length),
      made = $typed_species(this, $clamp(last - first, length));
    const left = last > first ? $typed_length(this) : 0;
    for (let i = first; i < last && i < left; i++) made[i - first] = this[i];
    return made;
  },
  fill(value, start = 0, end) {
    const length = $typed_length(this);
    value = $to_item(this.$view.type, value);
    const first = $position(start, length, 0),
      last = $position(end, length, length);
    $typed_length(this);
    for (let i = first; i < last; i++) this[i] = value;
    return this;
  },
  copyWithin(target, start, end = undefined) {
    const length = $typed_length(this),
      to = $position(target, length, 0),
      from = $position(start, length, 0),
      count = $clamp($position(end, length, length) - from, length - to);
    const items = count > 0 ? $typed_items(this, $typed_length(this)) : [];
    for (let i = 0; i < count && from + i < items.length; i++) this[to + i] = items[from + i];
    return this;
  },
  reverse() {
    return $refill(this, $reversed(this));
  },
  toReversed() {
    return $typed_copy(this, $reversed(this));
  },
  sort(compare) {
    return $refill(this, $sorted(this, compare));
  },
  toSorted(compare) {
    return $typed_copy(this, $sorted(this, compare));
  },
  with(index, value) {
    const length = $typed_length(this);
    if ((index = $to_integer(index)) < 0) index += length;
    value = $to_item(this.$view.type, value);
    if (index < 0 || !(index in this)) $throw_range_error('Invalid typed array index');
    const items = $typed_items(this, length);
    if (index < length) items[index] = value;
    return $typed_copy(this, items);
  },
  includes(wanted, from = 0) {
    const length = $typed_length(this);
    for (let i = length && $position(from, length, 0); i < length; i++)
      if (this[i] === wanted || $same_value(this[i], wanted)) return true;
    return false;
  },
  indexOf(wanted, from = 0) {
    return $index_of(this, $typed_length(this), wanted, from);
  },
  lastIndexOf(wanted) {
    return $last_index_of(this, $typed_length(this), arguments);
  },
  forEach(f, self = undefined) {
    $typed_search(this, f, self, 1, () => false);
  },
  some(f, self = undefined) {
    return $typed_search(this, f, self, 1).index >= 0;
  },
  every(f, self = undefined) {
    return $typed_search(this, f, self, 1, (verdict) => !verdict).index < 0;
  },
  find(f, self = undefined) {
    return $typed_search(this, f, self, 1).item;
  },
  findIndex(f, self = undefined) {
    return $typed_search(this, f, self, 1).index;
  },
  findLast(f, self = undefined) {
    return $typed_search(this, f, self, -1).item;
  },
  findLastIndex(f, self = undefined) {
    return $typed_search(this, f, self, -1).index;
  },
  map(f, self = undefined) {
    const length = $typed_length(this);
    $callable(f);
    const made = $typed_species(this, length);
    for (let i = 0; i < length; i++) made[i] = $call(f, self, this[i], i, this);
    return made;
  },
  filter(f, self = undefined) {
    const kept = [];
    $typed_search(this, f, self, 1, (verdict, item) => void (verdict && $push(kept, item)));
    return $refill($typed_species(this, kept.length), kept);
  },
  reduce(f) {
    return $reduce(this, $typed_length(this), arguments, 1, true);
  },
  reduceRight(f) {
    return $reduce(this, $typed_length(this), arguments, -1, true);
  },
});

function $typed_iterator(array, part) {
  $typed_length(array);
  return $array_iterator(array, part);
}

export function $typed_items(array, length) {
  const items = [];
  for (let i = 0; i < length; i++) $push(items, array[i]);
  return items;
}

function $refill(array, items) {
  for (let i = 0; i < items.length; i++) array[i] = items[i];
  return array;
}

function $class_for(array) {
  return $builtin(array.$view.type.name + 'Array');
}

function $typed_copy(array, items) {
  return $refill(new ($class_for(array))(items.length), items);
}

function $like(model, made) {
  return made.$view.type.isBig === model.$view.type.isBig ? made : $misuse('Content type mismatch');
}

function $typed_species(array, length) {
  return $like(array, $create_typed($species_of(array, $class_for(array)), length));
}

function $reversed(array) {
  const items = [];
  for (let i = $typed_length(array); i-- > 0;) $push(items, array[i]);
  return items;
}

// NaN goes last, and -0 before 0.
function $compare_numbers(a, b) {
  return a < b ? -1 : a > b ? 1 : a === 0 && b === 0 ? (1 / a > 0) - (1 / b > 0) : (a !== a) - (b !== b);
}

function $sorted(array, compare = $compare_numbers) {
  $callable(compare);
  return $sort($typed_items(array, $typed_length(array)), compare);
}

function $typed_search(array, f, self, step, ends = (verdict) => verdict) {
  let left = $typed_length(array);
  $callable(f);
  for (let index = step > 0 ? 0 : left - 1; left-- > 0; index += step) {
    const item = array[index];
    if (ends($call(f, self, item, index, array), item)) return { item, index };
  }
  return { item: undefined, index: -1 };
}
