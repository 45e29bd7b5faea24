// The article's five scenarios on the browser, Node 10 and Node 24. Browsers lack what the last three use.

#include "../examples/article.hpp"

using namespace article;

template <class Host>
constexpr bool sync_first =
    expect<sync_then_timer, Host, "同步代码1", "同步代码2", "同步代码3", "promise.then", "setTimeout">;
static_assert(sync_first<browser> && sync_first<node<10>> && sync_first<node<24>>);

using drained = lines<"timeout1", "promise1", "timeout2", "promise2">;
static_assert(expect_orders<two_timers, browser, drained>);
static_assert(
    expect_orders<two_timers, node<10>, lines<"timeout1", "timeout2", "promise1", "promise2">, drained>);
static_assert(expect_orders<two_timers, node<24>, drained>);

static_assert(!runs_on<tick_first, browser>);
static_assert(expect<tick_first, node<10>, "nextTick", "promise", "timeout">);
static_assert(expect<tick_first, node<24>, "nextTick", "promise", "timeout">);

template <class Host>
constexpr bool races = expect_orders<timeout_or_immediate, Host, lines<"setImmediate", "timeout">,
                                     lines<"timeout", "setImmediate">>;
static_assert(!runs_on<timeout_or_immediate, browser> && races<node<10>> && races<node<24>>);

static_assert(!runs_on<after_reading, browser>);
static_assert(expect<after_reading, node<10>, "readFile", "setImmediate", "timeout">);
static_assert(expect<after_reading, node<24>, "readFile", "setImmediate", "timeout">);
