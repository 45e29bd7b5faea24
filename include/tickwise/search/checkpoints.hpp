#pragma once

#include <tickwise/loop/event_loop.hpp>
#include <tickwise/search/trail.hpp>
#include <tickwise/support/archive.hpp>
#include <tickwise/support/deferred.hpp>

namespace tickwise::engine {

/// Copies of a run at places that the search will come back to, so that it need not replay what led there.
template <class Driver>
class checkpoints {
 public:
  /// A copy is made once the replay since the last one has cost this many times as much.
  int patience = 1;

  constexpr checkpoints() = default;
  checkpoints(const checkpoints&) = delete;
  checkpoints& operator=(const checkpoints&) = delete;
  constexpr ~checkpoints() { keep_before(0); }

  /// The last checkpoint before the fork that the trail has just turned at, or null.
  constexpr Driver* resume(trail& choices, meter& cost) {
    keep_before(choices.forks.size);
    last_open_fork_ = choices.last_open_fork();
    Driver* resumed = nullptr;
    if (saved_.size > 0) {
      choices.place = saved_.back().place;
      cost.steps += saved_.back().steps_to_copy;
      resumed = &saved_.back().state->driver;
    }
    replay_began_ = cost.steps;
    return resumed;
  }

  constexpr void offer(Driver& current, trail& choices) {
    meter& cost = current.loop.cost;
    if (choices.place.position > last_open_fork_ || cost.steps - replay_began_ < patience * steps_to_copy_)
      return;
    if (current.loop.is_paused) return;
    census size;
    size(current);
    steps_to_copy_ = steps_of_any_copy + size.steps;
    cost.steps += steps_of_a_census;
    if (steps_to_copy_ > (current.loop.host.limits.as_in_the_compiler ? largest_in_the_compiler : largest)) {
      last_open_fork_ = none;
      return;
    }
    // With no fork in between, the later of two checkpoints serves every run that the earlier would.
    keep_before(choices.place.position);
    while (saved_.size == most_saved || (saved_.size + 1) * steps_to_copy_ > largest_of_all) {
      delete saved_[0].state;
      saved_.erase(0);
    }
    saved_.push({new copy(current), choices.place, steps_to_copy_});
    cost.steps += steps_to_copy_;
    replay_began_ = cost.steps;
  }

 private:
  static constexpr int steps_of_any_copy = 400;
  static constexpr int steps_of_a_census = 450;
  // In steps to copy, of which a million are about 12 MB.
  static constexpr int largest = 2'000'000, largest_in_the_compiler = 50'000, largest_of_all = 3 * largest;
  static constexpr int most_saved = 32;

  struct copy {
    deferred<event_loop, Driver> loop;
    typename Driver::guest_type guest;
    Driver driver;

    constexpr explicit copy(Driver& from)
        : loop(from.loop), guest(from.code, loop), driver(loop, guest, from) {}
  };

  struct checkpoint {
    copy* state;
    trail::progress place;
    long long steps_to_copy;
  };

  constexpr void keep_before(int position) {
    while (saved_.size > 0 && saved_.back().place.position >= position) delete saved_.pop().state;
  }

  vector<checkpoint> saved_;
  long long replay_began_ = 0;
  long long steps_to_copy_ = 1'000;  // as last counted
  int last_open_fork_ = none;
};

/// In place of `checkpoints`, which a short search would spend longer instantiating than replaying.
struct no_checkpoints {};

}  // namespace tickwise::engine
