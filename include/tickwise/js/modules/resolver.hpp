#pragma once

#include <tickwise/host/rules/library.hpp>
#include <tickwise/js/modules/packages.hpp>
#include <tickwise/js/names/lookup.hpp>

// From a specifier to a file, as `require` and `import` find it.
// https://nodejs.org/api/modules.html#all-together
// https://nodejs.org/api/esm.html#resolution-algorithm-specification

namespace tickwise::javascript::modules {

struct resolver_options {
  bool is_import = false;
  bool reads_exports = true;
  bool has_module_sync = true;  // the condition
  bool is_bundler = false;  // for a browser: the condition "browser" for "node", and endings may be left out
};

/// A real path, the name of one of the host's own modules, or an error. With none of these it goes on
/// looking.
struct resolution {
  text found;
  const char* code = "";  // of Node's error, or "unsupported"; then `found` is its message, if that is known

  constexpr bool has_failed() const { return *code != '\0'; }
  constexpr bool is_final() const { return has_failed() || found.chars.size > 0; }
};

class resolver {
 public:
  constexpr resolver(const file_system& files, text_view importer, const engine::profile& host,
                     bool is_import)
      : files_(files),
        importer_(importer),
        host_(host),
        options_{is_import, engine::rules::reads_exports.holds_on(host),
                 engine::rules::requires_modules.holds_on(host),
                 host.family == engine::host_family::browser} {}

  constexpr resolution resolve(text_view specifier) const {
    resolution result = look_for(specifier);
    const bool is_missing = !result.is_final() || ends_with(result.code, "MODULE_NOT_FOUND");
    if (is_missing && !files_.is_complete())
      return {text{} << "the module '" << specifier << "', which is not among the program's files",
              "unsupported"};
    if (result.is_final()) return result;
    return {text{} << "Cannot find module '" << specifier << "'", "MODULE_NOT_FOUND"};
  }

 private:
  static constexpr int deepest_conditions = 32;

  // GCC 12 frees a temporary of `?:` twice, so no text or resolution is made in one.
  constexpr resolution look_for(text_view specifier) const {
    if (specifier == "." || specifier == ".." || starts_with(specifier, "/") ||
        starts_with(specifier, "./") || starts_with(specifier, "../"))
      return at_path(folder_of(importer_), specifier);
    if (starts_with(specifier, "#")) return from_imports(specifier);
    return from_packages(specifier, importer_);
  }

  constexpr bool is_builtin(text_view name) const {
    return starts_with(name, "node:") ||
           (!options_.is_bundler && host_has(host_, "modules", name) != presence::absent);
  }

  constexpr text from_importer() const {
    if (!options_.is_import) return {};
    return text{} << " imported from " << importer_;
  }

  constexpr resolution as_file(text_view path, text_view ending = {}) const {
    const text whole = text{} << path << ending;
    if (files_.kind_of(whole) != path_kind::file) return {};
    return {files_.real_path(whole)};
  }

  /// LOAD_AS_FILE, and in TypeScript the source that a name stands for.
  constexpr resolution with_any_ending(text_view path) const {
    for (const char* ending : endings_)
      if (resolution result = as_file(path, ending); result.is_final()) return result;
    if (!is_typescript(importer_)) return {};
    const text_view ending = extension_of(path);
    const bool is_renamed = ending == ".js" || ending == ".mjs" || ending == ".cjs";
    if (is_renamed) path.length -= 2;
    if (resolution result = as_file(path, is_renamed ? "ts" : ".ts"); result.is_final()) return result;
    return as_file(path, is_renamed ? "d.ts" : ".d.ts");
  }

