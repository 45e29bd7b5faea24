// `string_decoder`, which holds back the bytes of a character that a chunk leaves open.
import { builtin, define } from '../declare.js';
import { $decode, $decode_utf8 } from '../common/encodings.js';
import { $invalid_type } from '../common/errors.js';
import { $builtin, $define, $refuse } from '../language/intrinsics.js';
import { $as_buffer, $bytes_of, $is_text, $known_encoding } from './buffer.js';

define('%modules', { string_decoder: builtin('node:string_decoder') }, { on: 'exact_streams' });

define('node:string_decoder', { StringDecoder: builtin('StringDecoder') });

define('StringDecoder', {
  '()': function (encoding) {
    $start_decoder(this, encoding);
  },
});

define('StringDecoder.prototype', {
  write(chunk) {
    if ($is_text(chunk)) return chunk;
    const buffer = $as_buffer(chunk);
    if (!buffer) throw $invalid_type('buf', 'an instance of Buffer, TypedArray, or DataView', chunk);
    if (!buffer.$store && this.$held.length === 0 && this.encoding === 'utf8') return buffer.$text;
    const bytes = [...this.$held, ...$bytes_of(buffer)];
    this.$held = bytes.splice(bytes.length - $open_bytes(bytes, this.encoding));
    return $decode(bytes, this.encoding);
  },
  get lastNeed() {
    return this.$held.length === 0 ? 0 : $refuse('lastNeed within a character');
  },
  end(chunk) {
    return (
      (chunk === undefined ? '' : this.write(chunk)) +
      (this.$held.length > 0 ? $decode(this.$held.splice(0), this.encoding) : '')
    );
  },
});

function $open_bytes(bytes, encoding) {
  if (encoding === 'utf8') return $decode_utf8(bytes).open;
  if (encoding.startsWith('base64')) return bytes.length % 3;
  if (encoding !== 'utf16le') return 0;
  return bytes.length % 2 || ((bytes[bytes.length - 1] & 0xfc) === 0xd8 ? 2 : 0);
}

function $start_decoder(decoder, encoding) {
  $define(decoder, 'encoding', $known_encoding(encoding || 'utf8'));
  decoder.$held = [];
  return decoder;
}

export function $new_decoder(encoding) {
  return $start_decoder({ __proto__: $builtin('StringDecoder.prototype') }, encoding);
}
