// HTML's structured clone, for structuredClone and for messages.
import { $call, define, rules } from '../declare.js';
import { $collection_kind, $for_each_entry, $map_get, $map_set, $set_add } from './collections.js';
import {
  $attributes,
  $brief,
  $builtin,
  $class_of,
  $define,
  $is_object,
  $refuse,
  $unwrap,
} from './intrinsics.js';
import { $constructor_name, $data_keys, $origin_of } from './reflection.js';
import { $is_unknown, $unknown_text } from './unknowns.js';
import { $needs_arguments, $refuse_unless } from '../common/errors.js';

define(
  'globalThis',
  {
    structuredClone(value, options = undefined) {
      $needs_arguments(arguments, 1);
      $refuse_unless(options == null || $is_object(options), 'structuredClone');
      return options?.transfer?.length ? $refuse('transferring objects') : $clone(value);
    },
  },
  { enumerable: true },
);

export function $clone(value, copies) {
  if ($is_object(value)) return $clone_object(value, copies ?? new Map());
  return !$is_unknown(value) && typeof value === 'symbol' ? $uncloneable(value) : value;
}

function $clone_object(value, copies) {
  const known = $call($map_get, copies, value),
    kind = $class_of(value);
  if (known) return known;
  const isPlain = kind === 'array' || (kind === 'object' && !$origin_of(value));
  const copy = !isPlain ? $clone_shell(value, kind) : kind === 'array' ? [] : {};
  $call($map_set, copies, value, copy);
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
  const collection = $collection_kind(value);
  if (collection < 2) return collection ? new Set() : new Map();
  if (value.$date) return new Date(value);
  if (value.$pattern) return new RegExp(value);
  if (kind === 'wrapper') return Object($clone($unwrap(value)));
  if (kind === 'error' && rules.clones_errors && !value.code) {
    const type =
      { __proto__: null, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError }[
        value.name
      ] ?? Error;
    return new type($attributes(value, 'message') < 0 ? undefined : value.message);
  }
  if (collection || typeof value === 'function' || kind === 'promise' || kind === 'generator')
    $uncloneable(value);
  $refuse(`cloning ${$constructor_name(value)} objects`);
}

function $clone_contents(value, copy, copies) {
  if ($class_of(value) === 'error' && $attributes(value, 'cause') >= 0) $refuse("cloning an error's cause");
  const collection = $collection_kind(value);
  if (collection >= 0)
    $for_each_entry(value, (item, key) =>
      $call(collection ? $set_add : $map_set, copy, $clone(key, copies), $clone(item, copies)),
    );
}

function $uncloneable(value) {
  const message = rules.in_node
    ? `${typeof value === 'function' ? value : $brief(value)} could not be cloned.`
    : $unknown_text();
  throw new ($builtin('DOMException'))(message, 'DataCloneError');
}