  /// LOAD_AS_DIRECTORY
  constexpr resolution as_folder(text_view folder) const {
    if (files_.kind_of(folder) != path_kind::folder) return {};
    const package own = package_in(files_, folder);
    if (own.is_faulty) return faulty(own);
    if (const text main = own.fields["main"].string(); main.chars.size > 0) {
      const text path = join(folder, main);
      if (resolution result = with_any_ending(path); result.is_final()) return result;
      if (resolution result = with_any_ending(text{} << path << "/index"); result.is_final()) return result;
    }
    return with_any_ending(text{} << folder << "/index");
  }

  constexpr resolution exactly(text_view path) const {
    if (resolution result = as_file(path); result.is_final()) return result;
    if (!options_.is_import) return {text{} << "Cannot find module '" << path << "'", "MODULE_NOT_FOUND"};
    if (files_.kind_of(path) == path_kind::folder)
      return {text{} << "Directory import '" << path << "' is not supported resolving ES modules"
                     << from_importer(),
              "ERR_UNSUPPORTED_DIR_IMPORT"};
    return {text{} << "Cannot find module '" << path << "'" << from_importer(), "ERR_MODULE_NOT_FOUND"};
  }

  constexpr resolution at_path(text_view folder, text_view relative) const {
    const text path = join(folder, relative), last = text{} << '/' << relative;
    if (!options_.is_import || options_.is_bundler || is_typescript(importer_)) {
      const bool is_folder = ends_with(last, "/") || ends_with(last, "/.") || ends_with(last, "/..");
      if (resolution result = with_any_ending(path); result.is_final() && !is_folder) return result;
      if (resolution result = as_folder(path); result.is_final() || !options_.is_import) return result;
    }
    return exactly(path);
  }

  /// PACKAGE_RESOLVE and LOAD_NODE_MODULES
  constexpr resolution from_packages(text_view specifier, text_view from) const {
    if (is_builtin(specifier)) return {text{} << specifier};
    const int slash = find(specifier, "/", starts_with(specifier, "@") ? find(specifier, "/") + 1 : 0);
    const text_view name = slash == none ? specifier : first_of(specifier, slash);
    const text subpath = text{} << '.' << rest_of(specifier, name.length);
    if (const package own = package_around(files_, from);
        has_exports(own) && own.fields["name"].string().view() == name)
      return from_exports(own, subpath);
    for (text_view folder = from; folder.length > 0;) {
      folder = folder_of(folder);
      if (ends_with(folder, "/node_modules")) continue;
      const text modules = text{} << folder << "/node_modules";
      if (files_.kind_of(modules) != path_kind::folder) continue;
      const package found = package_in(files_, join(modules, name));
      if (found.is_faulty) return faulty(found);
      if (has_exports(found)) return from_exports(found, subpath);
      if (options_.is_import && files_.kind_of(found.folder) != path_kind::folder) continue;
      resolution result;
      if (options_.is_import && slash == none)
        result = as_folder(found.folder);
      else
        result = at_path(modules, specifier);
      if (result.is_final()) return result;
      if (options_.is_import) return {{}, "ERR_MODULE_NOT_FOUND"};
    }
    if (!options_.is_import) return {};
    return {text{} << "Cannot find package '" << name << "'" << from_importer(), "ERR_MODULE_NOT_FOUND"};
  }

  constexpr bool has_exports(const package& own) const {
    return options_.reads_exports && !own.fields["exports"].is_nullish();
  }
  static constexpr resolution faulty(const package& own) {
    return {text{} << "a package.json that is not JSON: " << own.path(), "unsupported"};
  }

  /// PACKAGE_EXPORTS_RESOLVE
  constexpr resolution from_exports(const package& own, text_view subpath) const {
    const json_view exports = own.fields["exports"];
    const vector<json_view> items = exports.items();
    int paths = 0;
    for (int i = 0; exports.is('{') && i < items.size; i += 2)
      paths += starts_with(items[i].spelled, "\".") ? 1 : 0;
    if (paths != 0 && 2 * paths != items.size) return {{}, "ERR_INVALID_PACKAGE_CONFIG"};
    const mapping chosen =
        paths != 0 ? find_mapping(exports, subpath) : mapping{subpath == "." ? exports : json_view{}};
    if (resolution result = from_mapping(own, chosen, false); result.is_final()) return result;
    text message;
    if (subpath == ".")
      message << "No \"exports\" main defined in ";
    else
      message << "Package subpath '" << subpath << "' is not defined by \"exports\" in ";
    return {message << own.path() << from_importer(), "ERR_PACKAGE_PATH_NOT_EXPORTED"};
  }

