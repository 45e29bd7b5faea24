// https://tc39.es/ecma262/#sec-set.prototype.union and its like. The other set may be any object with `size`, `has`
// and `keys`.
import { $call, define, native } from '../declare.js';
import { $throw_range_error } from './array_buffer.js';
import { $cursor_next, $for_each_entry, $set_add } from './collections.js';
import { $callable, $misuse, $to_integer, $to_number } from './intrinsics.js';
import { $close_source, $next_value, $no_more, $source_of } from './iterator_helpers.js';
import { $reflected } from './reflect.js';

define('Set.prototype', {
  union(other) {
    const keys = $set_record(this, other).open(),
      made = $copy_set(this);
    $all_keys(keys, (key) => $call($set_add, made, key));
    return made;
  },
  intersection(other) {
    const { isLarger, has, open } = $set_record(this, other),
      made = new Set();
    if (isLarger) $for_each_entry(this, (item) => has(item) && $call($set_add, made, item));
    else $all_keys(open(), (key) => !$call($set_has, this, key) || $call($set_add, made, key));
    return made;
  },
  difference(other) {
    const { isLarger, has, open } = $set_record(this, other),
      made = $copy_set(this);
    if (isLarger) $for_each_entry(made, (item) => has(item) && $call($set_delete, made, item));
    else $all_keys(open(), (key) => $call($set_delete, made, key) || true);
    return made;
  },
  symmetricDifference(other) {
    const keys = $set_record(this, other).open(),
      made = $copy_set(this);
    $all_keys(keys, (key) => $call($call($set_has, this, key) ? $set_delete : $set_add, made, key) || true);
    return made;
  },
  isSubsetOf(other) {
    const { isLarger, has } = $set_record(this, other);
    return isLarger && $all_keys($own_items(this), has);
  },
  isSupersetOf(other) {
    const { size, open } = $set_record(this, other);
    return $call($set_size, this) >= size && $all_keys(open(), (key) => $call($set_has, this, key));
  },
  isDisjointFrom(other) {
    const { isLarger, has, open } = $set_record(this, other);
    return isLarger
      ? $all_keys($own_items(this), (item) => !has(item))
      : $all_keys(open(), (key) => !$call($set_has, this, key));
  },
});

const $set_has = native('library::collection_has<1>');
const $set_delete = native('library::collection_delete<1>');
const $set_size = native('library::collection_size<1>');
const $set_values = native('library::collection_iterator<1, 1>');

// GetSetRecord.
function $set_record(set, other) {
  $call($set_size, set);
  const given = $to_number($reflected(other).size),
    size = given === given ? $to_integer(given) : $misuse('The size of the other set is no number');
  if (size < 0) $throw_range_error('The size of the other set is negative');
  const has = $callable(other.has),
    keys = $callable(other.keys);
  return {
    size,
    isLarger: $call($set_size, set) <= size,
    has: (item) => $call(has, other, item),
    open: () => $source_of($call(keys, other)),
  };
}

function $own_items(set) {
  return { iterator: $call($set_values, set), next: $cursor_next };
}

function $copy_set(set) {
  const made = new Set();
  $for_each_entry(set, (item) => $call($set_add, made, item));
  return made;
}

function $all_keys(source, holds) {
  for (let key; (key = $next_value(source)) !== $no_more;)
    if (!holds(key)) return ($close_source(source), false);
  return true;
}
