import { $call, builtin, define, native } from '../declare.js';
import { $class_of, $define, $iterable, $prototype_of, $refuse, $set_prototype, $v8 } from './intrinsics.js';
import { $known } from './reflection.js';
import {
  $capture_stack,
  $drop_frames,
  $error_line,
  $preparation,
  $prepared_stack,
  $stack_frames,
  $stack_text,
  $usual_preparation,
} from './stack_traces.js';
import { $unknown_data, $unknown_text } from './unknowns.js';

define('Error', {
  isError(value) {
    return $class_of($known(value)) === 'error';
  },
  '()': native('error_constructor', 1),
  captureStackTrace(object) {
    $capture_stack(object);
  },
  prepareStackTrace: $usual_preparation,
  get stackTraceLimit() {
    return $stack_frames.limit;
  },
  set stackTraceLimit(limit) {
    if (typeof limit !== 'number') $refuse('an Error.stackTraceLimit that is no number');
    $stack_frames.limit = limit;
    if (!(limit >= 1) || Error.$on_error) Error.$on_error = limit >= 1 ? undefined : $drop_frames;
  },
});

define(
  'TypeError',
  {
    '()': native('error_constructor', 1),
  },
  { parent: 'Error' },
);

define(
  'RangeError',
  {
    '()': native('error_constructor', 1),
  },
  { parent: 'Error' },
);

define(
  'ReferenceError',
  {
    '()': native('error_constructor', 1),
  },
  { parent: 'Error' },
);

define(
  'SyntaxError',
  {
    '()': native('error_constructor', 1),
  },
  { parent: 'Error' },
);

define(
  'EvalError',
  {
    '()': native('error_constructor', 1),
  },
  { parent: 'Error' },
);

define(
  'URIError',
  {
    '()': native('error_constructor', 1),
  },
  { parent: 'Error' },
);

define(
  'InternalError',
  {
    '()': native('error_constructor', 1),
  },
  { parent: 'Error' },
);

define(
  'AggregateError',
  {
    '()': function (errors, message, ...options) {
      const error = $set_prototype(
        new Error(message, ...options),
        new.target ? $prototype_of(this) : AggregateError.prototype,
      );
      return $define(error, 'errors', [...$iterable(errors)], 5);
    },
  },
  { parent: 'Error' },
);

define('Error.prototype', {
  name: 'Error',
  message: '',
  toString: native('error_to_string'),
});

define(
  'Error.prototype',
  {
    // It stands in for an own property of each error. V8 fixes the first line when the stack is first read.
    get stack() {
      let error = this;
      while (error && $class_of(error) !== 'error') error = $prototype_of(error);
      if (!error) return $v8 ? undefined : $unknown_data();
      if ($preparation()) return $prepared_stack(error);
      error.$first_read ??= { name: error.name, message: error.message };
      if (!$v8) return $unknown_text();
      return $stack_text($call($error_line, error.$first_read));
    },
    set stack(stack) {
      $define(this, 'stack', stack, $class_of(this) === 'error' ? 5 : 7);
    },
  },
  { unlisted: true },
);

define(
  'TypeError.prototype',
  {
    name: 'TypeError',
    message: '',
  },
  { parent: 'Error.prototype' },
);

define(
  'RangeError.prototype',
  {
    name: 'RangeError',
    message: '',
  },
  { parent: 'Error.prototype' },
);

define(
  'ReferenceError.prototype',
  {
    name: 'ReferenceError',
    message: '',
  },
  { parent: 'Error.prototype' },
);

define(
  'SyntaxError.prototype',
  {
    name: 'SyntaxError',
    message: '',
  },
  { parent: 'Error.prototype' },
);

define(
  'EvalError.prototype',
  {
    name: 'EvalError',
    message: '',
  },
  { parent: 'Error.prototype' },
);

define(
  'URIError.prototype',
  {
    name: 'URIError',
    message: '',
  },
  { parent: 'Error.prototype' },
);

define(
  'InternalError.prototype',
  {
    name: 'InternalError',
    message: '',
  },
  { parent: 'Error.prototype' },
);

define(
  'AggregateError.prototype',
  {
    name: 'AggregateError',
    message: '',
  },
  { parent: 'Error.prototype' },
);

define('globalThis', {
  Error: builtin('Error'),
  TypeError: builtin('TypeError'),
  RangeError: builtin('RangeError'),
  ReferenceError: builtin('ReferenceError'),
  SyntaxError: builtin('SyntaxError'),
  EvalError: builtin('EvalError'),
  URIError: builtin('URIError'),
  AggregateError: builtin('AggregateError'),
});
