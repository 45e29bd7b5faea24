#pragma once

#include <tickwise/js/syntax/compiler.hpp>

// Functions and classes. A function's code lies where it is written, and `closure` jumps over it.

namespace tickwise::javascript {

template <class Body>
constexpr int compiler::in_function(int kind_flags, int name, const token* from, Body contents) {
  const int outer = function, outer_flags = flags, outer_body = body_scope, outer_obstacle = first_obstacle_,
            id = code.functions.size, start = write(op::closure, id, 0, from->place);
  flags = kind_flags | (flags & (is_strict | is_library));
  function = id;
  first_obstacle_ = obstacles_.size;
  code.functions.push(
      {here(), name, 0, flags, first_layout + all_scopes.size, at(start).place, from->first_byte, 0});
  open_scope(true);
  contents();
  close_scope();
  at(start).b = here();
  code.functions.items[id].end_byte = t == first ? 0 : t[-1].end_byte;
  function = outer;
  flags = outer_flags;
  body_scope = outer_body;
  first_obstacle_ = outer_obstacle;
  anonymous_ = {name == none ? start : none, here(), id};
  return id;
}

/// From the parameters on. Pushes the function, and returns its id.
constexpr int compiler::function_literal(int kind_flags, int name, const token* from, bool binds_name) {
  return in_function(kind_flags, name, from, [&] { function_contents(binds_name); });
}

constexpr void compiler::function_contents(bool binds_name) {
  if ((flags & (is_class_constructor | is_derived)) == is_class_constructor) {
    load_this();
    load_callee();
    write(op::add_fields);
    write(op::pop, 1);
  }
  if ((flags & is_arrow) != 0 && t->is != tok::open_paren) {
    if (is_name(*t))
      declare(*t++, binding::parameter, starts_as_argument);
    else
      unexpected();
    code.functions.items[function].length = 1;
  } else
    parameters();
  if ((flags & is_generator) != 0) {
    push({});
    write(op::suspend, static_cast<int>(coroutine_state::unstarted));
    write(op::pop, 1);
  }
  if ((flags & is_arrow) != 0) {
    if (t->starts_line)
      unexpected();
    else
      expect(tok::arrow);
    if (t->is != tok::open_brace) {
      assignment();
      write(op::finish);
      return;
    }
  }
  if (t->is != tok::open_brace) return unexpected();
  body(first + t++->a);
  expect(tok::close_brace);
  push({});
  if ((flags & (is_async | is_generator)) == (is_async | is_generator)) {
    const int at_once = (write(op::load_library, 1, code.strings.intern("generator_end_awaits")),
                         write(op::jump_if, none, 0));
    await_value();
    land(at_once);
  }
  finish_function();
  if (const int name = code.functions.items[function].name; binds_name && find_variable(name, scope) == none)
    add_variable(name, binding::own_name, scope, starts_as_callee);
}

/// Returns the top value. A derived constructor's undefined stands for its `this`.
constexpr void compiler::finish_function() {
  if ((flags & is_derived) != 0) {
    const int given = write(op::jump_or_pop, none, static_cast<int>(shortcut::not_undefined));
    load_this();
    land(given);
  }
  write(op::finish);
}

constexpr void compiler::body(const token* end) {
  for (const token* first_string = t;
       first_string->is == tok::literal && first_string->b == static_cast<int>(kind::string);
       first_string += first_string[1].is == tok::semicolon ? 2 : 1)
    if (first_string->end_byte - first_string->first_byte == 12 &&
        code.strings[first_string->a] == "use strict") {
      flags |= is_strict;
      code.functions[function].flags |= is_strict;
    }
  while (t < end) statement();
}

constexpr void compiler::parameters() {
  if (t->is != tok::open_paren) return unexpected();
  const token* const end = first + t++->a;
  for (int index = 0; t < end; ++index, t == end ? void() : expect(tok::comma)) {
    const bool is_rest = t->is == tok::ellipsis;
    if (int& length = code.functions.items[function].length;
        length == index && !is_rest && past(t)->is != tok::assign)
      ++length;
    if (all_scopes.items[scope].size == index &&
        (code.functions.items[function].flags & has_complex_parameters) == 0 && is_name(*t) &&
        t[1].is != tok::assign) {
      declare(*t++, binding::parameter, starts_as_argument);
    } else {
      code.functions[function].flags |= has_complex_parameters;
      t += is_rest ? 1 : 0;
      write(op::argument, index, is_rest ? 1 : 0);
      bind(binding::parameter, is_rest ? initializer::absent : initializer::fallback);
      if (is_rest && t != end) unexpected();
    }
  }
  expect(tok::close_paren);
}

constexpr void compiler::function_keyword(bool is_declaration) {
  const token* const from = t;
  int kind_flags = accept(tok::async) ? is_async : 0;
  ++t;
  kind_flags |= accept(tok::times) ? is_generator : 0;
  const token* const name = is_name(*t) ? t++ : nullptr;
  if (!is_declaration) {
    function_literal(kind_flags, name == nullptr ? none : name->a, from, name != nullptr);
    return;
  }
  if (name == nullptr) return unexpected();
  // Its scope makes the closure on entry, so here there is only code to jump over.
  const int start = here(), id = function_literal(kind_flags, name->a, from);
  at(start) = {op::jump, at(start).b, 0, at(start).place};
  const bool is_lexical = scope != body_scope || (scope == 0 && goal == source_kind::module);
  const int parameter = find_variable(name->a, scope);
  if (parameter != none && variables[parameter].initial == starts_empty &&
      variables[parameter].is == binding::parameter)
    return unsupported("a function that has the name of a parameter with a default", name->place);
  declare(*name, is_lexical ? binding::let : binding::function, id);
  if (!is_lexical || (flags & is_strict) != 0 || kind_flags != 0 ||
      is_blocked(name->a, all_scopes[scope].parent))
    return;
  const int outer = find_variable(name->a, body_scope);
  if (outer == none) add_variable(name->a, binding::block_function, body_scope, starts_undefined);
  if (outer == none || variables[outer].is != binding::parameter) {
    write(op::load, scope, name->a);
    write(op::initialize, ~scope, name->a);
  }
}

constexpr void compiler::class_literal(bool is_declaration) {
  const token* const from = t++;
  const int outer_flags = flags, start = here();
  flags |= is_strict;
  const token* const name = is_name(*t) ? t++ : nullptr;
  if ((is_declaration && name == nullptr) || !descend()) return unexpected();
  open_scope(false);
  if (name != nullptr) declare(*name, binding::constant, starts_empty);
  const int kind_flags = is_method | is_class_constructor | (t->is == tok::extends ? is_derived : 0);
  if (accept(tok::extends))
    member_chain();
  else
    push(empty);
  const token* const end = t->is == tok::open_brace ? first + t->a : t;
  expect(tok::open_brace);
  for (token* each = t; each < end; each = past(each))
    if (each->is == tok::private_name && each[-1].is != tok::dot && each[-1].is != tok::optional &&
        each[1].is != tok::in && find_variable(each->a, scope) == none) {
      write(op::new_private_name, 0, each->a);
      bind_name(*each, binding::constant);
    }

  const int made = write(op::closure, none, here() + 1);
  int constructor = none;
  write(op::new_class);
  while (t < end)
    if (!accept(tok::semicolon)) class_element(kind_flags, constructor);
  expect(tok::close_brace);
  if (constructor == none) {
    constructor = in_function(kind_flags, none, from, [&] {
      if ((flags & is_derived) == 0)
        load_this();
      else {
        load_callee();
        write(op::unary, static_cast<int>(tok::super));
        load_new_target();
        write(op::argument, 0, 1);
        write(op::construct, none);
      }
      load_callee();
      write(op::add_fields);
      write(op::finish);
    });
    write(op::pop, 1);
  }
  function_code& whole = code.functions[at(made).a = constructor];
  whole.name = name == nullptr ? none : name->a;
  whole.first_byte = from->first_byte;
  whole.end_byte = t[-1].end_byte;
  write(op::pop, 1);
  if (name != nullptr) {
    write(op::pick, 0);
    write(op::initialize, scope, name->a);
  }
  write(op::pick, 0);
  write(op::add_fields, 1);
  write(op::leave_scope);
  close_scope();
  flags = (flags & ~is_strict) | outer_flags;
  anonymous_ = {name == nullptr ? start : none, here(), constructor};
  --depth_;
  if (is_declaration) bind_name(*name, binding::let);
}

/// The constructor and the prototype are on the stack. A field's initializer becomes a method that gives its
/// value.
constexpr void compiler::class_element(int constructor_flags, int& constructor) {
  const bool is_static = t->is == tok::static_ && t[1].is != tok::open_paren && t[1].is != tok::assign &&
                         t[1].is != tok::semicolon && t[1].is != tok::close_brace;
  const token* const from = t += is_static ? 1 : 0;
  if (!is_static && t->is == tok::name && code.strings.entries[t->a].as_key == keys::constructor) {
    if (constructor != none) return fail("a class may only have one constructor");
    ++t;
    constructor = function_literal(constructor_flags, none, from);
    write(op::pop, 1);
    return;
  }
  const int deferred = is_static ? after_class : per_instance;
  write(op::pick, is_static ? 1 : 0);
  if (is_static && t->is == tok::open_brace) {
    needs_node(16);
    push(empty);
    in_function(is_method | is_initializer, none, from, [&] {
      body(first + t++->a);
      expect(tok::close_brace);
      push({});
      finish_function();
    });
    write(op::define, static_cast<int>(definition::field), deferred);
    write(op::pop, 1);
    return;
  }
  const property_head head = property_key(true);
  const bool is_private = t[-1].is == tok::private_name;
  if (head.is != definition::field) {
    if (is_private) needs_node(14);
    function_literal(head.flags | is_method, head.name, from);
    write(
        op::define, static_cast<int>(head.is),
        in_class | (is_private && !is_static ? per_instance : 0) | (head.name == none ? names_function : 0));
  } else {
    needs_node(12);
    if (!accept(tok::assign))
      push({});
    else
      in_function(is_method | is_initializer, none, from, [&] {
        named_assignment(head.name);
        write(op::finish);
      });
    end_statement();
    write(op::define, static_cast<int>(definition::field), deferred);
  }
  write(op::pop, 1);
}

}  // namespace tickwise::javascript
