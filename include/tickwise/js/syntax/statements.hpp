#pragma once

#include <tickwise/js/syntax/compiler.hpp>
#include <tickwise/js/syntax/idle_loops.hpp>

// Statements. Each leaves the stack as it found it.

namespace tickwise::javascript {

constexpr void compiler::statement(bool may_declare) {
  if (t->starts_statement = may_declare; !descend()) return;
  if (t->is == tok::name && t[1].is != tok::colon) {
    if (t[1].is == tok::name && !t[1].starts_line && code.strings[t->a] == "using")
      unsupported("`using`");
    else
      discarded_ = t;
    expression();
    write(op::pop, 1);
    end_statement();
  } else if (at_declaration()) {
    if (may_declare || t->is == tok::var) {
      declarations(true);
      end_statement();
    } else {
      unexpected();
    }
  } else if (t->is == tok::return_) {
    return_statement();
  } else if (t->is == tok::if_) {
    if_statement();
  } else if (t->is == tok::open_brace) {
    block();
  } else if (t->is == tok::function ||
             (t->is == tok::async && t[1].is == tok::function && !t[1].starts_line)) {
    if (may_declare)
      function_keyword(true);
    else if ((flags & is_strict) != 0) {
      unexpected();
    } else {
      begin_block(true);
      function_keyword(true);
      end_block(true);
    }
  } else if (t->is == tok::class_) {
    if (may_declare)
      class_literal(true);
    else
      unexpected();
  } else {
    rare_statement();
  }
  --depth_;
}

constexpr void compiler::rare_statement() {
  const token& word = *t;
  if (word.is == tok::for_) return for_statement();
  if (word.is == tok::while_ || word.is == tok::do_) return while_statement();
  if (word.is == tok::try_) return try_statement();
  if (word.is == tok::throw_) {
    ++t;
    if (t->starts_line)
      unexpected();
    else
      expression();
    write(op::throw_value, 0, 0, word.place);
    return end_statement();
  }
  if (word.is == tok::break_ || word.is == tok::continue_) return jump_statement();
  if (word.is == tok::switch_) return switch_statement();
  if (word.is == tok::semicolon) {
    ++t;
    return;
  }
  if (word.is == tok::debugger) {
    ++t;
    return end_statement();
  }
  if (word.is == tok::with) return (flags & is_strict) != 0 ? unexpected() : unsupported("`with`");
  if (word.is == tok::export_ ||
      (word.is == tok::import && t[1].is != tok::open_paren && t[1].is != tok::dot)) {
    if (goal != source_kind::module || depth_ != 1)
      return fail("import and export are only valid at the top level of a module");
    needs_node(12);
    return word.is == tok::export_ ? export_declaration() : word.b == 0 ? unexpected() : seek(first + word.b);
  }
  if (is_name(word) && t[1].is == tok::colon) {
    const token* labelled = t += 2;
    for (int i = 0; i < deepest_ && is_name(*labelled) && labelled[1].is == tok::colon; ++i) labelled += 2;
    const bool is_loop = labelled->is == tok::for_ || labelled->is == tok::while_ || labelled->is == tok::do_;
    obstacles_.push({obstacle::label, word.a, none, is_loop ? 0 : none});
    statement(false);
    return land(obstacles_.pop().breaks);
  }
  discarded_ = t;
  expression();
  write(op::pop, 1);
  end_statement();
}

constexpr bool compiler::begin_block(bool declares) {
  return declares && (open_scope(false), obstacles_.push({obstacle::block_scope, 0}), true);
}

constexpr void compiler::end_block(bool declares) {
  if (declares) {
    --obstacles_.size;
    write(op::leave_scope);
    close_scope();
  }
}

constexpr void compiler::block() {
  if (t->is != tok::open_brace) return unexpected();
  const token* const end = first + t->a;
  const bool declares = begin_block(t++->b != 0);
  while (t < end) statement();
  expect(tok::close_brace);
  end_block(declares);
}

constexpr void compiler::condition() {
  expect(tok::open_paren);
  expression();
  expect(tok::close_paren);
}

constexpr void compiler::if_statement() {
  int end = none;
  for (bool more = true; more;) {
    const int otherwise = (++t, condition(), write(op::jump_if, none, 0));
    statement(false);
    more = accept(tok::else_);
    if (more) end = write(op::jump, end);
    land(otherwise);
    if (more && t->is != tok::if_) {
      statement(false);
      more = false;
    }
  }
  land(end);
}

/// Ends where `continue` goes, and returns the chain of breaks.
constexpr int compiler::loop_body() {
  obstacles_.push({obstacle::loop, 0});
  statement(false);
  land(obstacles_.back().continues);
  return obstacles_.pop().breaks;
}

constexpr void compiler::while_statement() {
  const int start = here();
  if (t++->is == tok::do_) {
    const int breaks = loop_body();
    expect(tok::while_);
    condition();
    write(op::jump_if, start, 1);
    accept(tok::semicolon);
    land(breaks);
    return idle_loop_finder(code, start).mark();
  }
  const bool is_endless = t->is == tok::open_paren && t[1].is == tok::true_ && t[2].is == tok::close_paren;
  const int done = is_endless ? (t += 3, none) : (condition(), write(op::jump_if, none, 0)),
            breaks = loop_body();
  write(op::jump, start);
  land(done);
  land(breaks);
  idle_loop_finder(code, start).mark();
}

constexpr void compiler::for_statement() {
  const bool is_async_loop = (++t)->is == tok::await;
  if (is_async_loop) {
    if (is_name(*t) || (flags & (is_async | is_top_level)) == 0) return unexpected();
    if ((flags & is_async) == 0) {
      needs_node(14);
      flags |= is_async;
      code.functions[function].flags |= is_async;
    }
    ++t;
  }
  if (t->is != tok::open_paren) return unexpected();
  token* const end = first + t++->a;
  token* keyword = nullptr;
  token* each = t;
  for (; each < end && each->is != tok::semicolon; each = past(each))
    if (keyword == nullptr && (each->is == tok::of || each->is == tok::in) &&
        each > t + (at_declaration() ? 1 : 0) && each[-1].is != tok::dot)
      keyword = each;
  if (each == end && keyword != nullptr) return for_each_statement(keyword, is_async_loop);
  if (is_async_loop) return unexpected();

  const bool declares = begin_block(at_declaration() && t->is != tok::var);
  if (at_declaration())
    declarations(false);
  else if (t->is != tok::semicolon) {
    expression(false);
    write(op::pop, 1);
  }
  if (expect(tok::semicolon); declares) write(op::renew_scope);
  const int start = here(),
            done = t->is == tok::semicolon ? none : (expression(), write(op::jump_if, none, 0));
  token* const step = (expect(tok::semicolon), t);
  const int breaks = (seek(end + 1), loop_body());
  token* const after = t;
  if (declares) write(op::renew_scope);
  if (seek(step); t < end) {
    discarded_ = t;
    expression();
    write(op::pop, 1);
  }
  expect(tok::close_paren);
  write(op::jump, start);
  land(done);
  land(breaks);
  idle_loop_finder(code, start).mark();
  seek(after);
  end_block(declares);
}

/// In `for (const x of f(x))` the second x is in its dead zone. Opens a scope for such names, if there are
/// any.
constexpr bool compiler::shadow_head(token* head, const token* keyword) {
  bool is_open = false;
  const token* const end = first + head[-1].a;
  for (token* name = head + 1; name < keyword; name = name->is == tok::open_paren ? past(name) : name + 1) {
    const tok before = name[-1].is;
    if (name->is != tok::name || name[1].is == tok::colon ||
        (name != head + 1 && before != tok::open_bracket && before != tok::open_brace &&
         (before < tok::colon || before > tok::ellipsis)))
      continue;
    const token* use = keyword + 1;
    while (use < end && (use->is != tok::name || use->a != name->a || use[-1].is == tok::dot)) {
      ++use;
      ++result.steps;
    }
    if (use == end) continue;
    is_open = is_open || begin_block(true);
    if (find_variable(name->a, scope) == none) add_variable(name->a, binding::let, scope, starts_empty);
  }
  return is_open;
}

constexpr void compiler::for_each_statement(token* keyword, bool is_async_loop) {
  token* const head = t;
  const bool shadows = at_declaration() && t->is != tok::var && shadow_head(head, keyword);
  t = keyword + 1;
  if (keyword->is == tok::of) {
    assignment();
  } else {
    expression();
    apply_intrinsic("keys_in", 1);
  }
  end_block(shadows);
  write(op::iterate, is_async_loop ? 1 : 0, span_from(keyword + 1));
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
  const binding is = at_declaration() ? binding_of(t++->is) : binding::assignment;
  const bool declares = begin_block(is >= binding::let);
  bind(is, initializer::absent);
  if (t == keyword)
    seek(contents);
  else
    unexpected();
  statement(false);
  end_block(declares);
  const obstacle passed = obstacles_.pop();
  land(passed.continues);
  write(op::pop, 2);
  write(op::jump, start);
  close_on_throw(handler, is_async_loop);
  land(done);
  write(op::pop, 2);
  land(passed.breaks);
}

constexpr void compiler::switch_statement() {
  ++t;
  condition();
  if (t->is != tok::open_brace) return unexpected();
  const token* const end = first + t->a;
  obstacles_.push({obstacle::values, 1});
  const bool declares = begin_block(t++->b != 0);
  obstacles_.push({obstacle::breakable, 0});
  int next_test = write(op::jump, none), fallback = none;
  while (t < end) {
    if (fallback == none && accept(tok::default_)) {
      fallback = here();
    } else {
      const int falls_through = write(op::jump, none);
      expect(tok::case_);
      land(next_test);
      write(op::pick, 0);
      expression();
      write(op::binary, static_cast<int>(tok::identical));
      next_test = write(op::jump_if, none, 0);
      land(falls_through);
    }
    for (expect(tok::colon); t < end && t->is != tok::case_ && t->is != tok::default_;) statement();
  }
  if (fallback == none)
    land(next_test);
  else
    at(next_test).a = fallback;
  expect(tok::close_brace);
  land(obstacles_.pop().breaks);
  end_block(declares);
  --obstacles_.size;
  write(op::pop, 1);
}

constexpr void compiler::try_statement() {
  token* after = past(++t);
  const bool catches = after->is == tok::catch_;
  if (catches) after = past(after[1].is == tok::open_paren ? past(after + 1) : after + 1);
  const bool has_finally = after->is == tok::finally;
  int cleanup = none;
  if (has_finally) {
    cleanup = write(op::try_begin, none, static_cast<int>(kind::cleanup));
    obstacles_.push({obstacle::finally, 2});
  }
  if (catches) {
    const int handler = write(op::try_begin, none, static_cast<int>(kind::handler));
    obstacles_.push({obstacle::values, 2});
    block();
    --obstacles_.size;
    write(op::pop, 2);
    const int end = write(op::jump, none);
    land(handler);
    expect(tok::catch_);
    const bool declares = begin_block(accept(tok::open_paren));
    if (declares) {
      bind(binding::caught, initializer::absent);
      expect(tok::close_paren);
    } else {
      write(op::pop, 1);
    }
    block();
    end_block(declares);
    land(end);
  } else {
    block();
  }
  if (!has_finally) return catches ? void() : fail("this try has neither catch nor finally");
  pass_obstacles(obstacles_.size - 1, false);
  const int end = write(op::jump, none),
            callers = (land(cleanup), write(op::run_finally, obstacles_.pop().breaks));
  write(op::throw_value, static_cast<int>(throw_kind::again));
  land(callers);
  expect(tok::finally);
  obstacles_.push({obstacle::values, 2});
  block();
  --obstacles_.size;
  write(op::end_finally);
  land(end);
}

/// Leaves the innermost statements, down to and including the obstacle `down_to`. A value on top stays there.
constexpr void compiler::pass_obstacles(int down_to, bool with_value) {
  const op drop = with_value ? op::strip : op::pop;
  for (int i = obstacles_.size; i-- > down_to; result.steps += 20) {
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
    } else if (each.is >= obstacle::iterator) {
      write(drop, 2);
      if (with_value) write(op::bury, 2);
      close_iterator(each.is == obstacle::async_iterator);
    }
  }
}

