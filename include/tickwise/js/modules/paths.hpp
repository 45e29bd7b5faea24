#pragma once

#include <tickwise/support/text.hpp>

// Absolute POSIX paths, and the little that they need of text.

namespace tickwise::javascript::modules {

using engine::none;
using engine::text;
using engine::text_view;
using engine::vector;

constexpr text_view first_of(text_view whole, int count) { return {whole.chars, count}; }
constexpr text_view rest_of(text_view whole, int from) { return {whole.chars + from, whole.length - from}; }

constexpr bool starts_with(text_view whole, text_view start) {
  return whole.length >= start.length && first_of(whole, start.length) == start;
}
constexpr bool ends_with(text_view whole, text_view end) {
  return whole.length >= end.length && rest_of(whole, whole.length - end.length) == end;
}
constexpr int find(text_view whole, text_view part, int from = 0) {
  for (int i = from; i + part.length <= whole.length; ++i)
    if (whole.chars[i] == part.chars[0] && text_view{whole.chars + i, part.length} == part) return i;
  return none;
}

/// The machine's strings must be, and a file's name need not.
constexpr bool is_utf8(text_view bytes) {
  int awaited = 0;
  for (const char each : bytes) {
    const int c = each & 0xff;
    if (((c & 0xc0) == 0x80) != (awaited > 0) || c == 0xc0 || c == 0xc1 || c > 0xf4) return false;
    awaited = awaited > 0 ? awaited - 1 : c < 0x80 ? 0 : c < 0xe0 ? 1 : c < 0xf0 ? 2 : 3;
  }
  return awaited == 0;
}

/// Empty for what is in the root.
constexpr text_view folder_of(text_view path) {
  while (path.length > 0 && path.chars[path.length - 1] != '/') --path.length;
  return first_of(path, path.length == 0 ? 0 : path.length - 1);
}

/// With its dot, or empty.
constexpr text_view extension_of(text_view path) {
  for (int i = path.length - 1; i > 0 && path.chars[i] != '/'; --i)
    if (path.chars[i] == '.' && path.chars[i - 1] != '/') return rest_of(path, i);
  return {};
}

constexpr bool is_typescript(text_view path) {
  const text_view ending = extension_of(path);
  return ending == ".ts" || ending == ".mts" || ending == ".cts";
}

constexpr bool is_in_package(text_view path) { return find(path, "/node_modules/") != none; }

/// Where `path` leads from a folder, with no `.` or `..` left, and no slash at its end.
constexpr text join(text_view folder, text_view path) {
  text out;
  if (!starts_with(path, "/")) out << folder;
  for (int start = 0, end = 0; start < path.length; start = ++end) {
    while (end < path.length && path.chars[end] != '/') ++end;
    const text_view part{path.chars + start, end - start};
    if (part == "..")
      out.chars.size = folder_of(out).length;
    else if (part.length > 0 && part != ".")
      out << '/' << part;
  }
  return out;
}

}  // namespace tickwise::javascript::modules
