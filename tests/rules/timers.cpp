#include "../../examples/article.hpp"
#include "rule.hpp"

using namespace rules;

BOOST_AUTO_TEST_SUITE(timers)

BOOST_AUTO_TEST_CASE(the_articles_programs) {
  using namespace article;
  prints<sync_then_timer, node<24>, "同步代码1", "同步代码2", "同步代码3", "promise.then", "setTimeout">();
  prints<two_timers, node<11>, "timeout1", "promise1", "timeout2", "promise2">();
  has_orders<two_timers, node<10>, lines<"timeout1", "timeout2", "promise1", "promise2">,
             lines<"timeout1", "promise1", "timeout2", "promise2">>({0, 1});
  prints<tick_first, node<24>, "nextTick", "promise", "timeout">();
  has_orders<timeout_or_immediate, node<24>, lines<"setImmediate", "timeout">,
             lines<"timeout", "setImmediate">>({0, 1});
  prints<after_reading, node<24>, "readFile", "setImmediate", "timeout">();
  prints<three_then_zero, classic_browser, "3 ms", "0 ms">();
}

BOOST_AUTO_TEST_CASE(an_order_needs_as_much_stall_as_the_delays_differ) {
  has_orders<script<set_timeout<2, a>, set_timeout<1, b>>, node<24>, lines<"b", "a">, lines<"a", "b">>(
      {0, 1});
  using far_apart = script<set_timeout<100, a>, set_timeout<0, b>>;
  prints<far_apart, with_stall<node<24>, 98>, "b", "a">();
  has_orders<far_apart, with_stall<node<24>, 99>, lines<"b", "a">, lines<"a", "b">>({0, 99});
}

BOOST_AUTO_TEST_CASE(odd_delays) {
  using odd =
      script<set_timeout<80, d>, set_timeout<1, a>, set_timeout<-5, b>, set_timeout<(1LL << 32) + 200, c>>;
  prints<odd, node<24>, "a", "b", "c", "d">();
  prints<odd, chromium, "b", "a", "d", "c">();
}

BOOST_AUTO_TEST_CASE(every_call_reads_the_clock) {
  has_orders<script<set_timeout<0, a>, set_immediate<c>, set_timeout<0, b>>, node<24>, lines<"c", "a", "b">,
             lines<"a", "b", "c">, lines<"a", "c", "b">>({0, 1, 1});
}

BOOST_AUTO_TEST_CASE(node_runs_a_list_whole) {
  using late_joiner =
      script<set_timeout<60, a>, set_timeout<120, b>, busy<125>, set_timeout<60, c>, busy<75>>;
  prints<late_joiner, node<24>, "a", "c", "b">();
  prints<late_joiner, node<10>, "a", "c", "b">();
  prints<late_joiner, firefox, "a", "b", "c">();
}

BOOST_AUTO_TEST_CASE(a_list_keeps_the_expiry_of_its_cleared_head) {
  using cleared = script<let<"head", set_timeout<60, c>>, set_timeout<120, b>, busy<125>, set_timeout<60, a>,
                         clear_timeout<"head">, busy<75>>;
  prints<cleared, node<24>, "a", "b">();
  prints<cleared, chromium, "b", "a">();
}

BOOST_AUTO_TEST_CASE(a_slow_callback_does_not_move_now) {
  prints<script<set_timeout<10, a, set_immediate<b>, busy<120>>, set_timeout<100, c>>, node<24>, "a", "b",
         "c">();
}

BOOST_AUTO_TEST_CASE(old_libuv_runs_a_timer_that_falls_due_in_the_last_drain) {
  using refreshing = script<set_timeout<10, a, set_immediate<b>, next_tick<busy<120>, set_timeout<200>>>,
                            set_timeout<100, c>>;
  prints<refreshing, node<20>, "a", "c", "b">();
  prints<refreshing, node<24>, "a", "b", "c">();
}

