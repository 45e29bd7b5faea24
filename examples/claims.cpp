// The article's claims that its five programs do not cover. docs/event-loop.md leads here from each.

#include <tickwise/tickwise.hpp>

using namespace tickwise;

using a = console_log<"a">;
using b = console_log<"b">;
using c = console_log<"c">;

// [one thread]
using blocked = script<set_timeout<10, b>, busy<100>, a>;
static_assert(expect<blocked, browser, "a", "b"> && expect<blocked, node<24>, "a", "b">);
// [/one thread]

// [helper threads]
using response = script<http_response<b>, set_timeout<1000, c>, a>;
static_assert(expect_orders<response, browser, lines<"a", "b", "c">, lines<"a", "c", "b">>);
static_assert(expect<response, with_latency<browser, 200>, "a", "b", "c">);
// [/helper threads]

// [task sources]
using sources = script<set_timeout<0, a>, post_message<b>, set_timeout<0, c>>;
static_assert(expect<sources, chromium, "a", "b", "c">);
static_assert(expect<sources, with_stall<firefox, 0>, "a", "c", "b">);
static_assert(order_count<sources, browser> == 3);
// [/task sources]

// [microtasks]
using jobs = script<set_timeout<0, c>, let<"o", mutation_observer<b>>,
                    promise_chain<promise_reject<>, catch_do<a>>, mutate<"o">>;
static_assert(expect<jobs, browser, "a", "b", "c">);
// [/microtasks]

// [rendering]
using frame = script<request_animation_frame<b>, set_timeout<0, a>>;
static_assert(expect_orders<frame, browser, lines<"a", "b">, lines<"b", "a">>);
// [/rendering]

// [no immediates]
using immediate = script<set_timeout<0, b>, set_immediate<a>>;
static_assert(!runs_on<immediate, browser>);
static_assert(expect<immediate, with_stall<classic_browser, 3>, "a", "b">);
// [/no immediates]

// [one ms]
static_assert(expect<script<set_timeout<1, a>, set_timeout<0, b>>, node<24>, "a", "b">);
// [/one ms]

// [timers first]
static_assert(expect<script<stat_file<b>, set_timeout<0, a>, busy<2>>, node<24>, "a", "b">);
// [/timers first]

// [poll waits]
static_assert(expect<script<set_timeout<100, b>, read_file<a>>, node<24>, "a", "b">);
// [/poll waits]

// [closing]
using closing = script<socket_close<c>, set_immediate<b>, server_close<a>>;
static_assert(expect<closing, node<24>, "a", "b", "c">);
// [/closing]

// [between lists]
using two_lists = script<set_timeout<10, a, promise_then<b>>, set_timeout<100, c>, busy<150>>;
static_assert(expect<two_lists, node<10>, "a", "b", "c">);
// [/between lists]

int main() {}
