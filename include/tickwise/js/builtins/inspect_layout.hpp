#pragma once

#include <tickwise/js/machine/native.hpp>
#include <tickwise/js/machine/rules.hpp>

// How util.inspect breaks an object into lines, once each of its entries is a string in an array.

namespace tickwise::javascript::library {

inline constexpr int line_width = 80, hanging_width = 60;

/// An object prints as `base open entries close`.
struct outline {
  text base, open;
  char close = '}';
  value items{};  // of a collection, with `labels` for a map
  value labels{};
  bool is_never_empty = false;
};

/// A new line or a space.
constexpr text separator(bool breaks, int indent) {
  text out;
  out << (breaks ? '\n' : ' ');
  out.chars.resize(breaks ? indent + 1 : 1, ' ');
  return out;
}

constexpr long long width_of(machine& m, value entries) {
  long long width = 0;
  for (int i = 0; i < m.length_of(entries); ++i) width += unit_count(m, m.element(entries, i));
  return width;
}

constexpr text join_entries(machine& m, value entries, text_view gap) {
  text out;
  for (int i = 0; i < m.length_of(entries) && m.goes_on(4LL * out.chars.size); ++i) {
    if (i > 0) out << ',' << gap;
    out << m.view(m.element(entries, i));
  }
  return out;
}

/// One line if it fits, else an entry to a line.
constexpr value lay_out(machine& m, const outline& shape, value entries, int indent, bool may_be_one_line) {
  const int framing = unit_count(m, m.string(shape.base)) + unit_count(m, m.string(shape.open)) + indent + 10;
  text out = shape.base;
  if (out.chars.size > 0) out << ' ';
  out << shape.open.view();
  if (width_of(m, entries) + 2 * m.length_of(entries) + framing <= line_width && may_be_one_line) {
    const text line = join_entries(m, entries, " ");
    bool is_broken = false;
    for (const char c : line.chars) is_broken = is_broken || c == '\n';
    if (!is_broken || !follows(m, rules::inspect_breaks_around_lines))
      return m.string(out << ' ' << line.view() << ' ' << shape.close);
  }
  const text gap = separator(true, indent + 2);
  return m.string(out << gap.view() << join_entries(m, entries, gap).view() << separator(true, indent).view()
                      << shape.close);
}

/// In the older style the braces share their lines with entries.
constexpr value lay_out_hanging(machine& m, const outline& shape, value entries, int indent) {
  const bool fits = width_of(m, entries) + m.length_of(entries) <= hanging_width;
  const text gap = separator(!fits, indent + 2);
  text out = shape.open;
  if (shape.base.chars.size > 0) out << ' ' << shape.base.view();
  out << (out.chars.size == 1 ? " " : gap.view());
  return m.string(out << join_entries(m, entries, gap).view() << ' ' << shape.close);
}

}  // namespace tickwise::javascript::library
