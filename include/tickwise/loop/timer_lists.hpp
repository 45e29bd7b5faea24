#pragma once

#include <tickwise/loop/callback.hpp>
#include <tickwise/support/queue.hpp>
#include <tickwise/time/clock.hpp>

namespace tickwise::engine {

/// How long a timer waits: `whole` milliseconds, and up to `spread` more if chance decides.
struct timer_delay {
  millis whole = 0;
  millis spread = 0;
  millis fraction = 0;  // in nanoseconds, where the host keeps it
};

struct timer {
  callback work{};
  timer_delay delay{};
  moment deadline{};
  int serial = 0;  // counts up as timers are armed
  int list = none, previous = none, next = none;
  int task = none;  // once due in a browser
  int nesting = 0;
  int queue = none, leeway = 0;
  bool repeats = false, keeps_alive = true, cleared = false, has_own_list = false;
  int may_be_late = 0;        // its deadline has become a point of its own
  int drawn_deadline = none;  // the point at which its random delay first ended
  int stand_in = none;        // for the number that a browser gives the program
};

struct timer_list {
  moment expiry{};
  long long key = none;  // the delay that its timers share; `none` for a list of one
  int serial = 0;        // breaks ties between equal expiries
  int first = none, last = none;
  int position = none;  // in the heap's entries
  int dropped = 0;
  int unused = 0;
};

/// Timers in one first-in, first-out list for each delay, and the lists in a heap by expiry, as in Node's
/// lib/internal/timers.js. Browsers keep each list's expiry at the deadline of its head.
class timer_lists {
 public:
  vector<timer> timers;
  vector<timer_list> lists;
  queue<int> heap{};
  int waiting = 0;
  int keeping_alive = 0;
  int serial = 0;
  int running = none;  // the timer whose callback is
  bool has_random_delays = false;
  /// The heap then follows the cheapest timing without forking, and whoever reads it decides the races.
  bool sorts_loosely = false;
  /// Two lists have been near enough for browser engines to differ on their order.
  bool had_close_pair = false;

  constexpr explicit timer_lists(symbolic_clock& time) : clock_(&time) {}

  /// For a copy, which has a clock of its own.
  constexpr void follow(symbolic_clock& time) { clock_ = &time; }

  constexpr bool empty() const { return heap.head == heap.entries.size; }
  constexpr timer_list& first_list() { return lists.items[heap.entries.items[heap.head]]; }
  constexpr timer& first_timer() { return timers.items[first_list().first]; }

  constexpr bool has_list(long long key) { return by_key_[static_cast<hash_code>(key)] != none; }

  constexpr void append(int id, long long key, moment expiry_if_new) {
    int unkeyed = none;
    int& found = key == none ? unkeyed : by_key_[static_cast<hash_code>(key)];
    if (found != none) return join(id, found);
    const int list = found = lists.push({expiry_if_new, key, serial});
    join(id, list);
    enqueue(list);
  }

  /// This changes neither the list's expiry nor its serial.
  constexpr void join(int id, int list_id) {
    timer& added = timers.items[id];
    timer_list& list = lists.items[list_id];
    added.serial = serial++;
    added.list = list_id;
    added.previous = list.last;
    added.next = none;
    (list.last == none ? list.first : timers.items[list.last].next) = id;
    list.last = id;
    ++waiting;
    keeping_alive += added.keeps_alive ? 1 : 0;
    clock_->charge(steps_in_a_list);
  }

  constexpr void unlink(int id) {
    timer& removed = timers.items[id];
    timer_list& list = lists.items[removed.list];
    (removed.previous == none ? list.first : timers.items[removed.previous].next) = removed.next;
    (removed.next == none ? list.last : timers.items[removed.next].previous) = removed.previous;
    removed.list = none;
    --waiting;
    keeping_alive -= removed.keeps_alive ? 1 : 0;
  }

  constexpr void drop_if_empty(int id) {
    timer_list& list = lists.items[id];
    if (list.first != none || list.dropped != 0) return;
    list.dropped = 1;
    if (list.key != none) by_key_[static_cast<hash_code>(list.key)] = none;
    if (list.position != none) dequeue(id);
  }

  constexpr void enqueue(int id) {
    if (empty()) is_sorted_ = true;
    is_sorted_ &= empty() || clock_->far_order(lists.items[heap.entries.back()].expiry,
                                               lists.items[id].expiry, any_leeway) < 0;
    heap.push(id);
    lists.items[id].position = heap.entries.size - 1;
    if (!is_sorted_) sift_up(id, heap.size() - 1);
  }

  constexpr void dequeue(int id) {
    int hole = lists.items[id].position - heap.head;
    lists.items[id].position = none;
    if (is_sorted_ && hole == 0) {
      ++heap.head;
      return;
    }
    const int moved = heap.entries.pop();
    if (moved == id) return;
    is_sorted_ = false;
    const int* const ids = heap.entries.items + heap.head;
    for (int child = 2 * hole + 1, size = heap.size(); child < size; child = 2 * hole + 1) {
      if (child + 1 < size && precedes(ids[child + 1], ids[child])) ++child;
      put(ids[child], hole);
      hole = child;
    }
    sift_up(moved, hole);
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(timers, lists, heap, waiting, keeping_alive, serial, running, has_random_delays, sorts_loosely,
          had_close_pair, by_key_, is_sorted_);
  }

 private:
  static constexpr int steps_in_a_list = 180;  // for a timer to enter it and to leave it

  constexpr bool precedes(int a, int b) {
    const int verdict = clock_->far_order(lists.items[a].expiry, lists.items[b].expiry, any_leeway);
    return verdict == 0 ? precedes_closely(a, b) : verdict < 0;
  }

  constexpr bool precedes_closely(int a, int b) {
    had_close_pair = true;
    const moment early = lists.items[a].expiry + (lists.items[a].serial < lists.items[b].serial ? 0 : 1);
    return sorts_loosely ? clock_->nominal(early) <= clock_->nominal(lists.items[b].expiry)
                         : clock_->at_most(early, lists.items[b].expiry, question::timer_order);
  }

  constexpr void sift_up(int id, int hole) {
    const int* const ids = heap.entries.items + heap.head;
    for (; hole > 0 && precedes(id, ids[(hole - 1) / 2]); hole = (hole - 1) / 2)
      put(ids[(hole - 1) / 2], hole);
    put(id, hole);
  }

  constexpr void put(int id, int place) {
    heap.entries.items[lists.items[id].position = heap.head + place] = id;
  }

  symbolic_clock* clock_;
  index_map by_key_;
  // Each list in the heap expires well before the next. What follows the first is then a heap as it stands.
  bool is_sorted_ = true;
};

}  // namespace tickwise::engine
