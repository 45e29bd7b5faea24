// The methods by which a RegExp serves those of String, as the standard has them. They only run for a subclass, or
// after the program has changed RegExp: see `$is_plain_regexp`.
import { $call, define } from '../declare.js';
import { $length, $push } from './array.js';
import { $species_of } from './array_buffer.js';
import { $same_value } from './descriptors.js';
import { $builtin, $define, $to_integer, $to_string } from './intrinsics.js';
import { $iterator_result } from './iterators.js';
import { $reflected } from './reflect.js';
import { $wrong_receiver } from './reflection.js';
import { $exec, $has_letter, $is_plain_regexp, $next_index } from './regexp.js';
import { $ask_replacer, $clamp, $slice, $substitute } from './string.js';

define('RegExp.prototype', {
  '@@match'(text) {
    $reflected(this);
    text = $to_string(text);
    const flags = $to_string(this.flags);
    if (!$has_letter(flags, 'g')) return $run_exec(this, text);
    const matches = [];
    $each_match(this, text, flags, (match, whole) => $push(matches, whole));
    return matches.length ? matches : null;
  },
  '@@matchAll'(text) {
    $reflected(this);
    text = $to_string(text);
    const type = $species_of(this, RegExp),
      flags = $to_string(this.flags),
      copy = new type(this, flags);
    copy.lastIndex = $to_length(this.lastIndex);
    return {
      __proto__: $builtin('RegExpStringIterator.prototype'),
      $search: copy,
      $text: text,
      $flags: flags,
    };
  },
  '@@search'(text) {
    $reflected(this);
    text = $to_string(text);
    const before = this.lastIndex;
    if (!$same_value(before, 0)) this.lastIndex = 0;
    const match = $run_exec(this, text);
    if (!$same_value(this.lastIndex, before)) this.lastIndex = before;
    return match ? match.index : -1;
  },
  '@@replace'(text, replacement) {
    $reflected(this);
    text = $to_string(text);
    const asks = typeof replacement === 'function';
    if (!asks) replacement = $to_string(replacement);
    const flags = $to_string(this.flags),
      results = [];
    if ($has_letter(flags, 'g')) $each_match(this, text, flags, (match) => $push(results, match));
    else $push(results, $run_exec(this, text));
    let out = '',
      from = 0;
    for (const result of results[0] ? results : []) {
      const match = $plain_match(result, text),
        part = asks ? $ask_replacer(replacement, match, text) : $substitute(replacement, match, text);
      if (match.index < from) continue;
      out += $slice(text, from, match.index) + part;
      from = match.index + match[0].length;
    }
    return from < text.length ? out + $slice(text, from) : out;
  },
  '@@split'(text, limit) {
    $reflected(this);
    text = $to_string(text);
    const type = $species_of(this, RegExp),
      flags = $to_string(this.flags),
      splitter = new type(this, $has_letter(flags, 'y') ? flags : flags + 'y'),
      most = limit === undefined ? 2 ** 32 - 1 : limit >>> 0,
      out = [];
    if (most === 0 || (text === '' && $run_exec(splitter, text))) return out;
    let from = 0;
    for (let at = 0; at < text.length;) {
      splitter.lastIndex = at;
      const match = $run_exec(splitter, text),
        end = match ? $clamp(splitter.lastIndex, text.length, 0) : from;
      if (end === from) {
        at = $next_index({ flags }, text, at);
        continue;
      }
      if ($push(out, $slice(text, from, at)).length === most) return out;
      for (let i = 1, count = $length(match); i < count; i++)
        if ($push(out, match[i]).length === most) return out;
      from = at = end;
    }
    return $push(out, $slice(text, from));
  },
});

define(
  'RegExpStringIterator.prototype',
  {
    next() {
      const flags = this?.$flags ?? $wrong_receiver(),
        regexp = this.$search,
        match = regexp && $run_exec(regexp, this.$text);
      if (!match || !$has_letter(flags, 'g')) this.$search = null;
      else $pass_empty_match(regexp, this.$text, flags, match);
      return $iterator_result(match ?? undefined, !match);
    },
    '@@toStringTag': 'RegExp String Iterator',
  },
  { parent: 'Iterator.prototype' },
);

export function $to_length(value) {
  const length = $to_integer(value);
  return length < 0 ? 0 : length < 2 ** 53 ? length : 2 ** 53 - 1;
}

// RegExpExec.
export function $run_exec(regexp, text) {
  if ($is_plain_regexp(regexp)) return $exec(regexp, text);
  const { exec } = regexp;
  if (typeof exec !== 'function') return $exec(regexp, text);
  const match = $call(exec, regexp, text);
  return match === null ? null : $reflected(match);
}

// Gives the matched text.
function $pass_empty_match(regexp, text, flags, match) {
  const whole = $to_string(match[0]);
  if (whole !== '') return whole;
  const at = $to_length(regexp.lastIndex);
  regexp.lastIndex = at < text.length ? $next_index({ flags }, text, at) : at + 1;
  return whole;
}

function $each_match(regexp, text, flags, take) {
  regexp.lastIndex = 0;
  for (let match; (match = $run_exec(regexp, text));)
    take(match, $pass_empty_match(regexp, text, flags, match));
}

// What the program's own `exec` gave, as the built-in one would give it.
function $plain_match(result, text) {
  const count = $length(result),
    match = [$to_string(result[0])];
  $define(match, 'index', $clamp(result.index, text.length, 0));
  for (let i = 1; i < count; i++) {
    const part = result[i];
    $push(match, part === undefined ? part : $to_string(part));
  }
  return $define(match, 'groups', result.groups);
}
