#pragma once

#include <tickwise/js/typescript/stripper.hpp>

// Statements. Each function that returns a bool says whether any code is left of what it has read.

namespace tickwise::typescript {

constexpr bool stripper::statement() {
  if (!descend()) return false;
  const token* const from = t;
  bool has_code = true;
  if (t->is == '{') {
    block();
  } else if (t->is == token_kind::word && t[1].is == ':') {
    t += 2;  // a label, or `default`
  } else if (t->is == token_kind::word && (t[1].is != '.' || at("import "))) {
    has_code = keyword_statement();
  } else if (!accept(';')) {
    expression(), end_statement();
  }
  if (!has_code) erase(from, ";");
  ascend();
  return has_code;
}

/// The body of an `if` or a loop is read as the next statement.
constexpr bool stripper::keyword_statement() {
  if (type_declaration()) return false;
  if (at("function ") || (at("async ") && is_word_on_line(t[1]) && is(t[1], "function "))) return function();
  if (at("import ") && t[1].is != '(' && t[1].is != '.') return import_declaration();
  if (at("export ")) return export_declaration();
  if (at("abstract ") && is_word_on_line(t[1]) && is(t[1], "class ")) erase_token(token_kind::word);
  if (at("await ") && is(t[1], "using ") && is_word_on_line(t[2])) ++t;
  if (at("enum ") || (at("const ") && is(t[1], "enum "))) {
    enum_declaration();
  } else if (at("const let var ") || (at("using ") && is_word_on_line(t[1]))) {
    variables(), end_statement();
  } else if (accept("if while switch with ")) {
    expect('('), list(')');
  } else if (accept("return throw break continue ")) {
    if (!at_statement_end()) expression();
    end_statement();
  } else if (accept("for ")) {
    for_head();
  } else if (at("class ")) {
    class_literal();
  } else if (accept("catch ")) {
    if (t->is == '(') parameters(nullptr);
  } else if (accept("case ")) {
    assignment(true), expect(':');
  } else if (!accept("else do try finally ")) {
    expression(), end_statement();
  }
  return true;
}

constexpr void stripper::block() {
  expect('{');
  ++blocks_;
  while (t->is != '}' && !failed()) statement();
  --blocks_;
  expect('}');
}

constexpr void stripper::variables() {
  advance();
  do binding();
  while (accept(','));
}

constexpr void stripper::for_head() {
  accept("await ");
  expect('(');
  if (at("await ") && is(t[1], "using ")) ++t;
  if (at("const let var ") || (at("using ") && t[1].is == token_kind::word && !is(t[1], "of in ")))
    variables();
  while (t->is != ')' && !failed()) {
    if (!accept(';')) accept("of in ");
    if (t->is != ';' && t->is != ')') expression();
  }
  expect(')');
}

constexpr bool stripper::import_declaration() {
  const token* const keyword = t++;
  // `import type from 'x'` imports a value.
  const bool is_type = at("type ") && t[1].is != ',' && t[1].is != '=' && t[2].is != token_kind::string;
  if (is_type) ++t;
  if (t->is == token_kind::word && t[1].is == '=') {
    if (!is_type) replace(keyword->from, keyword->to, "const");
    binding();
  } else {
    while (t->is != token_kind::string && t < last) t->is == '{' ? specifiers() : advance();
    module_name();
  }
  end_statement();
  return !is_type;
}

constexpr bool stripper::export_declaration() {
  ++t;
  if (t->is == '=') {
    erase(t - 1, "module.exports");
    ++t;
    return expression(), end_statement(), true;
  }
  if (at("as ") && is(t[1], "namespace ")) return t += 2, expect(token_kind::word), end_statement(), false;
  const bool is_type = at("type ") && (t[1].is == '{' || t[1].is == '*');
  if (is_type) ++t;
  if (t->is == '{' || t->is == '*') {
    if (t->is == '{')
      specifiers();
    else if (++t; accept("as "))
      advance();
    if (accept("from ")) module_name();
    return end_statement(), !is_type;
  }
  if (at("export ")) return unexpected(), true;
  if (!accept("default ")) return keyword_statement();
  if (at("function class abstract interface ") || (at("async ") && is(t[1], "function ")))
    return keyword_statement();
  return assignment(), end_statement(), true;
}

/// `{ a, type B, type C as D }`
constexpr void stripper::specifiers() {
  for (++t; t->is != '}' && !failed();) {
    const token* const from = t;
    while (t->is == token_kind::word || t->is == token_kind::string) ++t;
    const bool is_type = is(*from, "type ") && (t - from) % 2 == 0;
    if (t->is != '}') expect(',');
    if (is_type) erase(from);
  }
  expect('}');
}

constexpr void stripper::module_name() {
  expect(token_kind::string);
  if (t[1].is == '{' && !t->starts_line && accept("with assert ")) skip();
}

}  // namespace tickwise::typescript
