import { builtin, constant, define } from '../declare.js';
import { $check_ownership } from '../common/primitives.js';
import { $push } from './array.js';
import {
  $accessors,
  $attributes,
  $brief,
  $callable,
  $class_of,
  $define,
  $engine_error,
  $is_builtin,
  $is_enumerable,
  $is_object,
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

define('Object', {
  '()': function (value) {
    return new.target && new.target !== Object ? this : value == null ? {} : $to_object(value);
  },
  keys(object) {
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
    for (const entry of entries) {
      if (!$is_object(entry)) $misuse(`Iterator value ${$brief(entry)} is not an entry object`);
      $define(object, entry[0], entry[1]);
    }
    return object;
  },
  groupBy(items, classify) {
    const groups = { __proto__: null };
    let index = 0;
    $callable(classify);
    for (const item of items) {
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
    const objection = $define_described(object, $to_key(name), descriptor);
    if (objection) throw $engine_error('TypeError', objection);
    return object;
  },
  defineProperties(object, descriptors) {
    return $define_properties(object, descriptors);
  },
  getOwnPropertyDescriptor(object, name) {
    return $describe($to_object(object), $check_ownership(object, $to_key(name), true));
  },
  getOwnPropertyDescriptors(object) {
    const all = {};
    for (const name of $listed_keys(object)) $define(all, name, $describe(object, name));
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
    return $attributes(object, $check_ownership(object, name, false)) >= 0;
  },
  is(a, b) {
    return a === b ? a !== 0 || 1 / a === 1 / b : a !== a && b !== b;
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
    $lock(object, 3);
    return object;
  },
  isExtensible(object) {
    return $lock(object, 0) === 0;
  },
  isSealed(object) {
    return $lock(object, 0) >= 2;
  },
  isFrozen(object) {
    return $lock(object, 0) === 3;
  },
});

define(
  'Object.prototype',
  {
    hasOwnProperty(name) {
      return $attributes(this, $check_ownership(this, name, false)) >= 0;
    },
    propertyIsEnumerable(name) {
      return $is_enumerable(this, $check_ownership(this, name, true));
    },
    isPrototypeOf(object) {
      while ($is_object(object)) if ((object = $prototype_of(object)) === this) return true;
      return false;
    },
    valueOf() {
      return $to_object(this);
    },
    toLocaleString() {
      return this.toString();
    },
    toString() {
      if (this == null) return this === null ? '[object Null]' : '[object Undefined]';
      const tag = this[Symbol.toStringTag],
        inner = $unwrap(this);
      if (typeof tag === 'string') return `[object ${tag}]`;
      const known = {
        function: 'Function',
        string: 'String',
        number: 'Number',
        boolean: 'Boolean',
        array: 'Array',
        arguments: 'Arguments',
        error: 'Error',
      };
      const other = this.$date ? 'Date' : this.$pattern ? 'RegExp' : 'Object';
      return `[object ${known[typeof inner] ?? known[$class_of(this)] ?? other}]`;
    },
    get __proto__() {
      return $prototype_of(this);
    },
    set __proto__(prototype) {
      if (prototype === null || $is_object(prototype)) $set_prototype(this, prototype);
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
});

function $map_properties(object, convert) {
  const results = [];
  for (const name of $own_keys(object))
    if (typeof name === 'string' && $is_enumerable(object, name)) results[results.length] = convert(name);
  return results;
}

export function $listed_keys(object, type) {
  if ($is_builtin(object)) $refuse('listing all the properties of a built-in object');
  const isError = $class_of(object) === 'error',
    names = isError && type !== 'symbol' ? ['stack'] : [];
  if (isError && !$v8) $refuse("listing all of an error's properties on this host");
  for (const name of $own_keys(object))
    if ((!type || typeof name === type) && !(isError && name === 'stack')) $push(names, name);
  return names;
}

function $describe(object, name) {
  const bits = $attributes(object, name),
    pair = $accessors(object, name);
  if (bits < 0) return;
  const enumerable = (bits & 2) > 0,
    configurable = (bits & 4) > 0;
  return pair
    ? { get: pair[0], set: pair[1], enumerable, configurable }
    : { value: object[name], writable: (bits & 1) > 0, enumerable, configurable };
}

// ValidateAndApplyPropertyDescriptor. Gives the reason if it may not be done.
function $define_described(object, name, given) {
  if (!$is_object(given))
    throw $engine_error('TypeError', 'Property description must be an object: ' + $brief(given));
  const isAccessor = 'get' in given || 'set' in given,
    isData = 'value' in given || 'writable' in given;
  if (isAccessor && isData) $misuse('Invalid property descriptor');
  const old = $describe(object, name),
    now = { __proto__: null };
  if (!old && $lock(object, 0) > 0) return `Cannot define property ${$brief(name)}, object is not extensible`;
  const accesses = isAccessor || (!isData && old && 'get' in old);
  const ownFields = accesses ? ['get', 'set'] : ['value', 'writable'];
  for (const field of ['enumerable', 'configurable', ...ownFields]) {
    const isShared = field === 'enumerable' || field === 'configurable';
    now[field] = field in given ? given[field] : old?.[field];
    if (isShared || field === 'writable') now[field] = !!now[field];
    else if (accesses && now[field] !== undefined) $callable(now[field]);
    if (!old || old.configurable) continue;
    const mayChange = old.writable && !accesses && !isShared;
    if (!(field in old && (Object.is(old[field], now[field]) || mayChange)))
      return 'Cannot redefine property: ' + $brief(name);
  }
  const bits = now.enumerable * 2 + now.configurable * 4;
  if (accesses) $define(object, name, now.get, bits, now.set);
  else $define(object, name, now.value, bits + now.writable);
}

function $define_properties(object, descriptors) {
  if (!$is_object(object)) throw $engine_error('TypeError', 'Object.defineProperties called on non-object');
  for (const name of $own_keys(descriptors))
    if ($is_enumerable(descriptors, name)) Object.defineProperty(object, name, descriptors[name]);
  return object;
}
