// https://tc39.es/ecma262/#sec-proxy-object-internal-methods-and-internal-slots
// A proxy keeps `$proxy.target` and `$proxy.handler`, which is null once it is revoked.
import { $call, builtin, define } from '../declare.js';
import { $is_array, $items_of } from './array.js';
import {
  $completed,
  $define_or_throw,
  $describe,
  $descriptor_object,
  $is_accessor,
  $may_become,
  $same_value,
  $to_descriptor,
} from './descriptors.js';
import {
  $brief,
  $callable,
  $engine_error,
  $is_constructor,
  $is_object,
  $lock,
  $make_exotic,
  $misuse,
  $own_keys,
  $prototype_of,
} from './intrinsics.js';
import { $listed_keys } from './object.js';
import { $reflected, $reflection } from './reflect.js';
import { $has_fixed_length } from './typed_arrays.js';

define('globalThis', { Proxy: builtin('Proxy') });

define('Proxy', {
  '()': function (target, handler) {
    if (!new.target) throw $engine_error('TypeError', "Constructor Proxy requires 'new'");
    return $new_proxy(target, handler);
  },
  revocable(target, handler) {
    const proxy = $new_proxy(target, handler);
    return { proxy, revoke: (0, () => void (proxy.$proxy.handler = null)) };
  },
});

function $new_proxy(target, handler) {
  if (!$is_object(target) || !$is_object(handler))
    throw $engine_error('TypeError', 'Cannot create proxy with a non-object as target or handler');
  const proxy =
    typeof target !== 'function'
      ? {}
      : $is_constructor(target)
        ? function (...given) {
            'makes its own object';
            return new.target ? $proxy_construct(proxy, given, new.target) : $proxy_apply(proxy, this, given);
          }
        : {
            call(...given) {
              return $proxy_apply(proxy, this, given);
            },
          }.call;
  proxy.$proxy = { target, handler };
  return $make_exotic(proxy, $proxy_ways);
}

function $handler_of(proxy, name) {
  const { handler } = proxy.$proxy;
  if (handler) return handler;
  throw $engine_error('TypeError', `Cannot perform '${name}' on a proxy that has been revoked`);
}

// Gives the trap's result, or else what Reflect does. Only the first is checked by `verify`.
function $trapped(proxy, name, given, verify) {
  const handler = $handler_of(proxy, name),
    { target } = proxy.$proxy,
    trap = handler[name];
  if (trap == null) return $reflection[name](target, ...given);
  return verify($call($callable(trap), handler, target, ...given), target);
}

function $require_invariant(holds, name) {
  if (!holds) $misuse(`'${name}' on proxy: the trap's result does not agree with the target`);
}

// Whether the target's property is there to stay.
function $is_pinned(target, name) {
  const own = $describe(target, name);
  return own && (!own.configurable || !$is_extensible(target));
}

const $proxy_ways = {
  get: (proxy, name, receiver) =>
    $trapped(proxy, 'get', [name, receiver], (value, target) => {
      const own = $describe(target, name);
      if (own && !own.configurable && !own.writable && !own.get)
        $require_invariant($same_value(value, own.value), 'get');
      return value;
    }),
  set: (proxy, name, value, receiver) =>
    $trapped(proxy, 'set', [name, value, receiver], (isSet, target) => {
      const own = isSet && $describe(target, name);
      if (own && !own.configurable && !own.writable)
        $require_invariant($is_accessor(own) ? own.set : $same_value(value, own.value), 'set');
      return !!isSet;
    }),
  has: (proxy, name) =>
    $trapped(proxy, 'has', [name], (has, target) => {
      $require_invariant(has || !$is_pinned(target, name), 'has');
      return !!has;
    }),
  deleteProperty: (proxy, name) =>
    $trapped(proxy, 'deleteProperty', [name], (isGone, target) => {
      $require_invariant(!isGone || !$is_pinned(target, name), 'deleteProperty');
      return !!isGone;
    }),
  getPrototypeOf: (proxy) =>
    $trapped(proxy, 'getPrototypeOf', [], (parent, target) => {
      const isPrototype = parent === null || $is_object(parent);
      $require_invariant(
        isPrototype && ($is_extensible(target) || parent === $prototype_of(target)),
        'getPrototypeOf',
      );
      return parent;
    }),
  setPrototypeOf: (proxy, parent) =>
    $trapped(proxy, 'setPrototypeOf', [parent], (isSet, target) => {
      $require_invariant(
        !isSet || $is_extensible(target) || parent === $prototype_of(target),
        'setPrototypeOf',
      );
      return !!isSet;
    }),
  getOwnPropertyDescriptor: (proxy, name) => $proxy_descriptor(proxy, name),
  ownKeys: (proxy) => $trapped(proxy, 'ownKeys', [], $checked_keys),
  isArray: (proxy) => $handler_of(proxy, 'IsArray') && $is_array(proxy.$proxy.target),
};

