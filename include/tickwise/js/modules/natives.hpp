#pragma once

#include <tickwise/js/modules/commonjs_exports.hpp>
#include <tickwise/js/modules/compile_file.hpp>
#include <tickwise/js/modules/resolver.hpp>
#include <tickwise/js/realm.hpp>

// What the loader in library/modules/ asks about files. All runs share the answers.

namespace tickwise::javascript::modules {

inline constexpr int steps_to_resolve = 20'000;

enum class question : int { resolution, description, commonjs_names, format };

constexpr int& known_answer(program& shared, question asked, int about, int from = 0, int variant = 0) {
  engine::hasher hash;
  hash.add(static_cast<long long>(asked) << 32 | variant),
      hash.add(static_cast<long long>(about) << 32 | from);
  return shared.known_about_files(hash.code);
}

/// A string's id that no collection frees.
constexpr int lasting(machine& m, value string) { return m.lasting_string(text{} << m.view(string)).ref; }

constexpr text_view path_of(const program& shared, text_view name) {
  return name == shared.file_name ? shared.files->entry_path() : name;
}

/// `(specifier, importer, is_import)`: a path, the name of a host's module, or "!CODE message".
constexpr value resolve(machine& m, const arguments& args) {
  const int specifier = lasting(m, args[1]), importer = lasting(m, args[2]);
  const int variant = (m.loop.is_browser() ? 0 : m.loop.host.version) * 2 + args[3].ref;
  if (known_answer(m.shared, question::resolution, specifier, importer, variant) == none) {
    if (!m.afford(steps_to_resolve)) return {};
    const resolution result =
        resolver(*m.shared.files, path_of(m.shared, m.strings[importer]), m.loop.host, args[3].ref != 0)
            .resolve(m.strings[specifier]);
    if (!is_utf8(result.found) || !is_utf8(m.strings[importer]))
      return m.refuse_unsupported("a path that is not UTF-8");
    text answer;
    if (result.has_failed()) answer << '!' << result.code << ' ';
    const int id = m.strings.intern(answer << result.found);
    known_answer(m.shared, question::resolution, specifier, importer, variant) = id;
  }
  return {kind::string, known_answer(m.shared, question::resolution, specifier, importer, variant)};
}

/// A package.json is read once for all the files of a folder that have one ending.
constexpr format known_format(program& shared, text_view path) {
  const int folder = shared.code.strings.intern(folder_of(path)),
            ending = shared.code.strings.intern(extension_of(path));
  int& known = known_answer(shared, question::format, folder, ending);
  if (known == none) known = static_cast<int>(format_of(*shared.files, path));
  return static_cast<format>(known);
}

constexpr value refuse_file(machine& m, const compilation& failed) {
  return m.refuse(text{} << m.strings[failed.message], failed.problem, failed.place);
}

/// `(path, is_dynamic, is_alone)`: a JSON file's text, or the function that describes any other. See `$open`
/// for when it is the line of a fault instead, which is negated if the file may be a script.
constexpr value open(machine& m, const arguments& args) {
  const file_system& files = *m.shared.files;
  const int name = lasting(m, args[1]);
  const int variant =
      m.loop.is_browser() && m.strings[name] != m.shared.file_name && is_in_package(m.strings[name]) ? 1 : 0;
  int function = known_answer(m.shared, question::description, name, 0, variant);
  if (function == none) {
    const text path = text{} << m.strings[name];
    const format is = known_format(m.shared, path);
    if (is == format::faulty_package)
      return m.refuse(text{} << package_around(files, path).path() << " is not JSON",
                      problem_kind::bad_input);
    const placed_file file = files.place(path);
    if (file.bytes == 0 && file.problem.kind != problem_kind::no_problem)
      return m.refuse(text{} << path << ": " << file.problem.message, file.problem.kind);
    const long long estimate = price::character * file.bytes;
    if (!m.afford(estimate)) return {};
    if (is == format::json)
      return is_utf8(text_of(files, file))
                 ? m.string(text_of(files, file))
                 : m.refuse(text{} << path << " is not UTF-8", problem_kind::bad_input);
    const compilation made = compile_file(m.shared.code, files, path, is, m.loop.host.limits, variant != 0);
    if (made.problem == problem_kind::bad_input && args[2] == boolean(true) && !is_typescript(path) &&
        is_utf8(text_of(files, file)))
      if (is == format::module || args[3] == boolean(true))
        return integer(made.place / place_columns * (is == format::module ? 1 : -1));
    if (made.function == none) return refuse_file(m, made);
    m.charge(made.steps - estimate);
    function = known_answer(m.shared, question::description, name, 0, variant) = made.function;
  }
  return m.new_object(object_kind::closure, usual_prototype, function, none, none);
}

/// `(path)`: the names that Node sees in a CommonJS file, after "." each, and the modules that it passes on,
/// after "*". A null ends each.
constexpr value commonjs_names(machine& m, const arguments& args) {
  const int name = lasting(m, args[1]);
  if (known_answer(m.shared, question::commonjs_names, name) == none) {
    const placed_file file = m.shared.files->place(path_of(m.shared, m.strings[name]));
    if (!m.afford(price::character * file.bytes)) return {};
    const file_lexer reader(m.shared.code, *m.shared.files, file, m.loop.host.limits);
    if (reader.result.problem != problem_kind::no_problem) return refuse_file(m, reader.result);
    const commonjs_exports found(m.strings, reader.tokens);
    text all;
    for (const int each : found.names) all << '.' << m.strings[each] << '\0';
    for (const int each : found.reexports) all << '*' << m.strings[each] << '\0';
    const int id = m.strings.intern(all);
    known_answer(m.shared, question::commonjs_names, name) = id;
  }
  return {kind::string, known_answer(m.shared, question::commonjs_names, name)};
}

/// `(body, cell, link)`: gives an import its link, in a scope that no other code has seen yet.
constexpr value bind_import(machine& m, const arguments& args) {
  m.cells[m.objects[args[1].ref].b + args[2].ref] = args[3];
  return {};
}

constexpr value read_binding(machine& m, value link, int name) {
  const value holder = m.element(link, 0);
  if (m.objects.items[link.ref].b == 1) return holder;
  const int scope = m.objects.items[holder.ref].b, cell = m.cells.items[m.objects.items[link.ref].a + 1].ref;
  if (m.hears_reads) report_variable(m, scope, cell * place_hops, name, false);
  if (m.cells.items[scope + cell].is == kind::empty)
    return instructions::throw_uninitialized(m, name), value{};
  return m.cells.items[scope + cell];
}

/// `(link, name)`
constexpr value read_link(machine& m, const arguments& args) {
  return read_binding(m, args[1], m.interned(args[2]));
}

/// Even to ask about a namespace's export throws while that has no value yet.
constexpr void check_export(machine& m, int owner, key name) {
  if (m.objects[owner].prototype == none && m.find_property(owner, m.slot_key("is_namespace")) != none)
    get(m, {kind::object, owner}, name);
}

constexpr value running_file(machine& m, const arguments& /*args*/) {
  const text_view path = m.shared.files->path_at(m.place() / place_columns);
  if (!is_utf8(path)) return m.refuse_unsupported("a path that is not UTF-8");
  return m.string(path == m.shared.files->entry_path() ? m.shared.file_name : path);
}

/// `(line)`: where errors and refusals are, while none of the program's code runs. Returns where they were.
constexpr value stand_at(machine& m, const arguments& args) {
  const int before = m.outer_site;
  m.outer_site = args[1].ref;
  return integer(before);
}

constexpr value running_line(machine& m, const arguments& /*args*/) { return integer(m.site()); }
constexpr value thrown_line(machine& m, const arguments& /*args*/) { return integer(m.thrown_site); }

constexpr value is_node_before(machine& m, const arguments& args) {
  return boolean(m.loop.host.family == engine::host_family::node && m.loop.host.version < args[1].ref);
}

constexpr int users_site(const machine& m) {
  for (int i = m.frames.size, at = m.address; at != none && i > 0; at = m.frames.items[--i].return_address)
    if (const int found = m.shared.code.instructions.items[at - 1].place;
        found != 0 &&
        (m.shared.code.functions.items[m.frames.items[i - 1].function].flags & is_of_package) == 0)
      return found / place_columns;
  return m.place() / place_columns;
}

/// Whether a package is loading, with none of the user's code in between. lodash then asks a hundred times
/// whether 16 ms have passed, and a stall at any few of those places would be another run.
constexpr bool overlooks_stalls(machine& m) {
  for (int i = m.frames.size; i-- > 0; m.charge(price::item)) {
    const int flags = m.shared.code.functions[m.frames[i].function].flags;
    if ((flags & (is_library | is_of_package)) == 0) return false;
    if ((flags & is_whole_file) != 0)
      return m.loop.assume("a package that reads the clock while it loads sees no stall"), true;
  }
  return false;
}

/// `(path)`: the text of a file that the compiler was given by name.
constexpr value given_text(machine& m, const arguments& args) {
  const file_system& files = *m.shared.files;
  if (files.is_complete() || files.kind_of(m.view(args[1])) != path_kind::file) return {};
  return m.lasting_string(files.contents(m.view(args[1])));
}

/// In the order of library/modules/files.js.
inline constexpr native_function operations[] = {resolve,        open,         commonjs_names, bind_import,
                                                 read_link,      running_file, stand_at,       thrown_line,
                                                 is_node_before, running_line, given_text};

constexpr value operate(machine& m, const arguments& args) { return operations[args[0].ref](m, args); }

constexpr text name_of_line(const file_system& files, int line) { return files.name_of_line(line); }

inline constexpr file_access access{operate,    read_binding,     check_export,
                                    users_site, overlooks_stalls, name_of_line};

}  // namespace tickwise::javascript::modules
