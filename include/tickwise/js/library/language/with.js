// The objects of `with` statements. Scopes go by the compiler's numbers, which grow inwards.
import { $call } from '../declare.js';
import { $window } from '../common/primitives.js';
import { $define, $engine_error, $is_object, $to_object } from './intrinsics.js';
import { $reflection } from './reflect.js';

export function $with_link(object, outer, scope) {
  return { object: $to_object(object), outer, scope };
}

// HasBinding.
function $has_binding(object, name) {
  if (!(name in object)) return false;
  const hidden = object[Symbol.unscopables];
  return !($is_object(hidden) && hidden[name]);
}

// The object whose property `name` stands for one use of that name, which the scope `declared` declares.
export function $with_base(link, declared, name, use, isStrict, read, write) {
  while (link && link.scope > declared && !$has_binding(link.object, name)) link = link.outer;
  const object = link && link.scope > declared ? link.object : undefined;
  if (use === 'delete') return object ?? (declared < 0 ? $window : $define({}, name, 0, 0));
  if (object) {
    const isThere = () => {
      if (name in object) return true;
      if (isStrict) throw $engine_error('ReferenceError', `${name} is not defined`);
    };
    read = () => (isThere() ? object[name] : undefined);
    write = (value) => {
      isThere();
      if (isStrict) object[name] = value;
      else $reflection.set(object, name, value);
    };
  }
  const get = () => {
    let value;
    try {
      value = read();
    } catch (error) {
      if (use !== 'typeof' || object || declared >= 0 || name in $window) throw error;
    }
    return use === 'call' && typeof value === 'function'
      ? (...given) => $call(value, object, ...given)
      : value;
  };
  return $define({ __proto__: null }, name, get, 0, write);
}
