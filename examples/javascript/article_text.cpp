// The article's five programs as JavaScript text. Each has the same orders as its typed form.

#include <cstdio>
#include <tickwise/js.hpp>

#include "../article.hpp"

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

using two_timers = js<R"(
  for (const n of [1, 2]) {
    setTimeout(() => {
      console.log('timeout' + n);
      Promise.resolve().then(() => console.log('promise' + n));
    }, 0);
  }
)">;

using tick_first = js<R"(
  setTimeout(() => console.log('timeout'), 0);
  Promise.resolve().then(() => console.error('promise'));
  process.nextTick(() => console.error('nextTick'));
)">;

using timeout_or_immediate = js<R"(
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('setImmediate'));
)">;

using after_reading = js<R"(
  require('fs').readFile(__filename, () => {
    console.log('readFile');
    setTimeout(() => console.log('timeout'), 0);
    setImmediate(() => console.log('setImmediate'));
  });
)">;

/// The same lines in the same orders, each at the same stall.
constexpr bool are_alike(order_range text, order_range typed) {
  bool alike = text.size() == typed.size();
  for (int i = 0; alike && i < text.size(); ++i) {
    alike = text[i].size() == typed[i].size() && text[i].stall_ms == typed[i].stall_ms;
    for (int line = 0; alike && line < text[i].size(); ++line) alike = text[i][line] == typed[i][line];
  }
  return alike;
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

int main() {
  for (const order_view each : orders<two_timers, node<10>>) {
    std::printf("Node 10, after a stall of %d ms:", each.stall_ms);
    for (const auto line : each) std::printf(" %.*s", line.length, line.chars);
    std::puts("");
  }
}
