#pragma once

#include <tickwise/js/syntax/compiler.hpp>

// Operators. Each expression leaves one value on the stack.

namespace tickwise::javascript {

constexpr void compiler::expression(bool allows_in) {
  assignment(allows_in);
  while (t->is == tok::comma) {
    ++t;
    write(op::pop, 1);
    assignment(allows_in);
    reference = none;
  }
}

constexpr void compiler::assignment(bool allows_in) {
  if (t == last) return unexpected();
  if (!descend()) return;
  // Arrow functions and patterns are told by what follows their head. This is `past`, without the call.
  token *const head = t->is == tok::async && !t[1].starts_line &&
                              (t[1].is < tok::break_ || t[1].is == tok::open_paren)
                          ? t + 1
                          : t,
               *const after =
                   head->is == tok::open_paren || head->is == tok::open_bracket || head->is == tok::open_brace
                       ? first + head->a + 1
                       : head + 1;
  if (after->is == tok::arrow && (head->is < tok::break_ || head->is == tok::open_paren))
    arrow_function(head);
  else if (after->is == tok::assign && (t->is == tok::open_bracket || t->is == tok::open_brace))
    assign_to_pattern(allows_in);
  else if (t->is == tok::yield && (flags & is_generator) != 0)
    yield_expression(allows_in);
  else {
    binary(1, allows_in);
    if (t->is == tok::assign || t->is == tok::compound)
      assign_to_reference(allows_in);
    else if (t->is == tok::question)
      conditional(allows_in);
  }
  --depth_;
}

/// From the question mark on.
constexpr void compiler::conditional(bool allows_in) {
  ++t;
  const int otherwise = write(op::jump_if, none, 0);
  assignment();
  const int end = write(op::jump, none);
  expect(tok::colon);
  land(otherwise);
  assignment(allows_in);
  land(end);
}

constexpr void compiler::assign_to_pattern(bool allows_in) {
  token* const pattern = t;
  t = past(t) + 1;
  assignment(allows_in);
  write(op::pick, 0);
  token* const end = t;
  seek(pattern);
  bind(binding::assignment, initializer::absent);
  seek(end);
}

/// An anonymous function or class takes the name of what it is assigned to.
constexpr void compiler::named_assignment(int name, bool allows_in) {
  const int from = here();
  assignment(allows_in);
  if (anonymous_.from == from && anonymous_.to == here() && name != none)
    code.functions[anonymous_.id].name = name;
}

constexpr shortcut shortcut_of(token_kind operation) {
  return operation == tok::both     ? shortcut::falsy
         : operation == tok::either ? shortcut::truthy
                                    : shortcut::not_nullish;
}

constexpr void compiler::assign_to_reference(bool allows_in) {
  const token& sign = *t;
  const target place = take_target();
  if (failed()) return;
  ++t;
  const int name = (&sign)[-1].is != tok::close_paren ? place.name : none;
  if (sign.is == tok::assign) {
    named_assignment(name, allows_in);
    return store_target(place);
  }
  read_target(place);
  if (sign.a < tok::both) {
    assignment(allows_in);
    write(op::binary, sign.a, 0, sign.place);
    return store_target(place);
  }
  needs(engine::rules::logical_assignment);
  const int kept = write(op::jump_or_pop, none, static_cast<int>(shortcut_of(sign.a)));
  named_assignment(name, allows_in);
  store_target(place);
  const int end = write(op::jump, none);
  land(kept);
  write(op::strip, place.depth);
  land(end);
}

/// Takes back the read that was just written. The three `get`s, like the three `set`s, are in the order of
/// their depths.
constexpr compiler::target compiler::take_target() {
  if (reference == none) {
    fail("this cannot be assigned to");
    return {};
  }
  const instruction read = code.instructions.pop();
  const bool is_variable = read.code == op::load || t == name_end_;
  if (is_variable && (flags & is_strict) != 0) check_assignable(read.b, read.place);
  reference = none;
  return {read, read.code == op::load ? 0 : static_cast<int>(read.code) - static_cast<int>(op::get) + 1,
          is_variable ? read.b : none};
}

constexpr void compiler::read_target(const target& place) {
  for (int i = 0; i < place.depth; ++i) write(op::pick, place.depth - 1);
  write(place.read.code, place.read.a, place.read.b, place.read.place);
}

constexpr void compiler::store_target(const target& place) {
  write(place.depth == 0 ? op::store : static_cast<op>(static_cast<int>(op::set) + place.depth - 1),
        place.depth == 0 ? place.read.a : flags & is_strict, place.read.b, place.read.place);
}

constexpr void compiler::update(token_kind operation, bool gives_old_value) {
  const target place = take_target();
  read_target(place);
  if (gives_old_value) {
    write(op::unary, tok::plus);
    write(op::pick, 0);
    write(op::bury, place.depth + 1);
  }
  write(op::unary, operation);
  store_target(place);
  if (gives_old_value) write(op::pop, 1);
}

constexpr void compiler::yield_expression(bool allows_in) {
  if ((flags & in_parameters) != 0 || t->end_byte - t->first_byte != sizeof "yield" - 1) return unexpected();
  ++t;
  if (!t->starts_line && accept(tok::times)) {
    assignment(allows_in);
    write(op::suspend, static_cast<int>(coroutine_state::delegating));
    return;
  }
  const bool is_bare = at_statement_end() || t->is == tok::close_paren || t->is == tok::close_bracket ||
                       t->is == tok::comma || t->is == tok::colon || t->is == tok::template_middle ||
                       t->is == tok::template_tail;
  if (is_bare)
    push({});
  else
    assignment(allows_in);
  if ((flags & is_async) != 0) await_value();
  write(op::suspend, static_cast<int>(coroutine_state::yielded));
}

/// `-a ** b`, and `??` mixed with `&&` or `||`. `previous` is `tok::end` at an expression's first operator.
constexpr bool needs_parentheses(token_kind opening, token_kind previous, token_kind sign) {
  if (sign == tok::power)
    return previous == tok::end &&
           (opening == tok::minus || opening == tok::plus || opening == tok::negate ||
            opening == tok::complement || opening == tok::typeof_ || opening == tok::void_ ||
            opening == tok::delete_ || opening == tok::await);
  return previous >= tok::both && previous != tok::end &&
         (previous == tok::coalesce) != (sign == tok::coalesce);
}

/// Operands joined by operators whose precedence is at least `weakest`.
constexpr void compiler::binary(int weakest, bool allows_in) {
  token_kind opening = t->is == tok::await && is_name(*t) ? tok::name : t->is, previous = tok::end;
  unary();
  while (t->is >= tok::in && t->is <= tok::coalesce && (allows_in || t->is != tok::in)) {
    const token& sign = *t;
    const int strength = precedences[sign.is - tok::in];
    if (strength < weakest || !descend()) return;
    if (sign.is == tok::coalesce) needs(engine::rules::nullish_coalescing);
    if ((sign.is == tok::power || sign.is >= tok::both) && needs_parentheses(opening, previous, sign.is))
      fail("these operators need parentheses");
    else
      ++t;
    if (sign.is >= tok::both) {
      constexpr int above_logic = 4;  // the precedence of `|`
      const int end = write(op::jump_or_pop, none, static_cast<int>(shortcut_of(sign.is)));
      binary(sign.is == tok::coalesce ? above_logic : strength + 1, allows_in);
      land(end);
    } else {
      binary(sign.is == tok::power ? strength : strength + 1, allows_in);
      write(op::binary, sign.is, 0, sign.place);
    }
    previous = sign.is;
    --depth_;
  }
}

constexpr void compiler::unary() {
  if (t->is != tok::name && t->is != tok::literal &&
      ((t->is >= tok::negate && t->is <= tok::decrement) || t->is == tok::plus || t->is == tok::minus ||
       t->is == tok::typeof_ || t->is == tok::void_ || t->is == tok::delete_ ||
       (t->is == tok::await && !is_name(*t))))
    return prefix_operation();
  const token* const from = t;
  member_chain();
  if ((t->is == tok::increment || t->is == tok::decrement) && !t->starts_line) {
    const token_kind operation = t++->is;
    const bool is_discarded =
        from == discarded_ && (t->is == tok::semicolon || t->is == tok::close_paren ||
                               t->is == tok::close_brace || (t->starts_line && t->is < tok::in));
    update(operation, !is_discarded);
  }
}

/// An `await` makes the top level of a module async.
constexpr void compiler::allow_await() {
  if ((flags & in_parameters) != 0 || t->end_byte - t->first_byte != sizeof "await" - 1) return unexpected();
  if ((flags & is_async) != 0) return;
  if ((flags & is_top_level) == 0) return fail(misplaced_await);
  needs(engine::rules::top_level_await);
  add_function_flag(is_async);
}

constexpr void compiler::prefix_operation() {
  const token& sign = *t;
  if (sign.is == tok::await) allow_await();
  if (failed() || !descend()) return;
  ++t;
  const int from = here();
  unary();
  --depth_;
  if (sign.is == tok::await) return await_value(sign.place);
  if (sign.is == tok::increment || sign.is == tok::decrement) return update(sign.is, false);
  if (sign.is == tok::delete_) return delete_operand(from, sign.place);
  if (sign.is == tok::void_) {
    write(op::pop, 1);
    push({});
  } else {
    write(op::unary, static_cast<int>(sign.is == tok::plus ? tok::times : sign.is),
          sign.is == tok::typeof_ && reference == from ? 1 : 0, sign.place);
  }
}

/// `from` is the address of the operand's code.
constexpr void compiler::delete_operand(int from, int place) {
  if (failed()) return;
  const int end = here();
  const bool is_chain = chain_end_ == end;
  if (is_chain) reference = end - 1, chain_end_ = none;
  if (reference == none) return write(op::pop, 1), static_cast<void>(push(boolean(true)));
  const token* name = t - 1;
  while (name->is == tok::close_paren) --name;
  if (name->is == tok::private_name) return fail("a private member cannot be deleted", place);
  const op read = at(reference).code;
  if ((read == op::load || name + 1 == name_end_) && (flags & is_strict) != 0)
    return fail("strict code cannot delete a variable", place);
  if (read == op::load || read == op::get_super)
    return take_target(), refuse_when_run("`delete` of a variable or through `super`", place);
  if (const target property = take_target(); property.depth == 1) push_string(property.read.b);
  write(op::delete_keyed, flags & is_strict);
  if (!is_chain) return;
  for (int i = from; i < end; ++i)
    if (at(i).code == op::skip_chain && at(i).a == end) at(i).a = here();
  const int reached = write(op::jump_or_pop, none, static_cast<int>(shortcut::not_undefined));
  push(boolean(true));
  land(reached);
}

}  // namespace tickwise::javascript
