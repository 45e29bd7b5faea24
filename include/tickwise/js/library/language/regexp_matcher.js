// A backtracking matcher in the standard's own form. Parsing gives terms; a term is a function from "what
// must match next" to a matcher, and a matcher is a function from a position to whether all the rest matches
// there. A term for one character has its test in `accepts`, so that repeating it needs no recursion.
// `p` is a regular expression's `$pattern`, which holds the state of both parsing and matching.
import { $items_of, $push } from './array.js';
import { $refuse } from './intrinsics.js';
import {
  $character,
  $code_point,
  $find,
  $is_surrogate,
  $other_case,
  $slice,
  $split,
  $unit,
} from './string.js';

export function $compile_pattern(p) {
  const has = (flag) => $find(p.flags, flag, 0) >= 0;
  for (let i = 0; i < p.flags.length; i++)
    if ($find('gimsuy', p.flags[i], 0) < 0 || $find(p.flags, p.flags[i], 0) < i) $bad_pattern(p);
  p.at = 0;
  p.captures = [undefined];
  p.isUnicode = has('u');
  p.ignoresCase = has('i');
  p.isMultiline = has('m');
  p.dotMatchesAll = has('s');
  const term = $parse_choice(p);
  if (p.at < p.source.length) $bad_pattern(p);
  p.run = term((at) => {
    p.end = at;
    return true;
  });
}

function $bad_pattern(p) {
  $refuse(`the regular expression /${p.source}/${p.flags}`);
}

function $pattern_skips(p, text) {
  if ($slice(p.source, p.at, p.at + text.length) !== text) return false;
  p.at += text.length;
  return true;
}

function $parse_choice(p) {
  const terms = [];
  while (p.at < p.source.length && p.source[p.at] !== '|' && p.source[p.at] !== ')') {
    const firstGroup = p.groups,
      term = $parse_term(p);
    $push(terms, $find('*+?{', p.source[p.at] ?? ' ', 0) < 0 ? term : $parse_repeat(p, term, firstGroup));
  }
  const others = $pattern_skips(p, '|') && $parse_choice(p);
  return (next) => {
    const second = others && others(next);
    for (let i = terms.length; i--;) next = terms[i](next);
    return second ? (at) => next(at) || second(at) : next;
  };
}

function $parse_term(p) {
  const next = p.source[p.at++];
  if (next === '(') return $parse_group(p);
  if (next === '^' || next === '$') return $line_edge(p, next === '^');
  if (next === '\\' && $find('bBk123456789', p.source[p.at] ?? ' ', 0) >= 0) return $parse_assertion(p);
  if (next === '[') return $one_character(p, $parse_class(p));
  if (next === '.') return $one_character(p, (code) => p.dotMatchesAll || !$ends_line(code));
  if ($find('*+?', next, 0) >= 0 || (next === '{' && $parse_bounds(p))) $bad_pattern(p);
  p.at--;
  const wanted = $parse_character(p);
  return $one_character(
    p,
    typeof wanted === 'function' ? wanted : $in_any_case(p, (code) => code === wanted),
  );
}

function $ends_line(code) {
  return code === 10 || code === 13 || code === 0x2028 || code === 0x2029;
}

function $is_word(code) {
  return (code >= 48 && code <= 57) || code === 95 || ((code | 32) >= 97 && (code | 32) <= 122);
}

function $in_any_case(p, accepts) {
  return p.ignoresCase
    ? (code) => accepts(code) || accepts($other_case(code, false)) || accepts($other_case(code, true))
    : accepts;
}

function $one_character(p, accepts) {
  const term = (next) => (at) => {
    const code = p.isUnicode ? $code_point(p.text, at) : $unit(p.text, at);
    return at < p.text.length && accepts(code) && next(at + (code > 0xffff ? 2 : 1));
  };
  term.accepts = !p.isUnicode && accepts;
  return term;
}

function $line_edge(p, isStart) {
  return (next) => (at) =>
    (at === (isStart ? 0 : p.text.length) ||
      (p.isMultiline && $ends_line($unit(p.text, isStart ? at - 1 : at)))) &&
    next(at);
}

// A character's code, or the test for an escape that stands for a class.
function $parse_character(p) {
  const code = p.isUnicode ? $code_point(p.source, p.at) : $unit(p.source, p.at);
  p.at += code > 0xffff ? 2 : 1;
  return code === 92 ? $parse_escape(p, p.source[p.at++] ?? $bad_pattern(p)) : code;
}

function $parse_escape(p, letter) {
  const kind = $find('dDwWsS', letter, 0),
    control = $find('btnvfr', letter, 0);
  const accepts =
    kind < 2 ? (code) => code >= 48 && code <= 57 : kind < 4 ? $is_word : (code) => !$character(code).trim();
  if (kind >= 0) return kind % 2 ? (code) => !accepts(code) : accepts;
  if (control >= 0) return control + 8;
  if (!$is_word($unit(letter, 0))) return $unit(letter, 0);
  const count = letter === 'x' ? 2 : letter === 'u' ? 4 : 0,
    digits = $slice(p.source, p.at, (p.at += count));
  const code = digits.length === count && digits === digits.trim() ? +`0x${digits}` : NaN;
  return code >= 0 && !(p.isUnicode && $is_surrogate(code)) ? code : $bad_pattern(p);
}

