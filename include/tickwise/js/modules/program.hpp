#pragma once

#include <tickwise/js/modules/natives.hpp>

// A program that can load files.

namespace tickwise::javascript::modules {

/// What a frozen one is thawed into. The files must outlive it.
constexpr program blank_program(const realm& library, const file_system& files, bool is_module) {
  const placed_file entry = files.place(files.entry_path());
  program made(library, text_of(files, entry), is_module);
  made.file_name = files.entry_path();
  made.files = &files, made.file_operations = &access, made.has_files = true;
  made.file_text = files.contents(files.entry_path());
  made.entry_lines = entry.lines, made.all_bytes = files.long_text().length;
  return made;
}

/// Whether a module needs the loader. One that imports only what every Node has is compiled as if alone.
constexpr bool needs_loader(bytecode& code, const vector<token>& tokens) {
  for (int i = 0; i + 2 < tokens.size; ++i) {
    const token &each = tokens[i], &next = tokens[i + 1];
    if (each.is == tok::export_ || (each.is == tok::import && next.is == tok::open_paren)) return true;
    if ((each.is != tok::import && each.is != tok::from) || next.is != tok::literal ||
        next.b != static_cast<int>(kind::string))
      continue;
    if (!starts_with(code.strings[next.a], "node:") || tokens[i + 2].is == tok::with) return true;
  }
  return false;
}

/// Compiles the entry, or sets `refusal`. The other files wait until a run loads them.
constexpr void compile_entry(program& made, const engine::search_limits& limits) {
  const file_system& files = *made.files;
  const text_view path = files.entry_path();
  const placed_file entry = files.place(path);

  if (entry.problem.kind != problem_kind::no_problem) return made.adopt(failure_of(made.code, files, entry));
  if (!made.is_module || entry.bytes > limits.source_bytes) return made.compile(limits);
  const file_lexer reader(made.code, files, entry, limits);
  const bool has_types = is_typescript(path);
  if (reader.result.problem != problem_kind::no_problem ||
      (!has_types && !needs_loader(made.code, reader.tokens)))
    return made.compile(limits);
  if (!is_utf8(path))
    return made.adopt({none, problem_kind::unsupported,
                       made.code.strings.intern("tickwise does not support a path that is not UTF-8")});
  const compilation described = compile_as(source_kind::module, made.code, files, path, {has_types}, limits);
  if (described.function == none) return made.adopt(described);
  known_answer(made, question::description, made.code.strings.intern(made.file_name)) = described.function;
  made.code.newest_syntax = {engine::rules::module_syntax.first_node(), 1};
  made.adopt(made.library->compile(made.code, "%run_entry()", source_kind::library, limits));
  made.steps_to_build += reader.result.steps + described.steps;
}

/// Whether the entry compiles only as a module.
constexpr bool has_module_syntax(const file_system& files, const engine::search_limits& limits) {
  bytecode code;
  const file_traits traits{is_typescript(files.entry_path())};
  const compilation as_script =
      compile(code, text_of(files, files.place(files.entry_path())), source_kind::script, limits);
  return as_script.problem == problem_kind::bad_input &&
         prefers_module(as_script,
                        compile_as(source_kind::module, code, files, files.entry_path(), traits, limits));
}

}  // namespace tickwise::javascript::modules
