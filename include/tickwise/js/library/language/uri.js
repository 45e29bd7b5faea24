import { define } from '../declare.js';
import { $engine_error, $to_string, $to_text } from './intrinsics.js';
import { $in_radix } from './number.js';
import { $character, $code_point, $find, $is_surrogate, $slice, $unit } from './string.js';
import { $is_unknown, $unknown_text } from './unknowns.js';

define('globalThis', {
  encodeURIComponent(text) {
    return $encode_uri($to_text(text), '');
  },
  encodeURI(text) {
    return $encode_uri($to_text(text), ';/?:@&=+$,#');
  },
  decodeURIComponent(text) {
    return $decode_uri($to_string(text), '');
  },
  decodeURI(text) {
    return $decode_uri($to_string(text), ';/?:@&=+$,#');
  },
  escape(text) {
    return $to_string(text).replace(/[^\w@*+./-]/g, (unit) => {
      const digits = $in_radix($unit(unit, 0), 16).toUpperCase();
      return digits.length > 2 ? '%u' + digits.padStart(4, '0') : '%' + digits.padStart(2, '0');
    });
  },
  unescape(text) {
    return $to_string(text).replace(/%u([\dA-Fa-f]{4})|%([\dA-Fa-f]{2})/g, (all, long, short) =>
      $character(+`0x${long ?? short}`),
    );
  },
});

function $malformed_uri() {
  throw $engine_error('URIError', 'URI malformed');
}

function $encode_uri(text, reserved) {
  if ($is_unknown(text)) return $unknown_text();
  const escape = (byte) => '%' + '0123456789ABCDEF'[(byte >> 4) & 15] + '0123456789ABCDEF'[byte & 15];
  let out = '';
  for (const each of text) {
    const code = $code_point(each, 0);
    let more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    if ($is_surrogate(code)) $malformed_uri();
    if (parseInt(each, 36) >= 0 || $find("-_.!~*'()" + reserved, each, 0) >= 0) out += each;
    else out += escape(more ? (0xff80 >> more) | (code >> (6 * more)) : code);
    while (more-- > 0) out += escape(0x80 | ((code >> (6 * more)) & 63));
  }
  return out;
}

function $decode_uri(text, reserved) {
  let out = '',
    at = 0;
  const byte = () => {
    const code =
      text[at] === '%' ? parseInt(text[at + 1] ?? '', 16) * 16 + parseInt(text[at + 2] ?? '', 16) : NaN;
    at += 3;
    return code >= 0 ? code : $malformed_uri();
  };
  for (let from; (from = $find(text, '%', at)) >= 0;) {
    out += $slice(text, at, from);
    at = from;
    const lead = byte(),
      more = lead < 0x80 ? 0 : lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    let code = more ? lead & (0x3f >> more) : lead;
    for (let i = 0, next; i < more; i++)
      code = (next = byte()) >> 6 === 2 ? (code << 6) | (next & 63) : $malformed_uri();
    if (
      lead >> 6 === 2 ||
      lead > 0xf4 ||
      code < [0, 0x80, 0x800, 0x10000][more] ||
      code > 0x10ffff ||
      $is_surrogate(code)
    )
      $malformed_uri();
    out += $find(reserved, $character(code), 0) < 0 ? $character(code) : $slice(text, from, at);
  }
  return out + $slice(text, at);
}
