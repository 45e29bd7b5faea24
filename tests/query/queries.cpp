// The names that must survive `using namespace tickwise` are checked with these in scope.
#include <poll.h>
#include <unistd.h>

#include <boost/test/unit_test.hpp>
#include <cmath>
#include <ranges>
#include <string>
#include <tickwise/tickwise.hpp>

using namespace tickwise;
namespace hana = boost::hana;

namespace {

using a = console_log<"a">;
using b = console_log<"b">;
using fixed = script<set_timeout<0, b>, a>;
using race = script<set_timeout<0, a>, set_immediate<b>, console_log<"first">>;
using crash = script<a, throw_error<"boom", "TypeError">>;
struct incomplete;

std::string spelled(engine::text_view text) { return {text.begin(), text.end()}; }

}  // namespace

// Predicates are false, not errors, where they do not hold.
static_assert(always_prints<fixed, browser, "a", "b">);
static_assert(!always_prints<fixed, browser, "a"> && !always_prints<fixed, browser, "a", "b", "c">);
static_assert(!always_prints<race, node<24>, "first", "b", "a">);
static_assert(may_print<race, node<24>, "first", "a", "b"> && !may_print<race, node<24>, "a", "first", "b">);
static_assert(always_before<race, node<24>, "first", "a"> && !always_before<race, node<24>, "b", "a">);
static_assert(!always_before<race, node<24>, "first", "never"> &&
              !always_before<race, node<24>, "never", "a">);
static_assert(!always_before<script<a, b, a>, browser, "a", "b"> && !always_before<fixed, browser, "a", "a">);
static_assert(order_count<race, node<24>> == 2 && order_count<race, with_stall<node<24>, 0>> == 1);
static_assert(runs_on<race, node<24>> && !runs_on<race, browser> && !runs_on<fixed, node<9>> &&
              !runs_on<script<int>, browser>);
static_assert(!runs_on<script<queue_microtask<a>>, node<10>> &&
              !runs_on<script<request_animation_frame<a>>, node<24>>);

// Checks.
static_assert(expect<script<>, browser>);
static_assert(expect_orders<race, node<24>, lines<"first", "a", "b">, lines<"first", "b", "a">>);
static_assert(expect_before<race, node<24>, "first", "b">);
static_assert(expect<crash, node<24>, "a", uncaught<"TypeError">> && always_prints<crash, node<24>, "a">);
static_assert(expect<script<console_log<"two\nlines">, console_log<"">>, browser, "two", "lines", "">);

// Types as labels.
using with_types = script<set_timeout<0, emit_type<incomplete>>, emit_type<int>, a>;
static_assert(expect<with_types, browser, hana::type_c<int>, "a", hana::type_c<incomplete>>);
static_assert(!may_print<with_types, browser, hana::type_c<long>, "a", hana::type_c<incomplete>>);

// Results.
static_assert(hana::equal(output<fixed, browser>, lines<"a", "b">{}));
static_assert(!hana::equal(lines<"b", "a">{}, output<fixed, browser>));
static_assert(first_output<race, node<24>> == hana::make_tuple(hana::string_c<'f', 'i', 'r', 's', 't'>,
                                                               hana::string_c<'b'>, hana::string_c<'a'>));
static_assert(std::ranges::forward_range<order_range> && std::ranges::forward_range<order_view>);
static_assert(orders<race, node<24>>[1].stall_ms == 1 && orders<race, node<24>>[1][1] == "a");
static_assert(orders<crash, node<24>>[0].error(0).message == "TypeError: boom");
static_assert(orders<script<set_interval<100>, a>, node<24>>[0].never_exits);

// Types lower to the task list that a builder makes.
constexpr auto built = [](task_list& main) {
  main.set_timeout(0, [](task_list& timer) { timer.console_log("b"); });
  main.console_log("a");
};
static_assert(to_javascript<fixed>().view() == to_javascript(built).view());
static_assert(expect<tasks<built>, browser, "a", "b"> && explore(built, node<24>{}).size() == 1);

BOOST_AUTO_TEST_CASE(console_log_joins_its_arguments) {
  const explored found = explore(
      [](task_list& main) {
        main.console_log("text", 'c', -7, 8U, std::size_t{9}, true, std::string("string"));
      },
      browser{});
  BOOST_TEST(spelled(found[0][0]) == "text c -7 8 9 true string");
}

BOOST_AUTO_TEST_CASE(a_handle_clears_a_timer_and_settles_a_promise) {
  const auto main = [](task_list& list) {
    const task_handle promise = list.new_promise([](task_list& /*executor*/) {});
    const task_handle timeout = list.set_timeout(500, [](task_list& late) { late.console_log("too late"); });
    list.then_do(promise, [=](task_list& done) {
      done.clear_timeout(timeout);
      done.console_log("done");
    });
    list.set_timeout(10, [=](task_list& timer) { timer.resolve_promise(promise); });
  };
  const explored found = explore(main, node<24>{});
  BOOST_TEST_REQUIRE(found.size() == 1);
  BOOST_TEST_REQUIRE(found[0].size() == 1);
  BOOST_TEST(spelled(found[0][0]) == "done");
}

BOOST_AUTO_TEST_CASE(at_run_time_no_answer_is_no_orders) {
  const explored found = explore(race{}, browser{});
  BOOST_TEST(!found.complete());
  BOOST_TEST(found.size() == 0);
  BOOST_TEST(spelled(found.problem()) == "set_immediate does not exist on browser");
}

BOOST_AUTO_TEST_CASE(a_handle_of_the_wrong_kind_is_refused) {
  const explored found = explore(script<let<"i", set_immediate<>>, clear_timeout<"i">>{}, node<24>{});
  BOOST_TEST(spelled(found.problem()) == "i is used as a timer, but is something else");
}

BOOST_AUTO_TEST_CASE(a_label_stays_text_in_javascript) {
  BOOST_TEST(spelled(to_javascript<script<console_log<"');\\\r</script>\u2028">>>()) ==
             "console.log('\\');\\\\\\x0d\\x3c/script>\\u2028');\n");
}
