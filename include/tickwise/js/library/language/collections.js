// Map, Set, WeakMap and WeakSet. A kind is 0, 1, 2 or 3 for those in that order.
import { $call, builtin, define, getter, native } from '../declare.js';
import { $push } from './array.js';
import {
  $brief,
  $builtin,
  $callable,
  $engine_error,
  $is_object,
  $iterable,
  $misuse,
  $prototype_of,
} from './intrinsics.js';
import { $can_be_held_weakly } from './weak_references.js';

define('globalThis', {
  Map: builtin('Map'),
  Set: builtin('Set'),
  WeakMap: builtin('WeakMap'),
  WeakSet: builtin('WeakSet'),
});

define('Map', {
  get '@@species'() {
    return this;
  },
  '()': function (entries = null) {
    return $collection(0, new.target && this, entries);
  },
  groupBy(items, keyOf) {
    const groups = new Map();
    if (items == null) $misuse('Map.groupBy called on null or undefined');
    $callable(keyOf);
    let i = 0;
    for (const item of $iterable(items)) {
      const key = keyOf(item, i++);
      $call($map_set, groups, key, $push($call($map_get, groups, key) ?? [], item));
    }
    return groups;
  },
});

define('Map.prototype', {
  get: native('library::collection_get<0>', 1),
  set: native('library::collection_put<0>', 2),
  has: native('library::collection_has<0>', 1),
  delete: native('library::collection_delete<0>', 1),
  clear: native('library::collection_clear<0>'),
  size: getter(native('library::collection_size<0>')),
  forEach(f, self = undefined) {
    $each_entry($call($map_entries, this), $callable(f), self, this);
  },
  keys: native('library::collection_iterator<0, 0>'),
  values: native('library::collection_iterator<0, 1>'),
  entries: native('library::collection_iterator<0, 2>'),
  '@@iterator': $builtin('Map.prototype').entries,
  getOrInsert(key, value) {
    return $get_or_insert(this, 0, key, () => value);
  },
  getOrInsertComputed(key, f) {
    return $get_or_insert(this, 0, key, f);
  },
  '@@toStringTag': 'Map',
});

define('Set', {
  get '@@species'() {
    return this;
  },
  '()': function (items = null) {
    return $collection(1, new.target && this, items);
  },
});

define('Set.prototype', {
  add: native('library::collection_put<1>', 1),
  has: native('library::collection_has<1>', 1),
  delete: native('library::collection_delete<1>', 1),
  clear: native('library::collection_clear<1>'),
  size: getter(native('library::collection_size<1>')),
  forEach(f, self = undefined) {
    $each_entry($call($set_entries, this), $callable(f), self, this);
  },
  values: native('library::collection_iterator<1, 1>'),
  entries: native('library::collection_iterator<1, 2>'),
  keys: $builtin('Set.prototype').values,
  '@@iterator': $builtin('Set.prototype').values,
  '@@toStringTag': 'Set',
});

define('WeakMap', {
  '()': function (entries = null) {
    return $collection(2, new.target && this, entries);
  },
});

define('WeakMap.prototype', {
  get: native('library::collection_get<2>', 1),
  set: native('library::collection_put<2>', 2),
  has: native('library::collection_has<2>', 1),
  delete: native('library::collection_delete<2>', 1),
  getOrInsert(key, value) {
    return $get_or_insert(this, 2, key, () => value);
  },
  getOrInsertComputed(key, f) {
    return $get_or_insert(this, 2, key, f);
  },
  '@@toStringTag': 'WeakMap',
});

define('WeakSet', {
  '()': function (items = null) {
    return $collection(3, new.target && this, items);
  },
});

define('WeakSet.prototype', {
  add: native('library::collection_put<3>', 1),
  has: native('library::collection_has<3>', 1),
  delete: native('library::collection_delete<3>', 1),
  '@@toStringTag': 'WeakSet',
});

define(
  'MapIterator.prototype',
  { next: native('library::cursor_next'), '@@toStringTag': 'Map Iterator' },
  { parent: 'Iterator.prototype' },
);

define(
  'SetIterator.prototype',
  { next: native('library::cursor_next'), '@@toStringTag': 'Set Iterator' },
  { parent: 'Iterator.prototype' },
);

const $new_collection = native('library::new_collection');
export const $collection_kind = native('library::kind_of_collection');
export const $copy_cursor = native('library::copy_cursor');
export const $cursor_next = native('library::cursor_next');
export const $map_get = native('library::collection_get<0>');
export const $map_set = native('library::collection_put<0>');
export const $set_add = native('library::collection_put<1>');
const $map_entries = native('library::collection_iterator<0, 2>');
const $set_entries = native('library::collection_iterator<1, 2>');

function $collection(kind, model, items) {
  if (!model)
    throw $engine_error(
      'TypeError',
      `Constructor ${kind > 1 ? 'Weak' : ''}${kind % 2 ? 'Set' : 'Map'} requires 'new'`,
    );
  const made = $new_collection($prototype_of(model), kind);
  if (items !== null) $fill_collection(made, kind % 2 ? made.add : made.set, items, kind % 2);
  return made;
}

function $fill_collection(made, add, items, isSet) {
  $callable(add);
  for (const item of $iterable(items))
    if (isSet) $call(add, made, item);
    else if ($is_object(item)) $call(add, made, item[0], item[1]);
    else throw $engine_error('TypeError', `Iterator value ${$brief(item)} is not an entry object`);
}

export function $check_weak_key(key, kind) {
  if ($can_be_held_weakly(key)) return;
  throw $engine_error('TypeError', `Invalid value used ${kind % 2 ? 'in weak set' : 'as weak map key'}`);
}

function $each_entry(cursor, f, self, owner) {
  for (let entry; (entry = $call($cursor_next, cursor).value);) $call(f, self, entry[1], entry[0], owner);
}

// `forEach` on a Map or a Set, whatever the program has done to that.
export function $for_each_entry(collection, f) {
  $each_entry($call($collection_kind(collection) ? $set_entries : $map_entries, collection), f);
}

const $map_has = native('library::collection_has<0>');
const $weak_has = native('library::collection_has<2>');
const $weak_get = native('library::collection_get<2>');
const $weak_set = native('library::collection_put<2>');

function $get_or_insert(map, kind, key, compute) {
  const isThere = $call(kind ? $weak_has : $map_has, map, key);
  if (typeof compute !== 'function') $misuse('getOrInsertComputed needs a function');
  if (kind) $check_weak_key(key, kind);
  if (isThere) return $call(kind ? $weak_get : $map_get, map, key);
  const value = compute(key === 0 ? 0 : key);
  $call(kind ? $weak_set : $map_set, map, key, value);
  return value;
}
