// A browser's console shows live objects, not text. Here an argument prints as `String` gives it, unless that
// would hide what it holds: then its contents print, on one line and to any depth.
import { $call } from '../declare.js';
import { $has_any, $is_same } from '../common/primitives.js';
import { $is_array, $join } from '../language/array.js';
import { $collection_kind } from '../language/collections.js';
import { $accessors, $class_of, $is_enumerable, $is_object, $own_keys } from '../language/intrinsics.js';
import { $constructor_name, $origin_of } from '../language/reflection.js';
import { $is_unknown, $unknown_text } from '../language/unknowns.js';

export function $console_text(value) {
  return $hides_contents(value, []) ? $contents(value, []) : String(value);
}

function $hides_contents(value, outer) {
  if (!$is_object(value) || typeof value === 'function' || outer.includes(value)) return false;
  if ($is_array(value)) return value.some((item) => $hides_contents(item, [...outer, value]));
  const origin = $origin_of(value);
  if (origin && origin !== 'Map.prototype' && origin !== 'Set.prototype') return false;
  return !value.toString || $is_same(String(value), $call(Object.prototype.toString, value));
}

function $contents(value, outer) {
  if (!$is_unknown(value) && typeof value === 'string') return $quoted(value);
  if (!$is_object(value)) return $is_same(value, -0) ? '-0' : String(value);
  if (typeof value === 'function' && $is_unknown(value.name)) return $unknown_text();
  if (typeof value === 'function') return value.name ? `[Function: ${value.name}]` : '[Function (anonymous)]';
  if (outer.includes(value)) return '[Circular]';
  const show = (item) => $contents(item, [...outer, value]);
  if ($is_array(value) || $class_of(value) === 'arguments')
    return $enclosed('[', Array.from(value, show), ']');
  if (!$hides_contents(value, [])) return String(value);
  const name = $constructor_name(value) ?? 'Object';
  if (!($collection_kind(value) >= 0))
    return $enclosed(name === 'Object' ? '{' : `${name} {`, $properties(value, show), '}');
  const entry = $collection_kind(value) === 0 ? ([key, item]) => `${show(key)} => ${show(item)}` : show;
  return $enclosed(`${name}(${value.size}) {`, Array.from(value, entry), '}');
}

function $properties(owner, show) {
  const label = (key) => (typeof key === 'symbol' || $is_word(key) ? String(key) : $quoted(key));
  return $own_keys(owner)
    .filter((key) => $is_enumerable(owner, key))
    .map((key) => `${label(key)}: ${$accessors(owner, key) ? '[Accessor]' : show(owner[key])}`);
}

function $is_word(key) {
  const isLetter = (each) => each === '_' || (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z');
  for (let i = 1; i < key.length; ++i)
    if (!isLetter(key[i]) && !(key[i] >= '0' && key[i] <= '9')) return false;
  return isLetter(key[0]);
}

function $quoted(text) {
  if (!$has_any(text, "\\'\n")) return `'${text}'`;
  return `'${text.replaceAll('\\', '\\\\').replaceAll("'", "\\'").replaceAll('\n', '\\n')}'`;
}

function $enclosed(open, parts, close) {
  return parts.length > 0 ? `${open} ${$join(parts, ', ')} ${close}` : open + close;
}
