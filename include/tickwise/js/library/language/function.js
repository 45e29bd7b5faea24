import { $call, accessor, builtin, define, native } from '../declare.js';
import { $length, $push } from './array.js';
import {
  $attributes,
  $callable,
  $class_of,
  $construct,
  $define,
  $engine_error,
  $is_as_made,
  $is_constructor,
  $is_object,
  $misuse,
  $prototype_of,
  $refuse,
  $set_prototype,
  $to_integer,
  $to_string,
} from './intrinsics.js';
import { $is_unknown } from './unknowns.js';

define('Function', {
  '()': function (source) {
    return $function_from_text('function', arguments, new.target && this);
  },
});

define(
  'AsyncFunction',
  {
    '()': function (source) {
      return $function_from_text('async function', arguments, new.target && this);
    },
  },
  { parent: 'Function' },
);

define(
  'GeneratorFunction',
  {
    '()': function (source) {
      return $function_from_text('function*', arguments, new.target && this);
    },
  },
  { parent: 'Function' },
);

define(
  'AsyncGeneratorFunction',
  {
    '()': function (source) {
      return $function_from_text('async function*', arguments, new.target && this);
    },
  },
  { parent: 'Function' },
);

define(
  'Function.prototype',
  {
    '()': native('intrinsics::nothing'),
    caller: accessor({ get: $forbidden, set: $forbidden }),
    arguments: accessor({ get: $forbidden, set: $forbidden }),
    call(self, ...given) {
      return $call(this, self, ...given);
    },
    apply(self, list) {
      const given = [];
      $callable(this);
      if (list != null && !$is_object(list))
        throw $engine_error('TypeError', 'CreateListFromArrayLike called on non-object');
      for (let i = 0, count = list ? $length(list) : 0; i < count; i++) $push(given, list[i]);
      return $call(this, self, ...given);
    },
    bind(self, ...first) {
      const target = $callable(this);
      const bound = $is_constructor(target)
        ? function (...rest) {
            'makes its own object';
            return new.target
              ? $construct(target, new.target === bound ? target : new.target, [...first, ...rest])
              : $call(target, self, ...first, ...rest);
          }
        : (...rest) => $call(target, self, ...first, ...rest);
      bound.$bound = target;
      const length = $attributes(target, 'length') < 0 ? 0 : target.length,
        whole = typeof length !== 'number' ? 0 : $is_unknown(length) ? length : $to_integer(length),
        { name } = target;
      $define(
        bound,
        'length',
        $is_unknown(whole) ? whole : whole > first.length ? whole - first.length : 0,
        4,
      );
      $define(bound, 'name', typeof name === 'string' ? 'bound ' + name : 'bound ', 4);
      if (!$is_as_made(target) || $class_of(target) !== 'function')
        $set_prototype(bound, $prototype_of(target));
      return bound;
    },
    toString: native('function_source'),
    '@@hasInstance': native('function_has_instance', 1),
  },
  { parent: 'Object.prototype' },
);

define(
  'AsyncFunction.prototype',
  {
    constructor: builtin('AsyncFunction'),
    '@@toStringTag': 'AsyncFunction',
  },
  { parent: 'Function.prototype' },
);

define(
  'GeneratorFunction.prototype',
  {
    prototype: builtin('Generator.prototype'),
    constructor: builtin('GeneratorFunction'),
    '@@toStringTag': 'GeneratorFunction',
  },
  { parent: 'Function.prototype' },
);

define(
  'AsyncGeneratorFunction.prototype',
  {
    prototype: builtin('AsyncGenerator.prototype'),
    constructor: builtin('AsyncGeneratorFunction'),
    '@@toStringTag': 'AsyncGeneratorFunction',
  },
  { parent: 'Function.prototype' },
);

define('globalThis', {
  Function: builtin('Function'),
});

export const $has_instance = native('function_has_instance');
const $is_sloppy_function = native('intrinsics::is_sloppy_function');

// %ThrowTypeError%. Engines give sloppy functions properties of their own instead.
export const $forbidden = Object.freeze(
  $define(
    {
      thrower() {
        if ($is_sloppy_function(this)) $refuse("a function's `caller` or `arguments`");
        $misuse("'caller', 'callee', and 'arguments' properties may not be accessed here");
      },
    }.thrower,
    'name',
    '',
    0,
  ),
);

const $compile_expression = native('compile_expression');

// CreateDynamicFunction. The parameters and the body must each be valid alone.
function $function_from_text(keyword, given, model) {
  let parameters = '';
  for (let i = 0; i < given.length - 1; i++) parameters += (i ? ',' : '') + $to_string(given[i]);
  const body = given.length ? $to_string(given[given.length - 1]) : '';
  $compile_expression(`(${keyword}(${parameters}\n){})`);
  $compile_expression(`[${keyword}(){\n${body}\n}]`);
  const made = $compile_expression(`(${keyword}(${parameters}\n){\n${body}\n})`)();
  made.$source_text = `${keyword} anonymous(${parameters}\n) {\n${body}\n}`;
  return $define(model ? $set_prototype(made, $prototype_of(model)) : made, 'name', 'anonymous', 4);
}
