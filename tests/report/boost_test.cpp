#include <boost/test/unit_test.hpp>
#include <tickwise/report/boost_test.hpp>

using namespace tickwise;

namespace {

auto prints(std::string line) {
  return [line = std::move(line)](task_list& list) { list.console_log(line); };
}

void racing(task_list& main) {
  main.set_timeout(0, prints("late one"));
  main.set_immediate(prints("soon"));
}

void check_fails(boost::test_tools::assertion_result result, const std::string& reason) {
  BOOST_TEST(!result);
  const std::string message = result.message().str();
  BOOST_TEST(message.find(reason) != std::string::npos, message);
}

using a_b = script<console_log<"a">, console_log<"b">>;
constexpr script<a_b, set_timeout<0, process_exit<1>>, set_immediate<process_exit<0>>> flaky;
constexpr script<a_b, set_interval<100>> lingers;
constexpr node<24> node24;

}  // namespace

BOOST_AUTO_TEST_CASE(orders_are_compared_as_a_set) {
  const std::vector<std::string> first{"soon", "late one"};
  BOOST_TEST(boost_test::expect_orders(racing, node<24>{}, {{"late one", "soon"}, first}));
  check_fails(boost_test::expect_orders(racing, node<24>{}, {first}),
              "order 2, stall 1 ms: [late one] [soon]");
  check_fails(boost_test::expect_orders(racing, node<24>{}, {}), "not expected");
  check_fails(boost_test::expect(racing, with_stall<node<24>, 0>{}, {"soon", "late"}),
              "first difference, at line 2: expected [late] but got [late one]");
  BOOST_TEST(boost_test::expect(racing, with_stall<node<24>, 0>{}, first));
}

BOOST_AUTO_TEST_CASE(precedence_is_checked_in_every_order) {
  BOOST_TEST(boost_test::expect_before(racing, with_stall<node<24>, 0>{}, "soon", "late one"));
  check_fails(boost_test::expect_before(racing, node<24>{}, "soon", "late one"), "order 2 prints [late one]");
}

BOOST_AUTO_TEST_CASE(an_error_has_to_be_named) {
  using crash = script<emit_type<int>, throw_error<"no", "TypeError">>;
  BOOST_TEST(boost_test::expect(crash{}, browser{}, {boost::hana::type_c<int>, uncaught<"TypeError">}));
  check_fails(boost_test::expect(crash{}, browser{}, {boost::hana::type_c<int>}),
              "but got uncaught<TypeError>");
}

BOOST_AUTO_TEST_CASE(no_answer_fails_every_assertion) {
  check_fails(boost_test::expect_orders(racing, browser{}, {}), "set_immediate");
  check_fails(boost_test::expect(racing, browser{}, {}), "set_immediate");
  check_fails(boost_test::expect_before(racing, browser{}, "soon", "late one"), "set_immediate");
}

BOOST_AUTO_TEST_CASE(a_failing_run_fails_each_check) {
  BOOST_TEST(!boost_test::expect(flaky, node24, {"a", "b"}));
  BOOST_TEST(!boost_test::expect(lingers, node24, {"a", "b"}));
  BOOST_TEST(!boost_test::expect_before(lingers, node24, "a", "b"));
  const std::string message = boost_test::expect_before(flaky, node24, "a", "b").message().str();
  BOOST_TEST(message.find("follow the two lines with exits_with<1>") != std::string::npos, message);
}

BOOST_AUTO_TEST_CASE(a_named_failure_has_to_happen) {
  BOOST_TEST(boost_test::expect(lingers, node24, {"a", "b", never_exits}));
  BOOST_TEST(boost_test::expect_orders(flaky, node24, {{"a", "b"}, {"a", "b", exits_with<1>}}));
  BOOST_TEST(boost_test::expect_before(flaky, node24, "a", "b", exits_with<1>));
  BOOST_TEST(!boost_test::expect_before(a_b{}, node24, "a", "b", exits_with<1>));
  BOOST_TEST(!boost_test::expect(a_b{}, node24, {"a", "b", never_exits}));
}
