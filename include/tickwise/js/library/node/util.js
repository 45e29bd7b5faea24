// Node's `util`.
import { $call, builtin, define } from '../declare.js';
import { $signal_option } from '../common/abort.js';
import { $format } from '../common/console.js';
import { $check_function, $refuse_unless } from '../common/errors.js';
import { $inspect } from '../common/inspect.js';
import { $expose, $is_among, $is_record } from '../common/primitives.js';
import { $tick } from '../common/timers.js';
import { $builtin, $class_of, $define, $is_object, $refuse } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $deeply_equal } from './deep_equal.js';
import { $promised_immediate, $promised_timeout } from './promised_timers.js';
import { $collection_kind } from '../language/collections.js';

define('util.promisify', {
  '()': function (original) {
    $check_function(original, 'original');
    if (original === setTimeout) return $promised_timeout;
    if (original === setImmediate) return $promised_immediate;
    const custom = Symbol.for('nodejs.util.promisify.custom');
    if (original[custom]) return original[custom];
    function promised(...values) {
      return new Promise((resolve, reject) => {
        $call(original, this, ...values, (error, value) => (error ? reject(error) : resolve(value)));
      });
    }
    $expose(promised, { name: original.name, length: original.length });
    return $define(promised, custom, promised, 4);
  },
  custom: Symbol.for('nodejs.util.promisify.custom'),
});

define('util.types', {
  isPromise(value) {
    return $class_of(value) === 'promise';
  },
  isNativeError(value) {
    return (
      $class_of(value) === 'error' &&
      !(value instanceof $builtin('DOMException') && $refuse('isNativeError of a DOMException'))
    );
  },
  isAsyncFunction(value) {
    return !!$class_of(value)?.startsWith('async');
  },
  isGeneratorFunction(value) {
    return !!$class_of(value)?.endsWith('generator function');
  },
  isDate: (value) => !!value?.$date,
  isRegExp: (value) => !!value?.$pattern,
  isMap: (value) => $collection_kind(value) === 0,
  isSet: (value) => $collection_kind(value) === 1,
  isArrayBuffer: (value) => value?.$bytes !== undefined,
  isArrayBufferView: (value) => ArrayBuffer.isView(value),
  isTypedArray: (value) => !!value?.$view,
  isUint8Array: (value) => value?.$view?.type.name === 'Uint8',
  isGeneratorObject: (value) => !!$class_of(value)?.endsWith('generator'),
  isArgumentsObject: (value) => $class_of(value) === 'arguments',
  isWeakMap: (value) => $collection_kind(value) === 2,
  isWeakSet: (value) => $collection_kind(value) === 3,
  isAnyArrayBuffer: (value) => value?.$bytes !== undefined,
  isBoxedPrimitive(value) {
    return $class_of(value) === 'wrapper';
  },
});

define('util.inspect', {
  '()': function (value, options, ...older) {
    const { depth, ...others } = $is_object(options)
      ? options
      : { showHidden: options, depth: older[0], colors: older[1] };
    $check_usual_style(others, 'util.inspect');
    return $inspect(value, depth);
  },
  custom: Symbol.for('nodejs.util.inspect.custom'),
});

define('node:util', {
  promisify: builtin('util.promisify'),
  callbackify(original) {
    $check_function(original, 'original');
    return function (...values) {
      const done = values.pop();
      if (typeof done !== 'function') $refuse('a callbackified call without a callback');
      const finish = (...outcome) => $tick(() => $call(done, this, ...outcome));
      $call(original, this, ...values).then(
        (value) => finish(null, value),
        (reason) => finish(reason || $refuse('a falsy rejection in util.callbackify')),
      );
    };
  },
  inherits(Child, Parent) {
    $refuse_unless(Parent?.prototype !== undefined, 'util.inherits');
    $define(Child, 'super_', Parent, 5);
    Object.setPrototypeOf(Child.prototype, Parent.prototype);
  },
  format: $format,
  isDeepStrictEqual(one, other) {
    return $deeply_equal(one, other, true);
  },
  types: builtin('util.types'),
  debuglog(section) {
    $refuse_unless(typeof section === 'string', 'util.debuglog');
    $assume('NODE_DEBUG is not set');
    return Object.assign(() => {}, { enabled: false });
  },
  inspect: builtin('util.inspect'),
  formatWithOptions(options, ...values) {
    $refuse_unless($is_record(options), 'util.formatWithOptions');
    $check_usual_style(options, 'util.formatWithOptions');
    return $format(...values);
  },
  isArray: (value) => Array.isArray(value),
});

define(
  'node:util',
  {
    async aborted(signal, resource) {
      if (!$signal_option(signal) || !$is_object(resource)) $refuse('these arguments of util.aborted');
      return new Promise((resolve) =>
        signal.aborted ? resolve() : $builtin('EventEmitter').addAbortListener(signal, resolve),
      );
    },
    stripVTControlCharacters(text) {
      const plain = text
        .split('\x1b')
        .map((part, i) => (i === 0 ? part : /^\[(?:\d{1,3}(?:;\d{1,3})*)?[A-Km]([^]*)/.exec(part)?.[1]));
      return plain.includes(undefined) || text.includes('\x9b')
        ? $refuse('stripping these control characters')
        : plain.join('');
    },
    toUSVString: (text) => `${Buffer.from(`${text}`)}`,
  },
  { on: 'exact_streams' },
);

function $check_usual_style(options, api) {
  for (const name in options)
    if (
      options[name] !== undefined &&
      (options[name] || !$is_among(name, 'colors showHidden sorted getters'))
    )
      $refuse(`the option ${name} of ${api}`);
}
