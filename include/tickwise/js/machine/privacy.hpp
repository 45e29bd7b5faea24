#pragma once

#include <tickwise/js/machine/own_properties.hpp>

// Whether a callback is silent: see search/visibility.hpp. It is while each instruction that it runs is known
// to keep to what the callback made itself, and to variables that no other task can change or see changed.

namespace tickwise::javascript {

/// Watching is several times slower than running, so a long callback counts as observed.
inline constexpr int most_watched_instructions = 2000;

/// Whether calling it does nothing but run instructions or settle a promise.
constexpr bool is_watchable(const machine& m, value callee) {
  return callee.is == kind::continuation || m.is(callee, object_kind::closure) ||
         m.is(callee, object_kind::resolver);
}

constexpr bool is_private_variable(machine& m, const instruction& use) {
  const int scope = m.scope_of(use.a);
  if (m.stamp_of_scope(scope).serial >= m.own.first_serial) return true;
  m.charge(price::word * (use.a % place_hops + m.shared.code.shared_names.size + m.shared.code.globals.size));
  for (const int name : m.shared.code.shared_names)
    if (name == use.b) return false;
  if (scope == m.script_scope)
    for (const bytecode::global_variable& each : m.shared.code.globals)
      if (each.name == use.b) return false;  // it is a property of the window too
  return true;
}

/// Objects are converted by methods that are shared, and a branch on an unknown narrows it for everyone.
constexpr bool is_plain_operand(value v) { return v.is != kind::object && v.is != kind::unknown; }

constexpr bool is_own_property(machine& m, value owner, key name) {
  if (owner.is != kind::object || m.objects[owner.ref].made.serial < m.own.first_serial) return false;
  const object& holder = m.objects[owner.ref];
  // A built-in object is made when it is first used.
  return holder.is <= object_kind::array && holder.builtin == none &&
         (holder.flags & (is_proxy | is_typed_array)) == 0 &&
         own_property(m, owner.ref, name).held.is != kind::empty;
}

constexpr bool is_own_element(machine& m, value owner, value index) {
  return index.is == kind::integer && index.ref >= 0 &&
         is_own_property(m, owner, static_cast<key>(index.ref));
}

constexpr bool is_private(machine& m, const instruction& next) {
  const op code = next.code;
  if (code >= op::load && code <= op::initialize) return is_private_variable(m, next);
  if (code == op::get) return is_own_property(m, m.top[-1], m.strings.entries[next.b].as_key);
  if (code == op::set)
    return is_plain_operand(m.top[-1]) && is_own_property(m, m.top[-2], m.strings.entries[next.b].as_key);
  if (code == op::get_keyed) return is_own_element(m, m.top[-2], m.top[-1]);
  if (code == op::set_keyed) return is_own_element(m, m.top[-3], m.top[-2]);
  if (code == op::define) return next.b == 0 && is_plain_operand(m.top[-2]);
  if (code == op::call) return next.a != none && is_watchable(m, m.top[-2 - next.a]);
  if (code == op::suspend)
    return m.frames.back().is == frame_kind::async_function && is_plain_operand(m.top[-1]);
  if (code == op::unary) return is_plain_operand(m.top[-1]);
  if (code == op::binary) return is_plain_operand(m.top[-1]) && is_plain_operand(m.top[-2]);
  if (code == op::jump_if || code == op::jump_or_pop) return m.top[-1].is != kind::unknown;
  return code <= op::strip || (code >= op::argument && code <= op::renew_scope) ||
         (code >= op::new_object && code <= op::append) || code == op::closure || code == op::finish ||
         code == op::jump || code == op::repeat || (code >= op::try_begin && code <= op::end_finally);
}

constexpr void start_watching(machine& m, value callee) {
  if (is_watchable(m, callee))
    m.own = {m.serials, most_watched_instructions};
  else
    m.loop.observe();
}

/// False once the callback is observed, and needs no more watching.
constexpr bool watch_next_instruction(machine& m) {
  if (--m.own.instructions_to_watch > 0 && !m.loop.was_observed() &&
      is_private(m, m.shared.code.instructions[m.address]))
    return true;
  m.own = {};
  m.loop.observe();
  return false;
}

}  // namespace tickwise::javascript
