// [typed]
#include <tickwise/tickwise.hpp>
using namespace tickwise;

using two_timers = script<set_timeout<0, console_log<"timeout1">, promise_then<console_log<"promise1">>>,
                          set_timeout<0, console_log<"timeout2">, promise_then<console_log<"promise2">>>>;

static_assert(expect<two_timers, node<24>, "timeout1", "promise1", "timeout2", "promise2">);
static_assert(order_count<two_timers, node<10>> == 2);  // there it is a race
// [/typed]

// [text]
#include <tickwise/js.hpp>

using quiz = js<R"(
  setTimeout(() => console.log('timer'));
  (async () => console.log('sum', await 1 + 2))();
  console.log('script');
)">;

static_assert(expect<quiz, browser, "script", "sum 3", "timer">);
// [/text]

int main() {}
