// Async generators and `for await`. iterators.hpp has what they share with plain generators, and says what
// the numbers for `how` and for a state mean.
import { $call, builtin, computed, define, rules } from '../declare.js';
import { $misuse, $refuse } from './intrinsics.js';
import {
  $checked_result,
  $inner_method,
  $is_async_generator,
  $iterator_result,
  $lacks_throw,
  $resume,
  $set_state,
  $state,
  $sync_iterator,
} from './iterators.js';
import { $await } from './promise.js';

define(
  'AsyncGenerator.prototype',
  {
    next(value) {
      return $request(this, 0, value);
    },
    return(value) {
      return $request(this, 2, value);
    },
    throw(value) {
      return $request(this, 1, value);
    },
    constructor: builtin('AsyncGeneratorFunction.prototype'),
    '@@toStringTag': 'AsyncGenerator',
  },
  { parent: 'AsyncIterator.prototype' },
);

const $yield_star_awaits_twice = computed('yield_star_awaits_twice');
export const $generator_end_awaits = computed('generator_end_awaits');

// ECMA-262, "Async-from-Sync Iterator Objects".
export function $async_iterator() {
  const method = this?.[Symbol.asyncIterator];
  if (method != null) return $call(method, this);
  const inner = $sync_iterator(this),
    next = inner.next,
    closes = rules.for_await_closes_on_rejection;
  const forward =
    (how) =>
    (...given) =>
      new Promise((resolve, reject) => {
        const method = how === 'next' ? next : inner[how];
        if (method == null && how === 'return') return resolve($iterator_result(given[0], true));
        if (method == null && how === 'throw') {
          if (!closes) throw given[0];
          $lacks_throw(inner.return?.());
        }
        const { done, value } = $checked_result($call(method, inner, ...given));
        $await_or_fail(
          value,
          (item) => resolve($iterator_result(item, !!done)),
          (error) => {
            if (!done && how !== 'return' && closes)
              try {
                inner.return?.();
              } catch {
                // The first error is the one to report.
              }
            reject(error);
          },
        );
      });
  return { next: forward('next'), return: forward('return'), throw: forward('throw') };
}

// ECMA-262, "AsyncGenerator Objects". Requests wait in a list from `first` to `last`.
function $request(generator, how, value) {
  return new Promise((resolve, reject) => {
    if (!$is_async_generator(generator)) $misuse("an async generator's method was called on something else");
    const request = { how, value, resolve, reject, after: null },
      isIdle = !generator.$first;
    if (isIdle) generator.$first = request;
    else generator.$last.after = request;
    generator.$last = request;
    if (isIdle) $serve(generator);
  });
}

function $answer(generator, failed, value, done) {
  const request = generator.$first;
  if (failed) request.reject(value);
  else request.resolve($iterator_result(value, done));
  if ((generator.$first = request.after)) $serve(generator);
}

function $serve(generator) {
  const { how, value } = generator.$first;
  if (how !== 0 && $state(generator) === 0) $set_state(generator, 5);
  const isDone = $state(generator) === 5,
    proceed = generator.$inner ? $forward : $proceed;
  if (how !== 2 && isDone) return $answer(generator, how === 1, how === 1 ? value : undefined, true);
  if (how !== 2) return proceed(generator, how, value);
  if (isDone)
    $await_or_fail(
      value,
      (v) => $answer(generator, false, v, true),
      (e) => $answer(generator, true, e),
    );
  else
    $await_or_fail(
      value,
      (v) => proceed(generator, 2, v),
      (e) => proceed(generator, 1, e),
    );
}

function $proceed(generator, how, value) {
  generator.$inner = undefined;
  try {
    value = $resume(generator, how, value);
  } catch (error) {
    return $answer(generator, true, error);
  }
  const state = $state(generator);
  if (state === 2)
    $await_or_fail(
      value,
      (v) => $proceed(generator, 0, v),
      (e) => $proceed(generator, 1, e),
    );
  else if (state === 3) $begin_forwarding(generator, value);
  else $answer(generator, false, value, state === 5);
}

function $begin_forwarding(generator, iterable) {
  try {
    generator.$next = (generator.$inner = $call($async_iterator, iterable)).next;
  } catch (error) {
    return $proceed(generator, 1, error);
  }
  $forward(generator, 0);
}

function $close_without_throw(inner, fail) {
  if (inner.return == null) $lacks_throw();
  $await_or_fail(
    inner.return(),
    () => {
      try {
        $lacks_throw();
      } catch (error) {
        fail(error);
      }
    },
    fail,
  );
}

function $forward(generator, how, value) {
  const fail = (error) => $proceed(generator, 1, error);
  const pass = (item) => $answer(generator, false, item, false);
  try {
    const method = $inner_method(generator, how);
    if (method == null && how === 1) return $close_without_throw(generator.$inner, fail);
    if (method == null && $generator_end_awaits) return $proceed(generator, 2, value);
    if (method == null) return $await_or_fail(value, (v) => $proceed(generator, 2, v), fail);
    value = $call(method, generator.$inner, value);
  } catch (error) {
    return fail(error);
  }
  $await_or_fail(
    value,
    (result) => {
      let done, item;
      try {
        ({ done, value: item } = $checked_result(result));
      } catch (error) {
        return fail(error);
      }
      if (done && how === 1 && rules.yield_star_throw_hangs)
        $refuse('an inner iterator that ends on a throw through yield*, which can hang this Node');
      if (done) $proceed(generator, how === 1 ? 0 : how, item);
      else if ($yield_star_awaits_twice) $await_or_fail(item, pass, fail);
      else pass(item);
    },
    fail,
  );
}

// Awaiting a promise whose `constructor` throws fails at once.
function $await_or_fail(value, proceed, fail) {
  try {
    $await(value, proceed, fail);
  } catch (error) {
    fail(error);
  }
}
