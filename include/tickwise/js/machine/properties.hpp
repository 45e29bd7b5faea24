#pragma once

#include <tickwise/js/machine/host_locks.hpp>
#include <tickwise/js/number/format.hpp>

// [[Get]], [[Set]] and [[HasProperty]].

namespace tickwise::javascript {

/// Where a primitive other than null and undefined finds its methods.
constexpr int primitive_prototype(machine& m, value v) {
  const value_kind is = is_textual(m, v) ? kind::string
                        : v.is == kind::boolean || v.is == kind::symbol || v.is == kind::bigint
                            ? v.is
                            : kind::integer;
  int& known = m.primitive_prototypes[static_cast<int>(is)];
  if (known == 0)
    known = 1 + builtin_object(m, is == kind::string    ? "String.prototype"
                                  : is == kind::boolean ? "Boolean.prototype"
                                  : is == kind::symbol  ? "Symbol.prototype"
                                  : is == kind::bigint  ? "BigInt.prototype"
                                                        : "Number.prototype")
                    .ref;
  return known - 1;
}

/// Object.prototype or Function.prototype, whose members are no substitute for one that tickwise lacks.
constexpr bool is_root_prototype(machine& m, int id) {
  return prototype_link(m, id) == none || id == usual_prototype_of(m, object_kind::native);
}

/// The first property of that name on a prototype chain, or the exotic object that has it `intercepted`.
constexpr descriptor find_inherited(machine& m, int owner, key name) {
  for (m.lacking = none; owner != none && !m.failing; owner = prototype_of(m, owner)) {
    if (m.lacking != none && is_root_prototype(m, owner)) break;
    if ((m.objects.items[owner].flags & (is_proxy | is_typed_array)) != 0 && intercepts(m, owner, name))
      return {{kind::object, owner}, intercepted};
    if (const descriptor found = own_property(m, owner, name); found.held.is != kind::empty) return found;
  }
  refuse_if_lacking(m, name);
  return descriptor{empty, 0};
}

constexpr value throw_nullish_access(machine& m, value base, key name, bool is_read) {
  const char* const verb = is_read ? "read" : "set";
  const char* const of = base.is == kind::null ? "null" : "undefined";
  text message;
  if (!follows(m, rules::names_nullish_base_first))
    return throw_type_error(
        m, message << "Cannot " << verb << " property '" << key_text(m, name) << "' of " << of);
  return throw_type_error(m, message << "Cannot " << verb << " properties of " << of << " ("
                                     << (is_read ? "reading '" : "setting '") << key_text(m, name) << "')");
}

constexpr void refuse_spun_effects(machine& m) {
  m.refuse("a loop that only passes time calls a function with effects, an unknown number of times");
}

/// For a getter or a conversion in a loop that passes time (see strides.hpp). A built-in is harmless there,
/// unless the program has put it in the place of another.
constexpr void check_spun_member(machine& m, value function, text_view name) {
  if (is_library_function(m, function) && m.view(original_name(m, function.ref)) != name)
    refuse_spun_effects(m);
}

/// Reading a property of unknown data would throw if the data were null or undefined there.
constexpr void assume_shapes(machine& m) {
  if (!m.has_assumed_shapes) m.loop.assume("unknown data has the shape that the program reads");
  m.has_assumed_shapes = true;
}

constexpr value get(machine& m, value base, key name, value receiver) {
  int owner = base.ref;
  if (base.is != kind::object) {
    if (is_nullish(base)) return throw_nullish_access(m, base, name, true);
    if (base.is == kind::string && name == keys::length) return integer(unit_count(m, base));
    if (base.is == kind::string && name < static_cast<key>(unit_count(m, base)))
      return substring(m, base, static_cast<int>(name), static_cast<int>(name) + 1);
    if (base.is == kind::unknown) {
      const unknown_kind is = m.unknowns[base.ref].is;
      if (is == unknown_kind::data && m.unknowns[base.ref].b != 0 && name == m.key_of("join"))
        return intrinsic(m, "join_characters");
      if (is == unknown_kind::data) assume_shapes(m);
      if (is == unknown_kind::data || (is == unknown_kind::text && name < symbol_keys))
        return unknown_of(m, unknown_kind::data);
      if (is == unknown_kind::text && name == keys::length) return unknown_of(m, unknown_kind::number);
    }
    owner = primitive_prototype(m, base);
  }
  const auto [found, attributes] = find_inherited(m, owner, name);
  if (attributes == intercepted)
    return ask_exotic(m, found.ref, "get", exotic_key(m, found.ref, name), receiver);
  if (found.is != kind::accessor) return found.is == kind::empty ? value{} : found;
  const value reader = m.cells.items[found.ref];
  if (receiver.is == kind::object && m.objects.items[receiver.ref].builtin != none)
    refuse_attribute_of_prototype(m, receiver.ref, name);
  if (m.spinning != none) check_spun_member(m, reader, text{} << "get " << key_text(m, name));
  return reader.is == kind::undefined ? value{} : invoke(m, reader, receiver);
}

constexpr value get(machine& m, value base, key name) { return get(m, base, name, base); }
constexpr value get(machine& m, value base, text_view name) { return get(m, base, m.key_of(name), base); }

constexpr bool has_property(machine& m, value owner, key name) {
  const auto [found, attributes] = find_inherited(m, owner.ref, name);
  if (attributes != intercepted) return found.is != kind::empty;
  return ask_exotic(m, found.ref, "has", exotic_key(m, found.ref, name)) == boolean(true);
}

constexpr text primitive_text(machine& m, value v) {
  text out;
  if (v.is == kind::string) return out << m.view(v);
  if (v.is == kind::integer) return out << v.ref;
  if (v.is >= kind::real) {
    m.charge(conversion_steps(number_of(v)));
    append_number(out, number_of(v));
    return out;
  }
  if (v.is == kind::symbol) return key_text(m, keys::of_symbol(v.ref));
  if (v.is == kind::bigint) return out << m.strings[v.ref];
  if (v.is == kind::unknown)
    return out << (is_textual(m, v) ? m.view({kind::string, m.unknowns[v.ref].a}) : unknown_marker);
  if (is_nullish(v)) return out << (v.is == kind::null ? "null" : "undefined");
  return out << (v.ref != 0 ? "true" : "false");
}

/// How V8 names a value in a message, without running any of the program's code.
constexpr text brief_text(machine& m, value v) {
  if (v.is != kind::object) return primitive_text(m, v);
  if (m.is(v, object_kind::array)) return text{} << "[object Array]";
  if (m.is(v, object_kind::wrapper)) {
    const value_kind inside = wrapped_value(m.objects[v.ref]).is;
    if (inside == kind::string) return text{} << "[object String]";
    if (inside == kind::boolean) return text{} << "[object Boolean]";
    return text{} << (inside == kind::symbol ? "[object Symbol]" : "[object Number]");
  }
  if (get_slot(m, v, "date").is == kind::object) return text{} << "[object Date]";
  if (get_slot(m, v, "pattern").is != kind::undefined) return text{} << "[object RegExp]";
  const value maker = find_inherited(m, v.ref, keys::constructor).held;
  const value name = maker.is == kind::object ? find_inherited(m, maker.ref, keys::name).held : empty;
  return text{} << "#<" << (name.is == kind::string ? m.view(name) : "Object") << '>';
}

/// ArraySetLength. False if the length is read-only, or an element stays.
constexpr bool set_array_length(machine& m, value array, value length) {
  if (length.is == kind::unknown) return refuse_unknown(m, length, "an array's length"), false;
  if (length.is == kind::symbol) return throw_misuse(m, "an array's length is a number"), false;
  if (!is_number(length)) length = invoke(m, intrinsic(m, "array_length_from"), {}, length);
  if (m.failing) return false;
  const double wanted = number_of(length);
  if (number::is_nan(wanted) || number::to_uint32(wanted) != wanted) {
    // Chromium says more about the program's own assignment.
    const bool is_verbatim =
        !m.loop.is_browser() || (m.shared.code.functions[m.frames.back().function].flags & is_library) != 0;
    return throw_error(m, "RangeError", "Invalid array length", is_verbatim), false;
  }
  long long kept = number::to_uint32(wanted);
  const object holder = m.objects.items[array.ref];
  if ((holder.flags & (frozen_elements | fixed_length)) != 0) return kept == holder.b;
  if ((holder.flags & (odd_elements | sealed_elements)) != 0)
    for (int i = holder.b; i > kept && m.goes_on(); --i)
      if (!delete_property(m, array, static_cast<key>(i) - 1)) kept = i;
  resize_array(m, array, kept);
  return kept == number::to_uint32(wanted);
}

/// False if the assignment was not allowed, which throws in `strict` code.
constexpr bool set(machine& m, value base, key name, value assigned, value receiver, bool strict) {
  if (is_nullish(base)) {
    throw_nullish_access(m, base, name, false);
    return false;
  }
  if (base.is == kind::unknown) {
    refuse_unknown(m, base, "an assignment");
    return false;
  }
  const descriptor found =
      find_inherited(m, base.is == kind::object ? base.ref : primitive_prototype(m, base), name);
  const auto fail = [&](const char* before, const char* middle, const char* after = nullptr) {
    if (!strict) return false;
    text message;
    message << before << key_text(m, name) << middle;
    if (after != nullptr) message << brief_text(m, receiver) << after;
    throw_error(m, "TypeError", message,
                receiver.is == kind::object && m.objects[receiver.ref].prototype != none);
    return false;
  };
  if (m.failing) return false;
  if (found.attributes == intercepted)
    return ask_exotic(m, found.held.ref, "set", exotic_key(m, found.held.ref, name), assigned, receiver) ==
               boolean(true) ||
           fail("'set' on proxy: trap returned falsish for property '", "'");
  if (found.held.is == kind::accessor) {
    const value setter = m.cells[found.held.ref + 1];
    if (setter.is == kind::undefined) {
      confirm_lock(m, lock::assigning, base, name);
      return fail("Cannot set property ", " of ", " which has only a getter");
    }
    invoke(m, setter, receiver, assigned);
    return true;
  }
  if (found.held.is != kind::empty && (found.attributes & writable) == 0) {
    // The real one may be a getter, for which the engine has other words.
    if (confirm_lock(m, lock::assigning, base, name) && strict)
      return throw_misuse(m, text{} << "Cannot assign to read only property '" << key_text(m, name) << "'"),
             false;
    return fail("Cannot assign to read only property '", "' of object '", "'");
  }
  if (receiver.is != kind::object) return fail("Cannot create property '", "' on primitive '", "'");
  if (receiver != base)
    return invoke(m, intrinsic(m, "set_on_receiver"), {}, receiver, key_value(m, name), assigned) ==
               boolean(true) ||
           fail("Cannot redefine property: ", "");
  const descriptor own = found.held.is == kind::empty ? found : own_property(m, receiver.ref, name);
  const object& holder = m.objects.items[receiver.ref];
  m.touch(receiver.ref, parts::shape);
  if (own.held.is == kind::empty &&
      ((holder.flags & not_extensible) != 0 ||
       ((holder.flags & fixed_length) != 0 && name < symbol_keys && name >= static_cast<key>(holder.b))))
    return fail("Cannot add property ", ", object is not extensible");
  if (name == keys::length && holder.is == object_kind::array)
    return set_array_length(m, receiver, assigned) ||
           fail("Cannot assign to read only property '", "' of object '", "'");
  define(m, receiver, name, assigned, own.held.is == kind::empty ? all_attributes : own.attributes);
  return true;
}

constexpr bool set(machine& m, value base, key name, value assigned) {
  return set(m, base, name, assigned, base, true);
}
constexpr bool set(machine& m, value base, text_view name, value assigned) {
  return set(m, base, m.key_of(name), assigned, base, true);
}

}  // namespace tickwise::javascript
