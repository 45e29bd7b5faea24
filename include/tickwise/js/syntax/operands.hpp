#pragma once

#include <tickwise/js/syntax/compiler.hpp>

// Names and literals.

namespace tickwise::javascript {

constexpr bool compiler::is_name(const token& word) const {
  if (word.is == tok::await) return (flags & (is_async | reserves_await)) == 0 && goal != source_kind::module;
  return word.is < tok::await || (word.is < tok::break_ && (flags & is_strict) == 0 &&
                                  (word.is != tok::yield || (flags & (is_generator | reserves_yield)) == 0));
}

constexpr void compiler::identifier() {
  const int name = t++->a;
  if (code.strings.entries.items[name].as_key == keys::arguments) {
    if ((receiver_flags() & is_initializer) != 0)
      return fail("an initializer has no `arguments`", t[-1].place);
    if ((receiver_flags() & is_top_level) == 0)
      use_arguments();
    else if (goal != source_kind::module)
      refuse_when_run("`arguments` outside a function");
  }
  if (withs_ > 0) return name_within_with(name);
  reference = write(op::load, scope, name);
}

/// The commonest first.
constexpr void compiler::primary() {
  if (t->is == tok::name) return identifier();
  if (t->is == tok::literal) {
    ++t;
    write(op::push, t[-1].b, t[-1].a);
    return;
  }
  if (t->is == tok::function || (t->is == tok::async && t[1].is == tok::function && !t[1].starts_line))
    return function_keyword(false);
  if (t->is == tok::new_) return new_expression();
  if (t->is == tok::open_paren) return parenthesized();
  if (t->is == tok::whole_template || t->is == tok::template_head) return template_literal();
  if (t->is == tok::open_brace) return object_literal();
  if (t->is == tok::open_bracket) {
    const token* const end = first + t++->a;
    write(op::new_array);
    return element_list(end, true);
  }
  if (t->is == tok::this_) {
    ++t;
    return load_this();
  }
  if (t->is != tok::true_ && t->is != tok::false_ && t->is != tok::null_) return rare_primary();
  const token_kind word = t++->is;
  push(word == tok::null_ ? null : boolean(word == tok::true_));
}

constexpr void compiler::rare_primary() {
  const token& word = *t;
  if (word.is == tok::intrinsic) {
    if (t[1].is == tok::open_paren && code.strings[word.a] == "call") return direct_call();
    ++t;
    write(op::load_library, 1, word.a);
    return;
  }
  if (word.is == tok::await && is_name(word) && !t[1].starts_line &&
      (t[1].is < tok::in || t[1].is == tok::literal))
    return fail(misplaced_await);
  if (is_name(word)) return identifier();
  if (word.is == tok::class_) return class_literal(false);
  if (word.is == tok::super) return super_expression();
  if (word.is == tok::import) return import_expression();
  if (word.is == tok::regexp) return regexp_literal();
  if (word.is == tok::legacy_literal) {
    if ((flags & is_strict) != 0) return fail("strict code has no octal literals or escapes");
    t->is = tok::literal;
    return primary();
  }
  const token_kind before = t == first ? tok::end : t[-1].is;
  if (word.is != tok::private_name || t[1].is != tok::in || (before >= tok::in && before <= tok::at_least) ||
      (before >= tok::plus && before <= tok::power))
    return unexpected();
  needs(engine::rules::private_in);
  ++t;
  write(op::load, scope, word.a);
}

/// A faulty pattern is an early error. One that tickwise lacks is only refused when it is run.
constexpr void compiler::regexp_literal() {
  const token& literal = *t++;
  if (goal != source_kind::library) {
    for (const char letter : code.strings[literal.b])
      if (letter == 'v' || letter == 'd')
        needs(letter == 'v' ? engine::rules::set_notation : engine::rules::match_indices);
    const text pattern = text{} << code.strings[literal.a], letters = text{} << code.strings[literal.b];
    regexp::pattern_table unused;
    regexp::parser reader(code.strings, unused, result.steps, pattern);
    reader.run(letters);
    if (reader.found == regexp::finding::faulty)
      return fail("this regular expression is not valid", literal.place);
    if (reader.found == regexp::finding::doubtful && !is_published_)
      return unsupported(text{} << "the regular expression /" << pattern << '/' << letters, literal.place);
  }
  begin_intrinsic("regexp");
  push_string(literal.a);
  push_string(literal.b);
  write(op::call, 2);
}

constexpr void compiler::parenthesized() {
  expect(tok::open_paren);
  expression();
  expect(tok::close_paren);
}

/// `import(...)` and `import.meta`.
constexpr void compiler::import_expression() {
  if (t[1].is == tok::open_paren) {
    const int place = t++->place;
    begin_intrinsic("import_later");
    const int count = argument_list();
    if (count < 1 || count > 2 || first[t[-1].a - 2 < 0 ? 0 : t[-1].a - 2].is == tok::new_)
      return fail("import() takes one or two arguments, and no `new`", place);
    write(op::call, count, 0, place);
    return;
  }
  if (t[1].is != tok::dot || t[2].is != tok::name || code.strings[t[2].a] != "meta" ||
      t[2].end_byte - t[2].first_byte != sizeof "meta" - 1)
    return unexpected();
  if (goal != source_kind::module) return fail("import.meta is only valid in a module");
  needs(engine::rules::module_syntax);
  t += 3;
  begin_intrinsic("import_meta");
  write(op::call, 0);
}

constexpr void compiler::template_literal() {
  for (bool is_first = true;; is_first = false) {
    if (t->a == none) return fail("this template has an escape that is not valid");
    const token& part = *t++;
    if (is_first || code.strings.entries.items[part.a].bytes != 0) {
      push_string(part.a);
      if (!is_first) write(op::binary, tok::plus);
    }
    if (part.is == tok::whole_template || part.is == tok::template_tail) return;
    expression();
    write(op::binary, tok::whole_template);
    if (t->is != tok::template_middle && t->is != tok::template_tail) return unexpected();
  }
}

/// Appends to the array on the stack, up to and including the closing bracket.
constexpr void compiler::element_list(const token* end, bool allows_holes) {
  while (t < end) {
    if (t->is == tok::ellipsis) {
      const token* const from = ++t;
      assignment();
      iterate(allows_holes ? span_from(from) : 0);
      append_rest(0, 2);
      write(op::pop, 2);
    } else {
      if (allows_holes && t->is == tok::comma)
        push(empty);
      else
        assignment();
      write(op::append);
    }
    if (t != end) expect(tok::comma);
  }
  expect(end->is);
}

/// Appends what an iterator has left to an array. Each lies under so many values on the stack.
constexpr void compiler::append_rest(int above_iterator, int above_array) {
  const int again = write(op::append_elements, above_array, above_iterator);
  write(op::step, 0, above_iterator);
  const int done = write(op::unpack_step, none, above_iterator);
  write(op::append, above_array);
  write(op::repeat, again);
  land(done);
}

/// `async`, `get` and `set` are modifiers only if a key follows. Otherwise they are the key.
constexpr bool compiler::accept_modifier(token_kind is) {
  return t->is == is &&
         (t[1].is <= tok::instanceof || t[1].is == tok::open_bracket || t[1].is == tok::literal ||
          t[1].is == tok::legacy_literal || t[1].is == tok::private_name || t[1].is == tok::intrinsic ||
          (is == tok::async && t[1].is == tok::times)) &&
         (is != tok::async || !t[1].starts_line) && accept(is);
}

/// Reads `async`, `*`, `get` or `set`, then pushes the key.
constexpr compiler::property_head compiler::property_key(bool allows_modifiers) {
  property_head head{definition::field, 0, none};
  if (allows_modifiers && t->is != tok::name) {
    if (accept_modifier(tok::async)) head.flags |= is_async;
    if (accept(tok::times)) head.flags |= is_generator;
    if (head.flags != 0)
      head.is = definition::method;
    else if (accept_modifier(tok::get))
      head.is = definition::getter;
    else if (accept_modifier(tok::set))
      head.is = definition::setter;
  }
  if (t->is <= tok::instanceof || is_string(*t))
    push_string(head.name = t++->a);
  else if (t->is == tok::private_name)
    write(op::load, scope, head.name = t++->a);
  else if (t->is == tok::intrinsic)
    push({kind::slot, head.name = t++->a});
  else if (t->is == tok::literal || t->is == tok::legacy_literal)
    primary();
  else {
    expect(tok::open_bracket);
    assignment();
    expect(tok::close_bracket);
    apply_intrinsic("to_key", 1);
  }
  if (allows_modifiers && t->is == tok::open_paren && head.is == definition::field)
    head.is = definition::method;
  return head;
}

constexpr void compiler::object_literal() {
  const token* const end = first + t++->a;
  write(op::new_object);
  for (bool has_prototype = false; t < end;) {
    if (t->is == tok::ellipsis) {
      ++t;
      assignment();
      apply_intrinsic("copy_properties", 2);
    } else
      property_definition(has_prototype);
    if (t != end) expect(tok::comma);
  }
  expect(tok::close_brace);
}

/// From its parameters on.
constexpr void compiler::method(const property_head& head, const token* from) {
  if (head.is == definition::method)
    return static_cast<void>(function_literal(head.flags | is_method, head.name, from));
  const bool is_getter = head.is == definition::getter;
  int count = 0;
  for (token* each = t + 1; t->is == tok::open_paren && each < first + t->a; each = past(each))
    count += each->is == tok::ellipsis ? 2 : each == t + 1 || each[-1].is == tok::comma ? 1 : 0;
  if (count != (is_getter ? 0 : 1)) return fail("a getter takes no parameter, and a setter one");
  function_literal(is_method,
                   head.name == none ? none
                                     : code.strings.intern(text{} << (is_getter ? "get " : "set ")
                                                                  << code.strings[head.name]),
                   from);
}

constexpr void compiler::property_definition(bool& has_prototype) {
  if (t->is == tok::private_name) return unexpected();
  token* const from = t;
  property_head head = property_key(true);
  const int start = here();
  if (head.is != definition::field) {
    method(head, from);
  } else if (accept(tok::colon)) {
    if (head.name != none && code.strings.entries.items[head.name].as_key == keys::proto) {
      if (has_prototype) return fail("an object may have only one __proto__", from->place);
      has_prototype = true, head.is = definition::prototype;
    }
    named_assignment(head.is == definition::prototype ? none : head.name);
  } else if (t == from + 1 && is_name(*from)) {  // `{ a }`
    t = from;
    identifier();
  } else {
    unexpected();
  }
  write(op::define, static_cast<int>(head.is),
        head.name == none && anonymous_.from == start && anonymous_.to == here() ? names_function : 0);
}

}  // namespace tickwise::javascript
