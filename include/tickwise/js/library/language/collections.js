// Map, Set, WeakMap and WeakSet. Each keeps a `$table` of keys and values in insertion order. A deleted entry
// stays as `$gone`, so that iterators keep their places.
import { $call, builtin, define, native } from '../declare.js';
import { $push } from './array.js';
import { $brief, $builtin, $callable, $engine_error, $is_object, $refuse } from './intrinsics.js';
import { $iterator_result } from './iterators.js';
import { $wrong_receiver } from './reflection.js';
import { $is_unknown } from './unknowns.js';

define('globalThis', {
  Map: builtin('Map'),
  Set: builtin('Set'),
  WeakMap: builtin('WeakMap'),
  WeakSet: builtin('WeakSet'),
});

define('Map', {
  '()': function (entries = null) {
    return $new_collection('Map', new.target, entries, true);
  },
  groupBy(items, keyOf) {
    const groups = new Map();
    let i = 0;
    for (const item of items) {
      const key = keyOf(item, i++);
      $table_set(groups.$table, key, $push($table_get(groups.$table, key) ?? [], item));
    }
    return groups;
  },
});

define('Map.prototype', {
  get(key) {
    return $table_get($table(this, 'Map'), key);
  },
  set(key, value) {
    $table_set($table(this, 'Map'), key, value);
    return this;
  },
  has(key) {
    return $table_position($table(this, 'Map').index, key) >= 0;
  },
  delete(key) {
    return $table_delete($table(this, 'Map'), key);
  },
  clear() {
    $table_clear($table(this, 'Map'));
  },
  get size() {
    return $table(this, 'Map').size;
  },
  forEach(f, self = undefined) {
    $table_each($table(this, 'Map'), $callable(f), self, this);
  },
  keys() {
    return $table_iterator($table(this, 'Map'), 'keys');
  },
  values() {
    return $table_iterator($table(this, 'Map'), 'values');
  },
  entries() {
    return $table_iterator($table(this, 'Map'), 'entries');
  },
  '@@iterator': $builtin('Map.prototype').entries,
  '@@toStringTag': 'Map',
});

define('Set', {
  '()': function (items = null) {
    return $new_collection('Set', new.target, items, false);
  },
});

define('Set.prototype', {
  add(item) {
    $table_set($table(this, 'Set'), item, item === 0 ? 0 : item);
    return this;
  },
  has(item) {
    return $table_position($table(this, 'Set').index, item) >= 0;
  },
  delete(item) {
    return $table_delete($table(this, 'Set'), item);
  },
  clear() {
    $table_clear($table(this, 'Set'));
  },
  get size() {
    return $table(this, 'Set').size;
  },
  forEach(f, self = undefined) {
    $table_each($table(this, 'Set'), $callable(f), self, this);
  },
  values() {
    return $table_iterator($table(this, 'Set'), 'values');
  },
  entries() {
    return $table_iterator($table(this, 'Set'), 'entries');
  },
  keys: $builtin('Set.prototype').values,
  '@@iterator': $builtin('Set.prototype').values,
  '@@toStringTag': 'Set',
});

define('WeakMap', {
  '()': function (entries = null) {
    return $new_collection('WeakMap', new.target, entries, true);
  },
});

define('WeakMap.prototype', {
  get(key) {
    return $table_get($table(this, 'WeakMap'), key);
  },
  set(key, value) {
    $table_set($table(this, 'WeakMap'), $weak_key(key, 'as weak map key'), value);
    return this;
  },
  has(key) {
    return $table_position($table(this, 'WeakMap').index, key) >= 0;
  },
  delete(key) {
    return $table_delete($table(this, 'WeakMap'), key);
  },
  '@@toStringTag': 'WeakMap',
});

define('WeakSet', {
  '()': function (items = null) {
    return $new_collection('WeakSet', new.target, items, false);
  },
});

define('WeakSet.prototype', {
  add(item) {
    $table_set($table(this, 'WeakSet'), $weak_key(item, 'in weak set'));
    return this;
  },
  has(item) {
    return $table_position($table(this, 'WeakSet').index, item) >= 0;
  },
  delete(item) {
    return $table_delete($table(this, 'WeakSet'), item);
  },
  '@@toStringTag': 'WeakSet',
});

define(
  'MapIterator.prototype',
  {
    next() {
      return $table_next(this.$cursor);
    },
    '@@toStringTag': 'Map Iterator',
  },
  { parent: 'Iterator.prototype' },
);

define(
  'SetIterator.prototype',
  {
    next() {
      return $table_next(this.$cursor);
    },
    '@@toStringTag': 'Set Iterator',
  },
  { parent: 'Iterator.prototype' },
);

export const $table_position = native('library::table_position');
export const $gone = {};

function $new_collection(kind, target, items, hasPairs) {
  if (!target) throw $engine_error('TypeError', `Constructor ${kind} requires 'new'`);
  const made = { __proto__: target.prototype, $table: { kind, keys: [], values: [], index: {}, size: 0 } };
  if (items !== null) $fill_collection(made, hasPairs ? made.set : made.add, items, hasPairs);
  return made;
}

function $fill_collection(made, add, items, hasPairs) {
  for (const item of items)
    if (!hasPairs) $call(add, made, item);
    else if ($is_object(item)) $call(add, made, item[0], item[1]);
    else throw $engine_error('TypeError', `Iterator value ${$brief(item)} is not an entry object`);
}

function $table(owner, kind) {
  return owner.$table?.kind === kind ? owner.$table : $wrong_receiver();
}

function $weak_key(key, use) {
  if ($is_object(key)) return key;
  if ($is_unknown(key) || typeof key === 'symbol') $refuse('this key in a weak collection');
  throw $engine_error('TypeError', `Invalid value used ${use}`);
}

function $table_get(table, key) {
  const at = $table_position(table.index, key);
  if (at >= 0) return table.values[at];
}

export function $table_set(table, key, value) {
  const at = $table_position(table.index, key);
  if (at >= 0) return (table.values[at] = value);
  $table_position(table.index, key, table.keys.length);
  $push(table.keys, key === 0 ? 0 : key);
  $push(table.values, value);
  table.size++;
}

function $table_delete(table, key) {
  const at = $table_position(table.index, key);
  if (!(at >= 0)) return false;
  $table_position(table.index, key, -1);
  table.keys[at] = table.values[at] = $gone;
  table.size--;
  return true;
}

function $table_clear(table) {
  for (let i = 0; table.size; i++) $table_delete(table, table.keys[i]);
}

export function $table_each({ keys, values }, f, self, owner) {
  for (let i = 0; i < keys.length; i++) if (keys[i] !== $gone) $call(f, self, values[i], keys[i], owner);
}

function $table_iterator(table, part) {
  return { __proto__: $builtin(table.kind + 'Iterator.prototype'), $cursor: { table, part, at: 0 } };
}

export function $table_next(cursor) {
  const { table, part } = cursor;
  while (cursor.at < table.keys.length) {
    const at = cursor.at++,
      key = table.keys[at];
    if (key !== $gone)
      return $iterator_result(part === 'entries' ? [key, table.values[at]] : table[part][at], false);
  }
  cursor.at = Infinity;
  return $iterator_result(undefined, true);
}
