// Questions about every run and about hosts, and answers as ranges and Hana sequences. Compiling it is the
// test.

#include <algorithm>
#include <boost/hana.hpp>
#include <ranges>
#include <string>
#include <string_view>
#include <tickwise/tickwise.hpp>

namespace question_tests {

using namespace tickwise;
namespace hana = boost::hana;

using a = console_log<"a">;
using b = console_log<"b">;
using race = script<set_timeout<0, a>, set_immediate<b>>;
using sometimes = script<let<"t", set_timeout<0, a>>, set_immediate<clear_timeout<"t">, b>>;

static_assert(never_prints<race, node<24>, "c"> && !never_prints<sometimes, node<24>, "a">);
static_assert(!never_prints<script<throw_error<>>, browser, uncaught<"Error">>);
static_assert(always_prints_once<race, node<24>, "a"> && !always_prints_once<sometimes, node<24>, "a">);
static_assert(!always_prints_once<script<a, a>, node<24>, "a">);
static_assert(always_prints_once<script<emit_type<int>>, node<24>, hana::type_c<int>>);

static_assert(never_fails<race, node<24>> && always_exits_cleanly<race, node<24>>);
static_assert(!always_exits_cleanly<script<process_exit<2>>, node<24>>);
static_assert(!never_fails<script<promise_reject<>>, node<10>>);
static_assert(!never_fails<script<set_interval<5>>, node<24>> &&
              never_fails<script<set_interval<5>>, node<24>, never_exits>);
static_assert(expect_no_failure<race, node<24>, exits_with<2>>, "what is allowed need not happen");

// With too many orders to list, each question gets a search of its own.
using few_orders = host_of<node<24>, policy::limit<&search_limits::orders, 3>>;
using crowd = script<a, at_any_time<console_log<"1">>, at_any_time<console_log<"2">>, at_any_time<b>>;
static_assert(!runs_on<crowd, few_orders>);
static_assert(!always_before<crowd, few_orders, "b", "1"> && !never_prints<crowd, few_orders, "2">);
static_assert(!never_fails<script<crowd, at_any_time<throw_error<>>>, few_orders>);

// Hosts.
using two_timers = script<set_timeout<0, a, promise_then<b>>, set_timeout<0, console_log<"c">>>;
static_assert(same_orders<two_timers, node<11>, firefox> && !same_orders<two_timers, node<10>, node<11>>);
static_assert(!same_orders<two_timers, node<11>, node<10>>);
static_assert(hana::concat(hana::transform(node_hosts, hana::typeid_),
                           hana::transform(browser_hosts, hana::typeid_)) ==
              hana::transform(all_hosts, hana::typeid_));
static_assert(host_groups<two_timers, node_hosts>.size() == 2);
static_assert(host_groups<two_timers, node_hosts>[1].front().version == 11);
static_assert(host_groups<two_timers, node_hosts>[1].back() == node<newest_node>{});
constexpr auto racing = host_groups<race>;
static_assert(racing.size() == 2 && racing[0].order_count == 2);
static_assert(!racing[1].has_answer && racing[1].size() == 2 && racing[1][0].name == "chromium");

// Lines and orders as standard values.
constexpr auto both = orders<race, node<24>>;
constexpr std::string_view first_line = both[0][0];
static_assert(first_line == "b" && both[0][0] == first_line && first_line != both[1][0]);
static_assert(std::is_constructible_v<std::string, text_view> &&
              std::equality_comparable_with<text_view, std::string_view>);
static_assert(explore(race{}, node<24>{})[0][1] == std::string_view{"a"});
static_assert(both[0] != both[1] && both[0] == orders<script<b, a>, browser>[0] &&
              both[1] == lines<"a", "b">{});
static_assert(both == orders<race, node<12>> && both != orders<sometimes, node<24>>);
static_assert(explore(race{}, node<24>{}) == both);
static_assert(std::ranges::random_access_range<decltype(both)> &&
              std::ranges::random_access_range<order_view>);
static_assert(std::ranges::random_access_range<explored> && std::ranges::sized_range<order_view>);
static_assert(both.end() - both.begin() == 2 && both.begin()[1] == both[1] && *(both[0].end() - 1) == "a");
static_assert(std::ranges::count(both[0], std::string_view{"a"}) == 1);
static_assert(std::ranges::equal(both[0], std::array<std::string_view, 2>{"b", "a"}));

// And as Hana's.
static_assert(hana::front(both) == both[0] && hana::back(both) == both[1] &&
              hana::length(both) == hana::size_c<2>);
static_assert(hana::all_of(both, [](auto order) { return order.size() == 2; }));
static_assert(!hana::all_of(both, [](auto order) { return order.stall_ms == 0; }));
static_assert(hana::transform(both, [](auto order) { return order.stall_ms; }) == hana::make_tuple(0, 1));
static_assert(hana::transform(both, hana::front) == lines<"b", "a">{});
static_assert(hana::reverse(hana::front(both)) == hana::back(both).output());
static_assert(hana::contains(hana::front(both), hana::string_c<'a'>) && !hana::is_empty(both));
static_assert(hana::length(hana::filter(both, [](auto order) {
                return hana::front(order) == hana::string_c<'a'>;
              })) == hana::size_c<1>);

// What a statement or a query of a user's own is made of.
template <fixed_string Name>
struct greet {
  static constexpr void build(task_list& list) { list.console_log("hello", Name.view()); }
};
template <class Program, fixed_string Line>
constexpr bool is_said = always_prints_once<Program, browser, Line>;
static_assert(is_said<script<greet<"you">>, "hello you">);

struct impatient {
  static constexpr void apply(host_profile& rules) {
    rules.stall_budget = 0, rules.allows_routine_lateness = false;
  }
};
static_assert(order_count<race, host_of<node<24>, impatient>> == 1);

}  // namespace question_tests
