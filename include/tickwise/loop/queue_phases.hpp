#pragma once

#include <tickwise/loop/event_loop.hpp>

// Phases that run what their queue held when they began.

namespace tickwise::engine {

/// Runs the next callback of the batch, with a drain after it. True when there is none.
constexpr bool run_batch(event_loop& loop) {
  const int id = loop.tasks.head(loop.batch);
  return id == none || loop.run(loop.tasks.remove(id));
}

constexpr bool run_queue(event_loop& loop, int queue) {
  if (loop.stage == 0) {
    if (loop.tasks.waiting == 0) return true;
    loop.stage = 1;
    loop.batch = loop.tasks.take_batch(queue);
  }
  return run_batch(loop);
}

/// libuv's uv__run_pending.
constexpr bool pending_phase(event_loop& loop) { return run_queue(loop, pending_queue); }

/// libuv's uv__run_idle and uv__run_prepare, where Node runs no code of the program's.
constexpr bool idle_prepare_phase(event_loop& /*loop*/) { return true; }

/// libuv's uv__run_check, and processImmediate in Node's lib/internal/timers.js.
constexpr bool check_phase(event_loop& loop) {
  const bool drains_each = loop.host.drains_between_callbacks;
  if (loop.stage == 0) {
    loop.stage = 1;
    // Only a throw can have left anything to drain.
    const frequency drains = loop.has_microtasks() ? loop.host.drains_before_immediates : frequency::never;
    if (drains == frequency::always ||
        (drains == frequency::sometimes && loop.choices.choose(2, question::spurious_wakeup) == 1))
      return loop.drain();
  }
  if (loop.stage == 1) {
    loop.stage = 2;
    loop.batch = loop.tasks.take_batch(immediate_queue);
  }
  const int id = loop.tasks.head(loop.batch);
  if (id == none && loop.owes_drain && loop.threw) {
    // After a throw in the last one, Environment::CheckImmediate calls processImmediate again, from Node 11
    // on.
    loop.owes_drain = false;
    loop.stage = 1;
    return !drains_each;
  }
  if (loop.owes_drain && (id == none || (drains_each && !loop.threw))) return loop.drain();
  return id == none || loop.run_undrained(loop.tasks.remove(id));
}

/// libuv's uv__run_closing_handles.
constexpr bool close_phase(event_loop& loop) { return run_queue(loop, closing_queue); }

/// The queue of a phase that a user has added.
constexpr int custom_queue(event_loop& loop, int phase) {
  loop.custom_queues.resize(loop.host.phase_count, none);
  if (loop.custom_queues[phase] == none) loop.custom_queues[phase] = loop.tasks.open_queue();
  return loop.custom_queues[phase];
}

constexpr bool custom_phase(event_loop& loop) { return run_queue(loop, custom_queue(loop, loop.phase)); }

}  // namespace tickwise::engine
