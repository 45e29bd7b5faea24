// RegExp, and the methods of String that take one. js/regexp/ compiles a pattern when it is first run.
import { $call, builtin, define, native, rules } from '../declare.js';
import { $push } from './array.js';
import {
  $builtin,
  $define,
  $is_as_made,
  $is_object,
  $misuse,
  $prototype_of,
  $refuse,
  $set_prototype,
  $to_string,
} from './intrinsics.js';
import { $reflected } from './reflect.js';
import { $wrong_receiver } from './reflection.js';
import { $allow_properties } from './regexp_properties.js';
import { $run_exec } from './regexp_symbols.js';
import { $clamp, $code_point, $find, $slice, $this_string } from './string.js';
import { $unknown_text } from './unknowns.js';

define('globalThis', { RegExp: builtin('RegExp') });

define('RegExp', {
  '()': function (source, flags) {
    const isLike = $is_regexp(source),
      own = source?.$pattern;
    if (!new.target && isLike && flags === undefined && source.constructor === RegExp) return source;
    const text = own ? own.source : isLike ? source.source : source;
    if (flags === undefined && (own || isLike)) flags = (own ?? source).flags;
    const made = $regexp(
      text === undefined ? '' : $to_string(text),
      flags === undefined ? '' : $to_string(flags),
    );
    if (!rules.set_notation && $has_flag(made, 'v')) throw new SyntaxError($unknown_text());
    $check_pattern(made.$pattern.plain, made.$pattern.flags);
    return new.target ? $set_prototype(made, $prototype_of(this)) : made;
  },
  get '@@species'() {
    return this;
  },
});

define('RegExp.prototype', {
  test(text) {
    return $run_exec($reflected(this), $to_string(text)) !== null;
  },
  exec(text) {
    return $exec(this?.$pattern ? this : $wrong_receiver(), $to_string(text));
  },
  toString() {
    return `/${$reflected(this).source}/${this.flags}`;
  },
  get source() {
    const source = this === RegExp.prototype ? '' : (this?.$pattern ?? $wrong_receiver()).source;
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
    const names = [
      'hasIndices',
      'global',
      'ignoreCase',
      'multiline',
      'dotAll',
      'unicode',
      'unicodeSets',
      'sticky',
    ];
    let flags = '';
    for (let i = 0; i < names.length; i++) if ($reflected(this)[names[i]]) flags += 'dgimsuvy'[i];
    return flags;
  },
  get hasIndices() {
    return $has_flag(this, 'd');
  },
  get unicodeSets() {
    return $has_flag(this, 'v');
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
    if (!$is_plain_regexp(regexp)) return $match_by(Symbol.match, this, regexp);
    const text = $this_string(this);
    if (!$has_flag(regexp, 'g')) return $exec(regexp, text);
    const matches = [];
    regexp.lastIndex = 0;
    for (let match = null; (match = $match_after(regexp.$pattern, text, match));) $push(matches, match[0]);
    return matches.length ? matches : null;
  },
  matchAll(regexp) {
    $require_global(this, regexp);
    return $match_by(Symbol.matchAll, this, regexp, 'g');
  },
  search(regexp) {
    return $match_by(Symbol.search, this, regexp);
  },
});

const $property_count = native('intrinsics::property_count');

// Whether the standard's look-ups on it are sure to find the built-in members, so that they can be left out.
export function $is_plain_regexp(value) {
  const { prototype } = RegExp;
  return (
    value?.$pattern &&
    $property_count(value) === 2 &&
    $prototype_of(value) === prototype &&
    $is_as_made(RegExp, Symbol.species) &&
    $is_as_made(
      prototype,
      'exec',
      'flags',
      'global',
      'unicode',
      'sticky',
      'constructor',
      Symbol.match,
      Symbol.replace,
      Symbol.split,
    )
  );
}

// IsRegExp.
export function $is_regexp(value) {
  if (!$is_object(value)) return false;
  const matcher = value[Symbol.match];
  return matcher === undefined ? !!value.$pattern : !!matcher;
}

// The method by which an object serves one of String's, if it has one.
export function $delegate_of(self, object, symbol) {
  if (self == null) $this_string(self);
  return $is_object(object) ? object[symbol] : undefined;
}

function $match_by(symbol, self, regexp, flags = '') {
  const method = $delegate_of(self, regexp, symbol);
  if (method != null) return $call(method, regexp, self);
  const text = $this_string(self);
  return new RegExp(regexp === undefined ? '' : $to_string(regexp), flags)[symbol](text);
}

export function $require_global(self, regexp) {
  if (self != null && $is_regexp(regexp) && !$has_letter($to_string(regexp.flags), 'g'))
    $misuse('replaceAll and matchAll need a regular expression with the flag g');
}

export function $has_letter(flags, letter) {
  return $find(flags, letter, 0) >= 0;
}

export function $regexp(source, flags) {
  const pattern = { source, plain: source, flags, isSticky: $find(flags, 'y', 0) >= 0, find: $find_match };
  if (flags && ($find(source, '\\p', 0) >= 0 || $find(source, '\\P', 0) >= 0)) $allow_properties(pattern);
  return $define({ __proto__: $builtin('RegExp.prototype'), $pattern: pattern }, 'lastIndex', 0, 1);
}

export function $has_flag(regexp, flag) {
  if (regexp?.$pattern) return $has_letter(regexp.$pattern.flags, flag);
  if (regexp !== RegExp.prototype) $wrong_receiver();
}

const $check_pattern = native('library::check_pattern');
export const $find_match = native('library::find_match');

function $match_from(pattern, text, at) {
  return pattern.find(pattern.source, pattern.flags, text, at, pattern.isSticky);
}

// RegExpBuiltinExec.
export function $exec(regexp, text) {
  const pattern = regexp.$pattern ?? $wrong_receiver(),
    from = $clamp(regexp.lastIndex, text.length + 1, 0),
    advances = pattern.isSticky || $has_letter(pattern.flags, 'g'),
    match = $match_from(pattern, text, advances ? from : 0);
  if (advances) regexp.lastIndex = match ? match.index + match[0].length : 0;
  return match;
}

export function $next_index(pattern, text, at) {
  return (
    at +
    ($code_point(text, at) > 0xffff && ($has_letter(pattern.flags, 'u') || $has_letter(pattern.flags, 'v'))
      ? 2
      : 1)
  );
}

// The next match of a global search, or after null its first.
export function $match_after(pattern, text, last) {
  const at = !last ? 0 : last[0] ? last.index + last[0].length : $next_index(pattern, text, last.index);
  return pattern.find(pattern.source, pattern.flags, text, at, pattern.isSticky);
}

export function $split_by_pattern(text, regexp) {
  const pattern = regexp.$pattern,
    { source, flags } = pattern,
    out = [];
  if (text === '') return pattern.find(source, flags, text, 0, true) ? out : [text];
  let from = 0;
  for (
    let at = 0, match;
    (match = pattern.find(source, flags, text, at, false)) && match.index < text.length;
  )
    if (match.index + match[0].length > from) {
      $push(out, $slice(text, from, match.index));
      for (let i = 1; i < match.length; i++) $push(out, match[i]);
      from = at = match.index + match[0].length;
    } else at = $next_index(pattern, text, at);
  return $push(out, $slice(text, from));
}
