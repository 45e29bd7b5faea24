#pragma once

#include <tickwise/js/machine/machine.hpp>

// Computing takes time. The machine counts the program's operations, and once a task has done many of them
// the clock moves by as little or as much as real runtimes take for that. docs/language.md has the
// measurements.

namespace tickwise::javascript {

/// The least and the most that something takes, in picoseconds.
struct duration_range {
  long long least, most;
};

inline constexpr duration_range empty_round{200, 5'000}, computing_round{200, 50'000};
/// A round that is run, a call, a new literal or string, or an item that a built-in handles. Only the first
/// has a least.
inline constexpr duration_range any_operation{200, 250'000};
inline constexpr duration_range reading_call{500'000, 50'000'000}, writing_call{1'000'000, 500'000'000};

inline constexpr duration_range printed_line{0, 25'000'000};

inline constexpr long long picoseconds_per_ms = 1'000'000'000;
/// Work that takes less than this at most is left to the default stall budget, so small programs gain no
/// orders.
inline constexpr long long least_noticed_work = 50 * picoseconds_per_ms;
inline constexpr long long fewest_noticed_rounds = 1'000'000;

/// For work that is not done one operation at a time.
constexpr void count_work(machine& m, long long times, duration_range each) {
  constexpr long long most_counted = 1'000'000'000'000;  // so that nothing overflows
  m.work.least_ms += times / picoseconds_per_ms * each.least;
  m.work.most_ms += times / picoseconds_per_ms * each.most;
  m.work.least += times % picoseconds_per_ms * each.least;
  m.work.most += times % picoseconds_per_ms * each.most;
  if (m.work.most < most_counted) return;
  m.work.least_ms += m.work.least / picoseconds_per_ms, m.work.least %= picoseconds_per_ms;
  m.work.most_ms += m.work.most / picoseconds_per_ms, m.work.most %= picoseconds_per_ms;
}

constexpr void move_clock_by_work(machine& m) {
  count_work(m, m.work.rounds, {any_operation.least, 0});
  count_work(m, m.work.operations, {0, any_operation.most});
  const engine::millis least = m.work.least_ms + m.work.least / picoseconds_per_ms;
  const engine::millis most = m.work.most_ms + m.work.most / picoseconds_per_ms;
  m.work = {};
  m.loop.observe();
  m.loop.clock.work(least);
  m.loop.clock.wait_freely(most - least);
}

/// Whatever reads the clock or schedules anything calls this first, and so does the end of a callback.
constexpr void settle_work(machine& m) {
  if (m.work.operations * any_operation.most + m.work.most >= least_noticed_work || m.work.most_ms != 0 ||
      m.work.skipped_rounds >= fewest_noticed_rounds)
    move_clock_by_work(m);
}

}  // namespace tickwise::javascript
