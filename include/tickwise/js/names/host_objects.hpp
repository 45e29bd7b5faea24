#pragma once

#include <tickwise/js/machine/own_properties.hpp>
#include <tickwise/js/names/lookup.hpp>

// The model of a host's object answers to the real one's names, but is built otherwise: its state is in
// slots, and its chain of prototypes is shorter. A program that asks how it is built is refused.

namespace tickwise::javascript {

/// The nearest built-in on an object's chain, itself included, if that is a host's. Otherwise none.
constexpr int host_builtin_of(machine& m, int id) {
  while (m.objects[id].builtin == none) {
    m.touch(id, parts::shape);
    id = m.objects[id].prototype;
    m.charge(12);
    if (id < 0) return none;
  }
  const text_view path = m.strings[m.shared.builtins[m.objects[id].builtin].path];
  if (path == "Object.prototype") return none;
  m.charge(200);
  const names::owner_table* const table = names::find_owner(path);
  return table != nullptr && table->is_in_the_language ? none : m.objects[id].builtin;
}

constexpr void refuse_about_host_object(machine& m, int id, const char* question) {
  if (const int found = host_builtin_of(m, id); found != none)
    m.refuse_unsupported(text{} << question << " a host's object ("
                                << m.strings[m.shared.builtins[found].path] << ')');
}

/// Refuses to say whether one of the host's names is an own property or, `in_detail`, what its attributes
/// are.
constexpr void check_ownership_is_known(machine& m, int id, key name, bool in_detail) {
  const int found = host_builtin_of(m, id);
  if (found == none) return;
  const text spelled = key_text(m, name);
  const int member_id = find_member(m, found, name);
  const text_view path = m.strings[m.shared.builtins[found].path];
  // All that the global object, a module or a class has is its own.
  const bool is_namespace =
      m.objects[id].builtin != none && (id == m.global_object || m.is_callable({kind::object, id}) ||
                                        (path.length > 5 && text_view{path.chars, 5} == "node:"));
  m.charge(400);
  if (is_namespace ? in_detail && member_id >= 0 && m.shared.is_of_hosts(member_id)
                   : member_id >= 0 || host_has(m.loop.host, path, spelled) != presence::absent)
    refuse_about_host_object(m, id, "the own properties of");
}

constexpr void check_keys_are_known(machine& m, int id) {
  refuse_about_host_object(m, id, "listing the properties of");
}

/// A built-in prototype with no constructor stands in for a class that tickwise lacks.
constexpr void check_prototype_is_known(machine& m, int id) {
  const int parent = m.objects[id].prototype;
  const bool has_built_in_parent = parent >= 0 && m.objects[parent].builtin != none;
  if (m.objects[id].builtin != none ||
      (has_built_in_parent && !m.is_callable(own_property(m, parent, keys::constructor).held)))
    refuse_about_host_object(m, id, "the prototype of");
}

}  // namespace tickwise::javascript
