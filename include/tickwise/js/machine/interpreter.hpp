#pragma once

#include <tickwise/js/machine/instructions.hpp>
#include <tickwise/js/machine/iteration_instructions.hpp>
#include <tickwise/js/machine/object_instructions.hpp>

// The loop that runs instructions. It dispatches through a table, because Clang charges a step for each
// `case` that a `switch` skips.

namespace tickwise::javascript {
namespace instructions {

// clang-format off
inline constexpr void (*table[])(machine&, int, int) = {
    push, pop, pick, bury, lift, strip,
    load, store, initialize, initialize_this, store_spun, store_constant, load_global, store_global, load_library,
    argument, enter_scope, leave_scope, renew_scope,
    get, get_keyed, get_super, set, set_keyed, set_super, delete_keyed,
    new_object, new_array, append, define, closure, new_class, add_fields, new_private_name,
    call, construct, finish, throw_value, suspend,
    jump, jump_if, jump_or_pop, skip_chain, try_begin, run_finally, end_finally,
    iterate, step, unpack_step, close_iterator,
    unary, binary, refuse};
// clang-format on
static_assert(sizeof table / sizeof *table == static_cast<int>(op::refuse) + 1);

}  // namespace instructions

/// C++ recursion, for the calls that the machine makes itself: a getter, a `valueOf`, a field's initializer.
constexpr bool may_nest(machine& m, int base) {
  if (!m.loop.host.limits.as_in_the_compiler) return may_nest_deeper(m, base);
  m.loop.refuse_over_limit("nested getters and conversions in the compiler", m.nesting, m.site());
  m.stop();
  return false;
}

constexpr value interpret(machine& m, int count, value new_target) {
  const int base = static_cast<int>(m.top - m.stack.items) - count - 2, outer_floor = m.floor;
  if (m.nesting < 20 || may_nest(m, base)) {
    ++m.nesting;
    m.floor = m.frames.size;
    m.loop.choices.steps += 16;
    begin_call(m, count, new_target);
    while (m.frames.size > m.floor) {
      // The limits and the room on the stack are checked between slices.
      if (m.loop.choices.steps >= m.next_check || m.loop.state >= engine::run_state::finished) {
        m.next_check = m.loop.choices.steps + 2000;
        m.afford(10);
      }
      if (m.failing) {
        unwind(m);
        continue;
      }
      if (m.stack.items + m.stack.capacity - m.top < 80) m.reserve_stack(0);
      int done = 0;
      m.slice = m.own.instructions_to_watch > 0 && watch_next_instruction(m) ? 1 : 24;
      for (; done < m.slice; ++done) {
        const instruction& next = m.shared.code.instructions.items[m.address++];
        instructions::table[static_cast<int>(next.code)](m, next.a, next.b);
      }
      m.loop.choices.steps += 10 + 7 * done;
    }
    --m.nesting;
    m.floor = outer_floor;
    if (m.deep.before.cells != none && m.nesting == 0) refuse_deep_recursion(m);
  }
  m.top = m.stack.items + base;
  m.slice = 0;
  return m.failing ? value{} : *m.top;
}

}  // namespace tickwise::javascript
