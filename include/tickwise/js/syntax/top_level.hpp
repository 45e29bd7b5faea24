#pragma once

#include <tickwise/js/syntax/compiler.hpp>

// Scripts and modules as a whole. A module can import only from the host, and nothing imports its exports.

namespace tickwise::javascript {

constexpr void compiler::import_declaration() {
  token* const keyword = t++;
  token* specifier = t;
  while (specifier != last && specifier->is != tok::literal) specifier = past(specifier);
  if (specifier == last || specifier->b != static_cast<int>(kind::string)) return unexpected();
  begin_intrinsic("import_module");
  push_string(specifier->a);
  write(op::call, 1, 0, specifier->place);
  const auto bind_export = [&](int exported) {
    write(op::pick, 0);
    if (exported == none)
      push({});
    else
      push_string(exported);
    push_string(specifier->a);
    apply_intrinsic("import_binding", 3);
    bind(binding::constant, initializer::absent);
  };
  if (t != specifier) {
    const bool has_default = is_name(*t);
    if (has_default) bind_export(code.strings.intern("default"));
    if (!has_default || accept(tok::comma)) {
      if (accept(tok::times)) {
        expect(tok::as);
        bind_export(none);
      } else {
        for (expect(tok::open_brace); t->is <= tok::instanceof;
             t->is == tok::close_brace ? void() : expect(tok::comma)) {
          if (t[1].is == tok::as) {
            t += 2;
            bind_export(t[-2].a);
          } else {
            bind_export(t->a);
          }
        }
        expect(tok::close_brace);
      }
    }
    expect(tok::from);
  }
  expect(tok::literal);
  if (t->is == tok::with) unsupported("import attributes");
  end_statement();
  write(op::pop, 1);
  keyword->b = static_cast<int>(t - first);
}

constexpr void compiler::export_declaration() {
  if (++t; t->is == tok::times || (t->is == tok::open_brace && past(t)->is == tok::from))
    return unsupported("exporting from another module");
  if (t->is == tok::open_brace) {
    t = past(t);
    return end_statement();
  }
  const bool is_default = accept(tok::default_);
  const token* name = t->is == tok::async ? t + 1 : t;
  const bool is_function = name->is == tok::function || name->is == tok::class_;
  if (is_function) name += name[1].is == tok::times ? 2 : 1;
  if (is_function ? !is_default || is_name(*name) : !is_default && at_declaration()) return statement();
  if (!is_default) return unexpected();
  if (is_function) {
    primary();
  } else {
    assignment();
    end_statement();
  }
  write(op::pop, 1);
}

constexpr void compiler::run(int legacy_octal, long long most_steps) {
  flags = goal == source_kind::script ? 0 : goal == source_kind::module ? is_strict : is_strict | is_library;
  code.instructions.reserve(here() + static_cast<int>(last - first) + 8 > code.instructions.capacity
                                ? 2 * here() + static_cast<int>(last - first) + 8
                                : 0);
  const int id = in_function(is_top_level, none, t, [&] {
    if (goal == source_kind::library) {
      expression();
      return t == last ? void(write(op::finish)) : unexpected();
    }
    if (goal == source_kind::module) {
      for (token* each = first; each != last && !failed(); each = past(each))
        if (each->is == tok::import && each[1].is != tok::open_paren && each[1].is != tok::dot &&
            (each == first || each[-1].is != tok::dot)) {
          t = each;
          import_declaration();
        }
      seek(first);
    }
    body(last);
    push({});
    write(op::finish);
    if (legacy_octal != 0 && (flags & is_strict) != 0)
      fail("strict code has no octal literals or escapes", legacy_octal);
  });
  resolve(most_steps);
  if (result.steps >= most_steps)
    fail("compiling was cut short at the limit on steps", first->place, problem_kind::over_limit);
  if (!failed()) result.function = id;
}

/// In Clang's steps, measured on the conformance programs.
inline constexpr int steps_per_byte = 2, steps_per_token = 56;

constexpr compilation compile(bytecode& code, text_view source, source_kind goal,
                              const engine::search_limits& limits) {
  const auto too_long = [&](text_view message) {
    return compilation{none, problem_kind::over_limit, code.strings.intern(message), place_columns};
  };
  constexpr text_view too_long_here =
      "the source is too long for the compiler's limit on steps; the tickwise program can run it";
  const long long most_steps = limits.as_in_the_compiler ? 750'000 : limits.steps;
  if (source.length > limits.source_bytes)
    return too_long(text{} << "the source is longer than the limit of " << limits.source_bytes << " bytes");
  lexer reader(code, source, goal == source_kind::library, limits.nesting);
  const long long byte_steps = 1LL * steps_per_byte * source.length;
  if (byte_steps >= most_steps || !reader.run((most_steps - byte_steps) / steps_per_token))
    return too_long(too_long_here);
  if (reader.result.problem != problem_kind::no_problem) return reader.result;
  // The compilers allow 512 calls, and a level takes about five.
  compiler parser(code, source, goal, reader.tokens, limits.as_in_the_compiler ? 64 : limits.nesting * 4);
  parser.result.steps = reader.result.steps + byte_steps + 1LL * steps_per_token * reader.tokens.size;
  if (parser.result.steps >= most_steps) return too_long(too_long_here);
  return parser.run(reader.legacy_octal, most_steps), parser.result;
}

}  // namespace tickwise::javascript
