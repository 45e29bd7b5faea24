// Generators, `yield*` and the iterators that the language itself uses. In library source `how` is a
// `resumption`: 0 next, 1 throw, 2 return. `$state` is a `coroutine_state`: 0 unstarted, 1 yielded, 2
// awaiting, 3 delegating, 4 running, 5 done.
import { $call, builtin, define, native, rules } from '../declare.js';
import { $keys_in_global } from '../node/global_names.js';
import { $length, $push, $this_list } from './array.js';
import {
  $brief,
  $builtin,
  $callable,
  $engine_error,
  $is_builtin,
  $is_enumerable,
  $is_object,
  $misuse,
  $own_keys,
  $prototype_of,
  $to_object,
} from './intrinsics.js';
import { $wrong_receiver } from './reflection.js';
import { $typed_length } from './typed_arrays.js';

define('Iterator.prototype', {
  '@@iterator': native('this_itself'),
});

define('AsyncIterator.prototype', {
  '@@asyncIterator': native('this_itself'),
});

define(
  'Generator.prototype',
  {
    next: native('generator_method<resumption::next>', 1),
    return: native('generator_method<resumption::returning>', 1),
    throw: native('generator_method<resumption::throwing>', 1),
    constructor: builtin('GeneratorFunction.prototype'),
    '@@toStringTag': 'Generator',
  },
  { parent: 'Iterator.prototype' },
);

define(
  'ArrayIterator.prototype',
  {
    next() {
      const list = this?.$part ? this.$list : $wrong_receiver(),
        index = this.$index++;
      if (list === undefined || index >= (list.$view ? $typed_length(list) : $length(list)))
        return $iterator_result((this.$list = undefined), true);
      if (this.$part === 'values') return $iterator_result(list[index], false);
      return $iterator_result(this.$part === 'keys' ? index : [index, list[index]], false);
    },
    '@@toStringTag': 'Array Iterator',
  },
  { parent: 'Iterator.prototype' },
);

export const $resume = native('resume_coroutine');
export const $state = native('read_state');
export const $set_state = native('write_state');
export const $is_async_generator = native('is_async_generator');
export const $iterator_result = native('make_iterator_result');

export function $through_iterator(array) {
  return { [Symbol.iterator]: () => array[Symbol.iterator]() };
}

export function $array_iterator(list, part) {
  return { __proto__: $builtin('ArrayIterator.prototype'), $list: list, $index: 0, $part: part };
}

export const $array_values = function values() {
  return $array_iterator($this_list(this), 'values');
};

export function* $keys_in(subject) {
  if (subject == null) return;
  if ($is_builtin(subject) && subject === $builtin('globalThis') && rules.lists_globals_in_one_order)
    return yield* $keys_in_global();
  const seen = { __proto__: null },
    names = [];
  for (let owner = (subject = $to_object(subject)); owner !== null; owner = $prototype_of(owner))
    for (const name of $own_keys(owner))
      if (typeof name === 'string' && !seen[name]) {
        seen[name] = true;
        if ($is_enumerable(owner, name)) $push(names, name);
      }
  for (const name of names) if (subject.$proxy || name in subject) yield name;
}

export function $checked_result(result) {
  if ($is_object(result)) return result;
  throw $engine_error('TypeError', `Iterator result ${$brief(result)} is not an object`);
}

export function $sync_iterator(iterable) {
  const method = iterable?.[Symbol.iterator];
  if (typeof method !== 'function') $misuse($brief(iterable) + ' is not iterable');
  return $checked_result($call(method, iterable));
}

// ECMA-262, the evaluation of `yield*`.
export function $inner_method(generator, how) {
  if (how === 0) return $callable(generator.$next);
  return how === 1 ? generator.$inner.throw : generator.$inner.return;
}

export function $lacks_throw() {
  $misuse('The iterator has no throw method, which yield* needs');
}

export function $begin_delegation(generator, iterable) {
  try {
    generator.$next = (generator.$inner = $sync_iterator(iterable)).next;
  } catch (error) {
    return $resume(generator, 1, error);
  }
  return $delegate(generator, 0);
}

export function $delegate(generator, how, value) {
  $set_state(generator, 4);
  try {
    const method = $inner_method(generator, how);
    if (method == null && how === 1) $lacks_throw(generator.$inner.return?.());
    if (method != null) {
      const result = $checked_result($call(method, generator.$inner, value));
      if (!result.done) {
        $set_state(generator, 3);
        return result;
      }
      value = result.value;
      if (how === 1) how = 0;
    }
  } catch (error) {
    return $resume(generator, 1, error);
  }
  return $resume(generator, how, value);
}