function $checked_keys(list, target) {
  const names = $items_of($reflected(list)),
    unseen = { __proto__: null };
  for (const name of names) {
    $require_invariant((typeof name === 'string' || typeof name === 'symbol') && !unseen[name], 'ownKeys');
    unseen[name] = true;
  }
  const isOpen = $is_extensible(target),
    own = $listed_keys(target);
  for (const name of own)
    $require_invariant(
      $describe(target, name)?.configurable === false || !isOpen ? unseen[name] : true,
      'ownKeys',
    );
  $require_invariant(isOpen || own.length === names.length, 'ownKeys');
  return names;
}

export function $proxy_descriptor(proxy, name) {
  const handler = $handler_of(proxy, 'getOwnPropertyDescriptor'),
    { target } = proxy.$proxy,
    trap = handler.getOwnPropertyDescriptor;
  if (trap == null) return $describe(target, name);
  const told = $call($callable(trap), handler, target, name);
  if (told === undefined) return $require_invariant(!$is_pinned(target, name), 'getOwnPropertyDescriptor');
  const own = $describe(target, $reflected(told) && name),
    isOpen = $is_extensible(target),
    made = $completed($to_descriptor(told));
  $require_invariant($agrees(own, isOpen, made), 'getOwnPropertyDescriptor');
  return made;
}

// Whether a trap may report or accept a descriptor, given the target's own.
function $agrees(own, isOpen, told) {
  if (!own) return isOpen && told.configurable !== false;
  if (own.configurable) return told.configurable !== false;
  return $may_become(own, told) && !(own.writable && told.writable === false);
}

export function $proxy_define(proxy, name, wanted) {
  const isDefined = $trapped(proxy, 'defineProperty', [name, $descriptor_object(wanted)], (isSet, target) => {
    if (isSet)
      $require_invariant($agrees($describe(target, name), $is_extensible(target), wanted), 'defineProperty');
    return isSet;
  });
  if (!isDefined) return `'defineProperty' on proxy: trap returned falsish for property '${$brief(name)}'`;
}

export function $is_extensible(object) {
  if (!object?.$proxy) return $lock(object, 0) === 0;
  return $trapped(object, 'isExtensible', [], (isOpen, target) => {
    $require_invariant(!!isOpen === $is_extensible(target), 'isExtensible');
    return !!isOpen;
  });
}

export function $prevent_extensions(object) {
  if (object.$view && !$has_fixed_length(object)) return false;
  if (!object.$proxy) return $lock(object, 1) > 0;
  return $trapped(object, 'preventExtensions', [], (isClosed, target) => {
    $require_invariant(!isClosed || !$is_extensible(target), 'preventExtensions');
    return !!isClosed;
  });
}

// `$lock` for a proxy or a namespace: SetIntegrityLevel, or for the level 0 TestIntegrityLevel.
export function $lock_by_keys(proxy, level) {
  if (level === 0) {
    if ($is_extensible(proxy)) return 0;
    level = 3;
    for (const name of $own_keys(proxy)) {
      const own = $describe(proxy, name);
      if (own?.configurable) return 1;
      if (own?.writable) level = 2;
    }
    return level;
  }
  if (!$prevent_extensions(proxy))
    throw $engine_error('TypeError', "'preventExtensions' on proxy: trap returned falsish");
  for (const name of level > 1 ? $own_keys(proxy) : []) {
    const own = level < 3 || $describe(proxy, name),
      wanted = { __proto__: null };
    if (level === 3 && own && !$is_accessor(own)) wanted.writable = false;
    wanted.configurable = false;
    if (own) $define_or_throw(proxy, name, wanted);
  }
  return level;
}

function $proxy_apply(proxy, self, given) {
  return $trapped(proxy, 'apply', [self, given], (result) => result);
}

function $proxy_construct(proxy, given, newTarget) {
  return $trapped(proxy, 'construct', [given, newTarget], $reflected);
}
