#include "rule.hpp"

using namespace rules;

namespace {

template <int Depth, class... Innermost>
struct nested : set_timeout<0, nested<Depth - 1, Innermost...>> {};

template <class... Innermost>
struct nested<0, Innermost...> : block<Innermost...> {};

using three_then_zero = block<set_timeout<3, a>, set_timeout<0, b>>;
using steady_chromium = with_stall<chromium, 0>;
using steady_firefox = with_stall<firefox, 0>;

}  // namespace

BOOST_AUTO_TEST_SUITE(browsers)

BOOST_AUTO_TEST_CASE(the_clamp_starts_at_the_fifth_call_in_firefox_and_the_seventh_in_chromium) {
  prints<script<nested<3, three_then_zero>>, steady_firefox, "b", "a">();
  prints<script<nested<4, three_then_zero>>, firefox, "a", "b">();
  prints<script<nested<5, three_then_zero>>, chromium, "b", "a">();
  prints<script<nested<6, three_then_zero>>, chromium, "a", "b">();
}

BOOST_AUTO_TEST_CASE(nesting_carries_through_jobs_but_not_through_messages) {
  using through_job = script<nested<6, promise_then<three_then_zero>>>;
  prints<through_job, chromium, "a", "b">();
  has_orders<through_job, browser, lines<"a", "b">, lines<"b", "a">>({0, 0});
  prints<script<nested<6, post_message<three_then_zero>>>, chromium, "b", "a">();
}

BOOST_AUTO_TEST_CASE(chromium_queues_a_zero_timer_at_the_call) {
  using overdue = script<set_timeout<20, a>, busy<25>, set_timeout<0, b>>;
  prints<overdue, chromium, "b", "a">();
  prints<overdue, firefox, "a", "b">();
  prints<script<set_timeout<20, a>, busy<25>, set_timeout<1, b>>, chromium, "a", "b">();
}

BOOST_AUTO_TEST_CASE(chromium_sorts_a_long_delay_later) {
  using two_hops = script<set_timeout<35, a>, set_timeout<20, set_timeout<20, b>>>;
  prints<two_hops, steady_chromium, "b", "a">();
  prints<two_hops, steady_firefox, "a", "b">();
}

BOOST_AUTO_TEST_CASE(a_due_timer_against_a_message) {
  using due = script<set_timeout<1, a>, busy<4>, post_message<b>>;
  prints<due, chromium, "b", "a">();
  prints<due, steady_firefox, "a", "b">();
}

// The search first takes the timers to be alone once the first message has gone.
BOOST_AUTO_TEST_CASE(firefox_still_runs_batches_when_a_message_comes_late) {
  using late =
      script<post_message<d>, set_timeout<100, set_timeout<0, a>, post_message<b>, set_timeout<0, c>>>;
  has_orders<late, firefox, lines<"d", "a", "c", "b">, lines<"d", "a", "b", "c">>({0, 4});
}

BOOST_AUTO_TEST_CASE(firefox_runs_due_timers_back_to_back_unless_one_is_slow) {
  using between = script<set_timeout<0, a>, post_message<b>, set_timeout<0, c>>;
  prints<between, chromium, "a", "b", "c">();
  has_orders<between, firefox, lines<"a", "c", "b">, lines<"a", "b", "c">>({0, 4});
  has_orders<between, browser, lines<"a", "b", "c">, lines<"a", "c", "b">, lines<"b", "a", "c">>({0, 0, 0});
  prints<script<set_timeout<0, a, busy<6>>, post_message<b>, set_timeout<0, c>>, firefox, "a", "b", "c">();
}

BOOST_AUTO_TEST_CASE(chromium_lets_a_task_through_after_three_due_timers) {
  using crowded = script<set_timeout<0, set_timeout<0, e>>, set_timeout<1, a>, set_timeout<1, b>,
                         set_timeout<1, c>, set_timeout<1, d>, busy<60>>;
  prints<crowded, steady_chromium, "a", "b", "c", "e", "d">();
}

BOOST_AUTO_TEST_CASE(the_browsers_own_tasks_can_upset_that_count) {
  has_orders<script<set_timeout<0, set_timeout<0, b>>, set_timeout<1, a>, busy<60>>, chromium,
             lines<"a", "b">, lines<"b", "a">>({0, 1});
}

BOOST_AUTO_TEST_CASE(firefox_repeats_an_interval_after_its_callback) {
  using zero =
      script<let<"i", set_interval<0, a, on_run<1, set_timeout<0, b>>, on_run<2, clear_interval<"i">>>>>;
  prints<zero, chromium, "a", "a", "b">();
  prints<zero, firefox, "a", "b", "a">();
  using overrun = script<
      let<"i", set_interval<20, a, on_run<1, set_timeout<30, b>, busy<90>>, on_run<2, clear_interval<"i">>>>>;
  prints<overrun, firefox, "a", "b", "a">();
}

