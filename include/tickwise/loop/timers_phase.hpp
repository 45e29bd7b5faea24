#pragma once

#include <tickwise/loop/timers.hpp>

// libuv's uv__run_timers, and processTimers and listOnTimeout in Node's lib/internal/timers.js.
//
// Node asks whether the next timer is due and then drains. Here the drain comes first, on the values that
// Node would have seen: if nothing else is waiting after it, both answers run the same timer next, and the
// run need not fork.

namespace tickwise::engine {

/// Whether the loop has only timers and completions to wait for.
constexpr bool would_block(const event_loop& loop) {
  return loop.tasks.keeping_alive == 0 && !loop.has_port_messages();
}

/// Whether the libuv timer that stands for the first list has expired at `time`.
constexpr bool timers_expired(event_loop& loop, moment time) {
  return !loop.timers.empty() &&
         loop.clock.at_most(loop.timers.first_list().expiry, time, question::timer_due) &&
         (loop.pass.floor.point == none || loop.clock.at_most(loop.pass.floor, time, question::timer_due));
}

constexpr moment timers_expiry(event_loop& loop) {
  const moment expiry = loop.timers.first_list().expiry;
  return loop.pass.floor.point == none ? expiry : loop.clock.later_of(expiry, loop.pass.floor);
}

/// Whether the rest of this turn and the start of the next have nothing to run. Some programs can tell the
/// entry turn from the others, as no liveness test follows its timers.
constexpr bool may_skip_turns(const event_loop& loop) {
  return loop.takes_shortcuts() && loop.tasks.waiting == 0 && !loop.has_port_messages() &&
         !loop.has_microtasks() && !(loop.in_entry_turn && loop.has_trait(tells_turns_apart));
}

/// The timers phase then does the waiting itself, with no fork on when the timer falls due.
constexpr bool only_timers_wait(const event_loop& loop) {
  return may_skip_turns(loop) && loop.completions.size == 0 && loop.is_alive();
}

class timers_phase {
 public:
  static constexpr bool step(event_loop& loop) {
    if (loop.stage == entering) return loop.timers.empty() || enter(loop);
    if (loop.stage == after_timer) return finish_timer(loop);
    if (loop.stage == next_timer) return run_next_timer(loop);
    return loop.stage == next_list ? run_next_list(loop) : run_again(loop);
  }

 private:
  enum stage : int { entering, after_timer, next_timer, next_list, after_pass };

  static constexpr bool enter(event_loop& loop) {
    symbolic_clock& clock = loop.clock;
    if (only_timers_wait(loop)) {
      clock.sleep_until(timers_expiry(loop));
    } else {
      // A poll that is going to block offers the stall itself.
      const bool blocks = may_skip_turns(loop) && loop.completions.size > 0;
      if (!timers_expired(loop, blocks ? clock.earliest_now() : clock.read())) return true;
    }
    return begin_pass(loop);
  }

  static constexpr bool begin_pass(event_loop& loop) {
    loop.pass.floor.point = none;
    read_now(loop);
    return begin_list(loop);
  }

  static constexpr void read_now(event_loop& loop) {
    loop.pass.rearm_reading = loop.pass.now = loop.clock.read_tentatively();
    loop.pass.busy_spells = loop.clock.busy_spells();
  }

  static constexpr bool begin_list(event_loop& loop) {
    timer_pass& pass = loop.pass;
    pass.list = loop.timers.heap.front();
    loop.timers.dequeue(pass.list);
    loop.choices.steps += loop.host.one_handle_per_timer_list ? 70 : 30;
    peek(loop);
    if (loop.clock.surely(pass.next_deadline, loop.timers.lists.items[pass.list].expiry))
      return run_timer(loop);
    return run_next_timer(loop);
  }

  static constexpr void peek(event_loop& loop) {
    timer_pass& pass = loop.pass;
    pass.next = loop.timers.lists.items[pass.list].first;
    pass.serial = loop.timers.serial++;
    if (pass.next != none) pass.next_deadline = loop.timers.timers.items[pass.next].deadline;
  }

