#pragma once

#include <tickwise/js/machine/own_properties.hpp>

// Changes to a host's object that fail. The model has many getters where the real host has plain fields, and
// locks whatever some host may lock, so a failure counts only if the tables of names confirm it.

namespace tickwise::javascript {

constexpr bool is_plain_link(const machine& m, int link) {
  return link != none && (m.objects[link].flags & is_proxy) == 0;
}

/// The nearest built-in on an object's chain, itself included, if that is a host's. Otherwise none.
constexpr int host_builtin_of(machine& m, int id) {
  while (m.objects[id].builtin == none) {
    m.touch(id, parts::shape), m.charge(price::item);
    id = m.objects[id].prototype;
    if (id < 0) return none;
  }
  const text_view path = m.strings[m.shared.builtins[m.objects[id].builtin].path];
  if (path == "Object.prototype") return none;
  m.charge(price::look_up);
  const names::owner_table* const table = names::find_owner(path);
  return table != nullptr && table->is_in_the_language ? none : m.objects[id].builtin;
}

/// The property that an object has or inherits, if it is a host's: a member that is unchanged, or an
/// attribute that `%expose` has given to an instance. Otherwise none.
constexpr int find_hosts_property(machine& m, int owner, int table, key name) {
  if (table == none || name < string_keys) return none;
  int link = owner;
  while (is_plain_link(m, link) && find_own(m, link, name) == none) link = prototype_of(m, link);
  m.lacking = none;
  if (!is_plain_link(m, link)) return none;
  const int at = m.locate(link, name), attributes = m.properties[at].attributes;
  if (m.objects[link].builtin != none) return (attributes & as_given) != 0 ? at : none;
  m.charge(price::look_up);
  const text_view path = m.strings[m.shared.builtins[table].path];
  return attributes == configurable && host_has(m.loop.host, path, key_text(m, name)) != presence::absent
             ? at
             : none;
}

constexpr void refuse_change(machine& m, lock what, key name) {
  m.refuse_unsupported(text{} << (what == lock::assigning ? "assigning to " : "deleting or redefining ")
                              << key_text(m, name) << " of a host's object");
}

/// For a change that has failed in the model. True if the property is a host's.
constexpr bool confirm_lock(machine& m, lock what, value owner, key name) {
  const int table = owner.is == kind::object ? host_builtin_of(m, owner.ref) : none;
  if (find_hosts_property(m, owner.ref, table, name) == none) return false;
  if (lock_on(m, what, table, name) != presence::present) refuse_change(m, what, name);
  return true;
}

/// An instance's attributes are its own or inherited as suits the model, so deleting one has no known effect.
constexpr void refuse_deleting_an_attribute(machine& m, int instance, key name) {
  const int at = find_hosts_property(m, instance, host_builtin_of(m, instance), name);
  if (at != none &&
      (m.properties[at].held.is == kind::accessor || m.properties[at].attributes == configurable))
    refuse_change(m, lock::deleting, name);
}

/// Most real getters throw for the prototype that holds them, and the model's do not look. Mixins copy that
/// of EventEmitter, whose `_events` is a plain field.
constexpr void refuse_attribute_of_prototype(machine& m, int id, key name) {
  const program::known_builtin known = m.shared.builtins[m.objects[id].builtin];
  if (known.is_prototype != 0 && host_builtin_of(m, id) != none &&
      m.strings[known.path] != "EventEmitter.prototype")
    m.refuse_unsupported(text{} << "reading " << key_text(m, name) << " from " << m.strings[known.path]
                                << " itself");
}

/// The `delete` operator, in sloppy code.
constexpr bool delete_operation(machine& m, value owner, key name) {
  if (m.failing) return true;
  if (m.objects[owner.ref].prototype >= 0 && m.objects[owner.ref].builtin == none)
    refuse_deleting_an_attribute(m, owner.ref, name);
  m.lacking = none;
  const bool is_gone = delete_property(m, owner, name);
  refuse_if_lacking(m, name);
  if (!is_gone) confirm_lock(m, lock::deleting, owner, name);
  return is_gone;
}

}  // namespace tickwise::javascript
