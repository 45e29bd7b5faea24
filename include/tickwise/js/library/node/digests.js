// The hashes of `crypto`: MD5 (RFC 1321), SHA-1 and SHA-256 (FIPS 180-4), and HMAC (RFC 2104).
import { define } from '../declare.js';
import { unnamedClass } from '../common/classes.js';
import { $invalid_type, $node_error, $refuse_unless } from '../common/errors.js';
import { $builtin, $refuse } from '../language/intrinsics.js';
import { $is_unknown, $unknown_text } from '../language/unknowns.js';
import {
  $as_buffer,
  $buffer_from_text,
  $buffer_of,
  $buffer_of_bytes,
  $bytes_of,
  $is_text,
  $join_chunks,
} from './buffer.js';
import { $is_among } from '../common/primitives.js';

define('node:crypto', {
  createHash(name, options) {
    if (options !== undefined) $refuse('the options of createHash');
    return $new_digest('Hash.prototype', $algorithm(name));
  },
  createHmac(name, key) {
    return $new_digest('Hmac.prototype', $algorithm(name), $data_from(key, undefined, 'key'));
  },
  timingSafeEqual(one, other) {
    const [a, b] = [one, other].map((each) => $as_buffer(each) ?? $refuse('timingSafeEqual of these values'));
    if (a.length === b.length) return a.equals(b);
    throw $node_error(
      RangeError,
      'ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH',
      'Input buffers must have the same byte length',
    );
  },
});

const digestMembers = {
  ...unnamedClass,
  update(data, encoding) {
    $check_unfinished(this).$chunks.push($data_from(data, encoding, 'data'));
    return this;
  },
  digest(encoding) {
    $refuse_unless(typeof encoding !== 'symbol', 'digest');
    if (this.$key && !this.$chunks) $refuse('a second digest of an HMAC');
    const { $algorithm: algorithm, $key: key } = this,
      data = $join_chunks($check_unfinished(this).$chunks);
    this.$chunks = undefined;
    const isKnown = !$is_unknown(data.$text) && !$is_unknown(key?.$text);
    const result = !isKnown
      ? $buffer_of($unknown_text())
      : $buffer_of_bytes(
          key ? $keyed(algorithm, $bytes_of(key), $bytes_of(data)) : $hash(algorithm, $bytes_of(data)),
        );
    return Buffer.isEncoding(encoding) ? result.toString(encoding) : result;
  },
};

define('Hash.prototype', digestMembers);

define('Hmac.prototype', digestMembers);

const $block_size = 64;

function $new_digest(prototype, algorithm, key) {
  return {
    __proto__: $builtin(prototype),
    $algorithm: algorithm,
    $key: key,
    $chunks: [],
    $descends_from: $digest_descends_from,
  };
}

function $digest_descends_from(name) {
  return $is_among(name, 'EventEmitter Stream Readable Writable Duplex Transform');
}

function $check_unfinished(digest) {
  if (digest.$chunks) return digest;
  throw $node_error(Error, 'ERR_CRYPTO_HASH_FINALIZED', 'Digest already called');
}

function $data_from(data, encoding, name) {
  $refuse_unless(!encoding || Buffer.isEncoding(encoding), 'a hash');
  if ($is_text(data)) return $buffer_from_text(data, encoding);
  if ($as_buffer(data)) return $join_chunks([$as_buffer(data)]);
  if (name === 'key') $refuse('a key of this kind');
  throw $invalid_type(name, 'of type string or an instance of Buffer, TypedArray, or DataView', data);
}

// Words are written as eight hexadecimal digits each.
function $words(digits) {
  return digits.match(/\w{8}/g).map((each) => parseInt(each, 16) | 0);
}

function $algorithm(name) {
  const plain = `${name}`.toLowerCase().replace('-', '');
  if (plain === 'md5') return { start: '67452301efcdab8998badcfe10325476', mix: $mix_md5, isLittle: true };
  if (plain === 'sha1') return { start: '67452301efcdab8998badcfe10325476c3d2e1f0', mix: $mix_sha1 };
  if (plain !== 'sha256') $refuse(`the digest ${name}`);
  return { start: '6a09e667bb67ae853c6ef372a54ff53a510e527f9b05688c1f83d9ab5be0cd19', mix: $mix_sha256 };
}

function $hash({ start, mix, isLittle }, bytes) {
  const shift = (at) => 8 * (isLittle ? at % 4 : 3 - (at % 4));
  const words = Array(16 * Math.ceil((bytes.length + 9) / $block_size)).fill(0);
  for (let at = 0; at <= bytes.length; ++at) words[at >> 2] |= (bytes[at] ?? 0x80) << shift(at);
  words[words.length - (isLittle ? 2 : 1)] = bytes.length << 3;
  let state = $words(start);
  for (let at = 0; at < words.length; at += 16)
    state = mix(words.slice(at, at + 16), ...state).map((word, i) => (word + state[i]) | 0);
  return Array.from({ length: 4 * state.length }, (_, at) => (state[at >> 2] >>> shift(at)) & 255);
}

