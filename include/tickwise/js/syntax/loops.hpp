#pragma once

#include <tickwise/js/syntax/compiler.hpp>
#include <tickwise/js/syntax/idle_loops.hpp>

// `do`, `while` and the kinds of `for`.

namespace tickwise::javascript {

/// Returns the address to jump back to. A limit names the line of the instruction before the next one to run,
/// so just after that jump it needs one there that belongs to the loop.
constexpr int compiler::begin_loop() { return goal == source_kind::library ? here() : write(op::pop, 0) + 1; }

/// Ends where `continue` goes, and returns the chain of breaks.
constexpr int compiler::loop_body() {
  obstacles_.push({obstacle::loop, 0});
  statement(false);
  land(obstacles_.back().continues);
  return obstacles_.pop().breaks;
}

constexpr void compiler::do_statement() {
  ++t;
  const int start = begin_loop(), breaks = loop_body();
  expect(tok::while_);
  parenthesized();
  end_loop(start, write(op::jump_if, none, 0), breaks);
  accept(tok::semicolon);
}

constexpr void compiler::while_statement() {
  ++t;
  const int start = begin_loop();
  int done = none;
  if (t->is == tok::open_paren && t[1].is == tok::true_ && t[2].is == tok::close_paren) {
    t += 3;
  } else {
    parenthesized();
    done = write(op::jump_if, none, 0);
  }
  end_loop(start, done, loop_body());
}

/// Jumps back to `start`. Two chains of jumps leave the loop.
constexpr void compiler::end_loop(int start, int done, int breaks) {
  write(op::repeat, start, goal == source_kind::library ? 0 : 1);
  land(done);
  land(breaks);
  idle_loop_finder(code, start).mark();
}

constexpr void compiler::for_statement() {
  const bool is_async_loop = (++t)->is == tok::await;
  if (is_async_loop) {
    if (is_name(*t) || (flags & (is_async | is_top_level)) == 0) return unexpected();
    allow_await();
    ++t;
  }
  if (t->is != tok::open_paren) return unexpected();
  token* const end = first + t++->a;
  if (token* const keyword = for_each_keyword(end)) return for_each_statement(keyword, is_async_loop);
  if (is_async_loop) return unexpected();
  three_part_for(end);
}

/// The `of` or `in` of a head that has no semicolon, or null.
constexpr token* compiler::for_each_keyword(const token* end) const {
  token* keyword = nullptr;
  token* each = t;
  for (; each < end && each->is != tok::semicolon; each = past(each))
    if (keyword == nullptr && (each->is == tok::of || each->is == tok::in) &&
        each > t + (at_declaration() || (t->is == tok::using_ && t[1].is == tok::of && t[2].is == tok::assign)
                        ? 1
                    : at_using() && t->is == tok::await ? 2
                                                        : 0) &&
        each[-1].is != tok::dot)
      keyword = each;
  return each == end ? keyword : nullptr;
}

/// `end` closes the head, whose last part is compiled after the body.
constexpr void compiler::three_part_for(token* end) {
  const bool declares = (at_declaration() && t->is != tok::var) || at_using();
  if (declares) begin_block();
  const int resources = obstacles_.size;
  if (at_using()) {
    declare_resources(true);
  } else if (declares || t->is == tok::var) {
    declarations(false);
  } else if (t->is != tok::semicolon) {
    expression(false);
    write(op::pop, 1);
  }
  expect(tok::semicolon);
  if (declares) write(op::renew_scope);

  const int start = begin_loop();
  int done = none;
  if (t->is != tok::semicolon) {
    expression();
    done = write(op::jump_if, none, 0);
  }
  expect(tok::semicolon);

  token* const step = t;
  seek(end + 1);
  const int breaks = loop_body();
  token* const after = t;
  if (declares) write(op::renew_scope);
  seek(step);
  if (t < end) {
    discarded_ = t;
    expression();
    write(op::pop, 1);
  }
  expect(tok::close_paren);
  end_loop(start, done, breaks);
  seek(after);
  release_resources(resources);
  if (declares) end_block();
}

/// In `for (const x of f(x))` the second x is in its dead zone. Opens a scope for such names, if there are
/// any.
constexpr bool compiler::shadow_head(const token* keyword) {
  bool is_open = false;
  const token* const end = first + t[-1].a;
  for (token* name = t + 1; name < keyword; name = name->is == tok::open_paren ? past(name) : name + 1) {
    const token_kind before = name[-1].is;
    const bool is_declared = name->is == tok::name && name[1].is != tok::colon &&
                             (name == t + 1 || before == tok::using_ || before == tok::open_bracket ||
                              before == tok::open_brace || (before >= tok::colon && before <= tok::ellipsis));
    if (!is_declared) continue;
    const token* use = keyword + 1;
    while (use < end && (use->is != tok::name || use->a != name->a || use[-1].is == tok::dot)) {
      ++use;
      ++result.steps;
    }
    if (use == end) continue;
    if (!is_open) begin_block();
    is_open = true;
    if (find_variable(name->a, scope) == none) add_variable(name->a, binding::let, scope, starts_empty);
  }
  return is_open;
}

/// What follows the keyword is compiled first, then what precedes it, then the body.
constexpr void compiler::for_each_statement(token* keyword, bool is_async_loop) {
  token* const head = t;
  const bool uses = keyword > t + 1 && at_using();
  if (keyword->is == tok::of
          ? keyword == t + 1 && ((t->is == tok::async && !is_async_loop) || t->is == tok::let)
          : uses || is_async_loop)
    return unexpected();
  const bool shadows = (uses || (at_declaration() && t->is != tok::var)) && shadow_head(keyword);
  t = keyword + 1;
  if (keyword->is == tok::of) {
    assignment();
  } else {
    expression();
    apply_intrinsic("keys_in", 1);
  }
  if (shadows) end_block();
  iterate(span_from(keyword + 1), is_async_loop);
  expect(tok::close_paren);

  token* const contents = t;
  const int start = write(op::step);
  if (is_async_loop) await_value();
  const int done = write(op::unpack_step, none),
            handler = write(op::try_begin, none, static_cast<int>(kind::cleanup));
  write(op::lift, 2);
  seek(head);
  // `continue` stays within the iterator's obstacle, `break` passes it.
  obstacles_.push({is_async_loop ? obstacle::async_iterator : obstacle::iterator, 0});
  const binding is = uses ? binding::constant : at_declaration() ? binding_of(t++->is) : binding::assignment;
  if (is >= binding::let) begin_block();
  const int resources = obstacles_.size;
  uses ? declare_resources(false) : bind(is, initializer::absent);
  if (t == keyword)
    seek(contents);
  else
    unexpected();
  statement(false);
  release_resources(resources);
  if (is >= binding::let) end_block();

  const obstacle passed = obstacles_.pop();
  land(passed.continues);
  write(op::pop, 2);
  write(op::repeat, start, goal == source_kind::library ? 0 : 1);
  close_on_throw(handler, is_async_loop);
  land(done);
  write(op::pop, 2);
  land(passed.breaks);
}

}  // namespace tickwise::javascript
