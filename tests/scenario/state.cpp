// Scenarios with state, in the compiler and at run time.

#include <boost/test/unit_test.hpp>
#include <map>
#include <tickwise/report/boost_test.hpp>

namespace state_tests {

using namespace tickwise;

struct counter {
  int value = 0;
  bool flag = false;

  constexpr void add(int amount) { value += amount; }
  constexpr bool is(int expected) const { return value == expected; }
  friend constexpr bool operator==(counter, counter) = default;
};

constexpr auto add_one = [](counter& c) { ++c.value; };
constexpr auto twice = [](counter c) { return counter{2 * c.value, c.flag}; };
constexpr auto raise = [](counter& c) { c.flag = true; };
constexpr bool is_small(const counter& c) noexcept { return c.value < 3; }

using a = console_log<"a">;
using b = console_log<"b">;
using some_time = await<new_promise<at_any_time<resolve_promise<>>>>;

template <class... Statements>
using counting = with_state<counter, Statements...>;

// Functions run when the loop gets to them, in every order.
using race = counting<set_timeout<0, update_state<add_one>>, set_immediate<update_state<twice>>>;
static_assert(final_states<race, node<24>>.size() == 2);
static_assert(final_states<race, node<24>>.contains({1}) && final_states<race, node<24>>.contains({2}));
static_assert(order_count<race, node<24>> == 1 && expect<race, node<24>>);
static_assert(final_states<counting<>, browser>[0] == counter{});
static_assert(final_states<counting<set_interval<10>>, node<24>>.size() == 0);
static_assert(explore_final_states<counter>(race{}, node<24>{}).size() == 2);

// Branches and loops.
static_assert(expect<counting<if_state<&counter::flag, a, else_do<b>>, update_state<raise>,
                              if_state<&counter::flag, a, a, else_do<b>>, if_state<is_small>>,
                     browser, "b", "a", "a">);
static_assert(expect<counting<if_state<is_small, if_state<&counter::flag, a>, else_do<b>>>, browser>);
static_assert(
    expect<counting<while_state<is_small, a, update_state<&counter::add, 2>>, b>, browser, "a", "a", "b">);
static_assert(expect<counting<async_function<while_state<is_small, update_state<add_one>, await<>, a>>, b>,
                     browser, "b", "a", "a", "a">);

// An assertion is a throw, and counts only if it escapes.
using must_be_one = assert_state<&counter::is, "not one", 1>;
static_assert(expect<counting<a, must_be_one, b>, node<24>, "a", uncaught<"AssertionError">>);
static_assert(never_fails<counting<try_catch<must_be_one, b>>, node<24>>);
static_assert(!never_fails<counting<async_function<await<>, must_be_one>>, browser>);
static_assert(expect_no_failure<counting<update_state<add_one>, must_be_one>, node<10>>);

// A waiter goes on only while its test holds, and one that is left waiting is a hang.
constexpr auto has_item = [](const counter& c) { return c.value > 0; };
template <class Done>
using consumer = async_function<await_state<has_item>, update_state<&counter::add, -1>, Done>;
using produce = at_any_time<update_state<add_one>>;
static_assert(expect<counting<consumer<a>, consumer<b>, produce, produce>, node<24>, "a", "b">);
static_assert(never_fails<counting<consumer<a>, consumer<b>, produce, produce>, browser>);
using starved = counting<consumer<a>, consumer<b>, produce>;
static_assert(expect<starved, node<24>, "a"> && orders<starved, node<24>>[0].hangs);
static_assert(!never_fails<starved, node<24>> && never_fails<starved, node<24>, hangs>);
static_assert(always_exits_cleanly<starved, node<24>>);
static_assert(!never_fails<script<async_function<await<new_promise<>>>>, chromium>);
static_assert(never_fails<script<async_function<await<new_promise<>>>, process_exit<>>, node<24>>);

// Another thread's callback can come before or after any timer, on every host.
using posted = script<at_any_time<a>, set_timeout<60'000, b>>;
template <class Host>
constexpr bool either_order = expect_orders<posted, Host, lines<"a", "b">, lines<"b", "a">>;
static_assert(either_order<node<10>> && either_order<node<26>> && either_order<chromium> &&
              either_order<firefox>);
static_assert(either_order<with_latency<browser, 0>> && either_order<host_of<phase::timers>>);
static_assert(expect_orders<script<at_any_time<a>, post_to<"frame", post_to<"frame", b>>>,
                            host_of<phase::queue<"frame">>, lines<"a", "b">, lines<"b", "a">>);

// Misuse is refused.
static_assert(!runs_on<script<update_state<add_one>>, browser>);
static_assert(!runs_on<with_state<int, update_state<add_one>>, browser>);
static_assert(!runs_on<counting<counting<>>, browser>);
static_assert(!runs_on<counting<await_state<has_item>>, browser>);
static_assert(!runs_on<counting<update_state<is_small>>, browser>);
static_assert(!runs_on<counting<if_state<add_one>>, browser>);
static_assert(!runs_on<counting<if_state<is_small, else_do<>, a>>, browser>);
static_assert(!runs_on<counting<while_state<is_small>>, browser>);

// A task list has the same, with arguments.
constexpr auto three_adders = [](task_list& main) {
  main.with_state(counter{10});
  for (int i = 1; i <= 3; ++i)
    main.at_any_time([=](task_list& thread) {
      thread.if_state(
          &counter::is, [=](task_list& first) { first.update_state([=](counter& c) { c.value = i; }); },
          [=](task_list& later) { later.update_state(&counter::add, 10 * i); }, 10);
    });
};
constexpr auto sums = final_states<tasks<three_adders>, node<24>, counter>;
static_assert(sums.size() == 3 && sums.contains({51}) && sums.contains({42}) && sums.contains({33}));

// The states outlive an evaluation: this takes several, and its state has padding and a pointer.
struct tally {
  const char* name = "tally";
  int count = 0;
  friend constexpr bool operator==(const tally& x, const tally& y) { return x.count == y.count; }
};
constexpr auto count_up = [](tally& t) { ++t.count; };
constexpr auto goes_on = [](const tally& t) { return t.count < 300; };
using long_count = with_state<tally, async_function<while_state<goes_on, update_state<count_up>, await<>>>>;
static_assert(!engine::stage_of<long_count, node<24>, 0>.is_last);
static_assert(final_states<long_count, node<24>>[0].count == 300);

// Workers that are alike can swap places, but those that differ in an argument or a function cannot.
template <auto Change, auto... Arguments>
using worker = async_function<some_time, update_state<Change, Arguments...>, some_time, update_state<twice>>;
static_assert(final_states<counting<worker<&counter::add, 1>, worker<&counter::add, 1>>, node<24>>.size() ==
              2);
static_assert(final_states<counting<worker<&counter::add, 1>, worker<&counter::add, 2>>, node<24>>.size() ==
              3);
static_assert(final_states<counting<worker<add_one>, worker<raise>>, node<24>>.size() == 2);

// Names can be local.
template <class Body>
using cancelled = local_block<let<"t", set_timeout<500, Body>>, set_timeout<0, clear_timeout<"t">>>;
static_assert(expect<script<cancelled<a>, cancelled<b>>, node<24>>);
static_assert(expect<script<local_block<local_block<set_timeout<0, clear_timeout<"t">>>>,
                            let<"t", set_timeout<500, a>>, local_block<let<"t", set_timeout<500, b>>>>,
                     node<24>, "b">);
static_assert(!runs_on<script<cancelled<a>, clear_timeout<"t">>, node<24>>);

using sessions = std::map<std::string, int>;
constexpr auto log_in = [](sessions& all) { all["user"] = 1; };
constexpr auto log_out = [](sessions& all) { all.erase("user"); };
constexpr auto is_known = [](const sessions& all) { return all.contains("user"); };
using session = with_state<sessions, update_state<log_in>, at_any_time<update_state<log_out>>,
                           set_timeout<5, assert_state<is_known, "no session">>>;
static_assert(!runs_on<session, node<24>>);

BOOST_AUTO_TEST_CASE(a_state_that_is_not_constexpr_is_checked_at_run_time) {
  BOOST_TEST(boost_test::expect_no_failure(session{}, node<24>{}, uncaught<"AssertionError">));
  const std::string message = boost_test::expect_no_failure(session{}, node<24>{}).message().str();
  BOOST_TEST(message.find("AssertionError: no session") != std::string::npos, message);
  BOOST_TEST(message.find("1. the script\n2. at_any_time\n3. set_timeout<5>\n") != std::string::npos,
             message);
  const auto ends = explore_final_states<sessions>(session{}, node<24>{});
  BOOST_TEST((ends.size() == 1 && ends[0].empty()));
  BOOST_TEST(!explore_final_states<int>(session{}, node<24>{}).complete());
}

BOOST_AUTO_TEST_CASE(precedence_needs_no_list_at_run_time) {
  const auto crowd = [](task_list& main) {
    main.console_log("start");
    for (int i = 0; i < 9; ++i) main.at_any_time([=](task_list& thread) { thread.console_log(i); });
  };
  BOOST_TEST(boost_test::expect_before(crowd, node<24>{}, "start", "7"));
  BOOST_TEST(!boost_test::expect_before(crowd, node<24>{}, "2", "7"));
}

struct hashed {
  unsigned bits = 0;
  friend constexpr bool operator==(hashed, hashed) = default;
  friend constexpr std::size_t hash_value(hashed state) { return state.bits % 3; }
};

BOOST_AUTO_TEST_CASE(equal_hashes_do_not_make_equal_states) {
  const auto digits = [](task_list& main) {
    main.with_state(hashed{});
    for (unsigned i = 1; i <= 4; ++i)
      main.at_any_time(
          [=](task_list& thread) { thread.update_state([=](hashed& h) { h.bits = 10 * h.bits + i; }); });
  };
  BOOST_TEST(explore_final_states<hashed>(digits, node<24>{}).size() == 24);
}

}  // namespace state_tests
