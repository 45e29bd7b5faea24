// A program can see in which order its comparator is called, and a faulty comparator makes the result depend
// on it. So a short array is sorted as Node's V8 sorts it. Any other is merged, and refused unless the
// comparator turns out to be one for which every algorithm gives the same.
import { $call, define, native, rules } from '../declare.js';
import { $items_of, $length, $push, $this_list } from './array.js';
import { $brief, $engine_error, $is_object, $misuse, $refuse } from './intrinsics.js';

define('Array.prototype', {
  sort(compare) {
    if (compare !== undefined && typeof compare !== 'function') $bad_comparator(compare);
    const list = $this_list(this),
      length = $length(list),
      items = [];
    let present = 0;
    for (let i = 0; i < length; i++) {
      if (!(i in list)) continue;
      const item = list[i];
      present++;
      if (typeof item !== 'undefined') $push(items, item);
    }
    const sorted = $sort(items, compare);
    for (let i = 0; i < length; i++)
      if (i < present) list[i] = sorted[i];
      else delete list[i];
    return list;
  },
  toSorted(compare) {
    if (compare !== undefined && typeof compare !== 'function') $bad_comparator(compare);
    return $call(Array.prototype.sort, $items_of($this_list(this)), compare);
  },
});

export function $sort(items, compare = $compare_as_text) {
  if (typeof compare !== 'function') $bad_comparator(compare);
  if (rules.in_node && !rules.sorts_unstably && items.length < 64)
    return $binary_insertion_sort(items, compare);
  if (rules.sorts_unstably && items.length <= 10) return $insertion_sort(items, compare);
  if (compare === $compare_as_text) return $checked_sort(items, compare);
  return $without_effects(() => $checked_sort(items, compare));
}

const $without_effects = native('library::without_effects');

function $bad_comparator(given) {
  if ($is_object(given)) $misuse('The comparison function must be a function');
  const suffix = rules.names_bad_comparator ? `: ${$brief(given)}` : '';
  throw $engine_error('TypeError', `The comparison function must be either a function or undefined${suffix}`);
}

function $compare_as_text(a, b) {
  return (a = `${a}`) < (b = `${b}`) ? -1 : a > b ? 1 : 0;
}

// V8's TimSort on a single run: CountAndMakeRun (in later versions only for 8 items or more), then
// BinaryInsertionSort.
function $binary_insertion_sort(items, compare) {
  const seeksRun = items.length >= (rules.sort_seeks_short_runs ? 2 : 8);
  const descends = seeksRun && compare(items[1], items[0]) < 0;
  let run = seeksRun ? 2 : 1;
  while (seeksRun && run < items.length && compare(items[run], items[run - 1]) < 0 === descends) run++;
  for (let low = 0, high = run - 1; descends && low < high; low++, high--) {
    const item = items[low];
    items[low] = items[high];
    items[high] = item;
  }
  for (; run < items.length; run++) {
    const item = items[run];
    let low = 0;
    for (let high = run; low < high;) {
      const middle = (low + high) >> 1;
      if (compare(item, items[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    for (let i = run; i > low; i--) items[i] = items[i - 1];
    items[low] = item;
  }
  return items;
}

function $insertion_sort(items, compare) {
  for (let next = 1; next < items.length; next++) {
    const item = items[next];
    let i = next;
    for (; i > 0 && compare(items[i - 1], item) > 0; i--) items[i] = items[i - 1];
    items[i] = item;
  }
  return items;
}

const $merge_sort = native('library::merge_sort');

function $checked_sort(items, compare) {
  const out = $merge_sort(items, compare);
  for (let i = 1; i < out.length; i++) {
    const forth = compare(out[i - 1], out[i]),
      back = compare(out[i], out[i - 1]);
    if (forth < 0 && back > 0) continue;
    if (out[i - 1] === out[i]) continue;
    if (+forth !== 0 || +back !== 0) $refuse('this sort on this host, as its comparator is inconsistent');
    if (rules.sorts_unstably) $refuse('ties in the unstable sort of this Node');
  }
  return out;
}
