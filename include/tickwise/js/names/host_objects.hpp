#pragma once

#include <tickwise/js/machine/host_locks.hpp>

// The model of a host's object answers to the real one's names, but is built otherwise: its state is in
// slots, and its chain of prototypes is shorter. A program that asks how it is built is refused.

namespace tickwise::javascript {

constexpr void refuse_about_host_object(machine& m, int id, const char* question) {
  if (const int found = host_builtin_of(m, id); found != none)
    m.refuse_unsupported(text{} << question << " a host's object ("
                                << m.strings[m.shared.builtins[found].path] << ')');
}

/// Bundlers and graceful-fs copy Node's modules by listing them. If the object is one, this gives it each of
/// its names as a plain property, which is unknown where tickwise lacks it.
constexpr bool spread_module(machine& m, int id) {
  if (m.objects[id].builtin == none) return false;
  const text path = text{} << m.strings[m.shared.builtins[m.objects[id].builtin].path];
  const text_view whole = path, start{whole.chars, whole.length < 5 ? 0 : 5};
  constexpr const char* others[] = {"Buffer", "EventEmitter", "EventEmitter.prototype",
                                    "Intl",   "Stream",       "process"};
  bool is_module = start == "node:" || start == "%asse";
  for (const char* const each : others) is_module |= whole == each;
  if (!is_module) return false;
  m.loop.assume(text{} << "the members of " << (start == "%asse" ? "assert" : whole)
                       << " are listed only to be copied");
  const key done = m.slot_key("is_spread");
  const names::owner_table* const table = names::find_owner(whole);
  if (table == nullptr || m.find_property(id, done) != none) return true;
  for (const char* at = table->entries; *at != '\0' && m.afford(price::look_up);) {
    text_view spelled{++at, 0};
    while (*at++ != '=') ++spelled.length;
    const key name = m.key_of(spelled);
    if (names::is_plain(spelled) && names::on_host(at, m.loop.host) == presence::present) {
      bool has_it = false;
      for (int link = id; link != none && !has_it; link = prototype_of(m, link))
        has_it = own_property(m, link, name).held.is != kind::empty;
      m.lacking = none;
      if (!has_it) m.add_property(id, name, unknown_of(m, unknown_kind::data), all_attributes);
      if (const int own = m.find_property(id, name); own != none && name != keys::prototype)
        m.properties[own].attributes |= enumerable;
    }
    while (*at != ' ' && *at != '\0') ++at;
  }
  m.add_property(id, done, boolean(true));
  return true;
}

/// Refuses to say whether one of the host's names is an own property or, `in_detail`, what its attributes
/// are.
constexpr void check_ownership_is_known(machine& m, int id, key name, bool in_detail) {
  const int found = host_builtin_of(m, id);
  if (found == none || (in_detail && spread_module(m, id))) return;
  const text spelled = key_text(m, name);
  const int member_id = find_member(m, found, name);
  const text_view path = m.strings[m.shared.builtins[found].path];
  // All that the global object, a module or a class has is its own.
  const bool is_namespace =
      m.objects[id].builtin != none && (id == m.global_object || m.is_callable({kind::object, id}) ||
                                        (path.length > 5 && text_view{path.chars, 5} == "node:"));
  if (is_namespace ? in_detail && member_id >= 0 && m.shared.is_of_hosts(member_id)
                   : member_id >= 0 || host_has(m.loop.host, path, spelled) != presence::absent)
    refuse_about_host_object(m, id, "the own properties of");
}

/// Whether an object is the prototype of one of the program's classes, which no host has put anything on.
constexpr bool is_own_prototype(machine& m, int id) {
  if (m.objects[id].builtin != none || m.find_property(id, keys::constructor) == none) return false;
  for (int at = m.objects[id].newest_property; at != none; at = m.properties[at].older)
    if (m.charge(price::item); is_slot_key(m.properties[at].name)) return false;
  return true;
}

constexpr void check_keys_are_known(machine& m, int id) {
  if (!is_own_prototype(m, id) && !spread_module(m, id))
    refuse_about_host_object(m, id, "listing the properties of");
}

/// A built-in prototype with no constructor stands in for a class that tickwise lacks.
constexpr void check_prototype_is_known(machine& m, int id) {
  const int parent = m.objects[id].prototype;
  const bool has_built_in_parent = parent >= 0 && m.objects[parent].builtin != none;
  if ((m.objects[id].builtin != none && !spread_module(m, id)) ||
      (has_built_in_parent && !m.is_callable(own_property(m, parent, keys::constructor).held)))
    refuse_about_host_object(m, id, "the prototype of");
}

}  // namespace tickwise::javascript
