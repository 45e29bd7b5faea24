// Promise as an object. When things happen is decided in api/promises.hpp. The natives serve Promise itself;
// a subclass takes the long way, through its own constructor.
import { $call, builtin, computed, define, native, rules } from '../declare.js';
import { $process } from '../node/process.js';
import {
  $callable,
  $class_of,
  $engine_error,
  $is_constructor,
  $is_object,
  $iterable,
  $misuse,
  $v8,
} from './intrinsics.js';
import { $reflected } from './reflect.js';
import { $wrong_receiver } from './reflection.js';
import { $unknown_text } from './unknowns.js';

define('Promise', {
  '()': native('promise_constructor', 1),
  resolve: native('promise_resolve', 1),
  reject: native('promise_reject', 1),
  all(items) {
    return $combine(this, items, (promise, keep, { reject }) => promise.then(keep, reject));
  },
  allSettled(items) {
    return $combine(this, items, (promise, keep) =>
      promise.then(
        (value) => keep({ status: 'fulfilled', value }),
        (reason) => keep({ status: 'rejected', reason }),
      ),
    );
  },
  any(items) {
    return $combine(
      this,
      items,
      (promise, keep, { resolve }) => promise.then(resolve, keep),
      (errors, { reject }) =>
        reject(new AggregateError(errors, $v8 ? 'All promises were rejected' : $unknown_text())),
    );
  },
  race(items) {
    const { promise, resolve, reject } = $capability(this);
    try {
      const adopt = $callable(this.resolve);
      for (const item of $iterable(items)) $call(adopt, this, item).then(resolve, reject);
    } catch (error) {
      reject(error);
    }
    return promise;
  },
  withResolvers() {
    return $capability(this);
  },
  try(action, ...given) {
    const { promise, resolve, reject } = $capability(this);
    try {
      resolve(action(...given));
    } catch (error) {
      reject(error);
    }
    return promise;
  },
  get '@@species'() {
    return this;
  },
});

define('Promise.prototype', {
  then: native('promise_then', 2),
  catch: native('promise_catch', 1),
  finally(action) {
    const type = $promise_species($reflected(this)) ?? Promise;
    if (!$is_constructor(type)) $wrong_receiver();
    if (typeof action !== 'function') return this.then(action, action);
    return this.then(
      (value) => $call($promise_resolve, type, action()).then(() => value),
      (reason) =>
        $call($promise_resolve, type, action()).then(() => {
          throw reason;
        }),
    );
  },
  '@@toStringTag': 'Promise',
});

define('globalThis', {
  Promise: builtin('Promise'),
});

export const $then = native('perform_then');
export const $await = native('perform_await');
const $promise_resolve = native('promise_resolve');
const $promise_species = native('species_of_promise');

function $capability(type) {
  if (!$is_constructor(type)) $misuse('A promise can only be made by a constructor');
  let resolve, reject;
  const promise = new type((onValue, onReason) => {
    if (resolve !== undefined || reject !== undefined) $misuse('Promise executor has already been invoked');
    resolve = onValue;
    reject = onReason;
  });
  return { promise, resolve: $callable(resolve), reject: $callable(reject) };
}

const $new_join = native('new_join');
const $expect_input = native('expect_input');
const $arrive = native('arrive');

function $combine(type, items, watch, finish) {
  const outcome = $capability(type),
    join = $new_join(finish ? (results) => finish(results, outcome) : outcome.resolve);
  try {
    const adopt = $callable(type.resolve);
    for (const item of $iterable(items)) {
      const index = $expect_input(join);
      watch($call(adopt, type, item), (result) => void $arrive(join, index, result), outcome);
    }
    $arrive(join);
  } catch (error) {
    (0, outcome.reject)(error);
  }
  return outcome.promise;
}

export function $subclass_then(type, onValue, onReason) {
  const { promise, resolve, reject } = $capability(type);
  const through = (handler, otherwise) => (result) => {
    if (typeof handler !== 'function') return otherwise(result);
    try {
      result = handler(result);
    } catch (error) {
      return reject(error);
    }
    resolve(result);
  };
  $then(this, through(onValue, resolve), through(onReason, reject));
  return promise;
}

export function $subclass_resolve(value) {
  if (!$is_object(this)) throw $engine_error('TypeError', 'PromiseResolve called on non-object');
  if ($class_of(value) === 'promise' && value.constructor === this) return value;
  const { promise, resolve } = $capability(this);
  resolve(value);
  return promise;
}

export function $subclass_reject(reason) {
  const { promise, reject } = $capability(this);
  reject(reason);
  return promise;
}

const $module_awaits = native('module_awaits');
const $module_failed = native('module_failed');

export function $await_module(body) {
  $module_awaits(true);
  const done = body();
  $then(
    done,
    () => $module_awaits(false),
    (error) => $fail_module(error, $rejection_line(done)),
  );
}

export function $fail_module(error, line, jobs = $module_failure_jobs) {
  if (jobs === 0 && rules.module_throw_is_a_rejection) $process.$is_module_failing = true;
  if (jobs === 0) $module_failed(error, line);
  else $then(Promise.resolve(), () => $fail_module(error, line, jobs - 1));
}

const $module_failure_jobs = computed('module_failure_jobs');
const $rejection_line = native('rejection_line');