BOOST_AUTO_TEST_CASE(an_interval_against_a_timeout_that_it_sets) {
  using inner =
      script<let<"i", set_interval<60, on_run<1, set_timeout<60, b>>, on_run<2, a, clear_interval<"i">>>>>;
  prints<inner, node<24>, "b", "a">();
  prints<inner, chromium, "a", "b">();
  prints<inner, firefox, "a", "b">();
  has_orders<inner, browser, lines<"a", "b">, lines<"b", "a">>({0, 0});
}

BOOST_AUTO_TEST_CASE(an_interval_counts_from_the_start_of_its_callback) {
  using slow = script<let<
      "i", set_interval<140, on_run<1, busy<120>, set_timeout<110, b>>, on_run<2, a, clear_interval<"i">>>>>;
  prints<slow, node<24>, "a", "b">();
  prints<slow, node<10>, "a", "b">();
}

BOOST_AUTO_TEST_CASE(after_an_overrun_immediates_precede_the_repeat) {
  using overrun = script<
      let<"i", set_interval<10, on_run<1, set_immediate<a>, busy<30>>, on_run<2, b, clear_interval<"i">>>>>;
  prints<overrun, node<24>, "a", "b">();
  prints<overrun, node<10>, "a", "b">();
}

BOOST_AUTO_TEST_CASE(chromium_keeps_an_intervals_beat) {
  // The first run ends at 680. Chromium's next runs are at 680 and 800, Firefox's at 680 and 880.
  using overrun = script<let<"i", set_interval<200, on_run<1, busy<480>>, on_run<3, a, clear_interval<"i">>>>,
                         set_timeout<840, b>>;
  prints<overrun, with_stall<chromium, 30>, "a", "b">();
  prints<overrun, with_stall<firefox, 30>, "b", "a">();
}

BOOST_AUTO_TEST_CASE(clearing_from_a_callback_or_a_tick) {
  prints<script<set_timeout<0, a, clear_timeout<"t">>, let<"t", set_timeout<0, b>>>, node<10>, "a">();
  prints<script<set_immediate<a, clear_immediate<"i">>, let<"i", set_immediate<b>>>, node<10>, "a">();
  using from_tick = script<set_immediate<a, next_tick<clear_immediate<"i">>>, let<"i", set_immediate<b>>>;
  prints<from_tick, node<10>, "a", "b">();
  prints<from_tick, node<11>, "a">();
}

BOOST_AUTO_TEST_CASE(refresh_postpones_and_revives) {
  using postponed =
      script<let<"t", set_timeout<120, b>>, set_timeout<60, refresh_timer<"t">>, set_timeout<120, a>>;
  prints<postponed, node<24>, "a", "b">();
  using revived = script<let<"t", set_timeout<10, a>>, set_timeout<70, refresh_timer<"t">>>;
  prints<revived, node<24>, "a", "a">();
  prints<revived, node<11>, "a">();
}

BOOST_AUTO_TEST_CASE(an_unreferenced_timer_runs_only_while_the_loop_lives) {
  using unreferenced = script<let<"early", set_timeout<0, a>>, unref_handle<"early">,
                              let<"keeper", set_timeout<70, b>>, unref_handle<"keeper">, ref_handle<"keeper">,
                              let<"late", set_timeout<200, c>>, unref_handle<"late">>;
  prints<unreferenced, node<24>, "a", "b">();
}

BOOST_AUTO_TEST_CASE(node_10_moves_an_unreferenced_timer_out_of_its_list) {
  using middle = script<set_timeout<60, a>, let<"t", set_timeout<60, b>>, unref_handle<"t">,
                        set_timeout<60, c>, set_timeout<200>>;
  prints<middle, node<11>, "a", "b", "c">();
  has_orders<middle, node<10>, lines<"a", "c", "b">, lines<"a", "b", "c">>({0, 1});
}

BOOST_AUTO_TEST_SUITE_END()
