// Between text and arrays of bytes, in the encodings that Node knows.
import { $is_ascii } from '../language/string.js';
import { $refuse } from '../language/intrinsics.js';

const $aliases = {
  __proto__: null,
  'utf-8': 'utf8',
  binary: 'latin1',
  'utf-16le': 'utf16le',
  ucs2: 'utf16le',
  'ucs-2': 'utf16le',
};
const $base64_digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

// The usual name of an encoding, or undefined if there is none such.
export function $encoding_name(given) {
  if (given === 'utf8') return given;
  const name = `${given}`.toLowerCase();
  return (
    $aliases[name] ??
    ['utf8', 'hex', 'base64', 'base64url', 'latin1', 'ascii', 'utf16le'].find((each) => each === name)
  );
}

function $units_of(text) {
  const units = [];
  for (let i = 0; i < text.length; ++i) units.push(text.charCodeAt(i));
  return units;
}

function $utf8_bytes(text) {
  if ($is_ascii(text)) return $units_of(text);
  const bytes = [];
  for (const each of text) {
    const given = each.codePointAt(0),
      code = given >= 0xd800 && given <= 0xdfff ? 0xfffd : given;
    let more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    bytes.push(more ? ((0xff80 >> more) | (code >> (6 * more))) & 255 : code);
    while (more-- > 0) bytes.push(0x80 | ((code >> (6 * more)) & 63));
  }
  return bytes;
}

function $base64_bytes(text) {
  const bytes = [],
    body = text.split('=')[0];
  if (/[^=\s]/.test(text.slice(body.length)) || !$is_ascii(text))
    $refuse('base64 that goes on after its padding, or is not ASCII');
  let bits = 0,
    count = 0;
  for (const each of body) {
    const digit = '+-'.includes(each) ? 62 : '/_'.includes(each) ? 63 : $base64_digits.indexOf(each);
    if (digit < 0) continue;
    bits = ((bits << 6) | digit) & 0xffff;
    if ((count += 6) >= 8) bytes.push((bits >> (count -= 8)) & 255);
  }
  return bytes;
}

export function $encode(text, encoding) {
  if (encoding === 'utf8') return $utf8_bytes(text);
  if (encoding === 'hex')
    return (/^(?:[\da-f]{2})*/i.exec(text)[0].match(/../g) ?? []).map((pair) => parseInt(pair, 16));
  if (encoding === 'base64' || encoding === 'base64url') return $base64_bytes(text);
  const units = $units_of(text);
  return encoding === 'utf16le'
    ? [].concat(...units.map((unit) => [unit & 255, unit >> 8]))
    : units.map((unit) => unit & 255);
}

// https://encoding.spec.whatwg.org/#utf-8-decoder. Gives the text, how many bytes at the end start a character
// that is not whole, and whether any before those were faulty.
export function $decode_utf8(bytes) {
  let text = '',
    isFaulty = false;
  for (let at = 0; at < bytes.length;) {
    const start = at,
      lead = bytes[at++];
    let more = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : lead >= 0x80 ? 1 : 0;
    let code = more ? lead & (0x3f >> more) : lead;
    let least = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80,
      most = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
    const canLead = lead < 0x80 || (lead >= 0xc2 && lead <= 0xf4);
    for (; canLead && more > 0 && bytes[at] >= least && bytes[at] <= most; --more) {
      code = (code << 6) | (bytes[at++] & 63);
      least = 0x80;
      most = 0xbf;
    }
    if (canLead && more > 0 && at === bytes.length) return { text, open: at - start, isFaulty };
    isFaulty ||= more > 0;
    text += more > 0 ? '\ufffd' : String.fromCodePoint(code);
  }
  return { text, open: 0, isFaulty };
}

function $base64_text(bytes, isForUrls) {
  const digits = $base64_digits + (isForUrls ? '-_' : '+/');
  let text = '';
  for (let at = 0; at < bytes.length; at += 3) {
    const bits = (bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2];
    for (let i = 0; i < 4; ++i)
      text += i <= bytes.length - at ? digits[(bits >> (18 - 6 * i)) & 63] : isForUrls ? '' : '=';
  }
  return text;
}

export function $decode(bytes, encoding) {
  if (encoding === 'base64' || encoding === 'base64url') return $base64_text(bytes, encoding === 'base64url');
  if (encoding === 'utf8') {
    const { text, open } = $decode_utf8(bytes);
    return open > 0 ? `${text}\ufffd` : text;
  }
  const step = encoding === 'utf16le' ? 2 : 1;
  let text = '';
  for (let at = 0; at + step <= bytes.length; at += step) {
    const unit = step === 2 ? bytes[at] | (bytes[at + 1] << 8) : bytes[at];
    text +=
      encoding === 'hex'
        ? (unit + 256).toString(16).slice(1)
        : String.fromCharCode(encoding === 'ascii' ? unit & 127 : unit);
  }
  return text;
}
