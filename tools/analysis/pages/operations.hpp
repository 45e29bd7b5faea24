#pragma once

#include <string>
#include <tickwise/api/pages.hpp>
#include <tickwise/js/modules/program.hpp>

#include "analysis/project.hpp"
#include "script_compiler.hpp"

// What library/browser/page_operations.js asks for. The page is the entry of a program of several files, so a
// script within it keeps the page's own lines.

namespace tickwise::javascript::pages {

using modules::placed_file;

/// These go on from modules::question.
enum class question : int { script = 100, handler, action };

inline int& known_answer(program& shared, question asked, int about, int from = 0, int variant = 0) {
  return modules::known_answer(shared, static_cast<modules::question>(asked), about, from, variant);
}

/// The bytes of a text's first `units` UTF-16 units.
inline int bytes_of(text_view whole, int units) {
  int bytes = 0;
  for (; bytes < whole.length; ++bytes) {
    const auto byte = static_cast<unsigned char>(whole.chars[bytes]);
    if ((byte & 0xc0U) == 0x80U) continue;
    if (units <= 0) break;
    units -= byte >= 0xf0U ? 2 : 1;
  }
  return bytes;
}

inline text_view page_text(const machine& m) { return m.shared.source; }

/// The part of the page between two indices of its text.
inline placed_file part_of_page(const machine& m, int from, int to) {
  const int first = bytes_of(page_text(m), from);
  return {first, bytes_of(page_text(m), to) - first, modules::line_ends_in({page_text(m).chars, first}), 0};
}

/// Has `compile` use a compiler of that class on a part of the long text.
template <class Compiler>
compilation compile_part(machine& m, const placed_file& part, source_kind goal, const auto& compile) {
  const engine::search_limits& limits = m.loop.host.limits;
  const text_view whole = m.shared.files->long_text();
  modules::file_lexer reader(m.shared.code, *m.shared.files, part, limits);
  int indent = 0;
  while (part.first_byte + part.bytes <= page_text(m).length && indent < part.first_byte &&
         whole.chars[part.first_byte - indent - 1] != '\n')
    ++indent;
  const auto shift = [&](int& place) {
    if (place / place_columns == part.lines_before + 1 && place % place_columns != 0)
      place += place % place_columns + indent < place_columns ? indent : -(place % place_columns);
  };
  shift(reader.result.place);
  if (reader.result.problem != problem_kind::no_problem) return reader.result;
  for (token& each : reader.tokens) shift(each.place);
  Compiler parser(m.shared.code, whole, goal, reader.tokens, limits.nesting * 4);
  compile(parser, limits.steps);
  m.charge(reader.result.steps + parser.result.steps);
  return parser.result;
}

/// `(path)` for a file, or `(undefined, from, to)` for a part of the page: a function that runs that script.
inline value classic_script(machine& m, const arguments& args) {
  const int path = args[1].is == kind::string ? modules::lasting(m, args[1]) : none, from = args[2].ref;
  if (known_answer(m.shared, question::script, path, from) == none) {
    const placed_file part =
        path == none ? part_of_page(m, from, args[3].ref) : m.shared.files->place(m.strings[path]);
    if (part.bytes == 0 && part.problem.kind != problem_kind::no_problem)
      return m.refuse(text{} << m.strings[path] << ": " << part.problem.message, part.problem.kind);
    const compilation made = compile_part<script_compiler>(
        m, part, source_kind::script,
        [](script_compiler& parser, long long steps) { parser.compile_script(steps); });
    if (made.function == none) return modules::refuse_file(m, made);
    known_answer(m.shared, question::script, path, from) = made.function;
  }
  return new_closure(m, known_answer(m.shared, question::script, path, from), none);
}

/// Lets the loader of modules find that text as a module, whatever its syntax and its package say.
inline value add_module(machine& m, int name, const placed_file& part) {
  if (modules::known_answer(m.shared, modules::question::description, name) != none) return {};
  const modules::file_traits traits{modules::is_typescript(m.shared.files->path_at(part.lines_before + 1))};
  const compilation made = compile_part<modules::file_compiler>(
      m, part, source_kind::module,
      [&](modules::file_compiler& parser, long long steps) { parser.compile_file(traits, steps); });
  if (made.function == none) return modules::refuse_file(m, made);
  modules::known_answer(m.shared, modules::question::description, name) = made.function;
  return {};
}

/// To a browser, each script that is imported is a module. Packages are left to a bundler.
inline value open_module(machine& m, const arguments& args) {
  const int name = modules::lasting(m, args[1]);
  const text path = text{} << m.strings[name];
  if (modules::known_answer(m.shared, modules::question::description, name) == none &&
      tools::to_string(path).ends_with("js") && !modules::is_in_package(path))
    if (const placed_file file = m.shared.files->place(path); file.bytes > 0) add_module(m, name, file);
  return m.failing ? value{} : modules::open(m, args);
}

/// For code that the page does not hold as it is. All of it counts as being on `line`, with no text to quote.
inline compilation compile_elsewhere(machine& m, const text& source, int name, int line) {
  bytecode& code = m.shared.code;
  const engine::search_limits& limits = m.loop.host.limits;
  const int first_address = code.instructions.size, first_function = code.functions.size;
  lexer reader(code, source, false, limits.nesting);
  reader.run(engine::unbounded);
  compilation made = reader.result;
  if (made.problem == problem_kind::no_problem) {
    script_compiler parser(code, source, source_kind::script, reader.tokens, limits.nesting * 4);
    parser.compile_handler(name, limits.steps);
    made = parser.result;
  }
  made.place = line * place_columns;
  for (int i = first_function; i < code.functions.size; ++i)
    code.functions[i].place = code.functions[i].name == name ? made.place : 0,
    code.functions[i].first_byte = code.functions[i].end_byte = 0;
  for (int i = first_address; i < code.instructions.size; ++i) {
    instruction& each = code.instructions[i];
    each.place = made.place;
    if (each.code == op::call || each.code == op::construct || each.code == op::iterate) each.b = 0;
  }
  return made;
}

/// `(name, source, line, from)`: a function that makes the handler, then each global name that its code uses.
/// `from` is where the page holds that source, if it does.
inline value handler(machine& m, const arguments& args) {
  const int name = modules::lasting(m, args[1]), source = modules::lasting(m, args[2]), line = args[3].ref;
  const bytecode& code = m.shared.code;
  if (known_answer(m.shared, question::handler, source, line, name) == none) {
    const compilation made =
        args[4].is != kind::integer
            ? compile_elsewhere(m, text{} << m.strings[source], name, line)
            : compile_part<script_compiler>(
                  m, part_of_page(m, args[4].ref, args[4].ref + unit_count(m, args[2])), source_kind::script,
                  [&](script_compiler& parser, long long steps) { parser.compile_handler(name, steps); });
    if (made.function == none) return modules::refuse_file(m, made);
    known_answer(m.shared, question::handler, source, line, name) = made.function;
  }
  const int function = known_answer(m.shared, question::handler, source, line, name);
  const value answer = m.new_array();
  m.append(answer, new_closure(m, function, none));
  // A function's code lies between the instruction that makes it and where that jumps to.
  const int entry = code.functions[function].entry;
  for (int i = entry; i < code.instructions[entry - 1].b; ++i)
    if (const instruction each = code.instructions[i];
        each.code == op::load_global || each.code == op::store_global)
      m.append(answer, {kind::string, each.b});
  return answer;
}

inline const tools::page_input& input_of(const program& shared) {
  return static_cast<const tools::project*>(shared.files)->page;
}

/// `[isTyping, selector, text, words]` for each action of --user.
inline value actions(machine& m) {
  const value all = m.new_array();
  for (const tools::user_action& each : input_of(m.shared).actions) {
    const value row = m.new_array();
    m.append(all, row);
    m.append(row, boolean(each.is_typing));
    for (const std::string* part : {&each.selector, &each.text, &each.words})
      m.append(row, m.lasting_string(tools::view_of(*part)));
  }
  return all;
}

/// From the stack, since a variable that every listener set would make all of them race.
inline value current_event(machine& m) {
  const value caller = intrinsic(m, "call_entry");
  for (int i = m.frames.size; i-- > 0;)
    if (const int base = m.frames[i].base; m.stack[base] == caller) return m.stack[base + 3];
  return {};
}

inline value operate(machine& m, const arguments& args) {
  if (args[0].is != kind::string)
    return modules::operations[args[0].ref] == modules::open ? open_module(m, args)
                                                             : modules::operate(m, args);
  const std::string what = tools::to_string(m.view(args[0]));
  if (what == "script") return classic_script(m, args);
  if (what == "module")
    return add_module(m, modules::lasting(m, args[1]), part_of_page(m, args[2].ref, args[3].ref));
  if (what == "handler") return handler(m, args);
  if (what == "actions") return actions(m);
  if (what == "event") return current_event(m);
  if (what == "text") return m.lasting_string(page_text(m));
  if (what == "path") return m.lasting_string(m.shared.files->entry_path());
  if (what == "has file")
    return boolean(m.shared.files->kind_of(m.view(args[1])) == modules::path_kind::file);
  if (what == "has name")
    return boolean(host_has(m.loop.host, m.view(args[1]), m.view(args[2])) != presence::absent);
  if (what == "parser") engine::await_parser(m.loop, callback_for(m, args[1], {}, args, args.count));
  if (what == "end") engine::await_end_of_parsing(m.loop, callback_for(m, args[1], {}, args, args.count));
  if (what == "input") engine::await_user_input(m.loop, callback_for(m, args[1], {}, args, args.count));
  if (what == "acted") known_answer(m.shared, question::action, args[1].ref) = 1;
  if (what == "excuse waits") m.entry_calls.size = 0;
  return {};
}

inline constexpr file_access access = [] {
  file_access extended = modules::access;
  extended.operate = operate;
  return extended;
}();

inline void compile_page(program& made, const engine::search_limits& limits) {
  const modules::placed_file entry = made.files->place(made.files->entry_path());
  if (entry.problem.kind != problem_kind::no_problem)
    return made.adopt(modules::failure_of(made.code, *made.files, entry));
  const char* const start = input_of(made).is_markup ? "%load_page()"
                            : made.is_module         ? "%load_lone_script(true)"
                                                     : "%load_lone_script(false)";
  made.file_operations = &access;
  made.global_scope = made.find_builtin(made.code.strings.intern("%global_scope"));
  made.adopt(made.library->compile(made.code, start, source_kind::library, limits));
}

/// The first action of --user that has found its element in no run so far, or null.
inline const tools::user_action* idle_action(program& searched) {
  const std::vector<tools::user_action>& all = input_of(searched).actions;
  for (std::size_t i = 0; i < all.size(); ++i)
    if (known_answer(searched, question::action, static_cast<int>(i)) == none) return &all[i];
  return nullptr;
}

}  // namespace tickwise::javascript::pages