function $keyed(algorithm, given, bytes) {
  const key = given.length > $block_size ? $hash(algorithm, given) : given;
  const padded = (mask) => Array.from({ length: $block_size }, (_, i) => (key[i] ?? 0) ^ mask);
  return $hash(algorithm, padded(0x5c).concat($hash(algorithm, padded(0x36).concat(bytes))));
}

function $turn_left(word, by) {
  return (word << by) | (word >>> (32 - by));
}

const $md5_sines = $words(
  'd76aa478e8c7b756242070dbc1bdceeef57c0faf4787c62aa8304613fd469501698098d88b44f7afffff5bb1895cd7be' +
    '6b901122fd987193a679438e49b40821f61e2562c040b340265e5a51e9b6c7aad62f105d02441453d8a1e681e7d3fbc8' +
    '21e1cde6c33707d6f4d50d87455a14eda9e3e905fcefa3f8676f02d98d2a4c8afffa39428771f6816d9d6122fde5380c' +
    'a4beea444bdecfa9f6bb4b60bebfbc70289b7ec6eaa127fad4ef308504881d05d9d4d039e6db99e51fa27cf8c4ac5665' +
    'f4292244432aff97ab9423a7fc93a039655b59c38f0ccc92ffeff47d85845dd16fa87e4ffe2ce6e0a30143144e0811a1' +
    'f7537e82bd3af2352ad7d2bbeb86d391',
);

function $mix_md5(block, a, b, c, d) {
  const turns = [7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21];
  for (let i = 0; i < 64; ++i) {
    const round = i >> 4,
      blend = [(b & c) | (~b & d), (d & b) | (~d & c), b ^ c ^ d, c ^ (b | ~d)][round],
      word = block[[i, 5 * i + 1, 3 * i + 5, 7 * i][round] % 16];
    [a, b, c, d] = [
      d,
      (b + $turn_left(a + blend + $md5_sines[i] + word, turns[4 * round + (i % 4)])) | 0,
      b,
      c,
    ];
  }
  return [a, b, c, d];
}

function $mix_sha1(words, a, b, c, d, e) {
  const roots = [0x5a827999, 0x6ed9eba1, 0x8f1bbcdc, 0xca62c1d6];
  for (let i = 0; i < 80; ++i) {
    words[i] ??= $turn_left(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
    const round = Math.floor(i / 20),
      blend = round === 0 ? (b & c) | (~b & d) : round === 2 ? (b & c) | (b & d) | (c & d) : b ^ c ^ d;
    [a, b, c, d, e] = [
      ($turn_left(a, 5) + blend + e + roots[round] + words[i]) | 0,
      a,
      $turn_left(b, 30),
      c,
      d,
    ];
  }
  return [a, b, c, d, e];
}

const $sha256_roots = $words(
  '428a2f9871374491b5c0fbcfe9b5dba53956c25b59f111f1923f82a4ab1c5ed5d807aa9812835b01243185be550c7dc3' +
    '72be5d7480deb1fe9bdc06a7c19bf174e49b69c1efbe47860fc19dc6240ca1cc2de92c6f4a7484aa5cb0a9dc76f988da' +
    '983e5152a831c66db00327c8bf597fc7c6e00bf3d5a7914706ca63511429296727b70a852e1b21384d2c6dfc53380d13' +
    '650a7354766a0abb81c2c92e92722c85a2bfe8a1a81a664bc24b8b70c76c51a3d192e819d6990624f40e3585106aa070' +
    '19a4c1161e376c082748774c34b0bcb5391c0cb34ed8aa4a5b9cca4f682e6ff3748f82ee78a5636f84c878148cc70208' +
    '90befffaa4506cebbef9a3f7c67178f2',
);

function $mix_sha256(words, a, b, c, d, e, f, g, h) {
  const stir = (word, one, other) => $turn_left(word, 32 - one) ^ $turn_left(word, 32 - other);
  for (let i = 0; i < 64; ++i) {
    if (i >= 16) {
      const far = words[i - 15],
        near = words[i - 2];
      words[i] =
        (words[i - 16] +
          (stir(far, 7, 18) ^ (far >>> 3)) +
          words[i - 7] +
          (stir(near, 17, 19) ^ (near >>> 10))) |
        0;
    }
    const first =
        h + (stir(e, 6, 11) ^ $turn_left(e, 7)) + ((e & f) ^ (~e & g)) + $sha256_roots[i] + words[i],
      second = (stir(a, 2, 13) ^ $turn_left(a, 10)) + ((a & b) ^ (a & c) ^ (b & c));
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  return [a, b, c, d, e, f, g, h];
}
