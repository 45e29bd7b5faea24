// Node's Buffer, a Uint8Array. Most only carry UTF-8 from a file or a socket to `toString`, so one starts as the text in its slot
// `text`, which may be unknown. When its bytes are needed it becomes a view: `size` of the array `store`, from `start`.
import { builtin, define, native, rules } from '../declare.js';
import { noConstructor } from '../common/classes.js';
import { $decode, $decode_utf8, $encode, $encoding_name } from '../common/encodings.js';
import { $check_integer, $invalid_type, $node_error, $refuse_unless } from '../common/errors.js';
import { $builtin, $is_object, $refuse, $to_integer, $to_text } from '../language/intrinsics.js';
import { $is_unknown, $random_id, $unknown_number, $unknown_text } from '../language/unknowns.js';

define('Buffer', {
  from(data, encoding, length) {
    if ($is_text(data)) return $buffer_from_text(data, encoding);
    if ($is_buffer(data)) return $join_chunks([data]);
    if (data?.$bytes) return $as_buffer(new Uint8Array(data, encoding, length));
    const list = data?.type === 'Buffer' ? data.data : data;
    if (!Array.isArray(list) && !list?.$view) $refuse('a Buffer of this kind of value');
    return $buffer_of_bytes(Array.from(list, (each) => each & 255));
  },
  alloc(size, filler, encoding) {
    if (typeof size !== 'number' || !(size >= 0 && size < 2 ** 31)) $refuse('this size of a Buffer');
    const made = $buffer_of_bytes(Array(size | 0).fill(0));
    made.$store.$is_unpooled = true;
    return filler === undefined ? made : made.fill(filler, 0, made.length, encoding);
  },
  allocUnsafe(size, alignment = undefined) {
    $refuse_unless(alignment === undefined, 'Buffer.allocUnsafe');
    const made = Buffer.alloc(size);
    made.$store.fill(undefined).$is_unpooled = false;
    return made;
  },
  allocUnsafeSlow(size, alignment = undefined) {
    return Buffer.allocUnsafe(size, alignment);
  },
  concat(chunks, length) {
    if (!Array.isArray(chunks))
      throw $invalid_type(
        'list',
        rules.error_names_hold_codes ? $unknown_text() : 'an instance of Array',
        chunks,
      );
    const stranger = chunks.findIndex((each) => !(each instanceof Uint8Array));
    if (stranger >= 0)
      throw $invalid_type(`list[${stranger}]`, 'an instance of Buffer or Uint8Array', chunks[stranger]);
    const whole = $join_chunks(chunks.map((each) => $as_buffer(each)));
    if (length === undefined || $is_unknown(length) || chunks.length === 0 || length === whole.length)
      return whole;
    const made = Buffer.alloc(length);
    whole.copy(made);
    return made;
  },
  byteLength(data, encoding) {
    if (!$is_text(data)) return data?.byteLength ?? $refuse('the byteLength of this kind of value');
    $refuse_unless(!encoding || Buffer.isEncoding(encoding), 'Buffer.byteLength');
    return $buffer_from_text(data, encoding).length;
  },
  compare(one, other) {
    const [a, b] = [one, other].map((each) => $bytes_of($as_buffer(each))),
      at = a.findIndex((byte, i) => byte !== b[i]);
    return at < 0 || at >= b.length ? Math.sign(a.length - b.length) : Math.sign(a[at] - b[at]);
  },
  isBuffer: $is_buffer,
  isEncoding(name) {
    return typeof name === 'string' && !!$encoding_name(name);
  },
});

