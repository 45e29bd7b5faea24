// The classes of typed arrays. typed_arrays.js has what they share.
import { builtin, constant, define } from '../declare.js';
import { $new_typed_array } from './typed_arrays.js';

define('globalThis', {
  Int8Array: builtin('Int8Array'),
  Uint8Array: builtin('Uint8Array'),
  Uint8ClampedArray: builtin('Uint8ClampedArray'),
  Int16Array: builtin('Int16Array'),
  Uint16Array: builtin('Uint16Array'),
  Int32Array: builtin('Int32Array'),
  Uint32Array: builtin('Uint32Array'),
  Float16Array: builtin('Float16Array'),
  Float32Array: builtin('Float32Array'),
  Float64Array: builtin('Float64Array'),
  BigInt64Array: builtin('BigInt64Array'),
  BigUint64Array: builtin('BigUint64Array'),
});

define(
  'Int8Array',
  {
    '()': function (source, offset, length) {
      'makes its own object';
      return $new_typed_array(new.target, 'Int', 1, source, offset, length);
    },
    BYTES_PER_ELEMENT: constant(1),
  },
  { parent: 'TypedArray' },
);
define('Int8Array.prototype', { BYTES_PER_ELEMENT: constant(1) }, { parent: 'TypedArray.prototype' });

define(
  'Uint8Array',
  {
    '()': function (source, offset, length) {
      'makes its own object';
      return $new_typed_array(new.target, 'Uint', 1, source, offset, length);
    },
    BYTES_PER_ELEMENT: constant(1),
  },
  { parent: 'TypedArray' },
);
define('Uint8Array.prototype', { BYTES_PER_ELEMENT: constant(1) }, { parent: 'TypedArray.prototype' });

define(
  'Uint8ClampedArray',
  {
    '()': function (source, offset, length) {
      'makes its own object';
      return $new_typed_array(new.target, 'Clamped', 1, source, offset, length);
    },
    BYTES_PER_ELEMENT: constant(1),
  },
  { parent: 'TypedArray' },
);
define('Uint8ClampedArray.prototype', { BYTES_PER_ELEMENT: constant(1) }, { parent: 'TypedArray.prototype' });

define(
  'Int16Array',
  {
    '()': function (source, offset, length) {
      'makes its own object';
      return $new_typed_array(new.target, 'Int', 2, source, offset, length);
    },
    BYTES_PER_ELEMENT: constant(2),
  },
  { parent: 'TypedArray' },
);
define('Int16Array.prototype', { BYTES_PER_ELEMENT: constant(2) }, { parent: 'TypedArray.prototype' });

define(
  'Uint16Array',
  {
    '()': function (source, offset, length) {
      'makes its own object';
      return $new_typed_array(new.target, 'Uint', 2, source, offset, length);
    },
    BYTES_PER_ELEMENT: constant(2),
  },
  { parent: 'TypedArray' },
);
define('Uint16Array.prototype', { BYTES_PER_ELEMENT: constant(2) }, { parent: 'TypedArray.prototype' });

define(
  'Int32Array',
  {
    '()': function (source, offset, length) {
      'makes its own object';
      return $new_typed_array(new.target, 'Int', 4, source, offset, length);
    },
    BYTES_PER_ELEMENT: constant(4),
  },
  { parent: 'TypedArray' },
);
define('Int32Array.prototype', { BYTES_PER_ELEMENT: constant(4) }, { parent: 'TypedArray.prototype' });

define(
  'Uint32Array',
  {
    '()': function (source, offset, length) {
      'makes its own object';
      return $new_typed_array(new.target, 'Uint', 4, source, offset, length);
    },
    BYTES_PER_ELEMENT: constant(4),
  },
  { parent: 'TypedArray' },
);
define('Uint32Array.prototype', { BYTES_PER_ELEMENT: constant(4) }, { parent: 'TypedArray.prototype' });

define(
  'Float16Array',
  {
    '()': function (source, offset, length) {
      'makes its own object';
      return $new_typed_array(new.target, 'Float', 2, source, offset, length);
    },
    BYTES_PER_ELEMENT: constant(2),
  },
  { parent: 'TypedArray' },
);
define('Float16Array.prototype', { BYTES_PER_ELEMENT: constant(2) }, { parent: 'TypedArray.prototype' });

define(
  'Float32Array',
  {
    '()': function (source, offset, length) {
      'makes its own object';
      return $new_typed_array(new.target, 'Float', 4, source, offset, length);
    },
    BYTES_PER_ELEMENT: constant(4),
  },
  { parent: 'TypedArray' },
);
define('Float32Array.prototype', { BYTES_PER_ELEMENT: constant(4) }, { parent: 'TypedArray.prototype' });

define(
  'Float64Array',
  {
    '()': function (source, offset, length) {
      'makes its own object';
      return $new_typed_array(new.target, 'Float', 8, source, offset, length);
    },
    BYTES_PER_ELEMENT: constant(8),
  },
  { parent: 'TypedArray' },
);
define('Float64Array.prototype', { BYTES_PER_ELEMENT: constant(8) }, { parent: 'TypedArray.prototype' });

define(
  'BigInt64Array',
  {
    '()': function (source, offset, length) {
      'makes its own object';
      return $new_typed_array(new.target, 'BigInt', 8, source, offset, length);
    },
    BYTES_PER_ELEMENT: constant(8),
  },
  { parent: 'TypedArray' },
);
define('BigInt64Array.prototype', { BYTES_PER_ELEMENT: constant(8) }, { parent: 'TypedArray.prototype' });

define(
  'BigUint64Array',
  {
    '()': function (source, offset, length) {
      'makes its own object';
      return $new_typed_array(new.target, 'BigUint', 8, source, offset, length);
    },
    BYTES_PER_ELEMENT: constant(8),
  },
  { parent: 'TypedArray' },
);
define('BigUint64Array.prototype', { BYTES_PER_ELEMENT: constant(8) }, { parent: 'TypedArray.prototype' });
