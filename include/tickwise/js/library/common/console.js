// Node's console formats as util.format does. A browser's is in browser/console_text.js.
import { builtin, define, native, rules } from '../declare.js';
import { $take } from '../language/array.js';
import {
  $attributes,
  $is_builtin,
  $is_object,
  $prototype_of,
  $refuse,
  $shown,
} from '../language/intrinsics.js';
import { $find, $slice } from '../language/string.js';
import { $is_unknown } from '../language/unknowns.js';
import { $write_error_lines } from '../node/standard_streams.js';
import { $inspect } from './inspect.js';

define('globalThis', { console: builtin('console') });
define(
  'globalThis',
  {
    alert(message = '') {
      $write_lines(message);
    },
  },
  { on: 'in_browser' },
);

define(
  'console',
  {
    log: native('library::console_log'),
    error: native('library::console_error'),
    info: native('library::console_log'),
    warn: native('library::console_error'),
    debug: native('library::console_log'),
    group: native('library::console_group'),
    groupCollapsed: native('library::console_group'),
    groupEnd: native('library::console_group_end'),
    dir(value, options) {
      for (const name in options)
        if (name !== 'depth' && options[name]) $refuse(`the option ${name} of console.dir`);
      $write_lines(rules.in_node ? $inspect(value, options?.depth) : $format(value));
    },
    assert(holds, ...details) {
      if (holds) return;
      if (details.length && (typeof details[0] === 'string' || !rules.assert_keeps_objects))
        details[0] = `Assertion failed: ${details[0]}`;
      else details = ['Assertion failed', ...details];
      $write_error_lines($format(...details));
    },
    trace(...details) {
      const message = $shown($format(...details));
      $write_error_lines(
        rules.in_browser ? message || 'console.trace' : message ? `Trace: ${message}` : 'Trace',
      );
    },
    count(label = 'default') {
      $write_lines(`${label}: ${($console_counts[label] = ($console_counts[label] ?? 0) + 1)}`);
    },
    countReset(label = 'default') {
      delete $console_counts[label];
    },
    time(label = 'default') {
      $console_timers[label] = true;
    },
    timeLog(label = rules.time_log_needs_label ? undefined : 'default', ...details) {
      if ($console_timers[label]) $write_lines(`${label}: ${$format('‹varies›', ...details)}`);
    },
    timeEnd(label = 'default') {
      if ($console_timers[label]) $write_lines(`${label}: ‹varies›`);
      delete $console_timers[label];
    },
    '@@toStringTag': 'console',
  },
  { enumerable: true },
);

export const $format = native('library::for_program<library::format>');
export const $write_lines = native('library::write_lines_helper');
const $console_counts = { __proto__: null };
const $console_timers = { __proto__: null };

// Takes from the front of `values` those that the template uses.
export function $fill_format(template, values) {
  let out = '',
    from = 0;
  for (let at = -2; (at = $find(template, '%', at + 2)) >= 0 && at + 1 < template.length;) {
    const letter = template[at + 1];
    const takes =
      values.length && $find(!rules.second_inspect_style ? 'sdifjoO' : 'sdifjoOc', letter, 0) >= 0;
    if (!takes && letter !== '%') continue;
    out += $slice(template, from, at) + (takes ? $shown($specified(letter, $take(values, true))) : '%');
    from = at + 2;
  }
  return out + $slice(template, from);
}

function $specified(letter, value) {
  if (letter === 'c') return '';
  if ($is_unknown(value)) return value;
  if (letter === 'j') return $specified_json(value);
  if (letter === 'o' && $is_object(value)) $refuse('%o with an object');
  if (letter === 'o' || letter === 'O') return $inspect(value);
  if (letter === 's' && $is_object(value)) return $specified_object(value);
  if (letter !== 's')
    value =
      typeof value === 'symbol' && !rules.first_inspect_style
        ? NaN
        : letter === 'd'
          ? Number(value)
          : letter === 'i'
            ? parseInt(value)
            : parseFloat(value);
  return typeof value === 'number' && rules.second_inspect_style ? $inspect(value) : String(value);
}

function $specified_json(value) {
  try {
    return JSON.stringify(value);
  } catch (error) {
    if ($find(`${error.message}`, 'Converting circular', 0) === 0) return '[Circular]';
    throw error;
  }
}

function $specified_object(value) {
  let owner = value;
  while (owner && $attributes(owner, 'toString') < 0) owner = $prototype_of(owner);
  const isBuiltIn = !owner || (owner !== value && $is_builtin(owner));
  return typeof value !== 'function' && isBuiltIn && rules.second_inspect_style
    ? $inspect(value, 0)
    : String(value);
}
