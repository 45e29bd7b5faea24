#include "rule.hpp"

using namespace rules;

namespace {

using four_turns = set_immediate<
    console_log<"1">,
    set_immediate<console_log<"2">, set_immediate<console_log<"3">, set_immediate<console_log<"4">>>>>;

}  // namespace

BOOST_AUTO_TEST_SUITE(node_phases)

BOOST_AUTO_TEST_CASE(the_phases_come_in_their_order) {
  using tour =
      script<set_timeout<0, a, socket_close<e>, set_immediate<d>, post_message<c>, failed_connection<b>>>;
  prints<tour, node<12>, "a", "b", "c", "d", "e">();
  prints<tour, node<24>, "a", "b", "c", "d", "e">();
}

BOOST_AUTO_TEST_CASE(an_immediate_from_check_waits_for_close_and_timers) {
  prints<
      script<set_immediate<set_immediate<d>, set_timeout<0, c>, socket_close<b>, busy<3>>, set_immediate<a>>,
      node<24>, "a", "b", "c", "d">();
}

BOOST_AUTO_TEST_CASE(after_io_an_immediate_beats_an_overdue_timer) {
  prints<script<stat_file<set_timeout<0, b>, set_immediate<a>, busy<10>>>, node<24>, "a", "b">();
}

BOOST_AUTO_TEST_CASE(handles_close_in_reverse_and_a_server_in_a_tick) {
  prints<script<socket_close<d>, socket_close<c>, promise_then<b>, server_close<a>>, node<24>, "a", "b", "c",
         "d">();
}

BOOST_AUTO_TEST_CASE(pending_callbacks_also_follow_poll_from_libuv_1_44_2) {
  using from_poll = script<stat_file<failed_connection<a>, set_immediate<b>>>;
  prints<from_poll, node<12>, "b", "a">();
  prints<from_poll, node<14>, "a", "b">();
}

BOOST_AUTO_TEST_CASE(read_file_takes_four_polls_before_node_26) {
  using reading = script<read_file<a>, four_turns>;
  has_orders<reading, node<24>, lines<"1", "2", "3", "a", "4">, lines<"1", "2", "3", "4", "a">>({0, 0});
  has_orders<reading, node<26>, lines<"a", "1", "2", "3", "4">, lines<"1", "a", "2", "3", "4">,
             lines<"1", "2", "a", "3", "4">, lines<"1", "2", "3", "a", "4">, lines<"1", "2", "3", "4", "a">>(
      {0});
}

BOOST_AUTO_TEST_CASE(a_request_from_a_callback_waits_for_another_poll) {
  has_orders<script<stat_file<stat_file<b>, set_immediate<a>>>, node<24>, lines<"a", "b">>({0});
}

BOOST_AUTO_TEST_CASE(a_slow_file_costs_stall) {
  prints<script<read_file<a>, set_timeout<100, b>>, node<24>, "a", "b">();
  has_orders<script<read_file<a>, set_timeout<10, b>>, node<24>, lines<"a", "b">, lines<"b", "a">>({0, 10});
}

BOOST_AUTO_TEST_CASE(ports_deliver_in_poll_with_a_drain_after_each) {
  prints<script<set_immediate<d>, post_message<a, next_tick<b>>, post_message<c>>, node<24>, "a", "b", "c",
         "d">();
}

BOOST_AUTO_TEST_CASE(a_port_made_during_poll_waits_for_the_next_one) {
  prints<script<stat_file<post_message<b>, set_immediate<a>>>, node<24>, "a", "b">();
  prints<script<post_message<post_message<b>, set_immediate<a>>>, node<24>, "a", "b">();
}

BOOST_AUTO_TEST_CASE(a_listening_port_keeps_the_loop_alive) {
  prints<script<set_timeout<100, post_message<a>>>, node<24>, "a">();
}

BOOST_AUTO_TEST_CASE(libuv_1_45_tests_liveness_after_the_timers) {
  using overdue = script<set_immediate<a, let<"t", set_timeout<0, b>>, unref_handle<"t">, busy<5>>>;
  prints<overdue, node<18>, "a">();
  prints<overdue, node<20>, "a", "b">();
  using last_timer = script<set_timeout<100, a, let<"i", set_immediate<b>>, unref_handle<"i">>>;
  prints<last_timer, node<18>, "a", "b">();
  prints<last_timer, node<20>, "a">();
}

BOOST_AUTO_TEST_CASE(no_liveness_test_follows_the_entry_pass) {
  prints<script<set_timeout<0, a, let<"i", set_immediate<b>>, unref_handle<"i">>, busy<5>>, node<20>, "a",
         "b">();
}

BOOST_AUTO_TEST_SUITE_END()
