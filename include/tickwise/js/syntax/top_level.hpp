#pragma once

#include <tickwise/js/syntax/compiler.hpp>

// A source as a whole.

namespace tickwise::javascript {

constexpr void compiler::run(long long most_steps) {
  if (goal != source_kind::script) flags = goal == source_kind::library ? is_strict | is_library : is_strict;
  // A token makes about one instruction.
  if (const int expected = here() + static_cast<int>(last - first) + 8; expected > code.instructions.capacity)
    code.instructions.reserve(expected + here());
  const outer_function outer = begin_function(is_top_level, none, t);
  if (goal == source_kind::library) {
    expression();
    if (t != last) unexpected();
  } else {
    if (goal == source_kind::module) hoist_imports();
    body(last);
    push({});
  }
  write(op::finish);
  const int id = end_function(outer);
  resolve_names(most_steps);
  if (result.steps >= most_steps)
    fail("compiling was cut short at the limit on steps", first->place, problem_kind::over_limit);
  if (!failed()) result.function = id;
}

/// In Clang's steps, measured on the conformance programs.
inline constexpr int steps_per_byte = 2, steps_per_token = 70;

constexpr compilation too_long(bytecode& code, text_view message,
                               engine::limit_kind limit = engine::limit_kind::no_limit) {
  return {none, problem_kind::over_limit, code.strings.intern(message), place_columns, 0, limit};
}

constexpr compilation compile(bytecode& code, text_view source, source_kind goal,
                              const engine::search_limits& limits) {
  constexpr text_view too_long_here =
      "the source is too long for the compiler's limit on steps; the tickwise program can run it";
  const long long most_steps = limits.as_in_the_compiler ? engine::most_steps_to_build : limits.steps;
  if (source.length > limits.source_bytes)
    return too_long(code,
                    text{} << "the source is longer than the limit of " << limits.source_bytes << " bytes",
                    engine::limit_kind::source_bytes);
  lexer reader(code, source, goal == source_kind::library, limits.nesting);
  const long long byte_steps = 1LL * steps_per_byte * source.length;
  if (byte_steps >= most_steps || !reader.run((most_steps - byte_steps) / steps_per_token))
    return too_long(code, too_long_here);
  if (reader.result.problem != problem_kind::no_problem) return reader.result;
  // The compilers allow 512 calls, and a level takes about five.
  compiler parser(code, source, goal, reader.tokens, limits.as_in_the_compiler ? 64 : limits.nesting * 4);
  parser.result.steps = reader.result.steps + byte_steps + 1LL * steps_per_token * reader.tokens.size;
  if (parser.result.steps >= most_steps) return too_long(code, too_long_here);
  parser.run(most_steps);
  return parser.result;
}

}  // namespace tickwise::javascript
