#pragma once

#include <tickwise/js/syntax/compiler.hpp>

// Member accesses, calls and `new`.

namespace tickwise::javascript {

/// `chain` holds the jumps of its `?.`s, which all go to its end.
constexpr void compiler::member_chain(bool allows_calls) {
  const token* const from = t;
  primary();
  int chain = none;
  while (t->is >= tok::dot && t->is <= tok::template_head) {
    if (t->is == tok::dot || t->is == tok::open_bracket) {
      t += t->is == tok::dot ? 1 : 0;
      member_access();
    } else if (!allows_calls && t->is <= tok::open_paren) {
      if (t->is == tok::optional) unexpected();
      break;
    } else if (t->is == tok::optional && t[1].is != tok::open_paren) {
      needs(engine::rules::optional_chains);
      ++t;
      chain = write(op::skip_chain, chain, 1);
      member_access();
    } else {
      call(from, chain);
    }
  }
  if (chain != none) {
    chain_end_ = reference == none ? none : here();
    land(chain);
  }
}

/// After a dot, or at a bracket.
constexpr void compiler::member_access() {
  if (t->is <= tok::instanceof) {
    ++t;
    reference = write(op::get, 0, t[-1].a);
    return;
  }
  if (t->is == tok::open_bracket && t[-1].is != tok::dot) {
    ++t;
    expression();
    expect(tok::close_bracket);
  } else if (t->is == tok::private_name)
    write(op::load, scope, t++->a);
  else if (t->is == tok::intrinsic)
    push({kind::slot, t++->a});
  else
    unexpected();
  reference = write(op::get_keyed);
}

constexpr void compiler::call(const token* callee, int& chain) {
  if (chain_end_ == here()) refuse_when_run("calling an optional chain that is in parentheses");
  const int span = span_from(callee), place = t[-1].place;
  if (reference != none && at(reference).code != op::load)
    at(reference).a = 1;  // the object stays, as `this`
  else
    push({});
  if (t->is == tok::optional) {
    needs(engine::rules::optional_chains);
    ++t;
    chain = write(op::skip_chain, chain, 2);
  }
  const int count = t->is == tok::open_paren ? argument_list() : tagged_template(chain != none);
  write(op::call, count, span, place);
}

/// Returns how many it pushed, or none for one array of them all.
constexpr int compiler::argument_list() {
  const token* const end = first + t->a;
  int count = 0;
  for (++t; t < end; ++count) {
    if (t->is == tok::ellipsis) {
      write(op::new_array, count);
      element_list(end, false);
      return none;
    }
    assignment();
    if (t != end) expect(tok::comma);
  }
  expect(tok::close_paren);
  return count;
}

/// Pushes a tag's arguments, and returns how many.
constexpr int compiler::tagged_template(bool in_chain) {
  if (in_chain) {
    fail("an optional chain cannot be a template's tag");
    return 0;
  }
  const int site = here();
  vector<const token*> parts;
  parts.push(t++);
  while (t[-1].is == tok::template_head || t[-1].is == tok::template_middle) {
    expression();
    if (t->is != tok::template_middle && t->is != tok::template_tail) {
      unexpected();
      return 0;
    }
    parts.push(t++);
  }
  begin_intrinsic("template_object");
  push(integer(site));
  for (const token* part : parts) {
    push_string_or_undefined(part->a);
    push_string(raw_text(*part));
  }
  write(op::call, 1 + 2 * parts.size);
  write(op::bury, parts.size - 1);
  return parts.size;
}

/// A part of a template as it is written, but for its line ends.
constexpr int compiler::raw_text(const token& part) {
  const int end = part.end_byte - (part.is == tok::whole_template || part.is == tok::template_tail ? 1 : 2);
  text raw;
  for (int i = part.first_byte + 1; i < end; ++i)
    if (source.chars[i] != '\r' || source.chars[i + 1] != '\n')
      raw << (source.chars[i] == '\r' ? '\n' : source.chars[i]);
  return code.strings.intern(raw);
}

/// `%call(function, this, arguments...)` in library source.
constexpr void compiler::direct_call() {
  const int closing = t[1].a;
  t += 2;
  assignment();
  expect(tok::comma);
  assignment();
  if (t->is == tok::comma) {
    t->a = closing;  // what is left then reads as an argument list of its own
    write(op::call, argument_list());
  } else {
    expect(tok::close_paren);
    write(op::call, 0);
  }
}

constexpr void compiler::new_expression() {
  if (t[1].is == tok::dot) {
    t += 2;
    if (t->is != tok::name || code.strings[t->a] != "target" ||
        t->end_byte - t->first_byte != sizeof "target" - 1 ||
        (goal == source_kind::module && (receiver_flags() & is_top_level) != 0))
      return unexpected();
    if ((receiver_flags() & is_top_level) != 0) need_wrapper();
    ++t;
    return load_new_target();
  }
  if (!descend()) return;
  const token* const keyword = t++;
  member_chain(false);
  const int span = span_from(keyword + 1);
  write(op::pick, 0);
  write(op::construct, t->is == tok::open_paren ? argument_list() : 0, span, keyword->place);
  --depth_;
}

/// -> parent new.target
constexpr void compiler::begin_super_call() {
  load_callee();
  write(op::unary, tok::super);
  load_new_target();
}

constexpr void compiler::super_expression() {
  const bool is_call = t[1].is == tok::open_paren;
  if ((receiver_flags() & (is_call ? is_derived : is_method)) == 0) return unexpected();
  const int place = t++->place;
  if (is_call) {
    begin_super_call();
    write(op::construct, argument_list(), 0, place);
    write(op::pick, 0);
    write(op::initialize_this, scope, this_variable());
    return add_instance_fields();
  }
  load_this();
  load_callee();
  if (t->is == tok::dot && t[1].is <= tok::instanceof) {
    t += 2;
    push_string(t[-1].a);
  } else {
    expect(tok::open_bracket);
    expression();
    expect(tok::close_bracket);
  }
  reference = write(op::get_super);
}

}  // namespace tickwise::javascript
