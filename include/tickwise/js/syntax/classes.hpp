#pragma once

#include <tickwise/js/syntax/compiler.hpp>

// A class has a scope of its own, for its name and its private names.

namespace tickwise::javascript {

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
  all_scopes[scope].first_statement = here();
  declare_private_names(end);

  const int made = write(op::closure, none, here() + 1);  // of the constructor, which is not known yet
  int constructor = none;
  write(op::new_class);
  while (t < end)
    if (!accept(tok::semicolon)) class_element(kind_flags, constructor);
  expect(tok::close_brace);
  if (constructor == none) constructor = default_constructor(kind_flags, from);
  at(made).a = constructor;
  function_code& whole = code.functions[constructor];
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

/// All at the start, since a member may use the name of a later one.
constexpr void compiler::declare_private_names(const token* end) {
  for (token* each = t; each < end; each = past(each))
    if (each->is == tok::private_name && each[-1].is != tok::dot && each[-1].is != tok::optional &&
        each[1].is != tok::in && find_variable(each->a, scope) == none) {
      write(op::new_private_name, 0, each->a);
      bind_name(*each, binding::constant);
    }
}

/// In a constructor: instance -> instance
constexpr void compiler::add_instance_fields() {
  load_callee();
  write(op::add_fields);
}

constexpr int compiler::default_constructor(int kind_flags, const token* from) {
  const outer_function outer = begin_function(kind_flags, none, from);
  if ((flags & is_derived) == 0) {
    load_this();
  } else {
    begin_super_call();
    write(op::argument, 0, 1);
    write(op::construct, none);
  }
  add_instance_fields();
  write(op::finish);
  const int id = end_function(outer);
  write(op::pop, 1);
  return id;
}

/// The constructor and the prototype are on the stack.
constexpr void compiler::class_element(int constructor_flags, int& constructor) {
  if ((t->is == tok::name || is_string(*t)) && code.strings.entries[t->a].as_key == keys::constructor) {
    if (constructor != none) return fail("a class may only have one constructor");
    constructor = function_literal(constructor_flags, none, t++);
  } else {
    const bool is_static = t->is == tok::static_ && t[1].is != tok::open_paren && t[1].is != tok::assign &&
                           t[1].is != tok::semicolon && t[1].is != tok::close_brace;
    if (is_static) ++t;
    write(op::pick, is_static ? 1 : 0);
    if (is_static && t->is == tok::open_brace)
      static_block();
    else
      class_member(is_static);
  }
  write(op::pop, 1);
}

/// It runs as the initializer of a static field that has no key.
constexpr void compiler::static_block() {
  needs(engine::rules::static_blocks);
  push(empty);
  const outer_function outer = begin_function(is_method | is_initializer | reserves_await, none, t);
  braced_body();
  end_function(outer);
  write(op::define, static_cast<int>(definition::field), after_class);
}

/// A private name's variable keeps in `declared_in` what has been declared under it.
constexpr void compiler::check_member_name(const property_head& head, const token& name, bool is_static) {
  const text_view spelled = code.strings[head.name];
  if (name.is != tok::private_name) {
    if (is_static ? spelled == "prototype" || (head.is == definition::field && spelled == "constructor")
                  : spelled == "constructor")
      fail("a class cannot have such a member of this name", name.place);
    return;
  }
  const int id = find_variable(head.name, scope);
  if (id == none || spelled == "#constructor") return fail("this cannot be a private name", name.place);
  constexpr int reads = 1, writes = 2, on_class = 4;
  const int use = (head.is == definition::getter   ? reads
                   : head.is == definition::setter ? writes
                                                   : reads | writes) |
                  (is_static ? on_class : 0);
  int& known = variables[id].declared_in;
  if (known != none && ((known ^ use) != (reads | writes)))
    return fail(text{} << "'" << spelled << "' has already been declared", name.place);
  known = known == none ? use : known | use;
}

/// A field's initializer becomes a method that gives its value.
constexpr void compiler::class_member(bool is_static) {
  const token* const from = t;
  const property_head head = property_key(true);
  if (head.name != none && !failed()) check_member_name(head, t[-1], is_static);
  if (head.is != definition::field) {
    const bool is_private = t[-1].is == tok::private_name;
    if (is_private) needs(engine::rules::private_methods);
    method(head, from);
    const int options =
        in_class | (is_private && !is_static ? per_instance : 0) | (head.name == none ? names_function : 0);
    write(op::define, static_cast<int>(head.is), options);
    return;
  }
  needs(engine::rules::class_fields);
  if (accept(tok::assign)) {
    const outer_function outer = begin_function(is_method | is_initializer, none, from);
    named_assignment(head.name);
    write(op::finish);
    end_function(outer);
  } else {
    push({});
  }
  end_statement();
  write(op::define, static_cast<int>(definition::field), is_static ? after_class : per_instance);
}

}  // namespace tickwise::javascript