constexpr void compiler::jump_statement() {
  const bool is_break = t++->is == tok::break_;
  const auto is_loop = [&](int i) {
    return obstacles_[i].is == obstacle::loop || obstacles_[i].is >= obstacle::iterator;
  };
  int to = obstacles_.size - 1;
  if (at_statement_end() || !is_name(*t)) {
    while (to >= first_obstacle_ && !is_loop(to) && !(is_break && obstacles_[to].is == obstacle::breakable))
      --to;
  } else {
    while (to >= first_obstacle_ && (obstacles_[to].is != obstacle::label || obstacles_[to].detail != t->a))
      --to;
    if (!is_break && to >= first_obstacle_ && obstacles_[to].continues == none) to = obstacles_.size;
    while (!is_break && to >= first_obstacle_ && to < obstacles_.size && !is_loop(to)) ++to;
    ++t;
  }
  if (to < first_obstacle_ || to == obstacles_.size)
    return fail("this jump has no loop or label to go to", t[-1].place);
  pass_obstacles(is_break ? to : to + 1, false);
  int& chain = is_break ? obstacles_[to].breaks : obstacles_[to].continues;
  chain = write(op::jump, chain);
  end_statement();
}

constexpr void compiler::return_statement() {
  if ((flags & is_initializer) != 0 || ((flags & is_top_level) != 0 && goal == source_kind::module))
    return unexpected();
  if ((flags & is_top_level) != 0) code.top_level_return = t->place / place_columns;
  if (++t; at_statement_end())
    push({});
  else if (expression(); (flags & (is_async | is_generator)) == (is_async | is_generator))
    await_value();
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
