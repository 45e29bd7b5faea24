#pragma once

#include <tickwise/loop/node/timers.hpp>

// uv__run_timers: https://github.com/libuv/libuv/blob/v1.x/src/timer.c
// processTimers and listOnTimeout: https://github.com/nodejs/node/blob/main/lib/internal/timers.js

namespace tickwise::engine {

/// Whether the libuv timer that stands for the first list has expired at `time`.
constexpr bool timers_expired(event_loop& loop, moment time) {
  const moment floor = loop.node.pass.floor;
  return !loop.timers.empty() &&
         loop.clock.at_most(loop.timers.first_list().expiry, time, question::timer_due) &&
         (floor.point == none || loop.clock.at_most(floor, time, question::timer_due));
}

constexpr moment timers_expiry(event_loop& loop) {
  const moment expiry = loop.timers.first_list().expiry, floor = loop.node.pass.floor;
  return floor.point == none ? expiry : loop.clock.later_of(expiry, floor);
}

/// A *pass* reads the clock once, and then takes each list that has expired by then, and runs its due timers.
struct timers_phase {
  // Its stages.
  static constexpr int entering = 0, after_timer = 1, next_timer = 2, next_list = 3, after_pass = 4;

  static constexpr bool step(event_loop& loop) {
    if (loop.stage == entering)
      return loop.timers.empty() || !timers_expired(loop, loop.clock.read()) || begin_due_pass(loop);
    if (loop.stage == after_timer) return finish_timer(loop, restart);
    if (loop.stage == next_timer) return is_list_gone(loop) ? end_list(loop) : run_if_due(loop);
    if (loop.stage == after_pass) return run_again(loop);
    if (loop.timers.empty()) return true;
    return is_due(loop, loop.timers.first_list().expiry) ? begin_list(loop) : end_pass(loop);
  }

  static constexpr bool begin_pass(event_loop& loop) {
    loop.node.pass.floor.point = none;
    read_now(loop);
    return begin_list(loop);
  }

  static constexpr void read_now(event_loop& loop) {
    timer_pass& pass = loop.node.pass;
    pass.rearm_reading = pass.now = loop.clock.read_at_start();
    pass.busy_spells = loop.clock.busy_spells();
  }

  static constexpr bool is_due(event_loop& loop, moment deadline) {
    return loop.clock.at_most(deadline, loop.node.pass.now, question::timer_due);
  }

  /// A list keeps its expiry when its head is cleared, so the next may not be due with it.
  static constexpr bool begin_list(event_loop& loop) {
    timer_pass& pass = loop.node.pass;
    pass.list = loop.timers.heap.front();
    loop.timers.dequeue(pass.list);
    peek(loop);
    loop.stage = next_timer;
    return loop.clock.surely(pass.next_deadline, loop.timers.lists.items[pass.list].expiry) && run_next(loop);
  }

  static constexpr bool is_list_gone(const event_loop& loop) {
    return loop.timers.lists.items[loop.node.pass.list].dropped != 0;
  }

  static constexpr bool run_if_due(event_loop& loop) {
    const moment deadline = loop.node.pass.next_deadline;
    if (is_due(loop, deadline)) return run_next(loop);
    return requeue_list(loop, loop.host.one_handle_per_timer_list ? restart(loop, deadline) : deadline);
  }

  /// Runs the timer that was peeked at, unless the drain has cleared it.
  static constexpr bool run_next(event_loop& loop) {
    timer_pass& pass = loop.node.pass;
    const timer& due = loop.timers.timers.items[pass.next];
    const int list = due.list;
    if (list == none) {
      peek(loop);
      return pass.next == none && end_list(loop);
    }
    loop.timers.running = pass.next;
    loop.stage = after_timer;
    loop.timers.unlink(pass.next);
    if (list != pass.list) loop.timers.drop_if_empty(list);
    if (due.repeats) pass.interval_start = loop.clock.read();
    return loop.run_undrained(due.work);
  }

