#pragma once

#include <tickwise/loop/html/queues.hpp>
#include <tickwise/loop/node/timers.hpp>

// Timers and immediates, on a host of either family.

namespace tickwise::engine {

/// A browser numbers its timers in the order of their calls.
constexpr int next_timer_number(const event_loop& loop) { return loop.page.numbered_timers.size + 1; }

constexpr int timer_numbered(const event_loop& loop, int number) {
  return number > 0 && number < next_timer_number(loop) ? loop.page.numbered_timers[number - 1] : none;
}

/// setTimeout and setInterval. Every call reads the clock afresh. Returns the timer's id.
constexpr int set_timer(event_loop& loop, const callback& work, timer_delay delay, bool repeats) {
  const int id = loop.timers.timers.push({work, delay});
  timer& added = loop.timers.timers.items[id];
  added.repeats = repeats;
  added.delay = choose_delay(loop, delay);
  if (loop.is_unordered) {
    // All that is known of its nesting is that the standard does not count a job's.
    added.nesting = loop.is_browser() && !loop.in_job && delay.whole < shortest_nested_delay ? 1 : 0;
    loop.hold_timer(id);
  } else if (loop.is_browser()) {
    loop.page.numbered_timers.push(id);
    nest_browser_timer(loop, added,
                       loop.in_job && !loop.engine().nests_through_jobs ? 0 : loop.page.timer_nesting);
    arm_browser_timer(loop, id, draw_deadline(loop, id, loop.clock.read()));
  } else {
    arm_node_timer(loop, id, draw_deadline(loop, id, loop.clock.read()));
  }
  loop.note_queued(work);
  return id;
}

constexpr void clear_timer(event_loop& loop, int id) {
  timer& cleared = loop.timers.timers[id];
  loop.note_use({handle_kind::timer, id});
  if (cleared.cleared) return;
  cleared.cleared = true;
  if (loop.is_unordered) {
    if (cleared.list != none) loop.timers.unlink(id);
    return loop.note_change({handle_kind::timer, id});
  }
  if (cleared.task != none) cancel_task(loop, cleared.task);
  if (cleared.list != none) loop.note_cancellation();
  if (loop.is_browser()) return clear_browser_timer(loop, id);
  unlist_node_timer(loop, id, id == loop.timers.running ? loop.node.pass.list : cleared.list);
}

/// setImmediate. Returns a task's id.
constexpr int set_immediate(event_loop& loop, const callback& work) {
  return post_task(loop, immediate_queue, work);
}

/// Immediate.ref and Immediate.unref.
constexpr void set_task_keeps_alive(event_loop& loop, int id, bool keeps_alive) {
  if (!keeps_alive) loop.note_trait(tells_turns_apart);
  loop.note_use({handle_kind::task, id});
  loop.tasks.set_keeps_alive(id, keeps_alive);
  loop.note_change({handle_kind::task, id});
}

}  // namespace tickwise::engine
