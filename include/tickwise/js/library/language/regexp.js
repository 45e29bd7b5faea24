// RegExp, and the methods of String that take one. A pattern is parsed and turned into closures (see
// regexp_matcher.hpp) when it is first run.
import { builtin, define, rules } from '../declare.js';
import { $push, $take } from './array.js';
import { $builtin, $define, $refuse, $set_prototype, $to_string } from './intrinsics.js';
import { $iterator_result } from './iterators.js';
import { $wrong_receiver } from './reflection.js';
import { $compile_pattern } from './regexp_matcher.js';
import { $clamp, $code_point, $find, $slice, $this_string } from './string.js';

define('globalThis', { RegExp: builtin('RegExp') });

define('RegExp', {
  '()': function (source, flags) {
    if (!new.target && source.$pattern && flags === undefined) return source;
    flags = flags === undefined ? (source.$pattern?.flags ?? '') : $to_string(flags);
    source = source.$pattern?.source ?? (source === undefined ? '' : $to_string(source));
    const made = $set_prototype($regexp(source, flags), (new.target ?? RegExp).prototype);
    $compile_pattern(made.$pattern);
    return made;
  },
});

define('RegExp.prototype', {
  test(text) {
    return $exec(this, $to_string(text)) !== null;
  },
  exec(text) {
    return $exec(this, $to_string(text));
  },
  toString() {
    return `/${this.source}/${this.flags}`;
  },
  get source() {
    const source = this.$pattern.source;
    let out = '';
    for (let i = 0, inClass = false; i < source.length; i++) {
      const next = source[i];
      if (next === '[' || next === ']') inClass = next === '[';
      if (next === '\n' || next === '\r') $refuse('the source of a pattern with a line break');
      out +=
        next === '\\'
          ? next + source[++i]
          : next === '/' && (!inClass || rules.escapes_slash_in_class)
            ? '\\/'
            : next;
    }
    return out || '(?:)';
  },
  get flags() {
    return [...'gimsuy'].filter((flag) => $has_flag(this, flag)).join('');
  },
  get global() {
    return $has_flag(this, 'g');
  },
  get ignoreCase() {
    return $has_flag(this, 'i');
  },
  get multiline() {
    return $has_flag(this, 'm');
  },
  get dotAll() {
    return $has_flag(this, 's');
  },
  get unicode() {
    return $has_flag(this, 'u');
  },
  get sticky() {
    return $has_flag(this, 'y');
  },
});

define('String.prototype', {
  match(regexp) {
    const text = $this_string(this);
    if (!$has_flag((regexp = RegExp(regexp)), 'g')) return $exec(regexp, text);
    const matches = $pattern_matches(text, regexp);
    for (let i = 0; i < matches.length; i++) matches[i] = matches[i][0];
    return matches.length ? matches : null;
  },
  matchAll(regexp) {
    if (regexp.$pattern?.flags === undefined) regexp = new RegExp(regexp, 'g');
    if (regexp.lastIndex !== 0) $refuse('matchAll from a lastIndex');
    const matches = $pattern_matches($this_string(this), regexp, true);
    return { __proto__: $builtin('RegExpStringIterator.prototype'), $matches: matches };
  },
  search(regexp) {
    return $exec(new RegExp(regexp), $this_string(this))?.index ?? -1;
  },
});

define(
  'RegExpStringIterator.prototype',
  {
    next() {
      const match = $take(this.$matches, true);
      return $iterator_result(match, !match);
    },
    '@@toStringTag': 'RegExp String Iterator',
  },
  { parent: 'Iterator.prototype' },
);

export function $regexp(source, flags) {
  const made = {
    __proto__: $builtin('RegExp.prototype'),
    $pattern: { source, flags, run: null, groups: 1, names: null },
  };
  return $define(made, 'lastIndex', 0, 1);
}

function $has_flag(regexp, flag) {
  return $find((regexp.$pattern ?? $wrong_receiver()).flags, flag, 0) >= 0;
}

// RegExpBuiltinExec.
function $exec(regexp, text) {
  const isSticky = $has_flag(regexp, 'y'),
    advances = isSticky || $has_flag(regexp, 'g');
  let match = null;
  for (
    let at = advances ? $clamp(regexp.lastIndex, text.length + 1, 0) : 0;
    at <= text.length;
    at = $next_index(regexp, text, at)
  )
    if ((match = $match_at(regexp.$pattern, text, at)) || isSticky) break;
  if (advances) regexp.lastIndex = match ? match.index + match[0].length : 0;
  return match;
}

function $next_index(regexp, text, at) {
  return at + (regexp.$pattern.isUnicode && $code_point(text, at) > 0xffff ? 2 : 1);
}

function $match_at(pattern, text, at) {
  if (!pattern.run) $compile_pattern(pattern);
  pattern.text = text;
  if (!pattern.run(at)) return null;
  const { captures, names } = pattern,
    match = [$slice(text, at, pattern.end)];
  for (let i = 1; i < pattern.groups; i++) {
    $push(match, captures[i]);
    captures[i] = undefined;
  }
  match.index = at;
  match.input = text;
  match.groups = names ? { __proto__: null } : undefined;
  for (const name in names) match.groups[name] = match[names[name]];
  return match;
}

export function $pattern_matches(text, regexp, mustBeGlobal) {
  const out = [],
    isGlobal = $has_flag(regexp, 'g');
  if (mustBeGlobal && !isGlobal) $refuse('replaceAll or matchAll without the flag g');
  if (isGlobal) regexp.lastIndex = 0;
  for (let match; (isGlobal || !out.length) && (match = $exec(regexp, text)); $push(out, match))
    if (isGlobal && match[0] === '') regexp.lastIndex = $next_index(regexp, text, regexp.lastIndex);
  return out;
}

export function $split_by_pattern(text, regexp) {
  if (text === '') return $match_at(regexp.$pattern, text, 0) ? [] : [text];
  const out = [];
  let from = 0;
  for (let at = 0; at < text.length;) {
    const match = $match_at(regexp.$pattern, text, at);
    if (match && at + match[0].length > from) {
      $push(out, $slice(text, from, at));
      for (let i = 1; i < match.length; i++) $push(out, match[i]);
      from = at += match[0].length;
    } else at = $next_index(regexp, text, at);
  }
  return $push(out, $slice(text, from));
}
