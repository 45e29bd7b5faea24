// The article's claims that its five programs do not cover. docs/event-loop.md leads here from each.

#include <tickwise/js_trace.hpp>

#include "article.hpp"

using namespace article;

// [names]
using a = console_log<"a">;
using b = console_log<"b">;
using c = console_log<"c">;
// [/names]

// [one thread]
using blocked = script<set_timeout<10, b>, busy<100>, a>;
static_assert(expect<blocked, browser, "a", "b"> && expect<blocked, node<24>, "a", "b">);
// [/one thread]

// [call stack]
using calls = js<R"(function inner() { console.log('a') }
                    function outer() { inner(); console.log('b') }
                    setTimeout(function later() { outer() }))">;
constexpr trace_view called = trace<calls, chromium>;
constexpr auto under_a = called.stack(called.printing("a")), under_b = called.stack(called.printing("b"));
static_assert(under_a.size() == 3 && under_a[0].name == "later" && under_a[2].name == "inner");
static_assert(under_b.size() == 2 && under_b[1].name == "outer");
// [/call stack]

// [script first]
static_assert(expect<script<post_message<c>, promise_then<b>, a>, browser, "a", "b", "c">);
// [/script first]

// [all microtasks]
using growing = script<set_timeout<0, promise_then<a, promise_then<b>>>, set_timeout<0, c>>;
static_assert(expect<growing, browser, "a", "b", "c">);
// [/all microtasks]

// [intervals]
using twice = script<let<"i", set_interval<60, a, promise_then<b>, on_run<2, clear_interval<"i">>>>>;
static_assert(expect<twice, browser, "a", "b", "a", "b"> && expect<twice, node<24>, "a", "b", "a", "b">);
static_assert(trace<twice, node<24>>.printing("a").phase == "timers");
// [/intervals]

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

// [four ms]
template <int Depth, class Innermost>
struct nested : set_timeout<0, nested<Depth - 1, Innermost>> {};
template <class Innermost>
struct nested<0, Innermost> : Innermost {};

template <int Depth, class Host>
constexpr bool zero_waits =
    always_before<script<nested<Depth, three_then_zero>>, with_stall<Host, 0>, "3 ms", "0 ms">;
static_assert(!zero_waits<0, chromium> && !zero_waits<5, chromium> && zero_waits<6, chromium>);
static_assert(!zero_waits<0, firefox> && !zero_waits<3, firefox> && zero_waits<4, firefox>);
static_assert(zero_waits<0, classic_browser>);
// [/four ms]

// [one ms]
using one_then_zero = script<set_timeout<1, a>, set_timeout<0, b>>;
static_assert(expect<one_then_zero, node<24>, "a", "b">);
static_assert(expect<script<set_timeout<2, a>, set_timeout<0, b>>, with_stall<node<24>, 0>, "b", "a">);
// [/one ms]

// [ticks]
using ticks = script<promise_then<b, next_tick<c>, promise_then<b>>, next_tick<a>>;
static_assert(expect<ticks, node<24>, "a", "b", "b", "c"> && !runs_on<ticks, browser>);
// [/ticks]

// [timers first]
static_assert(expect<script<stat_file<b>, set_timeout<0, a>, busy<2>>, node<24>, "a", "b">);
using from_a_module = js_module<R"(setTimeout(() => console.log('timer'));
                                   setImmediate(() => console.log('immediate')))">;
static_assert(expect<from_a_module, node<20>, "immediate", "timer">);  // it ran in poll, and check is next
static_assert(may_print<from_a_module, node<22>, "timer", "immediate">);
// [/timers first]

// [pending]
constexpr trace_view failing = trace<script<failed_connection<a>, stat_file<b>>, node<24>>;
static_assert(failing.printing("a").phase == "pending" && failing.printing("b").phase == "poll");
// [/pending]

// [check]
static_assert(trace<script<set_immediate<a>>, node<24>>.printing("a").phase == "check");
// [/check]

// [poll waits]
static_assert(expect<script<set_timeout<100, b>, read_file<a>>, node<24>, "a", "b">);
constexpr trace_view waiting = trace<script<set_timeout<100, b>, at_any_time<a>>, with_stall<node<24>, 0>, 1>;
static_assert(waiting.find("b") < waiting.find("a") && waiting.printing("b").time_ms == 100);
// [/poll waits]

// [closing]
using closing = script<socket_close<c>, set_immediate<b>, server_close<a>>;
static_assert(expect<closing, node<24>, "a", "b", "c">);
static_assert(trace<closing, node<24>>.printing("c").phase == "close");
static_assert(trace<closing, node<24>>.printing("a").phase == "script");
// [/closing]

// [between lists]
using two_lists = script<set_timeout<10, a, promise_then<b>>, set_timeout<100, c>, busy<150>>;
static_assert(expect<two_lists, node<10>, "a", "b", "c">);
// [/between lists]

// [turns of the race]
constexpr trace_view timer_is_due = trace<timeout_or_immediate, node<24>, 1>;
static_assert(timer_is_due.printing("timeout").turn == 1 && timer_is_due.printing("setImmediate").turn == 1);
constexpr trace_view timer_is_not = trace<timeout_or_immediate, node<24>, 0>;
static_assert(timer_is_not.printing("setImmediate").turn == 1 && timer_is_not.printing("timeout").turn > 1);
// [/turns of the race]

// [turns after reading]
constexpr trace_view reading = trace<after_reading, node<24>>;
static_assert(reading.printing("readFile").phase == "poll" && reading.printing("timeout").phase == "timers");
static_assert(reading.printing("setImmediate").turn == reading.printing("readFile").turn);
static_assert(reading.printing("timeout").turn > reading.printing("readFile").turn);
// [/turns after reading]

int main() {}
