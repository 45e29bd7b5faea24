// HTML's structured clone, for structuredClone and for messages.
import { define } from '../declare.js';
import { $push } from './array.js';
import { $table_each, $table_position, $table_set } from './collections.js';
import {
  $attributes,
  $brief,
  $builtin,
  $class_of,
  $define,
  $is_object,
  $misuse,
  $node,
  $refuse,
  $unwrap,
} from './intrinsics.js';
import { $constructor_name, $data_keys, $origin_of } from './reflection.js';
import { $is_unknown, $unknown_text } from './unknowns.js';

define('globalThis', {
  structuredClone(value, options = undefined) {
    if (arguments.length === 0 || (options != null && !$is_object(options)))
      $misuse('Invalid arguments to structuredClone');
    return options?.transfer?.length ? $refuse('transferring objects') : $clone(value);
  },
});

export function $clone(value, copies) {
  if ($is_object(value)) return $clone_object(value, copies ?? { index: {}, made: [] });
  return !$is_unknown(value) && typeof value === 'symbol' ? $uncloneable(value) : value;
}

function $clone_object(value, copies) {
  const known = $table_position(copies.index, value),
    kind = $class_of(value);
  if (known >= 0) return copies.made[known];
  const isPlain = kind === 'array' || (kind === 'object' && !$origin_of(value));
  const copy = !isPlain ? $clone_shell(value, kind) : kind === 'array' ? [] : {};
  $table_position(copies.index, value, copies.made.length);
  $push(copies.made, copy);
  if (!isPlain) {
    $clone_contents(value, copy, copies);
    return copy;
  }
  if (kind === 'array') copy.length = value.length;
  for (let names = $data_keys(value), i = 0; i < names.length; i++)
    if ($attributes(value, names[i]) >= 0) $define(copy, names[i], $clone(value[names[i]], copies));
  return copy;
}

function $clone_shell(value, kind) {
  const table = value.$table?.kind;
  if (table === 'Map' || table === 'Set') return table === 'Map' ? new Map() : new Set();
  if (value.$date) return new Date(value);
  if (value.$pattern) return new RegExp(value);
  if (kind === 'wrapper') return Object($clone($unwrap(value)));
  if (kind === 'error' && (!$node || $node >= 14) && !value.code) {
    const type =
      { __proto__: null, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError }[
        value.name
      ] ?? Error;
    return new type($attributes(value, 'message') < 0 ? undefined : value.message);
  }
  if (table || typeof value === 'function' || kind === 'promise' || kind === 'generator') $uncloneable(value);
  $refuse(`cloning ${$constructor_name(value)} objects`);
}

function $clone_contents(value, copy, copies) {
  if ($class_of(value) === 'error' && $attributes(value, 'cause') >= 0) $refuse("cloning an error's cause");
  if (value.$table)
    $table_each(value.$table, (item, key) =>
      $table_set(copy.$table, $clone(key, copies), $clone(item, copies)),
    );
}

function $uncloneable(value) {
  const message = $node
    ? `${typeof value === 'function' ? value : $brief(value)} could not be cloned.`
    : $unknown_text();
  throw new ($builtin('DOMException'))(message, 'DataCloneError');
}
