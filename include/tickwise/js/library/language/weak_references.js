// No program can count on a collection, and the model never makes one that it could see.
import { builtin, define, rules } from '../declare.js';
import { $callable, $engine_error, $is_object, $misuse } from './intrinsics.js';
import { $assume, $known, $wrong_receiver } from './reflection.js';

define('globalThis', { WeakRef: builtin('WeakRef'), FinalizationRegistry: builtin('FinalizationRegistry') });

define('WeakRef', {
  '()': function (target) {
    if (!new.target) throw $engine_error('TypeError', "Constructor WeakRef requires 'new'");
    this.$referent = $weakly_held(target);
  },
});

define('WeakRef.prototype', {
  deref() {
    return $uncollected(this?.$referent ?? $wrong_receiver());
  },
  '@@toStringTag': 'WeakRef',
});

define('FinalizationRegistry', {
  '()': function (cleanUp) {
    if (!new.target) throw $engine_error('TypeError', "Constructor FinalizationRegistry requires 'new'");
    $callable(cleanUp);
    this.$tokens = new Set();
  },
});

define('FinalizationRegistry.prototype', {
  register(target, held, token = undefined) {
    const tokens = this?.$tokens ?? $wrong_receiver();
    if ($uncollected($weakly_held(target)) === held)
      $misuse('The target and what is held must not be the same');
    if (token !== undefined) tokens.add($weakly_held(token));
  },
  unregister(token) {
    return (this?.$tokens ?? $wrong_receiver()).delete($weakly_held(token));
  },
  '@@toStringTag': 'FinalizationRegistry',
});

function $uncollected(target) {
  $assume('what is held weakly is never collected');
  return target;
}

export function $can_be_held_weakly(value) {
  return (
    $is_object($known(value)) ||
    (typeof value === 'symbol' && rules.symbols_as_weak_keys && Symbol.keyFor(value) === undefined)
  );
}

function $weakly_held(value) {
  return $can_be_held_weakly(value) ? value : $misuse('This value cannot be held weakly');
}
