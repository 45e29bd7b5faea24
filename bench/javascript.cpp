// The article's five programs as text, with the checks of typed.cpp. Browsers lack what the last three use.

#include <tickwise/js.hpp>

using namespace tickwise;

using sync_then_timer = js<R"(
console.log('同步代码1');
setTimeout(() => console.log('setTimeout'));
const ready = new Promise((resolve) => {
  console.log('同步代码2');
  resolve();
});
ready.then(() => console.log('promise.then'));
console.log('同步代码3');
)">;

template <class Host>
constexpr bool sync_first =
    expect<sync_then_timer, Host, "同步代码1", "同步代码2", "同步代码3", "promise.then", "setTimeout">;
static_assert(sync_first<browser> && sync_first<node<10>> && sync_first<node<24>>);

using two_timers = js<R"(
for (const n of [1, 2]) {
  setTimeout(() => {
    console.log('timeout' + n);
    Promise.resolve().then(() => console.log('promise' + n));
  }, 0);
}
)">;

using drained = lines<"timeout1", "promise1", "timeout2", "promise2">;
static_assert(expect_orders<two_timers, browser, drained>);
static_assert(
    expect_orders<two_timers, node<10>, lines<"timeout1", "timeout2", "promise1", "promise2">, drained>);
static_assert(expect_orders<two_timers, node<24>, drained>);

using tick_first = js<R"(
setTimeout(() => console.log('timeout'), 0);
Promise.resolve().then(() => console.error('promise'));
process.nextTick(() => console.error('nextTick'));
)">;

static_assert(expect<tick_first, browser, "promise", "timeout", uncaught<"ReferenceError">>);
static_assert(expect<tick_first, node<10>, "nextTick", "promise", "timeout">);
static_assert(expect<tick_first, node<24>, "nextTick", "promise", "timeout">);

using timeout_or_immediate = js<R"(
setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('setImmediate'));
)">;

template <class Host>
constexpr bool races = expect_orders<timeout_or_immediate, Host, lines<"setImmediate", "timeout">,
                                     lines<"timeout", "setImmediate">>;
static_assert(expect<timeout_or_immediate, browser, "timeout", uncaught<"ReferenceError">>);
static_assert(races<node<10>> && races<node<24>>);

using after_reading = js<R"(
require('fs').readFile(__filename, () => {
  console.log('readFile');
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('setImmediate'));
});
)">;

static_assert(expect<after_reading, browser, uncaught<"ReferenceError">>);
static_assert(expect<after_reading, node<10>, "readFile", "setImmediate", "timeout">);
static_assert(expect<after_reading, node<24>, "readFile", "setImmediate", "timeout">);