define(
  'Buffer.prototype',
  {
    get buffer() {
      return $unpooled(this).$view.buffer;
    },
    get byteOffset() {
      return $unpooled(this).$start;
    },
    toString(encoding, start = 0, end = undefined) {
      const name = $known_encoding(encoding === undefined ? 'utf8' : encoding),
        isWhole = start === 0 && end === undefined;
      if (!this.$store && isWhole && name === 'utf8') return this.$text;
      if (this.$ids && isWhole && (name === 'hex' || name === 'base64url'))
        return (this.$ids[name] ??= $random_id());
      if ($is_unknown(this.$text)) return $unknown_text();
      return $decode(
        $bytes_of(isWhole ? this : this.slice(Math.max(start, 0), end && Math.max(end, 0))),
        name,
      );
    },
    toJSON() {
      return { type: 'Buffer', data: $bytes_of(this) };
    },
    get length() {
      return this.$size ?? $byte_length(this.$text);
    },
    get byteLength() {
      return this.length;
    },
    slice(start, end) {
      const { $store: store, $size: size } = $as_view(this),
        place = (given) => (given < 0 ? Math.max(size + given, 0) : Math.min(given, size));
      const first = place($to_integer(start)),
        last = end === undefined ? size : place($to_integer(end));
      return $buffer_of_bytes(store, this.$start + first, Math.max(last - first, 0));
    },
    subarray: Buffer.prototype.slice,
    equals(other) {
      return Buffer.compare(this, other) === 0;
    },
    compare(other, ...range) {
      return range.length > 0 ? $refuse('comparing parts of Buffers') : Buffer.compare(this, other);
    },
    indexOf(sought, from = 0, encoding = undefined) {
      if (typeof from === 'string') return this.indexOf(sought, 0, from);
      const [all, part] = $as_searched(this, sought, encoding);
      return all.indexOf(part, from < 0 ? all.length + from : from);
    },
    lastIndexOf(sought, from = Infinity, encoding = undefined) {
      if (typeof from === 'string') return this.lastIndexOf(sought, Infinity, from);
      const [all, part] = $as_searched(this, sought, encoding);
      if (from < -all.length) return part ? -1 : 0;
      return all.lastIndexOf(part, from < 0 ? all.length + from : from);
    },
    toLocaleString: Buffer.prototype.toString,
    includes(sought, from, encoding) {
      return this.indexOf(sought, from, encoding) >= 0;
    },
    copy(target, at = 0, start = 0, end = this.length) {
      if (at < 0 || start < 0 || end < 0 || start > this.length) $refuse('this range of Buffer.copy');
      const { $store: store, $start: first, $size: size } = this.slice(start, end);
      return $put_bytes($as_buffer(target), at, store.slice(first, first + size));
    },
    fill(filler, start = 0, end = this.length, encoding = undefined) {
      if ($is_text(filler) && typeof start === 'string') return this.fill(filler, 0, this.length, start);
      if ($is_text(filler) && typeof end === 'string') return this.fill(filler, start, this.length, end);
      const pattern = $pattern_of(filler, encoding);
      if (
        pattern.length === 0 ||
        ![start, end].every((at) => Number.isInteger(at) && at >= 0) ||
        end > this.length
      )
        $refuse('this form of Buffer.fill');
      $put_bytes(
        this,
        start,
        Array.from({ length: Math.max(end - start, 0) }, (each, i) => pattern[i % pattern.length]),
      );
      return this;
    },
    write(text, ...rest) {
      const name = $known_encoding(typeof rest[rest.length - 1] === 'string' ? rest.pop() : 'utf8');
      const [at = 0, most = this.length] = rest;
      $refuse_unless($is_text(text) && typeof at === 'number', "a Buffer's write");
      const bytes = $encode(`${text}`, name);
      let count = Math.min(bytes.length, most, this.length - $check_integer(at, 'offset', 0, this.length));
      while (name === 'utf8' && (bytes[count] & 0xc0) === 0x80) --count;
      return $put_bytes(this, at, bytes.slice(0, name === 'utf16le' ? count & ~1 : count));
    },
    readUInt8: $integer_reader(1),
    readUInt16BE: $integer_reader(2),
    readUInt32BE: $integer_reader(4),
    readUInt16LE: $integer_reader(2, true),
    readUInt32LE: $integer_reader(4, true),
    readInt8: $integer_reader(1, false, true),
    readInt16BE: $integer_reader(2, false, true),
    readInt32BE: $integer_reader(4, false, true),
    readInt16LE: $integer_reader(2, true, true),
    readInt32LE: $integer_reader(4, true, true),
    writeUInt8: $integer_writer(1),
    writeUInt16BE: $integer_writer(2),
    writeUInt32BE: $integer_writer(4),
    writeUInt16LE: $integer_writer(2, true),
    writeUInt32LE: $integer_writer(4, true),
    writeInt8: $integer_writer(1, false, true),
    writeInt16BE: $integer_writer(2, false, true),
    writeInt32BE: $integer_writer(4, false, true),
    writeInt16LE: $integer_writer(2, true, true),
    writeInt32LE: $integer_writer(4, true, true),
    readFloatBE: $wide_reader('Float32'),
    readFloatLE: $wide_reader('Float32', true),
    readDoubleBE: $wide_reader('Float64'),
    readDoubleLE: $wide_reader('Float64', true),
    readBigInt64BE: $wide_reader('BigInt64'),
    readBigInt64LE: $wide_reader('BigInt64', true),
    readBigUInt64BE: $wide_reader('BigUint64'),
    readBigUInt64LE: $wide_reader('BigUint64', true),
    writeFloatBE: $wide_writer('Float32'),
    writeFloatLE: $wide_writer('Float32', true),
    writeDoubleBE: $wide_writer('Float64'),
    writeDoubleLE: $wide_writer('Float64', true),
    writeBigInt64BE: $wide_writer('BigInt64'),
    writeBigInt64LE: $wide_writer('BigInt64', true),
    writeBigUInt64BE: $wide_writer('BigUint64'),
    writeBigUInt64LE: $wide_writer('BigUint64', true),
  },
  { parent: 'Uint8Array.prototype' },
);

