import { $call, builtin, define, native } from '../declare.js';
import {
  $callable,
  $construct,
  $define,
  $engine_error,
  $is_constructor,
  $is_object,
  $refuse,
} from './intrinsics.js';
import { $is_unknown } from './unknowns.js';

const functionStatics = {
  '()': function (source) {
    $refuse('compiling a function from text');
  },
};

define('Function', functionStatics);

define('AsyncFunction', functionStatics);

define('GeneratorFunction', functionStatics);

define('AsyncGeneratorFunction', functionStatics);

define('Function.prototype', {
  call(self, ...given) {
    return $call(this, self, ...given);
  },
  apply(self, list) {
    const given = [];
    if (list != null && !$is_object(list))
      throw $engine_error('TypeError', 'CreateListFromArrayLike called on non-object');
    for (let i = 0, count = list?.length; i < count; i++) given[i] = list[i];
    return $call(this, self, ...given);
  },
  bind(self, ...first) {
    const target = $callable(this);
    const bound = $is_constructor(target)
      ? function (...rest) {
          return new.target
            ? $construct(target, new.target === bound ? target : new.target, [...first, ...rest])
            : $call(target, self, ...first, ...rest);
        }
      : (...rest) => $call(target, self, ...first, ...rest);
    bound.$bound = target;
    const { length } = target;
    $define(
      bound,
      'length',
      $is_unknown(length) ? length : length > first.length ? length - first.length : 0,
      4,
    );
    return $define(bound, 'name', 'bound ' + target.name, 4);
  },
  toString: native('function_source'),
  '@@hasInstance': native('function_has_instance', 1),
});

define(
  'AsyncFunction.prototype',
  {
    '@@toStringTag': 'AsyncFunction',
  },
  { parent: 'Function.prototype' },
);

define(
  'GeneratorFunction.prototype',
  {
    '@@toStringTag': 'GeneratorFunction',
  },
  { parent: 'Function.prototype' },
);

define(
  'AsyncGeneratorFunction.prototype',
  {
    '@@toStringTag': 'AsyncGeneratorFunction',
  },
  { parent: 'Function.prototype' },
);

define('globalThis', {
  Function: builtin('Function'),
});
