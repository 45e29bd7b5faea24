// What a body may hold. tests/errors has what it may not.
#include <boost/test/unit_test.hpp>
#include <string>
#include <tickwise/tickwise.hpp>

using namespace tickwise;

namespace {

constexpr auto says(const char* line) {
  return [=](task_list& list) { list.console_log(line); };
}

constexpr auto values_and_literals = [](task_list& main) {
  const long long large = 1LL << 40;
  const char* const name = "late";
  const task_handle late = main.set_timeout(500, says("never"));
  main.set_timeout(200, [=](task_list& timer) {
    timer.clear_timeout(late);
    timer.promise_then(says(name));
    timer.console_log(large);
  });
  main.set_timeout(0, [&](task_list& timer) { timer.console_log("captures nothing"); });
};
static_assert(expect<tasks<values_and_literals>, browser, "captures nothing", "1099511627776", "late">);

constexpr auto numbered = [](task_list& main) {
  int count = 0;
  const auto next = at_build_time([&](task_list& list) { list.console_log(++count); });
  main.set_timeout(0, next);
  main.queue_microtask(next);
};
static_assert(expect<tasks<numbered>, browser, "2", "1">);

}  // namespace

BOOST_AUTO_TEST_CASE(the_main_builder_may_refer_to_anything_and_a_body_may_own_text) {
  const std::string line = "a line too long for the string's own buffer";
  const explored found = explore(
      [&](task_list& main) { main.set_timeout(0, [=](task_list& timer) { timer.console_log(line); }); },
      browser{});
  BOOST_TEST((found[0][0] == line.c_str()));
}

BOOST_AUTO_TEST_CASE(a_handle_past_the_end_of_its_list_throws) {
  BOOST_CHECK_THROW(explore([](task_list& main) { main.clear_timeout({7}); }, browser{}), index_out_of_range);
}
