#pragma once

#include <tickwise/js/typescript/stripper.hpp>

// Expressions, as rows of operands and operators: precedence does not move a type.

namespace tickwise::typescript {

constexpr void stripper::expression() {
  do assignment();
  while (accept(','));
}

/// With `precedes_colon` it is the middle of a conditional.
constexpr void stripper::assignment(bool precedes_colon) {
  if (!descend()) return;
  for (bool follows_operator = false; !failed() && !arrow_function(precedes_colon);) {
    unary();
    while (is_word_on_line(*t) && at("as satisfies ")) assertion(follows_operator);
    follows_operator = t->is != '=' && t->is != '?';
    if (accept('?')) {
      assignment(true);
      expect(':');
    } else if (!binary_operator()) {
      break;
    }
  }
  ascend();
}

constexpr bool stripper::binary_operator() {
  if (t->is == '>' || t->is == '<') {
    const char sign = t++->is;
    while ((t->is == sign || t->is == '=' || t->is == token_kind::operation) && t->from == t[-1].to) ++t;
    return true;
  }
  const char c = t->is;
  const bool is_operator = c == token_kind::operation || c == '=' || c == '+' || c == '-' || c == '*' ||
                           c == '/' || c == '%' || c == '&' || c == '|' || c == '^' || at("in instanceof ");
  return advance_if(is_operator);
}

/// `as T` and `satisfies T`.
constexpr void stripper::assertion(bool follows_operator) {
  const token* const from = t++;
  type();
  const bool would_go_on = t->is == '(' || t->is == '[' || t->is == token_kind::template_start;
  erase(from, t->starts_line && would_go_on ? ";" : "");
  if (follows_operator &&
      (t->is == '*' || t->is == '/' || t->is == '%' || t->is == '+' || t->is == '-' || spelling(*t) == "**"))
    refuse("tickwise does not support a type assertion between two arithmetic operators; add parentheses");
}

constexpr bool stripper::arrow_function(bool precedes_colon) {
  const token* head = t;
  if (t->is == token_kind::word && !t[1].starts_line && t[1].is != token_kind::arrow && at("async ")) ++head;
  const char next = head->is == '(' ? first[head->partner + 1].is : head[1].is;
  if (head->is != '<' && !(head->is == '(' && next == ':') && next != token_kind::arrow) return false;
  const bookmark before = mark();
  t = head;
  if (!arrow_head()) return next == token_kind::arrow || go_back(before);
  if (t->is == '{')
    block();
  else
    assignment(precedes_colon);
  // `a ? (b) : c => d` has no return type.
  return !precedes_colon || head->is != '(' || next != ':' || t->is == ':' || go_back(before);
}

/// No line may end after `async` or `return`, or before the arrow, so the brackets move over the types.
constexpr bool stripper::arrow_head() {
  if (t->is != '<' && t->is != '(') return expect(token_kind::word), accept(token_kind::arrow);
  const token* const from = t;
  type_parameters();
  if (t->is != '(') return false;
  if (from != t) replace(from->from, t->to, "(");
  parameters(nullptr);
  if (const token* const closer = t - 1; accept(':')) {
    return_type();
    if (failed()) return false;
    replace(closer->from, t[-1].to - 1, "");
    replace(t[-1].to - 1, t[-1].to, ")");
  }
  return accept(token_kind::arrow);
}

constexpr void stripper::unary() {
  while (t->is == '!' || t->is == '-' || t->is == '+' || t->is == '~' || t->is == token_kind::step ||
         (at("await new typeof void delete ") && t[1].is != '.'))
    ++t;
  if (t->is == '<' && descend()) {
    const token* const from = t;
    type_arguments();
    erase(from, "(");
    unary();
    insert(")");
    return ascend();
  }
  if (accept("yield ")) {
    const bool is_bare = at_statement_end() || t->is == ')' || t->is == ']' || t->is == ',' || t->is == ':';
    if (!is_bare) accept('*'), assignment();
    return;
  }
  primary();
  suffixes();
}

constexpr void stripper::primary() {
  if (t->is == token_kind::word) {
    if (at("function ") || (is(t[1], "function ") && !t[1].starts_line && at("async ")))
      return void(function());
    return at("class ") ? class_literal() : advance();
  }
  if (accept('(')) return list(')');
  if (accept('[')) return list(']');
  if (t->is == '{') return object_literal();
  if (t->is == token_kind::template_start) return template_literal();
  if (!accept(token_kind::literal)) expect(token_kind::string);
}

constexpr void stripper::suffixes() {
  for (;;)
    if (accept('.'))
      expect(token_kind::word);
    else if (accept('('))
      list(')');
    else if (accept('['))
      list(']');
    else if (accept(token_kind::chain))
      accept(token_kind::word);
    else if (t->is == token_kind::template_start)
      template_literal();
    else if (t->is == '!' && !t->starts_line)
      erase_token('!');
    else if (t->is == token_kind::step && !t->starts_line)
      ++t;
    else if (t->is != '<' || !instantiation())
      return;
}

/// Whether `<` begins type arguments, which it does if no operand can follow their `>`.
constexpr bool stripper::instantiation() {
  const bookmark before = mark();
  type_arguments();
  if (failed()) return go_back(before);
  const char next = t->is;
  const bool is_joined = t->from == t[-1].to && (next == '=' || next == token_kind::operation);
  const bool starts_operand = (next == token_kind::word && !at("as satisfies in instanceof ")) ||
                              next == token_kind::literal || next == token_kind::string || next == '[' ||
                              next == '{' || next == '!' || next == '~' || next == token_kind::step;
  if (is_joined || next == '<' || next == '>' || next == '+' || next == '-' ||
      (starts_operand && !t->starts_line))
    return go_back(before);
  erase(before.at);
  return true;
}

constexpr void stripper::list(char closer) {
  while (t->is != closer && !failed()) {
    accept(token_kind::ellipsis);
    if (t->is != ',') assignment();
    if (t->is != closer) expect(',');
  }
  expect(closer);
}

constexpr void stripper::template_literal() {
  while (t->partner != none) {
    const token* const end = first + t++->partner;
    expression();
    if (t != end) return unexpected();
  }
  advance();
}

/// Also reads a pattern.
constexpr void stripper::object_literal() {
  for (++t; t->is != '}' && !failed();) {
    if (accept(token_kind::ellipsis)) {
      assignment();
    } else {
      if (at_modifier("async get set ")) ++t;
      accept('*');
      property_name();
      if (t->is == '(' || t->is == '<')
        signature(), block();
      else if (accept(':') || accept('='))
        assignment();
    }
    if (t->is != '}') expect(',');
  }
  expect('}');
}

}  // namespace tickwise::typescript
