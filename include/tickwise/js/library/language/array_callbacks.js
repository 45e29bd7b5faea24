// The methods of Array that call back, except sorting.
import { $call, define } from '../declare.js';
import { $array_like, $flatten, $is_array, $length, $this_list } from './array.js';
import { $callable, $define, $engine_error, $misuse } from './intrinsics.js';

define('Array.prototype', {
  forEach(f, self = undefined) {
    const list = $this_list(this),
      length = $length(list);
    $callable(f);
    for (let i = 0; i < length; i++) if (i in list) $call(f, self, list[i], i, list);
  },
  map(f, self = undefined) {
    const list = $this_list(this),
      length = $length(list);
    $callable(f);
    const out = $array_like(list, length);
    for (let i = 0; i < length; i++) if (i in list) $define(out, i, $call(f, self, list[i], i, list));
    if (out.length < length && !out.$proxy && $is_array(out)) out.length = length;
    return out;
  },
  filter(f, self = undefined) {
    const list = $this_list(this),
      length = $length(list);
    $callable(f);
    const out = $array_like(list, 0);
    for (let i = 0, kept = 0, item; i < length; i++)
      if (i in list && $call(f, self, (item = list[i]), i, list)) $define(out, kept++, item);
    return out;
  },
  reduce(f) {
    const list = $this_list(this);
    return $reduce(list, $length(list), arguments, 1);
  },
  reduceRight(f) {
    const list = $this_list(this);
    return $reduce(list, $length(list), arguments, -1);
  },
  some(f, self = undefined) {
    return $any_item($this_list(this), f, self, true);
  },
  every(f, self = undefined) {
    return !$any_item($this_list(this), f, self, false);
  },
  find(f, self = undefined) {
    return $find_item(this, f, self, 1).item;
  },
  findIndex(f, self = undefined) {
    return $find_item(this, f, self, 1).index;
  },
  findLast(f, self = undefined) {
    return $find_item(this, f, self, -1).item;
  },
  findLastIndex(f, self = undefined) {
    return $find_item(this, f, self, -1).index;
  },
  flatMap(f, self = undefined) {
    const list = $this_list(this),
      length = $length(list),
      out = typeof f === 'function' ? $array_like(list, 0) : $misuse('flatMap needs a function');
    $flatten(out, 0, list, length, 1, f, self);
    return out;
  },
});

export function $reduce(list, left, given, step, isDense) {
  const f = $callable(given[0]);
  let started = given.length > 1,
    total = started ? given[1] : undefined;
  for (let i = step > 0 ? 0 : left - 1; left-- > 0; i += step)
    if (isDense || i in list) {
      total = started ? f(total, list[i], i, list) : list[i];
      started = true;
    }
  if (started) return total;
  throw $engine_error('TypeError', 'Reduce of empty array with no initial value');
}

function $any_item(list, f, self, wanted) {
  const length = $length(list);
  $callable(f);
  for (let i = 0; i < length; i++) if (i in list && !$call(f, self, list[i], i, list) !== wanted) return true;
  return false;
}

function $find_item(list, f, self, step) {
  let left = $length((list = $this_list(list)));
  $callable(f);
  for (let index = step > 0 ? 0 : left - 1, item; left-- > 0; index += step)
    if ($call(f, self, (item = list[index]), index, list)) return { item, index };
  return { item: undefined, index: -1 };
}
