// HTML's tokenizer, for markup with no fault that matters: https://html.spec.whatwg.org/multipage/parsing.html#tokenization
// A reader is `{text, at}`.
import { $has_any } from '../common/primitives.js';
import { $refuse, $shown } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $unknown_text } from '../language/unknowns.js';
import { $ascii_lower } from './dom_attributes.js';

// Each reader has its own, or tasks would seem to race on their `lastIndex`.
function $new_patterns() {
  return {
    // Text that is not blank goes line by line, so that a refusal is at the right one.
    start: /<[a-zA-Z/!?]|(?<=\n)[ \t]*[^\s<]/g,
    tag: /<(\/?)([a-zA-Z][^\t\n\f\r />]*)/y,
    attribute:
      /[\t\n\f\r /]*([^\t\n\f\r />][^\t\n\f\r />=]*)(?:[\t\n\f\r ]*=[\t\n\f\r ]*("[^"]*"|'[^']*'|[^\t\n\f\r >]*))?/y,
    tagEnd: /[\t\n\f\r /]*>/y,
    comment: /<!--(?:-?>|([^]*?)--!?>)/y,
    doctype: /<!doctype[^>]*>/iy,
  };
}

const $marker = $shown($unknown_text());

export function $refuse_markup(what) {
  $refuse(`markup with ${what}`);
}

function $take(reader, pattern) {
  pattern.lastIndex = reader.at;
  const found = pattern.exec(reader.text);
  if (found) reader.at = pattern.lastIndex;
  return found;
}

// `{text}`, `{comment}`, `{doctype}`, `{closes}`, or `{opens, attributes, closesItself}`.
export function $next_token(reader) {
  const { text, at } = reader,
    patterns = (reader.patterns ??= $new_patterns());
  let found = $take(reader, patterns.start);
  if (found?.index === at && found[0][0] !== '<') found = $take(reader, patterns.start);
  const next = found?.index ?? text.length;
  reader.at = next;
  if (next > at) return { text: $decoded(text.slice(at, next), false) };
  const tag = $take(reader, patterns.tag);
  if (tag) return $read_tag(reader, tag[1] !== '', $ascii_lower(tag[2]));
  const comment = $take(reader, patterns.comment);
  if (comment) return { comment: $with_unknowns($with_line_feeds(comment[1] ?? '')) };
  const doctype = $take(reader, patterns.doctype);
  return doctype
    ? { doctype: doctype[0] }
    : $refuse_markup(`a malformed or unfinished '${text.substr(at, 4)}'`);
}

// An attribute is `[name, value, from]`. It has a `from` if its value stands there as it is.
function $read_tag(reader, isEnd, name) {
  const attributes = [];
  let end;
  while (!(end = $take(reader, reader.patterns.tagEnd))) {
    const [, key, written = ''] =
      $take(reader, reader.patterns.attribute) ?? $refuse_markup(`an unfinished <${name}>`);
    const isQuoted = $has_any(written[0] ?? '', '"\'');
    if (isQuoted && (written.length < 2 || !written.endsWith(written[0])))
      $refuse_markup('an unfinished quote');
    if (key.includes($marker)) $refuse_markup('an attribute whose name is not known');
    const raw = isQuoted ? written.slice(1, -1) : written,
      from = reader.at - written.length + (isQuoted ? 1 : 0);
    const isPlain = !raw.includes($marker) && raw === $decoded(raw, true);
    if (!attributes.some(([known]) => known === $ascii_lower(key)))
      attributes.push([$ascii_lower(key), $decoded(raw, true), isPlain ? from : undefined]);
  }
  if (name.includes($marker)) $refuse_markup('a tag that is not known');
  return isEnd ? { closes: name } : { opens: name, attributes, closesItself: end[0].endsWith('/>') };
}

// Goes past the end tag of an element that holds no tags, and says where its text ends.
export function $skip_raw_text(reader, tag) {
  const from = reader.at,
    name = tag.replace(/./g, (letter) => `[${letter}${letter.toUpperCase()}]`),
    end = $take(reader, new RegExp(`</${name}(?:[\\t\\n\\f\\r /][^>]*)?>`, 'g'));
  if (!end) $refuse_markup(`a <${tag}> that has no end tag`);
  const text = reader.text.slice(from, end.index),
    escape = tag === 'script' ? text.indexOf('<!--') : -1;
  if (escape >= 0 && $ascii_lower(text.slice(escape)).includes('<script'))
    $refuse_markup("'<!--' and '<script' within a script");
  return end.index;
}

export function $with_line_feeds(text) {
  if (!$has_any(text, '\r\0')) return text;
  return text.includes('\0') ? $refuse_markup('a null character') : text.replace(/\r\n?/g, '\n');
}

// Markup that a script has put together shows each unknown part as a marker.
function $with_unknowns(text) {
  if (!text.includes($marker)) return text;
  $assume('unknown text within markup holds no markup itself');
  return text.split($marker).reduce((whole, part) => whole + $unknown_text() + part);
}

export function $decoded(written, isAttribute) {
  const text = $with_line_feeds(written);
  if (!text.includes('&')) return $with_unknowns(text);
  const decode = (whole, number, name, end, at) =>
    number
      ? $numbered_character(number)
      : $named_character(whole, name, end, isAttribute && text[at + whole.length]);
  return $with_unknowns(text.replace(/&(?:#([xX][\da-fA-F]+|\d+)|([a-zA-Z][a-zA-Z\d]*))(;?)/g, decode));
}

function $numbered_character(digits) {
  const code = Number(`0${digits}`);
  if (code === 0 || (code >= 0x80 && code < 0xa0) || (code >= 0xd800 && code < 0xe000) || code > 0x10ffff)
    $refuse_markup(`the character &#${digits};`);
  return String.fromCodePoint(code);
}

// From U+00A0 on. These, and the first of `$other_names`, need no semicolon.
const $latin_names =
  `nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3
acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig
Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave
Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave
iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml`.split(
    /\s/,
  );

const $other_names =
  `amp& lt< gt> quot" AMP& LT< GT> QUOT" COPY© REG® apos' hellip… ndash– mdash— lsquo‘ rsquo’ ldquo“ rdquo”
lsaquo‹ rsaquo› bull• euro€ trade™ minus− larr← uarr↑ rarr→ darr↓ harr↔ le≤ ge≥ ne≠ infin∞ check✓ cross✗ hearts♥ star☆
starf★ ensp\u2002 emsp\u2003 thinsp\u2009`.split(/[ \n]/);

const $bare_names = 10;

// `next` is what follows it in an attribute, and false in text.
function $named_character(whole, name, end, next) {
  const find = (sought, most) => {
    const latin = $latin_names.indexOf(sought);
    if (latin >= 0) return String.fromCharCode(0xa0 + latin);
    return $other_names.find((each, at) => at < most && each.slice(0, -1) === sought)?.slice(-1);
  };
  if (end) return find(name, Infinity) ?? $refuse_markup(`the character ${whole}`);
  if (next !== false) return (next !== '=' && find(name, $bare_names)) || whole;
  for (let length = Math.min(name.length, 6); length > 1; --length) {
    const found = find(name.slice(0, length), $bare_names);
    if (found) return found + name.slice(length);
  }
  return whole;
}
