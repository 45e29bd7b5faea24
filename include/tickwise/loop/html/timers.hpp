#pragma once

#include <tickwise/loop/timers.hpp>

// How a browser runs a timer, repeats an interval and, where only the standard binds it, picks a timer.

namespace tickwise::engine {

/// Chromium's TimerBase::RunInternal: the first beat after the present and its margin.
constexpr moment next_beat(event_loop& loop, moment last, millis period) {
  symbolic_clock& clock = loop.clock;
  const moment now = clock.read();
  moment beat = last + period;
  loop.page.interval_start = now;
  loop.page.unskipped_beat = beat;
  constexpr int most_skipped_beats = 3;
  if (loop.host.stall_budget < most_skipped_beats * period) {
    const bool is_alone = clock.busy_spells() == 0 && loop.timers.empty();
    const moment too_near = now + period / beat_margin_divisor;
    while (is_alone ? clock.at_most_quietly(beat, too_near, question::later_time)
                    : clock.at_most(beat, too_near, question::later_time))
      beat.offset += period;
    return beat;
  }
  // A stall can skip so many short beats that a fork on each would never end. The next one is then allowed
  // anywhere in the coming period, even within this millisecond, which is exact as long as the interval is on
  // time.
  return clock.any_time(now, period, beat);
}

/// Whole milliseconds hide that margin. It shows in that an interval which has only just skipped a beat can
/// follow a timer of about its own delay that its callback has set.
constexpr void skip_beat_narrowly(event_loop& loop, int id) {
  const vector<timer>& all = loop.timers.timers;
  const moment beat = loop.page.unskipped_beat, start = loop.page.interval_start;
  if (beat.point == none || all[id].list == none) return;
  const millis period = all[id].delay.whole, margin = period / beat_margin_divisor;
  int rival = none;
  for (int each = loop.page.timers_before_callback; each < all.size; ++each)
    if (const millis lead = all[each].delay.whole - period;
        all[each].list != none && lead >= 0 && lead <= margin)
      rival = each;
  if (rival == none || !loop.clock.perhaps(beat - margin, start) ||
      loop.choose(2, question::timer_order) == 0)
    return;
  loop.clock.require(beat - margin, start);
  unlist_browser_timer(loop, id);
  arm_browser_timer(loop, id, all[rival].deadline);
}

/// Arms an interval so that it wins a tie with the timers that were set since `serial`.
constexpr void rearm_as_of(event_loop& loop, int id, moment deadline, int serial) {
  const int next_serial = loop.timers.serial;
  loop.timers.serial = serial;
  arm_browser_timer(loop, id, deadline);
  loop.timers.serial = next_serial;
}

/// Firefox's TimeoutManager::RescheduleTimeout. On time, it wins a tie with what its callback has set.
constexpr void repeat_from_start(event_loop& loop, int id, bool may_be_overdue) {
  const moment deadline = draw_deadline(loop, id, loop.page.interval_start);
  if (may_be_overdue) {
    const moment now = loop.clock.read();
    if (loop.clock.at_most(deadline, now, question::later_time))
      return arm_browser_timer(loop, id, now, true);
  }
  rearm_as_of(loop, id, deadline, loop.page.interval_serial);
}

constexpr void repeat_browser_timer(event_loop& loop, int id, bool may_be_overdue = true) {
  timer& repeated = loop.timers.timers[id];
  if (!repeated.repeats || repeated.cleared) return;
  fix_delay(loop, repeated);
  const millis period = repeated.delay.whole;
  const interval_rule rule = loop.engine().intervals;
  nest_browser_timer(loop, repeated, repeated.nesting);
  repeated.has_own_list = rule != interval_rule::from_end;
  if (rule == interval_rule::from_start_queued_before) return repeat_from_start(loop, id, may_be_overdue);
  const bool keeps_beat = rule == interval_rule::on_its_grid && period > 0 && period == repeated.delay.whole;
  if (keeps_beat) return rearm_as_of(loop, id, next_beat(loop, repeated.deadline, period), repeated.serial);
  arm_browser_timer(loop, id, draw_deadline(loop, id, loop.clock.read()));
}

/// The timer is no longer in its list. The caller finishes with `finish_browser_timer`.
constexpr bool run_browser_timer(event_loop& loop, int id) {
  timer& due = loop.timers.timers[id];
  loop.page.timer_nesting = due.nesting;
  due.task = none;
  loop.timers.running = id;
  if (loop.engine().intervals == interval_rule::on_its_grid) {
    loop.page.timers_before_callback = loop.timers.timers.size;
    loop.page.unskipped_beat.point = none;
    repeat_browser_timer(loop, id);
  } else if (due.repeats && loop.engine().intervals == interval_rule::from_start_queued_before) {
    loop.page.interval_start = loop.clock.read();
    loop.page.interval_serial = loop.timers.serial++;
  }
  return loop.run(due.work);
}

/// Firefox and HTML repeat an interval after its callback, and so after the jobs of that callback.
constexpr void finish_browser_timer(event_loop& loop, bool may_be_overdue = true) {
  if (loop.engine().intervals == interval_rule::on_its_grid)
    skip_beat_narrowly(loop, loop.timers.running);
  else
    repeat_browser_timer(loop, loop.timers.running, may_be_overdue);
  loop.timers.running = none;
}

/// Outside Chromium the delay of scheduler.postTask only queues the task. Firefox's DelayedWebTaskHandler
/// gives it an urgent turn whatever its priority.
constexpr bool fire_browser_timer(event_loop& loop, int id) {
  const int queue = loop.timers.timers[id].queue;
  if (!is_scheduler_queue(queue)) return run_browser_timer(loop, id);
  if (timer_executor::is_used(loop)) queue_scheduler_turn(loop, true);
  queue_timer_task(loop, id, queue);
  return false;
}

/// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
/// A timer waits only for those that started earlier with no longer a
/// delay. Returns the timers that can be next within the budget, the earliest deadline first.
constexpr vector<int> timers_free_to_run(event_loop& loop) {
  timer_lists& timers = loop.timers;
  vector<int> near;
  vector<int> positions;
  positions.push(0);
  // The heap is sorted by the times as they were, which the stall spent since may have shifted.
  const millis horizon = loop.clock.nominal(timers.first_timer().deadline) + loop.clock.reach() +
                         loop.clock.stall() + wakeup_allowance;
  for (int i = 0; i < positions.size; ++i) {
    if (positions[i] >= timers.heap.size()) continue;
    const int id = timers.lists[timers.heap.begin()[positions[i]]].first;
    if (loop.clock.nominal(timers.timers[id].deadline) > horizon) continue;
    near.push(id);
    positions.push(2 * positions[i] + 1);
    positions.push(2 * positions[i] + 2);
  }
  loop.clock.charge((price::character + 2 * price::word * near.size) * near.size);
  vector<int> free;
  for (const int id : near) {
    const timer& candidate = timers.timers[id];
    bool waits = false;
    for (const int other : near) {
      const timer& rival = timers.timers[other];
      waits |= rival.serial < candidate.serial && rival.queue == candidate.queue &&
               rival.delay.whole + rival.delay.spread <= candidate.delay.whole;
    }
    if (!waits) free.push(id);
  }
  return free;
}

/// When a timer is queued: later than its deadline only by stall.
constexpr moment arrival(event_loop& loop, timer& waiting) {
  if (waiting.may_be_late == 0) {
    waiting.deadline = loop.clock.late(waiting.deadline);
    waiting.may_be_late = 1;
  }
  return waiting.deadline;
}

/// Any further delay is allowed, but costs stall: the timers passed over have to be late.
constexpr int choose_any_timer(event_loop& loop) {
  const vector<int> free = timers_free_to_run(loop);
  const int id = free[free.size == 1 ? 0 : loop.choose(free.size, question::timer_order)];
  const timer& chosen = loop.timers.timers[id];
  for (const int other : free) {
    timer& passed = loop.timers.timers[other];
    const moment beaten = chosen.deadline + (passed.serial < chosen.serial ? 1 : 0);
    if (other != id && !loop.clock.surely(beaten, passed.deadline))
      loop.clock.require(beaten, arrival(loop, passed));
  }
  return id;
}

}  // namespace tickwise::engine
