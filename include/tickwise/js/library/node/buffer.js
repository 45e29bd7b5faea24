// Node's Buffer, as far as it only carries UTF-8 text from a file or a socket to `toString`.
import { builtin, define, native } from '../declare.js';
import { noConstructor } from '../common/classes.js';
import { $is_among } from '../common/primitives.js';
import { $builtin, $refuse, $to_text } from '../language/intrinsics.js';
import { $is_unknown, $unknown_text } from '../language/unknowns.js';

define('Buffer', {
  from(data, encoding) {
    return $buffer_of($text_of(data, encoding));
  },
  concat(chunks, length) {
    if (length !== undefined) $refuse('the second argument of Buffer.concat');
    return $buffer_of(chunks.reduce((text, chunk) => text + $text_of(chunk), ''));
  },
  byteLength(data, encoding) {
    return $byte_length($text_of(data, encoding));
  },
  isBuffer(value) {
    return value instanceof $builtin('Buffer');
  },
});

define('Buffer.prototype', {
  '@@toStringTag': 'Uint8Array',
  toString(encoding, ...range) {
    if (range.length > 0) $refuse('a part of a Buffer');
    return $text_of(this, encoding);
  },
  get length() {
    return $byte_length(this.$text);
  },
  get byteLength() {
    return $byte_length(this.$text);
  },
});

define('%inspectors', {
  'Buffer.prototype'(buffer) {
    const text = buffer.$text,
      size = buffer.length,
      shownBytes = 50;
    if ($is_unknown(text)) return `<Buffer ${$unknown_text()}>`;
    const start = [...text.slice(0, shownBytes + 1)].slice(0, shownBytes);
    const bytes = start.map((each) =>
      each < '\x80'
        ? each.charCodeAt(0).toString(16).padStart(2, '0')
        : encodeURIComponent(each).slice(1).split('%').join(' ').toLowerCase(),
    );
    const more = size - shownBytes,
      rest = ` ... ${more} more byte${more > 1 ? 's' : ''}`;
    return `<Buffer ${bytes.join(' ').slice(0, 3 * shownBytes - 1)}${more > 0 ? rest : ''}>`;
  },
});

define('globalThis', {
  Buffer: builtin('Buffer'),
});

define('node:buffer', {
  Buffer: builtin('Buffer'),
});

define('Buffer', noConstructor);

export const $buffer_of = native('hosts::buffer_of');
const $well_formed = native('hosts::well_formed');
export const $byte_length = native('hosts::byte_length');

// Whether there is an encoding. UTF-8 is the only one.
export function $is_decoded(encoding) {
  if (encoding && !$is_among(encoding, 'utf8 utf-8 UTF8 UTF-8')) $refuse(`the encoding ${encoding}`);
  return !!encoding;
}

export function $text_of(chunk, encoding) {
  if (encoding) $is_decoded(encoding);
  if ($is_unknown(chunk) || typeof chunk === 'string') return $well_formed($to_text(chunk));
  return chunk?.$text ?? $refuse('data that is neither a string nor a Buffer');
}