// What language/typed_arrays.js asks of a typed array.
define('%buffer_view', {
  type: new Uint8Array().$view.type,
  get buffer() {
    const { $store: store } = $as_view(this.$owner);
    return (store.$owner ??= { __proto__: ArrayBuffer.prototype, $bytes: store });
  },
  get offset() {
    return $as_view(this.$owner).$start;
  },
  get count() {
    return $as_view(this.$owner).$size;
  },
});

define('%buffer_ways', {
  isNumeric(buffer, name) {
    return $usual_ways.isNumeric(buffer, name);
  },
  length(buffer) {
    return $usual_ways.length(buffer);
  },
  has(buffer, index) {
    return $usual_ways.has(buffer, index);
  },
  get(buffer, index) {
    return $usual_ways.has(buffer, index) ? $bytes_of(buffer.slice(index, index + 1))[0] : undefined;
  },
  set(...values) {
    return $usual_ways.set(...values);
  },
  deleteProperty(buffer, index) {
    return $usual_ways.deleteProperty(buffer, index);
  },
  getOwnPropertyDescriptor(buffer, index) {
    return $usual_ways.getOwnPropertyDescriptor(buffer, index);
  },
  lock(buffer, level) {
    return $usual_ways.lock(buffer, level);
  },
});

const $usual_ways = new Uint8Array().$ways;

// Node may cut any other Buffer from a shared pool.
function $unpooled(buffer) {
  return buffer.$store?.$is_unpooled ? buffer : $refuse('the ArrayBuffer of a Buffer that may lie in a pool');
}

define('%inspectors', {
  'Buffer.prototype'(buffer) {
    const shownBytes = 50;
    if ($is_unknown(buffer.$text)) return `<Buffer ${$unknown_text()}>`;
    const start = buffer.$store ? buffer : $buffer_of(buffer.$text.slice(0, shownBytes + 1));
    const bytes = $bytes_of(start.slice(0, shownBytes)).map((each) => $decode([each], 'hex')),
      more = buffer.length - shownBytes;
    return `<Buffer ${bytes.join(' ')}${more > 0 ? ` ... ${more} more byte${more > 1 ? 's' : ''}` : ''}>`;
  },
});

