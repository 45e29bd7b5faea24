#pragma once

#include <tickwise/js/machine/conversions.hpp>

// Tells whether code has had effects. What it makes and keeps to itself is no effect, and nor is a change
// that it takes back.

namespace tickwise::javascript {

/// A hash of what code can change outside the heap.
constexpr hash_code outside_state(machine& m) {
  engine::hasher sum;
  for (const engine::waiting_callback& each : engine::held_by(m.loop))
    sum.add(each.work.target), m.charge(price::character);
  sum.add(m.loop.result.lines.size), sum.add(identity_of(m.open_line)), sum.add(m.console_indent);
  sum.add(m.loop.result.exit_code), sum.add(m.promises.created), sum.add(m.draws_made);
  return sum.code;
}

/// From now on, a change to what is older than the serial `first_own` is an effect. An outer watch rests
/// meanwhile: whatever is an effect to that one is an effect to this one too.
constexpr effect_check watch_for_effects(machine& m, int first_own) {
  return {m.watch({first_own, m.journal.size}), outside_state(m)};
}

/// Ends the watch.
constexpr bool had_effects(machine& m, const effect_check& check) {
  const bool changed = m.has_changed() || outside_state(m) != check.outside;
  m.journal.size = m.watch(check.outer).first_entry;
  return changed;
}

}  // namespace tickwise::javascript
