#pragma once

#include <tickwise/js/syntax/compiler.hpp>

// Statements. Each leaves the stack as it found it.

namespace tickwise::javascript {

/// The commonest first. Without `may_declare` it is the body of another, such as an `if`.
constexpr void compiler::statement(bool may_declare) {
  t->starts_statement = may_declare;
  if (!descend()) return;
  if (t->is == tok::name && t[1].is != tok::colon && t[1].is != tok::name)
    expression_statement();
  else if (at_declaration() && (may_declare || t->is == tok::var)) {
    declarations(true);
    end_statement();
  } else if (t->is == tok::return_)
    return_statement();
  else if (t->is == tok::if_)
    if_statement();
  else if (t->is == tok::open_brace)
    block();
  else if (t->is == tok::function || (t->is == tok::async && t[1].is == tok::function && !t[1].starts_line))
    function_statement(may_declare);
  else
    rare_statement(may_declare);
  --depth_;
}

constexpr void compiler::rare_statement(bool may_declare) {
  if (t->is == tok::for_) return for_statement();
  if (t->is == tok::while_) return while_statement();
  if (t->is == tok::try_) return try_statement();
  if (t->is == tok::throw_) return throw_statement();
  if (t->is == tok::break_ || t->is == tok::continue_) return jump_statement();
  if (t->is == tok::switch_) return switch_statement();
  if (t->is == tok::do_) return do_statement();
  // A `let` that ends its line is a variable there, unless a bracket follows.
  if (!may_declare && (t->is == tok::class_ || (at_declaration() && (t->is != tok::let || !t[1].starts_line ||
                                                                     t[1].is == tok::open_bracket))))
    return unexpected();
  if (t->is == tok::class_) return class_literal(true);
  if (t->is == tok::semicolon || t->is == tok::debugger) {
    accept(tok::debugger);
    return end_statement();
  }
  if (t->is == tok::with && (flags & is_strict) == 0) return with_statement();
  if (at_using()) return using_statement(may_declare);
  if (t->is == tok::export_ || (t->is == tok::import && t[1].is != tok::open_paren && t[1].is != tok::dot))
    return module_statement();
  if (t != last && t[1].is == tok::colon && is_name(*t)) return labelled_statement();
  expression_statement();
}

constexpr void compiler::expression_statement() {
  discarded_ = t;
  expression();
  write(op::pop, 1);
  end_statement();
}

/// Sloppy code reads `if (a) function f() {}` as if it had braces, and allows labels on one that could do
/// without.
constexpr void compiler::function_statement(bool may_declare) {
  if (may_declare) return function_keyword(true);
  const token* head = t;
  while (head - first >= 2 && head[-1].is == tok::colon && !head->starts_statement) head -= 2;
  const bool is_allowed = head != t ? head->starts_statement
                                    : t[-1].is == tok::else_ ||
                                          (t[-1].is == tok::close_paren && first[t[-1].a - 1].is == tok::if_);
  if ((flags & is_strict) != 0 || !is_allowed || t->is == tok::async || t[1].is == tok::times)
    return unexpected();
  if (head != t) return function_keyword(true);
  begin_block();
  function_keyword(true);
  end_block();
}

constexpr void compiler::begin_block() {
  open_scope(false);
  obstacles_.push({obstacle::block_scope, 0});
}

constexpr void compiler::end_block() {
  --obstacles_.size;
  write(op::leave_scope);
  close_scope();
}

constexpr void compiler::block() {
  if (t->is != tok::open_brace) return unexpected();
  const token& brace = *t++;
  if (brace.b != 0) begin_block();
  while (t < first + brace.a) statement();
  expect(tok::close_brace);
  if (brace.b != 0) end_block();
}

/// A chain of `else if`s is a loop here, so that it does not count as nesting.
constexpr void compiler::if_statement() {
  int end = none;
  do {
    ++t;
    parenthesized();
    const int otherwise = write(op::jump_if, none, 0);
    statement(false);
    if (!accept(tok::else_)) {
      land(otherwise);
      return land(end);
    }
    end = write(op::jump, end);
    land(otherwise);
  } while (t->is == tok::if_);
  statement(false);
  land(end);
}

/// The subject stays on the stack. Each case's test lies before its statements, and a failed one jumps to the
/// next.
constexpr void compiler::switch_statement() {
  ++t;
  parenthesized();
  if (t->is != tok::open_brace) return unexpected();
  const token* const end = first + t->a;
  obstacles_.push({obstacle::values, 1});
  const bool declares = t++->b != 0;
  if (declares) begin_block();
  obstacles_.push({obstacle::breakable, 0});
  int next_test = write(op::jump, none), fallback = none;
  while (t < end) {
    if (fallback == none && accept(tok::default_)) {
      fallback = here();
    } else {
      const int falls_through = write(op::jump, none);
      expect(tok::case_);
      land(next_test);
      write(op::pick, 0);
      expression();
      write(op::binary, tok::identical);
      next_test = write(op::jump_if, none, 0);
      land(falls_through);
    }
    expect(tok::colon);
    while (t < end && t->is != tok::case_ && t->is != tok::default_) statement();
  }
  if (fallback == none)
    land(next_test);
  else
    at(next_test).a = fallback;
  expect(tok::close_brace);
  land(obstacles_.pop().breaks);
  if (declares) end_block();
  --obstacles_.size;
  write(op::pop, 1);
}

}  // namespace tickwise::javascript
