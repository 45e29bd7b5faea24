// `AsyncLocalStorage`. A context is a chain of `{storage, store, outer}` that is never changed. From the first one
// on, the machine ties each callback and each `await` to the context that scheduled it.
import { $call, builtin, define, native } from '../declare.js';
import { $check_function, $needs_new, $refuse_unless } from '../common/errors.js';
import { $options } from '../common/primitives.js';
import { $builtin, $refuse } from '../language/intrinsics.js';
import { $is_text } from './buffer.js';

define('%modules', { async_hooks: builtin('node:async_hooks') }, { on: 'exact_streams' });

define('node:async_hooks', {
  AsyncLocalStorage: builtin('AsyncLocalStorage'),
  AsyncResource: builtin('AsyncResource'),
});

define('AsyncLocalStorage', {
  '()': function (options) {
    if (!new.target) $needs_new();
    $refuse_unless(options !== null, 'AsyncLocalStorage');
    $options(options, 'AsyncLocalStorage');
    $keep_contexts();
  },
  bind: $bound_to_context,
  snapshot() {
    return $bound_to_context((act, ...values) => act(...values));
  },
});

define('AsyncLocalStorage.prototype', {
  run(store, act, ...values) {
    return $run_in({ storage: this, store, outer: $contexts.current }, act, null, values);
  },
  exit(act, ...values) {
    return this.run(undefined, act, ...values);
  },
  getStore() {
    let context = $contexts.current;
    while (context && context.storage !== this) context = context.outer;
    if (!context && $is_lost($contexts.current))
      $refuse('the store of an AsyncLocalStorage in this callback, on which versions of Node differ');
    return context?.store;
  },
});

define('AsyncResource', {
  '()': function (type) {
    if (!new.target) $needs_new();
    $refuse_unless($is_text(type), 'AsyncResource');
    this.$context = $contexts.current;
  },
  bind(act, type, self) {
    return new ($builtin('AsyncResource'))('bound').bind(act, self);
  },
});

define('AsyncResource.prototype', {
  runInAsyncScope(act, self, ...values) {
    return $run_in(this.$context, act, self, values);
  },
  bind(act, self) {
    return $bound_to_context(act, self, this.$context ?? null);
  },
  emitDestroy() {
    return this;
  },
});

export const $keep_contexts = native('hosts::keep_contexts');

// `onEntry` hears of each context that a callback or a job enters.
export const $contexts = { current: undefined, onEntry: undefined };

// What a thenable's `then` and the listeners of `process` start in.
const $lost_context = { storage: undefined, outer: undefined };

function $is_lost(context) {
  return !!context && (context === $lost_context || $is_lost(context.outer));
}

export function $run_in(context, act, self, values) {
  const outer = $contexts.current;
  $contexts.current = context;
  $contexts.onEntry?.(context);
  try {
    return $call(act, self, ...values);
  } finally {
    $contexts.current = outer;
  }
}

function $bound_to_context(act, self, context = $contexts.current) {
  $check_function(act, 'fn');
  return function (...values) {
    return $run_in(context, act, self === undefined ? this : self, values);
  };
}

export function $in_context(act) {
  return $bound_to_context(act);
}

// For the events of a handle, which come in the context that made it, whoever causes them.
export function $enter_context(holder) {
  if ($contexts.current !== holder?.$context) $contexts.current = holder?.$context;
  $contexts.onEntry?.(holder?.$context);
}

export function $keep_context(holder) {
  holder.$context = $contexts.current;
  return holder;
}

export function $lose_context() {
  $contexts.current = $lost_context;
}
