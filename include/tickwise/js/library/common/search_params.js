// `URLSearchParams`: https://url.spec.whatwg.org/#interface-urlsearchparams
import { $call, builtin, define, rules } from '../declare.js';
import { $builtin, $is_object, $refuse } from '../language/intrinsics.js';
import { $is_ascii } from '../language/string.js';
import { $unknown_text } from '../language/unknowns.js';
import { $cut } from './addresses.js';
import { unnamedClass } from './classes.js';
import { $needs_arguments, $needs_new, $node_error, $refuse_unless } from './errors.js';
import { $has_any, $sequence } from './primitives.js';

// What it shares with `Headers`. Their slot `pairs` is in the order of iteration.
export const pairMembers = {
  entries() {
    return $pair_iterator(this, (pair) => [...pair]);
  },
  keys() {
    return $pair_iterator(this, ([name]) => name);
  },
  values() {
    return $pair_iterator(this, ([, value]) => value);
  },
  forEach(act, self = undefined) {
    $refuse_unless(typeof act === 'function', 'forEach');
    for (let i = 0; i < $known_pairs(this).length; ++i) {
      const [name, value] = this.$pairs[i];
      $call(act, self, value, name, this);
    }
  },
};

// What it shares with `FormData`.
export const fieldMembers = {
  get(name) {
    $needs_arguments(arguments, 1);
    return this.$pairs.find($matcher(name))?.[1] ?? null;
  },
  getAll(name) {
    $needs_arguments(arguments, 1);
    return this.$pairs.filter($matcher(name)).map(([, value]) => value);
  },
  set(name, value) {
    $needs_arguments(arguments, 2);
    const matches = $matcher(name),
      at = this.$pairs.findIndex(matches),
      pairs = this.$pairs.filter((pair) => !matches(pair));
    pairs.splice(at < 0 ? pairs.length : at, 0, [`${name}`, `${value}`]);
    $set_pairs(this, pairs);
  },
  delete(name, value = undefined) {
    $needs_arguments(arguments, 1);
    const matches = $matcher(name, value);
    $set_pairs(
      this,
      this.$pairs.filter((pair) => !matches(pair)),
    );
  },
};

define('globalThis', { URLSearchParams: builtin('URLSearchParams') });

define('URLSearchParams', {
  '()': function (given = '') {
    if (!new.target) $needs_new();
    if (given === null) $refuse('new URLSearchParams(null)');
    this.$pairs = $is_object(given)
      ? $pairs_in(given, 'ERR_INVALID_TUPLE').map((pair) => pair.map((each) => `${each}`))
      : $parse_query(`${given}`);
  },
});

define('URLSearchParams.prototype', {
  ...pairMembers,
  ...fieldMembers,
  '@@iterator': URLSearchParams.prototype.entries,
  '@@toStringTag': 'URLSearchParams',
  get size() {
    return this.$pairs.length;
  },
  has(name, value = undefined) {
    $needs_arguments(arguments, 1);
    return this.$pairs.some($matcher(name, value));
  },
  append(name, value) {
    $needs_arguments(arguments, 2);
    $set_pairs(this, [...this.$pairs, [`${name}`, `${value}`]]);
  },
  sort() {
    $set_pairs(this, $sorted_pairs(this.$pairs));
  },
  toString() {
    return $query_of(this.$pairs);
  },
});

// https://webidl.spec.whatwg.org/#es-iterator-prototype-object
define(
  '%PairIterator.prototype',
  {
    ...unnamedClass,
    next() {
      const pair = $known_pairs(this.$holder)[this.$index];
      if (!pair) return { value: undefined, done: true };
      ++this.$index;
      return { value: this.$pick(pair), done: false };
    },
    get '@@toStringTag'() {
      return `${this.$holder[Symbol.toStringTag]} Iterator`;
    },
  },
  { parent: 'Iterator.prototype' },
);

function $pair_iterator(holder, pick) {
  return { __proto__: $builtin('%PairIterator.prototype'), $holder: holder, $pick: pick, $index: 0 };
}

export function $known_pairs(holder) {
  return holder.$pairs ?? $refuse('listing the headers of an answer that the model cannot know');
}

export function $pairs_in(given, faultCode) {
  const pairs = given[Symbol.iterator]
    ? $sequence(given).map((pair) => ($is_object(pair) ? $sequence(pair) : []))
    : Object.entries(given);
  if (pairs.every((pair) => pair.length === 2)) return pairs;
  throw rules.in_node && faultCode
    ? $node_error(TypeError, faultCode, $unknown_text())
    : new TypeError($unknown_text());
}

// By name, and otherwise as they were.
export function $sorted_pairs(pairs) {
  const names = [...new Set(pairs.map(([name]) => name))].sort();
  return [].concat(...names.map((name) => pairs.filter(([key]) => key === name)));
}

function $matcher(name, value) {
  if (value !== undefined && rules.in_node && !rules.exact_streams)
    $refuse('a value in has or delete on this Node');
  const key = `${name}`,
    text = value === undefined ? value : `${value}`;
  return (pair) => pair[0] === key && (text === undefined || pair[1] === text);
}

function $set_pairs(params, pairs) {
  params.$pairs = pairs;
  if (params.$url)
    params.$url.$parts = { ...params.$url.$parts, search: pairs.length > 0 ? `?${$query_of(pairs)}` : '' };
}

// Escapes controls, what lies beyond ASCII, and the characters of `others`.
export function $percent_encode(text, others) {
  if ($is_ascii(text) && !$has_any(text, `${others}\0\t\n\r\x1b\x7f`)) return text;
  const escape = (each) =>
    each > '\x7f'
      ? encodeURIComponent(each.length === 1 && each >= '\ud800' && each <= '\udfff' ? '\ufffd' : each)
      : `%${each.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
  return [...text]
    .map((each) => (each < ' ' || each > '~' || others.includes(each) ? escape(each) : each))
    .join('');
}

function $query_of(pairs) {
  const encode = (text) => $percent_encode(text, '!"#$%&\'()+,/:;<=>?@[\\]^`{|}~').split(' ').join('+');
  return pairs.map(([name, value]) => `${encode(name)}=${encode(value)}`).join('&');
}

function $decode_field(text) {
  const spaced = text.split('+').join(' ');
  try {
    return spaced.includes('%')
      ? spaced.replace(/(%[\da-f]{2})+/gi, (escapes) => decodeURIComponent(escapes))
      : spaced;
  } catch {
    $refuse('a query whose escapes are not UTF-8');
  }
}

export function $parse_query(text) {
  const fields = (text[0] === '?' ? text.slice(1) : text).split('&').filter((field) => field);
  return fields
    .map((field) => $cut(field, '='))
    .map(([name, rest]) => [$decode_field(name), $decode_field(rest.slice(1))]);
}
