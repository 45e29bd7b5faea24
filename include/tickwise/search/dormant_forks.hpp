#pragma once

#include <tickwise/loop/event_loop.hpp>
#include <tickwise/search/trail.hpp>
#include <tickwise/time/clock.hpp>

namespace tickwise::engine {

/// Answers the clock's comparisons. One that only shifts times lies *dormant*: its other side is tried only
/// if a close race follows. That takes the usual side to fit the budget.
class dormant_forks {
 public:
  constexpr explicit dormant_forks(const meter& cost) : next_trial_(cost.steps) {}

  constexpr bool reverses(trail& choices, event_loop& loop, const close_times& pair) {
    symbolic_clock& clock = loop.clock;
    const bool is_quiet =
        pair.decides != stake::order && choices.mode == search_mode::reduced && !clock.needs_lateness();
    if (!is_quiet) choices.wake_dormant_forks();
    const int fork = choices.position();
    const bool is_settled =
        choices.replaying() || ((!is_quiet || choices.has_woken) && !may_afford_reversal(loop, pair));
    const bool flips = (is_quiet && !is_settled ? choices.choose_dormant(pair.about)
                                                : choices.choose(is_settled ? 1 : 2, pair.about)) != 0;
    if (pair.decides != stake::wait) return flips;
    if (!flips && pair.late.point < pair.early.point) {
      choices.shelve(fork);
      waits_.push({pair.late.point, pair.early.point, fork});
    } else {
      clock.note_use(pair.early);
      clock.note_use(pair.late);
    }
    return flips;
  }

  /// At the end of a run. Stalling so long in a callback that the next deadline passes does nothing that a
  /// stall after the wait could not do for less, unless one of the readings in between was used.
  constexpr void wake_those_that_matter(trail& choices, const event_loop& loop, bool run_is_whole) const {
    const timing& times = loop.clock.times();
    for (const wait& each : waits_) {
      bool matters = !run_is_whole;
      const timing::point& deadline = times.points.items[each.deadline_point];
      const long long start = deadline.worked == none ? deadline.cause.point : each.deadline_point;
      for (long long at = each.last_reading; !matters && at > start; --at) {
        loop.cost.steps += 2 * price::word;
        const timing::point& between = times.points.items[at];
        matters = at != each.deadline_point && (between.is_used != 0 || between.cause.point < start);
      }
      if (matters) choices.unshelve_if_a_race_followed(static_cast<int>(each.fork));
    }
  }

  /// For a copy that a new run starts from.
  constexpr void forget_trials(const meter& cost) { next_trial_ = cost.steps; }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(waits_, next_trial_);
  }

 private:
  /// A wait that a stall between these two points could have made needless.
  struct wait {
    long long deadline_point, last_reading, fork;
  };

  // A replay finds out by itself that its choice cannot be met. A trial spares that replay, and is worth it
  // while trials have cost less than the rest of the run.
  constexpr bool may_afford_reversal(event_loop& loop, const close_times& pair) {
    if (loop.cost.steps < next_trial_) return true;
    const long long before = loop.cost.steps;
    const bool is_affordable = loop.clock.may_afford(pair.late + 1, pair.early);
    next_trial_ += 2 * (loop.cost.steps - before);
    return is_affordable;
  }

  vector<wait> waits_;
  long long next_trial_;
};

}  // namespace tickwise::engine
