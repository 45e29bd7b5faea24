#pragma once

#include <tickwise/loop/event_loop.hpp>
#include <tickwise/search/answer.hpp>
#include <tickwise/search/property.hpp>

namespace tickwise::engine {

/// Keeps the orders of an answer distinct, each with the cheapest run so far.
class order_tally {
 public:
  index_map by_outcome;
  bool is_refuted = false;  // the property that is sought

  /// Lists the result of a run that has finished. True if it adds to the answer.
  constexpr bool record(event_loop& loop, trail& choices, answer& found) {
    add_missing(found.assumptions, loop.assumptions);
    loop.cost.steps += price::word * (2 * loop.result.lines.size + choices.forks.size);
    if (const run_property* const sought = loop.host.sought; sought != nullptr) {
      is_refuted = !sought->holds(loop.result, loop.texts);
      if (!is_refuted && found.orders.size() > 0) return false;
    }
    hasher hash;
    hash_outcome(loop.result, hash);
    int& index = by_outcome[hash.code];
    if (index == none) index = found.orders.add(loop.result, hash.code, unbounded);
    order_list::record& order = found.orders.records.items[index];
    vector<int>& words = found.orders.words;
    const int count = choices.forks.size;
    if (loop.clock.stall() >= order.stall) return false;
    order.stall = loop.clock.stall(), order.first_choice = words.size, order.choice_count = count;
    if (words.size + count > words.capacity) words.reserve(roomier(words.capacity, words.size + count));
    for (int i = 0; i < count; ++i) words.items[order.first_choice + i] = choices.forks.items[i].taken;
    words.size += count;
    return true;
  }

  // A stable pass for each distinct stall, of which there are few.
  constexpr void sort_by_stall(vector<order_list::record>& orders, long long& steps) const {
    int in_place = 1;
    while (in_place < orders.size && orders.items[in_place - 1].stall <= orders.items[in_place].stall)
      ++in_place;
    steps += price::word * in_place;
    if (in_place >= orders.size || is_refuted) return;
    vector<order_list::record> sorted;
    sorted.reserve(orders.size);
    steps += price::item * orders.size;
    for (long long stall = 0, next = 0; next != unbounded; stall = next) {
      next = unbounded;
      steps += 2 * price::word * orders.size;
      for (const order_list::record& order : orders) {
        if (order.stall == stall) sorted.push(order);
        if (order.stall > stall && order.stall < next) next = order.stall;
      }
    }
    orders = static_cast<vector<order_list::record>&&>(sorted);
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(by_outcome, is_refuted);
  }
};

}  // namespace tickwise::engine
