// Property descriptors. Those that pass between these helpers have no prototype, and only the fields given.
import {
  $accessors,
  $attributes,
  $brief,
  $callable,
  $class_of,
  $confirm_permanent,
  $define,
  $engine_error,
  $is_object,
  $lock,
  $misuse,
  $to_key,
} from './intrinsics.js';
import { $proxy_define, $proxy_descriptor } from './proxy.js';
import { $define_typed_item, $is_numeric_key } from './typed_arrays.js';

export function $describe(object, name) {
  if (object.$proxy) return $proxy_descriptor(object, name);
  const bits = $attributes(object, name);
  if (bits < 0) return;
  const pair = $accessors(object, name),
    enumerable = (bits & 2) > 0,
    configurable = (bits & 4) > 0;
  // An export reads as data.
  if (pair && object.$is_namespace)
    return { __proto__: null, value: object[name], writable: true, enumerable, configurable };
  return pair
    ? { __proto__: null, get: pair[0], set: pair[1], enumerable, configurable }
    : { __proto__: null, value: object[name], writable: (bits & 1) > 0, enumerable, configurable };
}

// FromPropertyDescriptor.
export function $descriptor_object(descriptor) {
  return descriptor && { ...descriptor };
}

// ToPropertyDescriptor.
export function $to_descriptor(given) {
  if (!$is_object(given))
    throw $engine_error('TypeError', 'Property description must be an object: ' + $brief(given));
  const made = { __proto__: null },
    enumerable = 'enumerable' in given ? !!given.enumerable : null,
    configurable = 'configurable' in given ? !!given.configurable : null;
  if ('value' in given) made.value = given.value;
  if ('writable' in given) made.writable = !!given.writable;
  if ('get' in given && (made.get = given.get) !== undefined) $callable(made.get);
  if ('set' in given && (made.set = given.set) !== undefined) $callable(made.set);
  if ($is_accessor(made) && $is_data(made)) $misuse('Invalid property descriptor');
  if (enumerable !== null) made.enumerable = enumerable;
  if (configurable !== null) made.configurable = configurable;
  return made;
}

export function $is_accessor(descriptor) {
  return 'get' in descriptor || 'set' in descriptor;
}

function $is_data(descriptor) {
  return 'value' in descriptor || 'writable' in descriptor;
}

export function $same_value(a, b) {
  return a === b ? a !== 0 || 1 / a === 1 / b : a !== a && b !== b;
}

// IsCompatiblePropertyDescriptor, for a property that exists.
export function $may_become(old, wanted) {
  if (old.configurable) return true;
  const differs = (field) => field in wanted && !$same_value(old[field], wanted[field]);
  if (wanted.configurable || differs('enumerable')) return false;
  if ($is_accessor(old)) return !$is_data(wanted) && !differs('get') && !differs('set');
  return !$is_accessor(wanted) && (old.writable || !(wanted.writable || differs('value')));
}

export function $completed(wanted, old = { __proto__: null }) {
  const field = (name) => (name in wanted ? wanted[name] : old[name]);
  const made =
    $is_accessor(wanted) || (!$is_data(wanted) && $is_accessor(old))
      ? { __proto__: null, get: field('get'), set: field('set') }
      : { __proto__: null, value: field('value'), writable: !!field('writable') };
  made.enumerable = !!field('enumerable');
  made.configurable = !!field('configurable');
  return made;
}

// What an array's length becomes when it is given something else than a number, which is converted twice.
export function $array_length_from(given) {
  const length = +given >>> 0;
  return length === +given ? length : NaN;
}

// [[DefineOwnProperty]]. Gives the reason if it may not be done.
export function $define_described(object, name, wanted) {
  if (object.$proxy) return $proxy_define(object, name, wanted);
  if (object.$view && $is_numeric_key(name)) return $define_typed_item(object, name, wanted);
  const isArray = $class_of(object) === 'array';
  if (isArray && name === 'length' && 'value' in wanted) {
    wanted.value = $array_length_from(wanted.value);
    if (wanted.value !== wanted.value) throw $engine_error('RangeError', 'Invalid array length');
  }
  const old = $describe(object, name);
  const isPastEnd =
    isArray &&
    !old &&
    typeof name === 'string' &&
    name === `${name >>> 0}` &&
    name >= object.length &&
    name < 2 ** 32 - 1;
  if (!old && ($lock(object, 0) > 0 || (isPastEnd && !($attributes(object, 'length') & 1))))
    return `Cannot define property ${$brief(name)}, object is not extensible`;
  if (old?.writable && object.$is_namespace) {
    const keepsValue = !('value' in wanted) || $same_value(old.value, wanted.value);
    return keepsValue && wanted.writable !== false && $may_become(old, wanted)
      ? undefined
      : 'Cannot redefine property: ' + name;
  }
  if (old && !$may_become(old, wanted)) {
    $confirm_permanent(object, name);
    return 'Cannot redefine property: ' + $brief(name);
  }
  if (old && !old.configurable && !old.writable) return;
  const now = $completed(wanted, old),
    bits = now.enumerable * 2 + now.configurable * 4;
  if ('get' in now) $define(object, name, now.get, bits, now.set);
  else if (!$define(object, name, now.value, bits + now.writable))
    return `Cannot delete property '${object.length - 1}' of [object Array]`;
}

export function $define_or_throw(object, name, wanted) {
  const objection = $define_described(object, name, wanted);
  if (objection) throw $engine_error('TypeError', objection);
  return object;
}

export function $plain_descriptor(value) {
  return { __proto__: null, value, writable: true, enumerable: true, configurable: true };
}

// CreateDataPropertyOrThrow.
export function $create_property(object, name, value) {
  return $define_or_throw(object, $to_key(name), $plain_descriptor(value));
}

// The end of OrdinarySet, where the receiver is not the object that was asked.
export function $set_on_receiver(receiver, name, value) {
  const old = $describe(receiver, name);
  if (old && !old.writable) return false;
  return !$define_described(receiver, name, old ? { __proto__: null, value } : $plain_descriptor(value));
}
