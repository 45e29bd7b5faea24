#pragma once

#include <tickwise/js/machine/machine.hpp>
#include <tickwise/js/syntax/token.hpp>

// Tells the barrier which accesses only add an integer: `x++`, `x--`, `x += n` and `x -= n` with the result
// unused, where n is a literal, a variable or a property of one. It looks at the instructions ahead, and only
// while someone listens, so that no other run pays for it.

namespace tickwise::javascript {

/// What an instruction pushes, if that takes no work. Otherwise undefined.
constexpr value plain_operand(const machine& m, const instruction& each) {
  if (each.code == op::push) return {static_cast<value_kind>(each.a), each.b};
  if (each.code != op::load) return {};
  return m.cells[m.scope_of(each.a) + each.a / place_hops];
}

/// The same for a read of a property.
constexpr value plain_member(machine& m, value owner, const instruction& get) {
  if (owner.is != kind::object || get.a != 0) return {};
  const key name = m.strings.entries[get.b].as_key;
  if (name == keys::length && m.is(owner, object_kind::array)) return integer(m.objects[owner.ref].b);
  const int at = m.locate(owner.ref, name);
  return at == none ? value{} : m.properties[at].held;
}

/// The mode of the running instruction, which has `operands` on the stack and is about to read `held`.
constexpr access_mode mode_of_read(machine& m, value held, int operands) {
  if (held.is != kind::integer) return access_mode::read;
  const instruction* const read = m.shared.code.instructions.items + m.address - 1;
  const instruction* next = read + 1;
  const auto is = [&](op code, token_kind one, token_kind other) {
    return next->code == code && (next->a == one || next->a == other);
  };
  value operand = plain_operand(m, *next);
  while (operand.is == kind::object && next[1].code == op::get) operand = plain_member(m, operand, *++next);
  if (operand.is == kind::integer) {
    ++next;
    if (!is(op::binary, tok::plus, tok::minus)) return access_mode::read;
  } else if (!is(op::unary, tok::increment, tok::decrement)) {
    return access_mode::read;
  }
  const instruction& write = next[1];
  const op matching = operands == 0 ? op::store : operands == 1 ? op::set : op::set_keyed;
  if (write.code != matching || write.b != read->b || (operands == 0 ? write.a != read->a : read->a != 0) ||
      next[2].code != op::pop || next[2].a == 0)
    return access_mode::read;
  for (int i = 1; i <= operands; ++i)
    if (m.top[-i] != m.top[-i - operands]) return access_mode::read;
  m.adding_at = static_cast<int>(next + 2 - m.shared.code.instructions.items);
  return access_mode::add;
}

/// The mode of the running instruction, which is about to write. To a survey, a write that changes nothing is
/// a read: many tasks can then set one flag in any order.
constexpr access_mode mode_of_write(machine& m, bool changes_nothing) {
  const bool adds = m.adding_at == m.address;
  m.adding_at = none;
  if (adds) return access_mode::add;
  return changes_nothing && m.loop.is_unordered ? access_mode::read : access_mode::write;
}

}  // namespace tickwise::javascript
