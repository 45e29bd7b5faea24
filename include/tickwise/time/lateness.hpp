#pragma once

#include <tickwise/time/timing.hpp>

// Routine lateness. Every wake-up of a real loop is a little late, so a long program would use up any fixed
// budget. A point can therefore have an *allowance*: stall that it may take outside the budget, and that no
// other point can use. It counts in a run's stall all the same.

namespace tickwise::engine {

/// Linux and libuv both round a wait up.
inline constexpr int wakeup_allowance = 1;

/// Finds the least stall that a run needs beyond its allowances. The timing with the least stall in all need
/// not have it, so this solves the same bounds again, with a free point for each allowance.
struct excess_stall {
  timing lenient;
  vector<int> places;  // of each point in `lenient`
  int bounds_copied = 0;

  constexpr bool fits(const timing& times, millis budget, long long& steps) {
    millis excess = 0;
    steps += 2 * price::word * times.points.size;
    for (int i = 1; i < times.points.size; ++i) {
      const timing::point& each = times.points.items[i];
      const millis stall = each.free != 0 ? 0 : each.time - times[each.cause];
      if (stall > each.allowance) excess += stall - each.allowance;
    }
    return excess <= budget || catch_up(times, budget, steps);
  }

  /// The times must fit the budget.
  constexpr millis least(const timing& times, millis budget, long long& steps) {
    catch_up(times, budget, steps);
    return lenient.stall;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(lenient, places, bounds_copied);
  }

 private:
  constexpr moment copy_of(moment time) const { return {places.items[time.point], time.offset}; }
  constexpr int add(moment cause, int free) {
    return lenient.points.push({lenient[cause], cause, none, free, 0, 0, 0});
  }

  constexpr bool catch_up(const timing& times, millis budget, long long& steps) {
    if (places.size == 0) places.push(lenient.points.push({}));
    while (places.size < times.points.size) {
      const timing::point& each = times.points.items[places.size];
      moment cause = copy_of(each.cause);
      if (each.allowance > 0) {
        const moment allowed{add(cause, 1), 0};
        lenient.impose(allowed, cause + each.allowance, budget, steps);
        cause = allowed;
      }
      places.push(add(cause, each.free));
      steps += price::entry;
    }
    for (; bounds_copied < times.bounds.size; ++bounds_copied) {
      const timing::bound& each = times.bounds.items[bounds_copied];
      steps += price::entry;
      if (each.is_cause == 0 &&
          !lenient.impose(copy_of({each.early, each.gap}), copy_of({each.late, 0}), budget, steps))
        return false;
    }
    return true;
  }
};

}  // namespace tickwise::engine
