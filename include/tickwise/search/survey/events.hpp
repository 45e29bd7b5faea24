#pragma once

#include <tickwise/loop/unordered.hpp>
#include <tickwise/search/survey/history.hpp>
#include <tickwise/support/deferred.hpp>

namespace tickwise::engine {

/// An event that the loop holds, as a survey knows it.
struct waiting_event {
  handle name;
  time_window when;         // without its leeway
  hash_code join_mark = 0;  // if it continues a join: what would keep that from being an event of its own
  int causes = none;
  int serial = 0;
  int after = none;        // the serial of the event before it in its line
  int shorter_timers = 0;  // that wait, and come first
  int parent = 0;          // the number of the event that scheduled it
  int arming = 0;          // of a timer
  short leeway = 0, surely_has_leeway = 0;
  short is_contended = 0;
  short follows_shorter = 0, precedes_longer = 0;
  short is_shuffled = 0;  // a join whose place among its peers is open
  short unused[2]{};
};

/// The events that wait, oldest first, and what is known of their order.
template <class Guest>
class waiting_events {
  using event_loop = deferred<engine::event_loop, Guest>;
  using waiting_event = deferred<engine::waiting_event, Guest>;

 public:
  vector<waiting_event> all;

  /// Adds what the running event has scheduled since the last call.
  constexpr void collect(const event_loop& loop, const time_window& now, int parent) {
    for (; timers_ < loop.timers.timers.size; ++timers_)
      add(loop, {handle_kind::timer, timers_}, now, parent);
    for (; tasks_ < loop.tasks.tasks.size; ++tasks_) add(loop, {handle_kind::task, tasks_}, now, parent);
    for (; requests_ < loop.completions.serial; ++requests_)
      add(loop, {handle_kind::request, requests_}, now, parent);
  }

  constexpr void add(const event_loop& loop, handle name, const time_window& now, int parent) {
    if (!is_waiting(loop, name)) return;
    const wait_bounds wait = bounds_of(loop, name, static_cast<int>(now.wakeups));
    const bool wakes = name.kind == handle_kind::timer || wait.most > 0;
    const time_window when{now.earliest + wait.least, smaller(now.latest + wait.most, unbounded),
                           now.wakeups + (wakes ? 1 : 0)};
    all.push({.name = name,
              .when = when,
              .serial = serial_++,
              .parent = parent,
              .arming = name.kind == handle_kind::timer ? loop.timers.timers[name.id].serial : 0,
              .leeway = static_cast<short>(wait.leeway),
              .surely_has_leeway = static_cast<short>(wait.surely_has_leeway)});
    loop.cost.steps += 2 * price::entry;
  }

  constexpr int index_of(handle name) const {
    int at = all.size - 1;
    while (at != none && !(all.items[at].name == name)) --at;
    return at;
  }

  /// At the end of an event: puts each one that it scheduled behind those that surely come first.
  constexpr void order_children(const event_loop& loop, int parent, bool orders_siblings) {
    int first = all.size;
    while (first > 0 && all.items[first - 1].parent == parent) --first;
    for (int i = first; i < all.size; ++i) {
      waiting_event& child = all.items[i];
      if (child.name.kind == handle_kind::request) follow_lane(loop, i);
      if (!orders_siblings || child.join_mark != 0) continue;
      // After the script, another event may have opened the same list. Node 10 can move any list back.
      const bool is_timer = child.name.kind == handle_kind::timer;
      child.follows_shorter =
          is_timer && (loop.is_browser() || (parent == 0 && !shares_list(loop, i, i))) ? 1 : 0;
      child.precedes_longer = is_timer && (!loop.host.one_handle_per_timer_list ||
                                           (!shares_list(loop, i, all.size) && keeps_alive(loop, child.name)))
                                  ? 1
                                  : 0;
      for (int j = i - 1; j >= larger(first, i - most_looked_back); --j) {
        const waiting_event& older = all.items[j];
        loop.cost.steps += price::character;
        if (child.after == none && older.join_mark == 0 && wait_in_one_line(loop, older.name, child.name))
          put_after(child, older);
        if (child.after != none && child.follows_shorter == 0) break;
        if (!is_behind_shorter(loop, older, child)) continue;
        ++child.shorter_timers;
        child.when.postpone_to(older.when);
      }
    }
  }

  /// Takes an event out. `release(event)` is called for each that had to wait for it.
  constexpr waiting_event remove(const event_loop& loop, int index, bool has_fired, const auto& release) {
    const waiting_event gone = all.items[index];
    all.erase(index);
    for (int i = index; i < all.size; ++i) {
      waiting_event& each = all.items[i];
      const bool is_next = each.after == gone.serial;
      const bool is_longer = each.shorter_timers > 0 && is_behind_shorter(loop, gone, each);
      if (is_next) each.after = has_fired ? none : gone.after;
      if (is_longer) --each.shorter_timers;
      if (is_next || is_longer) release(each);
    }
    return gone;
  }

  static constexpr bool is_behind_shorter(const event_loop& loop, const waiting_event& older,
                                          const waiting_event& newer) {
    return newer.follows_shorter != 0 && older.precedes_longer != 0 && older.parent == newer.parent &&
           older.serial < newer.serial && newer.serial - older.serial <= most_looked_back &&
           has_shorter_delay(loop, older.name, newer.name);
  }

  /// Whether one of the first `count` events may be in one list with this one.
  constexpr bool shares_list(const event_loop& loop, int index, int count) const {
    for (int i = count; i-- > 0; loop.cost.steps += price::item)
      if (i != index && may_share_a_list(loop, all.items[i].name, all.items[index].name)) return true;
    return false;
  }

  /// The latest time at which the next event can begin, since none can be put off for longer.
  constexpr millis horizon(const time_slack& slack) const {
    millis least = unbounded;
    for (int i = 0; i < all.size; ++i)
      least = smaller(least, slack.last_chance(all.items[i].when) + all.items[i].leeway);
    return least;
  }

  /// The stall that it takes at least for this event to come before all the others.
  constexpr millis cost_of_passing(const waiting_event& next) const {
    millis cost = 0;
    for (const waiting_event& each : all)
      cost = larger(cost,
                    next.when.earliest - each.when.latest - (next.surely_has_leeway != 0 ? 0 : each.leeway));
    return cost;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(all, serial_, timers_, tasks_, requests_);
  }

 private:
  static constexpr int most_looked_back = 256;

  static constexpr void put_after(waiting_event& later, const waiting_event& earlier) {
    later.after = earlier.serial;
    later.when.postpone_to(earlier.when);
  }

  constexpr void follow_lane(const event_loop& loop, int index) {
    const int own = loop.completions.index_of(all.items[index].name.id), lane = loop.completions[own].lane;
    for (int i = own - 1; lane != none && i >= 0; --i)
      if (loop.completions[i].lane == lane)
        if (const int ahead = index_of({handle_kind::request, loop.completions[i].id}); ahead < index)
          return put_after(all.items[index], all.items[ahead]);
  }

  int serial_ = 0;
  int timers_ = 0, tasks_ = 0, requests_ = 0;  // that the loop had made at the last `collect`
};

}  // namespace tickwise::engine
