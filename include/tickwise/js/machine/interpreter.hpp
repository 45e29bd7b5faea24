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

inline constexpr int steps_between_checks = 2000;

/// A deep stack costs more to freeze than the pause gains.
inline constexpr int most_paused_frames = 200;

constexpr bool pause_if_due(machine& m) {
  const bool is_plain = m.nesting == 1 && !m.failing && m.spinning == none && m.deep.before.cells == none;
  if (!m.may_pause || !is_plain || m.frames.size > most_paused_frames || !m.loop.pause_if_due()) return false;
  m.stack.size = static_cast<int>(m.top - m.stack.items);
  m.paused = {m.stack, m.frames, m.address, m.scope, m.own};
  m.charge(60 + m.stack.size + m.frames.size);
  m.frames.size = 0;
  return true;
}

constexpr void continue_paused_call(machine& m) {
  m.reserve_stack(m.paused.stack.size);
  for (const value each : m.paused.stack) *m.top++ = each;
  m.frames = m.paused.frames;
  m.address = m.paused.address;
  m.scope = m.paused.scope;
  m.own = m.paused.own;
  m.charge(60 + 4LL * m.paused.stack.size + m.frames.size);
  m.paused = {};
  m.loop.is_paused = false;
  m.next_check = m.loop.choices.steps + steps_between_checks;
}

/// Until the frames above the floor have returned, or are paused.
constexpr void run_frames(machine& m) {
  while (m.frames.size > m.floor) {
    // The limits and the room on the stack are checked between slices.
    if (m.loop.choices.steps >= m.next_check || m.loop.state >= engine::run_state::finished) {
      m.next_check = m.loop.choices.steps + steps_between_checks;
      m.afford(20);
      if (pause_if_due(m)) return;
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
}

/// Makes the call that is on the stack with `count` arguments, or goes on with a paused one.
constexpr value interpret(machine& m, int count, value new_target) {
  const int base = m.loop.is_paused ? 0 : static_cast<int>(m.top - m.stack.items) - count - 2;
  const int outer_floor = m.floor;
  if (m.nesting < 20 || may_nest(m, base)) {
    ++m.nesting;
    m.floor = m.frames.size;
    m.loop.choices.steps += 20;
    if (m.loop.is_paused)
      continue_paused_call(m);
    else
      begin_call(m, count, new_target);
    run_frames(m);
    --m.nesting;
    m.floor = outer_floor;
    if (m.deep.before.cells != none && m.nesting == 0) refuse_deep_recursion(m);
  }
  m.top = m.stack.items + base;
  m.slice = 0;
  return m.failing ? value{} : *m.top;
}

}  // namespace tickwise::javascript
