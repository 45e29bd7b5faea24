#pragma once

// The five programs of the article "Node与浏览器事件循环", and a sixth for its claim about 4 ms.

#include <tickwise/checks.hpp>

namespace article {

using namespace tickwise;

// [programs]
using sync_then_timer = script<console_log<"同步代码1">, set_timeout<0, console_log<"setTimeout">>,
                               promise_chain<new_promise<console_log<"同步代码2">, resolve_promise<>>,
                                             then_do<console_log<"promise.then">>>,
                               console_log<"同步代码3">>;

using two_timers = script<set_timeout<0, console_log<"timeout1">, promise_then<console_log<"promise1">>>,
                          set_timeout<0, console_log<"timeout2">, promise_then<console_log<"promise2">>>>;

using tick_first = script<set_timeout<0, console_log<"timeout">>, promise_then<console_log<"promise">>,
                          next_tick<console_log<"nextTick">>>;

using timeout_or_immediate =
    script<set_timeout<0, console_log<"timeout">>, set_immediate<console_log<"setImmediate">>>;

using after_reading = script<read_file<console_log<"readFile">, timeout_or_immediate>>;
// [/programs]

using three_then_zero = script<set_timeout<3, console_log<"3 ms">>, set_timeout<0, console_log<"0 ms">>>;

}  // namespace article
