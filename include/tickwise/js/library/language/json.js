// JSON.stringify. Unknown values make the result unknown text, in which the known parts still show.
import { $call, builtin, define, native, rules } from '../declare.js';
import { $is_array, $join, $length, $push } from './array.js';
import { $class_of, $engine_error, $is_object, $to_string, $unwrap } from './intrinsics.js';
import { $json_fault, $json_peek, $json_revive, $json_value } from './json_parse.js';
import { $assume, $constructor_name, $data_keys } from './reflection.js';
import { $clamp, $repeat, $slice } from './string.js';
import { $is_unknown, $unknown_data } from './unknowns.js';

define('globalThis', { JSON: builtin('JSON') });

define('JSON', {
  stringify(value, replacer, space) {
    const state = { replacer: null, names: null, gap: '', open: [] };
    if (replacer || space) $json_options(state, replacer, space);
    return $json_of({ '': value }, '', state, '\n');
  },
  parse(text, reviver) {
    if ($is_unknown(text) && !reviver) {
      $assume('unknown text that is parsed is valid JSON');
      return $unknown_data();
    }
    const reader = { text: $to_string(text), at: 0, depth: 0 },
      value = $json_value(reader);
    if ($json_peek(reader)) $json_fault(reader, 'Unexpected non-whitespace character after');
    return typeof reviver === 'function' ? $json_revive({ '': value }, '', reviver) : value;
  },
  '@@toStringTag': 'JSON',
});

const $json_primitive = native('library::json_primitive');

function $json_options(state, replacer, space) {
  if (typeof replacer === 'function') state.replacer = replacer;
  if ($is_array(replacer)) state.names = $json_names(replacer);
  if ($class_of(space) === 'wrapper') space = $json_unwrap(space);
  state.gap =
    typeof space === 'number'
      ? $repeat(' ', $clamp(space, 10))
      : typeof space === 'string'
        ? $slice(space, 0, 10)
        : '';
}

// SerializeJSONProperty.
function $json_of(holder, key, state, margin) {
  let value = holder[key];
  const convert =
    $is_object(value) || (!$is_unknown(value) && typeof value === 'bigint') ? value.toJSON : null;
  if (typeof convert === 'function') value = $call(convert, value, `${key}`);
  if (state.replacer) value = $call(state.replacer, holder, `${key}`, value);
  if ($class_of(value) === 'wrapper') value = $json_unwrap(value);
  if (!$is_object(value)) return $json_primitive(value);
  if (typeof value !== 'function') return $json_container(value, key, state, margin);
}

function $json_container(value, key, state, margin) {
  const { open, gap } = state,
    parts = [],
    inner = margin + gap;
  for (let i = 0; i < open.length; i += 2) if (open[i] === value) $json_cycle(open, i, key);
  $push($push(open, value), key);
  const names = $is_array(value) ? null : (state.names ?? $data_keys(value));
  for (let i = 0, count = $length(names ?? value); i < count; i++) {
    const part = $json_of(value, names ? names[i] : i, state, inner);
    if (typeof part !== 'undefined')
      $push(parts, names ? $json_primitive(names[i]) + (gap ? ': ' : ':') + part : part);
    else if (!names) $push(parts, 'null');
  }
  open.length -= 2;
  const body = gap && parts.length ? inner + $join(parts, ',' + inner) + margin : $join(parts, ',');
  return names ? `{${body}}` : `[${body}]`;
}

function $json_cycle(open, first, key) {
  let message = 'Converting circular structure to JSON';
  const maker = (object) => `object with constructor '${$constructor_name(object) ?? 'Object'}'`;
  const step = (name) =>
    typeof name === 'number' ? `index ${name}` : name ? `property '${name}'` : '<anonymous>';
  const line = (i) => `\n    |     ${step(open[i + 1])} -> ${maker(open[i])}`;
  if (rules.traces_json_cycles) {
    const count = (open.length - first) / 2;
    message += `\n    --> starting at ${maker(open[first])}${count > 1 ? line(first + 2) : ''}`;
    if (count > 3) message += '\n    |     ...';
    message += `${count > 2 ? line(open.length - 2) : ''}\n    --- ${step(key)} closes the circle`;
  }
  throw $engine_error('TypeError', message);
}

function $json_unwrap(wrapper) {
  const inside = $unwrap(wrapper),
    type = typeof inside;
  return type === 'number'
    ? +wrapper
    : type === 'string'
      ? `${wrapper}`
      : type === 'symbol'
        ? wrapper
        : inside;
}

function $json_names(list) {
  const names = new Set();
  for (let i = 0, count = $length(list); i < count; i++) {
    const name = list[i],
      type = typeof $unwrap(name);
    if (type === 'string' || type === 'number') names.add(`${name}`);
  }
  return [...names];
}
