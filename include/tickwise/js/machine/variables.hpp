#pragma once

#include <tickwise/js/machine/additions.hpp>
#include <tickwise/js/machine/guest.hpp>

// Scopes, and what their variables start with.

namespace tickwise::javascript {

constexpr value new_closure(machine& m, int function, int scope) {
  m.pinned = m.cells.size;
  return m.new_object(object_kind::closure, usual_prototype, function, scope, none);
}

/// `var` leaves alone what a window, or the wrapper of a CommonJS module, already has under that name.
constexpr value existing_global(machine& m, bytecode::global_variable declared) {
  const int name = declared.name;
  const key sought = m.strings.entries[name].as_key;
  if (!m.loop.is_browser())
    return keys::is_among(sought, keys::of_wrapper) ? get(m, builtin_object(m, "%commonjs"), sought)
                                                    : value{};
  if (sought == keys::name || m.strings[name] == "status") return m.string("");
  const value window = global_object(m);
  const int found = find_member(m, m.objects[window.ref].builtin, sought);
  if (found == program::absent) return {};
  const value held = found >= 0 ? member_value(m, found) : empty;
  if (m.is_callable(held)) return held;
  return m.refuse_unsupported(
      text{} << "a top-level `var " << m.strings[name] << "`, which the window has too", declared.place);
}

constexpr value new_arguments_object(machine& m, const frame& call) {
  const function_code code = m.shared.code.functions[call.function];
  const value list = m.new_object(object_kind::arguments);
  const bool is_plain = (code.flags & (is_strict | has_complex_parameters)) == 0;
  for (int i = 0; i < call.count; ++i)
    m.append(list, is_plain && i < code.length ? value{kind::alias, first_variable + i}
                                               : m.stack[call.base + 2 + i]);
  m.add_property(list.ref, keys::length, integer(call.count), not_enumerable);
  if ((code.flags & is_library) != 0) return list;
  if (is_plain) {
    m.pinned = m.cells.size;
    m.add_property(list.ref, m.slot_key("scope"), {kind::scope, m.scope});
    m.add_property(list.ref, m.key_of("callee"), m.stack[call.base], not_enumerable);
  } else {
    const value thrower = intrinsic(m, "forbidden");
    m.add_property(list.ref, m.key_of("callee"), {kind::accessor, m.new_pair(thrower, thrower)}, 0);
  }
  m.add_property(list.ref, keys::iterator, intrinsic(m, "array_values"), not_enumerable);
  return list;
}

/// A cell that needs more than a constant or an argument. The frame is the newest.
constexpr value initial_cell(machine& m, int initial, value new_target) {
  if (initial >= 0) return new_closure(m, initial, m.scope);
  if (initial <= starts_as_global)
    return existing_global(m, m.shared.code.globals[starts_as_global - initial]);
  if (initial == starts_as_new_target) return new_target;
  const frame now = m.frames.items[m.frames.size - 1];
  if (initial == starts_as_callee) return m.stack[now.base];
  if (initial == starts_as_arguments) return new_arguments_object(m, now);
  const value self = m.stack.items[now.base + 1];
  if (self.is == kind::object || (m.shared.code.functions[now.function].flags & is_strict) != 0) return self;
  return is_nullish(self) ? global_object(m) : to_object(m, self);
}

constexpr void enter_scope(machine& m, scope_layout layout, int first_argument = 0, int count = 0,
                           value new_target = {}) {
  const int first = m.cells.size;
  if (first + first_variable + layout.size > m.cells.capacity) m.cells.reserve(2 * first + layout.size + 48);
  m.cells.items[first] = {static_cast<value_kind>(layout.size), m.scope};
  m.cells.items[first + 1] = {static_cast<value_kind>(m.event), m.serials++};
  m.scope = first, m.cells.size += first_variable + layout.size, m.steps += price::item * (layout.size + 1);
  // Making one cell's value can move all the cells, and none may be uninitialised then.
  for (int i = 0; i < layout.size; ++i) m.cells.items[first + first_variable + i] = empty;
  for (int i = 0; i < layout.size; ++i) {
    const int initial = m.shared.code.initials.items[layout.first + i];
    if (initial == starts_empty) continue;
    // Apart from the assignment, because GCC 12 would take the cell's address first.
    const value made = initial == starts_undefined || (initial == starts_as_argument && i >= count) ? value{}
                       : initial == starts_as_argument ? m.stack.items[first_argument + i]
                                                       : initial_cell(m, initial, new_target);
    m.cells.items[first + first_variable + i] = made;
  }
}

[[gnu::noinline]] constexpr void report_variable(machine& m, int scope, int place, int name, bool is_write) {
  const int cell = place / place_hops;
  const value held = m.cells.items[scope + cell];
  const bool is_store = is_write && m.shared.code.instructions.items[m.address - 1].code == op::store;
  const access_mode mode =
      is_write ? mode_of_write(m, is_store && held == m.top[-1]) : mode_of_read(m, held, 0);
  m.report({kind::scope, scope}, static_cast<key>(cell), mode, name);
}

/// For an instruction that reads a variable, or writes it.
constexpr value& variable(machine& m, int place, int name, bool is_write) {
  int scope = m.scope;
  for (int hops = place & (place_hops - 1); hops > 0; --hops) scope = (++m.steps, m.cells.items[scope].ref);
  if (is_write ? m.hears_writes : m.hears_reads) report_variable(m, scope, place, name, is_write);
  return m.cells.items[static_cast<unsigned>(scope) + static_cast<unsigned>(place) / place_hops];
}

}  // namespace tickwise::javascript
