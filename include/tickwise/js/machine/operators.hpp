#pragma once

#include <tickwise/js/machine/unknown.hpp>
#include <tickwise/js/syntax/token.hpp>

// The unary and binary operators, for any values. The interpreter has shortcuts for small integers.

namespace tickwise::javascript {

constexpr value to_numeric(machine& m, value v) {
  if (v.is == kind::object) v = to_primitive(m, v, "number");
  if (v.is != kind::unknown) return is_number(v) ? v : number_value(to_number(m, v));
  return is_unknown_number(m, v) ? v : unknown_of(m, unknown_kind::number);
}

/// ToNumeric, which unlike `to_numeric` lets a BigInt through.
constexpr value to_operand(machine& m, value v) {
  v = to_primitive(m, v, "number");
  return v.is == kind::bigint ? v : to_numeric(m, v);
}

/// An operator of which at least one operand is a BigInt. Library source gets it as it is written.
constexpr value bigint_operation(machine& m, token_kind sign, value left, value right) {
  const spelling* entry = operators;
  while (entry->is != sign) ++entry;
  return invoke(m, intrinsic(m, "bigint_operation"), {}, m.string(entry->chars), left, right);
}

constexpr value join(machine& m, value left, value right) {
  const value first = to_shown(m, left), second = to_shown(m, right), joined = concatenate(m, first, second);
  if (left.is != kind::unknown && right.is != kind::unknown) return joined;
  if ((left.is == kind::unknown && !has_identity(m, left)) ||
      (right.is == kind::unknown && !has_identity(m, right)))
    return unknown_text(m, joined);
  const text identity = text{} << (left.is == kind::unknown ? identity_text(m, left) : m.view(first))
                               << (right.is == kind::unknown ? identity_text(m, right) : m.view(second));
  return with_identity(m, unknown_text(m, joined), identity);
}

/// `===` on texts of which at least one is unknown.
constexpr value is_same_unknown_text(machine& m, value left, value right) {
  if (left.is == kind::string) return is_same_unknown_text(m, right, left);
  if (left == right) return boolean(true);
  if (has_identity(m, left) && (right.is == kind::string || has_identity(m, right)))
    return boolean(identity_as_key(m, left) ==
                   (right.is == kind::string ? right : identity_as_key(m, right)));
  if (right.is != kind::string) return unknown_of(m, unknown_kind::data);
  // What precedes the first marker is known, up to a space, where printing may have broken a line instead.
  const text shown = text{} << m.scan({kind::string, m.unknowns[left.ref].a}, price::word);
  const text_view other = m.view(right);
  for (int i = 0; i < shown.chars.size && shown.chars[i] != unknown_marker.chars[0] &&
                  shown.chars[i] != ' ' && shown.chars[i] != '\n';
       ++i)
    if (i == other.length || shown.chars[i] != other.chars[i]) return boolean(false);
  return unknown_of(m, unknown_kind::data);
}

/// Whether `v | 0` only rounds down, as in `Math.random() * 10 | 0`.
constexpr bool is_small_chance(machine& m, value v) {
  return is_unknown(m, v, unknown_kind::chance) && is_negative(m, v, false).ref == 0 &&
         is_negative(m, linear(m, v, 1, -0x1p31), false).ref == 1;
}

/// On numbers, of which at least one is unknown.
constexpr value unknown_arithmetic(machine& m, token_kind sign, value left, value right) {
  if (sign == tok::plus) return unknown_sum(m, left, right);
  if (sign == tok::minus) return unknown_difference(m, left, right);
  if (sign == tok::times && is_number(left)) return linear(m, right, number_of(left), 0);
  if (sign == tok::times && is_number(right)) return linear(m, left, number_of(right), 0);
  if (sign == tok::divide && is_number(right)) return linear(m, left, number::divide(1, number_of(right)), 0);
  if (sign == tok::bit_or && right == integer(0) && is_small_chance(m, left)) return unknown_floor(m, left);
  return unknown_of(m, unknown_kind::number);
}

constexpr value bitwise(token_kind sign, unsigned a, unsigned b) {
  if (sign == tok::bit_and) return integer(static_cast<int>(a & b));
  if (sign == tok::bit_or) return integer(static_cast<int>(a | b));
  if (sign == tok::bit_xor) return integer(static_cast<int>(a ^ b));
  if (sign == tok::shift_left) return integer(static_cast<int>(a << (b & 31)));
  if (sign == tok::shift_right) return integer(static_cast<int>(a) >> (b & 31));
  return number_value(a >> (b & 31));
}

inline constexpr int steps_of_a_power = 150;

constexpr value arithmetic(machine& m, token_kind sign, value left, value right) {
  if (!is_number(left)) left = to_operand(m, left);
  if (!is_number(right)) right = m.failing ? left : to_operand(m, right);
  if (left.is == kind::bigint || right.is == kind::bigint) return bigint_operation(m, sign, left, right);
  if (left.is == kind::unknown || right.is == kind::unknown) return unknown_arithmetic(m, sign, left, right);
  const double x = number_of(left), y = number_of(right);
  if (sign > tok::power) return bitwise(sign, number::to_uint32(x), number::to_uint32(y));
  if (sign == tok::plus) return number_value(number::add(x, y));
  if (sign == tok::minus) return number_value(number::subtract(x, y));
  if (sign == tok::times) return number_value(number::multiply(x, y));
  if (sign == tok::divide) return number_value(number::divide(x, y));
  if (sign == tok::remainder) {
    if (number::is_finite(x) && number::absolute(x) >= 1e18) m.charge(conversion_steps(x));
    return number_value(number::remainder(x, y));
  }
  m.charge(steps_of_a_power);
  const number::power_result raised = number::power(x, y);
  return raised.known ? number_value(raised.value) : unknown_of(m, unknown_kind::number);
}

constexpr value add(machine& m, value left, value right) {
  if (left.is == kind::string && right.is == kind::string) return concatenate(m, left, right);
  if (left.is == kind::object) left = to_primitive(m, left, "default");
  if (right.is == kind::object) right = to_primitive(m, right, "default");
  if (is_textual(m, left) || is_textual(m, right)) return join(m, left, right);
  if (is_unknown(m, left, unknown_kind::data) || is_unknown(m, right, unknown_kind::data))
    return unknown_of(m, unknown_kind::data);
  return arithmetic(m, tok::plus, left, right);
}

/// `<`, or with `or_equal` `<=`, on primitives.
constexpr value is_less(machine& m, value left, value right, bool or_equal) {
  if (left.is == kind::string && right.is == kind::string)
    return boolean(compare_strings(m, left, right) < (or_equal ? 1 : 0));
  if (left.is == kind::bigint || right.is == kind::bigint)
    return bigint_operation(m, or_equal ? tok::at_most : tok::less, left, right);
  left = to_numeric(m, left);
  right = to_numeric(m, right);
  if (left == not_a_number || right == not_a_number) return boolean(false);
  if (left.is != kind::unknown && right.is != kind::unknown)
    return boolean(or_equal ? number_of(left) <= number_of(right) : number_of(left) < number_of(right));
  // A time or a chance is finite, so an infinity decides the comparison.
  const value known = left.is == kind::unknown ? right : left;
  if (known.is != kind::unknown && !number::is_finite(number_of(known)) &&
      !is_unknown(m, known == left ? right : left, unknown_kind::number))
    return boolean((number_of(known) > 0) == (known == right));
  if (is_within(m, or_equal ? left : right, or_equal ? right : left)) return boolean(or_equal);
  return is_negative(m, unknown_difference(m, left, right), or_equal);
}

/// `===`. The answer may be unknown.
constexpr value is_identical(machine& m, value left, value right) {
  if (left.is != kind::unknown && right.is != kind::unknown)
    return boolean(is_strictly_equal(m, left, right));
  if (is_unknown(m, left, unknown_kind::data) || is_unknown(m, right, unknown_kind::data))
    return unknown_of(m, unknown_kind::data);
  if (is_textual(m, left) != is_textual(m, right)) return boolean(false);
  if (is_textual(m, left)) return is_same_unknown_text(m, left, right);
  if ((left.is != kind::unknown && !is_number(left)) || (right.is != kind::unknown && !is_number(right)))
    return boolean(false);
  if (left == right && !is_unknown(m, left, unknown_kind::number)) return boolean(true);
  const value at_most = is_less(m, left, right, true);
  return at_most == boolean(true) ? is_less(m, right, left, true) : at_most;
}

/// `==`.
constexpr value is_equal(machine& m, value left, value right) {
  if (is_unknown(m, left, unknown_kind::data) || is_unknown(m, right, unknown_kind::data))
    return unknown_of(m, unknown_kind::data);
  if (is_nullish(left) || is_nullish(right)) return boolean(is_nullish(left) && is_nullish(right));
  if ((left.is == kind::object) != (right.is == kind::object))
    return is_equal(m, to_primitive(m, left, "default"), to_primitive(m, right, "default"));
  if (left.is == kind::object || left.is == kind::symbol || right.is == kind::symbol ||
      (is_textual(m, left) && is_textual(m, right)))
    return is_identical(m, left, right);
  if (left.is == kind::bigint || right.is == kind::bigint)
    return bigint_operation(m, tok::equal, left, right);
  return is_identical(m, to_numeric(m, left), to_numeric(m, right));
}

/// A host's object whose chain of prototypes is shorter in the model has a function in its slot
/// `descends_from`, which takes the path of a built-in class. The library's own tests are about the model,
/// and do not ask it.
constexpr bool has_unmodelled_ancestor(machine& m, value candidate, value type) {
  const int builtin = m.objects[type.ref].builtin;
  if (builtin == none || candidate.is != kind::object || m.failing ||
      (m.shared.code.functions[m.frames.back().function].flags & is_library) != 0)
    return false;
  const value test = own_value(m, candidate, m.slot_key("descends_from"));
  return test.is == kind::object &&
         to_boolean(m, invoke(m, test, {}, value{kind::string, m.shared.builtins[builtin].path}));
}

constexpr value is_instance(machine& m, value candidate, value type) {
  if (type.is != kind::object) return throw_type_error(m, "Right-hand side of 'instanceof' is not an object");
  const value test = get(m, type, keys::has_instance);
  if (is_nullish(test) && !m.is_callable(type))
    return throw_type_error(m, "Right-hand side of 'instanceof' is not callable");
  const value verdict = invoke(m, is_nullish(test) ? intrinsic(m, "has_instance") : test, type, candidate);
  if (verdict.is == kind::unknown) return verdict;
  return boolean(to_boolean(m, verdict) || has_unmodelled_ancestor(m, candidate, type));
}

constexpr value is_in(machine& m, value name, value owner) {
  if (owner.is == kind::unknown) return unknown_of(m, unknown_kind::data);
  if (owner.is != kind::object) return throw_misuse(m, "Cannot use 'in' operator to search in a primitive");
  const key sought = to_key(m, name);
  return boolean(name.is == kind::private_name ? find_own(m, owner.ref, sought) != none
                                               : has_property(m, owner, sought));
}

constexpr value binary_operation(machine& m, token_kind sign, value left, value right) {
  if (sign == tok::whole_template)
    return join(m, left, right.is == kind::object ? to_primitive(m, right, "string") : right);
  if (sign >= tok::plus) return sign == tok::plus ? add(m, left, right) : arithmetic(m, sign, left, right);
  if (sign >= tok::equal) {
    const value same = sign >= tok::identical ? is_identical(m, left, right) : is_equal(m, left, right);
    const bool negates = sign == tok::unequal || sign == tok::not_identical;
    return negates && same.is == kind::boolean ? boolean(same.ref == 0) : same;
  }
  if (sign <= tok::instanceof) return sign == tok::in ? is_in(m, left, right) : is_instance(m, left, right);
  left = to_primitive(m, left, "number");
  right = to_primitive(m, right, "number");
  return sign == tok::less || sign == tok::at_most ? is_less(m, left, right, sign == tok::at_most)
                                                   : is_less(m, right, left, sign == tok::at_least);
}

constexpr value type_of(machine& m, value v) {
  if (v.is == kind::undefined) return m.string("undefined");
  if (m.is_callable(v)) return m.string("function");
  if (v.is == kind::object || v.is == kind::null) return m.string("object");
  if (is_textual(m, v)) return m.string("string");
  if (v.is == kind::boolean) return m.string("boolean");
  if (v.is == kind::symbol) return m.string("symbol");
  if (v.is == kind::bigint) return m.string("bigint");
  return is_unknown(m, v, unknown_kind::data) ? unknown_text(m) : m.string("number");
}

/// Three tokens stand for checks: `super` gives a class's parent, `{` precedes a pattern, `return` follows
/// the closing of an iterator. `*` is the `+` that a program writes, and `+` one that lets a BigInt through.
constexpr value unary_operation(machine& m, token_kind sign, value v) {
  if (sign == tok::negate)
    return v.is == kind::unknown && !has_identity(m, v) && !is_unknown(m, v, unknown_kind::time)
               ? unknown_of(m, unknown_kind::data)
               : boolean(!to_boolean(m, v));
  if (sign == tok::typeof_) return type_of(m, v);
  if (sign == tok::super) return object_value(prototype_of(m, v.ref));
  if (sign == tok::open_brace)
    return is_nullish(v) ? throw_misuse(m, text{} << "Cannot destructure " << primitive_text(m, v)) : v;
  if (sign == tok::return_)
    return v.is == kind::object ? v : throw_misuse(m, "Iterator result is not an object");
  if (sign == tok::times) return to_numeric(m, v);
  v = to_operand(m, v);
  if (sign == tok::plus) return v;
  const int step = sign == tok::increment ? 1 : -1;
  return arithmetic(
      m,
      sign == tok::minus        ? tok::times
      : sign == tok::complement ? tok::bit_xor
                                : tok::plus,
      v, v.is == kind::bigint ? value{kind::bigint, m.strings.intern(step > 0 ? "1" : "-1")} : integer(step));
}

}  // namespace tickwise::javascript
