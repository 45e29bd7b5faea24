#pragma once

#include <tickwise/js/builtins/array_natives.hpp>

// Whole ranges of plain arrays at once. A change gives undefined where a hole, an unknown value or anything
// but an open array needs the general way, which is in library source.

namespace tickwise::javascript::library {

/// Whether an array has every element from `first` up to `end`. They count as read.
constexpr bool has_range(machine& m, value list, int first, int end) {
  if (!m.is(list, object_kind::array) || end > m.length_of(list) || !m.afford(price::word * (end - first)))
    return false;
  m.count_items(end - first);
  m.touch_elements(list.ref, first, end);
  const value* const items = m.cells.items + m.objects.items[list.ref].a;
  while (first < end && items[first].is != kind::empty) ++first;
  return first >= end;
}

/// `%copy_elements(target, at, source, from, count)`. The target may be the source, and may grow.
constexpr value copy_elements(machine& m, const arguments& args) {
  const value target = args[0], source = args[2];
  const int at = args[1].ref, from = args[3].ref, count = args[4].ref;
  if (!is_open_array(m, target) || args[1].is != kind::integer || !has_range(m, source, from, from + count))
    return {};
  if (count == 0) return boolean(true);
  if (0LL + at + count > m.length_of(target)) resize_array(m, target, 0LL + at + count);
  if (m.failing) return boolean(true);
  if (m.hears_writes) m.report_resize(target, at, at + count);
  value* const to = m.cells.items + m.objects.items[target.ref].a + at;
  const value* const items = m.cells.items + m.objects.items[source.ref].a + from;
  for (int i = 0; at <= from && i < count; ++i) to[i] = items[i];
  for (int i = count; at > from && i-- > 0;) to[i] = items[i];
  return boolean(true);
}

/// `%fill_elements(list, item, first, end)`, which also fills holes unless a prototype has an index.
constexpr value fill_elements(machine& m, const arguments& args) {
  const int first = args[2].ref, end = args[3].ref;
  if (!is_open_array(m, args[0]) || end > m.length_of(args[0]) || !m.is_bare(args[0].ref)) return {};
  for (int above = prototype_of(m, args[0].ref); above != none; above = prototype_of(m, above))
    if (m.touch(above, parts::key_set); (m.objects[above].flags & altered) != 0) return {};
  if (first >= end || !m.goes_on()) return args[0];
  if (m.hears_writes) m.report_resize(args[0], first, end);
  value *const items = m.cells.items + m.objects.items[args[0].ref].a, item = args[1];
  for (int i = first; i < end; ++i) items[i] = item;
  return m.count_items(end - first), args[0];
}

/// `%reverse_elements(list)`.
constexpr value reverse_elements(machine& m, const arguments& args) {
  const int length = is_open_array(m, args[0]) ? m.length_of(args[0]) : none;
  if (length == none || !has_range(m, args[0], 0, length)) return {};
  if (m.hears_writes) m.report_resize(args[0], 0, length);
  value* const items = m.cells.items + m.objects.items[args[0].ref].a;
  for (int low = 0, high = length - 1; low < high; ++low, --high) {
    const value item = items[low];
    items[low] = items[high], items[high] = item;
  }
  return args[0];
}

/// `%skip_unequal(list, wanted, from)` gives the first index from which on the general way must look. It is
/// `from` if it has to look at all of them.
constexpr value skip_unequal(machine& m, const arguments& args) {
  constexpr int most = 4096;
  const value wanted = args[1];
  int at = args[2].ref;
  if (!m.is(args[0], object_kind::array) || wanted.is == kind::unknown || wanted.is >= kind::real ||
      (wanted.is == kind::string && m.view(wanted).length > longest_interned))
    return args[2];
  const object& list = m.objects.items[args[0].ref];
  const value* const items = m.cells.items + list.a;
  for (const int end = list.b - 1 - at < most ? list.b - 1 : at + most;
       at < end && (items[at].is < kind::unknown || (items[at].is >= kind::real && wanted.ref != 0)) &&
       (items[at].ref != wanted.ref || items[at].is != wanted.is);)
    ++at;
  m.touch_elements(args[0].ref, args[2].ref, at), m.count_items(at - args[2].ref);
  return integer(at);
}

}  // namespace tickwise::javascript::library
