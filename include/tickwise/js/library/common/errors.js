// The errors that hosts make.
import { builtin, define, rules } from '../declare.js';
import { $construct, $define, $refuse, $to_text } from '../language/intrinsics.js';
import { $unknown_number, $unknown_text } from '../language/unknowns.js';
import { $inspect } from './inspect.js';
import { $window } from './primitives.js';

define('DOMException', {
  '()': function (message = '', name = 'Error') {
    if (!new.target) $needs_new();
    if (typeof name === 'object') $refuse('the options of DOMException');
    const error = $construct(Error, new.target, []);
    error.$message = $to_text(message);
    error.$name = `${name}`;
    return error;
  },
});

// Node threw these long before it had the global, which is where the tables of names look.
define(
  'DOMException.prototype',
  {
    '@@toStringTag': 'DOMException',
    get name() {
      return this.$name;
    },
    get message() {
      return this.$message;
    },
    get code() {
      const codes = {
        HierarchyRequestError: 3,
        InvalidCharacterError: 5,
        NotFoundError: 8,
        InvalidStateError: 11,
        AbortError: 20,
        TimeoutError: 23,
        DataCloneError: 25,
        Error: 0,
      };
      return codes[this.$name] ?? $unknown_number();
    },
  },
  { parent: 'Error.prototype', unlisted: true },
);

define('globalThis', {
  DOMException: builtin('DOMException'),
});

// makeNodeErrorWithCode in lib/internal/errors.js.
export function $node_error(Type, code, message) {
  const error = new Type(message);
  if (rules.error_names_hold_codes) {
    $define(error, 'name', `${error.name} [${code}]`, 5);
  } else {
    error.$code = code;
    $define(
      error,
      'toString',
      function () {
        return `${this.name} [${code}]: ${this.message}`;
      },
      5,
    );
  }
  error.code = code;
  return error;
}

export function $system_error(message, fields) {
  return Object.assign(new Error(message), fields);
}

function $received(value) {
  const type = typeof value;
  if (rules.error_names_hold_codes) return `type ${type}`;
  if (type === 'undefined' || (type === 'object' && !value)) return `${value}`;
  if (type === 'object')
    return value.constructor ? `an instance of ${value.constructor.name}` : $inspect(value);
  if (type === 'function') return value.name ? `function ${value.name}` : $unknown_text();
  return `type ${type} (${type === 'string' && value.length > 25 ? $unknown_text() : $inspect(value)})`;
}

// `expected` continues "must be".
export function $invalid_type(name, expected, value) {
  const subject = `"${name}" ${name.includes('.') ? 'property' : 'argument'}`;
  const message = `The ${subject} must be ${expected}. Received ${$received(value)}`;
  return $node_error(TypeError, 'ERR_INVALID_ARG_TYPE', message);
}

export function $invalid_value(name, value) {
  const message = `The ${name.includes('.') ? 'property' : 'argument'} '${name}' is invalid. Received ${$inspect(value)}`;
  return $node_error(TypeError, 'ERR_INVALID_ARG_VALUE', message);
}

export function $out_of_range(name, range, value) {
  const shown = Math.abs(value) > 2 ** 32 && Number.isInteger(value) ? $unknown_text() : $inspect(value);
  const message = `The value of "${name}" is out of range. It must be ${range}. Received ${shown}`;
  return $node_error(RangeError, 'ERR_OUT_OF_RANGE', message);
}

export function $check_integer(value, name, least, most = Number.MAX_SAFE_INTEGER) {
  if (typeof value !== 'number') throw $invalid_type(name, 'of type number', value);
  if (!Number.isInteger(value)) throw $out_of_range(name, 'an integer', value);
  if (value < least || value > most) throw $out_of_range(name, `>= ${least} && <= ${most}`, value);
  return value;
}

export function $check_function(value, name) {
  if (typeof value === 'function') return;
  if (rules.in_browser) throw new TypeError($unknown_text());
  // The wording for these names changed from version to version.
  const varies = name === 'fn' || (rules.error_names_hold_codes && name !== 'listener');
  const type = varies ? $unknown_text() : rules.error_names_hold_codes ? 'Function' : 'function';
  throw $invalid_type(name, `of type ${type}`, value);
}

export function $needs_new() {
  throw new TypeError($unknown_text());
}

// For arguments that the host rejects in its own way, or makes something of.
export function $refuse_unless(areModelled, api) {
  if (!areModelled) $refuse(`these arguments of ${api}`);
}

// WebIDL, "overload resolution". Node's error, if any, depends on the function and the version.
export function $needs_arguments(given, least) {
  if (given.length >= least) return;
  if (rules.in_node) $refuse("calling one of Node's functions with too few arguments");
  throw new TypeError($unknown_text());
}

// For an operation whose first argument is a DOMString that it cannot do without.
export function $text_argument(given) {
  $needs_arguments(given, 1);
  return `${given[0]}`;
}

// WebIDL, "create an operation function": a browser's method works only on its own object.
export function $check_receiver(given, owner) {
  if ((given ?? $window) === owner) return;
  if (rules.in_node) $refuse("calling one of Node's methods on another kind of value");
  throw new TypeError($unknown_text());
}

export function $check_callback(value, name = 'callback') {
  if (typeof value === 'function' || !rules.invalid_callback_code) return $check_function(value, name);
  throw $node_error(
    TypeError,
    'ERR_INVALID_CALLBACK',
    `Callback must be a function${rules.error_names_hold_codes ? '' : `. Received ${$inspect(value)}`}`,
  );
}

const $AbortError = class AbortError extends Error {};

export function $abort_error(signal) {
  const error = new $AbortError('The operation was aborted', signal && { cause: signal.$reason });
  return Object.assign(error, { code: 'ABORT_ERR', name: 'AbortError' });
}