  // Whether `deadline` had passed when the pass began. `runs_next_anyway` makes the answer a matter of time
  // only.
  static constexpr bool is_due(event_loop& loop, moment deadline, bool runs_next_anyway) {
    symbolic_clock& clock = loop.clock;
    if (runs_next_anyway && clock.is_untouched(loop.pass.now)) {
      clock.sleep_until(deadline);
      read_now(loop);
      return true;
    }
    if (runs_next_anyway && clock.busy_spells() == loop.pass.busy_spells)
      return clock.at_most_quietly(deadline, loop.pass.now, question::timer_due);
    // Had an earlier timer not been due, this would be another pass, with a later `now`.
    if (clock.within_reach(deadline)) loop.choices.wake_dormant_forks();
    return clock.at_most(deadline, loop.pass.now, question::timer_due);
  }

  static constexpr bool run_timer(event_loop& loop) {
    timer_pass& pass = loop.pass;
    const int list = loop.timers.timers.items[pass.next].list;
    pass.running = pass.next;
    loop.stage = after_timer;
    loop.choices.steps += 100;
    loop.timers.unlink(pass.running);
    if (list != pass.list) loop.timers.drop_if_empty(list);
    if (loop.timers.timers.items[pass.running].repeats) {
      pass.interval_start = loop.clock.read();
      loop.choices.steps += 280;
    }
    return loop.run_undrained(loop.timers.timers.items[pass.running].work);
  }

  static constexpr bool finish_timer(event_loop& loop) {
    timer_pass& pass = loop.pass;
    const timer& ran = loop.timers.timers.items[pass.running];
    // Node 10 has no `finally` here, so an interval that throws is over.
    if (ran.repeats && !ran.cleared && !(loop.threw && loop.host.one_handle_per_timer_list))
      repeat(loop, pass.running);
    pass.running = none;
    pass.rearm_reading = loop.clock.last_reading();
    peek(loop);
    if (pass.next == none) return end_list(loop);
    loop.stage = next_timer;
    return loop.host.drains_between_callbacks && !loop.threw && loop.drain();
  }

  static constexpr void repeat(event_loop& loop, int id) {
    const timer& ran = loop.timers.timers[id];
    if (ran.list != none) loop.timers.unlink(id);
    moment deadline = deadline_after(loop, loop.pass.interval_start, ran.delay);
    if (loop.host.one_handle_per_timer_list) {
      // Node 10's `rearm`.
      deadline = ran.has_own_list ? deadline_after(loop, loop.clock.last_reading(), ran.delay)
                                  : restart_time(loop, deadline, read_to_rearm(loop, deadline),
                                                 loop.timers.lists[loop.pass.list].first == none);
    }
    arm_node_timer(loop, id, deadline);
  }

  // With only timers waiting, and no reading since the timer's start, a stall before it is re-armed does
  // nothing that one at that start could not.
  static constexpr bool has_just_started(const event_loop& loop, moment deadline) {
    return may_skip_turns(loop) && loop.completions.size == 0 &&
           loop.clock.earliest_now() == moment{deadline.point, 0} &&
           loop.clock.last_reading().point == deadline.point;
  }

  static constexpr moment read_to_rearm(event_loop& loop, moment deadline) {
    return has_just_started(loop, deadline) ? loop.clock.last_reading() : loop.clock.read();
  }

  // Node 10 restarts a timer for at least 1 ms. If it runs next in any case, that only decides how long it
  // waits.
  static constexpr moment restart_time(event_loop& loop, moment deadline, moment reading,
                                       bool heads_its_list) {
    symbolic_clock& clock = loop.clock;
    const bool runs_next =
        heads_its_list && may_skip_turns(loop) && loop.completions.size == 0 &&
        (loop.timers.empty() || (clock.far_order(deadline, loop.timers.first_list().expiry, 1) < 0 &&
                                 clock.far_order(reading, loop.timers.first_list().expiry, 1) < 0));
    return runs_next ? clock.later_of(deadline, reading + 1) : clock.latest(deadline, reading + 1);
  }

