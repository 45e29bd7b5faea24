#pragma once

#include <tickwise/js/machine/machine.hpp>

// Strings as programs see them: sequences of UTF-16 units.

namespace tickwise::javascript {

constexpr int unit_count(const machine& m, value string) { return m.strings.entries.items[string.ref].units; }

constexpr bool is_ascii(const machine& m, value string) {
  return m.strings.entries.items[string.ref].units == m.strings.entries.items[string.ref].bytes;
}

constexpr bool is_surrogate(int code) { return code >= 0xd800 && code <= 0xdfff; }

constexpr vector<int> units_of(machine& m, value string) {
  vector<int> units;
  const text_view bytes = m.view(string);
  m.charge(14LL * bytes.length);
  units.reserve(unit_count(m, string));
  for (const char* at = bytes.chars; at != bytes.end();) {
    const int code = next_code_point(at);
    if (code > 0xffff) units.push(0xd800 + ((code - 0x10000) >> 10));
    units.push(code > 0xffff ? 0xdc00 + (code & 0x3ff) : code);
  }
  return units;
}

constexpr int unit_at(machine& m, value string, int index) {
  return is_ascii(m, string) ? m.view(string).chars[index] : units_of(m, string)[index];
}

/// The units from `first` up to `end`, which must be within the string.
constexpr value substring(machine& m, value string, int first, int end) {
  if (is_ascii(m, string)) {
    m.charge(20 + 2 * (end - first));
    return value{kind::string, m.strings.slice(string.ref, first, end - first)};
  }
  const vector<int> units = units_of(m, string);
  text out;
  m.charge(28LL * (end - first));
  for (int i = first; i < end; ++i) append_code_point(out, units.items[i]);
  return m.string(out);
}

/// Appends WTF-8, joining a surrogate pair that the seam divides.
constexpr void append_string(text& out, text_view more) {
  const char* at = more.chars;
  if (more.length >= 3 && *at == '\xed') append_code_point(out, next_code_point(at));
  out.chars.append(at, more.length - static_cast<int>(at - more.chars));
}

inline constexpr int long_string = 256;

constexpr value concatenate(machine& m, value left, value right) {
  const text_view first = m.view(left), second = m.view(right);
  if (first.length == 0 || second.length == 0) return first.length == 0 ? right : left;
  const int size = first.length + second.length;
  // A long string is paid for in advance, and then `m.string` must not charge for it again.
  if (size > long_string && !m.afford(4LL * size, 2LL * size)) return left;
  text out;
  out.chars.reserve(size);
  out.chars.append(first.chars, first.length);
  append_string(out, second);
  m.charge(size > long_string ? -3LL * size : 40 + size);
  return m.string(out);
}

/// Negative, zero or positive.
constexpr int compare_strings(machine& m, value left, value right) {
  const vector<int> a = units_of(m, left), b = units_of(m, right);
  int i = 0;
  while (i < a.size && i < b.size && a.items[i] == b.items[i]) ++i;
  m.charge(i);
  return i < a.size && i < b.size ? a[i] - b[i] : a.size - b.size;
}

}  // namespace tickwise::javascript
