#pragma once

#include <tickwise/js/syntax/compiler.hpp>

// The statements that leave others, and `try`, which stands in their way.

namespace tickwise::javascript {

constexpr void compiler::try_statement() {
  token* after = past(++t);
  const bool catches = after->is == tok::catch_;
  if (catches) after = past(after[1].is == tok::open_paren ? past(after + 1) : after + 1);
  const bool has_finally = after->is == tok::finally;
  if (!catches && !has_finally) {
    block();
    return fail("this try has neither catch nor finally");
  }
  if (!has_finally) return try_and_catch();
  const int cleanup = write(op::try_begin, none, static_cast<int>(kind::cleanup));
  obstacles_.push({obstacle::finally, 2});
  if (catches)
    try_and_catch();
  else
    block();
  finally_clause(cleanup);
}

constexpr void compiler::try_and_catch() {
  const int handler = write(op::try_begin, none, static_cast<int>(kind::handler));
  block_over_two_values();
  write(op::pop, 2);
  const int end = write(op::jump, none);
  land(handler);
  expect(tok::catch_);
  if (accept(tok::open_paren)) {
    begin_block();
    bind(binding::caught, initializer::absent);
    expect(tok::close_paren);
    const int inner = t->is == tok::open_brace && t->b != 0 ? all_scopes.size : none;
    block();
    for (int id = inner == none ? none : all_scopes[inner].newest_variable; id != none;
         id = variables[id].neighbour)
      if (find_variable(variables[id].name, scope) != none)
        fail("the catch has declared this name already", variables[id].place);
    end_block();
  } else {
    write(op::pop, 1);
    block();
  }
  land(end);
}

/// The block is a subroutine. The normal end calls it, as do a throw and each jump that passes.
constexpr void compiler::finally_clause(int cleanup) {
  pass_obstacles(obstacles_.size - 1, false);
  const int end = write(op::jump, none);
  land(cleanup);
  const int callers = write(op::run_finally, obstacles_.pop().breaks);
  write(op::throw_value, static_cast<int>(throw_kind::again));
  land(callers);
  expect(tok::finally);
  block_over_two_values();
  write(op::end_finally);
  land(end);
}

/// Those that `try_begin` or `run_finally` has left on the stack.
constexpr void compiler::block_over_two_values() {
  obstacles_.push({obstacle::values, 2});
  block();
  --obstacles_.size;
}

constexpr void compiler::throw_statement() {
  const int place = t++->place;
  if (t->starts_line) return unexpected();
  expression();
  write(op::throw_value, 0, 0, place);
  end_statement();
}

/// Leaves the innermost statements, down to and including the obstacle `down_to`. A value on top stays there.
constexpr void compiler::pass_obstacles(int down_to, bool with_value) {
  const op drop = with_value ? op::strip : op::pop;
  for (int i = obstacles_.size; i-- > down_to; result.steps += price::character) {
    obstacle& each = obstacles_[i];
    if (each.is == obstacle::block_scope) {
      write(op::leave_scope);
    } else if (each.is == obstacle::values) {
      write(drop, each.detail);
    } else if (each.is == obstacle::finally) {
      write(drop, 2);
      if (!with_value) push({});
      each.breaks = write(op::run_finally, each.breaks);
      if (!with_value) write(op::pop, 1);
    } else if (each.is == obstacle::resource || each.is == obstacle::async_resource) {
      write(drop, 2);
      if (with_value) write(op::bury, 1);
      dispose(each.is == obstacle::async_resource);
    } else if (each.is >= obstacle::iterator) {
      write(drop, 2);
      if (with_value) write(op::bury, 2);
      close_iterator(each.is == obstacle::async_iterator);
    }
  }
}

constexpr void compiler::labelled_statement() {
  const int name = t->a;
  for (int i = first_obstacle_; i < obstacles_.size; ++i)
    if (obstacles_[i].is == obstacle::label && obstacles_[i].detail == name)
      return fail("this label is already in use");
  t += 2;
  const token* labelled = t;
  for (int i = 0; i < deepest_ && is_name(*labelled) && labelled[1].is == tok::colon; ++i) labelled += 2;
  const bool is_loop = labelled->is == tok::for_ || labelled->is == tok::while_ || labelled->is == tok::do_;
  obstacles_.push({obstacle::label, name, none, is_loop ? 0 : none});
  statement(false);
  land(obstacles_.pop().breaks);
}

/// Reads the label, if there is one. Returns the obstacle to go to, or none.
constexpr int compiler::jump_target(bool is_break) {
  int to = obstacles_.size - 1;
  if (at_statement_end() || !is_name(*t)) {
    while (to >= first_obstacle_ && !obstacles_[to].is_loop() &&
           !(is_break && obstacles_[to].is == obstacle::breakable))
      --to;
    return to < first_obstacle_ ? none : to;
  }
  const int name = t++->a;
  while (to >= first_obstacle_ && (obstacles_[to].is != obstacle::label || obstacles_[to].detail != name))
    --to;
  if (to < first_obstacle_) return none;
  if (is_break) return to;
  if (obstacles_[to].continues == none) return none;
  while (to < obstacles_.size && !obstacles_[to].is_loop()) ++to;
  return to == obstacles_.size ? none : to;
}

constexpr void compiler::jump_statement() {
  const bool is_break = t++->is == tok::break_;
  const int to = jump_target(is_break);
  if (to == none) return fail("this jump has no loop or label to go to", t[-1].place);
  pass_obstacles(is_break ? to : to + 1, false);
  int& chain = is_break ? obstacles_[to].breaks : obstacles_[to].continues;
  chain = write(op::jump, chain);
  end_statement();
}

constexpr void compiler::return_statement() {
  if ((flags & is_initializer) != 0 || ((flags & is_top_level) != 0 && goal == source_kind::module))
    return unexpected();
  if ((flags & is_top_level) != 0) need_wrapper();
  ++t;
  if (at_statement_end()) {
    push({});
  } else {
    expression();
    if ((flags & (is_async | is_generator)) == (is_async | is_generator)) await_value();
  }
  // Only what runs code needs passing: the frame takes the rest with it.
  int outermost = first_obstacle_;
  while (outermost < obstacles_.size && obstacles_.items[outermost].is < obstacle::finally &&
         (flags & is_derived) == 0)
    ++outermost;
  const int inner = scope;
  pass_obstacles(outermost, true);
  scope = body_scope;
  finish_function();
  scope = inner;
  end_statement();
}

}  // namespace tickwise::javascript
