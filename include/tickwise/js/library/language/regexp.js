// RegExp, and the methods of String that take one. js/regexp/ compiles a pattern when it is first run.
import { builtin, define, native, rules } from '../declare.js';
import { $push } from './array.js';
import { $builtin, $define, $refuse, $set_prototype, $to_string } from './intrinsics.js';
import { $iterator_result } from './iterators.js';
import { $wrong_receiver } from './reflection.js';
import { $clamp, $code_point, $find, $slice, $this_string } from './string.js';

define('globalThis', { RegExp: builtin('RegExp') });

define('RegExp', {
  '()': function (source, flags) {
    if (!new.target && source.$pattern && flags === undefined) return source;
    flags = flags === undefined ? (source.$pattern?.flags ?? '') : $to_string(flags);
    source = source.$pattern?.source ?? (source === undefined ? '' : $to_string(source));
    const made = $set_prototype($regexp(source, flags), (new.target ?? RegExp).prototype);
    $check_pattern(source, flags);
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
    const matches = [];
    regexp.lastIndex = 0;
    for (let match = null; (match = $match_after(regexp.$pattern, text, match));) $push(matches, match[0]);
    return matches.length ? matches : null;
  },
  matchAll(regexp) {
    if (regexp.$pattern?.flags === undefined) regexp = new RegExp(regexp, 'g');
    const text = $this_string(this),
      pattern = regexp.$pattern;
    $is_global(regexp, true);
    const match = $match_from(pattern, text, $clamp(regexp.lastIndex, text.length + 1, 0));
    return {
      __proto__: $builtin('RegExpStringIterator.prototype'),
      $search: pattern,
      $text: text,
      $match: match,
    };
  },
  search(regexp) {
    return $exec(new RegExp(regexp), $this_string(this))?.index ?? -1;
  },
});

define(
  'RegExpStringIterator.prototype',
  {
    next() {
      const match = this.$match;
      if (match) this.$match = $match_after(this.$search, this.$text, match);
      return $iterator_result(match ?? undefined, !match);
    },
    '@@toStringTag': 'RegExp String Iterator',
  },
  { parent: 'Iterator.prototype' },
);

export function $regexp(source, flags) {
  const made = {
    __proto__: $builtin('RegExp.prototype'),
    $pattern: { source, flags, isSticky: $find(flags, 'y', 0) >= 0 },
  };
  return $define(made, 'lastIndex', 0, 1);
}

function $has_flag(regexp, flag) {
  return $find((regexp.$pattern ?? $wrong_receiver()).flags, flag, 0) >= 0;
}

const $check_pattern = native('library::check_pattern');
const $find_match = native('library::find_match');

function $match_from(pattern, text, at) {
  return $find_match(pattern.source, pattern.flags, text, at, pattern.isSticky);
}

// RegExpBuiltinExec.
export function $exec(regexp, text) {
  const advances = $has_flag(regexp, 'g') || regexp.$pattern.isSticky;
  const match = $match_from(
    regexp.$pattern,
    text,
    advances ? $clamp(regexp.lastIndex, text.length + 1, 0) : 0,
  );
  if (advances) regexp.lastIndex = match ? match.index + match[0].length : 0;
  return match;
}

function $next_index(pattern, text, at) {
  return at + ($code_point(text, at) > 0xffff && $find(pattern.flags, 'u', 0) >= 0 ? 2 : 1);
}

// The next match of a global search, or after null its first.
export function $match_after(pattern, text, last) {
  const at = !last ? 0 : last[0] ? last.index + last[0].length : $next_index(pattern, text, last.index);
  return $find_match(pattern.source, pattern.flags, text, at, pattern.isSticky);
}

export function $is_global(regexp, mustBe) {
  return $has_flag(regexp, 'g') || (mustBe && $refuse('replaceAll or matchAll without the flag g'));
}

export function $split_by_pattern(text, regexp) {
  const pattern = regexp.$pattern,
    { source, flags } = pattern,
    out = [];
  if (text === '') return $find_match(source, flags, text, 0, true) ? out : [text];
  let from = 0;
  for (let at = 0, match; (match = $find_match(source, flags, text, at, false)) && match.index < text.length;)
    if (match.index + match[0].length > from) {
      $push(out, $slice(text, from, match.index));
      for (let i = 1; i < match.length; i++) $push(out, match[i]);
      from = at = match.index + match[0].length;
    } else at = $next_index(pattern, text, at);
  return $push(out, $slice(text, from));
}
