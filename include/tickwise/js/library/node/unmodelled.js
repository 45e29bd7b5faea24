// What a program may load, hold and probe, and is refused only when it uses. Packages load far more than a test runs.
import { builtin, define, rules } from '../declare.js';
import { $is_among } from '../common/primitives.js';
import { $builtin, $define, $refuse } from '../language/intrinsics.js';
import { $unknown_number, $unknown_text } from '../language/unknowns.js';

define(
  '%modules',
  {
    constants: $partly('constants', $file_constants(), 'O_SYMLINK'),
    child_process: builtin('node:child_process'),
    dgram: builtin('node:dgram'),
    http2: builtin('node:http2'),
    tls: builtin('node:tls'),
    v8: builtin('node:v8'),
    vm: builtin('node:vm'),
    zlib: builtin('node:zlib'),
  },
  { on: 'exact_streams' },
);

define('node:child_process', {});

define('node:dgram', {});

define('node:http2', {
  Http2ServerRequest: $unmodelled('http2.Http2ServerRequest'),
  Http2ServerResponse: $unmodelled('http2.Http2ServerResponse'),
  constants: $partly('http2.constants', {
    HTTP2_HEADER_AUTHORITY: ':authority',
    HTTP2_HEADER_METHOD: ':method',
    HTTP2_HEADER_PATH: ':path',
    HTTP2_HEADER_SCHEME: ':scheme',
    HTTP2_HEADER_STATUS: ':status',
  }),
});

define('node:tls', {
  Server: $unmodelled('tls.Server'),
  TLSSocket: $unmodelled('tls.TLSSocket'),
});

define('node:v8', {
  startupSnapshot: $partly('v8.startupSnapshot', { isBuildingSnapshot: () => 0 }),
});

define('node:vm', {});

define('node:zlib', {
  constants: $partly(
    'zlib.constants',
    { Z_SYNC_FLUSH: 2, BROTLI_OPERATION_FLUSH: 1, ...(rules.has_zstd && { ZSTD_e_flush: 1 }) },
    'ZSTD_e_flush',
  ),
});

define(
  'globalThis',
  {
    Atomics: $partly('Atomics', $define({}, Symbol.toStringTag, 'Atomics', 4)),
    Intl: builtin('Intl'),
    SharedArrayBuffer: $as_in_the_language($unmodelled('SharedArrayBuffer'), 'SharedArrayBuffer'),
    eval: $evaluate_lazily,
    Blob: $unmodelled('Blob', { stream: $unmodelled('Blob.prototype.stream') }),
    File: $unmodelled('File'),
    Performance: $performance_class,
    TransformStream: $unmodelled('TransformStream'),
    WritableStream: $unmodelled('WritableStream'),
  },
  { on: 'exact_streams' },
);

export const $performance_class = Object.defineProperty($unmodelled('Performance'), Symbol.hasInstance, {
  value: (object) => object === performance,
});

// What loaders and `await` ask of any object.
const $never_members = '__esModule default then';

function $check_member(name, target, key, absent) {
  if (typeof key === 'string' && !(key in target) && !$is_among(key, `${$never_members} ${absent}`))
    $refuse(`${name}.${key}`);
  return target;
}

// An object of which the model knows some members, and that the host lacks those in `absent`.
export function $partly(name, members, absent = '') {
  const checked = (ask) => (target, key, receiver) =>
    ask($check_member(name, target, key, absent), key, receiver);
  return new Proxy(members, {
    get: checked(Reflect.get),
    has: checked(Reflect.has),
    getOwnPropertyDescriptor: checked(Reflect.getOwnPropertyDescriptor),
    ownKeys: () => $refuse(`listing the members of ${name}`),
  });
}

// A function or a class. Since it cannot be called, nothing is an instance of it.
export function $unmodelled(name, methods) {
  const refuse = () => $refuse(name);
  function target() {}
  target.prototype = $partly(`${name}.prototype`, { constructor: undefined, ...methods });
  const get = (_, key) =>
    key === 'name'
      ? $unknown_text()
      : key === 'length'
        ? $unknown_number()
        : $check_member(name, target, key, '')[key];
  return (target.prototype.constructor = new Proxy(target, { apply: refuse, construct: refuse, get }));
}

function $as_in_the_language(type, tag) {
  Object.defineProperty(type.prototype, 'constructor', { enumerable: false });
  Object.defineProperty(type.prototype, Symbol.toStringTag, { value: tag, configurable: true });
  return Object.defineProperty(type, 'prototype', { writable: false });
}

// The members of Node's modules that are spelled like functions or classes, and are neither.
const $plain_values =
  'Cipher Decipher assert asyncWrapProviders builtinModules codes constants delimiter devNull fips globalAgent globalPaths ' +
  'isInternalThread isMainThread kMaxLength kStringMaxLength lchmod lchmodSync length locks maxHeaderSize mock name parentPort ' +
  'performance posix promiseHooks promises prototype resourceLimits rootCertificates scheduler sensitiveHeaders sep snapshot ' +
  'startupSnapshot subtle threadId threadName types webcrypto win32 workerData wrapper';

// For a member that the host's module has and the model's lacks. An object of the model's may be of such a class.
export function $lacking_function(module, key) {
  if (!rules.exact_streams || !/^[A-Z]?[a-z][a-zA-Z\d]*$/.test(key) || $is_among(key, $plain_values))
    return undefined;
  const name = `${module.slice(5)}.${key}`;
  return Object.defineProperty($unmodelled(name), Symbol.hasInstance, { value: () => $refuse(name) });
}

// Old packages wrap their deprecated functions by evaluating one function expression, which has no effect until it is called.
function $evaluate_lazily(text) {
  const inside = typeof text === 'string' && /^\(function (\([^]*\})\)$/.exec(text)?.[1];
  try {
    if (inside && Function(`'use strict';${text}`) && Function(`({ only${inside} })`))
      return $unmodelled('a function that eval has made');
  } catch {
    // Then it is more than one function, or is faulty if the caller is strict.
  }
  $refuse('eval');
}

function $file_constants() {
  const names = 'F_OK R_OK W_OK X_OK O_RDONLY O_WRONLY O_RDWR O_CREAT O_EXCL O_TRUNC O_APPEND'.split(' ');
  return Object.fromEntries(names.map((name) => [name, $builtin('fs.constants')[name]]));
}
