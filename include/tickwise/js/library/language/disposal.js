// https://tc39.es/proposal-explicit-resource-management/
// A stack keeps `$resources.disposers`, which is null once it is disposed of.
import { $call, builtin, define, native } from '../declare.js';
import { $push } from './array.js';
import {
  $builtin,
  $callable,
  $define,
  $engine_error,
  $prototype_of,
  $set_prototype,
  $v8,
} from './intrinsics.js';
import { $reflected } from './reflect.js';
import { $wrong_receiver } from './reflection.js';
import { $unknown_text } from './unknowns.js';

define('globalThis', {
  DisposableStack: builtin('DisposableStack'),
  AsyncDisposableStack: builtin('AsyncDisposableStack'),
  SuppressedError: builtin('SuppressedError'),
});

define(
  'SuppressedError',
  {
    '()': function (error, suppressed, message) {
      const made = $set_prototype(
        new Error(message),
        new.target ? $prototype_of(this) : SuppressedError.prototype,
      );
      return $define($define(made, 'error', error, 5), 'suppressed', suppressed, 5);
    },
  },
  { parent: 'Error' },
);

define('SuppressedError.prototype', { name: 'SuppressedError', message: '' }, { parent: 'Error.prototype' });

define('DisposableStack', {
  '()': function () {
    if (!new.target) throw $engine_error('TypeError', "Constructor DisposableStack requires 'new'");
    this.$resources = { isAsync: false, disposers: [] };
  },
});

define('DisposableStack.prototype', {
  get disposed() {
    return !$resources_of(this, false).disposers;
  },
  use(value) {
    $push($open_stack(this, false), $disposer(value, false));
    return value;
  },
  adopt(value, action) {
    return $adopt($open_stack(this, false), value, $callable(action));
  },
  defer(action) {
    $push($open_stack(this, false), $callable(action));
  },
  move() {
    return $move_stack(this, false, new DisposableStack());
  },
  dispose() {
    let failure;
    for (const disposers = $take_disposers(this, false); disposers.length;)
      try {
        (0, disposers.pop())();
      } catch (error) {
        failure = [failure ? $suppress(failure[0], error) : error];
      }
    if (failure) throw failure[0];
  },
  '@@dispose': $builtin('DisposableStack.prototype').dispose,
  '@@toStringTag': 'DisposableStack',
});

define('AsyncDisposableStack', {
  '()': function () {
    if (!new.target) throw $engine_error('TypeError', "Constructor AsyncDisposableStack requires 'new'");
    this.$resources = { isAsync: true, disposers: [] };
  },
});

define('AsyncDisposableStack.prototype', {
  get disposed() {
    return !$resources_of(this, true).disposers;
  },
  use(value) {
    $push($open_stack(this, true), $disposer(value, true));
    return value;
  },
  adopt(value, action) {
    return $adopt($open_stack(this, true), value, $callable(action));
  },
  defer(action) {
    $push($open_stack(this, true), $callable(action));
  },
  move() {
    return $move_stack(this, true, new AsyncDisposableStack());
  },
  disposeAsync() {
    return $dispose_in_turn(this);
  },
  '@@asyncDispose': $builtin('AsyncDisposableStack.prototype').disposeAsync,
  '@@toStringTag': 'AsyncDisposableStack',
});

const $is_returning = native('intrinsics::is_returning');

export function $suppress(earlier, error) {
  return $is_returning(earlier)
    ? error
    : new SuppressedError(error, earlier, $v8 ? 'An error was suppressed during disposal' : $unknown_text());
}

function $dispose_of_nothing() {}

// The function that disposes of a resource.
function $disposer(value, isAsync) {
  if (value == null) return $dispose_of_nothing;
  const awaited = isAsync ? $reflected(value)[Symbol.asyncDispose] : null,
    method = $callable(awaited ?? $reflected(value)[Symbol.dispose]);
  if (isAsync && awaited == null) return async () => void $call(method, value);
  return () => $call(method, value);
}

// What a disposer gives if its block is not to await.
export const $no_wait = {};

// The same for `using`. `last` is that of the block's previous resource. Resources that are null cost one `await`
// between them, and none once another has been awaited: see DisposeResources.
export function $block_disposer(value, isAsync, last) {
  const dispose = $disposer(value, isAsync),
    block = last?.$block ?? { $is_owed: false },
    awaitsNext = last?.$awaits;
  const disposer = () => {
    if (value == null) {
      if (!isAsync || block.$has_awaited || block.$is_paid) return $no_wait;
      block.$is_owed = awaitsNext;
      block.$is_paid = !awaitsNext;
      return awaitsNext ? $no_wait : undefined;
    }
    block.$is_paid = false;
    if (!isAsync) return dispose();
    try {
      const result = dispose();
      block.$has_awaited = true;
      return result;
    } catch (error) {
      if (!block.$is_owed || block.$has_awaited || awaitsNext) throw error;
      block.$is_owed = false;
      block.$is_paid = true;
      return Promise.reject(error);
    }
  };
  disposer.$block = block;
  disposer.$awaits = value == null ? awaitsNext : isAsync;
  return disposer;
}

function $resources_of(stack, isAsync) {
  return stack?.$resources?.isAsync === isAsync ? stack.$resources : $wrong_receiver();
}

function $open_stack(stack, isAsync) {
  const { disposers } = $resources_of(stack, isAsync);
  if (disposers) return disposers;
  throw $engine_error('ReferenceError', $unknown_text());
}

function $take_disposers(stack, isAsync) {
  const { disposers } = $resources_of(stack, isAsync);
  stack.$resources.disposers = null;
  return disposers ?? [];
}

function $adopt(disposers, value, action) {
  $push(disposers, () => action(value));
  return value;
}

function $move_stack(stack, isAsync, made) {
  $open_stack(stack, isAsync);
  made.$resources.disposers = $take_disposers(stack, isAsync);
  return made;
}

async function $dispose_in_turn(stack) {
  const disposers = $take_disposers(stack, true);
  let failure,
    isOwed = false,
    hasAwaited = false;
  while (disposers.length) {
    const dispose = disposers.pop();
    if (dispose === $dispose_of_nothing) isOwed = true;
    else
      try {
        const result = dispose();
        hasAwaited = true;
        await result;
      } catch (error) {
        failure = [failure ? $suppress(failure[0], error) : error];
      }
  }
  if (isOwed && !hasAwaited) await undefined;
  if (failure) throw failure[0];
}
