#pragma once

#include <tickwise/js/machine/builtin_objects.hpp>
#include <tickwise/js/machine/strings.hpp>

namespace tickwise::javascript {

constexpr bool is_constructor(const machine& m, value v) {
  if (!m.is_callable(v)) return false;
  const object& function = m.objects.items[v.ref];
  if (function.is != object_kind::closure) return function.builtin != none;
  const int flags = m.shared.code.functions.items[function.a].flags;
  return (flags & is_class_constructor) != 0 ||
         (flags & (is_arrow | is_async | is_generator | is_method)) == 0;
}

/// Gives a function the properties that few programs look at.
constexpr void furnish(machine& m, int id) {
  m.objects[id].flags |= furnished;
  m.charge(80);
  if (m.objects[id].is == object_kind::native && m.shared.declaration(m.objects[id].a).native == nullptr)
    compile_function(m, id);
  if (m.failing) return;
  const object function = m.objects[id];
  const bool is_closure = function.is == object_kind::closure;
  const function_code code =
      is_closure ? m.shared.code.functions[function.a] : function_code{0, none, 1, 0, 0, 0, 0, 0};
  value name = code.name == none ? m.string("") : value{kind::string, code.name};
  int length = code.length;
  if (function.is == object_kind::native) {
    name = m.string(m.shared.declaration(function.a).name);
    length = m.shared.declaration(function.a).length;
  }
  if (function.builtin != none && (!is_closure || code.name == none)) {
    const int path = m.shared.builtins[function.builtin].path;
    int start = m.strings[path].length;
    while (start > 0 && m.strings[path].chars[start - 1] != '.') --start;
    name = {kind::string, m.strings.slice(path, start, m.strings[path].length - start)};
  }
  if (m.find_property(id, keys::length) == none)
    m.add_property(id, keys::length, integer(length), configurable);
  if (m.find_property(id, keys::name) == none) m.add_property(id, keys::name, name, configurable);
  if (function.builtin != none || m.find_property(id, keys::prototype) != none) return;
  if ((code.flags & is_generator) != 0) {
    const value parent =
        builtin_object(m, (code.flags & is_async) != 0 ? "AsyncGenerator.prototype" : "Generator.prototype");
    m.add_property(id, keys::prototype, m.new_object(object_kind::ordinary, parent.ref), writable);
  } else if (is_constructor(m, {kind::object, id})) {
    const value prototype = m.new_object();
    m.add_property(prototype.ref, keys::constructor, {kind::object, id}, not_enumerable);
    m.add_property(id, keys::prototype, prototype, writable);
  }
}

/// An own property in the heap, made now if it was only promised; none if there is none.
constexpr int find_own(machine& m, int owner, key name) {
  int at = m.find_property(owner, name);
  if (at != none) return m.properties.items[at].held.is == kind::empty ? none : at;
  const object& holder = m.objects.items[owner];
  if (holder.is >= object_kind::closure && (holder.flags & furnished) == 0 &&
      (name == keys::name || name == keys::length || (name == keys::prototype && holder.builtin == none))) {
    furnish(m, owner);
    return find_own(m, owner, name);
  }
  return holder.builtin == none ? none : make_member_property(m, owner, name);
}

constexpr bool has_elements(const object& holder) {
  return holder.is == object_kind::array || holder.is == object_kind::arguments;
}

constexpr value wrapped_value(const object& wrapper) { return {static_cast<kind>(wrapper.a), wrapper.b}; }

struct descriptor {
  value held;  // `empty` if there is no such property
  int attributes;
};

constexpr descriptor own_property(machine& m, int owner, key name) {
  const object& holder = m.objects.items[owner];
  if (name < symbol_keys || name == keys::length) {
    const int allowed = (holder.flags & frozen_elements) != 0   ? enumerable
                        : (holder.flags & sealed_elements) != 0 ? enumerable | writable
                                                                : all_attributes;
    if (has_elements(holder) && name == keys::length) return {integer(holder.b), allowed & writable};
    if (has_elements(holder))
      return {name < static_cast<key>(holder.b) ? m.cells.items[holder.a + static_cast<int>(name)] : empty,
              allowed};
    if (const value string = wrapped_value(holder);
        holder.is == object_kind::wrapper && string.is == kind::string) {
      if (name == keys::length) return {integer(unit_count(m, string)), 0};
      const int index = static_cast<int>(name);
      if (name < static_cast<key>(unit_count(m, string)))
        return {substring(m, string, index, index + 1), enumerable};
    }
  }
  const int at = find_own(m, owner, name);
  if (at == none) return {empty, 0};
  property& found = m.properties.items[at];
  if (found.held.is == kind::wording) found.held = worded(m, found.held);
  return {found.held.is == kind::alias ? m.cells[found.held.ref] : found.held, found.attributes};
}

/// New elements are holes.
constexpr void resize_array(machine& m, value array, long long length) {
  if (length > m.objects[array.ref].c) {
    const long long capacity = length + m.objects[array.ref].c;
    if (!m.afford(capacity, 8 * capacity)) return;
    m.reserve_elements(array, static_cast<int>(capacity));
  }
  for (int i = m.length_of(array); i < length; ++i) {
    m.element(array, i) = empty;
    m.charge(2);
  }
  m.objects[array.ref].b = static_cast<int>(length);
}

/// Creates or replaces an own property, with no questions asked.
constexpr void define(machine& m, value owner, key name, value held, int attributes = all_attributes) {
  if (name < symbol_keys && has_elements(m.objects.items[owner.ref])) {
    if (name >= static_cast<key>(m.length_of(owner)))
      resize_array(m, owner, static_cast<long long>(name) + 1);
    if (!m.failing) m.element(owner, static_cast<int>(name)) = held;
    return;
  }
  const int at = m.find_property(owner.ref, name);
  if (at == none || m.properties.items[at].held.is == kind::empty)
    return static_cast<void>(m.add_property(owner.ref, name, held, attributes));
  property& found = m.properties.items[at];
  (found.held.is == kind::alias ? m.cells[found.held.ref] : found.held) = held;
  found.attributes = attributes;
}

constexpr void define(machine& m, value owner, text_view name, value held, int attributes = all_attributes) {
  define(m, owner, m.key_of(name), held, attributes);
}

/// False if the property is not configurable.
constexpr bool delete_property(machine& m, value owner, key name) {
  if (m.is(owner, object_kind::error) && name == m.key_of("stack"))
    m.refuse_unsupported("deleting an error's stack");
  const descriptor found = own_property(m, owner.ref, name);
  if (found.held.is == kind::empty) return true;
  if ((found.attributes & configurable) == 0) return false;
  define(m, owner, name, empty);
  return true;
}

// Internal slots: `object.%name` in library source.

constexpr value get_slot(machine& m, value owner, text_view name) {
  return owner.is == kind::object ? own_value(m, owner, m.slot_key(name)) : value{};
}
constexpr void set_slot(machine& m, value owner, text_view name, value held) {
  define(m, owner, m.slot_key(name), held);
}

constexpr value key_value(machine& m, key name) {
  if (name >= symbol_keys && name < string_keys) return {kind::symbol, static_cast<int>(name)};
  m.charge(20);
  return value{kind::string, m.strings.spelling(name)};
}

/// The keys that a built-in object's tables promise. Nobody can list those that tickwise lacks.
constexpr void list_members(machine& m, int owner, vector<key>& names) {
  const program::known_builtin known = m.shared.builtins[m.objects[owner].builtin];
  for (int t = known.first_table; t != 0; t = m.shared.next_table(t))
    for (int i = 0; m.shared.table(t).enumerable && i < m.shared.table(t).count; ++i) {
      const char* const spelled = m.shared.table(t).members[i].name;
      if (*spelled == '@' || *spelled == '(') continue;
      const key name = m.key_of(spelled);
      const int found = find_member(m, m.objects[owner].builtin, name);
      if (found >= 0 && m.shared.members[found].table == t && m.shared.members[found].index == i &&
          m.find_property(owner, name) == none)
        names.push(name);
    }
}

/// OrdinaryOwnPropertyKeys: indices in ascending order, then strings and then symbols, both oldest first.
constexpr vector<key> own_keys(machine& m, int owner) {
  if (m.objects[owner].is >= object_kind::closure && (m.objects[owner].flags & furnished) == 0)
    furnish(m, owner);
  const object holder = m.objects[owner];
  const bool is_string = holder.is == object_kind::wrapper && wrapped_value(holder).is == kind::string;
  vector<key> names, added;
  for (int i = 0; i < (has_elements(holder) ? holder.b
                       : is_string          ? unit_count(m, wrapped_value(holder))
                                            : 0);
       ++i)
    if (is_string || m.cells[holder.a + i].is != kind::empty) names.push(static_cast<key>(i));
  for (int at = holder.newest_property; at != none; at = m.properties[at].older)
    if (m.charge(12); m.properties[at].held.is != kind::empty) added.push(m.properties[at].name);
  for (int i = added.size; i-- > 0 && m.afford(0);) {
    if (added[i] >= symbol_keys) continue;
    int at = names.push(added[i]);
    for (; at > 0 && names[at - 1] > added[i]; --at) {
      names[at] = names[at - 1];
      m.charge(2);
    }
    names[at] = added[i];
  }
  if (has_elements(holder) || is_string) names.push(keys::length);
  if (holder.builtin != none) list_members(m, owner, names);
  for (int i = added.size; i-- > 0;)
    if (added[i] >= string_keys) names.push(added[i]);
  for (int i = added.size; i-- > 0;)
    if (added[i] >> 32 == 1) names.push(added[i]);
  return m.charge(40 + 6LL * names.size), names;
}

}  // namespace tickwise::javascript