BOOST_AUTO_TEST_CASE(a_cleared_timer_still_takes_a_turn_in_firefox) {
  using stale_alarm = script<let<"t", set_timeout<1, d>>, busy<60>, clear_timeout<"t">, post_message<a>,
                             set_timeout<0, c>, post_message<b>>;
  prints<stale_alarm, firefox, "a", "b", "c">();
  prints<script<let<"t", set_timeout<0, d>>, clear_timeout<"t">, post_message<b>, set_timeout<0, a>>, firefox,
         "a", "b">();
}

BOOST_AUTO_TEST_CASE(a_zero_timer_waits_for_firefoxs_late_alarm) {
  has_orders<script<set_timeout<1, a>, busy<4>, set_timeout<0, b>, post_message<c>>, firefox,
             lines<"a", "b", "c">, lines<"a", "c", "b">, lines<"c", "a", "b">>({0, 4, 4});
}

BOOST_AUTO_TEST_CASE(the_standard_keeps_a_timer_behind_an_earlier_shorter_one) {
  prints<script<set_timeout<5, a>, set_timeout<10, b>, set_timeout<10, c>>, browser, "a", "b", "c">();
}

BOOST_AUTO_TEST_CASE(a_frame_comes_between_any_two_tasks_but_not_late) {
  has_orders<script<request_animation_frame<c>, set_timeout<0, a>, set_timeout<0, b>>, chromium,
             lines<"a", "b", "c">, lines<"a", "c", "b">, lines<"c", "a", "b">>({0, 0, 0});
  has_orders<script<request_animation_frame<a>, set_timeout<30, b>>, chromium, lines<"a", "b">,
             lines<"b", "a">>({0, 13});
  prints<script<request_animation_frame<a>, set_timeout<100, b>>, browser, "a", "b">();
}

BOOST_AUTO_TEST_CASE(a_frame_runs_its_callbacks_with_only_jobs_between) {
  using frame =
      script<request_animation_frame<a, set_timeout<0, d>, promise_then<b, cancel_animation_frame<"last">>>,
             request_animation_frame<c>, let<"last", request_animation_frame<e>>>;
  prints<frame, browser, "a", "b", "c", "d">();
}

BOOST_AUTO_TEST_CASE(the_next_frame_is_a_frames_length_away) {
  prints<script<request_animation_frame<request_animation_frame<b>, set_timeout<5, a>>>,
         with_stall<chromium, 5>, "a", "b">();
}

BOOST_AUTO_TEST_CASE(idle_callbacks_follow_runnable_tasks) {
  prints<script<request_idle_callback<b>, request_idle_callback<c>, set_timeout<0, a>>, browser, "a", "b",
         "c">();
}

BOOST_AUTO_TEST_CASE(one_job_serves_all_observers_in_the_order_of_creation) {
  using observed = script<let<"older", mutation_observer<b, on_run<1, mutate<"older">>>>,
                          let<"newer", mutation_observer<c>>, promise_then<a>, mutate<"newer">,
                          promise_then<d>, mutate<"older">, mutate<"newer">>;
  prints<observed, browser, "a", "b", "c", "d", "b">();
}

BOOST_AUTO_TEST_CASE(jobs_run_between_listeners_only_for_a_real_event) {
  using listeners = block<add_event_listener<"click", a, promise_then<b>>, add_event_listener<"click", c>>;
  prints<script<listeners, dispatch_event<"click">, d>, browser, "a", "c", "d", "b">();
  prints<script<listeners, user_event<"click">, d>, browser, "d", "a", "b", "c">();
}

BOOST_AUTO_TEST_CASE(the_network_takes_any_time_up_to_its_latency) {
  using race = script<http_response<a>, set_timeout<500, b>>;
  has_orders<race, chromium, lines<"a", "b">, lines<"b", "a">>({0, 0});
  has_orders<race, with_latency<chromium, 480>, lines<"a", "b">, lines<"b", "a">>({0, 20});
  prints<race, with_latency<chromium, 100>, "a", "b">();
}

BOOST_AUTO_TEST_CASE(a_throw_fires_error_at_once_and_everything_else_still_runs) {
  prints<script<add_event_listener<"error", a>, set_timeout<0, c>,
                queue_microtask<queue_microtask<b>, throw_error<>>>,
         browser, "a", "b", "c", uncaught<"Error">>();
}

BOOST_AUTO_TEST_CASE(an_unhandled_rejection_is_a_task) {
  using listeners = block<add_event_listener<"unhandledrejection", b>,
                          add_event_listener<"rejectionhandled", d>, let<"p", promise_reject<>>>;
  using handle_it = promise_chain<named<"p">, catch_do<c>>;
  prints<script<listeners, set_timeout<0, a>, set_timeout<100, handle_it>>, chromium, "a", "b", "c", "d",
         uncaught<"Error">>();
  prints<script<listeners, set_timeout<0, handle_it>>, chromium, "c">();
}

BOOST_AUTO_TEST_CASE(the_classic_browser_has_immediates) {
  using both = script<set_timeout<0, b>, let<"i", set_immediate<c>>, set_immediate<a>, clear_immediate<"i">>;
  has_orders<both, classic_browser, lines<"a", "b">, lines<"b", "a">>({0, 4});
}

BOOST_AUTO_TEST_SUITE_END()
