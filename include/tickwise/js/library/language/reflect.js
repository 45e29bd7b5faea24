import { $call, builtin, define, native } from '../declare.js';
import { $check_ownership } from '../common/primitives.js';
import { $items_of } from './array.js';
import { $define_described, $describe, $descriptor_object, $to_descriptor } from './descriptors.js';
import {
  $brief,
  $construct,
  $is_constructor,
  $is_object,
  $misuse,
  $prototype_of,
  $remove_own,
  $set_prototype,
  $to_key,
} from './intrinsics.js';
import { $listed_keys } from './object.js';
import { $is_extensible, $prevent_extensions } from './proxy.js';
import { $known, $wrong_receiver } from './reflection.js';

define('globalThis', { Reflect: builtin('Reflect') });

const operations = {
  apply(f, self, list) {
    return $call(typeof f === 'function' ? f : $wrong_receiver(), self, ...$items_of($reflected(list)));
  },
  construct(f, list, ...rest) {
    const target = rest.length > 0 ? rest[0] : f;
    if (!$is_constructor(f) || !$is_constructor(target))
      $misuse(`${$brief($is_constructor(f) ? target : f)} is not a constructor`);
    return $construct(f, target, $items_of($reflected(list)));
  },
  has(object, key) {
    return $reflected(object) && key in object;
  },
  ownKeys(object) {
    return $listed_keys($reflected(object));
  },
  get: native('library::reflect_get', 2),
  set: native('library::reflect_set', 3),
  defineProperty(object, key, descriptor) {
    return !$define_described($reflected(object), $to_key(key), $to_descriptor(descriptor));
  },
  deleteProperty(object, key) {
    return $remove_own($reflected(object), key);
  },
  getPrototypeOf(object) {
    return $prototype_of($reflected(object));
  },
  setPrototypeOf(object, parent) {
    if (parent !== null) $reflected(parent);
    if ($reflected(object).$proxy) return object.$ways.setPrototypeOf(object, parent);
    try {
      return !!$set_prototype(object, parent);
    } catch {
      return false;
    }
  },
  getOwnPropertyDescriptor(object, key) {
    return $descriptor_object($describe($reflected(object), $check_ownership(object, $to_key(key), true)));
  },
  isExtensible(object) {
    return $is_extensible($reflected(object));
  },
  preventExtensions(object) {
    return $prevent_extensions($reflected(object));
  },
};

define('Reflect', { ...operations, '@@toStringTag': 'Reflect' });

// The same, whatever the program has done to Reflect.
define('%reflection', operations);
export const $reflection = builtin('%reflection');

export function $reflected(value) {
  return $is_object($known(value)) ? value : $wrong_receiver();
}
