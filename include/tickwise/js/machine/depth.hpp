#pragma once

#include <tickwise/js/machine/effects.hpp>

// Each engine's stack overflows at a depth of its own, which no program may be able to tell. Up to
// `call_depth` calls are taken to fit: cold V8 was seen to overflow at 3,900 constructors. Firefox managed
// 40,000 calls, and V8 55,000 once it had optimised them, so a recursion overflows here at 84,000 by default.
// A call with many variables or arguments counts as several. It is refused if it returns from in between, or
// has effects there.

namespace tickwise::javascript {

inline constexpr int overflow_factor = 24;  // times `call_depth`

/// V8's interpreter has a word for each variable and argument, and about 14 more, on a stack of 126,000.
inline constexpr int words_of_a_call = 32, fixed_words = 14;

constexpr int most_words(const machine& m) {
  return m.loop.host.limits.call_depth < 1 << 25 ? words_of_a_call * m.loop.host.limits.call_depth : 1 << 30;
}

/// How many of the frames are sure to fit.
constexpr int sure_frames(machine& m) {
  int low = 0;
  for (int high = m.frames.size; low < high; m.charge(price::item)) {
    const int middle = low + (high - low) / 2;
    m.frames.items[middle].words < most_words(m) ? low = middle + 1 : high = middle;
  }
  return low + 1;
}

constexpr void refuse_deep_recursion(machine& m) {
  // A throw or an exit of the program's own depends on the depth too.
  if (m.loop.state == engine::run_state::finished) m.loop.state = engine::run_state::exiting;
  if (m.loop.running()) m.failing = false;
  m.refuse_unsupported("a recursion whose outcome depends on the depth at which the stack overflows",
                       m.deep.place);
}

/// For a call that is `excess` too deep. Marks out the heap, and watches it once the calls that were under
/// way have `settled`. The margin is for the short calls that each level makes, and those that close
/// iterators while an overflow unwinds.
constexpr void watch_recursion(machine& m, int excess, bool settled) {
  constexpr int margin = 16;
  deep_recursion& deep = m.deep;
  if (excess == 0 && deep.first_serial != none) return refuse_deep_recursion(m);  // an earlier one returned
  if (excess == 0) deep.is_unwinding = false;
  if (excess < margin || deep.is_unwinding) return;
  if (deep.first_serial == none) deep = {m.serials, m.place()};
  if (settled && !deep.is_watched)
    deep.check = watch_for_effects(m, deep.first_serial), deep.is_watched = true;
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
    for (int i = 0; i < m.objects[iterator.ref].b; ++i)
      if (is_finally(m, m.cells[m.objects[iterator.ref].a + i])) return true;
    return false;
  }
  return m.is_callable(find_inherited(m, iterator.ref, m.key_of("return")).held);
}

/// Whether a throw would be seen by a call so deep that a real engine might never have made it.
constexpr bool is_caught_deep(machine& m) {
  if (m.frames.size == 0) return false;
  const int half = m.frames.size / 2, sure_depth = sure_frames(m);
  const value* entry = m.stack.items + m.frames[half < sure_depth ? half : sure_depth].base;
  m.charge(price::item * (m.top - entry));
  while (entry < m.top && !sees_a_throw(m, entry)) ++entry;
  return entry < m.top;
}

/// Throws, unless the calls since `watch_recursion` had effects, or one of them would catch it.
constexpr void overflow_stack(machine& m) {
  const bool shows_depth = !m.deep.is_watched || had_effects(m, m.deep.check) || is_caught_deep(m);
  m.deep = {.place = m.deep.place};
  m.deep.is_unwinding = true;
  if (shows_depth) return refuse_deep_recursion(m);
  throw_stack_overflow(m);
}

/// For a call past `call_depth`. False if it must not be made.
constexpr bool may_call_deeper(machine& m) {
  const int sure_depth = m.loop.host.limits.call_depth;
  const int excess = m.frames.size - sure_frames(m);
  watch_recursion(m, excess, excess >= sure_depth / 100);
  if (m.frames.size / overflow_factor >= sure_depth) overflow_stack(m);
  return !m.failing;
}

/// Whether one of the frames has the callee, the `this` and the arguments that are on the stack from `base`.
constexpr bool repeats_a_call(const machine& m, int base) {
  const int size = static_cast<int>(m.top - m.stack.items) - base;
  for (const frame& earlier : m.frames) {
    bool repeats = earlier.count + 2 == size;
    for (int i = 0; repeats && i < size; ++i)
      repeats = m.stack.items[earlier.base + i] == m.stack.items[base + i];
    if (repeats) return true;
  }
  return false;
}

/// For the calls that the machine makes itself, which the C++ stack ends long before any engine would. So
/// only a call that repeats an earlier one counts as endless. It is on the stack from `base`.
constexpr bool may_nest_deeper(machine& m, int base) {
  constexpr int watched_nesting = 900, settled_nesting = 930, deepest_nesting = 1000;
  if (m.nesting >= watched_nesting)
    watch_recursion(m, m.nesting - watched_nesting, m.nesting >= settled_nesting);
  if (m.nesting < deepest_nesting) return !m.failing;
  if (repeats_a_call(m, base))
    overflow_stack(m);
  else
    refuse_deep_recursion(m);
  return false;
}

}  // namespace tickwise::javascript
