// The article's five programs as text, with the checks of typed.cpp. Browsers lack what the last three use.

#include "../examples/javascript/article_text.hpp"

using namespace article_text;

template <class Host>
constexpr bool sync_first =
    expect<sync_then_timer, Host, "同步代码1", "同步代码2", "同步代码3", "promise.then", "setTimeout">;
static_assert(sync_first<browser> && sync_first<node<10>> && sync_first<node<24>>);

using drained = lines<"timeout1", "promise1", "timeout2", "promise2">;
static_assert(expect_orders<two_timers, browser, drained>);
static_assert(
    expect_orders<two_timers, node<10>, lines<"timeout1", "timeout2", "promise1", "promise2">, drained>);
static_assert(expect_orders<two_timers, node<24>, drained>);

static_assert(expect<tick_first, browser, "promise", "timeout", uncaught<"ReferenceError">>);
static_assert(expect<tick_first, node<10>, "nextTick", "promise", "timeout">);
static_assert(expect<tick_first, node<24>, "nextTick", "promise", "timeout">);

template <class Host>
constexpr bool races = expect_orders<timeout_or_immediate, Host, lines<"setImmediate", "timeout">,
                                     lines<"timeout", "setImmediate">>;
static_assert(expect<timeout_or_immediate, browser, "timeout", uncaught<"ReferenceError">>);
static_assert(races<node<10>> && races<node<24>>);

static_assert(expect<after_reading, browser, uncaught<"ReferenceError">>);
static_assert(expect<after_reading, node<10>, "readFile", "setImmediate", "timeout">);
static_assert(expect<after_reading, node<24>, "readFile", "setImmediate", "timeout">);
