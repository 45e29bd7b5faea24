#include "rule.hpp"

using namespace rules;

namespace {

using survives = process_on<"uncaughtException", console_log<"caught">>;

}  // namespace

BOOST_AUTO_TEST_SUITE(node_process)

BOOST_AUTO_TEST_CASE(an_uncaught_error_runs_only_the_exit_listeners) {
  using crash = script<process_on<"beforeExit", e>, process_on<"exit", b>,
                       set_timeout<0, a, next_tick<e>, promise_then<e>, throw_error<"boom", "RangeError">>,
                       set_timeout<0, e>>;
  prints<crash, node<24>, "a", "b", uncaught<"RangeError">>();
  static_assert(orders<crash, node<24>>[0].exit_code == 1);
}

BOOST_AUTO_TEST_CASE(after_a_handled_throw_the_batch_goes_on_before_the_drain) {
  using batch =
      script<survives, set_immediate<next_tick<b>, throw_error<>>, set_immediate<a>, set_immediate<c>>;
  prints<batch, node<24>, "caught", "a", "b", "c">();
  prints<batch, node<10>, "caught", "a", "c", "b">();
  using list = script<survives, set_timeout<5, next_tick<b>, throw_error<>>, set_timeout<5, a>, busy<10>>;
  prints<list, node<24>, "caught", "a", "b">();
}

BOOST_AUTO_TEST_CASE(an_interval_that_throws_stops_on_node_10) {
  using throwing =
      script<survives, let<"i", set_interval<5, on_run<1, throw_error<>>, a, clear_interval<"i">>>>;
  prints<throwing, node<10>, "caught">();
  prints<throwing, node<11>, "caught", "a">();
}

BOOST_AUTO_TEST_CASE(a_throw_in_a_tick_abandons_the_drain_and_one_in_a_job_does_not) {
  prints<script<survives, set_timeout<0, a>, next_tick<throw_error<>>, next_tick<b>, busy<5>>, node<24>,
         "caught", "a", "b">();
  prints<script<survives, set_timeout<0, b>, queue_microtask<throw_error<>>, queue_microtask<a>, busy<5>>,
         node<24>, "caught", "a", "b">();
}

BOOST_AUTO_TEST_CASE(what_a_throw_left_behind_against_the_next_immediate) {
  using from_poll = script<survives, stat_file<set_immediate<b>, next_tick<a>, throw_error<>>>;
  prints<from_poll, node<11>, "caught", "b", "a">();
  prints<from_poll, node<24>, "caught", "a", "b">();
  using from_drain =
      script<survives, set_timeout<100, set_immediate<b>, next_tick<throw_error<>>, next_tick<a>>>;
  prints<from_drain, node<10>, "caught", "a", "b">();
  has_orders<from_drain, node<26>, lines<"caught", "b", "a">, lines<"caught", "a", "b">>({0, 0});
}

BOOST_AUTO_TEST_CASE(a_throw_in_the_last_immediate_starts_a_new_batch) {
  using last =
      script<survives,
             set_immediate<set_timeout<0, c>, busy<4>, set_immediate<a>, next_tick<b>, throw_error<>>>;
  prints<last, node<10>, "caught", "c", "b", "a">();
  prints<last, node<11>, "caught", "a", "b", "c">();
}

BOOST_AUTO_TEST_CASE(a_rejection_in_an_exit_listener_is_still_reported) {
  prints<script<process_on<"exit", a, promise_reject<>>>, node<24>, "a", uncaught<"Error">>();
}

BOOST_AUTO_TEST_CASE(node_12_drains_after_a_throw_in_the_script) {
  using in_script = script<survives, set_timeout<0, b>, next_tick<a>, busy<5>, throw_error<>>;
  prints<in_script, node<11>, "caught", "b", "a">();
  prints<in_script, node<12>, "caught", "a", "b">();
}

BOOST_AUTO_TEST_CASE(an_unhandled_rejection_is_fatal_from_node_15) {
  using forgotten = script<set_timeout<0, b>, promise_reject<>, promise_then<a>>;
  prints<forgotten, node<14>, "a", "b", uncaught<"Error">>();
  prints<forgotten, node<16>, "a", uncaught<"Error">>();
}

BOOST_AUTO_TEST_CASE(rejections_are_reported_at_the_end_of_the_drain) {
  using listeners = block<process_on<"unhandledRejection", a>, process_on<"rejectionHandled", c>,
                          let<"p", promise_reject<>>>;
  using handle_it = promise_chain<named<"p">, catch_do<b>>;
  prints<script<listeners, promise_then<next_tick<handle_it>>>, node<24>, "b">();
  prints<script<listeners, set_immediate<handle_it>, set_immediate<d>>, node<24>, "a", "b", "c", "d">();
}

BOOST_AUTO_TEST_CASE(from_node_20_a_listener_cannot_save_the_rest_of_the_batch) {
  using saving =
      script<process_on<"unhandledRejection", a, on_run<1, promise_chain<named<"second">, catch_do<b>>>>,
             promise_reject<>, let<"second", promise_reject<>>>;
  prints<saving, node<18>, "a", "b">();
  prints<saving, node<20>, "a", "a", "b">();
}

BOOST_AUTO_TEST_CASE(before_exit_restarts_the_loop_for_a_timer_but_not_for_a_tick) {
  prints<
      script<process_on<"beforeExit", a, next_tick<b>, on_run<1, set_timeout<0, c>>>, process_on<"exit", d>>,
      node<24>, "a", "b", "c", "a", "b", "d">();
}

BOOST_AUTO_TEST_CASE(jobs_follow_a_natural_exit_only) {
  using listener = process_on<"exit", a, set_immediate<e>, next_tick<e>, promise_then<b>>;
  prints<script<listener>, node<24>, "a", "b">();
  using early = script<listener, set_immediate<next_tick<e>, process_exit<2>, e>, set_immediate<e>>;
  prints<early, node<24>, "a", exits_with<2>>();
  static_assert(orders<early, node<24>>[0].exit_code == 2);
}

BOOST_AUTO_TEST_SUITE_END()
