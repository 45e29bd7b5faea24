#pragma once

#include <tickwise/support/hash.hpp>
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
  calm_era,
  settled_answer,
};
inline constexpr int reduction_count = static_cast<int>(reduction::settled_answer) + 1;

/// A hunt makes runs that are likely to differ, and gives each random delay one value.
enum class hunt_style : int {
  no_hunt,
  orderly,  // every delay is at its least, and none, then one, then two choices are unusual
  random,
};

struct fork {
  question about;
  int taken;  // 0 is the habitual, cheapest option
  int options;
  int observed_before;  // see event_loop::observe
};

/// The forks of the current run. A run first follows the recorded ones, then takes option 0 at each new one.
class trail {
 public:
  /// How far the current run has come.
  struct progress {
    int position = 0;            // forks passed
    int woken = 0;               // those before this are not dormant
    int paid_until = 0;          // those before this came before its last stall
    int observed = 0;            // tasks, see event_loop::observe
    int last_close_pair = none;  // of those tasks: the index of the earlier one
    int departures = 0;          // from the usual option, in an orderly hunt
    int unused = 0;
    int reviewed = 0;  // by `close_all`
  };

  vector<fork> forks;
  progress place{};
  search_mode mode = search_mode::reduced;
  hunt_style style = hunt_style::no_hunt;
  bool has_hunted_everywhere = false;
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
    if (style != hunt_style::no_hunt) return hunt(options, about, 0);
    if (place.position == forks.size) forks.push({about, 0, options, place.observed});
    forks.items[place.position].about = about;
    return forks.items[place.position++].taken;
  }

  /// See `delay_choice`. The exhaustive search leaves a random delay open.
  constexpr int choose_delay(int options) {
    if (style == hunt_style::orderly) return hunt(exact_delay, question::stall, least_delay);
    if (place.position == forks.size && (style == hunt_style::random || mode == search_mode::millisecond))
      forks.push({question::stall,
                  exact_delay + (style == hunt_style::random ? roll(options - exact_delay) : 0), options,
                  place.observed});
    return choose(1, question::stall);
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

  /// Gives up the run's forks after this one, which has a second option after all.
  constexpr void reopen(int position) {
    forks.size = position + 1;
    forks.items[position].options = 2;
  }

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

  /// Each of them is at least one more run.
  constexpr int untried_options() const {
    int count = 0;
    for (const fork& each : forks) count += each.taken < each.options ? each.options - each.taken - 1 : 0;
    return count;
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

  constexpr void start_over() {
    forks.size = 0;
    place = {};
  }

  /// A hunt's `advance`, which has no end.
  constexpr void turn_hunt() {
    if (style == hunt_style::orderly && advance()) return;
    has_hunted_everywhere = !has_held_back_;
    has_held_back_ = false;
    ++most_departures_;
    ++run_number;
    start_over();
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(forks, place, mode, traits, run_number, has_woken, has_hunted_everywhere, dice_, most_departures_,
          has_held_back_);
  }

 private:
  static constexpr int dormant = 0;
  static constexpr int shelved = -1;

  constexpr int roll(int sides) {
    dice_.add(sides);
    return static_cast<int>(dice_.code % static_cast<unsigned>(sides));
  }

  constexpr int hunt(int options, question about, int usual) {
    if (place.position == forks.size && style == hunt_style::orderly) {
      const bool holds_back = place.departures >= most_departures_ && options != usual + 1;
      has_held_back_ |= holds_back;
      forks.push({about, usual, holds_back ? usual + 1 : options, place.observed});
    } else if (place.position == forks.size) {
      // Stalls soon use up the budget, so only every other run has any, and few.
      const bool stalls = about >= question::stall && about <= question::batch_yields;
      const bool departs = options > 1 && (!stalls || (run_number % 2 == 1 && roll(8) == 0));
      forks.push({about, departs ? roll(options) : 0, 1, place.observed});
    }
    const int taken = forks.items[place.position++].taken;
    place.departures += taken != usual ? 1 : 0;
    return taken;
  }

  hasher dice_{};
  int most_departures_ = 0;
  bool has_held_back_ = false;
};

}  // namespace tickwise::engine
