// Array, and its methods that take no callback.
import { $call, builtin, define, native } from '../declare.js';
import {
  $callable,
  $define,
  $engine_error,
  $is_constructor,
  $is_object,
  $set_prototype,
  $to_integer,
} from './intrinsics.js';
import { $array_iterator, $array_values } from './iterators.js';
import { $clamp, $position } from './string.js';
import { $is_unknown, $unknown_text } from './unknowns.js';

define('globalThis', { Array: builtin('Array') });

define('Array', {
  '()': function (length, ...more) {
    const array = [];
    if (new.target && new.target !== Array) $set_prototype(array, new.target.prototype);
    if (more.length === 0 && typeof length === 'number') array.length = length;
    else for (let i = 0; i < arguments.length; i++) $push(array, arguments[i]);
    return array;
  },
  isArray: native('library::is_array', 1),
  from(items, map = undefined, self) {
    if (map !== undefined) $callable(map);
    if ($is_unknown(items) || items == null) return [...items];
    const isIterable = items[Symbol.iterator] != null;
    const length = isIterable ? 0 : $length(items);
    const out = this === Array || !$is_constructor(this) ? [] : isIterable ? new this() : new this(length);
    let i = 0;
    if (isIterable)
      for (const item of items) {
        $define(out, i, map ? $call(map, self, item, i) : item);
        i++;
      }
    for (; i < length; i++) $define(out, i, map ? $call(map, self, items[i], i) : items[i]);
    out.length = i;
    return out;
  },
  of(...items) {
    const out = $is_constructor(this) ? new this(items.length) : [];
    for (let i = 0; i < items.length; i++) $define(out, i, items[i]);
    out.length = items.length;
    return out;
  },
  get '@@species'() {
    return this;
  },
});

define('Array.prototype', {
  push: native('library::array_push', 1),
  join: native('library::array_join', 1),
  shift: native('library::array_take<true>'),
  pop: native('library::array_take<false>'),
  length: 0,
  '@@iterator': $array_values,
  values: $array_values,
  keys() {
    return $array_iterator($this_list(this), 'keys');
  },
  entries() {
    return $array_iterator($this_list(this), 'entries');
  },
  toString() {
    return typeof this.join === 'function' ? this.join() : $call(Object.prototype.toString, this);
  },
  slice(start, end) {
    const list = $this_list(this),
      length = $length(list);
    start = $position(start, length, 0);
    return $copy_range(list, start, $position(end, length, length) - start);
  },
  splice(start, count, ...items) {
    const list = $this_list(this),
      length = $length(list);
    start = $position(start, length, 0);
    count = arguments.length === 1 ? length - start : $clamp(count, length - start, 0);
    const removed = $copy_range(list, start, count);
    $replace_range(list, length, start, count, items);
    return removed;
  },
  unshift(item) {
    const list = $this_list(this);
    return $replace_range(list, $length(list), 0, 0, arguments);
  },
  concat(item) {
    const list = $this_list(this),
      out = $array_like(list, 0);
    let at = 0;
    for (let i = -1; i < arguments.length; i++) {
      const part = i < 0 ? list : arguments[i];
      if ($is_array(part)) {
        const count = $length(part);
        if ($copy_elements(out, at, part, 0, count)) at += count;
        else for (let k = 0; k < count; k++, at++) if (k in part) $define(out, at, part[k]);
      } else $define(out, at++, part);
    }
    out.length = at;
    return out;
  },
  indexOf(wanted, from = 0) {
    const list = $this_list(this),
      length = $length(list);
    for (let i = $position(from, length, 0); (i = $skip_unequal(list, wanted, i)) < length; i++)
      if (i in list && list[i] === wanted) return i;
    return -1;
  },
  lastIndexOf(wanted) {
    const list = $this_list(this),
      length = $length(list);
    const from = arguments.length > 1 ? $to_integer(arguments[1]) : -1;
    for (let i = from < 0 ? length + from : from < length ? from : length - 1; i >= 0; i--)
      if (i in list && list[i] === wanted) return i;
    return -1;
  },
  includes(wanted, from = 0) {
    const list = $this_list(this),
      length = $length(list);
    for (let i = $position(from, length, 0); (i = $skip_unequal(list, wanted, i)) < length; i++) {
      const item = list[i];
      if (item === wanted || (wanted !== wanted && item !== item)) return true;
    }
    return false;
  },
  at(index) {
    const list = $this_list(this),
      length = $length(list);
    if ((index = $to_integer(index)) < 0) index += length;
    return index >= 0 && index < length ? list[index] : undefined;
  },
  fill(item, start = 0, end) {
    const list = $this_list(this),
      length = $length(list);
    const first = $position(start, length, 0),
      last = $position(end, length, length);
    if (!$fill_elements(list, item, first, last)) for (let i = first; i < last; i++) list[i] = item;
    return list;
  },
  reverse() {
    const list = $this_list(this);
    if ($reverse_elements(list)) return list;
    for (let low = 0, high = $length(list) - 1; low < high; low++, high--) {
      const exists = low in list,
        item = list[low];
      $move_item(list, high, low);
      if (exists) list[high] = item;
      else delete list[high];
    }
    return list;
  },
  flat(depth = 1) {
    const list = $this_list(this),
      out = $array_like(list, 0);
    $flatten(out, 0, list, $to_integer(depth));
    return out;
  },
  toReversed() {
    return $call(Array.prototype.reverse, $items_of($this_list(this)));
  },
  toSpliced(start, count) {
    const out = $items_of($this_list(this));
    Reflect.apply(Array.prototype.splice, out, arguments);
    return out;
  },
  with(index, item) {
    const out = $items_of($this_list(this)),
      given = $to_integer(index);
    const at = given < 0 ? given + out.length : given;
    if (at < 0 || at >= out.length)
      throw $engine_error('RangeError', `Invalid index : ${$is_object(index) ? $unknown_text() : index}`);
    out[at] = item;
    return out;
  },
});

