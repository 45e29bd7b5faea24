#include "rule.hpp"

using namespace rules;

BOOST_AUTO_TEST_SUITE(drains)

BOOST_AUTO_TEST_CASE(all_ticks_precede_the_jobs) {
  prints<script<queue_microtask<d>, next_tick<a, next_tick<c>>, next_tick<b>>, node<24>, "a", "b", "c",
         "d">();
}

BOOST_AUTO_TEST_CASE(a_tick_from_a_job_waits_for_all_jobs) {
  prints<script<promise_then<a, next_tick<d>, promise_then<c>>, promise_then<b>, set_immediate<e>>, node<24>,
         "a", "b", "c", "d", "e">();
}

BOOST_AUTO_TEST_CASE(node_10_drains_after_the_whole_batch_of_immediates) {
  using two = script<set_immediate<a, next_tick<b>>, set_immediate<c, promise_then<d>>>;
  prints<two, node<10>, "a", "c", "b", "d">();
  prints<two, node<11>, "a", "b", "c", "d">();
}

BOOST_AUTO_TEST_CASE(node_10_drains_between_lists) {
  prints<script<set_timeout<10, a, promise_then<b>>, set_timeout<70, c>, busy<80>>, node<10>, "a", "b",
         "c">();
}

BOOST_AUTO_TEST_CASE(every_version_drains_after_each_io_callback) {
  has_orders<script<stat_file<a, next_tick<b>>, stat_file<c, next_tick<d>>>, node<10>,
             lines<"a", "b", "c", "d">, lines<"c", "d", "a", "b">>({0, 0});
}

BOOST_AUTO_TEST_CASE(a_browser_has_one_queue_of_jobs) {
  prints<script<set_timeout<0, d>, queue_microtask<a, queue_microtask<c>>, promise_then<b>>, browser, "a",
         "b", "c", "d">();
}

using poller = let<"poll", define_function<let<"next", set_immediate<call_function<"poll">>>>>;

BOOST_AUTO_TEST_CASE(a_silent_cycle_lets_time_pass) {
  using stop = clear_immediate<"next">;
  prints<script<poller, call_function<"poll">, set_timeout<100, a, stop>>, node<24>, "a">();
  prints<script<poller, call_function<"poll">, read_file<a, stop>>, node<24>, "a">();
  prints<script<poller, call_function<"poll">, set_timeout<100, b, stop>, stat_file<a>>, node<24>, "a",
         "b">();
}

BOOST_AUTO_TEST_SUITE_END()
