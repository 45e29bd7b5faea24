// The enumerable names of Node's global object, as `Object.keys` and `for...in` give them.
import { native, rules } from '../declare.js';
import { $push } from '../language/array.js';
import { $is_enumerable, $own_keys, $refuse } from '../language/intrinsics.js';
import { $split } from '../language/string.js';

const $added_globals = native('library::added_globals');

// Asking for a storage by name is refused, and so is deleting it.
function $is_still_global(name) {
  if (!rules.has_web_storage) return name in globalThis;
  return name === 'localStorage'
    ? rules.lists_local_storage
    : name === 'sessionStorage' || name in globalThis;
}

export function $global_names() {
  const added = $added_globals(),
    names = [],
    given =
      'global clearImmediate setImmediate clearInterval clearTimeout setInterval setTimeout queueMicrotask ' +
      'structuredClone atob btoa performance fetch ' +
      (rules.lists_navigator_first ? 'navigator crypto' : 'crypto navigator') +
      ' localStorage sessionStorage';
  for (const name of $split(given, ' ')) if ($is_still_global(name)) $push(names, name);
  for (const name of added) $push(names, name);
  return names;
}

export function* $keys_in_global() {
  for (const name of $own_keys(Object.prototype))
    if ($is_enumerable(Object.prototype, name)) $refuse('listing what the global object inherits');
  for (const name of $global_names()) if ($is_still_global(name)) yield name;
}
