#pragma once

#include <tickwise/js/syntax/compiler.hpp>

// Operators. Each expression leaves one value on the stack.

namespace tickwise::javascript {

constexpr void compiler::expression(bool allows_in) {
  for (assignment(allows_in); t->is == tok::comma; reference = none) {
    ++t;
    write(op::pop, 1);
    assignment(allows_in);
  }
}

constexpr void compiler::assignment(bool allows_in) {
  if (t == last) return unexpected();
  if (!descend()) return;
  token* const head =
      t->is == tok::async && !t[1].starts_line && (t[1].is < tok::break_ || t[1].is == tok::open_paren)
          ? t + 1
          : t;
  const tok after =
      (head->is == tok::open_paren || head->is == tok::open_bracket || head->is == tok::open_brace
           ? first + head->a
           : head)[1]
          .is;
  if (after == tok::arrow && (head->is < tok::break_ || head->is == tok::open_paren)) {
    const token* const from = t;
    t = head;
    function_literal(head == from ? is_arrow : is_arrow | is_async, none, from);
  } else if (after == tok::assign && (t->is == tok::open_bracket || t->is == tok::open_brace)) {
    token* const pattern = t;
    t = past(t) + 1;
    assignment(allows_in);
    write(op::pick, 0);
    token* const end = t;
    seek(pattern);
    bind(binding::assignment, initializer::absent);
    seek(end);
  } else if (t->is == tok::yield && (flags & is_generator) != 0) {
    yield_expression(allows_in);
  } else if (binary(1, allows_in); t->is == tok::assign || t->is == tok::compound) {
    assign_to_reference(allows_in);
  } else if (t->is == tok::question) {
    const int otherwise = (++t, write(op::jump_if, none, 0));
    const int end = (assignment(), write(op::jump, none));
    expect(tok::colon);
    land(otherwise);
    assignment(allows_in);
    land(end);
  }
  --depth_;
}

/// An anonymous function or class takes the name of what it is assigned to.
constexpr void compiler::named_assignment(int name, bool allows_in) {
  const int from = here();
  assignment(allows_in);
  if (anonymous_.from == from && anonymous_.to == here() && name != none)
    code.functions[anonymous_.id].name = name;
}

constexpr shortcut shortcut_of(tok operation) {
  return operation == tok::both     ? shortcut::falsy
         : operation == tok::either ? shortcut::truthy
                                    : shortcut::not_nullish;
}

constexpr void compiler::assign_to_reference(bool allows_in) {
  const token& sign = *t;
  const target place = take_target();
  if (failed()) return;
  const int name = (++t, place.depth == 0 ? place.read.b : none);
  if (sign.is == tok::assign) {
    named_assignment(name, allows_in);
    return store_target(place);
  }
  read_target(place);
  if (static_cast<tok>(sign.a) < tok::both) {
    assignment(allows_in);
    write(op::binary, sign.a, 0, sign.place);
    return store_target(place);
  }
  needs_node(15);
  const int kept = write(op::jump_or_pop, none, static_cast<int>(shortcut_of(static_cast<tok>(sign.a))));
  const int end = (named_assignment(name, allows_in), store_target(place), write(op::jump, none));
  land(kept);
  write(op::strip, place.depth);
  land(end);
}

/// Takes back the read that was just written.
constexpr compiler::target compiler::take_target() {
  if (reference == none) {
    fail("this cannot be assigned to");
    return target{};
  }
  const instruction read = code.instructions.pop();
  reference = none;
  return target{read,
                read.code == op::load ? 0 : static_cast<int>(read.code) - static_cast<int>(op::get) + 1};
}

constexpr void compiler::read_target(const target& place) {
  for (int i = 0; i < place.depth; ++i) write(op::pick, place.depth - 1);
  write(place.read.code, place.read.a, place.read.b, place.read.place);
}

constexpr void compiler::store_target(const target& place) {
  write(place.depth == 0 ? op::store : static_cast<op>(static_cast<int>(op::set) + place.depth - 1),
        place.depth == 0 ? place.read.a : flags & is_strict, place.read.b, place.read.place);
}

constexpr void compiler::update(tok operation, bool gives_old_value) {
  const target place = take_target();
  read_target(place);
  if (gives_old_value) {
    write(op::unary, static_cast<int>(tok::plus));
    write(op::pick, 0);
    write(op::bury, place.depth + 1);
  }
  write(op::unary, static_cast<int>(operation));
  store_target(place);
  if (gives_old_value) write(op::pop, 1);
}

constexpr void compiler::yield_expression(bool allows_in) {
  if (++t; !t->starts_line && accept(tok::times)) {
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

constexpr void compiler::binary(int weakest, bool allows_in) {
  const tok opening = t->is;
  unary();
  if (t->is < tok::in || t->is > tok::coalesce) return;
  for (tok previous = tok::end;
       t->is >= tok::in && t->is <= tok::coalesce && (allows_in || t->is != tok::in);) {
    const token& sign = *t;
    const int strength = precedences[static_cast<int>(sign.is) - static_cast<int>(tok::in)];
    if (strength < weakest || !descend()) return;
    if (sign.is == tok::coalesce) needs_node(14);
    const bool is_ambiguous =
        sign.is == tok::power
            ? previous == tok::end &&
                  (opening == tok::minus || opening == tok::plus || opening == tok::negate ||
                   opening == tok::complement || opening == tok::typeof_)
            : sign.is >= tok::both && previous >= tok::both && previous != tok::end &&
                  (previous == tok::coalesce) != (sign.is == tok::coalesce);
    if (is_ambiguous)
      fail("these operators need parentheses");
    else
      ++t;
    if (sign.is >= tok::both) {
      const int end = write(op::jump_or_pop, none, static_cast<int>(shortcut_of(sign.is)));
      binary(sign.is == tok::coalesce ? 4 : strength + 1, allows_in);
      land(end);
    } else {
      binary(sign.is == tok::power ? strength : strength + 1, allows_in);
      write(op::binary, static_cast<int>(sign.is), 0, sign.place);
    }
    previous = sign.is;
    --depth_;
  }
}

constexpr void compiler::unary() {
  const token* const from = t;
  if (t->is != tok::name && t->is != tok::literal &&
      ((t->is >= tok::negate && t->is <= tok::decrement) || t->is == tok::plus || t->is == tok::minus ||
       t->is == tok::typeof_ || t->is == tok::void_ || t->is == tok::delete_ ||
       (t->is == tok::await && !is_name(*t)))) {
    if (descend()) {
      prefix_operation();
      --depth_;
      return;
    }
    return;
  }
  member_chain();
  if ((t->is == tok::increment || t->is == tok::decrement) && !t->starts_line) {
    const tok operation = t++->is;
    update(operation,
           from != discarded_ || (t->is != tok::semicolon && t->is != tok::close_paren &&
                                  t->is != tok::close_brace && !(t->starts_line && t->is < tok::in)));
  }
}

constexpr void compiler::prefix_operation() {
  const token& sign = *t;
  if (sign.is == tok::await && (flags & is_async) == 0) {
    if ((flags & is_top_level) == 0)
      return fail("await is only valid in async functions and at the top level of a module");
    needs_node(14);
    flags |= is_async;
    code.functions[function].flags |= is_async;
  }
  const int from = (++t, here());
  unary();
  if (sign.is == tok::await) {
    write(op::suspend, static_cast<int>(coroutine_state::awaiting), 0, sign.place);
    return;
  }
  if (sign.is == tok::increment || sign.is == tok::decrement) return update(sign.is, false);
  if (sign.is == tok::void_) {
    write(op::pop, 1);
    push({});
    return;
  }
  if (sign.is != tok::delete_) {
    write(op::unary, static_cast<int>(sign.is), sign.is == tok::typeof_ && reference == from ? 1 : 0,
          sign.place);
    return;
  }
  if (reference == none || at(reference).code == op::load || at(reference).code == op::get_super ||
      t[-1].is == tok::private_name)
    return unsupported("`delete` of anything but a plain property", sign.place);
  if (const target place = take_target(); place.depth == 1) push_string(place.read.b);
  write(op::delete_keyed, flags & is_strict);
}

}  // namespace tickwise::javascript
