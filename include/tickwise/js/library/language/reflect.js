import { $call, builtin, define, native } from '../declare.js';
import { $items_of } from './array.js';
import { $attributes, $construct, $is_object, $prototype_of, $to_key } from './intrinsics.js';
import { $listed_keys } from './object.js';
import { $known, $wrong_receiver } from './reflection.js';

define('globalThis', { Reflect: builtin('Reflect') });

define('Reflect', {
  apply(f, self, list) {
    return $call(typeof f === 'function' ? f : $wrong_receiver(), self, ...$items_of($reflected(list)));
  },
  construct(f, list, target = f) {
    return $construct(f, target, $items_of($reflected(list)));
  },
  has(object, key) {
    return key in $reflected(object);
  },
  ownKeys(object) {
    return $listed_keys($reflected(object));
  },
  get: native('library::reflect_get', 2),
  set: native('library::reflect_set', 3),
  deleteProperty(object, key) {
    return ($attributes($reflected(object), (key = $to_key(key))) & 4) !== 0 && delete object[key];
  },
  getPrototypeOf(object) {
    return $prototype_of($reflected(object));
  },
  getOwnPropertyDescriptor(object, key) {
    return Object.getOwnPropertyDescriptor($reflected(object), key);
  },
  isExtensible(object) {
    return Object.isExtensible($reflected(object));
  },
  '@@toStringTag': 'Reflect',
});

export function $reflected(value) {
  return $is_object($known(value)) ? value : $wrong_receiver();
}
