// The parts of JSON.parse. A reader is `{text, at, depth}`.
import { $call, rules } from '../declare.js';
import { $is_array, $length, $push } from './array.js';
import { $define_described, $plain_descriptor } from './descriptors.js';
import { $define, $engine_error, $is_object, $refuse, $remove_own } from './intrinsics.js';
import { $data_keys } from './reflection.js';
import { $character, $find, $slice, $split, $unit } from './string.js';

export function $json_peek(reader) {
  for (; reader.at < reader.text.length; reader.at++) {
    const next = reader.text[reader.at];
    if (next !== ' ' && next !== '\n' && next !== '\t' && next !== '\r') return next;
  }
  return '';
}

export function $json_value(reader) {
  const next = $json_peek(reader);
  if (next === '{' || next === '[') {
    if (++reader.depth > 1000) $refuse('JSON nested over 1,000 deep');
    const value = next === '{' ? $json_object(reader) : $json_array(reader);
    reader.depth--;
    return value;
  }
  if (next === '"') return $json_string(reader);
  return next === '-' || (next >= '0' && next <= '9') ? $json_number(reader) : $json_word(reader, next);
}

function $json_word(reader, initial) {
  const value = initial === 't' ? true : initial === 'f' ? false : null,
    word = `${value}`;
  for (let i = 0; i < word.length; i++, reader.at++)
    if (reader.text[reader.at] !== word[i]) $json_fault(reader);
  return value;
}

function $json_array(reader) {
  const out = [];
  reader.at++;
  if ($json_peek(reader) !== ']')
    for (; ; reader.at++) {
      $push(out, $json_value(reader));
      if ($json_peek(reader) !== ',') break;
    }
  if ($json_peek(reader) !== ']') $json_fault(reader, "Expected ',' or ']' after array element in");
  reader.at++;
  return out;
}

function $json_object(reader) {
  const out = {};
  reader.at++;
  if ($json_peek(reader) !== '}')
    for (let isFirst = true; ; isFirst = false, reader.at++) {
      if ($json_peek(reader) !== '"')
        $json_fault(
          reader,
          isFirst ? "Expected property name or '}' in" : 'Expected double-quoted property name in',
        );
      const key = $json_string(reader);
      if ($json_peek(reader) !== ':')
        $json_fault(reader, isFirst || rules.json_names_line ? "Expected ':' after property name in" : '');
      reader.at++;
      $define(out, key, $json_value(reader));
      if ($json_peek(reader) !== ',') break;
    }
  if ($json_peek(reader) !== '}') $json_fault(reader, "Expected ',' or '}' after property value in");
  reader.at++;
  return out;
}

function $json_string(reader) {
  const text = reader.text,
    quote = 34,
    backslash = 92,
    space = 32;
  let out = '',
    from = ++reader.at;
  for (let unit; (unit = $unit(text, reader.at)) !== quote;)
    if (unit === backslash) {
      out += $slice(text, from, reader.at) + $json_escape(reader);
      from = reader.at;
    } else if (unit >= space) reader.at++;
    else
      $json_fault(
        reader,
        unit < space ? 'Bad control character in string literal in' : 'Unterminated string in',
      );
  return out + $slice(text, from, reader.at++);
}

function $json_escape(reader) {
  const letter = reader.text[++reader.at],
    known = letter ? $find('"\\/bfnrt', letter, 0) : -1;
  if (known < 0 && letter !== 'u') $json_fault(reader, letter && 'Bad escaped character in');
  let code = 0;
  for (let i = 0; known < 0 && i < 4; i++)
    if (isNaN((code = code * 16 + parseInt(reader.text[++reader.at] ?? '', 16))))
      $json_fault(reader, 'Bad Unicode escape in');
  reader.at++;
  return known < 0 ? $character(code) : '"\\/\b\f\n\r\t'[known];
}

function $json_number(reader) {
  const text = reader.text,
    from = reader.at;
  const skip = (options) => reader.at < text.length && $find(options, text[reader.at], 0) >= 0 && ++reader.at;
  const digits = (fault) => {
    if (!skip('0123456789')) $json_fault(reader, fault);
    while (skip('0123456789'));
  };
  skip('-');
  if (!skip('0')) digits('No number after minus sign in');
  else if (skip('0123456789')) $json_fault({ text, at: reader.at - 1 });
  if (skip('.')) digits('Unterminated fractional number in');
  if (skip('eE')) {
    skip('+-');
    digits('Exponent part is missing a number in');
  }
  return +$slice(text, from, reader.at);
}

export function $json_fault({ text, at }, expectation) {
  const next = text[at],
    isDetailed = rules.json_names_expectation;
  const token = next === '"' ? 'string' : next === '-' || (next >= '0' && next <= '9') ? 'number' : '';
  let place = `JSON at position ${at}`,
    message;
  if (rules.json_names_line) {
    const lines = $split($slice(text, 0, at), '\n');
    place += ` (line ${lines.length} column ${lines[lines.length - 1].length + 1})`;
  }
  if (isDetailed && expectation) message = `${expectation} ${place}`;
  else if (!next) message = 'Unexpected end of JSON input';
  else if (token || !isDetailed) message = `Unexpected ${token || `token ${next}`} in ${place}`;
  else if (['undefined', 'NaN', 'Infinity', '[object Object]'].includes(text))
    message = `"${text}" is not valid JSON`;
  else {
    const from = text.length > 20 && at >= 10 ? at - 10 : -1;
    const to = text.length > 20 && at < text.length - 10 ? at + 10 : -1;
    const excerpt = $slice(text, from < 0 ? 0 : from, to < 0 ? text.length : to);
    const quoted = `${from < 0 ? '' : '...'}"${excerpt}"${to < 0 ? '' : '...'}`;
    message = `Unexpected token '${next}', ${quoted} is not valid JSON`;
  }
  throw $engine_error('SyntaxError', message);
}

// InternalizeJSONProperty.
export function $json_revive(holder, key, reviver) {
  if (reviver.length > 2) $refuse("the context argument of JSON.parse's reviver");
  const value = holder[key];
  if ($is_object(value))
    for (const name of $is_array(value) ? $indices_below($length(value)) : $data_keys(value)) {
      const revived = $json_revive(value, name, reviver);
      if (revived === undefined) $remove_own(value, name);
      else $define_described(value, name, $plain_descriptor(revived));
    }
  return $call(reviver, holder, key, value);
}

function $indices_below(count) {
  const names = [];
  for (let i = 0; i < count; i++) $push(names, `${i}`);
  return names;
}
