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

  /// Takes the result out of a run that has finished. True if it adds to the answer.
  constexpr bool record(event_loop& loop, trail& choices, answer& found) {
    add_missing(found.assumptions, loop.assumptions);
    loop.cost.steps += price::word * (2 * loop.result.lines.size + choices.forks.size);
    if (const run_property* const sought = loop.host.sought; sought != nullptr) {
      is_refuted = !sought->holds(loop.result, loop.texts);
      if (!is_refuted && found.orders.size > 0) return false;
    }
    hasher hash;
    hash_outcome(loop.result, hash);
    int& index = by_outcome[hash.code];
    if (index == none) index = found.orders.push({static_cast<outcome&&>(loop.result), unbounded, {}});
    found_order& order = found.orders.items[index];
    if (loop.clock.stall() >= order.stall) return false;
    order.stall = loop.clock.stall();
    order.witness.size = 0;
    for (int i = 0; i < choices.forks.size; ++i) order.witness.push(choices.forks.items[i].taken);
    return true;
  }

  // A stable pass for each distinct stall, of which there are few.
  constexpr void sort_by_stall(vector<found_order>& orders, long long& steps) const {
    if (orders.size < 2 || is_refuted) return;
    vector<found_order> sorted;
    sorted.reserve(orders.size);
    steps += price::character * orders.size;
    for (long long stall = 0, next = 0; next != unbounded; stall = next) {
      next = unbounded;
      steps += 2 * price::word * orders.size;
      for (found_order& order : orders) {
        if (order.stall == stall) sorted.push(static_cast<found_order&&>(order));
        if (order.stall > stall && order.stall < next) next = order.stall;
      }
    }
    orders = static_cast<vector<found_order>&&>(sorted);
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(by_outcome, is_refuted);
  }
};

}  // namespace tickwise::engine