  /// PACKAGE_IMPORTS_RESOLVE
  constexpr resolution from_imports(text_view specifier) const {
    const package own = package_around(files_, importer_);
    const json_view imports = own.fields["imports"];
    if (!options_.is_import && (!options_.reads_exports || imports.is_nullish()))
      return from_packages(specifier, importer_);
    if (specifier == "#" || starts_with(specifier, "#/"))
      return {text{} << "the specifier '" << specifier << "'", "unsupported"};
    if (resolution result =
            from_mapping(own, imports.is('{') ? find_mapping(imports, specifier) : mapping{}, true);
        result.is_final())
      return result;
    text message = text{} << "Package import specifier \"" << specifier << "\" is not defined";
    if (own.exists()) message << " in package " << own.path();
    return {message << " imported from " << importer_, "ERR_PACKAGE_IMPORT_NOT_DEFINED"};
  }

  constexpr resolution from_mapping(const package& own, const mapping& chosen, bool is_internal) const {
    if (chosen.is_folder) return {text{} << "the mapping of a whole folder in " << own.path(), "unsupported"};
    const json_view target = choose_target(chosen.target, is_internal, 0);
    if (target.is_nullish()) return {};
    if (!is_valid(target, is_internal)) return {{}, "ERR_INVALID_PACKAGE_TARGET"};
    if (chosen.is_pattern && has_invalid_segment(chosen.wildcard))
      return {{}, "ERR_INVALID_MODULE_SPECIFIER"};
    text path;
    for (const char c : target.string()) c == '*' && chosen.is_pattern ? path << chosen.wildcard : path << c;
    if (!starts_with(path, "./")) return from_packages(path, own.path());
    const text whole = join(own.folder, path);
    if (is_internal && is_typescript(importer_))
      if (resolution source = with_any_ending(whole); source.is_final()) return source;
    return exactly(whole);
  }

  static constexpr bool is_valid(json_view target, bool is_internal) {
    const text path = target.string();
    if (starts_with(path, "./")) return !has_invalid_segment(rest_of(path, 2));
    return is_internal && target.is_string() && !starts_with(path, "../") && !starts_with(path, "/") &&
           find(path, ":") == none;
  }

  /// PACKAGE_TARGET_RESOLVE, as far as it goes through conditions and lists of fallbacks.
  constexpr json_view choose_target(json_view target, bool is_internal, int depth) const {
    if ((!target.is('{') && !target.is('[')) || depth == deepest_conditions) return target;
    const vector<json_view> items = target.items();
    json_view last{target.is('[') && items.size == 0 ? "null" : ""};
    for (int i = 0; i < items.size; ++i) {
      if (target.is('{') && !is_condition(items[i++].string())) continue;
      const json_view chosen = choose_target(items[i], is_internal, depth + 1);
      if (chosen.spelled.length == 0) continue;
      if (target.is('{') || is_valid(chosen, is_internal)) return chosen;
      last = chosen;
    }
    return last;
  }

  constexpr bool is_condition(text_view name) const {
    if (name == "default" || name == (options_.is_import ? "import" : "require")) return true;
    if (options_.is_bundler) return name == "browser";
    return name == "node" || name == "node-addons" || (options_.has_module_sync && name == "module-sync");
  }

  static constexpr const char* endings_[] = {"", ".js", ".json", ".node"};

  const file_system& files_;
  text_view importer_;
  const engine::profile& host_;
  resolver_options options_;
};

}  // namespace tickwise::javascript::modules
