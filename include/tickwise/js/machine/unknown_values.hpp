#pragma once

#include <tickwise/js/machine/machine.hpp>

// Making and telling apart the values that the model cannot know. unknown.hpp computes with them.

namespace tickwise::javascript {

inline constexpr text_view unknown_marker = engine::varies;

constexpr value new_unknown(machine& m, const unknown& record) {
  m.charge(40);
  return {kind::unknown, m.unknowns.add(record)};
}

constexpr value unknown_of(machine& m, unknown_kind is) { return new_unknown(m, {is, 0, 0, 0, 0, 0}); }

/// Text that prints as the string `shown`.
constexpr value unknown_text(machine& m, value shown) {
  return new_unknown(m, {unknown_kind::text, shown.ref, 0, 0, 0, 0});
}
constexpr value unknown_text(machine& m) { return unknown_text(m, m.string(unknown_marker)); }

constexpr bool is_unknown(const machine& m, value v, unknown_kind is) {
  return v.is == kind::unknown && m.unknowns[v.ref].is == is;
}
constexpr bool is_unknown_number(const machine& m, value v) {
  return v.is == kind::unknown && m.unknowns[v.ref].is >= unknown_kind::number;
}
constexpr bool is_textual(const machine& m, value v) {
  return v.is == kind::string || is_unknown(m, v, unknown_kind::text);
}

constexpr value refuse_unknown(machine& m, value v, text_view use) {
  const char* source = "a value";
  if (is_unknown(m, v, unknown_kind::time)) source = "a reading of the clock";
  if (is_unknown(m, v, unknown_kind::chance)) source = "Math.random()";
  return m.refuse(text{} << use << " depends on " << source << " that the model cannot know",
                  problem_kind::unknowable);
}

}  // namespace tickwise::javascript