export const $this_list = native('library::this_list');
export const $push = native('library::list_push');
export const $join = native('library::list_join');
export const $length = native('library::list_length');
export const $is_array = native('library::is_array');
export const $array_like = native('library::array_like');
export const $joining = [];

export function $species_array(model, length) {
  let maker = model.constructor;
  if ($is_object(maker)) maker = maker[Symbol.species] ?? undefined;
  return maker === undefined || maker === Array ? [] : new maker(length);
}

export function $items_of(list) {
  const out = [];
  for (let i = 0, length = $length(list); i < length; i++) $push(out, list[i]);
  return out;
}

const $copy_elements = native('library::copy_elements');
const $fill_elements = native('library::fill_elements');
const $reverse_elements = native('library::reverse_elements');
const $skip_unequal = native('library::skip_unequal');

function $copy_range(list, start, count) {
  if (count < 0) count = 0;
  const out = $array_like(list, count);
  if (!$copy_elements(out, 0, list, start, count))
    for (let i = 0; i < count; i++) if (start + i in list) $define(out, i, list[start + i]);
  out.length = count;
  return out;
}

function $move_item(list, from, to) {
  if (from in list) list[to] = list[from];
  else delete list[to];
}

function $replace_range(list, length, start, count, items) {
  const growth = items.length - count;
  if (growth && !$copy_elements(list, start + items.length, list, start + count, length - start - count)) {
    if (growth > 0) for (let i = length - 1; i >= start + count; i--) $move_item(list, i, i + growth);
    else for (let i = start + count; i < length; i++) $move_item(list, i, i + growth);
    for (let i = length - 1; i >= length + growth; i--) delete list[i];
  }
  for (let i = 0; i < items.length; i++) list[start + i] = items[i];
  return (list.length = length + growth);
}

export function $take(list, isFirst) {
  const length = $length((list = $this_list(list))),
    at = isFirst ? 0 : length - 1;
  if (length === 0) return void (list.length = 0);
  const item = list[at];
  $replace_range(list, length, at, 1, []);
  return item;
}

export function $flatten(out, at, list, depth, map, self) {
  for (let i = 0, length = $length(list); i < length; i++) {
    if (!(i in list)) continue;
    const item = map ? $call(map, self, list[i], i, list) : list[i];
    if (depth > 0 && $is_array(item)) at = $flatten(out, at, item, depth - 1);
    else $define(out, at++, item);
  }
  return at;
}