define('globalThis', {
  Buffer: builtin('Buffer'),
});

define('node:buffer', {
  Buffer: builtin('Buffer'),
});

define(
  'node:buffer',
  {
    Blob,
    File,
    atob,
    btoa,
    kStringMaxLength: $longest_text,
    constants: { MAX_LENGTH: $unknown_number(), MAX_STRING_LENGTH: $longest_text },
  },
  { on: 'exact_streams' },
);

define('Buffer', noConstructor);

const $longest_text = 2 ** 29 - 24;

export const $buffer_of = native('hosts::buffer_of');
const $well_formed = native('hosts::well_formed');
export const $byte_length = native('hosts::byte_length');

export function $buffer_of_bytes(store, start = 0, size = store.length) {
  const buffer = $buffer_of();
  buffer.$store = store;
  buffer.$start = start;
  buffer.$size = size;
  return buffer;
}

function $as_view(buffer) {
  if (!$is_buffer(buffer)) $refuse('a value that is no Buffer in place of one');
  if (buffer.$store) return buffer;
  if ($is_unknown(buffer.$text)) $refuse('the bytes of contents that the model cannot know');
  buffer.$store = $encode(buffer.$text, 'utf8');
  buffer.$start = 0;
  buffer.$size = buffer.$store.length;
  buffer.$text = undefined;
  return buffer;
}

// A copy of the bytes, as an array.
export function $bytes_of(buffer) {
  const { $store: store, $start: start, $size: size } = $as_view(buffer),
    bytes = store.slice(start, start + size);
  return bytes.includes(undefined)
    ? $refuse('reading bytes of Buffer.allocUnsafe that were never written')
    : bytes;
}

// Gives how many of them fit.
export function $put_bytes(buffer, at, bytes) {
  const { $store: store, $start: start, $size: size } = $as_view(buffer),
    count = Math.max(Math.min(bytes.length, size - at), 0);
  for (let i = 0; i < count; ++i) store[start + at + i] = bytes[i];
  return count;
}

function $pattern_of(value, encoding) {
  if (typeof value === 'number') return [value & 255];
  return $bytes_of($is_text(value) ? $buffer_from_text(value, encoding) : $as_buffer(value));
}

// The bytes of both as text. Node looks for UTF-16 in whole units.
function $as_searched(buffer, sought, encoding) {
  const isPlain = encoding === undefined || ($is_text(sought) && $known_encoding(encoding) !== 'utf16le');
  $refuse_unless(isPlain, "a Buffer's search");
  return [$bytes_of(buffer), $pattern_of(sought, encoding)].map((each) => $decode(each, 'latin1'));
}

function $field_at(buffer, at, width) {
  $refuse_unless(typeof at === 'number', "a Buffer's read or write");
  if (!Number.isInteger(at) || at < 0 || at + width > buffer.length)
    throw $node_error(
      RangeError,
      buffer.length < width ? 'ERR_BUFFER_OUT_OF_BOUNDS' : 'ERR_OUT_OF_RANGE',
      $unknown_text(),
    );
  return buffer.slice(at, at + width);
}

function $integer_reader(width, isLittle, isSigned) {
  return function (at = 0) {
    const bytes = $bytes_of($field_at(this, at, width));
    const value = (isLittle ? bytes.reverse() : bytes).reduce((high, byte) => high * 256 + byte);
    return isSigned ? (value << (32 - 8 * width)) >> (32 - 8 * width) : value;
  };
}

function $integer_writer(width, isLittle, isSigned) {
  return function (value, at = 0) {
    const least = isSigned ? -(2 ** (8 * width - 1)) : 0;
    if (value < least || value > least + 2 ** (8 * width) - 1)
      throw $node_error(RangeError, 'ERR_OUT_OF_RANGE', $unknown_text());
    const bytes = Array.from({ length: width }, (each, i) => (value >>> (8 * i)) & 255);
    return at + $put_bytes($field_at(this, at, width), 0, isLittle ? bytes : bytes.reverse());
  };
}