function $parse_class(p) {
  const isNegated = $pattern_skips(p, '^'),
    tests = [];
  while (!$pattern_skips(p, ']')) {
    if (p.at >= p.source.length) $bad_pattern(p);
    const first = $parse_character(p);
    const isRange = typeof first === 'number' && p.source[p.at + 1] !== ']' && $pattern_skips(p, '-');
    const last = isRange ? $parse_character(p) : first;
    if (isRange && (typeof last !== 'number' || last < first)) $bad_pattern(p);
    $push(tests, typeof first === 'function' ? first : (code) => code >= first && code <= last);
  }
  const accepts = $in_any_case(p, (code) => {
    for (let i = 0; i < tests.length; i++) if (tests[i](code)) return true;
    return false;
  });
  return isNegated ? (code) => !accepts(code) : accepts;
}

function $parse_assertion(p) {
  const letter = p.source[p.at++],
    group = +letter;
  if (letter === 'b' || letter === 'B')
    return (next) => (at) =>
      ($is_word($unit(p.text, at - 1)) !== $is_word($unit(p.text, at))) === (letter === 'b') && next(at);
  if (!(group < p.groups) || p.ignoresCase || parseInt(p.source[p.at]) >= 0) $bad_pattern(p);
  return (next) => (at) => {
    const wanted = p.captures[group] ?? '';
    return $slice(p.text, at, at + wanted.length) === wanted && next(at + wanted.length);
  };
}

function $parse_group(p) {
  const body = () => {
    const term = $parse_choice(p);
    return $pattern_skips(p, ')') ? term : $bad_pattern(p);
  };
  if ($pattern_skips(p, '?:')) return body();
  for (const kind of ['?=', '?!', '?<=', '?<!'])
    if ($pattern_skips(p, kind)) return $lookaround(p, kind, p.groups, body());
  const group = p.groups++;
  if ($pattern_skips(p, '?<')) {
    const end = $find(p.source, '>', p.at),
      name = $slice(p.source, p.at, end);
    if (name === '' || name in (p.names ??= { __proto__: null })) $bad_pattern(p);
    p.names[name] = group;
    p.at = end + 1;
  }
  $push(p.captures, undefined);
  return $capture(p, group, body());
}

function $capture(p, group, term) {
  return (next) => {
    let start;
    const inner = term((end) => {
      const before = p.captures[group];
      p.captures[group] = $slice(p.text, start, end);
      if (next(end)) return true;
      p.captures[group] = before;
      return false;
    });
    return (at) => {
      const outer = start;
      start = at;
      if (inner(at)) return true;
      start = outer;
      return false;
    };
  };
}

// Without captures inside, looking behind is the same as a match from any earlier position to this one.
function $lookaround(p, kind, groupsBefore, term) {
  const looksBehind = kind[1] === '<',
    wanted = kind[kind.length - 1] === '=';
  if (looksBehind && p.groups > groupsBefore) $bad_pattern(p);
  let here;
  const inner = term((end) => !looksBehind || end === here);
  return (next) => (at) => {
    const saved = $items_of(p.captures);
    let found = inner((here = at));
    for (let from = at; looksBehind && !found && from--;) found = inner(from);
    if (found === wanted && next(at)) return true;
    p.captures = saved;
    return false;
  };
}

// Reads `n}`, `n,}` or `n,m}`. Any other brace is an ordinary character.
function $parse_bounds(p) {
  const end = $find(p.source, '}', p.at),
    parts = $split($slice(p.source, p.at, end), ',');
  const [least, most = least] = parts;
  const isCount = (text) => text !== '' && [...text].every((c) => c >= '0' && c <= '9');
  if (parts.length > 2 || !isCount(least) || (most && !isCount(most))) return null;
  p.at = end + 1;
  return most && +most < +least ? $bad_pattern(p) : [+least, most ? +most : Infinity];
}

function $parse_repeat(p, term, firstGroup) {
  const sign = p.source[p.at++];
  const bounds = sign === '{' ? $parse_bounds(p) : [sign === '+' ? 1 : 0, sign === '?' ? 1 : Infinity];
  if (!bounds) {
    p.at--;
    return term;
  }
  const isGreedy = !$pattern_skips(p, '?');
  return term.accepts && isGreedy
    ? $repeat_character(p, term.accepts, bounds[0], bounds[1])
    : $repeat_term(p, term, bounds[0], bounds[1], isGreedy, firstGroup, p.groups);
}

function $repeat_character(p, accepts, least, most) {
  return (next) => (at) => {
    let count = 0;
    while (count < most && at + count < p.text.length && accepts($unit(p.text, at + count))) count++;
    for (; count >= least; count--) if (next(at + count)) return true;
    return false;
  };
}

// RepeatMatcher: each round forgets the captures of the last, and an optional round must not be empty.
function $repeat_term(p, term, least, most, isGreedy, firstGroup, endGroup) {
  return (next) => {
    let round = null;
    const body = term((at) => (at !== round.at || round.count < least) && attempt(at, round.count + 1));
    const again = (at, count) => {
      const outer = round,
        saved = $items_of(p.captures);
      for (let i = firstGroup; i < endGroup; i++) p.captures[i] = undefined;
      round = { at, count };
      if (body(at)) return true;
      round = outer;
      p.captures = saved;
      return false;
    };
    const attempt = (at, count) => {
      if (count < least) return again(at, count);
      if (count >= most) return next(at);
      return isGreedy ? again(at, count) || next(at) : next(at) || again(at, count);
    };
    return (at) => attempt(at, 0);
  };
}
