import { $call, builtin, constant, define, rules } from '../declare.js';
import { $check_ownership, $is_module } from '../common/primitives.js';
import { $global_names } from '../node/global_names.js';
import { $is_array, $push } from './array.js';
import { $keys_of_builtin } from './builtin_keys.js';
import {
  $define_or_throw,
  $describe,
  $descriptor_object,
  $same_value,
  $to_descriptor,
} from './descriptors.js';
import {
  $attributes,
  $brief,
  $builtin,
  $callable,
  $class_of,
  $define,
  $engine_error,
  $is_builtin,
  $is_enumerable,
  $is_object,
  $iterable,
  $lock,
  $misuse,
  $own_keys,
  $prototype_of,
  $refuse,
  $set_prototype,
  $to_key,
  $to_object,
  $unwrap,
  $v8,
} from './intrinsics.js';
import { $is_extensible, $lock_by_keys } from './proxy.js';

define('Object', {
  '()': function (value) {
    return new.target && new.target !== Object ? this : value == null ? {} : $to_object(value);
  },
  keys(object) {
    if ($is_builtin(object) && object === $builtin('globalThis') && rules.lists_globals_in_one_order)
      return $global_names();
    const names = [];
    for (const name of $own_keys(object))
      if (typeof name === 'string' && $is_enumerable(object, name)) names[names.length] = name;
    return names;
  },
  values(object) {
    return $map_properties(object, (name) => object[name]);
  },
  entries(object) {
    return $map_properties(object, (name) => [name, object[name]]);
  },
  assign(target, source) {
    target = $to_object(target);
    for (let i = 1; i < arguments.length; i++)
      if ((source = arguments[i]) != null)
        for (const name of $own_keys(source)) if ($is_enumerable(source, name)) target[name] = source[name];
    return target;
  },
  fromEntries(entries) {
    const object = {};
    for (const entry of $iterable(entries)) {
      if (!$is_object(entry)) $misuse(`Iterator value ${$brief(entry)} is not an entry object`);
      $define(object, entry[0], entry[1]);
    }
    return object;
  },
  groupBy(items, classify) {
    const groups = { __proto__: null };
    let index = 0;
    if (items == null) $misuse('Object.groupBy called on null or undefined');
    $callable(classify);
    for (const item of $iterable(items)) {
      const group = (groups[$to_key(classify(item, index++))] ??= []);
      group[group.length] = item;
    }
    return groups;
  },
  create(prototype, descriptors) {
    const object = $set_prototype({}, prototype);
    return descriptors === undefined ? object : $define_properties(object, descriptors);
  },
  defineProperty(object, name, descriptor) {
    if (!$is_object(object)) throw $engine_error('TypeError', 'Object.defineProperty called on non-object');
    return $define_or_throw(object, $to_key(name), $to_descriptor(descriptor));
  },
  defineProperties(object, descriptors) {
    return $define_properties(object, descriptors);
  },
  getOwnPropertyDescriptor(object, name) {
    return $descriptor_object($describe($to_object(object), $check_ownership(object, $to_key(name), true)));
  },
  getOwnPropertyDescriptors(object) {
    const all = {};
    for (const name of $listed_keys((object = $to_object(object)))) {
      const own = $describe(object, name);
      if (own) $define(all, name, $descriptor_object(own));
    }
    return all;
  },
  getOwnPropertyNames(object) {
    return $listed_keys(object, 'string');
  },
  getOwnPropertySymbols(object) {
    return $listed_keys(object, 'symbol');
  },
  getPrototypeOf(object) {
    return $prototype_of(object);
  },
  setPrototypeOf(object, prototype) {
    if (object == null) throw $engine_error('TypeError', 'Object.setPrototypeOf called on null or undefined');
    return $set_prototype(object, prototype);
  },
  hasOwn(object, name) {
    return $attributes($to_object(object), $check_ownership(object, $to_key(name), false)) >= 0;
  },
  is(a, b) {
    return $same_value(a, b);
  },
  preventExtensions(object) {
    $lock(object, 1);
    return object;
  },
  seal(object) {
    $lock(object, 2);
    return object;
  },
  freeze(object) {
    (object?.$is_namespace ? $lock_by_keys : $lock)(object, 3);
    return object;
  },
  isExtensible(object) {
    return $is_extensible(object);
  },
  isSealed(object) {
    return $lock(object, 0) >= 2;
  },
  isFrozen(object) {
    return (object?.$is_namespace ? $lock_by_keys : $lock)(object, 0) === 3;
  },
});

