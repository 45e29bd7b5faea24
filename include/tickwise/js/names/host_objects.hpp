#pragma once

#include <tickwise/js/machine/own_properties.hpp>
#include <tickwise/js/names/lookup.hpp>

// The model of a host's object answers to the real one's names, but is built otherwise: its state is in
// slots, and its chain of prototypes is shorter. A program that asks how it is built is refused.

namespace tickwise::javascript {

/// Refuses `question` if the nearest built-in on an object's chain, itself included, is a host's.
constexpr void refuse_about_host_object(machine& m, int id, const char* question) {
  while (m.objects[id].builtin == none) {
    m.touch(id, parts::shape);
    id = m.objects[id].prototype;
    m.charge(12);
    if (id == none || id == usual_prototype) return;
  }
  const text_view path = m.strings[m.shared.builtins[m.objects[id].builtin].path];
  if (path == "Object.prototype") return;
  m.charge(200);
  const names::owner_table* const table = names::find_owner(path);
  if (table != nullptr && table->is_in_the_language) return;
  m.refuse_unsupported(text{} << question << " a host's object (" << path << ')');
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
