// One program for each rule by which hosts differ, besides those that the article's claims already need. The
// names are those of host/rules/scheduling.hpp.

#include <tickwise/js.hpp>

using namespace tickwise;

using a = console_log<"a">;
using b = console_log<"b">;
using c = console_log<"c">;

/// The program prints `a` then `b` on one host, and `b` then `a` on the other.
template <class Program, class First, class Second>
constexpr bool swaps = expect<Program, First, "a", "b"> && expect<Program, Second, "b", "a">;

// await_wraps_promises
static_assert(swaps<script<async_function<await<promise_resolve>, b>, promise_then<a>>, node<11>, node<12>>);

// yield_star_awaits_twice
using delegating = js<R"(
  async function* inner() { yield 1 }
  async function* outer() { yield* inner() }
  outer().next().then(() => console.log('b'));
  Promise.resolve().then().then().then(() => console.log('a'));)">;
static_assert(swaps<delegating, node<18>, node<20>>);

// module_failure_jobs
using failing_module = js_module<R"(
  process.on('uncaughtException', () => console.log('a'));
  Promise.resolve().then().then().then().then().then(() => console.log('b'));
  throw new Error();)">;
static_assert(swaps<failing_module, node<20>, node<16>>);

// unhandled_rejection_is_fatal
using forgotten = script<set_timeout<0, a>, promise_reject<>>;
static_assert(always_prints<forgotten, node<14>, "a"> && never_prints<forgotten, node<15>, "a">);

// rejection_batch_is_fixed
using saving = script<process_on<"unhandledRejection", a, promise_chain<named<"second">, catch_do<>>>,
                      promise_reject<>, let<"second", promise_reject<>>>;
static_assert(expect<saving, node<18>, "a"> && expect<saving, node<20>, "a", "a">);

// read_file_polls, promised_read_file_polls and write_file_polls
template <class Program>
constexpr bool is_quick_from_26 =
    always_before<Program, node<24>, "a", "b"> && may_print<Program, node<26>, "b", "a">;
static_assert(is_quick_from_26<script<read_file<b>, set_immediate<a>>>);
static_assert(is_quick_from_26<js<R"(require('fs').promises.readFile(__filename).then(() => console.log('b'));
                                     setImmediate(() => console.log('a'));)">>);
static_assert(is_quick_from_26<js<R"(require('fs').writeFile('out.txt', 'text', () => console.log('b'));
                                     setImmediate(() => console.log('a'));)">>);

// one_handle_per_timer_list
using unreferenced = script<set_timeout<60, c>, let<"t", set_timeout<60, b>>, unref_handle<"t">,
                            set_timeout<60, a>, set_timeout<200>>;
static_assert(may_print<unreferenced, node<10>, "c", "a", "b"> &&
              expect<unreferenced, node<11>, "c", "b", "a">);

// refresh_revives_unreferenced
using revived = script<let<"t", set_timeout<10, a>>, set_timeout<70, refresh_timer<"t">>>;
static_assert(expect<revived, node<11>, "a"> && expect<revived, node<12>, "a", "a">);

// drains_after_script_throws and drains_before_immediates
template <class... Body>
using surviving = script<process_on<"uncaughtException">, Body...>;
static_assert(swaps<surviving<set_timeout<0, a>, next_tick<b>, busy<5>, throw_error<>>, node<11>, node<12>>);
static_assert(swaps<surviving<stat_file<set_immediate<a>, next_tick<b>, throw_error<>>>, node<11>, node<24>>);

// liveness_test_phase
using overdue = script<set_immediate<let<"t", set_timeout<0, a>>, unref_handle<"t">, busy<5>>>;
static_assert(expect<overdue, node<18>> && expect<overdue, node<20>, "a">);

// pending_rounds_after_poll
static_assert(swaps<script<stat_file<failed_connection<b>, set_immediate<a>>>, node<12>, node<14>>);

// timers_phase_sees_new_readings
using falls_due =
    script<set_timeout<10, set_immediate<b>, next_tick<busy<120>, set_timeout<200>>>, set_timeout<100, a>>;
static_assert(swaps<falls_due, node<20>, node<24>>);

// queue_microtask and message_ports
static_assert(!runs_on<script<queue_microtask<>>, node<10>> && runs_on<script<queue_microtask<>>, node<11>>);
static_assert(!runs_on<script<post_message<>>, node<10>> && runs_on<script<post_message<>>, node<11>>);

// nests_through_jobs
template <class... Body>
using in_two_timers = set_timeout<0, set_timeout<0, Body...>>;
using through_a_job =
    script<in_two_timers<in_two_timers<in_two_timers<promise_then<set_timeout<3, a>, set_timeout<0, b>>>>>>;
static_assert(expect<through_a_job, chromium, "a", "b">);

// long_delay_leeway
using two_hops = script<set_timeout<35, b>, set_timeout<20, set_timeout<20, a>>>;
static_assert(swaps<two_hops, with_stall<chromium, 0>, with_stall<firefox, 0>>);

// intervals
using repeating =
    script<let<"i", set_interval<0, on_run<1, set_timeout<0, b>>, on_run<2, a, clear_interval<"i">>>>>;
static_assert(swaps<repeating, chromium, firefox>);

// idles_after_timers and idle_wait
template <int Ms>
using idle_or_timer = script<request_idle_callback<a>, set_timeout<Ms, b>>;
static_assert(orders<idle_or_timer<2>, chromium>[0][0] == "a" &&
              orders<idle_or_timer<2>, firefox>[0][0] == "b");
static_assert(expect<idle_or_timer<30>, with_stall<chromium, 0>, "a", "b">);

// queues_waiting_messages
using two_ports = js<R"(
  const one = new MessageChannel(), other = new MessageChannel();
  one.port1.onmessage = ({ data }) => data === 2 ? other.port2.postMessage(0) : data === 4 && console.log('a');
  other.port1.onmessage = () => console.log('b');
  for (const each of [1, 2, 3, 4]) one.port2.postMessage(each);)">;
static_assert(swaps<two_ports, chromium, firefox>);

int main() {}