  /// Node 10 starts a libuv timer from a fresh reading, and for at least 1 ms.
  static constexpr moment restart(event_loop& loop, moment deadline) {
    return loop.clock.latest(deadline, loop.clock.read() + 1);
  }
  using restart_rule = moment (*)(event_loop&, moment);

  /// Node peeks at the next timer before it drains.
  static constexpr bool finish_timer(event_loop& loop, restart_rule restarted) {
    timer_pass& pass = loop.node.pass;
    const timer& ran = loop.timers.timers.items[loop.timers.running];
    // Node 10 has no `finally` here, so an interval that throws is over.
    if (ran.repeats && !ran.cleared && !(loop.node.threw && loop.host.one_handle_per_timer_list))
      repeat(loop, loop.timers.running, restarted);
    loop.timers.running = none;
    pass.rearm_reading = loop.clock.last_reading();
    peek(loop);
    if (pass.next == none) return end_list(loop);
    loop.stage = next_timer;
    return loop.host.drains_between_callbacks && !loop.node.threw && loop.drain();
  }

  /// A list whose head is not due gets a new serial, so it loses ties.
  static constexpr bool requeue_list(event_loop& loop, moment expiry) {
    const timer_pass& pass = loop.node.pass;
    loop.timers.lists[pass.list].expiry = expiry;
    loop.timers.lists[pass.list].serial = pass.serial;
    loop.timers.enqueue(pass.list);
    return end_list(loop);
  }

  static constexpr bool end_list(event_loop& loop) {
    loop.timers.drop_if_empty(loop.node.pass.list);
    loop.node.pass.list = none;
    loop.stage = loop.host.one_handle_per_timer_list ? after_pass : next_list;
    return loop.node.owes_drain && loop.drain();
  }

  /// Environment::RunTimers restarts the libuv timer for at least 1 ms:
  /// https://github.com/nodejs/node/blob/main/src/env.cc
  static constexpr bool end_pass(event_loop& loop) {
    timer_pass& pass = loop.node.pass;
    const moment floor = pass.rearm_reading + 1;
    if (pass.rearm_reading != pass.now && !loop.clock.surely(floor, loop.timers.first_list().expiry))
      pass.floor = floor;
    loop.stage = after_pass;
    return loop.clock.last_reading() == pass.rearm_reading;
  }

 private:
  // An idle loop that reaches a timer within its very millisecond may have had to wait for it.
  static constexpr bool begin_due_pass(event_loop& loop) {
    if (loop.host.allows_routine_lateness && loop.has_only_timers())
      loop.clock.sleep_until(timers_expiry(loop));
    return begin_pass(loop);
  }

  static constexpr void peek(event_loop& loop) {
    timer_pass& pass = loop.node.pass;
    pass.next = loop.timers.lists.items[pass.list].first;
    pass.serial = loop.timers.serial++;
    if (pass.next != none) pass.next_deadline = loop.timers.timers.items[pass.next].deadline;
  }

  static constexpr void repeat(event_loop& loop, int id, restart_rule restarted) {
    const timer& ran = loop.timers.timers[id];
    if (ran.list != none) loop.timers.unlink(id);
    if (!loop.host.one_handle_per_timer_list)
      return arm_node_timer(loop, id, draw_deadline(loop, id, loop.node.pass.interval_start));
    const moment start = ran.has_own_list ? loop.clock.last_reading() : loop.node.pass.interval_start;
    const moment deadline = draw_deadline(loop, id, start);
    arm_node_timer(loop, id, ran.has_own_list ? deadline : restarted(loop, deadline));
  }

  // Before libuv 1.48 the phase goes on while the loop's time, which every reading refreshes, has a timer
  // due.
  static constexpr bool run_again(event_loop& loop) {
    // Node 10's TimerWrap::OnTimeout calls again when the drain has thrown.
    if (loop.host.one_handle_per_timer_list && loop.has_microtasks()) return loop.drain();
    return !loop.host.timers_phase_sees_new_readings || !timers_expired(loop, loop.clock.last_reading()) ||
           begin_due_pass(loop);
  }
};

}  // namespace tickwise::engine
