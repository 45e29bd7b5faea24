#pragma once

#include <tickwise/js/syntax/compiler.hpp>

// A function's code lies where it is written, and `closure` jumps over it.

namespace tickwise::javascript {

constexpr compiler::outer_function compiler::begin_function(int kind_flags, int name, const token* from) {
  const outer_function outer{function, flags, body_scope, first_obstacle_,
                             write(op::closure, code.functions.size, 0, from->place)};
  flags = kind_flags | (flags & (is_strict | is_library));
  first_obstacle_ = obstacles_.size;
  function = code.functions.push({here(), name, 0, flags, first_layout + all_scopes.size,
                                  at(outer.closure).place, from->first_byte, 0, 0, none});
  open_scope(true);
  return outer;
}

/// Leaves the function on the stack, and returns its id.
constexpr int compiler::end_function(const outer_function& outer) {
  close_scope();
  code.functions.items[function].end_byte = t == first ? 0 : t[-1].end_byte;
  anonymous_ = {code.functions.items[function].name == none ? outer.closure : none, here(), function};
  at(outer.closure).b = anonymous_.to;
  function = outer.function;
  flags = outer.flags;
  body_scope = outer.body_scope;
  first_obstacle_ = outer.first_obstacle;
  return anonymous_.id;
}

/// From the parameters on. With `binds_name`, its own code can call it by its name.
constexpr int compiler::function_literal(int kind_flags, int name, const token* from, bool binds_name) {
  const outer_function outer = begin_function(kind_flags, name, from);
  if (t->is == tok::open_paren && past(t)->is == tok::open_brace) read_directives(past(t) + 1);
  if (name != none && (flags & (is_strict | is_method)) == is_strict) {
    check_assignable(name, t[-1].place);
    if (t[-1].is > tok::await && t[-1].is < tok::break_) fail("strict code reserves this name", t[-1].place);
  }
  if ((flags & (is_class_constructor | is_derived)) == is_class_constructor) {
    load_this();
    add_instance_fields();
    write(op::pop, 1);
  }
  parameters();
  if ((flags & is_generator) != 0) {
    push({});
    write(op::suspend, static_cast<int>(coroutine_state::unstarted));
    write(op::pop, 1);
  }
  braced_body();
  if (binds_name && find_variable(name, scope) == none)
    add_variable(name, binding::own_name, scope, starts_as_callee);
  return end_function(outer);
}

/// `head` is where its parameters start, after any `async`.
constexpr void compiler::arrow_function(token* head) {
  const token* const from = t;
  t = head;
  const outer_function outer = begin_function(head == from ? is_arrow : is_arrow | is_async, none, from);
  if (past(t)[1].is == tok::open_brace) read_directives(past(t) + 2);
  // Its parameters cannot be named by the keywords of the code around it.
  flags |= (outer.flags & reserves_await) | ((outer.flags & is_async) != 0 ? reserves_await : 0) |
           ((outer.flags & (is_generator | reserves_yield)) != 0 ? reserves_yield : 0);
  if (t->is == tok::open_paren) {
    parameters();
  } else if (is_name(*t)) {
    declare(*t++, binding::parameter, starts_as_argument);
    code.functions.items[function].length = 1;
  }
  flags &= ~(reserves_await | reserves_yield);
  if (t->is == tok::arrow && !t->starts_line)
    ++t;
  else
    unexpected();
  if (t->is == tok::open_brace) {
    braced_body();
  } else {
    if ((code.functions.items[function].flags & has_complex_parameters) != 0) check_parameters();
    assignment();
    write(op::finish);
  }
  end_function(outer);
}

constexpr void compiler::braced_body() {
  if (t->is != tok::open_brace) return unexpected();
  if ((code.functions.items[function].flags & has_complex_parameters) != 0) check_parameters();
  if (failed()) return;
  body(first + t++->a);
  expect(tok::close_brace);
  push({});
  if ((flags & (is_async | is_generator)) == (is_async | is_generator)) {
    load_intrinsic("generator_end_awaits");
    const int at_once = write(op::jump_if, none, 0);
    await_value();
    land(at_once);
  }
  finish_function();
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

/// A directive counts only if it is spelled without escapes: as ten letters and two quotes.
constexpr void compiler::read_directives(const token* from) {
  for (; (from->is == tok::literal || from->is == tok::legacy_literal) &&
         from->b == static_cast<int>(kind::string);
       from += from[1].is == tok::semicolon ? 2 : 1) {
    const token_kind next = from[1].is;
    const bool goes_on =
        (next >= tok::in && next <= tok::coalesce) || (next >= tok::dot && next <= tok::template_head);
    if (next != tok::semicolon && next != tok::close_brace && next != tok::end &&
        (goes_on || !from[1].starts_line))
      return;
    if (from->end_byte - from->first_byte == 12 && code.strings[from->a] == "use strict")
      add_function_flag(is_strict), add_function_flag(says_strict);
    if (goal == source_kind::library && code.strings[from->a] == "makes its own object")
      add_function_flag(makes_own_object);
  }
}

/// For those that are more than plain names.
constexpr void compiler::check_parameters() {
  if ((flags & says_strict) != 0) return fail("a function with such parameters cannot say \"use strict\"");
  all_scopes[scope].first_statement = here();
  for (int id = all_scopes[scope].newest_variable; id != none; id = variables[id].neighbour)
    if (const int other = variables[id].namesake; other != none && variables[other].scope == scope)
      fail("such parameters cannot repeat a name", variables[id].place);
}

constexpr void compiler::body(const token* end) {
  if (t->is == tok::literal || t->is == tok::legacy_literal) read_directives(t);
  while (t < end) statement();
}

/// While they are plain names, each parameter's cell starts as its argument, and needs no code.
constexpr void compiler::parameters() {
  if (t->is != tok::open_paren) return unexpected();
  const token* const end = first + t++->a;
  flags |= in_parameters;
  for (int index = 0; t < end; ++index) {
    function_code& self = code.functions.items[function];
    if (self.length == index && t->is != tok::ellipsis && past(t)->is != tok::assign) ++self.length;
    if (all_scopes.items[scope].size == index && (self.flags & has_complex_parameters) == 0 && is_name(*t) &&
        t[1].is != tok::assign)
      declare(*t++, binding::parameter, starts_as_argument);
    else {
      self.flags |= has_complex_parameters;
      const bool is_rest = accept(tok::ellipsis);
      write(op::argument, index, is_rest ? 1 : 0);
      bind(binding::parameter, is_rest ? initializer::absent : initializer::fallback);
      if (is_rest && t != end) unexpected();
    }
    if (t != end) expect(tok::comma);
  }
  expect(tok::close_paren);
  flags &= ~in_parameters;
}

constexpr void compiler::function_keyword(bool is_declaration) {
  const token* const from = t;
  int kind_flags = accept(tok::async) ? is_async : 0;
  ++t;
  kind_flags |= accept(tok::times) ? is_generator : 0;
  // An expression's name follows the rules of the function's own code.
  const int outer_flags = flags;
  if (!is_declaration) flags = kind_flags | (flags & is_strict);
  const token* const name = is_name(*t) ? t++ : nullptr;
  flags = outer_flags;
  if (!is_declaration) {
    function_literal(kind_flags, name == nullptr ? none : name->a, from, name != nullptr);
    return;
  }
  if (name == nullptr) return unexpected();
  // Its scope makes the closure on entry, so here there is only code to jump over.
  const int start = here(), id = function_literal(kind_flags, name->a, from);
  at(start) = {op::jump, at(start).b, 0, at(start).place};
  declare_function(*name, id, kind_flags == 0);
}

constexpr void compiler::declare_function(const token& name, int id, bool is_plain) {
  if (scope == body_scope && (scope != 0 || goal != source_kind::module))
    return declare(name, binding::function, id);
  declare(name, binding::let, id);
  // Sloppy code also copies a plain function out of its block, into a `var`.
  if (!is_plain || (flags & is_strict) != 0 || is_blocked(name.a, all_scopes[scope].parent)) return;
  const int outer = find_variable(name.a, body_scope);
  if (outer != none && variables[outer].is == binding::parameter) return;
  if (outer == none) add_variable(name.a, binding::block_function, body_scope, starts_undefined);
  write(op::load, scope, name.a);
  write(op::initialize, ~scope, name.a);
}

}  // namespace tickwise::javascript
