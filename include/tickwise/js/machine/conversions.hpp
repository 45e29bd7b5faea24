#pragma once

#include <tickwise/js/machine/properties.hpp>
#include <tickwise/js/number/parse.hpp>

// ECMA-262, "Type Conversion". A conversion that would need to know an unknown value refuses.

namespace tickwise::javascript {

constexpr bool to_boolean(machine& m, value v) {
  if (v.is <= kind::integer) return v.ref != 0;
  if (v.is == kind::string) return unit_count(m, v) != 0;
  if (v.is == kind::bigint) return m.strings[v.ref] != "0";
  if (has_identity(m, v)) return identity_as_key(m, v), true;
  if (v.is == kind::unknown) {
    const unknown& record = m.unknowns[v.ref];
    // Text that starts with a known character, as an error's stack does, is not empty.
    if (const text_view shown =
            record.is == unknown_kind::text ? m.view({kind::string, record.a}) : unknown_marker;
        shown.length > 0 && shown.chars[0] != unknown_marker.chars[0])
      return true;
    const bool is_timestamp =
        record.is == unknown_kind::time && record.a >= 0 && record.b < 0 && record.offset >= 0;
    if (!is_timestamp) refuse_unknown(m, v, "a branch");
    return is_timestamp;
  }
  return v.is < kind::real || (v != not_a_number && number_of(v) != 0);
}

/// `hint` is "default", "number" or "string". An unknown value counts as a primitive.
constexpr value to_primitive(machine& m, value v, const char* hint) {
  if (v.is != kind::object) return v;
  if (const value method = get(m, v, keys::to_primitive); !is_nullish(method)) {
    if (m.spinning != none) check_spun_member(m, method, "[Symbol.toPrimitive]");
    v = invoke(m, method, v, m.string(hint));
  } else {
    const value whole = v;
    const bool prefers_string = *hint == 's';
    for (int attempt = 0; attempt < 2 && v.is == kind::object; ++attempt) {
      const text_view name = (attempt == 0) == prefers_string ? "toString" : "valueOf";
      const value convert = get(m, whole, name);
      if (m.spinning != none) check_spun_member(m, convert, name);
      if (m.is_callable(convert)) v = invoke(m, convert, whole);
    }
  }
  return v.is == kind::object ? throw_type_error(m, "Cannot convert object to primitive value") : v;
}

constexpr double to_number(machine& m, value v) {
  if (v.is == kind::object) v = to_primitive(m, v, "number");
  if (is_number(v)) return number_of(v);
  if (v.is == kind::string) {
    const double parsed = parse_number(m.scan(v, price::character));
    m.charge(parsing_steps(parsed, unit_count(m, v)));
    return parsed;
  }
  if (v.is == kind::symbol) throw_type_error(m, "Cannot convert a Symbol value to a number");
  if (v.is == kind::bigint) throw_type_error(m, "Cannot convert a BigInt value to a number");
  if (v.is == kind::unknown) refuse_unknown(m, v, "a number");
  return v.is == kind::null || v.is == kind::boolean ? v.ref : number::nan;
}

/// ToIntegerOrInfinity.
constexpr double to_integer(machine& m, value v) {
  const double x = to_number(m, v);
  return number::is_nan(x) || number::truncate(x) == 0 ? 0 : number::truncate(x);
}

/// ToString for text that will only be printed: an unknown value becomes its marker. Always a string.
constexpr value to_shown(machine& m, value v) {
  if (v.is == kind::object) v = to_primitive(m, v, "string");
  if (v.is == kind::string) return v;
  if (v.is == kind::integer) return m.string(engine::decimal{v.ref}.view());
  if (v.is == kind::symbol) throw_type_error(m, "Cannot convert a Symbol value to a string");
  return m.string(primitive_text(m, v));
}

/// Always a string, even when it fails.
constexpr value to_string(machine& m, value v) {
  if (v.is == kind::object) v = to_primitive(m, v, "string");
  if (v.is == kind::unknown) refuse_unknown(m, v, "a string");
  return to_shown(m, v);
}

/// ToString that passes an unknown value on, as unknown text.
constexpr value to_text(machine& m, value v) {
  if (v.is == kind::object) v = to_primitive(m, v, "string");
  return v.is != kind::unknown ? to_shown(m, v) : has_identity(m, v) ? v : unknown_text(m, to_shown(m, v));
}

constexpr key to_key(machine& m, value v) {
  if (v.is == kind::object) v = to_primitive(m, v, "string");
  if (v.is == kind::integer && v.ref >= 0) return static_cast<key>(v.ref);
  if (v.is == kind::symbol) return keys::of_symbol(v.ref);
  if (v.is == kind::slot || v.is == kind::private_name)
    return (v.is == kind::slot ? slot_keys : private_keys) | static_cast<key>(v.ref);
  if (v.is == kind::unknown)
    v = has_identity(m, v) ? identity_as_key(m, v) : refuse_unknown(m, v, "a property's key");
  const int id = m.interned(v.is == kind::string ? v : to_shown(m, v));
  return m.strings.entries.items[id].as_key;
}

/// Always an object, even when it fails.
constexpr value to_object(machine& m, value v) {
  if (v.is == kind::object) return v;
  if (is_nullish(v)) throw_type_error(m, "Cannot convert undefined or null to object");
  if (v.is == kind::unknown) refuse_unknown(m, v, "an object");
  return m.failing ? m.new_object() : new_wrapper(m, v, primitive_prototype(m, v));
}

/// `===` on values that are both known.
constexpr bool is_strictly_equal(machine& m, value a, value b) {
  if (a.is < kind::real && b.is < kind::real)
    return a.is == b.is && (a.ref == b.ref || (a.is == kind::string && is_same_text(m, a, b)));
  return is_number(a) && is_number(b) && a != not_a_number && b != not_a_number &&
         number_of(a) == number_of(b);
}

/// The prototype for an object that `new` is making: `new_target`'s own, or else the one at `fallback`.
constexpr int prototype_for(machine& m, value new_target, text_view fallback) {
  const value own = new_target.is == kind::object ? get(m, new_target, keys::prototype) : value{};
  return own.is == kind::object ? own.ref : builtin_object(m, fallback).ref;
}

}  // namespace tickwise::javascript
