// What Node prints in the place of a proxy or of a module's namespace: another object, or the whole text.
import { rules } from '../declare.js';
import { $define, $own_keys, $refuse } from './intrinsics.js';
import { $find } from './string.js';

export function $inspect_stand_in(value, isTooDeep) {
  return value.$proxy ? $proxy_stand_in(value.$proxy) : $namespace_stand_in(value, isTooDeep);
}

export function $mark_proxy(shown) {
  if (!rules.inspect_marks_proxies) return shown;
  if ($find(shown, '\n', 0) >= 0 || shown.length > 60) $refuse('printing a proxy of so long an object');
  return `Proxy(${shown})`;
}

// No trap runs.
function $proxy_stand_in({ target, handler }) {
  if (!rules.inspect_names_classes || (!handler && !rules.inspect_escapes_surrogates) || target.$proxy)
    $refuse('printing this proxy');
  if (handler && Symbol.for('nodejs.util.inspect.custom') in target)
    $refuse('printing a proxy of an object that has its own way to print');
  return handler ? target : '<Revoked Proxy>';
}

// It is kept, so that a cycle is found.
function $namespace_stand_in(namespace, isTooDeep) {
  if (!rules.inspect_names_classes) $refuse('printing a module namespace on this Node');
  if (isTooDeep) return '[Object: null prototype] [Module]';
  const title = rules.inspect_checks_instances ? '[Module: null prototype]' : '[Module]',
    names = $own_keys(namespace).filter((name) => typeof name === 'string');
  if (names.length === 0) return `${title} {  }`;
  const copy = (namespace.$stand_in ??= new { [title]: class {} }[title]());
  try {
    for (const name of names) $define(copy, name, namespace[name]);
  } catch {
    $refuse('printing a module namespace before its exports have their values');
  }
  return copy;
}
