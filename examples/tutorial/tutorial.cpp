// The code of docs/tutorial.md.

// [one timer]
#include <tickwise/tickwise.hpp>
using namespace tickwise;

// setTimeout(() => console.log('later'), 0); console.log('now');
using one_timer = script<set_timeout<0, console_log<"later">>, console_log<"now">>;

static_assert(expect<one_timer, browser, "now", "later">);
// [/one timer]

// [jobs]
using with_a_job = script<set_timeout<0, console_log<"timer">>, promise_then<console_log<"job">>,
                          next_tick<console_log<"tick">>, console_log<"script">>;

static_assert(expect<with_a_job, node<24>, "script", "tick", "job", "timer">);
// [/jobs]

// [race]
using race = script<set_timeout<0, console_log<"timer">>, set_immediate<console_log<"immediate">>>;

static_assert(expect_orders<race, node<24>, lines<"immediate", "timer">, lines<"timer", "immediate">>);
static_assert(orders<race, node<24>>[1].stall_ms == 1);
static_assert(always_prints_once<race, node<24>, "timer">);
// [/race]

// [state]
struct file {
  bool open = true;
  friend constexpr bool operator==(file, file) = default;
};
constexpr auto is_open = [](const file& f) { return f.open; };
constexpr auto shut = [](file& f) { f.open = false; };

using save = with_state<file, set_timeout<0, assert_state<is_open, "write after close">>,
                        set_immediate<update_state<shut>>>;

static_assert(!never_fails<save, node<24>>);
// [/state]

// [mended]
using written = new_promise<set_timeout<0, assert_state<is_open, "write after close">, resolve_promise<>>>;
using save_then_close = with_state<file, async_function<await<written>, update_state<shut>>>;

static_assert(expect_no_failure<save_then_close, node<24>>);
static_assert(final_states<save_then_close, node<24>>.size() == 1);
static_assert(!final_states<save_then_close, node<24>>[0].open);
// [/mended]

int main() {}
