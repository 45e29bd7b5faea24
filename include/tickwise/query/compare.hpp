#pragma once

#include <tickwise/query/orders.hpp>

// Comparisons of orders. Each takes an `order_view` or anything else with `label` and `label_count`.

namespace tickwise::engine {

/// How many labels the two have in common before they part.
constexpr int common_prefix(const auto& a, const auto& b) {
  const int shorter = a.label_count() < b.label_count() ? a.label_count() : b.label_count();
  int same = 0;
  while (same < shorter && a.label(same) == b.label(same)) ++same;
  return same;
}

constexpr bool is_same_order(const auto& a, const auto& b) {
  return a.label_count() == b.label_count() && common_prefix(a, b) == a.label_count();
}

/// The first of `sought` that is not among `orders`, or `none`.
constexpr int first_missing(const auto& sought, const auto& orders) {
  for (int i = 0; i < sought.size(); ++i) {
    bool found = false;
    for (int j = 0; !found && j < orders.size(); ++j) found = is_same_order(sought[i], orders[j]);
    if (!found) return i;
  }
  return none;
}

constexpr bool are_same_orders(const auto& expected, const order_range& actual) {
  return actual.table.complete() && first_missing(expected, actual) == none &&
         first_missing(actual, expected) == none;
}

/// How many orders print exactly these lines, whatever errors they have.
constexpr int count_printing(const order_range& orders, const auto& expected) {
  int count = 0;
  for (const order_view each : orders)
    if (each.size() == expected.label_count() && common_prefix(each, expected) == each.size()) ++count;
  return count;
}

/// Where an order has its last `a` and its first `b`.
struct placement {
  int last_a = none, first_b = none;

  constexpr placement(const order_view& printed, const label_view& a, const label_view& b) {
    for (int i = printed.size() - 1; i >= 0; --i) {
      const label_view each = printed.label(i);
      if (last_a == none && each == a) last_a = i;
      if (each == b) first_b = i;
    }
  }
  constexpr bool is_before() const { return last_a != none && last_a < first_b; }
};

/// The first order that lacks `a` or `b` or has a `b` before an `a`, or `none`.
constexpr int first_not_before(const order_range& orders, const label_view& a, const label_view& b) {
  for (int i = 0; i < orders.size(); ++i)
    if (!placement(orders[i], a, b).is_before()) return i;
  return none;
}

}  // namespace tickwise::engine
