#pragma once

#include <tickwise/loop/delays.hpp>

// Node keeps a list of timers for each delay: https://github.com/nodejs/node/blob/main/lib/internal/timers.js

namespace tickwise::engine {

constexpr long long list_key(timer_delay delay) { return delay.whole * 1'000'000 + delay.fraction; }

/// Commits the run to the two timers having the same delay, of which at least one is random.
constexpr void equate_delays(event_loop& loop, int earlier_id, int later_id) {
  const timer &earlier = loop.timers.timers[earlier_id], &later = loop.timers.timers[later_id];
  if (earlier.delay.spread == 0) return narrow_delay(loop, later_id, earlier.delay);
  if (later.delay.spread == 0) return narrow_delay(loop, earlier_id, later.delay);
  // Their deadlines are then as far apart as their starts, which have far fewer values than the delay.
  const moment first = start_of_drawn(loop, earlier), second = start_of_drawn(loop, later);
  const millis usual = loop.clock.nominal(second) - loop.clock.nominal(first);
  const millis gap = loop.clock.measure(first, second, 0, usual + loop.clock.reach());
  loop.clock.require(earlier.deadline + gap, later.deadline);
  loop.clock.require(later.deadline, earlier.deadline + gap);
}

/// A list that the timer shares only if a random delay, its own or that list's, comes out equal; or `none`.
constexpr int choose_shared_list(event_loop& loop, int id) {
  timer_lists& timers = loop.timers;
  const timer_delay mine = timers.timers[id].delay;
  if (mine.spread == 0 && timers.has_list(list_key(mine))) return none;
  vector<int> candidates;
  const auto consider = [&](int list) {
    const int last = timers.lists[list].last;
    if (last == none || timers.timers[last].has_own_list) return;
    const timer_delay its = timers.timers[last].delay;
    if ((mine.spread != 0 || timers.lists[list].key == none) && its.fraction + mine.fraction == 0 &&
        its.whole <= mine.whole + mine.spread && mine.whole <= its.whole + its.spread)
      candidates.push(list);
  };
  if (loop.node.pass.list != none) consider(loop.node.pass.list);
  for (const int list : timers.heap) consider(list);
  loop.clock.charge(price::item * timers.heap.size());
  for (const int list : candidates)
    if (mine.spread + timers.timers[timers.lists[list].last].delay.spread == 0) return list;
  const int taken = candidates.size == 0 ? 0 : loop.choose(candidates.size + 1, question::shared_list);
  if (taken == 0) return none;
  equate_delays(loop, timers.lists[candidates[taken - 1]].last, id);
  return candidates[taken - 1];
}

/// `insert`.
constexpr void arm_node_timer(event_loop& loop, int id, moment deadline) {
  timer_lists& timers = loop.timers;
  timer& armed = timers.timers.items[id];
  armed.deadline = deadline;
  timers.has_random_delays |= armed.delay.spread != 0;
  if (timers.has_random_delays && !armed.has_own_list)
    if (const int shared = choose_shared_list(loop, id); shared != none) return timers.join(id, shared);
  const bool is_alone = armed.has_own_list || armed.delay.spread != 0;
  timers.append(id, is_alone ? none : list_key(armed.delay), deadline - (armed.delay.fraction > 0 ? 1 : 0));
}

/// `unenroll`: a list keeps its expiry when its head goes, and is dropped only once it is empty.
constexpr void unlist_node_timer(event_loop& loop, int id, int list) {
  if (loop.timers.timers[id].list != none) loop.timers.unlink(id);
  if (list != none) loop.timers.drop_if_empty(list);
}

/// Timeout.ref and Timeout.unref.
constexpr void set_timer_keeps_alive(event_loop& loop, int id, bool keeps_alive) {
  timer& changed = loop.timers.timers[id];
  if (!keeps_alive) loop.note_trait(tells_turns_apart);
  loop.note_use({handle_kind::timer, id});
  if (changed.list != none)
    loop.timers.keeping_alive += (keeps_alive ? 1 : 0) - (changed.keeps_alive ? 1 : 0);
  changed.keeps_alive = keeps_alive;
  if (keeps_alive || !loop.host.one_handle_per_timer_list || changed.has_own_list) return;
  // Node 10's Timeout.unref moves the timer to a libuv timer of its own.
  changed.has_own_list = true;
  if (changed.list == none || loop.is_unordered) return loop.note_change({handle_kind::timer, id});
  unlist_node_timer(loop, id, changed.list);
  arm_node_timer(loop, id, loop.clock.latest(changed.deadline, loop.clock.read()));
}

/// Timeout.refresh: a new start, at the tail of its list. It revives a timer that has fired.
constexpr void refresh_timer(event_loop& loop, int id) {
  const timer& refreshed = loop.timers.timers[id];
  loop.note_use({handle_kind::timer, id});
  if (refreshed.cleared) return;
  const int list = refreshed.list;
  const bool has_fired = list == none && id != loop.timers.running;
  if (has_fired && loop.host.refresh_revives_unreferenced) set_timer_keeps_alive(loop, id, false);
  if (list != none) {
    loop.timers.unlink(id);
    loop.note_cancellation();
  }
  if (loop.is_unordered) {
    loop.hold_timer(id);
    return loop.note_change({handle_kind::timer, id});
  }
  arm_node_timer(loop, id, draw_deadline(loop, id, loop.clock.read()));
  if (list != none) loop.timers.drop_if_empty(list);
}

}  // namespace tickwise::engine
