#pragma once

#include <tickwise/loop/browser_queues.hpp>

namespace tickwise::engine {

inline constexpr millis longest_delay = 2147483647;

/// Node's Timeout constructor, and the conversion to `long` in HTML's timer initialization steps.
constexpr timer_delay to_delay(const profile& host, double asked) {
  constexpr double wrap = 4294967296.0;
  const bool is_number = asked == asked;  // NOLINT(misc-redundant-expression)
  if (host.family != host_family::browser) {
    if (!is_number || asked < 1 || asked > static_cast<double>(longest_delay)) return {1};
    const auto whole = static_cast<millis>(asked);
    const double fraction = host.one_handle_per_timer_list ? asked - static_cast<double>(whole) : 0;
    return {whole, 0, static_cast<millis>(fraction * 1e6)};
  }
  if (!is_number || asked > 1e27 || asked < -1e27) return {};
  const auto wrapped =
      static_cast<millis>(asked - static_cast<double>(static_cast<millis>(asked / wrap)) * wrap);
  const int low_bits = static_cast<int>(static_cast<unsigned>(wrapped));
  return {low_bits < 0 ? 0 : low_bits};
}

/// `insert` in Node's lib/internal/timers.js.
constexpr void arm_node_timer(event_loop& loop, int id, moment deadline) {
  timer& armed = loop.timers.timers.items[id];
  armed.deadline = deadline;
  const bool is_alone = armed.has_own_list || armed.delay.spread != 0;
  loop.timers.append(id, is_alone ? none : armed.delay.whole * 1'000'000 + armed.delay.fraction,
                     deadline - (armed.delay.fraction > 0 ? 1 : 0));
}

/// setTimeout and setInterval. Every call reads the clock afresh. Returns the timer's id.
constexpr int set_timer(event_loop& loop, const callback& work, timer_delay delay, bool repeats) {
  loop.choices.steps += 90;
  const int id = loop.timers.timers.push({work, delay});
  timer& added = loop.timers.timers.items[id];
  added.repeats = repeats;
  if (loop.is_browser()) {
    nest_browser_timer(loop, added,
                       loop.in_job && !loop.engine().nests_through_jobs ? 0 : loop.timer_nesting);
    arm_browser_timer(loop, id, deadline_after(loop, loop.clock.read(), added.delay));
  } else {
    arm_node_timer(loop, id, deadline_after(loop, loop.clock.read(), delay));
  }
  loop.note_queued(work);
  return id;
}

/// A delay that chance picks between two values, neither of which may wrap.
constexpr timer_delay to_delay(const profile& host, double least, double most) {
  if (!(least < most)) return to_delay(host, least);
  const millis whole = to_delay(host, least).whole;
  return {whole, to_delay(host, most).whole - whole};
}

/// Node's `unenroll`: a list keeps its expiry when its head goes, and is dropped only once it is empty.
constexpr void unlist_node_timer(event_loop& loop, int id, int list) {
  if (loop.timers.timers[id].list != none) loop.timers.unlink(id);
  if (list != none) loop.timers.drop_if_empty(list);
}

constexpr void clear_timer(event_loop& loop, int id) {
  timer& cleared = loop.timers.timers[id];
  loop.choices.steps += 40;
  if (cleared.cleared) return;
  cleared.cleared = true;
  if (cleared.task != none) cancel_task(loop, cleared.task);
  if (cleared.list != none) loop.choices.note_cancellation();
  if (!loop.is_browser())
    return unlist_node_timer(loop, id, id == loop.pass.running ? loop.pass.list : cleared.list);
  clear_browser_timer(loop, id);
}

/// Timeout.ref and Timeout.unref.
constexpr void set_timer_keeps_alive(event_loop& loop, int id, bool keeps_alive) {
  timer& changed = loop.timers.timers[id];
  if (!keeps_alive) loop.note_trait(tells_turns_apart);
  if (changed.list != none)
    loop.timers.keeping_alive += (keeps_alive ? 1 : 0) - (changed.keeps_alive ? 1 : 0);
  changed.keeps_alive = keeps_alive;
  if (keeps_alive || !loop.host.one_handle_per_timer_list || changed.has_own_list) return;
  // Node 10's Timeout.unref moves the timer to a libuv timer of its own.
  changed.has_own_list = true;
  if (changed.list == none) return;
  unlist_node_timer(loop, id, changed.list);
  arm_node_timer(loop, id, loop.clock.latest(changed.deadline, loop.clock.read()));
}

/// Timeout.refresh: a new start, at the tail of its list. It revives a timer that has fired.
constexpr void refresh_timer(event_loop& loop, int id) {
  timer& refreshed = loop.timers.timers[id];
  if (refreshed.cleared) return;
  const int list = refreshed.list;
  const bool has_fired = list == none && id != loop.pass.running;
  if (has_fired && loop.host.refresh_revives_unreferenced) set_timer_keeps_alive(loop, id, false);
  if (list != none) {
    loop.timers.unlink(id);
    loop.choices.note_cancellation();
  }
  arm_node_timer(loop, id, deadline_after(loop, loop.clock.read(), refreshed.delay));
  if (list != none) loop.timers.drop_if_empty(list);
}

/// setImmediate. Returns a task's id.
constexpr int set_immediate(event_loop& loop, const callback& work) {
  return post_task(loop, immediate_queue, work);
}

/// Immediate.ref and Immediate.unref.
constexpr void set_task_keeps_alive(event_loop& loop, int id, bool keeps_alive) {
  if (!keeps_alive) loop.note_trait(tells_turns_apart);
  loop.tasks.set_keeps_alive(id, keeps_alive);
}

}  // namespace tickwise::engine
