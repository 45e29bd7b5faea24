#pragma once

#include <tickwise/loop/profile.hpp>
#include <tickwise/search/checkpoints.hpp>
#include <tickwise/search/pace.hpp>

namespace tickwise::engine {

/// The runs of one tree of choices, depth first. `Driver` is what steers each.
template <class Driver, class Checkpoints = checkpoints<Driver>>
class run_tree {
  using Guest = typename Driver::guest_type;

 public:
  trail choices;
  Checkpoints saved;  // they are not frozen: one replay brings them back
  bool is_in_a_run = false;

  /// Makes the run that the trail has turned to, or the one that `steps` has stored, and gives it to `use`.
  constexpr void with_run(auto& code, const profile& host, meter& cost, is_pace auto& steps, const auto& use,
                          auto&... shared) {
    if (!is_in_a_run) cost.steps += steps_to_start;
    // The searches that the reduced one is tested against take no shortcut at all.
    if constexpr (has_checkpoints)
      if (Driver* const from =
              is_in_a_run || choices.mode != search_mode::reduced ? nullptr : saved.resume(choices, cost)) {
        event_loop loop(from->loop);
        Guest guest(code, loop);
        Driver run(loop, guest, *from);
        return use(run);
      }
    event_loop loop(host, cost, code.texts, code.is_module, choices.traits | Driver::assumed_traits);
    Guest guest(code, loop);
    Driver run(loop, guest, code, choices, shared...);
    if (is_in_a_run) steps.restore(run);
    use(run);
  }

  /// True once the run has ended, and false if it has paused.
  constexpr bool go_on(Driver& run, is_pace auto& steps, long long step_limit) {
    meter& cost = run.loop.cost;
    run.loop.step_limit = step_limit;
    do {
      for (const long long pause = run.loop.pause_at = steps.pause; cost.steps < pause;) {
        cost.last_chance_to_pause = cost.steps;
        if constexpr (has_checkpoints) saved.offer(run, choices);
        if (!run.step()) return is_in_a_run = false, true;
      }
    } while (steps.goes_on());
    steps.store(run);
    return is_in_a_run = true, false;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(choices, is_in_a_run);
  }

 private:
  static constexpr bool has_checkpoints = !__is_same(Checkpoints, no_checkpoints);
  static constexpr int steps_to_start = 800;
};

}  // namespace tickwise::engine
