#pragma once

#include <tickwise/loop/event_loop.hpp>

// Waiting for other threads. Which request ends first is a free choice; time that passes meanwhile is free up
// to each request's patience, and stall beyond it.

namespace tickwise::engine {

/// Returns an id for `cancel_completion`.
constexpr int await_completion(event_loop& loop, completion awaited) {
  if (loop.is_browser() && !loop.is_unordered) {
    loop.note_trait(tells_engines_apart);
    loop.note_trait(has_other_tasks);
  }
  if (awaited.patience > 0 && awaited.patience < unbounded && !loop.is_unordered)
    awaited.latest = loop.clock.read() + awaited.patience;
  awaited.id = loop.completions.serial++;
  loop.completions.push(awaited);
  loop.note_queued(awaited.work);
  return awaited.id;
}

template <class = void>
constexpr void cancel_completion(event_loop& loop, int id) {
  loop.note_use({handle_kind::request, id});
  const int index = loop.completions.index_of(id);
  if (index == none) return;
  loop.completions.erase(index);
  loop.note_cancellation();
  loop.note_change({handle_kind::request, id});
}

constexpr bool heads_its_lane(const event_loop& loop, int index) {
  const int lane = loop.completions.items[index].lane;
  for (int i = 0; lane != none && i < index; ++i)
    if (loop.completions.items[i].lane == lane) return false;
  return true;
}

constexpr callback take_completion(event_loop& loop, int index) {
  const callback work = loop.completions[index].work;
  loop.completions.erase(index);
  loop.completions.is_overdue = false;
  return work;
}

/// Blocks for as long as is free: until `deadline`, if its point is not `none`, or some patience runs out.
constexpr void wait_for_completions(event_loop& loop, moment deadline) {
  symbolic_clock& clock = loop.clock;
  vector<moment> limits;
  if (deadline.point != none) limits.push(deadline);
  for (const completion& each : loop.completions) {
    if (each.patience == 0) return;
    if (each.patience < unbounded) limits.push(each.latest);
  }
  // With no deadline anywhere, nothing can tell how long the wait was.
  if (limits.size == 0 && !clock.program_has_read() && loop.page.next_frame.point == none) return;
  millis span = unbounded;
  for (const moment limit : limits) {
    if (!clock.at_most_quietly(clock.earliest_now(), limit, question::later_time)) return;
    const millis longest = clock.nominal(limit) - clock.nominal(clock.earliest_now()) + clock.reach();
    if (longest < span) span = longest;
  }
  const moment woken = clock.wait_freely(span);
  clock.allow_lateness(wakeup_allowance);
  for (const moment limit : limits) clock.bind(woken, limit);
}

}  // namespace tickwise::engine
