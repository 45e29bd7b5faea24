// The article's five programs as JavaScript text. Each has the same orders as its typed form.

#include "article_text.hpp"

#include <algorithm>
#include <tickwise/report/print.hpp>

#include "../article.hpp"

using namespace article_text;

/// The same lines in the same orders, each at the same stall.
constexpr bool are_alike(order_range text, order_range typed) {
  if (text.size() != typed.size()) return false;
  for (int i = 0; i < text.size(); ++i)
    if (text[i].stall_ms != typed[i].stall_ms || !std::ranges::equal(text[i], typed[i])) return false;
  return true;
}

template <class Text, class Typed, class... Hosts>
constexpr bool agree = (are_alike(orders<Text, Hosts>, orders<Typed, Hosts>) && ...);

static_assert(agree<sync_then_timer, article::sync_then_timer, browser, node<10>, node<24>>);
static_assert(agree<two_timers, article::two_timers, browser, node<10>, node<24>>);
static_assert(agree<tick_first, article::tick_first, node<10>, node<24>>);
static_assert(agree<timeout_or_immediate, article::timeout_or_immediate, node<10>, node<24>>);
static_assert(agree<after_reading, article::after_reading, node<10>, node<24>>);

static_assert(expect<two_timers, node<24>, "timeout1", "promise1", "timeout2", "promise2">);
static_assert(expect<after_reading, node<24>, "readFile", "setImmediate", "timeout">);

// Text fails as it would on the host: a browser has no `process`, and carries on after the error.
static_assert(expect<tick_first, browser, "promise", "timeout", uncaught<"ReferenceError">>);

int main() { print_orders<two_timers, node<10>>(); }
