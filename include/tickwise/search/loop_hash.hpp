#pragma once

#include <tickwise/loop/handles.hpp>

// The loop's part of a fingerprint. What the callbacks are is for the guest to hash.

namespace tickwise::engine {

/// Where the callbacks wait, and for how much longer in the cheapest timing.
constexpr void hash_queues(const event_loop& loop, hasher& hash) {
  const symbolic_clock& clock = loop.clock;
  constexpr int deepest_nesting = 7;  // that any engine tells from the next
  for (const auto& [work, named] : held_by(loop)) {
    hash.add(static_cast<int>(named.kind));
    if (named.kind == handle_kind::task)
      hash.add(2 * loop.tasks.tasks[named.id].queue + loop.tasks.tasks[named.id].keeps_alive);
    if (named.kind != handle_kind::timer) continue;
    const timer& each = loop.timers.timers[named.id];
    hash_handle(loop, named, hash);
    hash.add(each.list == none ? none : clock.nominal(each.deadline) - clock.nominal(clock.earliest_now()));
    hash.add(each.task == none ? each.queue : -2 - loop.tasks.tasks[each.task].queue);
    hash.add(2 * (each.nesting < deepest_nesting ? each.nesting : deepest_nesting) + (each.previous == none));
  }
  for (const completion& each : loop.completions) {
    hash.add(loop.is_browser() || each.polls_left < 0 ? 0 : each.polls_left);
    hash.add(each.lane * 8 + static_cast<int>(each.kind));
  }
  for (int id = 0; id < loop.ports.size; ++id) {
    const message_port& port = loop.ports[id];
    if (port.has_one_message && port.messages.empty()) continue;  // nothing refers to it
    hash.add(port.has_one_message ? none : id);
    hash.add(port.messages.size() * 8 + port.started + 2 * port.closed + 4 * port.keeps_alive);
  }
  loop.page.hash(hash);
  hash.add(loop.ticks.size() * 2 + loop.has_rejections);
  hash.add(loop.node.open_handles);
  hash.add(loop.result.exit_code * 2 + loop.node.has_exit_code);
  hash.add(loop.node.unset_exit_code);
  hash.add(loop.result.errors.size);
}

/// Whether anything still refers to a past reading of the clock.
constexpr bool remembers_time(const event_loop& loop) {
  bool remembers =
      !loop.timers.empty() || loop.clock.program_has_read() || loop.page.next_frame.point != none;
  for (const completion& each : loop.completions) remembers |= each.patience > 0 && each.patience < unbounded;
  return remembers;
}

/// What two different runs must have in common besides: which readings the deadlines count from, how ties
/// will be broken, and the numbers that a browser gives its timers.
constexpr void hash_history(event_loop& loop, hasher& hash) {
  const auto add_moment = [&](moment time) {
    hash.add(time.point);
    hash.add(time.offset);
  };
  loop.clock.hash_budget(hash);
  hash.add(loop.page.engine * 4 + loop.completions.is_overdue * 2 + loop.node.in_entry_turn);
  for (const int each : loop.assumptions) hash.add(each);
  if (loop.is_browser()) {
    for (const int id : loop.page.numbered_timers) hash.add(id);
    hash.add(loop.page.starving_before);
    for (const waiting_callback& each : held_by(loop))
      if (each.name.kind != handle_kind::request) hash.add(each.name.id);
  }
  if (!remembers_time(loop)) return;
  loop.clock.hash_history(hash);
  for (const int list : loop.timers.heap) {
    add_moment(loop.timers.lists[list].expiry);
    hash.add(loop.timers.lists[list].serial);
    for (int id = loop.timers.lists[list].first; id != none; id = loop.timers.timers[id].next) {
      add_moment(loop.timers.timers[id].deadline);
      hash.add(loop.timers.timers[id].serial);
    }
  }
  for (const completion& each : loop.completions) add_moment(each.latest);
  add_moment(loop.node.pass.floor);
  add_moment(loop.page.next_frame);
  add_moment(loop.page.task_start);
  add_moment(loop.page.executor.set_for);
  add_moment(loop.page.executor.rings_at);
}

}  // namespace tickwise::engine
