// String. A method that cuts or pads unknown text gives unknown text; one that searches it is refused.
import { $call, builtin, define, native, rules } from '../declare.js';
import { $items_of, $length, $push } from './array.js';
import {
  $builtin,
  $engine_error,
  $is_object,
  $misuse,
  $refuse,
  $to_integer,
  $to_number,
  $to_object,
  $to_string,
  $to_text,
} from './intrinsics.js';
import { $iterator_result } from './iterators.js';
import { $this_primitive, $wrong_receiver } from './reflection.js';
import {
  $delegate_of,
  $exec,
  $has_flag,
  $is_plain_regexp,
  $is_regexp,
  $match_after,
  $require_global,
  $split_by_pattern,
} from './regexp.js';
import { $is_unknown, $part_of_unknown, $recast_unknown, $unknown_data, $unknown_text } from './unknowns.js';

define('globalThis', { String: builtin('String') });

define('String', {
  '()': native('library::string_constructor', 1),
  fromCharCode(unit) {
    let out = '';
    for (let i = 0; i < arguments.length; i++) out += $character($to_number(arguments[i]) & 0xffff);
    return out;
  },
  fromCodePoint(first) {
    let out = '';
    for (let i = 0; i < arguments.length; i++) {
      const code = $to_number(arguments[i]);
      if (code !== code >>> 0 || code > 0x10ffff)
        throw $engine_error('RangeError', `Invalid code point ${code}`);
      out += $character(code | 0);
    }
    return out;
  },
  raw(strings, ...values) {
    const raw = $to_object($to_object(strings).raw);
    let out = '';
    for (let i = 0, count = $length(raw); i < count; i++)
      out += i > 0 && i <= values.length ? `${values[i - 1]}${raw[i]}` : `${raw[i]}`;
    return out;
  },
});

