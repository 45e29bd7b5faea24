#pragma once

#include <tickwise/js/builtins/string_natives.hpp>
#include <tickwise/js/hosts/declare.hpp>

// POSIX paths, and cutting an address into its parts.

namespace tickwise::javascript::hosts {

/// `path.normalize`. This and the next are native because every request needs them.
constexpr value normal_path(machine& m, const arguments& args) {
  const text_view path = m.scan(args[0], price::character);
  const bool is_absolute = path.length > 0 && path.chars[0] == '/';
  vector<text_view> kept;
  for (int start = 0, end = 0; start < path.length; start = ++end) {
    while (end < path.length && path.chars[end] != '/') ++end;
    const text_view part{path.chars + start, end - start};
    if (part == ".." && kept.size > 0 && kept.back() != "..")
      kept.pop();
    else if (part.length > 0 && part != "." && !(part == ".." && is_absolute))
      kept.push(part);
  }
  if (kept.size == 0 && is_absolute) return m.string("/");
  if (kept.size == 0) kept.push(".");
  text out;
  for (int i = 0; i < kept.size; ++i) out << (i > 0 || is_absolute ? "/" : "") << kept[i];
  if (path.length > 0 && path.chars[path.length - 1] == '/') out << '/';
  return m.string(out);
}

/// What stands for `id_mark` in known text.
inline constexpr char spelled_id_mark = '\x01';

/// `%spell_ids(text)` gives known text as it is, and undefined if more than its random ids is unknown.
constexpr value spell_ids(machine& m, const arguments& args) {
  if (args[0].is != kind::unknown) return args[0];
  if (!has_identity(m, args[0])) return {};
  identity_as_key(m, args[0]);
  text out;
  bool is_in_id = false;
  for (const char each : identity_text(m, args[0])) {
    is_in_id = is_in_id != (each == id_mark);
    out << (each == id_mark ? spelled_id_mark : is_in_id && each == '/' ? '_' : each);
  }
  return m.string(out);
}

/// `%with_ids(text)` undoes that.
constexpr value with_ids(machine& m, const arguments& args) {
  if (args[0].is != kind::string) return args[0];
  text out;
  int marks = 0;
  out << identity_mark;
  for (const char each : m.scan(args[0])) {
    marks += each == spelled_id_mark ? 1 : 0;
    out << (each == spelled_id_mark ? id_mark : marks % 2 == 1 && each == '_' ? '/' : each);
  }
  return marks == 0 || marks % 2 == 1 ? args[0] : from_key(m, m.lasting_string(out));
}

/// `%cut(text, mark)`: the text before an ASCII mark, and the rest from that mark on.
constexpr value cut(machine& m, const arguments& args) {
  const value given = to_string(m, args[0]);
  if (m.failing) return {};
  const text_view whole = m.view(given), mark = m.view(args[1]);
  const int found = library::find_bytes(m, whole, mark, 0);
  const int at = found < 0 ? whole.length : found;
  const text before = text{} << text_view{whole.chars, at},
             rest = text{} << text_view{whole.chars + at, whole.length - at};
  const value both = m.new_array();
  m.append(both, m.string(before));
  m.append(both, m.string(rest));
  return both;
}

}  // namespace tickwise::javascript::hosts
