#pragma once

#include <tickwise/query/orders.hpp>
#include <tickwise/query/printed_text.hpp>

// What every check and predicate means, in the compiler, in Boost.Test and in the program alike.
//
// An order is anything with `label` and `label_count`: its lines, its errors and last its ending.

namespace tickwise::engine {

/// Labels in an array, read like an `order_view`.
struct label_list {
  const label_view* items;
  int count;

  constexpr label_view label(int index) const { return items[index]; }
  constexpr int label_count() const { return count; }
};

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

/// How many labels a check has to name. It may leave out status 0, and the 1 that an uncaught error causes.
constexpr int labels_to_name(const auto& order) {
  const int last = order.label_count() - 1;
  const label_view ending = order.label(last);
  const bool goes_without_saying =
      ending.kind == label_kind::exit_status &&
      (ending.status == 0 ||
       (ending.status == 1 && last > 0 && order.label(last - 1).kind == label_kind::uncaught));
  return goes_without_saying ? last : last + 1;
}

constexpr bool describes(const auto& expected, const auto& order) {
  return common_prefix(expected, order) == expected.label_count() &&
         expected.label_count() >= labels_to_name(order);
}

/// The first expected order, from `start` on, that describes none of `orders`, or `none`.
constexpr int first_missing(const auto& expected, const order_range& orders, int start = 0) {
  for (int i = start; i < expected.size(); ++i) {
    bool found = false;
    for (int j = 0; !found && j < orders.size(); ++j) found = describes(expected[i], orders[j]);
    if (!found) return i;
  }
  return none;
}

/// The first of `orders`, from `start` on, that no expected one describes, or `none`.
constexpr int first_unexpected(const auto& expected, const order_range& orders, int start = 0) {
  for (int j = start; j < orders.size(); ++j) {
    const order_view order = orders[j];
    bool found = false;
    for (int i = 0; !found && i < expected.size(); ++i) found = describes(expected[i], order);
    if (!found) return j;
  }
  return none;
}

constexpr bool are_same_orders(const auto& expected, const order_range& actual) {
  // Most checks list the orders as the answer does, and then each is compared only once.
  int paired = 0;
  while (paired < expected.size() && paired < actual.size() && describes(expected[paired], actual[paired]))
    ++paired;
  return actual.table.complete() && first_missing(expected, actual, paired) == none &&
         first_unexpected(expected, actual, paired) == none;
}

// Failures: errors, and endings that do not go without saying.

constexpr bool has_label(const auto& labels, const label_view& sought) {
  for (int i = labels.label_count() - 1; i >= 0 && !labels.label(i).is_printed(); --i)
    if (labels.label(i) == sought) return true;
  return false;
}

/// The index of the order's first failure that is not among `named`, or `none`.
constexpr int unnamed_failure(const auto& order, const auto& named) {
  int first = none;
  for (int i = labels_to_name(order) - 1; i >= 0 && !order.label(i).is_printed(); --i)
    if (!has_label(named, order.label(i))) first = i;
  return first;
}

/// The index of one of `named` that no order has, or `none`.
constexpr int absent_failure(const auto& orders, const auto& named) {
  for (int i = 0; i < named.label_count(); ++i) {
    bool found = false;
    for (const auto& each : orders) found = found || has_label(each, named.label(i));
    if (!found) return i;
  }
  return none;
}

// Predicates, which look at a failure only if it is named.

/// Whether the order's unknown text can make its lines the expected ones.
constexpr bool may_be_printed(const order_view& order, const auto& expected) {
  text real;
  for (int i = 0; i < expected.label_count() && expected.label(i).is_printed(); ++i)
    real << expected.label(i).text << '\n';
  text_matcher matcher{real.view()};
  for (const text_view line : order)
    if (!matcher.add(line) || !matcher.add("\n")) return false;
  return matcher.is_whole();
}

enum class unknown_text_matches : int { only_itself, anything };

/// How many orders print these lines, and have whichever failures follow them.
constexpr int count_printing(const order_range& orders, const auto& expected, unknown_text_matches unknown) {
  int lines = expected.label_count();
  while (lines > 0 && !expected.label(lines - 1).is_printed()) --lines;
  const bool may_vary =
      unknown == unknown_text_matches::anything && has_unknown_text(orders.table.all_text());
  int count = 0;
  for (const order_view each : orders) {
    bool fits = may_vary ? may_be_printed(each, expected)
                         : each.size() == lines && common_prefix(each, expected) >= lines;
    for (int i = lines; fits && i < expected.label_count(); ++i) fits = has_label(each, expected.label(i));
    if (fits) ++count;
  }
  return count;
}

/// Where an order has its last `a`, its first `b`, and the first other line that may hide either.
struct placement {
  int last_a = none, first_b = none, unknown = none;

  constexpr bool is_before() const { return last_a != none && last_a < first_b && unknown == none; }
  /// The known lines do not rule it out.
  constexpr bool is_undecided() const { return unknown != none && (first_b == none || last_a < first_b); }
};

constexpr placement locate(const auto& order, const label_view& a, const label_view& b,
                           bool may_vary = true) {
  placement found;
  for (int i = order.label_count() - 1; i >= 0; --i) {
    const label_view each = order.label(i);
    const bool is_a = each == a, is_b = each == b;
    if (is_a && found.last_a == none) found.last_a = i;
    if (is_b) found.first_b = i;
    if (may_vary && !is_a && !is_b && each.kind == label_kind::line && has_unknown_text(each.text))
      found.unknown = i;
  }
  return found;
}

/// The first order in which not each `a` is sure to precede each `b`, or `none`.
template <class = void>
constexpr int first_not_before(const order_range& orders, const label_view& a, const label_view& b) {
  const bool may_vary = has_unknown_text(orders.table.all_text());
  for (int i = 0; i < orders.size(); ++i)
    if (!locate(orders[i], a, b, may_vary).is_before()) return i;
  return none;
}

/// The first order with a failure that is not among `named`, or `none`.
constexpr int first_failing(const order_range& orders, const auto& named) {
  for (int i = 0; i < orders.size(); ++i)
    if (unnamed_failure(orders[i], named) != none) return i;
  return none;
}

/// What `expect_before` checks.
constexpr bool precedes(const order_range& orders, const label_view& a, const label_view& b,
                        const auto& failures) {
  return orders.table.complete() && first_not_before(orders, a, b) == none &&
         first_failing(orders, failures) == none && absent_failure(orders, failures) == none;
}

}  // namespace tickwise::engine

namespace tickwise {

/// The same lines, errors and ending, whatever the stall.
constexpr bool operator==(const order_view& a, const order_view& b) {
  return a.hangs == b.hangs && engine::is_same_order(a, b);
}

/// The same orders, in any sequence. Where there is no answer, nothing is the same.
constexpr bool operator==(const order_range& a, const order_range& b) {
  if (!a.table.complete() || !b.table.complete()) return false;
  const auto holds_all = [](const order_range& whole, const order_range& part) {
    for (int i = 0; i < part.size(); ++i) {
      int tried = 0;
      while (tried < whole.size() && whole[(i + tried) % whole.size()] != part[i]) ++tried;
      if (tried == whole.size()) return false;
    }
    return true;
  };
  return holds_all(a, b) && holds_all(b, a);
}

}  // namespace tickwise
