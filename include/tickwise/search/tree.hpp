#pragma once

#include <tickwise/loop/profile.hpp>
#include <tickwise/search/checkpoints.hpp>

namespace tickwise::engine {

/// The runs of one tree of choices, depth first.
template <class Run, class Checkpoints = checkpoints<Run>>
class run_tree {
 public:
  trail choices;
  Checkpoints saved;  // they are not frozen: one replay brings them back
  Run* current = nullptr;

  constexpr run_tree() = default;
  run_tree(const run_tree&) = delete;
  run_tree& operator=(const run_tree&) = delete;
  constexpr ~run_tree() { delete current; }

  /// Begins the run that the trail has turned to.
  constexpr void start(auto& code, const profile& host, auto&... shared) {
    choices.steps += steps_to_start;
    // The searches that the reduced one is tested against take no shortcut at all.
    if constexpr (has_checkpoints)
      if (choices.mode == search_mode::reduced) current = saved.resume(choices);
    if (current == nullptr) current = new Run(code, host, choices, shared...);
  }

  /// Goes on until the run has ended, which gives true, or its first chance to pause from `pause` on.
  constexpr bool go_on(long long pause, long long step_limit) {
    current->loop.step_limit = step_limit;
    current->loop.pause_at = pause;
    while (choices.steps < pause) {
      choices.last_chance_to_pause = choices.steps;
      if constexpr (has_checkpoints) saved.offer(*current, choices);
      if (!current->step()) return true;
    }
    return false;
  }

  constexpr void drop_run() {
    delete current;
    current = nullptr;
  }

  /// Its `archive`, which needs what a run is made from.
  constexpr void list_fields(auto& field, auto& code, const profile& host, auto&... shared) {
    bool is_running = current != nullptr;
    field(choices, is_running);
    if (is_running && current == nullptr) current = new Run(code, host, choices, shared...);
    if (is_running) field(*current);
  }

 private:
  static constexpr bool has_checkpoints = !__is_same(Checkpoints, no_checkpoints);
  static constexpr int steps_to_start = 700;
};

}  // namespace tickwise::engine
