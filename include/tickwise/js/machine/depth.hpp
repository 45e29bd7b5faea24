#pragma once

#include <tickwise/js/machine/conversions.hpp>
#include <tickwise/loop/cycles.hpp>

// Each engine's stack overflows at a depth of its own, which no program may be able to tell. Every engine
// manages `call_depth` plain calls. V8 was seen to overflow by 16,000 and Firefox by 40,000, so a recursion
// overflows here at twice or eight times that depth, and is refused if it returns from in between.

namespace tickwise::javascript {

/// Hashes what has been printed and queued, and the oldest part of the heap, which `extent` counts.
constexpr footprint footprint_of(machine& m, footprint extent) {
  engine::hasher sum;
  for (int i = 0; i < extent.cells; ++i) sum.add(identity_of(m.cells.items[i]));
  for (int i = 0; i < extent.properties; ++i) sum.add(identity_of(m.properties.items[i].held));
  for (int i = 0; i < extent.objects; ++i) {
    const object& each = m.objects.items[i];
    if (each.is <= object_kind::array && each.builtin == none)
      sum.add(1LL * each.newest_property << 32 | each.b);
  }
  engine::for_each_waiting(m.loop, [&](const engine::callback& work) { sum.add(work.target); });
  sum.add(m.loop.result.lines.size);
  sum.add(m.promises.records.size);
  sum.add(m.draws.size);
  m.charge(100 + 8LL * (extent.cells + extent.properties + 2 * extent.objects));
  return {extent.cells, extent.properties, extent.objects, sum.code};
}

/// For a call that is `excess` too deep. Marks out the heap, and hashes it once the calls that were under way
/// have `settled`. The margin is for the calls that close iterators while an overflow unwinds.
constexpr void watch_recursion(machine& m, int excess, bool settled) {
  constexpr int margin = 8;
  deep_recursion& deep = m.deep;
  if (excess == 0) deep.is_unwinding = false;
  if (excess < margin || deep.is_unwinding) return;
  if (deep.before.cells == none) deep = {{m.cells.size, m.properties.size, m.objects.size}, m.place()};
  if (settled && deep.before.code == 0) deep.before = footprint_of(m, deep.before);
}

constexpr void refuse_deep_recursion(machine& m) {
  if (m.loop.running()) m.failing = false;  // a throw of the program's own depends on the depth too
  m.refuse_unsupported("a recursion whose outcome depends on the depth at which the stack overflows",
                       m.deep.place);
}

constexpr bool is_finally(const machine& m, value handler) {
  return handler.is == kind::cleanup && m.shared.code.instructions[handler.ref].code == op::run_finally;
}

/// Whether the program's code runs when a throw passes this entry of the stack.
constexpr bool sees_a_throw(machine& m, const value* entry) {
  if (entry->is == kind::handler || is_finally(m, *entry)) return true;
  if (entry->is != kind::cleanup || entry[-3].is != kind::object) return false;
  const value iterator = entry[-3];  // which the throw will close
  if (m.is(iterator, object_kind::coroutine)) {
    for (int i = 0; i < m.length_of(iterator); ++i)
      if (is_finally(m, m.element(iterator, i))) return true;
    return false;
  }
  return m.is_callable(find_inherited(m, iterator.ref, m.key_of("return")).held);
}

/// Throws, unless the calls since `watch_recursion` had effects, or one of them would catch it.
constexpr void overflow_stack(machine& m) {
  bool shows_depth = footprint_of(m, m.deep.before).code != m.deep.before.code;
  if (m.frames.size > 0)
    for (const value* each = m.stack.items + m.frames[m.frames.size / 2].base; each < m.top && !shows_depth;
         ++each)
      shows_depth = sees_a_throw(m, each);
  m.deep.before = {};
  m.deep.is_unwinding = true;
  if (shows_depth)
    refuse_deep_recursion(m);
  else
    throw_stack_overflow(m);
}

/// For a call past `call_depth`. False if it must not be made.
constexpr bool may_call_deeper(machine& m) {
  const int sure_depth = m.loop.host.limits.call_depth;
  const int excess = m.frames.size - sure_depth;
  watch_recursion(m, excess, excess >= sure_depth / 4);
  if (m.frames.size / (is_v8(m) ? 2 : 8) >= sure_depth) overflow_stack(m);
  return !m.failing;
}

/// For the calls that the machine makes itself, which the C++ stack ends long before any engine would. So
/// only a call that repeats an earlier one counts as endless. It is on the stack from `base`.
constexpr bool may_nest_deeper(machine& m, int base) {
  constexpr int watched_nesting = 900, settled_nesting = 930, deepest_nesting = 1000;
  if (m.nesting >= watched_nesting)
    watch_recursion(m, m.nesting - watched_nesting, m.nesting >= settled_nesting);
  if (m.nesting < deepest_nesting) return true;
  const value* const call = m.stack.items + base;
  for (const frame& earlier : m.frames) {
    bool repeats = earlier.count + 2 == m.top - call;
    for (int i = 0; repeats && i < earlier.count + 2; ++i)
      repeats = m.stack.items[earlier.base + i] == call[i];
    if (!repeats) continue;
    overflow_stack(m);
    return false;
  }
  refuse_deep_recursion(m);
  return false;
}

}  // namespace tickwise::javascript