  static constexpr bool run_next_timer(event_loop& loop) {
    timer_pass& pass = loop.pass;
    timer_lists& timers = loop.timers;
    if (timers.lists.items[pass.list].dropped != 0) return end_list(loop);
    const bool runs_next_anyway =
        only_timers_wait(loop) &&
        (timers.empty() ||
         loop.clock.at_most(pass.next_deadline + 1, timers.first_list().expiry, question::timer_order));
    if (runs_next_anyway && loses_its_place(loop)) return requeue_list(loop, loop.clock.last_reading());
    if (!is_due(loop, pass.next_deadline, runs_next_anyway))
      return requeue_list(
          loop, loop.host.one_handle_per_timer_list ? read_to_rearm(loop, pass.next_deadline) : pass.now);
    if (timers.timers.items[pass.next].list != none) return run_timer(loop);
    peek(loop);
    return pass.next == none && end_list(loop);
  }

  // Node 10 restarts a list from a fresh reading, so a stall there can put it behind another list.
  static constexpr bool loses_its_place(event_loop& loop) {
    symbolic_clock& clock = loop.clock;
    if (!loop.host.one_handle_per_timer_list || loop.timers.empty() ||
        has_just_started(loop, loop.pass.next_deadline))
      return false;
    const moment rival = loop.timers.first_list().expiry;
    if (!clock.within_reach(rival - 1) || !clock.perhaps(loop.pass.now + 1, loop.pass.next_deadline) ||
        loop.choices.choose(2, question::timer_order) == 0)
      return false;
    clock.require(loop.pass.now + 1, loop.pass.next_deadline);
    clock.require(rival, clock.read() + 1);
    return true;
  }

  // A list whose head is not due gets a new serial, so it loses ties.
  static constexpr bool requeue_list(event_loop& loop, moment reading) {
    timer_pass& pass = loop.pass;
    const moment expiry =
        reading == pass.now ? pass.next_deadline : restart_time(loop, pass.next_deadline, reading, true);
    loop.timers.lists[pass.list].expiry = expiry;
    loop.timers.lists[pass.list].serial = pass.serial;
    loop.timers.enqueue(pass.list);
    return end_list(loop);
  }

  static constexpr bool end_list(event_loop& loop) {
    loop.timers.drop_if_empty(loop.pass.list);
    loop.pass.list = none;
    loop.stage = loop.host.one_handle_per_timer_list ? after_pass : next_list;
    return loop.owes_drain && loop.drain();
  }

  static constexpr bool run_next_list(event_loop& loop) {
    if (loop.timers.empty()) return true;
    const moment expiry = loop.timers.first_list().expiry;
    if (is_due(loop, expiry, only_timers_wait(loop))) return begin_list(loop);
    // Environment::RunTimers restarts the libuv timer for at least 1 ms.
    const moment floor = loop.pass.rearm_reading + 1;
    if (loop.pass.rearm_reading != loop.pass.now && !loop.clock.surely(floor, expiry))
      loop.pass.floor = floor;
    return loop.clock.last_reading() == loop.pass.rearm_reading || run_again(loop);
  }

  // Before libuv 1.48 the phase goes on while the loop's time, which every reading refreshes, has a timer
  // due.
  static constexpr bool run_again(event_loop& loop) {
    // Node 10's TimerWrap::OnTimeout calls again when the drain has thrown.
    if (loop.host.one_handle_per_timer_list && loop.has_microtasks()) return loop.drain();
    if (!loop.host.timers_phase_sees_new_readings || only_timers_wait(loop)) return true;
    return !timers_expired(loop, loop.clock.last_reading()) || begin_pass(loop);
  }
};

}  // namespace tickwise::engine
