#pragma once

#include <tickwise/js/syntax/compiler.hpp>

// `using` and `await using`. Each resource leaves a function that disposes of it on the stack, under a
// handler that stays until its block ends.

namespace tickwise::javascript {

constexpr bool compiler::at_using() const {
  const token* const word = t->is == tok::await && !is_name(*t) && !t[1].starts_line ? t + 1 : t;
  return word->is == tok::using_ && word[1].is < tok::break_ && !word[1].starts_line;
}

/// It takes the rest of its block along.
constexpr void compiler::using_statement(bool may_declare) {
  if (!may_declare || (obstacles_.size > first_obstacle_ && obstacles_.back().is == obstacle::breakable))
    return unexpected();
  if (scope == 0 && goal == source_kind::script) need_wrapper();
  const int before = obstacles_.size;
  --depth_;
  while (t != last && t->is != tok::close_brace)
    if (at_using())
      declare_resources(true), end_statement();
    else
      statement();
  ++depth_;
  release_resources(before);
}

/// From the keyword on. Without `has_values` there is one name, whose value is on the stack.
constexpr void compiler::declare_resources(bool has_values) {
  const bool is_awaited = t->is == tok::await;
  needs(engine::rules::using_declarations);
  if (is_awaited) allow_await(), accept(tok::await);
  expect(tok::using_);
  do {
    if (!is_name(*t)) return unexpected();
    const token& name = *t++;
    if (has_values) initial_value(initializer::required, name.a, true);
    write(op::pick, 0);
    push(boolean(is_awaited));
    const obstacle::sort last_is = obstacles_.size > first_obstacle_ ? obstacles_.back().is : obstacle::label;
    constexpr int last_disposer = 5;
    last_is == obstacle::resource || last_is == obstacle::async_resource ? write(op::pick, last_disposer)
                                                                         : push({});
    apply_intrinsic("block_disposer", 3);
    write(op::bury, 1);
    bind_name(name, binding::constant);
    const int handler = write(op::try_begin, none, static_cast<int>(kind::cleanup));
    obstacles_.push({is_awaited ? obstacle::async_resource : obstacle::resource, handler});
  } while (has_values && accept(tok::comma));
}

/// disposer ->
constexpr void compiler::dispose(bool is_awaited) {
  push({});
  write(op::call, 0);
  if (is_awaited) {
    write(op::pick, 0);
    load_intrinsic("no_wait");
    write(op::binary, tok::identical);
    const int at_once = write(op::jump_if, none, 1);
    await_value();
    land(at_once);
  }
  write(op::pop, 1);
}

/// The normal end of each resource's block, and where a throw lands.
constexpr void compiler::release_resources(int down_to) {
  while (obstacles_.size > down_to) {
    pass_obstacles(obstacles_.size - 1, false);
    const obstacle resource = obstacles_.pop();
    const int end = write(op::jump, none);
    land(resource.detail);
    const int second = write(op::try_begin, none, static_cast<int>(kind::handler));
    write(op::pick, 3);
    dispose(resource.is == obstacle::async_resource);
    write(op::pop, 2);
    write(op::throw_value, static_cast<int>(throw_kind::again));
    land(second);
    apply_intrinsic("suppress", 2);
    write(op::throw_value);
    land(end);
  }
}

}  // namespace tickwise::javascript
