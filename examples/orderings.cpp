// Proves the article's orderings, and prints them for each host.

#include <iostream>
#include <tickwise/report/print.hpp>
#include <tickwise/tickwise.hpp>

#include "article.hpp"

using namespace article;

// [sync]
template <is_host Host>
constexpr bool sync_comes_first =
    expect<sync_then_timer, Host, "同步代码1", "同步代码2", "同步代码3", "promise.then", "setTimeout">;
static_assert(sync_comes_first<browser> && sync_comes_first<classic_browser>);
static_assert(boost::hana::unpack(all_hosts,
                                  [](auto... host) { return (sync_comes_first<decltype(host)> && ...); }));
// [/sync]

// [two timers]
using one_by_one = lines<"timeout1", "promise1", "timeout2", "promise2">;
using list_first = lines<"timeout1", "timeout2", "promise1", "promise2">;
static_assert(expect_orders<two_timers, browser, one_by_one>);
static_assert(expect_orders<two_timers, node<11>, one_by_one>);
static_assert(expect_orders<two_timers, node<24>, one_by_one>);
static_assert(expect_orders<two_timers, with_stall<node<10>, 0>, list_first>);
static_assert(expect_orders<two_timers, node<10>, list_first, one_by_one>);
static_assert(orders<two_timers, node<10>>[1].stall_ms == 1);
static_assert(host_groups<two_timers, node_hosts>[1].front().version == 11);
// [/two timers]

// [tick first]
static_assert(expect<tick_first, node<10>, "nextTick", "promise", "timeout">);
static_assert(expect<tick_first, node<24>, "nextTick", "promise", "timeout">);
// [/tick first]

// [timeout or immediate]
static_assert(expect_orders<timeout_or_immediate, node<24>, lines<"setImmediate", "timeout">,
                            lines<"timeout", "setImmediate">>);
static_assert(host_groups<timeout_or_immediate, node_hosts>.size() == 1);  // on every Node alike
// [/timeout or immediate]

// [after reading]
static_assert(expect<after_reading, node<24>, "readFile", "setImmediate", "timeout">);
static_assert(host_groups<after_reading, node_hosts>.size() == 1);
// [/after reading]

template <is_program Program, is_host... Hosts>
void show(const char* title) {
  std::cout << title << "\n\n";
  (print_orders<Program, Hosts>(std::cout), ...);
  std::cout << '\n';
}

int main() {
  show<sync_then_timer, browser, node<10>, node<24>>("1. The script, an executor, a then and a timer");
  show<two_timers, browser, node<10>, node<11>, node<24>>("2. Two timers, each with a then");
  show<tick_first, node<10>, node<24>>("3. A timer, a then and a nextTick");
  show<timeout_or_immediate, node<10>, node<24>>("4. A timeout against an immediate");
  show<after_reading, node<10>, node<24>>("5. The same inside readFile");
  show<three_then_zero, classic_browser, browser>("And a 3 ms timer, then a 0 ms timer");
}
