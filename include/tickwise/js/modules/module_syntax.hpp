#pragma once

#include <tickwise/js/modules/file_compiler.hpp>

// `import` and `export`. https://tc39.es/ecma262/#sec-modules

namespace tickwise::javascript::modules {

/// From the specifier to the end of the statement.
constexpr int file_compiler::module_request() {
  if (!is_string(*t)) return unexpected(), none;
  request made{t->a, t->place / place_columns};
  ++t;
  if (t->is == tok::with || (t->is == tok::name && !t->starts_line && code.strings[t->a] == "assert"))
    attributes(made);
  end_statement();
  return requests_.push(made);
}

constexpr void file_compiler::attributes(request& made) {
  made.keyword = t++->a;
  expect(tok::open_brace);
  while (t->is != tok::close_brace && !failed()) {
    const int name = is_string(*t) ? t++->a : export_name();
    expect(tok::colon);
    if (!is_string(*t)) return unexpected();
    if (code.strings[name] != "type") return unsupported("import attributes other than `type`");
    if (made.type != none) return fail("this attribute is given twice");
    made.type = t++->a;
    if (t->is != tok::close_brace) expect(tok::comma);
  }
  expect(tok::close_brace);
}

/// Any word, or a string.
constexpr int file_compiler::export_name() {
  if (t->is > tok::instanceof && !is_string(*t)) return unexpected(), none;
  if (is_string(*t)) needs(engine::rules::string_export_names);
  const text_view name = code.strings[t->a];
  for (int i = 0; i + 1 < name.length; ++i)
    if (name.chars[i] == '\xed' && (name.chars[i + 1] & 0x20) != 0)
      return fail("this name has half of a surrogate pair"), none;
  return t++->a;
}

constexpr void file_compiler::bind_import(int name) {
  if (!is_name(*t)) return unexpected();
  if (code.strings[t->a] == "eval" || code.strings[t->a] == "arguments") return unexpected();
  const int local = t->a;
  declare(*t++, binding::constant, starts_undefined);
  imports_.push({requests_.size, name, find_variable(local, scope), false});
}

constexpr void file_compiler::import_statement() {
  ++t;
  if (is_string(*t)) return void(module_request());
  if (t->is == tok::name && t[1].is != tok::comma && t[1].is != tok::from &&
      (code.strings[t->a] == "defer" || code.strings[t->a] == "source"))
    return unsupported("`import defer` and `import source`");
  const bool has_default = t->is != tok::times && t->is != tok::open_brace;
  if (has_default) bind_import(code.strings.intern("default"));
  if (!has_default || accept(tok::comma)) {
    if (accept(tok::times)) {
      expect(tok::as);
      bind_import(none);
    } else {
      for (expect(tok::open_brace); t->is != tok::close_brace && !failed();) {
        const int name = t->a;
        if (t != last && t[1].is == tok::as) export_name(), expect(tok::as);
        bind_import(name);
        if (t->is != tok::close_brace) expect(tok::comma);
      }
      expect(tok::close_brace);
    }
  }
  expect(tok::from);
  module_request();
}

constexpr void file_compiler::add_export(export_entry entry) {
  if (failed()) return;
  if (entry.exported != none) {
    int& seen = exported_[static_cast<hash_code>(entry.exported)];
    if (seen != none)
      return fail(text{} << "'" << code.strings[entry.exported] << "' is exported twice", entry.place);
    seen = 1;
  }
  exports_.push(entry);
}

constexpr void file_compiler::export_statement() {
  const int place = t++->place;
  if (t->is == tok::open_brace) return export_list();
  if (t->is == tok::default_) return export_default();
  if (!accept(tok::times)) return export_declared();
  const int exported = accept(tok::as) ? export_name() : none;
  expect(tok::from);
  add_export({exported, module_request(), none, place});
}

constexpr void file_compiler::export_list() {
  const bool is_indirect = past(t)->is == tok::from;
  for (++t; t->is != tok::close_brace && !failed();) {
    if (!is_indirect && !is_name(*t)) return unexpected();
    const int place = t->place, name = export_name();
    add_export({accept(tok::as) ? export_name() : name, is_indirect ? requests_.size : none, name, place});
    if (t->is != tok::close_brace) expect(tok::comma);
  }
  expect(tok::close_brace);
  if (accept(tok::from))
    module_request();
  else
    end_statement();
}

constexpr void file_compiler::export_declared() {
  token* const from = t;
  const token* name = t->is == tok::async ? t + 1 : t;
  if (name->is == tok::function || name->is == tok::class_) {
    name += name[1].is == tok::times ? 2 : 1;
    statement();
    add_export({name->a, none, name->a, name->place});
  } else if (at_declaration()) {
    statement();
    if (!failed()) export_names_in(from + 1, t, false);
  } else {
    unexpected();
  }
  from->starts_statement = false;
}

/// The names that a list of declarations, or the inside of a pattern, binds. It has been compiled already.
constexpr void file_compiler::export_names_in(const token* from, const token* end, bool is_object) {
  for (token* each = first + (from - first); each < end; ++each) {
    if (each->is == tok::comma) continue;
    if (each->is == tok::ellipsis)
      ++each;
    else if (is_object && past(each)->is == tok::colon)
      each = past(each) + 1;
    if (each->is == tok::open_brace || each->is == tok::open_bracket)
      export_names_in(each + 1, first + each->a, each->is == tok::open_brace);
    else
      add_export({each->a, none, each->a, each->place});
    for (int templates = 0; each < end && (each->is != tok::comma || templates > 0); each = past(each))
      templates += each->is == tok::template_head ? 1 : each->is == tok::template_tail ? -1 : 0;
  }
}

constexpr void file_compiler::export_default() {
  const int place = t->place, exported = t++->a;
  token* const from = t;
  token* const keyword = t->is == tok::async && t[1].is == tok::function && !t[1].starts_line ? t + 1 : t;
  const bool is_function = keyword->is == tok::function, is_class = keyword->is == tok::class_;
  token* const name = is_function || is_class ? keyword + (keyword[1].is == tok::times ? 2 : 1) : keyword;
  if ((is_function || is_class) && is_name(*name)) {
    statement();
    from->starts_statement = false;
    return add_export({exported, none, name->a, place});
  }
  const int local = code.strings.intern("*default*"), start = here();
  add_export({exported, none, local, place});
  if (is_function) {
    seek(name);
    const int id = function_literal(
        (keyword != from ? is_async : 0) | (name != keyword + 1 ? is_generator : 0), exported, from);
    at(start) = {op::jump, at(start).b, 0, at(start).place};
    add_variable(local, binding::let, scope, id);
    return;
  }
  if (is_class) {
    primary();
    if (anonymous_.from == start) code.functions[anonymous_.id].name = exported;
  } else {
    named_assignment(exported);
    end_statement();
  }
  add_variable(local, binding::let, scope, starts_empty);
  write(op::initialize, scope, local);
}

}  // namespace tickwise::javascript::modules
