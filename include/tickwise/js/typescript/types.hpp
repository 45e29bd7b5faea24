#pragma once

#include <tickwise/js/typescript/editor.hpp>

namespace tickwise::typescript {

/// Finds where a type ends. What is in brackets needs no reading.
class type_reader : public editor {
 protected:
  using editor::editor;

  constexpr void type(bool allows_condition = true) {
    if (!descend()) return;
    if (at_function_type()) {
      function_type();
    } else {
      if (!accept('|')) accept('&');
      do type_operand(allows_condition);
      while (accept('|') || accept('&'));
      if (allows_condition && !t->starts_line && accept("extends ")) {
        type(false);
        expect('?');
        type();
        expect(':');
        type();
      }
    }
    ascend();
  }

  /// A type, or a predicate such as `asserts x is T`.
  constexpr void return_type() {
    if (at("asserts ") && is_word_on_line(t[1]) && !is(t[1], "is ")) ++t;
    if (is_word_on_line(t[1]) && t->is == token_kind::word && is(t[1], "is ")) t += 2;
    type();
  }

  constexpr void type_arguments() {
    expect('<');
    do type();
    while (accept(',') && t->is != '>');
    expect('>');
  }

  constexpr void type_parameters() {
    if (!accept('<')) return;
    do {
      while (at("const in out ") && t[1].is == token_kind::word && !is(t[1], "extends ")) ++t;
      expect(token_kind::word);
      if (accept("extends ")) type();
      if (accept('=')) type();
    } while (accept(',') && t->is != '>');
    expect('>');
  }

  constexpr void erase_type_parameters() {
    const token* const from = t;
    type_parameters();
    erase(from);
  }
  constexpr void erase_annotation() {
    const token* const from = t;
    if (accept(':')) return_type();
    erase(from);
  }

 private:
  constexpr bool at_function_type() const {
    if (t->is != '(') return t->is == '<' || at("new ") || (at("abstract ") && is(t[1], "new "));
    if (first[t->partner + 1].is != token_kind::arrow) return false;
    // In `(): (A | B) => body` the brackets hold a type, and no parameters.
    if (t[1].is == ')' || t[1].is == token_kind::ellipsis) return true;
    if (t[1].is != token_kind::word && t[1].is != '{' && t[1].is != '[') return false;
    const char next = (t[1].is == token_kind::word ? t[2] : first[t[1].partner + 1]).is;
    return next == ':' || next == ',' || next == '?' || next == '=' || next == ')';
  }

  constexpr void function_type() {
    accept("abstract ");
    accept("new ");
    type_parameters();
    if (t->is != '(') return unexpected();
    skip();
    expect(token_kind::arrow);
    return_type();
  }

  constexpr void type_operand(bool allows_condition) {
    if (at_function_type()) return function_type();
    while (at("keyof readonly unique typeof ") && starts_type(t[1])) ++t;
    if (at("infer ") && t[1].is == token_kind::word) return inferred_type(allows_condition);
    accept('-');
    if (!starts_type(*t)) return unexpected();
    const bool is_named = t->is == token_kind::word &&
                          !at("any boolean never null number string undefined unknown void const ");
    if (at("import ") && t[1].is == '(') ++t;
    skip();
    while (t->is == '.' && t[1].is == token_kind::word) t += 2;
    if (is_named && t->is == '<' && !t->starts_line) type_arguments();
    while (t->is == '[' && !t->starts_line) skip();
  }

  /// The `extends` after `infer T` is a constraint, unless it begins a conditional type.
  constexpr void inferred_type(bool allows_condition) {
    t += 2;
    const bookmark before = mark();
    if (!accept("extends ")) return;
    type(false);
    if (allows_condition && t->is == '?') go_back(before);
  }

  static constexpr bool starts_type(const token& each) {
    return each.is == token_kind::word || each.is == token_kind::string || each.is == token_kind::literal ||
           each.is == '(' || each.is == '[' || each.is == '{' || each.is == token_kind::template_start;
  }
};

}  // namespace tickwise::typescript
