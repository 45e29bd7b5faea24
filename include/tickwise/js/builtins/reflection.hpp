#pragma once

#include <tickwise/js/machine/native.hpp>
#include <tickwise/js/names/host_objects.hpp>

// Questions about objects that printing, JSON and cloning share. None of them runs the program's code.

namespace tickwise::javascript::library {

constexpr bool has_usual_prototype(machine& m, value v) {
  m.touch(v.ref, parts::shape);
  return m.objects.items[v.ref].prototype == usual_prototype && m.objects.items[v.ref].builtin == none;
}

/// The path of the nearest built-in on an object's prototype chain, the object included. An object that only
/// has internal slots to show for its origin is "a host object".
constexpr value origin_of(machine& m, value v) {
  if ((m.objects[v.ref].flags & is_proxy) != 0) return m.string("a proxy");
  int link = has_usual_prototype(m, v) && m.is(v, object_kind::ordinary) ? none : v.ref;
  while (link != none && m.objects[link].builtin == none) {
    link = prototype_of(m, link);
  }
  if (link != none)
    if (const int path = m.shared.builtins[m.objects[link].builtin].path;
        m.strings[path] != "Object.prototype")
      return {kind::string, path};
  if (m.is(v, object_kind::collection) || m.is(v, object_kind::cursor)) return m.string("a host object");
  if (m.is(v, object_kind::arguments)) return {};
  for (int at = m.objects[v.ref].newest_property; at != none; at = m.properties.items[at].older) {
    if (m.charge(price::item); is_slot_key(m.properties.items[at].name)) return m.string("a host object");
  }
  return {};
}

/// The name by which Node knows an object's class; undefined if no prototype has a constructor.
constexpr value constructor_name(machine& m, value v) {
  const object_kind is = m.objects[v.ref].is;
  if (has_usual_prototype(m, v) && is < object_kind::closure &&
      m.find_property(v.ref, keys::constructor) == none)
    return m.string(is == object_kind::array ? "Array" : is == object_kind::promise ? "Promise" : "Object");
  for (int link = v.ref; link != none; link = prototype_of(m, link)) {
    const value maker = own_property(m, link, keys::constructor).held;
    if (!m.is_callable(maker)) continue;
    const value name = own_property(m, maker.ref, keys::name).held;
    const value prototype = own_property(m, maker.ref, keys::prototype).held;
    const bool is_instance =
        prototype.is == kind::object && chain_includes(m, prototype_of(m, v.ref), prototype.ref);
    if (name.is == kind::string && unit_count(m, name) > 0 &&
        (is_instance || !follows(m, rules::inspect_checks_instances)))
      return name;
  }
  return {};
}

constexpr vector<key> enumerable_keys(machine& m, value v, bool with_indices) {
  vector<key> kept;
  for (const key name : own_keys(m, v.ref)) {
    if (m.shared.has_files) m.shared.file_operations->check_export(m, v.ref, name);
    if ((with_indices || name >= symbol_keys) && (own_property(m, v.ref, name).attributes & enumerable) != 0)
      kept.push(name);
  }
  return kept;
}

/// Object.keys, whatever the program has done to it.
constexpr value data_keys(machine& m, const arguments& args) {
  check_keys_are_known(m, args[0].ref);
  const value names = m.new_array();
  for (const key name : enumerable_keys(m, args[0], true))
    if (!is_symbol_key(name)) m.append(names, key_value(m, name));
  m.count_items(m.length_of(names));
  return names;
}

/// `%added_globals()`: the enumerable names that the program has given to the global object. Where one of the
/// host's own now stands is not known once it has been changed.
constexpr value added_globals(machine& m, const arguments& /*unused*/) {
  const value global = global_object(m), names = m.new_array();
  bool is_known = prototype_of(m, global.ref) == usual_prototype_of(m, object_kind::ordinary) &&
                  (m.shared.around == nullptr || !m.shared.around->has_test_globals);
  for (const key name : own_keys(m, global.ref)) {
    const int at = is_symbol_key(name) ? none : m.find_property(global.ref, name);
    if (at == none || (m.properties[at].attributes & as_given) != 0) continue;
    m.charge(price::look_up);
    is_known &=
        name >= string_keys && host_has(m.loop.host, "globalThis", key_text(m, name)) == presence::absent;
    if ((m.properties[at].attributes & enumerable) != 0) m.append(names, key_value(m, name));
  }
  return is_known ? names : m.refuse_unsupported("listing a global object that has been changed in this way");
}

constexpr value origin_helper(machine& m, const arguments& args) { return origin_of(m, args[0]); }
constexpr value constructor_name_helper(machine& m, const arguments& args) {
  return constructor_name(m, args[0]);
}

constexpr value state_assumption(machine& m, const arguments& args) {
  m.loop.assume(m.view(args[0]));
  return value{};
}

}  // namespace tickwise::javascript::library
