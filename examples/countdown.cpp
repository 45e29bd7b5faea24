// A task list built by ordinary constexpr code: a loop, a helper and handles.

// [countdown]
#include <iostream>
#include <tickwise/tickwise.hpp>

using namespace tickwise;

constexpr task_handle announce(task_list& list, int second) {
  return list.set_timeout(second * 1000LL, [=](task_list& timer) { timer.console_log("second", second); });
}

constexpr auto countdown = [](task_list& main) {
  task_handle last;
  for (int second = 1; second <= 100; ++second) last = announce(main, second);
  main.clear_timeout(last);
  main.console_log("start");
};

static_assert(always_before<tasks<countdown>, browser, "start", "second 1">);
static_assert(orders<tasks<countdown>, node<24>>[0][99] == "second 99");
static_assert(explore(countdown, node<24>{})[0].size() == 100);
// [/countdown]

// [run time]
int main() {
  const explored found = explore(countdown, firefox{});  // the same search, at run time
  for (const order_view each : found)
    std::cout << each.size() << " lines, the last: " << each[each.size() - 1] << '\n';
  std::cout << to_javascript<script<set_timeout<0, console_log<"this runs on the real thing">>>>();
  return found.size() == 1 ? 0 : 1;
}
// [/run time]
