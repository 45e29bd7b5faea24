#pragma once

#include <tickwise/js/machine/instructions.hpp>
#include <tickwise/js/machine/iteration_instructions.hpp>
#include <tickwise/js/machine/object_instructions.hpp>

// The loop that runs instructions. It dispatches through a table, because Clang charges a step for each
// `case` that a `switch` skips.

namespace tickwise::javascript {
namespace instructions {

struct handler {
  void (*run)(machine&, int, int);
  int steps;  // for its usual way, and for the dispatch. A longer way charges the rest itself
};

// clang-format off
inline constexpr handler table[] = {
    {push, 6}, {pop, 6}, {pick, 7}, {bury, 11}, {lift, 11}, {strip, 7},
    {load, 13}, {store, 14}, {initialize, 12}, {initialize_this, 24}, {store_spun, 26}, {store_constant, 14},
    {load_global, 20}, {store_global, 24}, {load_library, 22},
    {argument, 10}, {enter_scope, 7}, {leave_scope, 8}, {renew_scope, 7},
    {get, 30}, {get_keyed, 22}, {get_super, 34}, {set, 28}, {set_keyed, 18}, {set_super, 34}, {delete_keyed, 60},
    {new_object, 6}, {new_array, 14}, {append, 7}, {define, 36}, {closure, 11}, {new_class, 12}, {add_fields, 20},
    {new_private_name, 11},
    {call, 8}, {construct, 12}, {finish, 8}, {throw_value, 24}, {suspend, 7},
    {jump, 6}, {repeat, 6}, {jump_if, 9}, {jump_or_pop, 16}, {skip_chain, 14}, {try_begin, 7}, {run_finally, 7},
    {end_finally, 6},
    {iterate, 40}, {step, 22}, {unpack_step, 26}, {append_elements, 10}, {close_iterator, 16},
    {unary, 10}, {binary, 16}, {load_import, 40}, {refuse, 6}};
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

/// For a callback or a call that the machine makes itself, with what leads up to it.
inline constexpr int steps_to_enter = 80;
inline constexpr int steps_between_checks = 2000;

/// A deep stack costs more to freeze than the pause gains.
inline constexpr int most_paused_frames = 200;

constexpr bool pause_if_due(machine& m) {
  const bool is_plain = m.nesting == 1 && !m.failing && m.spinning == none && m.deep.first_serial == none;
  if (!m.may_pause || !is_plain || m.frames.size > most_paused_frames || !m.loop.pause_if_due()) return false;
  m.stack.size = static_cast<int>(m.top - m.stack.items);
  m.paused = {m.stack, m.frames, m.address, m.scope, m.own};
  m.charge(price::word * (m.stack.size + m.frames.size));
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
  m.paused = {};
  m.loop.is_paused = false;
  m.next_check = m.steps + steps_between_checks;
}

constexpr void collect_if_due(machine& m) {
  if (m.nesting == m.rooted_nesting && m.bytes_in_use() >= m.next_collection && m.journal.size == 0 &&
      m.loop.running())
    m.shared.collect(m);
}

/// Until the frames above the floor have returned, or are paused.
constexpr void run_frames(machine& m) {
  while (m.frames.size > m.floor) {
    // The limits and the room on the stack are checked between slices.
    if (m.steps >= m.next_check || m.loop.state >= engine::run_state::finished) {
      // A call cannot pause during a throw, so that puts off no further check.
      if (!m.failing) m.next_check = m.steps + steps_between_checks;
      if (m.shared.has_collector) collect_if_due(m);
      m.goes_on(1);
      if (pause_if_due(m)) return;
    }
    if (m.failing) {
      m.steps += steps_to_enter, unwind(m);
      continue;
    }
    if (m.stack.items + m.stack.capacity - m.top < 80) m.reserve_stack(0);
    long long spent = 10;
    m.slice = m.own.instructions_to_watch > 0 && (spent += price::entry, watch_next_instruction(m)) ? 1 : 24;
    for (int done = 0; done < m.slice; ++done) {
      const instruction next = m.shared.code.instructions.items[m.address++];
      spent += instructions::table[static_cast<int>(next.code)].steps,
          instructions::table[static_cast<int>(next.code)].run(m, next.a, next.b);
    }
    m.steps += spent;
  }
}

/// Makes the call that is on the stack with `count` arguments, or goes on with a paused one.
constexpr value interpret(machine& m, int count, value new_target) {
  const int base = m.loop.is_paused ? 0 : static_cast<int>(m.top - m.stack.items) - count - 2;
  const int outer_floor = m.floor;
  if (m.nesting < 20 || may_nest(m, base)) {
    ++m.nesting;
    m.floor = m.frames.size;
    m.steps += steps_to_enter;
    if (m.loop.is_paused)
      continue_paused_call(m);
    else
      begin_call(m, count, new_target);
    run_frames(m);
    --m.nesting;
    m.floor = outer_floor;
    if (m.deep.first_serial != none && m.nesting == 0) refuse_deep_recursion(m);
  }
  m.top = m.stack.items + base;
  m.slice = 0;
  return m.failing ? value{} : *m.top;
}

}  // namespace tickwise::javascript
