#include "rule.hpp"

using namespace rules;

namespace {

/// A job in each of five generations, so that a line's place among them shows its own generation.
using ruler = promise_chain<promise_resolve, then_do<console_log<"1">>, then_do<console_log<"2">>,
                            then_do<console_log<"3">>, then_do<console_log<"4">>, then_do<console_log<"5">>>;

template <class... Statements>
using measured = script<Statements..., ruler>;

}  // namespace

BOOST_AUTO_TEST_SUITE(promises)

BOOST_AUTO_TEST_CASE(awaiting_a_value_takes_one_job) {
  prints<measured<async_function<a, await<>, c>, b>, node<10>, "a", "b", "c", "1", "2", "3", "4", "5">();
}

BOOST_AUTO_TEST_CASE(awaiting_a_promise_takes_three_jobs_before_node_12) {
  using awaiting = measured<async_function<await<promise_resolve>, a>>;
  prints<awaiting, node<11>, "1", "2", "a", "3", "4", "5">();
  prints<awaiting, node<12>, "a", "1", "2", "3", "4", "5">();
  prints<awaiting, browser, "a", "1", "2", "3", "4", "5">();
}

BOOST_AUTO_TEST_CASE(adopting_a_promise_takes_two_more_jobs) {
  prints<measured<promise_chain<async_function<return_promise<promise_resolve>>, then_do<a>>>, node<24>, "1",
         "2", "a", "3", "4", "5">();
  prints<measured<promise_chain<promise_then<return_promise<promise_resolve>>, then_do<a>>>, node<24>, "1",
         "2", "3", "a", "4", "5">();
}

BOOST_AUTO_TEST_CASE(finally_waits_for_its_result_unless_it_throws) {
  prints<measured<promise_chain<promise_resolve, finally_do<a>, then_do<b>>>, node<24>, "a", "1", "2", "3",
         "b", "4", "5">();
  prints<measured<promise_chain<promise_reject<>, finally_do<a>, catch_do<b>>>, node<24>, "a", "1", "2", "3",
         "b", "4", "5">();
  prints<measured<promise_chain<promise_resolve, finally_do<throw_error<>>, catch_do<b>>>, node<24>, "1", "b",
         "2", "3", "4", "5">();
}

BOOST_AUTO_TEST_CASE(a_rejection_skips_then_and_a_catch_ends_it) {
  prints<measured<promise_chain<promise_reject<>, then_do<c>, catch_do<a>, catch_do<c>, then_do<b>>>,
         node<24>, "1", "a", "2", "3", "b", "4", "5">();
}

BOOST_AUTO_TEST_CASE(an_executor_runs_at_once_and_settles_once) {
  prints<script<promise_chain<new_promise<a, resolve_promise<>, reject_promise<>, throw_error<>>, then_do<c>>,
                b>,
         node<24>, "a", "b", "c">();
  prints<script<promise_chain<new_promise<throw_error<>, c>, catch_do<b>>, a>, node<24>, "a", "b">();
}

BOOST_AUTO_TEST_CASE(a_promise_is_settled_later) {
  prints<script<promise_chain<new_promise<set_timeout<0, resolve_promise<>, a>>, then_do<b>>>, node<24>, "a",
         "b">();
  using by_name = script<let<"p", new_promise<>>, let<"q", new_promise<>>,
                         promise_chain<named<"p">, then_do<c>>, promise_chain<named<"q">, catch_do<b>>,
                         set_timeout<0, reject_promise<"q">, resolve_promise<"p">, a>>;
  prints<by_name, browser, "a", "b", "c">();
}

BOOST_AUTO_TEST_CASE(a_rejected_await_throws_in_its_function) {
  using caught =
      script<promise_chain<async_function<try_catch<block<await<promise_reject<>>, e>, b>, throw_error<>>,
                           catch_do<c>>,
             a>;
  prints<caught, node<24>, "a", "b", "c">();
  prints<script<promise_chain<async_function<await<promise_reject<>>, e>, catch_do<a>>>, node<10>, "a">();
  prints<script<try_catch<block<set_timeout<0, c>, try_catch<throw_error<>, a, throw_error<>>, e>, b>>,
         node<24>, "a", "b", "c">();
}

BOOST_AUTO_TEST_SUITE_END()
