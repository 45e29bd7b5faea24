#pragma once

#include <tickwise/loop/event_loop.hpp>

// Phases that run what their queue held when they began.

namespace tickwise::engine {

/// Runs the next callback of the batch, with a drain after it. True when there is none.
constexpr bool run_batch(event_loop& loop) {
  const int id = loop.tasks.head(loop.tasks.batch);
  return id == none || loop.run(loop.tasks.remove(id));
}

constexpr bool run_queue(event_loop& loop, int queue) {
  if (loop.stage == 0) {
    if (loop.tasks.waiting == 0) return true;
    loop.stage = 1;
    loop.tasks.batch = loop.tasks.take_batch(queue);
  }
  return run_batch(loop);
}

/// uv__run_pending: https://github.com/libuv/libuv/blob/v1.x/src/unix/core.c
constexpr bool pending_phase(event_loop& loop) { return run_queue(loop, pending_queue); }

/// libuv's uv__run_idle and uv__run_prepare, where Node runs no code of the program's.
constexpr bool idle_prepare_phase(event_loop& /*loop*/) { return true; }

/// uv__run_check, and processImmediate: https://github.com/nodejs/node/blob/main/lib/internal/timers.js
constexpr bool check_phase(event_loop& loop) {
  const bool drains_each = loop.host.drains_between_callbacks;
  if (loop.stage == 0) {
    loop.stage = 1;
    // Only a throw can have left anything to drain.
    const frequency drains = loop.has_microtasks() ? loop.host.drains_before_immediates : frequency::never;
    if (drains == frequency::always ||
        (drains == frequency::sometimes && loop.choose(2, question::spurious_wakeup) == 1))
      return loop.drain();
  }
  if (loop.stage == 1) {
    loop.stage = 2;
    loop.tasks.batch = loop.tasks.take_batch(immediate_queue);
  }
  const int id = loop.tasks.head(loop.tasks.batch);
  if (id == none && loop.node.owes_drain && loop.node.threw) {
    // After a throw in the last one, Environment::CheckImmediate calls processImmediate again, from Node 11
    // on.
    loop.node.owes_drain = false;
    loop.stage = 1;
    return !drains_each;
  }
  if (loop.node.owes_drain && (id == none || (drains_each && !loop.node.threw))) return loop.drain();
  return id == none || loop.run_undrained(loop.tasks.remove(id));
}

/// uv__run_closing_handles: https://github.com/libuv/libuv/blob/v1.x/src/unix/core.c
constexpr bool close_phase(event_loop& loop) { return run_queue(loop, closing_queue); }

/// The queue of a phase that a user has added.
constexpr int custom_queue(event_loop& loop, int phase) {
  loop.tasks.custom_queues.resize(loop.host.phase_count, none);
  if (loop.tasks.custom_queues[phase] == none) loop.tasks.custom_queues[phase] = loop.tasks.open_queue();
  return loop.tasks.custom_queues[phase];
}

constexpr bool custom_phase(event_loop& loop) { return run_queue(loop, custom_queue(loop, loop.phase)); }

}  // namespace tickwise::engine