define('String.prototype', {
  trim: native('library::string_trim<true, true>'),
  trimStart: native('library::string_trim<true, false>'),
  trimEnd: native('library::string_trim<false, true>'),
  toUpperCase: native('library::string_change_case<true>'),
  toLowerCase: native('library::string_change_case<false>'),

  toString() {
    return $this_primitive(this, 'string');
  },
  valueOf() {
    return $this_primitive(this, 'string');
  },
  '@@iterator'() {
    return { __proto__: $builtin('StringIterator.prototype'), $text: $this_string(this), $at: 0 };
  },
  charAt(index) {
    return $this_string(this)[$to_integer(index)] ?? '';
  },
  charCodeAt: native('library::string_unit_at', 1),
  codePointAt(index) {
    return $code_point($this_string(this), $to_integer(index));
  },
  at(index) {
    const text = $this_string(this);
    return text[(index = $to_integer(index)) < 0 ? index + text.length : index];
  },
  slice(start, end) {
    if ($is_unknown(this)) return $part_of_unknown(this, start, end);
    const text = $this_string(this),
      length = text.length;
    return $slice(text, $position(start, length, 0), $position(end, length, length));
  },
  substring(start, end) {
    if ($is_unknown(this)) return $part_of_unknown(this, start, end);
    const text = $this_string(this),
      a = $clamp(start, text.length, 0);
    const b = $clamp(end, text.length, text.length);
    return a < b ? $slice(text, a, b) : $slice(text, b, a);
  },
  substr(start, count) {
    if ($is_unknown(this))
      return $part_of_unknown(this, start, typeof count === 'number' ? start + count : count);
    const text = $this_string(this),
      from = $position(start, text.length, 0);
    return $slice(text, from, from + $clamp(count, text.length, text.length));
  },
  concat(part) {
    let out = this == null ? $this_string(this) : $to_text(this);
    for (let i = 0; i < arguments.length; i++) out += $to_text(arguments[i]);
    return out;
  },
  repeat(count) {
    const text = $this_string(this),
      times = $to_integer(count);
    if (times < 0 || times === Infinity) $bad_count(count);
    const longestInV8 = 0x1fffffe8;
    if (times * text.length > longestInV8) throw $engine_error('RangeError', 'Invalid string length');
    return text && $repeat(text, times);
  },
  padStart(length, filler = ' ') {
    if ($is_unknown(this)) return $unknown_text();
    const text = $this_string(this);
    return $padding(text, length, filler) + text;
  },
  padEnd(length, filler = ' ') {
    if ($is_unknown(this)) return $unknown_text();
    const text = $this_string(this);
    return text + $padding(text, length, filler);
  },
  indexOf(part, from = 0) {
    const text = $this_string(this);
    return $find(text, $to_string(part), $clamp(from, text.length));
  },
  lastIndexOf(part, from = NaN) {
    const text = $this_string(this);
    part = $to_string(part);
    from = $to_number(from);
    return $find_last(text, part, from === from ? $clamp(from, text.length) : text.length);
  },
  includes(part, from = 0) {
    const text = $this_string(this);
    return $find(text, $search_text(part), $clamp(from, text.length)) >= 0;
  },
  startsWith(part, from = 0) {
    const text = $this_string(this);
    part = $search_text(part);
    from = $clamp(from, text.length);
    return $slice(text, from, from + part.length) === part;
  },
  endsWith(part, end = Infinity) {
    const text = $this_string(this);
    part = $search_text(part);
    end = $clamp(end, text.length);
    return end >= part.length && $slice(text, end - part.length, end) === part;
  },
  split(separator, limit) {
    if ($is_unknown(this))
      return !$is_unknown(separator) && separator === '' && limit === undefined
        ? $recast_unknown(this)
        : $unknown_data();
    const isPattern = $is_object(separator) && $is_plain_regexp(separator),
      method = $is_object(separator) && !isPattern ? $delegate_of(this, separator, Symbol.split) : null;
    if (method != null) return $call(method, separator, this, limit);
    const text = $this_string(this);
    if (limit !== undefined) limit >>>= 0;
    const out =
      separator === undefined
        ? [text]
        : isPattern
          ? $split_by_pattern(text, separator)
          : $split(text, $to_string(separator));
    if (limit < out.length) out.length = limit;
    return out;
  },
  replace(pattern, replacement) {
    return $replace(this, pattern, replacement, false);
  },
  replaceAll(pattern, replacement) {
    if ($is_object(pattern)) $require_global(this, pattern);
    return $replace(this, pattern, replacement, true);
  },
  isWellFormed() {
    for (const each of $this_string(this)) if ($is_surrogate($code_point(each, 0))) return false;
    return true;
  },
  toWellFormed() {
    let out = '';
    for (const each of $this_string(this)) out += $is_surrogate($code_point(each, 0)) ? '\ufffd' : each;
    return out;
  },
  // For these characters the default collation is: letters regardless of case, then lower before upper.
  localeCompare(other) {
    const a = $this_string(this),
      b = $to_string(other);
    if (a === b) return 0;
    for (const c of a + b)
      if (
        arguments.length > 1 ||
        !(c === ' ' || (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'))
      )
        $refuse('localeCompare with a locale, or on more than ASCII letters, digits and spaces');
    const left = a.toLowerCase(),
      right = b.toLowerCase();
    return (left === right ? a > b : left < right) ? -1 : 1;
  },
});

define(
  'StringIterator.prototype',
  {
    next() {
      const character = $character_at(this?.$at >= 0 ? this.$text : $wrong_receiver(), this.$at);
      if (character) this.$at += character.length;
      return $iterator_result(character, !character);
    },
    '@@toStringTag': 'String Iterator',
  },
  { parent: 'Iterator.prototype' },
);

export const $position = native('library::bounded_index<true>');
export const $clamp = native('library::bounded_index<false>');
export const $this_string = native('library::this_string');
export const $slice = native('library::string_slice');
export const $find = native('library::string_find');
export const $find_last = native('library::string_find_last');
export const $unit = native('library::string_unit');
export const $character = native('library::string_character');
const $character_at = native('library::string_character_at');
export const $is_ascii = native('library::string_is_ascii');

export function $is_surrogate(code) {
  return code >= 0xd800 && code <= 0xdfff;
}

export const $repeat = native('library::string_repeat');

function $bad_count(count) {
  throw $engine_error(
    'RangeError',
    rules.names_bad_count ? `Invalid count value: ${count}` : 'Invalid count value',
  );
}

export function $code_point(text, at) {
  const high = $unit(text, at),
    low = high >= 0xd800 && high < 0xdc00 ? $unit(text, at + 1) : 0;
  if (low >= 0xdc00 && low < 0xe000) return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
  return high === high ? high : undefined;
}

function $search_text(part) {
  return $is_object(part) && $is_regexp(part)
    ? $misuse('The first argument must not be a regular expression')
    : $to_string(part);
}

function $padding(text, length, filler) {
  const missing = $clamp(length, 0x7fffffff, 0) - text.length;
  filler = $to_string(filler);
  return missing > 0 && filler
    ? $slice($repeat(filler, ((missing / filler.length) | 0) + 1), 0, missing)
    : '';
}

export function $split(text, separator) {
  const out = [];
  if (separator === '') {
    for (let i = 0; i < text.length; i++) $push(out, text[i]);
    return out;
  }
  let from = 0;
  for (let at; (at = $find(text, separator, from)) >= 0; from = at + separator.length)
    $push(out, $slice(text, from, at));
  return $push(out, $slice(text, from));
}

function $replace(text, pattern, replacement, everywhere) {
  const search = $is_object(pattern) && $is_plain_regexp(pattern) && pattern.$pattern,
    method = $is_object(pattern) && !search ? $delegate_of(text, pattern, Symbol.replace) : null;
  if (method != null) return $call(method, pattern, text, replacement);
  const asks = typeof replacement === 'function';
  if ($is_unknown(text) && !asks) return $unknown_text();
  text = $this_string(text);
  const part = search ? '' : $to_string(pattern);
  if (!asks) replacement = $to_text(replacement);
  if (search && (everywhere = $has_flag(pattern, 'g'))) pattern.lastIndex = 0;
  const isPlain = !asks && ($is_unknown(replacement) || $find(replacement, '$', 0) < 0);
  let out = '',
    from = 0,
    match = null;
  do {
    match = !search
      ? $text_match(text, part, match)
      : everywhere
        ? $match_after(search, text, match)
        : $exec(pattern, text);
    if (!match) break;
    out += $slice(text, from, match.index);
    out += isPlain
      ? replacement
      : asks
        ? $ask_replacer(replacement, match, text)
        : $substitute(replacement, match, text);
    from = match.index + match[0].length;
  } while (everywhere);
  return out + $slice(text, from);
}

function $text_match(text, part, last) {
  const index = $find(text, part, last ? last.index + (part.length || 1) : 0);
  return index < 0 ? null : { 0: part, length: 1, index };
}

export function $ask_replacer(replacer, match, text) {
  const given = $push($push($items_of(match), match.index), text);
  return $to_text(replacer(...(match.groups !== undefined ? $push(given, match.groups) : given)));
}

// GetSubstitution.
export function $substitute(template, match, text) {
  const groups = match.groups === undefined ? null : $to_object(match.groups);
  let out = '';
  for (let i = 0; i < template.length; i++) {
    const next = template[i] === '$' ? template[i + 1] : '',
      digit = $unit(template, i + 1) - 48;
    const second = $unit(template, i + 2) - 48,
      pair = second >= 0 && second <= 9 ? digit * 10 + second : NaN;
    const group = pair < match.length ? pair : digit,
      end = $find(template, '>', i);
    const isNamed = next === '<' && groups && end > 0;
    const isNumbered = next >= '0' && next <= '9' && group > 0 && group < match.length;
    if (next === '$') out += '$';
    else if (next === '&') out += match[0];
    else if (next === '`') out += $slice(text, 0, match.index);
    else if (next === "'") out += $slice(text, $clamp(match.index + match[0].length, text.length));
    else if (isNamed) out += $group_text(groups[$slice(template, i + 2, end)]);
    else if (isNumbered) out += match[group] ?? '';
    else {
      out += template[i];
      continue;
    }
    if (isNamed) i = end;
    else i += isNumbered && group === pair ? 2 : 1;
  }
  return out;
}

function $group_text(value) {
  return value === undefined ? '' : $to_string(value);
}

// Within a host's function a failed conversion is refused, since Node may check the value first. Here it throws.
export function $string_for_host(value) {
  return $to_string(value);
}
