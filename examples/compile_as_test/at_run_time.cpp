// Boost.Test assertions about a program that is known only at run time.

// [boost test]
#define BOOST_TEST_MODULE orders
#include <boost/test/included/unit_test.hpp>
#include <tickwise/js_text.hpp>
#include <tickwise/report/boost_test.hpp>

using namespace tickwise;

std::string with_deadline(int ms) {
  return "setTimeout(() => console.log('deadline'), " + std::to_string(ms) +
         ");"
         "setImmediate(() => console.log('work'));";
}

BOOST_AUTO_TEST_CASE(a_short_deadline_races_the_work) {
  BOOST_TEST(boost_test::expect(js_text{with_deadline(500)}, node<24>{}, {"work", "deadline"}));
  BOOST_TEST(boost_test::expect_orders(js_text{with_deadline(5)}, node<24>{},
                                       {{"work", "deadline"}, {"deadline", "work"}}));
}
// [/boost test]

BOOST_AUTO_TEST_CASE(a_module_may_await) {
  const js_text awaits{"await 0; console.log('done')"};
  BOOST_TEST(boost_test::expect(awaits.as_module(), node<24>{}, {"done"}));
  BOOST_TEST(!boost_test::expect(awaits, node<24>{}, {"done"}));
}
