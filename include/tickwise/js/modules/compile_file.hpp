#pragma once

#include <tickwise/js/modules/file_compiler.hpp>
#include <tickwise/js/modules/packages.hpp>

namespace tickwise::javascript::modules {

constexpr text_view text_of(const file_system& files, const placed_file& file) {
  return {files.long_text().chars + file.first_byte, file.bytes};
}

/// What kept a file from being placed, or from losing its types.
constexpr compilation failure_of(bytecode& code, const file_system& files, const placed_file& file) {
  const text_view before = first_of(text_of(files, file), file.problem.byte);
  int column = 1;
  while (column <= before.length && before.chars[before.length - column] != '\n') ++column;
  return {
      none, file.problem.kind, code.strings.intern(file.problem.message),
      (file.lines_before + line_ends_in(before) + 1) * place_columns + (column < place_columns ? column : 0)};
}

/// A file's tokens, with their positions in the long text.
class file_lexer : public lexer {
 public:
  constexpr file_lexer(bytecode& code, const file_system& files, const placed_file& file,
                       const engine::search_limits& limits)
      : lexer(code, text_of(files, file), false, limits.nesting) {
    const int shift = file.lines_before * place_columns;
    if (file.problem.kind != problem_kind::no_problem) {
      result = failure_of(code, files, file);
    } else if (!run(most_steps(limits) / steps_per_token)) {
      result = too_long(code, "the file is too long for the limit on steps");
      result.place += shift;
    } else if (result.problem != problem_kind::no_problem) {
      result.place += shift;
    } else {
      for (token& each : tokens)
        each.place += shift, each.first_byte += file.first_byte, each.end_byte += file.first_byte;
      result.steps += 1LL * steps_per_byte * file.bytes + 1LL * (steps_per_token + 10) * tokens.size;
    }
  }

  static constexpr long long most_steps(const engine::search_limits& limits) {
    return limits.as_in_the_compiler ? engine::most_steps_to_build : limits.steps;
  }
};

/// Leaves alone what `code` says of the entry's syntax.
constexpr compilation compile_as(source_kind goal, bytecode& code, const file_system& files, text_view path,
                                 file_traits traits, const engine::search_limits& limits) {
  file_lexer reader(code, files, files.place(path), limits);
  if (reader.result.problem != problem_kind::no_problem) return reader.result;
  const syntax_need of_entry = code.newest_syntax;
  code.newest_syntax = {};
  file_compiler parser(code, files.long_text(), goal, reader.tokens,
                       limits.as_in_the_compiler ? 64 : limits.nesting * 4);
  parser.result.steps = reader.result.steps;
  parser.compile_file(traits, file_lexer::most_steps(limits));
  code.newest_syntax = of_entry;
  return parser.result;
}

/// Whether a text is to be read as a module. If it is faulty either way, the reading that gets further
/// counts.
constexpr bool prefers_module(const compilation& as_script, const compilation& as_module) {
  return as_script.problem == problem_kind::bad_input &&
         (as_module.problem != problem_kind::bad_input || as_module.place > as_script.place);
}

/// The function that describes a file of JavaScript or TypeScript.
constexpr compilation compile_file(bytecode& code, const file_system& files, text_view path, format is,
                                   const engine::search_limits& limits, bool is_for_browser = false) {
  file_traits traits{is_typescript(path), is_in_package(path), is_for_browser && is_in_package(path)};
  const compilation made = compile_as(is == format::module ? source_kind::module : source_kind::script, code,
                                      files, path, traits, limits);
  if (is != format::by_syntax || made.problem != problem_kind::bad_input) return made;
  traits.is_detected = true;
  const compilation as_module = compile_as(source_kind::module, code, files, path, traits, limits);
  return prefers_module(made, as_module) ? as_module : made;
}

}  // namespace tickwise::javascript::modules
