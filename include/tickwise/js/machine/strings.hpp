#pragma once

#include <tickwise/js/machine/machine.hpp>
#include <tickwise/js/syntax/code_points.hpp>

// Strings as programs see them: sequences of UTF-16 units. They are stored as WTF-8, and an *offset* counts
// bytes. A character of four bytes is two units, and the offset between those is two bytes into it.

namespace tickwise::javascript {

constexpr int unit_count(const machine& m, value string) {
  return string.ref < first_long_string ? m.strings.entries.items[string.ref].units
                                        : m.long_texts.at(string.ref).units;
}

constexpr bool is_ascii(const machine& m, value string) {
  return unit_count(m, string) == m.view(string).length;
}

/// Where the unit that ends at `at` starts.
constexpr const char* previous_unit(const char* at) {
  if ((at[-1] & 0x80) == 0) return at - 1;
  return (at[-2] & 0xc0) == 0xc0 || (at[-3] & 0xf0) != 0xe0 ? at - 2 : at - 3;
}

constexpr int units_between(const char* from, const char* to) {
  int count = 0;
  for (; from < to; ++count) next_unit(from);
  return count;
}

/// A place that is known, at or before a unit of a long string.
constexpr int nearby_offset(machine& m, value string, int index) {
  int& list = m.offsets.by_string[static_cast<hash_code>(string.ref)];
  if (list == none) list = m.offsets.lists.push({}), m.offsets.lists.back().push(0), m.offsets.bytes += 80;
  vector<int>& known = m.offsets.lists.items[list];
  const char* const first = m.view(string).chars;
  for (const char* at = first + known.back(); known.size <= index / unit_offsets::spacing;) {
    for (int i = 0; i < unit_offsets::spacing; ++i) next_unit(at);
    known.push(static_cast<int>(at - first)), m.offsets.bytes += 4,
        m.charge(price::item * unit_offsets::spacing);
  }
  return known.items[index / unit_offsets::spacing];
}

/// The offset of a unit, or of the end.
constexpr int offset_of(machine& m, value string, int index) {
  constexpr int near = 64;
  const text_view chars = m.view(string);
  const int count = unit_count(m, string);
  if (count == chars.length) return index;
  const bool is_from_end = count - index < near && count - index < index;
  const bool is_far = !is_from_end && index >= near;
  const char* at = is_from_end ? chars.end() : chars.chars + (is_far ? nearby_offset(m, string, index) : 0);
  int left = is_from_end ? count - index : is_far ? index % unit_offsets::spacing : index;
  for (m.charge(price::item * (left + 3)); left > 0; --left)
    is_from_end ? static_cast<void>(at = previous_unit(at)) : static_cast<void>(next_unit(at));
  return static_cast<int>(at - chars.chars);
}

constexpr int unit_at(machine& m, value string, int index) {
  const char* at = m.view(string).chars + offset_of(m, string, index);
  return next_unit(at);
}

/// Appends WTF-8, joining a surrogate pair that the seam divides.
constexpr void append_string(text& out, text_view more) {
  const char* at = more.chars;
  if (more.length >= 3 && *at == '\xed') append_code_point(out, next_code_point(at));
  out.chars.append(at, more.length - static_cast<int>(at - more.chars));
}

/// Appends the units between two offsets of a text.
constexpr void append_units(text& out, text_view whole, int first, int end) {
  if (first == end) return;
  const char *at = whole.chars + first, *last = whole.chars + end;
  const bool ends_within = end < whole.length && (*last & 0xc0) == 0x80;
  if ((*at & 0xc0) == 0x80) append_code_point(out, next_unit(at));
  if (ends_within) last -= 2;
  append_string(out, {at, static_cast<int>(last - at)});
  if (ends_within) append_code_point(out, next_unit(last));
}

/// The part between two offsets. Its `units` are counted if they are none.
constexpr value part_of(machine& m, value string, int first, int end, int units = none) {
  const text_view whole = m.view(string), part{whole.chars + first, end - first};
  if (part.length == whole.length) return string;
  if (part.length > 0 &&
      ((*part.chars & 0xc0) == 0x80 || (end < whole.length && (*part.end() & 0xc0) == 0x80))) {
    text out;
    append_units(out, whole, first, end);
    return m.string(out);
  }
  if (part.length <= longest_interned && string.ref < first_long_string)
    return m.slice_of(string.ref, first, part.length);
  if (part.length <= longest_interned || string.ref < first_long_string) return m.string(part);
  const long_strings::stretch all = m.long_texts.at(string.ref);
  if (units == none) units = all.units == all.bytes ? part.length : count_units(part);
  return {kind::string, m.long_texts.add({all.buffer, all.first + first, part.length, units})};
}

/// The units from `first` up to `end`, which must be within the string.
constexpr value substring(machine& m, value string, int first, int end) {
  const int from = offset_of(m, string, first);
  if (end != first + 1) return part_of(m, string, from, offset_of(m, string, end), end - first);
  const char *const chars = m.view(string).chars, *at = chars + from;
  next_unit(at);
  return part_of(m, string, from, static_cast<int>(at - chars), 1);
}

/// Going through this many bytes of text counts as one operation of the program.
inline constexpr int bytes_per_item = 16;

/// A string that is long already is likely to grow further, so its copy gets room at that end.
constexpr value concatenate_long(machine& m, value left, value right) {
  const text_view first = m.view(left), second = m.view(right);
  const int units = unit_count(m, left) + unit_count(m, right), size = first.length + second.length;
  const bool appends = first.length >= second.length;
  const int longer = appends ? left.ref : right.ref;
  if (longer >= first_long_string &&
      m.afford(price::entry + price::word * (appends ? second : first).length)) {
    const int id =
        appends ? m.long_texts.append(longer, second, units) : m.long_texts.prepend(longer, first, units);
    if (id != none) return {kind::string, id};
  }
  const int room = longer < first_long_string ? 0 : size / 2;
  // One that has grown at its front before may well go on at both ends.
  const int before = !appends || (room != 0 && m.long_texts.has_grown_at_front(longer)) ? room : 0;
  if (!m.afford(price::word * (size + before), 0LL + size + before)) return left;
  return {kind::string, m.long_texts.add(first, second, units, before, room)};
}

constexpr value concatenate(machine& m, value left, value right) {
  const text_view first = m.view(left), second = m.view(right);
  if (first.length == 0 || second.length == 0) return first.length == 0 ? right : left;
  const int size = (++m.work.operations, first.length + second.length);
  if (*second.chars == '\xed' && first.length >= 3 && first.chars[first.length - 3] == '\xed') {
    text out;
    if (m.goes_on(2LL * size)) append_string(out << first, second);
    return m.string(out);
  }
  if (size > longest_interned) return concatenate_long(m, left, right);
  char joined[longest_interned];
  for (int i = 0; i < size; ++i)
    joined[i] = i < first.length ? first.chars[i] : second.chars[i - first.length];
  return m.string({joined, size});
}

/// Whether two strings with different ids are equal all the same.
constexpr bool is_same_text(machine& m, value left, value right) {
  if (left.ref < first_long_string && right.ref < first_long_string) return false;
  const text_view a = m.view(left), b = m.view(right);
  return a.length == b.length && m.afford(price::word * a.length) && a == b;
}

/// Negative, zero or positive.
constexpr int compare_strings(machine& m, value left, value right) {
  const text_view a = m.view(left), b = m.view(right);
  const char *x = a.chars, *y = b.chars;
  int difference = 0;
  while (difference == 0 && x != a.end() && y != b.end()) difference = next_unit(x) - next_unit(y);
  m.charge(price::character * (x - a.chars));
  return difference != 0 ? difference : static_cast<int>((a.end() - x) - (b.end() - y));
}

}  // namespace tickwise::javascript
