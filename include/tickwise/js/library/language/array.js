// Array, and its methods that take no callback.
import { $call, builtin, define, native } from '../declare.js';
import {
  $callable,
  $class_of,
  $define,
  $engine_error,
  $is_constructor,
  $is_object,
  $iterable,
  $prototype_of,
  $set_prototype,
  $to_integer,
  $to_object,
  $to_text,
} from './intrinsics.js';
import { $array_iterator, $array_values } from './iterators.js';
import { $object_text } from './object.js';
import { $to_length } from './regexp_symbols.js';
import { $clamp, $position, $split } from './string.js';
import { $is_unknown, $unknown_text } from './unknowns.js';

define('globalThis', { Array: builtin('Array') });

define('Array', {
  '()': function (length, ...more) {
    const array = [];
    if (new.target && new.target !== Array) $set_prototype(array, $prototype_of(this));
    if (more.length === 0 && typeof length === 'number') array.length = length;
    else for (let i = 0; i < arguments.length; i++) $push(array, arguments[i]);
    return array;
  },
  isArray: native('library::is_array', 1),
  from(items, map = undefined, self) {
    if (map !== undefined) $callable(map);
    if ($is_unknown(items) || items == null) return [...items];
    const method = items[Symbol.iterator],
      isIterable = method != null;
    const length = isIterable ? 0 : $length(items);
    const out = this === Array || !$is_constructor(this) ? [] : isIterable ? new this() : new this(length);
    let i = 0;
    if (isIterable)
      for (const item of $class_of(items) === 'array' && $iterable(items) === items
        ? items
        : { [Symbol.iterator]: () => $call(method, items) }) {
        $define(out, i, map ? $call(map, self, item, i) : item);
        i++;
      }
    for (; i < length; i++) $define(out, i, map ? $call(map, self, items[i], i) : items[i]);
    out.length = i;
    return out;
  },
  fromAsync(items, map = undefined, self) {
    return $from_async(this, items, map, self);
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

  '@@iterator': $array_values,
  values: $array_values,
  keys() {
    return $array_iterator($this_list(this), 'keys');
  },
  entries() {
    return $array_iterator($this_list(this), 'entries');
  },
  toString() {
    const list = $this_list(this),
      { join } = list;
    return $call(typeof join === 'function' ? join : $object_text, list);
  },
  toLocaleString() {
    const list = $this_list(this);
    return $locale_list(list, $length(list));
  },
  copyWithin(target, start, end = undefined) {
    const list = $this_list(this),
      length = $length(list),
      to = $position(target, length, 0),
      from = $position(start, length, 0),
      count = $clamp($position(end, length, length) - from, length - to);
    if (from < to && to < from + count) for (let i = count; i-- > 0;) $move_item(list, from + i, to + i);
    else for (let i = 0; i < count; i++) $move_item(list, from + i, to + i);
    return list;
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
      const spreads = $is_object(part) ? part[Symbol.isConcatSpreadable] : undefined;
      if (spreads === undefined ? $is_array(part) : spreads) {
        const count = $length(part);
        if ($copy_elements(out, at, part, 0, count)) at += count;
        else for (let k = 0; k < count; k++, at++) if (k in part) $define(out, at, part[k]);
      } else $define(out, at++, part);
    }
    out.length = at;
    return out;
  },
  indexOf(wanted, from = 0) {
    const list = $this_list(this);
    return $index_of(list, $length(list), wanted, from);
  },
  lastIndexOf(wanted) {
    const list = $this_list(this);
    return $last_index_of(list, $length(list), arguments);
  },
  includes(wanted, from = 0) {
    const list = $this_list(this),
      length = $length(list);
    for (let i = length && $position(from, length, 0); (i = $skip_unequal(list, wanted, i)) < length; i++) {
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
        item = exists && list[low];
      $move_item(list, high, low);
      if (exists) list[high] = item;
      else delete list[high];
    }
    return list;
  },
  flat(depth = 1) {
    const list = $this_list(this),
      length = $length(list),
      levels = $to_integer(depth),
      out = $array_like(list, 0);
    $flatten(out, 0, list, length, levels);
    return out;
  },
  toReversed() {
    const list = $this_list(this),
      out = [];
    for (let i = $length(list); i-- > 0;) $push(out, list[i]);
    return out;
  },
  toSpliced(start, count, ...items) {
    const list = $this_list(this),
      length = $length(list);
    start = $position(start, length, 0);
    count = arguments.length === 1 ? length - start : $clamp(count, length - start, 0);
    return $spliced(list, length, start, count, items);
  },
  with(index, item) {
    const list = $this_list(this),
      length = $length(list),
      given = $to_integer(index);
    const at = given < 0 ? given + length : given;
    if (at < 0 || at >= length)
      throw $engine_error('RangeError', `Invalid index : ${$is_object(index) ? $unknown_text() : index}`);
    return $spliced(list, length, at, 1, [item]);
  },
});

define('Array.prototype', { '@@unscopables': $unscopables }, { parent: 'Object.prototype' });

const $unscopables = (() => {
  const names = { __proto__: null };
  for (const name of $split(
    'at copyWithin entries fill find findIndex findLast findLastIndex flat flatMap includes keys toReversed toSorted toSpliced values',
    ' ',
  ))
    if (name in Array.prototype) names[name] = true;
  return names;
})();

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
export const $fill_elements = native('library::fill_elements');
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

export function $flatten(out, at, list, length, depth, map, self) {
  for (let i = 0; i < length; i++) {
    if (!(i in list)) continue;
    const item = map ? $call(map, self, list[i], i, list) : list[i];
    if (depth > 0 && $is_array(item)) at = $flatten(out, at, item, $length(item), depth - 1);
    else $define(out, at++, item);
  }
  return at;
}

function $spliced(list, length, start, count, items) {
  const out = [];
  for (let i = 0; i < start; i++) $push(out, list[i]);
  for (const item of items) $push(out, item);
  for (let i = start + count; i < length; i++) $push(out, list[i]);
  return out;
}

export function $index_of(list, length, wanted, from) {
  for (let i = length && $position(from, length, 0); (i = $skip_unequal(list, wanted, i)) < length; i++)
    if (i in list && list[i] === wanted) return i;
  return -1;
}

export function $last_index_of(list, length, given) {
  const from = length && given.length > 1 ? $to_integer(given[1]) : -1;
  for (let i = from < 0 ? length + from : from < length ? from : length - 1; i >= 0; i--)
    if (i in list && list[i] === given[0]) return i;
  return -1;
}

export function $locale_list(list, length) {
  let out = '';
  for (let i = 0; i < length; i++) {
    const item = list[i];
    out += (i ? ',' : '') + (item == null ? '' : $to_text(item.toLocaleString()));
  }
  return out;
}

async function $from_async(type, items, map, self) {
  if (map !== undefined) $callable(map);
  const awaited = items[Symbol.asyncIterator],
    method = awaited ?? items[Symbol.iterator],
    length = method == null ? $to_length($to_object(items).length) : void $callable(method),
    out = !$is_constructor(type) ? [] : method ? new type() : new type(length);
  if (length >= 2 ** 32 && !$is_constructor(type)) out.length = length;
  let i = 0;
  if (method)
    for await (const item of {
      [awaited ? Symbol.asyncIterator : Symbol.iterator]: () => $call(method, items),
    }) {
      $define(out, i, map ? await $call(map, self, item, i) : item);
      i++;
    }
  for (; i < length; i++) $define(out, i, map ? await $call(map, self, await items[i], i) : await items[i]);
  out.length = i;
  return out;
}
