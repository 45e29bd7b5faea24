#pragma once

#include <tickwise/js/typescript/stripper.hpp>

// Functions and classes.

namespace tickwise::typescript {

/// False for an overload, which has no body.
constexpr bool stripper::function() {
  accept("async ");
  ++t;
  accept('*');
  accept(token_kind::word);
  signature();
  if (t->is != '{') return end_statement(), false;
  block();
  return true;
}

constexpr void stripper::signature(parameter_properties* properties) {
  erase_type_parameters();
  parameters(properties);
  erase_annotation();
}

constexpr void stripper::parameters(parameter_properties* properties) {
  expect('(');
  if (const token* const from = t; accept("this ")) {
    if (accept(':')) type();
    accept(',');
    erase(from);
  }
  while (t->is != ')' && !failed()) {
    const token* const from = t;
    while (properties != nullptr && at_modifier("public private protected readonly override ")) ++t;
    erase(from);
    if (properties != nullptr && from != t) {
      properties->fields << spelling(*t) << ';';
      properties->assignments << ";this." << spelling(*t) << '=' << spelling(*t) << ';';
    }
    accept(token_kind::ellipsis);
    binding();
    if (t->is != ')') expect(',');
  }
  expect(')');
}

/// A name or a pattern, with its type and its value.
constexpr void stripper::binding() {
  if (t->is == '{' || t->is == '[')
    primary();
  else
    expect(token_kind::word);
  erase_token('?');
  if (t[1].is == ':') erase_token('!');
  const token* const from = t;
  erase_annotation();
  if (from != t && t->starts_line && (t->is == '(' || t->is == '[')) insert(";");
  if (accept('=')) assignment();
}

constexpr void stripper::property_name() {
  if (accept('[')) return list(']');
  if (!accept(token_kind::word) && !accept(token_kind::string)) expect(token_kind::literal);
}

/// Each of these words can also be a name.
constexpr bool stripper::at_modifier(const char* words) const {
  const char next = t[1].is;
  return (next == token_kind::word || next == token_kind::string || next == token_kind::literal ||
          next == '[' || next == '*' || next == '{') &&
         at(words) && (!t[1].starts_line || at("static get set "));
}

constexpr void stripper::class_literal() {
  if (!descend()) return;
  ++t;
  if (!at("extends implements ")) accept(token_kind::word);
  erase_type_parameters();
  const bool is_derived = accept("extends ");
  if (is_derived) unary();
  const token* const from = t;
  if (t->is == '<') type_arguments();
  if (accept("implements ")) {
    do type();
    while (accept(','));
  }
  erase(from);
  expect('{');
  const int fields_edit = insert("");
  while (t->is != '}' && !failed())
    if (!accept(';')) class_member(is_derived, fields_edit);
  expect('}');
  ascend();
}

/// A semicolon stands in for what is erased at either end, so that the member does not join its neighbour.
constexpr void stripper::class_member(bool is_derived, int fields_edit) {
  const token* const from = t;
  bool is_only_a_type = false;
  while (at_modifier(
      "public private protected readonly override declare abstract static async get set accessor ")) {
    if (at("accessor ")) return refuse("tickwise does not support decorators, or their `accessor` fields");
    is_only_a_type |= at("declare abstract ");
    if (!accept("static async get set ")) ++t, erase(t - 1, t - 1 == from ? ";" : "");
  }
  if (t->is == '{') return block();
  if (t->is == '[' && t[1].is == token_kind::word && t[2].is == ':') {
    is_only_a_type = true;
    skip();
  } else {
    accept('*');
    property_name();
  }
  const bool is_constructor = is(t[-1], "constructor ");
  const token* const after_name = t;
  if (!accept('?')) accept('!');
  if (t->is == '(' || t->is == '<') {
    erase(after_name);
    parameter_properties properties;
    signature(is_constructor ? &properties : nullptr);
    if (t->is == '{') {
      if (properties.fields.size() == 0) return block();
      rewrite(fields_edit, properties.fields);
      return constructor_body(is_derived, properties.assignments);
    }
    is_only_a_type = true;
  } else {
    if (accept(':')) type();
    erase(after_name, t->is == '=' || t->is == ';' ? "" : ";");
    if (accept('=')) assignment();
  }
  end_statement();
  if (is_only_a_type) erase(from, ";");
}

constexpr void stripper::constructor_body(bool is_derived, const text& assignments) {
  ++t, ++blocks_;
  bool is_assigned = !is_derived;
  if (is_assigned) insert(assignments);
  while (t->is != '}' && !failed()) {
    const bool calls_super = at("super ") && t[1].is == '(';
    statement();
    if (calls_super && !is_assigned) insert(assignments), is_assigned = true;
  }
  if (!is_assigned)
    fail("a constructor with parameter properties must call super() as a statement of its own");
  expect('}');
  --blocks_;
}

}  // namespace tickwise::typescript
