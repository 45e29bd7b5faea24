#pragma once

#include <tickwise/js/syntax/compiler.hpp>

// Declarations and destructuring. A pattern consumes the value on top of the stack.

namespace tickwise::javascript {

/// A `fallback` replaces an undefined on the stack. A `required` initializer makes the value in the first
/// place.
constexpr void compiler::initial_value(initializer given, int name, bool allows_in) {
  if (given == initializer::required) {
    expect(tok::assign);
    return named_assignment(name, allows_in);
  }
  if (given == initializer::absent || !accept(tok::assign)) return;
  const int end = write(op::jump_or_pop, none, static_cast<int>(shortcut::not_undefined));
  named_assignment(name);
  land(end);
}

constexpr void compiler::bind_name(const token& name, binding is) {
  if (is != binding::assignment) declare(name, is, is == binding::var ? starts_undefined : starts_empty);
  if (is > binding::var)
    write(op::initialize, scope, name.a);
  else {
    write(op::store, scope, name.a, name.place);
    write(op::pop, 1);
  }
}

constexpr void compiler::bind(binding is, initializer given, bool allows_in) {
  // In `[[a].b] = c` the inner brackets are an array's.
  if ((t->is == tok::open_bracket || t->is == tok::open_brace) &&
      (is != binding::assignment || past(t)->is < tok::dot || past(t)->is > tok::template_head))
    return bind_pattern(is, given, allows_in);
  if (is == binding::assignment) return bind_reference(given, allows_in);
  if (!is_name(*t)) return unexpected();
  if (withs_ > 0 && is == binding::var) {
    declare(*t, is, starts_undefined), identifier();
    const target place = take_target();
    if (given != initializer::required) write(op::lift, 1);
    return assign_target(place, given, allows_in);
  }
  const token& name = *t++;
  initial_value(given, name.a, allows_in);
  bind_name(name, is);
}

constexpr void compiler::bind_pattern(binding is, initializer given, bool allows_in) {
  if (!descend()) return;
  token* const pattern = t;
  t = past(t);
  initial_value(given, none, allows_in);
  token* const end = t;
  seek(pattern);
  if (t->is == tok::open_bracket)
    array_pattern(is);
  else if (t->is == tok::open_brace)
    object_pattern(is);
  seek(end);
  --depth_;
}

/// Whether the target at the cursor is more than a name or a pattern. It is evaluated before its value is
/// fetched.
constexpr bool compiler::at_member_target(binding is) const {
  return is == binding::assignment && past(t)->is >= tok::dot && past(t)->is <= tok::template_head;
}

constexpr compiler::target compiler::member_target() {
  member_chain();
  return take_target();
}

constexpr void compiler::bind_reference(initializer given, bool allows_in) {
  const target place = member_target();
  if (place.depth > 0) write(op::lift, place.depth);
  assign_target(place, given, allows_in);
}

constexpr void compiler::assign_target(const target& place, initializer given, bool allows_in) {
  initial_value(given, place.name, allows_in);
  store_target(place);
  write(op::pop, 1);
}

/// iterator next ->
constexpr void compiler::close_iterator(bool is_async_loop) {
  const int lacks_return = write(op::close_iterator, none);
  if (is_async_loop) await_value();
  write(op::unary, tok::return_);
  land(lacks_return);
  write(op::pop, 1);
}

/// Where a throw lands while an iterator is open. If closing it throws too, the first exception wins.
constexpr void compiler::close_on_throw(int handler, bool is_async_loop) {
  land(handler);
  write(op::bury, 2);
  const int second = write(op::try_begin, none, static_cast<int>(kind::handler));
  write(op::pick, 3);
  write(op::pick, 3);
  close_iterator(is_async_loop);
  write(op::pop, 2);
  push(empty);
  land(second);
  write(op::throw_value, static_cast<int>(throw_kind::after_closing));
}

constexpr void compiler::array_pattern(binding is) {
  const token* const end = first + t++->a;
  iterate();
  const int handler = write(op::try_begin, none, static_cast<int>(kind::cleanup));
  while (t < end && t->is != tok::ellipsis) {
    const bool is_member = t->is != tok::comma && at_member_target(is);
    const target place = is_member ? member_target() : target{};
    write(op::step, 0, 2 + place.depth);
    write(op::unpack_step, 0, 2 + place.depth);
    if (is_member)
      assign_target(place, initializer::fallback);
    else if (t->is == tok::comma)
      write(op::pop, 1);
    else
      bind(is, initializer::fallback);
    if (t != end) expect(tok::comma);
  }
  if (accept(tok::ellipsis)) {
    const bool is_member = at_member_target(is);
    const target place = is_member ? member_target() : target{};
    write(op::new_array);
    append_rest(3 + place.depth, 0);
    is_member ? assign_target(place, initializer::absent) : bind(is, initializer::absent);
    if (t != end) unexpected();
  }
  write(op::pop, 2);
  close_iterator(false);
  const int done = write(op::jump, none);
  close_on_throw(handler, false);
  land(done);
}

constexpr void compiler::object_pattern(binding is) {
  const token* const end = first + t++->a;
  token* rest = t;
  while (rest < end && rest->is != tok::ellipsis) rest = past(rest);
  const bool has_rest = rest < end;
  write(op::unary, tok::open_brace);
  // With a rest, the keys that are taken collect in an array below the object.
  if (has_rest) {
    write(op::new_array);
    write(op::bury, 1);
  }
  while (t < end && t->is != tok::ellipsis) {
    property_pattern(is, has_rest);
    if (t != end) expect(tok::comma);
  }
  if (t->is == tok::ellipsis) {
    write(op::pick, 0);
    ++t;
    write(op::new_object);
    write(op::bury, 1);
    write(op::pick, 3);
    apply_intrinsic("copy_properties", 3);
    if (!at_member_target(is) && (t->is == tok::open_bracket || t->is == tok::open_brace))
      return unexpected();
    bind(is, initializer::absent);
    if (t != end) unexpected();
  }
  write(op::pop, has_rest ? 2 : 1);
}

constexpr void compiler::property_pattern(binding is, bool collects_keys) {
  write(op::pick, 0);
  token* const from = t;
  if (t->is == tok::private_name) return unexpected();
  property_key(false);

  if (collects_keys) {
    write(op::pick, 0);
    write(op::append, 3);
  }
  if (is == binding::assignment && t->is == tok::colon) {
    ++t;
    if (at_member_target(is)) {
      const target place = member_target();
      write(op::lift, place.depth + 1);
      write(op::lift, place.depth + 1);
      write(op::get_keyed);
      return assign_target(place, initializer::fallback);
    }
    --t;
  }
  write(op::get_keyed);
  if (from->is < tok::break_ &&
      (from[1].is == tok::comma || from[1].is == tok::assign || from[1].is == tok::close_brace))
    seek(from);  // in `{ a }` the key is the name as well
  else
    expect(tok::colon);
  bind(is, initializer::fallback);
}

constexpr bool compiler::at_declaration() const {
  return t->is == tok::const_ || t->is == tok::var ||
         (t->is == tok::let &&
          (t[1].is < tok::break_ || t[1].is == tok::open_bracket || t[1].is == tok::open_brace));
}

constexpr void compiler::declarations(bool allows_in) {
  const binding is = binding_of(t++->is);
  do {
    if (t == last || t[1].is == tok::assign || !is_name(*t))
      bind(is, initializer::required, allows_in);
    else if (is == binding::constant)
      fail("a const needs an initial value");
    else if (is == binding::var)
      declare(*t++, is, starts_undefined);
    else {
      push({});
      bind(is, initializer::absent);
    }
  } while (accept(tok::comma));
}

}  // namespace tickwise::javascript
