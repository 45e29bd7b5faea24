#pragma once

#include <tickwise/js/typescript/stripper.hpp>

// The declarations that only TypeScript has.

namespace tickwise::typescript {

inline constexpr const char* reserved_words =
    "arguments await break case catch class const continue debugger default delete do else enum eval export "
    "extends false finally for function if implements import in instanceof interface let new null package "
    "private protected public return static super switch this throw true try typeof undefined var void while "
    "with yield ";

/// Reads one that leaves no code, if that is what comes.
constexpr bool stripper::type_declaration() {
  if (!is_word_on_line(t[1]) || is(t[1], "in instanceof as satisfies ")) return false;
  if (accept("type ")) {
    ++t;
    type_parameters();
    expect('=');
    type();
    end_statement();
  } else if (accept("interface ")) {
    ++t;
    type_parameters();
    if (accept("extends ")) {
      do type();
      while (accept(','));
    }
    t->is == '{' ? skip() : unexpected();
  } else if (accept("declare ")) {
    ambient_declaration();
  } else if (at("namespace module ")) {
    namespace_declaration();
  } else {
    return false;
  }
  return true;
}

constexpr void stripper::ambient_declaration() {
  if (!at("namespace module global enum ") && !is(t[1], "enum ")) return void(statement());
  do advance();
  while (t->is != '{' && !at_statement_end());
  t->is == '{' ? skip() : end_statement();
}

constexpr void stripper::namespace_declaration() {
  const token* const keyword = t++;
  do expect(token_kind::word);
  while (accept('.'));
  expect('{');
  while (t->is != '}' && !failed())
    if (!accept(';') && statement() && !failed()) {
      t = keyword;
      refuse("tickwise does not support namespaces with values");
    }
  expect('}');
}

/// Each member is a constant too, since those after it may use its bare name.
constexpr void stripper::enum_declaration() {
  const token* const from = t;
  accept("const ");
  const text_view name = spelling(*++t);
  if (blocks_ == 0) {
    for (const text_view& each : top_level_enums_)
      if (each == name) return refuse("tickwise does not support an enum that is declared in several parts");
    top_level_enums_.push(name);
  }
  expect(token_kind::word);
  expect('{');
  erase(from, text{} << (blocks_ == 0 ? "var " : "let ") << name << ";{const $$enum=" << name
                     << "={};let $$last=-1;const $$member=(name,value=$$last+1)=>{$$enum[name]=value;"
                        "if(typeof value!=='string')$$enum[value]=name;return $$last=value};");
  while (t->is != '}' && !failed()) {
    const token* const member = t;
    text call;
    if (t->is == token_kind::word && !at(reserved_words)) call << "const " << spelling(*t) << '=';
    const text_view quote = t->is == token_kind::word ? "'" : "";
    call << "$$member(" << quote << spelling(*t) << quote << ',';
    if (!accept(token_kind::word)) expect(token_kind::string);
    const bool has_value = accept('=');
    erase(member, call);
    if (has_value) assignment();
    insert(");");
    t->is == ',' || t->is == '}' ? erase_token(',') : unexpected();
  }
  expect('}');
}

}  // namespace tickwise::typescript
