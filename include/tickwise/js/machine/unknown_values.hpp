#pragma once

#include <tickwise/js/machine/machine.hpp>

// Making and telling apart the values that the model cannot know. unknown.hpp computes with them.

namespace tickwise::javascript {

inline constexpr text_view unknown_marker = engine::varies;

constexpr value new_unknown(machine& m, const unknown& record) {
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

// Random ids. Text that holds some has an identity: a lasting string that spells the known parts, and each id
// between two bytes that no text has. It stands for the text as a key.

inline constexpr char identity_mark = '\xff', id_mark = '\xfe';

constexpr bool has_identity(const machine& m, value v) {
  return is_unknown(m, v, unknown_kind::text) && m.unknowns[v.ref].b != 0;
}

/// Without its first byte, so that it can be joined to more.
constexpr text_view identity_text(const machine& m, value v) {
  const text_view whole = m.strings[m.unknowns[v.ref].b - 1];
  return {whole.chars + 1, whole.length - 1};
}

constexpr value with_identity(machine& m, value unknown_text, text_view identity) {
  m.unknowns[unknown_text.ref].b = m.lasting_string(text{} << identity_mark << identity).ref + 1;
  return unknown_text;
}

constexpr value identity_as_key(machine& m, value v) {
  m.loop.assume("random ids differ from each other, and from any other text");
  return {kind::string, m.unknowns[v.ref].b - 1};
}

/// A key as the program gets it back.
constexpr value from_key(machine& m, value name) {
  if (name.is != kind::string || m.view(name).length == 0 || m.view(name).chars[0] != identity_mark)
    return name;
  text shown;
  bool is_in_id = false;
  for (const char each : m.view(name)) {
    is_in_id = is_in_id != (each == id_mark);
    if (each == id_mark && is_in_id) shown << unknown_marker;
    if (!is_in_id && each != id_mark && each != identity_mark) shown << each;
  }
  return new_unknown(m, {unknown_kind::text, m.string(shown).ref, name.ref + 1, 0, 0, 0});
}

constexpr value refuse_unknown(machine& m, value v, text_view use) {
  const char* source = "a value";
  if (is_unknown(m, v, unknown_kind::time)) source = "a reading of the clock";
  if (is_unknown(m, v, unknown_kind::chance)) source = "Math.random()";
  return m.refuse(text{} << use << " depends on " << source << " that the model cannot know",
                  problem_kind::unknowable);
}

}  // namespace tickwise::javascript
