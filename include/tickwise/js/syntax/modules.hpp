#pragma once

#include <tickwise/js/syntax/compiler.hpp>

// A module can import only from the host, and nothing imports its exports.

namespace tickwise::javascript {

/// Imports are compiled first. Each leaves the index of its end in its keyword's `b`, for the second visit.
constexpr void compiler::hoist_imports() {
  for (token* each = first; each != last && !failed(); each = past(each))
    if (each->is == tok::import && each[1].is != tok::open_paren && each[1].is != tok::dot &&
        (each == first || each[-1].is != tok::dot)) {
      t = each;
      import_declaration();
    }
  seek(first);
}

constexpr void compiler::module_statement() {
  if (goal != source_kind::module || depth_ != 1)
    return fail("import and export are only valid at the top level of a module");
  needs(engine::rules::module_syntax);
  if (t->is == tok::export_) return export_declaration();
  if (t->b == 0) return unexpected();
  seek(first + t->b);
}

constexpr void compiler::import_declaration() {
  token* const keyword = t++;
  token* specifier = t;
  while (specifier != last && specifier->is != tok::literal) specifier = past(specifier);
  if (!is_string(*specifier)) return unexpected();
  begin_intrinsic("import_module");
  push_string(specifier->a);
  write(op::call, 1, 0, specifier->place);
  if (t != specifier) {
    import_bindings(specifier->a);
    expect(tok::from);
  }
  expect(tok::literal);
  if (t->is == tok::with) unsupported("import attributes");
  end_statement();
  write(op::pop, 1);
  keyword->b = static_cast<int>(t - first);
}

/// The module is on the stack.
constexpr void compiler::import_bindings(int specifier) {
  if (is_name(*t)) {
    import_binding(code.strings.intern("default"), specifier);
    if (!accept(tok::comma)) return;
  }
  if (accept(tok::times)) {
    expect(tok::as);
    return import_binding(none, specifier);
  }
  expect(tok::open_brace);
  while (t->is <= tok::instanceof) {
    const int exported = t->a;
    if (t[1].is == tok::as) t += 2;
    import_binding(exported, specifier);
    if (t->is != tok::close_brace) expect(tok::comma);
  }
  expect(tok::close_brace);
}

/// Binds the name at the cursor to an export, or for none to the whole namespace.
constexpr void compiler::import_binding(int exported, int specifier) {
  write(op::pick, 0);
  push_string_or_undefined(exported);
  push_string(specifier);
  apply_intrinsic("import_binding", 3);
  bind(binding::constant, initializer::absent);
}

constexpr void compiler::export_declaration() {
  ++t;
  if (t->is == tok::times || (t->is == tok::open_brace && past(t)->is == tok::from))
    return unsupported("exporting from another module");
  if (t->is == tok::open_brace) {
    t = past(t);
    return end_statement();
  }
  const bool is_default = accept(tok::default_);
  const token* name = t->is == tok::async ? t + 1 : t;
  const bool is_function = name->is == tok::function || name->is == tok::class_;
  if (is_function) name += name[1].is == tok::times ? 2 : 1;
  const bool declares = is_default ? is_function && is_name(*name) : is_function || at_declaration();
  if (declares) return statement();
  if (!is_default) return unexpected();
  if (is_function) {
    primary();
  } else {
    assignment();
    end_statement();
  }
  write(op::pop, 1);
}

}  // namespace tickwise::javascript
