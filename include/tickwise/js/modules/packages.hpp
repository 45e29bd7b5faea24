#pragma once

#include <tickwise/js/modules/file_system.hpp>
#include <tickwise/js/modules/json_view.hpp>

// What a package.json says. https://nodejs.org/api/esm.html#resolution-algorithm-specification

namespace tickwise::javascript::modules {

struct package {
  text folder;
  json_view fields;  // nothing if there is no package.json, or if it is faulty
  bool is_faulty = false;

  constexpr bool exists() const { return is_faulty || fields.is('{'); }
  constexpr text path() const { return text{} << folder << "/package.json"; }
};

constexpr package package_in(const file_system& files, text_view folder) {
  package found{text{} << folder, {}};
  if (files.kind_of(found.path()) != path_kind::file) return found;
  found.fields = json_view::of_object(files.contents(found.path()));
  found.is_faulty = !found.fields.is('{');
  return found;
}

/// LOOKUP_PACKAGE_SCOPE
constexpr package package_around(const file_system& files, text_view path) {
  while (path.length > 0) {
    path = folder_of(path);
    if (ends_with(path, "/node_modules")) break;
    if (package found = package_in(files, path); found.exists()) return found;
  }
  return {};
}

enum class format : int { commonjs, module, json, by_syntax, faulty_package };

/// ESM_FILE_FORMAT, short of looking at the text.
constexpr format format_of(const file_system& files, text_view path) {
  const text_view ending = extension_of(path);
  if (ending == ".mjs" || ending == ".mts") return format::module;
  if (ending == ".cjs" || ending == ".cts") return format::commonjs;
  if (ending == ".json") return format::json;
  const package scope = package_around(files, path);
  if (scope.is_faulty) return format::faulty_package;
  const text_view type = scope.fields["type"].spelled;
  return type == "\"module\""     ? format::module
         : type == "\"commonjs\"" ? format::commonjs
                                  : format::by_syntax;
}

/// The entry of `exports` or `imports` that a name selects.
struct mapping {
  json_view target;
  text_view wildcard{};  // what `*` stands for
  bool is_pattern = false;
  bool is_folder = false;  // "./lib/", which Node 17 dropped
};

/// PACKAGE_IMPORTS_EXPORTS_RESOLVE
constexpr mapping find_mapping(json_view map, text_view name) {
  mapping best;
  int best_star = none, best_length = 0;
  const vector<json_view> items = map.items();
  for (int i = 0; i < items.size; i += 2) {
    const text key = items[i].string();
    const int star = find(key, "*"), length = key.chars.size;
    if (star == none && key.view() == name) return {items[i + 1]};
    if (star == none && best_star == none && ends_with(key, "/") && starts_with(name, key))
      best.is_folder = true;
    if (star == none || find(key, "*", star + 1) != none || name.length < length ||
        !starts_with(name, first_of(key, star)) || !ends_with(name, rest_of(key, star + 1)))
      continue;
    if (star < best_star || (star == best_star && length <= best_length)) continue;
    best = {items[i + 1], {name.chars + star, name.length - length + 1}, true};
    best_star = star, best_length = length;
  }
  return best;
}

/// Whether a target or a wildcard could lead out of its package.
constexpr bool has_invalid_segment(text_view path) {
  const text whole = text{} << '/' << path << '/';
  return find(whole, "/../") != none || find(whole, "/./") != none || is_in_package(whole);
}

}  // namespace tickwise::javascript::modules