define(
  'Object.prototype',
  {
    hasOwnProperty(name) {
      name = $to_key(name);
      return $attributes(this, $check_ownership(this, name, false)) >= 0;
    },
    propertyIsEnumerable(name) {
      name = $to_key(name);
      return $is_enumerable(this, $check_ownership(this, name, true));
    },
    isPrototypeOf(object) {
      const self = $is_object(object) && $to_object(this);
      while ($is_object(object)) if ((object = $prototype_of(object)) === self) return true;
      return false;
    },
    valueOf() {
      return $to_object(this);
    },
    toLocaleString() {
      return this.toString();
    },
    toString() {
      return $call($object_text, this);
    },
    get __proto__() {
      return $prototype_of(this);
    },
    set __proto__(prototype) {
      $to_object(this);
      if (prototype === null || $is_object(prototype)) $set_prototype(this, prototype);
    },
    __defineGetter__(name, get) {
      $define_accessor($to_object(this), { __proto__: null, get: $callable(get) }, name);
    },
    __defineSetter__(name, set) {
      $define_accessor($to_object(this), { __proto__: null, set: $callable(set) }, name);
    },
    __lookupGetter__(name) {
      return $inherited_descriptor($to_object(this), $to_key(name))?.get;
    },
    __lookupSetter__(name) {
      return $inherited_descriptor($to_object(this), $to_key(name))?.set;
    },
  },
  { parent: '' },
);

define('globalThis', {
  Object: builtin('Object'),
  globalThis: builtin('globalThis'),
  undefined: constant(undefined),
  NaN: constant(0 / 0),
  Infinity: constant(1 / 0),
  '@@toStringTag': rules.in_browser ? 'Window' : 'global',
});

export function $object_text() {
  if (this == null) return this === null ? '[object Null]' : '[object Undefined]';
  const isArray = $is_object(this) && $is_array(this),
    tag = this[Symbol.toStringTag];
  if (typeof tag === 'string') return `[object ${tag}]`;
  const known = {
    __proto__: null,
    function: 'Function',
    string: 'String',
    number: 'Number',
    boolean: 'Boolean',
    arguments: 'Arguments',
    error: 'Error',
  };
  const other = isArray ? 'Array' : this.$date ? 'Date' : this.$pattern ? 'RegExp' : 'Object';
  return `[object ${known[typeof $unwrap(this)] ?? known[$class_of(this)] ?? other}]`;
}

function $map_properties(object, convert) {
  const results = [];
  for (const name of $own_keys(object))
    if (typeof name === 'string' && $is_enumerable(object, name)) results[results.length] = convert(name);
  return results;
}

export function $listed_keys(object, type) {
  if ($is_builtin(object) && !$is_module(object))
    return $keys_of_builtin(object).filter((name) => !type || typeof name === type);
  const isError = $class_of(object) === 'error',
    names = isError && type !== 'symbol' ? ['stack'] : [];
  if (isError && !$v8) $refuse("listing all of an error's properties on this host");
  for (const name of $own_keys(object))
    if ((!type || typeof name === type) && !(isError && name === 'stack')) $push(names, name);
  return names;
}

function $define_accessor(object, wanted, name) {
  wanted.enumerable = wanted.configurable = true;
  $define_or_throw(object, $to_key(name), wanted);
}

function $inherited_descriptor(object, name) {
  for (let own; object; object = $prototype_of(object)) if ((own = $describe(object, name))) return own;
}

function $define_properties(object, descriptors) {
  if (!$is_object(object)) throw $engine_error('TypeError', 'Object.defineProperties called on non-object');
  const all = [];
  for (const name of $own_keys(descriptors))
    if ($is_enumerable(descriptors, name)) $push(all, { name, wanted: $to_descriptor(descriptors[name]) });
  for (const { name, wanted } of all) $define_or_throw(object, name, wanted);
  return object;
}
