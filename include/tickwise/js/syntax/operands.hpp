#pragma once

#include <tickwise/js/syntax/compiler.hpp>

// Literals, names, member accesses and calls.

namespace tickwise::javascript {

constexpr bool compiler::is_name(const token& word) const {
  if (word.is == tok::await) return (flags & is_async) == 0 && goal != source_kind::module;
  return word.is < tok::await || (word.is < tok::break_ && (flags & is_strict) == 0 &&
                                  (word.is != tok::yield || (flags & is_generator) == 0));
}

constexpr void compiler::member_chain(bool allows_calls) {
  const token* const from = t;
  primary();
  int chain = none;
  while (t->is >= tok::dot && t->is <= tok::template_head) {
    if (t->is == tok::dot || t->is == tok::open_bracket) {
      t += t->is == tok::dot ? 1 : 0;
      member_access();
    } else if (!allows_calls && t->is <= tok::open_paren) {
      break;
    } else if (t->is == tok::optional && t[1].is != tok::open_paren) {
      needs_node(14);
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
  if (chain_end_ == here()) return unsupported("calling an optional chain that is in parentheses");
  const int span = span_from(callee), place = t[-1].place;
  if (reference != none && at(reference).code != op::load)
    at(reference).a = 1;
  else
    push({});
  if (t->is == tok::optional) {
    needs_node(14);
    ++t;
    chain = write(op::skip_chain, chain, 2);
  }
  const int count = t->is == tok::open_paren ? argument_list() : tagged_template();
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
    if (!(t == end)) expect(tok::comma);
  }
  expect(tok::close_paren);
  return count;
}

/// Appends to the array on the stack, up to and including the closing bracket.
constexpr void compiler::element_list(const token* end, bool allows_holes) {
  for (; t < end; t == end ? void() : expect(tok::comma)) {
    if (!accept(tok::ellipsis)) {
      if (allows_holes && t->is == tok::comma)
        push(empty);
      else
        assignment();
      write(op::append);
      continue;
    }
    const token* const from = t;
    assignment();
    write(op::iterate, 0, allows_holes ? span_from(from) : 0);
    const int again = write(op::step), done = write(op::unpack_step, none, 0);
    write(op::append, 2);
    write(op::jump, again);
    land(done);
    write(op::pop, 2);
  }
  expect(end->is);
}

constexpr void compiler::identifier() {
  const int name = t++->a;
  const string_table::entry& spelled = code.strings.entries.items[name];
  if (spelled.bytes == 9 && spelled.as_key == keys::arguments) {
    if ((receiver_flags() & (is_top_level | is_initializer)) != 0)
      return unsupported("`arguments` outside a function", t[-1].place);
    implicit_variable("arguments", starts_as_arguments);
  }
  reference = write(op::load, scope, name);
}

constexpr void compiler::primary() {
  if (t->is == tok::name) return identifier();
  if (t->is == tok::literal) {
    ++t;
    write(op::push, t[-1].b, t[-1].a);
    return;
  }
  if (t->is == tok::function || (t->is == tok::async && t[1].is == tok::function && !t[1].starts_line))
    return function_keyword(false);
  if (t->is == tok::new_) {
    if (descend()) {
      new_expression();
      --depth_;
      return;
    }
    return;
  }
  if (t->is == tok::open_paren) {
    ++t;
    expression();
    return expect(tok::close_paren);
  }
  if (t->is == tok::whole_template || t->is == tok::template_head) return template_literal();
  if (t->is == tok::this_) {
    ++t;
    return load_this();
  }
  if (t->is == tok::open_brace) return object_literal();
  if (t->is == tok::open_bracket) {
    ++t;
    write(op::new_array);
    return element_list(first + t[-1].a, true);
  }
  if (t->is == tok::true_ || t->is == tok::false_) {
    push(boolean(t++->is == tok::true_));
    return;
  }
  if (t->is == tok::null_) {
    ++t;
    push(null);
    return;
  }
  rare_primary();
}

constexpr void compiler::rare_primary() {
  const token& word = *t;
  if (word.is == tok::intrinsic && t[1].is == tok::open_paren && code.strings[word.a] == "call") {
    t += 2;
    assignment();
    expect(tok::comma);
    assignment();
    // What is left reads as an argument list of its own.
    t->a = (&word)[1].a;
    if (t->is == tok::comma) {
      write(op::call, argument_list());
      return;
    }
    expect(tok::close_paren);
    write(op::call, 0);
    return;
  }
  if (word.is == tok::intrinsic) {
    ++t;
    write(op::load_library, 1, word.a);
    return;
  }
  if (word.is == tok::await && is_name(word) && !t[1].starts_line &&
      (t[1].is < tok::in || t[1].is == tok::literal))
    return fail("await is only valid in async functions and at the top level of a module");
  if (is_name(word)) return identifier();
  if (word.is == tok::class_) return class_literal(false);
  if (word.is == tok::super) return super_expression();
  if (word.is == tok::regexp) {
    ++t;
    begin_intrinsic("regexp");
    push_string(word.a);
    push_string(word.b);
    write(op::call, 2);
    return;
  }
  if (word.is == tok::private_name && t[1].is == tok::in) {
    needs_node(16);
    ++t;
    write(op::load, scope, word.a);
    return;
  }
  if (word.is == tok::import && t[1].is == tok::open_paren) {
    ++t;
    begin_intrinsic("import_later");
    write(op::call, argument_list(), 0, word.place);
    return;
  }
  if (word.is != tok::import || t[1].is != tok::dot || t[2].is != tok::name || code.strings[t[2].a] != "meta")
    return unexpected();
  if (goal != source_kind::module) return fail("import.meta is only valid in a module");
  needs_node(12);
  t += 3;
  write(op::load_library, 1, code.strings.intern("import_meta"));
}

constexpr void compiler::new_expression() {
  const token* const keyword = t++;
  if (accept(tok::dot)) {
    if (t->is == tok::name && code.strings[t->a] == "target") {
      ++t;
      return load_new_target();
    }
    return unexpected();
  }
  member_chain(false);
  const int span = span_from(keyword + 1);
  write(op::pick, 0);
  write(op::construct, t->is == tok::open_paren ? argument_list() : 0, span, keyword->place);
}

constexpr void compiler::super_expression() {
  const bool is_call = t[1].is == tok::open_paren;
  if ((receiver_flags() & (is_call ? is_derived : is_method)) == 0) return unexpected();
  const int place = t++->place;
  if (is_call) {
    load_callee();
    write(op::unary, static_cast<int>(tok::super));
    load_new_target();
    write(op::construct, argument_list(), 0, place);
    write(op::pick, 0);
    write(op::initialize_this, scope, this_variable());
    load_callee();
    write(op::add_fields);
    return;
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

/// `whole_template`, as an operator, joins a string and any value.
constexpr void compiler::template_literal() {
  for (bool is_first = true;; is_first = false) {
    if (t->a == none) return fail("this template has an escape that is not valid");
    const token& part = *t++;
    if (is_first || code.strings.entries.items[part.a].bytes != 0) {
      push_string(part.a);
      if (!is_first) write(op::binary, static_cast<int>(tok::plus));
    }
    if (part.is == tok::whole_template || part.is == tok::template_tail) return;
    expression();
    write(op::binary, static_cast<int>(tok::whole_template));
    if (t->is != tok::template_middle && t->is != tok::template_tail) return unexpected();
  }
}

/// Pushes a tag's arguments, and returns how many.
constexpr int compiler::tagged_template() {
  vector<const token*> parts;
  const int site = here();
  for (parts.push(t++); t[-1].is == tok::template_head || t[-1].is == tok::template_middle; parts.push(t++))
    if (expression(); t->is != tok::template_middle && t->is != tok::template_tail) {
      unexpected();
      return 0;
    }
  begin_intrinsic("template_object");
  push(integer(site));
  for (const token* part : parts) {
    text raw;
    const int end = part->end_byte - (part == parts.back() ? 1 : 2);
    for (int i = part->first_byte + 1; i < end; ++i)
      if (source.chars[i] != '\r' || source.chars[i + 1] != '\n')
        raw << (source.chars[i] == '\r' ? '\n' : source.chars[i]);
    if (part->a == none)
      push({});
    else
      push_string(part->a);
    push_string(code.strings.intern(raw));
  }
  write(op::call, 1 + 2 * parts.size);
  write(op::bury, parts.size - 1);
  return parts.size;
}

/// Reads `async`, `*`, `get` or `set`, then pushes the key.
constexpr compiler::property_head compiler::property_key(bool allows_modifiers) {
  property_head head{definition::field, 0, none};
  const auto modifies = [&](tok is) {
    return t->is == is &&
           (t[1].is <= tok::instanceof || t[1].is == tok::open_bracket || t[1].is == tok::literal ||
            t[1].is == tok::private_name || t[1].is == tok::intrinsic ||
            (is == tok::async && t[1].is == tok::times)) &&
           (is != tok::async || !t[1].starts_line) && accept(is);
  };
  if (allows_modifiers && t->is != tok::name) {
    head.flags = modifies(tok::async) ? is_async : 0;
    head.flags |= accept(tok::times) ? is_generator : 0;
    head.is = head.flags != 0      ? definition::method
              : modifies(tok::get) ? definition::getter
              : modifies(tok::set) ? definition::setter
                                   : definition::field;
  }
  if (t->is <= tok::instanceof || (t->is == tok::literal && t->b == static_cast<int>(kind::string)))
    push_string(head.name = t++->a);
  else if (t->is == tok::private_name)
    write(op::load, scope, head.name = t++->a);
  else if (t->is == tok::intrinsic)
    push({kind::slot, head.name = t++->a});
  else if (t->is == tok::literal)
    primary();
  else {
    expect(tok::open_bracket);
    assignment();
    expect(tok::close_bracket);
  }
  if (allows_modifiers && t->is == tok::open_paren && head.is == definition::field)
    head.is = definition::method;
  return head;
}

constexpr void compiler::object_literal() {
  const token* const end = first + t++->a;
  for (write(op::new_object); t < end; t == end ? void() : expect(tok::comma)) {
    if (accept(tok::ellipsis)) {
      assignment();
      apply_intrinsic("copy_properties", 2);
      continue;
    }
    token* const from = t;
    if (t->is == tok::private_name) return unexpected();
    property_head head = property_key(true);
    const int start = here();
    if (head.is != definition::field) {
      function_literal(head.flags | is_method, head.name, from);
    } else if (accept(tok::colon)) {
      if (head.name != none && code.strings.entries.items[head.name].as_key == keys::proto)
        head.is = definition::prototype;
      named_assignment(head.name);
    } else {
      if (t == from + 1 && is_name(*from)) {
        --t;
        identifier();
      } else {
        unexpected();
      }
    }
    write(op::define, static_cast<int>(head.is),
          head.name == none && anonymous_.from == start && anonymous_.to == here() ? names_function : 0);
  }
  expect(tok::close_brace);
}

}  // namespace tickwise::javascript
