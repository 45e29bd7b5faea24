#pragma once

#include <tickwise/host/host.hpp>
#include <tickwise/loop/html/task_phase.hpp>
#include <tickwise/loop/node/poll_phase.hpp>

namespace tickwise::engine {

constexpr void add_phase(profile& rules, phase_entry phase, unsigned apis) {
  if (rules.phase_count == profile::most_phases) {
    rules.fault = "a host has at most 12 phases";
  } else {
    rules.phases[rules.phase_count++] = phase;
    rules.apis |= apis;
  }
}

}  // namespace tickwise::engine

/// A phase brings the statements that put work in it.
namespace tickwise::phase {

/// Due timeouts and intervals, by Node's rules.
struct timers {
  static constexpr void apply(engine::profile& rules) {
    add_phase(rules, {"timers", engine::timers_phase::step, engine::phase_kind::timers}, engine::timers_api);
  }
};

/// I/O errors that were known at once, such as a failed connection.
struct pending {
  static constexpr void apply(engine::profile& rules) {
    add_phase(rules, {"pending", engine::pending_phase}, 0);
  }
};

/// Runs no code of the program's.
struct idle_prepare {
  static constexpr void apply(engine::profile& rules) {
    add_phase(rules, {"idle/prepare", engine::idle_prepare_phase}, 0);
  }
};

/// Waits, then runs finished I/O and messages.
struct poll {
  static constexpr void apply(engine::profile& rules) {
    add_phase(rules, {"poll", engine::poll_phase::step, engine::phase_kind::poll},
              engine::files_api | engine::network_api);
  }
};

/// Immediates.
struct check {
  static constexpr void apply(engine::profile& rules) {
    add_phase(rules, {"check", engine::check_phase}, engine::immediates_api);
  }
};

/// The 'close' events of sockets.
struct close {
  static constexpr void apply(engine::profile& rules) { add_phase(rules, {"close", engine::close_phase}, 0); }
};

/// A browser's next task, from whichever source.
struct task {
  static constexpr void apply(engine::profile& rules) {
    rules.family = engine::host_family::browser;
    add_phase(rules, {"task", engine::task_phase::step, engine::phase_kind::task},
              engine::timers_api | engine::messages_api | engine::network_api);
  }
};

/// A browser's animation frame callbacks.
struct rendering {
  static constexpr void apply(engine::profile& rules) {
    add_phase(rules, {"rendering", engine::rendering_phase}, engine::dom_api);
  }
};

/// A phase of your own. It runs what `post_to<Name, ...>` had queued when it began, with a drain after each.
template <engine::fixed_string Name>
struct queue {
  static constexpr void apply(engine::profile& rules) {
    add_phase(rules, {Name.chars, engine::custom_phase, engine::phase_kind::own_queue}, 0);
  }
};

}  // namespace tickwise::phase
