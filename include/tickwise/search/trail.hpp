#pragma once

#include <tickwise/support/meter.hpp>
#include <tickwise/support/vector.hpp>
#include <tickwise/time/chooser.hpp>

namespace tickwise::engine {

/// The plain and millisecond searches exist to test the reduced one against.
enum class search_mode : int { reduced, plain, millisecond };

/// The ways in which the search leaves runs out.
enum class reduction : int {
  row_of_timers,
  blocked_poll,
  dormant_fork,
  unobservable_fork,
  silent_request,
  merged_state,
  quiet_event,
  join,
  window,
  merged_survey_state,
  settled_answer,
};
inline constexpr int reduction_count = static_cast<int>(reduction::settled_answer) + 1;

struct fork {
  question about;
  int taken;  // 0 is the habitual, cheapest option
  int options;
  int observed_before;  // see event_loop::observe
};

/// The forks of the current run. A run first follows the recorded ones, then takes option 0 at each new one.
class trail : public meter {
 public:
  /// How far the current run has come.
  struct progress {
    int position = 0;            // forks passed
    int woken = 0;               // those before this are not dormant
    int paid_until = 0;          // those before this came before its last stall
    int observed = 0;            // tasks, see event_loop::observe
    int last_close_pair = none;  // of those tasks: the index of the earlier one
    int reviewed = 0;            // by `close_all`
  };

  vector<fork> forks;
  progress place;
  search_mode mode = search_mode::reduced;
  unsigned traits = 0;
  int run_number = 0;
  bool has_woken = false;             // some dormant fork, so others probably will be
  int reductions[reduction_count]{};  // how often each was made, for the tests of the search

  constexpr void count(reduction made) { ++reductions[static_cast<int>(made)]; }

  constexpr trail() = default;

  /// For a run that repeats the one that took these options, and started with these traits.
  constexpr trail(const vector<int>& witness, unsigned known_traits) : traits(known_traits) {
    for (const int taken : witness) forks.push({question::program, taken, 1, 0});
  }

  constexpr bool replaying() const { return place.position < forks.size; }
  constexpr int position() const { return place.position; }

  constexpr int choose(int options, question about) {
    if (place.position == forks.size) forks.push({about, 0, options, place.observed});
    forks.items[place.position].about = about;
    return forks.items[place.position++].taken;
  }

  /// A fork that shifts times but reorders nothing. Its other side is tried only if a close race follows.
  constexpr int choose_dormant(question about) {
    count(reduction::dormant_fork);
    return choose(dormant, about);
  }

  constexpr void wake_dormant_forks() {
    for (; place.woken < place.position; ++place.woken)
      if (forks.items[place.woken].options == dormant) {
        forks.items[place.woken].options = 2;
        has_woken = true;
      }
  }

  /// A dormant fork that a race alone does not wake.
  constexpr void shelve(int position) {
    if (forks.items[position].options == dormant) forks.items[position].options = shelved;
  }
  constexpr void unshelve_if_a_race_followed(int position) {
    if (position < place.woken && forks.items[position].options == shelved) forks.items[position].options = 2;
  }

  /// The run has just spent stall, which another option of a fork so far might have saved.
  constexpr void note_stall() { place.paid_until = place.position; }

  /// `is_close` if a stall could perhaps have put it before the last such task.
  constexpr void note_observed(bool is_close) {
    if (is_close) place.last_close_pair = place.observed - 1;
    ++place.observed;
  }

  /// A task has been cut off that might have run in another order, so every order of tasks matters.
  constexpr void note_cancellation() {
    note_observed(true);
    note_observed(true);
  }

  /// With at most one observable task left to run, no order of tasks can be told from another. Nor can it
  /// with several that are far apart, in a run whose times all come from timers.
  constexpr void drop_unobservable_forks(bool has_only_timers) {
    const int last_pair = has_only_timers ? place.last_close_pair : place.observed - 2;
    while (forks.size > place.paid_until && forks.back().observed_before > last_pair &&
           forks.back().about != question::program && forks.back().about != question::engine) {
      if (forks.pop().options > 1) count(reduction::unobservable_fork);
    }
  }

  /// No further option of this fork needs trying.
  constexpr void close(int position) { forks.items[position].options = forks.items[position].taken + 1; }

  constexpr void close_all(question about) {
    for (; place.reviewed < place.position; ++place.reviewed)
      if (forks.items[place.reviewed].about == about) close(place.reviewed);
  }

  /// The last fork that has an untried option, or none.
  constexpr int last_open_fork() const {
    int at = forks.size - 1;
    while (at != none && forks.items[at].taken + 1 >= forks.items[at].options) --at;
    return at;
  }

  /// Turns to the next untried option, depth first. False when there is none.
  constexpr bool advance() {
    forks.size = last_open_fork() + 1;
    if (forks.size == 0) return false;
    ++forks.back().taken;
    ++run_number;
    place = {};
    return true;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(forks, place, mode, traits, run_number, has_woken, steps);
  }

 private:
  static constexpr int dormant = 0;
  static constexpr int shelved = -1;
};

}  // namespace tickwise::engine
