#pragma once

#include <tickwise/js/machine/effects.hpp>
#include <tickwise/js/machine/operators.hpp>

// A program can see in which order its comparator is called, and a faulty comparator makes the result depend
// on it. So a short array is sorted as Node's V8 sorts it. Any other is merged, and refused unless the
// comparator turns out to be one for which every algorithm gives the same.

namespace tickwise::javascript::library {

/// `(f)` calls f, and refuses if that printed, queued a job or changed anything that existed before.
constexpr value without_effects(machine& m, const arguments& args) {
  const effect_check check = watch_for_effects(m, m.serials);
  const value result = invoke_rooted(m, args[0], {});
  if (!had_effects(m, check) || m.failing) return result;
  return m.refuse_unsupported("this sort on this host, as its comparator has effects");
}

/// Merges the two runs that meet at `middle` into the same stretch of another array.
constexpr void merge_runs(machine& m, value from, value to, value compare, int first, int middle, int end) {
  // A call can move the cells, but the arrays stay.
  const auto at = [&](value list, int index) -> value& {
    return m.cells.items[m.objects.items[list.ref].a + index];
  };
  for (int left = first, right = middle, next = first; next < end && !m.failing; ++next) {
    bool takes_right = left == middle;
    if (left < middle && right < end) {
      const value order = invoke_rooted(m, compare, {}, at(from, left), at(from, right));
      takes_right = order.is == kind::integer
                        ? order.ref > 0
                        : to_boolean(m, binary_operation(m, tok::greater, order, integer(0)));
    }
    at(to, next) = at(from, takes_right ? right++ : left++);
  }
}

/// `%merge_sort(items, compare)` gives a sorted copy of an array with no holes.
constexpr value merge_sort(machine& m, const arguments& args) {
  const int count = m.length_of(args[0]);
  value from = m.new_array(), to = m.new_array();
  resize_array(m, from, count), resize_array(m, to, count);
  if (m.failing) return {};
  for (int i = 0; i < count; ++i) m.set_element(from, i, m.element(args[0], i));
  m.count_items(count);
  m.reserve_stack(2);
  *m.top++ = from, *m.top++ = to;  // for the collector
  for (int width = 1; width < count && !m.failing; width *= 2) {
    for (int first = 0; first < count; first += 2 * width)
      merge_runs(m, from, to, args[1], first, count - first < width ? count : first + width,
                 count - first < 2 * width ? count : first + 2 * width);
    const value merged = to;
    to = from, from = merged;
  }
  return from;
}

}  // namespace tickwise::javascript::library
