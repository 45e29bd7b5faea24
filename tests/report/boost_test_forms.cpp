// The checks as Boost.Test assertions.
#include <boost/test/unit_test.hpp>
#include <tickwise/report/boost_test.hpp>

using namespace tickwise;

namespace {

using a_b = script<console_log<"a">, console_log<"b">>;
constexpr script<a_b, set_timeout<0, process_exit<1>>, set_immediate<process_exit<0>>> flaky;
constexpr script<a_b, set_interval<100>> lingers;
constexpr node<24> host;

}  // namespace

BOOST_AUTO_TEST_CASE(a_failing_run_fails_each_check) {
  BOOST_TEST(!boost_test::expect(flaky, host, {"a", "b"}));
  BOOST_TEST(!boost_test::expect(lingers, host, {"a", "b"}));
  BOOST_TEST(!boost_test::expect_before(lingers, host, "a", "b"));
  const std::string message = boost_test::expect_before(flaky, host, "a", "b").message().str();
  BOOST_TEST(message.find("follow the two lines with exits_with<1>") != std::string::npos, message);
}

BOOST_AUTO_TEST_CASE(a_named_failure_has_to_happen) {
  BOOST_TEST(boost_test::expect(lingers, host, {"a", "b", never_exits}));
  BOOST_TEST(boost_test::expect_orders(flaky, host, {{"a", "b"}, {"a", "b", exits_with<1>}}));
  BOOST_TEST(boost_test::expect_before(flaky, host, "a", "b", exits_with<1>));
  BOOST_TEST(!boost_test::expect_before(a_b{}, host, "a", "b", exits_with<1>));
  BOOST_TEST(!boost_test::expect(a_b{}, host, {"a", "b", never_exits}));
}
