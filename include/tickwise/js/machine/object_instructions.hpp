#pragma once

#include <tickwise/js/machine/frames.hpp>

// The instructions that read, write and make objects. syntax/bytecode.hpp gives their operands.

namespace tickwise::javascript::instructions {

/// A read keeps its object when that is about to be the `this` of a call.
constexpr void deliver(machine& m, int operands, int keeps_object, value found) {
  m.top -= operands - 1;
  m.top[0] = m.top[-1];
  m.top[-1] = found;
  m.top += keeps_object;
}

/// An own property that holds a plain value, or null. Nothing is reported.
constexpr property* plain_property(machine& m, value owner, key name) {
  const int at = owner.is == kind::object ? m.locate(owner.ref, name) : none;
  return at != none && (m.properties.items[at].held.is <= kind::request_handle ||
                        m.properties.items[at].held.is >= kind::real)
             ? m.properties.items + at
             : nullptr;
}

/// The read of the running instruction, which has `operands` on the stack.
constexpr value read_property(machine& m, value owner, key name, int operands) {
  const property* const own = plain_property(m, owner, name);
  if (own == nullptr) return javascript::get(m, owner, name, owner);
  if (m.hears_reads)
    m.report(owner, name,
             own->attributes == all_attributes ? mode_of_read(m, own->held, operands) : access_mode::read);
  return own->held;
}

constexpr void write_property(machine& m, value owner, key name, value assigned, bool strict) {
  property* const own = name == keys::then ? nullptr : plain_property(m, owner, name);
  if (own == nullptr || own->attributes != all_attributes)
    return static_cast<void>(javascript::set(m, owner, name, assigned, owner, strict));
  if (m.hears_writes) m.report(owner, name, mode_of_write(m, own->held == assigned));
  own->held = assigned;
}

constexpr void get(machine& m, int keeps_object, int name) {
  const value owner = m.top[-1];
  const key sought = m.strings.entries.items[name].as_key;
  deliver(m, 1, keeps_object,
          sought == keys::length && m.is(owner, object_kind::array) ? integer(m.length_of(owner))
                                                                    : read_property(m, owner, sought, 1));
}

/// The property of a private name, which an object must have for any use of it.
constexpr int private_property(machine& m, value owner, value name) {
  const key sought = to_key(m, name);
  const int at = owner.is == kind::object ? m.locate(owner.ref, sought) : none;
  if (at == none && owner.is == kind::object) m.touch(owner.ref, sought);
  if (at == none)
    throw_misuse(m, text{} << "Cannot use the private member " << key_text(m, sought)
                           << " of an object whose class did not declare it");
  return at;
}

constexpr void get_keyed(machine& m, int keeps_object, int /*unused*/) {
  const value owner = m.top[-2], name = m.top[-1];
  if (const value* const cell = plain_element(m, owner, name)) {
    if (m.hears_reads)
      m.report(owner, static_cast<key>(name.ref),
               (m.objects[owner.ref].flags & frozen_elements) == 0 ? mode_of_read(m, *cell, 2)
                                                                   : access_mode::read);
    return deliver(m, 2, keeps_object, *cell);
  }
  if (name.is == kind::slot) {
    const key slot = slot_keys | static_cast<key>(name.ref);
    return deliver(m, 2, keeps_object, owner.is == kind::object ? own_value(m, owner, slot) : value{});
  }
  if (name.is == kind::private_name) {
    const int at = private_property(m, owner, name);
    if (at == none) return;
    if (const value held = m.properties[at].held;
        held.is == kind::accessor && m.cells[held.ref].is == kind::undefined)
      return static_cast<void>(throw_misuse(m, "This private member has no getter"));
  }
  if (is_nullish(owner) && name.is == kind::object)
    return static_cast<void>(throw_misuse(m, "Cannot read properties of null or undefined"));
  const key sought = to_key(m, name);
  // Converting an object twice may give two keys, so that is no plain read.
  deliver(m, 2, keeps_object,
          name.is == kind::object ? javascript::get(m, owner, sought) : read_property(m, owner, sought, 2));
}

constexpr value parent_of_home(machine& m, value callee) {
  return object_value(prototype_of(m, m.objects[callee.ref].c));
}

constexpr void get_super(machine& m, int keeps_object, int /*unused*/) {
  const value parent = parent_of_home(m, m.top[-2]);
  const key sought = to_key(m, m.top[-1]);
  deliver(m, 3, keeps_object, javascript::get(m, parent, sought, m.top[-3]));
}

constexpr void set(machine& m, int strict, int name) {
  write_property(m, m.top[-2], m.strings.entries.items[name].as_key, m.top[-1], strict != 0);
  --m.top;
  m.top[-1] = m.top[0];
}

constexpr void set_keyed(machine& m, int strict, int /*unused*/) {
  const value owner = m.top[-3], name = m.top[-2], assigned = m.top[-1];
  m.top -= 2;
  m.top[-1] = assigned;
  if (value* const cell = plain_element(m, owner, name);
      cell != nullptr && (m.objects.items[owner.ref].flags & frozen_elements) == 0) {
    if (m.hears_writes) m.report(owner, static_cast<key>(name.ref), mode_of_write(m, *cell == assigned));
    *cell = assigned;
    return;
  }
  if (name.is == kind::private_name && private_property(m, owner, name) == none) return;
  const key sought = to_key(m, name);
  if (name.is == kind::slot && owner.is == kind::object)
    return javascript::define(m, owner, sought, assigned);
  write_property(m, owner, sought, assigned, strict != 0);
}

constexpr void set_super(machine& m, int strict, int /*unused*/) {
  const value parent = parent_of_home(m, m.top[-3]);
  const key sought = to_key(m, m.top[-2]);
  javascript::set(m, parent, sought, m.top[-1], m.top[-4], strict != 0);
  m.top -= 3;
  m.top[-1] = m.top[2];
}

constexpr void delete_keyed(machine& m, int strict, int /*unused*/) {
  const value owner = to_object(m, m.top[-2]);
  const key name = to_key(m, m.top[-1]);
  const bool deleted = delete_operation(m, owner, name);
  if (!deleted && strict != 0)
    throw_type_error(
        m, text{} << "Cannot delete property '" << key_text(m, name) << "' of " << brief_text(m, owner));
  --m.top;
  m.top[-1] = boolean(deleted);
}

constexpr void new_object(machine& m, int /*unused*/, int /*unused*/) {
  *m.top++ = m.new_object(), ++m.work.operations;
}

constexpr void new_array(machine& m, int count, int /*unused*/) {
  const value array = m.new_array();
  m.reserve_elements(array, count);
  for (int i = -count; i < 0; ++i) m.append(array, m.top[i]);

  m.top -= count, *m.top++ = array, ++m.work.operations;
}

constexpr void append(machine& m, int others, int /*unused*/) {
  --m.top;
  m.append(m.top[-1 - others], m.top[0]);
}

constexpr void define_member(machine& m, value owner, key name, value held, definition is, int attributes) {
  if (name == keys::prototype && m.is_callable(owner))
    return static_cast<void>(throw_type_error(m, "Classes may not have a static property named 'prototype'"));
  if (m.is_callable(owner) && (name == keys::name || name == keys::length)) find_own(m, owner.ref, name);
  if (is == definition::getter || is == definition::setter) {
    const value before = own_value(m, owner, name);
    const value other =
        before.is == kind::accessor ? m.cells[before.ref + (is == definition::getter ? 1 : 0)] : value{};
    held = {kind::accessor, is == definition::getter ? m.new_pair(held, other) : m.new_pair(other, held)};
  }
  javascript::define(m, owner, name, held, attributes);
}

/// Where a constructor keeps the (key, initializer, definition) of its fields, and of its static ones.
inline constexpr key field_lists[] = {slot_keys | 0xfffffffe, slot_keys | 0xffffffff};

/// Notes a member that `add_fields` will define later.
constexpr void defer_member(machine& m, value constructor, key list_key, value name, value held,
                            definition is) {
  if (own_value(m, constructor, list_key).is == kind::undefined)
    m.add_property(constructor.ref, list_key, m.new_array());
  const value list = own_value(m, constructor, list_key);
  m.append(list, name);
  m.append(list, held);
  m.append(list, integer(static_cast<int>(is)));
}

/// SetFunctionName, for a computed key.
constexpr void name_function(machine& m, value function, key name, definition is) {
  constexpr int opening = sizeof "Symbol(" - 1;
  const text spelled = key_text(m, name);
  text title;
  title << (is == definition::getter ? "get " : is == definition::setter ? "set " : "");
  if (!is_symbol_key(name))
    title << spelled.view();
  else if (const int id = static_cast<int>(name); id < 0 || m.symbols[id] != none)
    title << '[' << text_view{spelled.chars.items + opening, spelled.chars.size - opening - 1} << ']';
  define_member(m, function, keys::name, m.string(title), definition::field, configurable);
}

constexpr void define(machine& m, int sort, int options) {
  const auto is = static_cast<definition>(sort);
  const bool is_deferred = (options & (per_instance | after_class)) != 0;
  const value name = to_primitive(m, m.top[-2], "string"), held = m.top[-1], owner = m.top[-3];
  m.top -= 2;
  if (is == definition::prototype) {
    if (held.is == kind::object || held.is == kind::null)
      m.set_prototype(owner.ref, held.is == kind::null ? none : held.ref);
    return;
  }
  // A method or an initializer gets its home object, for `super`.
  if (held.is == kind::object && (is != definition::field || is_deferred))
    m.objects.items[held.ref].c = owner.ref;
  if (is_deferred)
    return defer_member(m, m.top[-3], field_lists[(options & after_class) != 0 ? 1 : 0], name, held, is);
  const key own = to_key(m, name);
  if ((options & names_function) != 0 && own_value(m, held, keys::name).is == kind::undefined)
    name_function(m, held, own, is);
  define_member(m, owner, own, held, is,
                name.is == kind::private_name ? 0
                : (options & in_class) != 0   ? not_enumerable
                                              : all_attributes);
}

/// A base class may have returned any object, even one that has been given these members before.
constexpr void add_field(machine& m, value self, value name, value held, definition is) {
  const key own = to_key(m, name);
  const int before = m.find_property(self.ref, own);
  const object& holder = m.objects.items[self.ref];
  if (name.is != kind::private_name &&
      (before != none || holder.is != object_kind::ordinary ||
       (holder.flags & (not_extensible | is_proxy | is_typed_array)) != 0) &&
      !m.is_callable(self))
    return static_cast<void>(invoke(m, intrinsic(m, "create_property"), {}, self, name, held));
  if (name.is == kind::private_name && before != none) {
    const value known = m.properties[before].held;
    if (known.is != kind::accessor ||
        m.cells[known.ref + (is == definition::setter ? 1 : 0)].is != kind::undefined)
      return static_cast<void>(
          throw_misuse(m, "Cannot initialize a private member twice on the same object"));
  }
  define_member(m, self, own, held, is, is == definition::field ? all_attributes : 0);
}

/// Private methods come first, so that initializers can call them.
constexpr void add_fields(machine& m, int are_static, int /*unused*/) {
  const value list = own_value(m, *--m.top, field_lists[are_static]), self = m.top[-1];
  for (int round = 0; round < 2 && list.is == kind::object; ++round)
    for (int i = 0; i < m.length_of(list) && m.goes_on(); i += 3) {
      const auto is = static_cast<definition>(m.element(list, i + 2).ref);
      if ((is == definition::field) == (round == 0)) continue;
      value held = m.element(list, i + 1);
      if (is == definition::field && held.is == kind::object) held = invoke(m, held, self);
      if (const value name = m.element(list, i); name.is != kind::empty && !m.failing)
        add_field(m, self, name, held, is);
    }
}

constexpr void closure(machine& m, int function, int after) {
  *m.top++ = new_closure(m, function, m.scope);
  m.address = after;
}

constexpr void new_class(machine& m, int /*unused*/, int /*unused*/) {
  const value parent = m.top[-2], constructor = m.top[-1];
  int inherited = parent.is == kind::null ? none : usual_prototype;
  if (parent.is != kind::empty && parent.is != kind::null) {
    if (!is_constructor(m, parent)) {
      throw_type_error(
          m, text{} << "Class extends value " << brief_text(m, parent) << " is not a constructor or null");
      return;
    }
    const value above = javascript::get(m, parent, keys::prototype);
    if (above.is != kind::object && above.is != kind::null) {
      throw_misuse(m, "Class extends value does not have valid prototype property");
      return;
    }
    inherited = above.is == kind::null ? none : above.ref;
    m.objects[constructor.ref].prototype = parent.ref;
  }
  const value prototype = m.new_object(object_kind::ordinary, inherited);
  m.add_property(prototype.ref, keys::constructor, constructor, not_enumerable);
  m.add_property(constructor.ref, keys::prototype, prototype, 0);
  m.objects[constructor.ref].c = prototype.ref;
  m.top[-2] = constructor;
  m.top[-1] = prototype;
}

constexpr void new_private_name(machine& m, int /*unused*/, int name) {
  *m.top++ = {kind::private_name, m.symbols.push(name)};
}

}  // namespace tickwise::javascript::instructions