// For the types of a DataView that an integer of 32 bits cannot hold.
function $wide_reader(type, isLittle) {
  return function (at = 0) {
    const bytes = $bytes_of($field_at(this, at, type === 'Float32' ? 4 : 8));
    return new DataView(new Uint8Array(bytes).buffer)[`get${type}`](0, isLittle);
  };
}

function $wide_writer(type, isLittle) {
  return function (value, at = 0) {
    $refuse_unless(type[0] !== 'B' || typeof value === 'bigint', "a Buffer's read or write");
    const bytes = new Uint8Array(type === 'Float32' ? 4 : 8),
      view = new DataView(bytes.buffer);
    view[`set${type}`](0, value, isLittle);
    if (type[0] === 'B' && view[`get${type}`](0, isLittle) !== value)
      throw $node_error(RangeError, 'ERR_OUT_OF_RANGE', $unknown_text());
    return at + $put_bytes($field_at(this, at, bytes.length), 0, bytes);
  };
}

export function $is_text(value) {
  return $is_unknown(value) || typeof value === 'string';
}

export function $is_buffer(value) {
  return !$is_unknown(value) && value instanceof $builtin('Buffer');
}

// A Buffer over the same bytes, or undefined for a value that has none.
export function $as_buffer(value) {
  if ($is_buffer(value)) return value;
  if ($is_unknown(value) || !ArrayBuffer.isView(value)) return undefined;
  const store = value.buffer.$bytes;
  store.$is_unpooled ??= !store.$owner;
  store.$owner = value.buffer;
  return $buffer_of_bytes(store, value.byteOffset, value.byteLength);
}

// What a chunk counts for in a stream's buffer. Unknown contents are taken to fit.
export function $size_of(chunk) {
  const { length } = chunk;
  return $is_unknown(length) ? 1 : length;
}

export function $known_encoding(encoding) {
  const name = $encoding_name(encoding);
  if (name === 'base64url' && !rules.exact_streams) $refuse('base64url on this Node');
  if (name) return name;
  throw $node_error(
    TypeError,
    'ERR_UNKNOWN_ENCODING',
    `Unknown encoding: ${$is_object(encoding) ? $unknown_text() : encoding}`,
  );
}

// The encoding as it was spelled, if there is one such.
export function $checked_encoding(encoding) {
  return $known_encoding(encoding) && encoding;
}

export function $buffer_from_text(text, encoding) {
  const name = $known_encoding(typeof encoding === 'string' && encoding ? encoding : 'utf8');
  if (name === 'utf8') return $buffer_of($well_formed($to_text(text)));
  return $is_unknown(text) ? $buffer_of($unknown_text()) : $buffer_of_bytes($encode(text, name));
}

// One new chunk for several, which are all text or all Buffers.
export function $join_chunks(chunks, areText) {
  if (areText) return chunks.reduce((text, more) => text + more);
  if (chunks.every((chunk) => !chunk.$store))
    return $buffer_of(chunks.reduce((text, chunk) => text + chunk.$text, ''));
  if (chunks.some((chunk) => $is_unknown(chunk.$text))) return $buffer_of($unknown_text());
  return $buffer_of_bytes([].concat(...chunks.map($bytes_of)));
}

// For what takes only UTF-8: whether there is an encoding.
export function $is_decoded(encoding) {
  if (encoding && $encoding_name(encoding) !== 'utf8') $refuse(`the encoding ${encoding}`);
  return !!encoding;
}

// For what holds only text, such as a file.
export function $text_of(chunk, encoding) {
  const buffer = $is_text(chunk) ? $buffer_from_text(chunk, encoding) : $as_buffer(chunk);
  if (!buffer) $refuse('data that is neither a string nor a Buffer');
  if (!buffer.$store) return buffer.$text;
  const { text, open, isFaulty } = $decode_utf8($bytes_of(buffer));
  return open > 0 || isFaulty ? $refuse('bytes that are not UTF-8 in this place') : text;
}
