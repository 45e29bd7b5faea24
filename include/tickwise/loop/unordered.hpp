#pragma once

#include <tickwise/loop/completions.hpp>
#include <tickwise/loop/handles.hpp>
#include <tickwise/loop/html/queues.hpp>

// What the phases of every host guarantee, for a driver that picks the events itself (`is_unordered`). An
// *event* is a timer, a task or a request, with the ticks and jobs that follow it. Any event can be next,
// unless these bounds or orders say otherwise. They may allow more than the phases do, but never less.
//
// They are templates so that only a program which needs them pays for them.

namespace tickwise::engine {

/// How long after its scheduling an event comes, if nothing stalls.
struct wait_bounds {
  millis least = 0, most = 0;
  int leeway = 0;  // Chromium may put it off by this much more, behind what has none
  int surely_has_leeway = 0;
};

template <class Loop>
constexpr const callback& work_of(const Loop& loop, handle event) {
  if (event.kind == handle_kind::timer) return loop.timers.timers.items[event.id].work;
  if (event.kind == handle_kind::task) return loop.tasks.tasks.items[event.id].work;
  return loop.completions.items[loop.completions.index_of(event.id)].work;
}

template <class Loop>
constexpr bool is_waiting(const Loop& loop, handle event) {
  if (event.kind == handle_kind::timer) return loop.timers.timers.items[event.id].list != none;
  if (event.kind == handle_kind::task) return loop.tasks.tasks.items[event.id].queue != none;
  return loop.completions.index_of(event.id) != none;
}

template <class Loop>
constexpr bool keeps_alive(const Loop& loop, handle event) {
  if (event.kind == handle_kind::timer) return loop.timers.timers.items[event.id].keeps_alive;
  return event.kind != handle_kind::task || loop.tasks.tasks.items[event.id].keeps_alive != 0;
}

/// `nesting` is at least the number of timers that led to this one.
template <class Loop>
constexpr wait_bounds bounds_of(const Loop& loop, handle event, int nesting) {
  // An unreferenced immediate does not wake the poll.
  if (event.kind == handle_kind::task) return {0, keeps_alive(loop, event) ? 0 : unbounded};
  if (event.kind == handle_kind::request) {
    const completion& request = loop.completions.items[loop.completions.index_of(event.id)];
    return {0, request.kind == completion_kind::idle ? unbounded : request.patience};
  }
  const timer& set = loop.timers.timers.items[event.id];
  wait_bounds wait{set.delay.whole, set.delay.whole + set.delay.spread + (set.delay.fraction > 0 ? 1 : 0)};
  if (!loop.is_browser()) return wait;
  const bool is_delayed_task = set.queue != none;
  wait.surely_has_leeway = is_delayed_task || wait.least >= shortest_imprecise_delay ? 1 : 0;
  for (int i = 0; i < loop.host.engine_count; ++i) {
    const browser_engine& each = loop.host.engines[i];
    if (nesting >= each.clamps_from_nesting) wait.most = larger(wait.most, shortest_nested_delay);
    if (is_delayed_task || wait.most >= shortest_imprecise_delay)
      wait.leeway = static_cast<int>(larger(wait.leeway, each.long_delay_leeway));
  }
  wait.most = larger(wait.most, loop.host.shortest_timeout);
  if (set.repeats) wait.most += wait.most / beat_margin_divisor + 1;
  return wait;
}

/// Whether two events that one task scheduled come in that order, and share a queue, a lane or a delay.
template <class Loop>
constexpr bool wait_in_one_line(const Loop& loop, handle first, handle second) {
  if (first.kind != second.kind || first.kind == handle_kind::request) return false;
  if (first.kind == handle_kind::task) {
    const int queue = loop.tasks.tasks.items[first.id].queue;
    return queue == loop.tasks.tasks.items[second.id].queue && queue != closing_queue;
  }
  const timer &a = loop.timers.timers.items[first.id], &b = loop.timers.timers.items[second.id];
  return a.delay.whole == b.delay.whole && a.delay.spread + b.delay.spread == 0 &&
         a.delay.fraction == b.delay.fraction && a.queue == none && b.queue == none && !a.repeats &&
         !b.repeats && a.nesting <= b.nesting && !a.has_own_list && !b.has_own_list;
}

/// The same for a timer that has the shorter delay. On Node this holds only if each has its list to itself.
template <class Loop>
constexpr bool has_shorter_delay(const Loop& loop, handle first, handle second) {
  if (first.kind != handle_kind::timer || second.kind != handle_kind::timer) return false;
  const timer &a = loop.timers.timers.items[first.id], &b = loop.timers.timers.items[second.id];
  return a.delay.whole + a.delay.spread + (a.delay.fraction > 0 ? 1 : 0) < b.delay.whole && a.queue == none &&
         b.queue == none && !a.repeats && !b.repeats && a.nesting <= b.nesting;
}

template <class Loop>
constexpr bool may_share_a_list(const Loop& loop, handle one, handle other) {
  if (loop.is_browser() || one.kind != handle_kind::timer || other.kind != handle_kind::timer) return false;
  const timer_delay &a = loop.timers.timers.items[one.id].delay,
                    &b = loop.timers.timers.items[other.id].delay;
  return a.whole <= b.whole + b.spread && b.whole <= a.whole + a.spread;
}

/// Whether other events can come between this one's callback and its jobs.
template <class Loop>
constexpr bool drains_late(const Loop& loop, handle event) {
  if (loop.is_browser() || loop.host.drains_between_callbacks) return false;
  return event.kind == handle_kind::timer ||
         (event.kind == handle_kind::task && loop.tasks.tasks.items[event.id].queue == immediate_queue);
}

/// Makes the event the loop's next callback. An interval waits again at once.
template <class Loop>
constexpr void fire(Loop& loop, handle event) {
  loop.timers.running = event.kind == handle_kind::timer ? event.id : none;
  if (event.kind == handle_kind::request) {
    loop.run(take_completion(loop, loop.completions.index_of(event.id)));
  } else if (event.kind == handle_kind::task) {
    loop.run(loop.tasks.remove(event.id));
  } else {
    loop.timers.unlink(event.id);
    if (loop.timers.timers.items[event.id].repeats) loop.hold_timer(event.id);
    loop.run(loop.timers.timers.items[event.id].work);
  }
}

}  // namespace tickwise::engine
