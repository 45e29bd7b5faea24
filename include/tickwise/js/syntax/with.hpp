#pragma once

#include <tickwise/js/syntax/compiler.hpp>

// `with`. A name in its body becomes a property of the object that library/language/with.js makes for that
// use.

namespace tickwise::javascript {

constexpr void compiler::with_statement() {
  const int name = code.strings.intern("%with");
  ++t;
  parenthesized();
  withs_ > 0 ? write(op::load, scope, name) : push({});
  push(integer(all_scopes.size));
  apply_intrinsic("with_link", 3);
  begin_block();
  add_variable(name, binding::let, scope, starts_empty);
  write(op::initialize, scope, name);
  ++withs_, statement(false), --withs_;
  end_block();
}

/// For the name just read. Two arrow functions reach the variable, in case no object has the name.
constexpr void compiler::name_within_with(int name) {
  const token *before = t - 1, *after = t;
  // Past parentheses that only group.
  while (before[-1].is == tok::open_paren && after->is == tok::close_paren && before - first > 2 &&
         before[-2].is >= tok::break_ && before[-2].is < tok::close_paren && before[-3].is != tok::dot &&
         before[-3].is != tok::optional)
    --before, ++after;
  const bool goes_on = after->is >= tok::dot && after->is <= tok::template_head;
  const bool is_called = after->is == tok::optional
                             ? after[1].is == tok::open_paren
                             : after->is == tok::open_paren || (goes_on && after->is > tok::open_bracket);
  const token_kind sign = before[-1].is;
  write(op::load, scope, code.strings.intern("%with"));
  scope_questions.push(write(op::push, scope, name));
  push_string(name);
  push_string(code.strings.intern(is_called && sign != tok::new_ ? "call"
                                  : goes_on                      ? ""
                                  : sign == tok::typeof_         ? "typeof"
                                  : sign == tok::delete_         ? "delete"
                                                                 : ""));
  push(boolean((flags & is_strict) != 0));
  for (int writes = 0; writes < 2; ++writes) {
    const outer_function outer = begin_function(is_arrow, none, t - 1);
    if (writes != 0) write(op::argument);
    write(writes != 0 ? op::store : op::load, scope, name);
    write(op::finish);
    end_function(outer);
  }
  apply_intrinsic("with_base", 7);
  reference = write(op::get, 0, name);
  name_end_ = t;
}

}  // namespace tickwise::javascript
