#include <boost/hana.hpp>
#include <boost/test/unit_test.hpp>
#include <ranges>
#include <sstream>
#include <tickwise/report/print.hpp>
#include <tickwise/tickwise.hpp>

using namespace tickwise;
namespace hana = boost::hana;

namespace {

using a = console_log<"a">;
using b = console_log<"b">;
using c = console_log<"c">;
using abc = script<set_timeout<0, c>, promise_then<b>, a>;
using race = script<set_timeout<0, b>, set_immediate<a>>;

template <char... Chars>
constexpr auto word = hana::string_c<Chars...>;

// Hana's algorithms.
constexpr auto printed = output<abc, node<24>>;
static_assert(hana::equal(printed, hana::make_tuple(word<'a'>, word<'b'>, word<'c'>)));
static_assert(hana::reverse(printed) == lines<"c", "b", "a">{});
static_assert(hana::transform(printed, [](auto each) { return each + each; }) == lines<"aa", "bb", "cc">{});
static_assert(hana::filter(printed, hana::not_equal.to(word<'b'>)) == lines<"a", "c">{});
static_assert(hana::unpack(printed, [](auto... each) { return (each + ...); }) == word<'a', 'b', 'c'>);
static_assert(expect<abc, node<24>, hana::front(printed), "b", "c">);

// Comparison with lines, from either side.
static_assert(hana::equal(lines<"a", "b", "c">{}, printed) && printed != lines<"a", "b">{});
static_assert(!hana::equal(printed, lines<"a", "c", "b">{}));
static_assert(hana::equal(lines<"a">{}, lines<word<'a'>>{}) && !hana::equal(lines<"a">{}, lines<"b">{}));
static_assert(output<script<>, browser> == lines<>{});
static_assert(output<script<console_log<"">, console_log<"é">>, browser> == lines<"", "é">{});
static_assert(output<script<console_log<"Error">>, browser> != lines<uncaught<"Error">>{});
static_assert(hana::make_tuple(hana::basic_type<int>{}) == lines<hana::type_c<int>>{});
static_assert(hana::make_tuple(1, 'x') != lines<"a", "b">{});
static_assert(first_output<race, node<24>> == lines<"a", "b">{});

// Types of every kind, among lines.
struct incomplete;
using first_lambda = decltype([] {});
using second_lambda = decltype([] {});
template <class... T>
using each_later = script<next_tick<emit_type<T>>...>;
template <class... T>
constexpr bool keeps =
    std::is_same_v<decltype(output<each_later<T...>, node<24>>), decltype(hana::tuple_t<T...>)>;
static_assert(keeps<incomplete, void, int&, const int, int, int, int[], void(), first_lambda, second_lambda>);
static_assert(output<script<promise_then<emit_type<incomplete>>, a>, firefox> ==
              lines<"a", hana::type_c<incomplete>>{});
static_assert(!may_print<script<emit_type<int>>, browser, "type_c<int>">);
static_assert(output<script<emit_type<int>, console_log<"type_c<int>">>, browser> ==
              lines<hana::type_c<int>, "type_c<int>">{});

// `orders` as a range and as a foldable.
constexpr auto both = orders<race, node<24>>;
static_assert(std::ranges::forward_range<decltype(both)> && std::ranges::forward_range<order_view>);
static_assert(hana::Foldable<decltype(both)>::value && hana::length(both) == hana::size_c<2>);
static_assert(hana::fold_left(both, 0,
                              [](int sum, order_view each) { return 10 * sum + each.stall_ms + 1; }) == 12);
static_assert(hana::transform(hana::to_tuple(both), hana::to_tuple) ==
              hana::make_tuple(hana::make_tuple(word<'a'>, word<'b'>),
                               hana::make_tuple(word<'b'>, word<'a'>)));

// Scripts out of tuples.
static_assert(std::is_same_v<decltype(make_script(hana::tuple<a, b>{})), script<a, b>>);
static_assert(std::is_same_v<decltype(make_script(hana::tuple_t<a, b>)), script<a, b>>);
static_assert(std::is_same_v<decltype(make_script(hana::make_tuple())), script<>>);
constexpr auto deferred = make_script(hana::transform(hana::tuple_t<a, b>, hana::template_<next_tick>));
static_assert(expect<decltype(deferred), node<24>, "a", "b">);
static_assert(expect<script<set_immediate<decltype(deferred), c>>, node<24>, "c", "a", "b">);
template <class T>
concept makes_script = requires(T statements) { make_script(statements); };
static_assert(makes_script<hana::tuple<a>> && !makes_script<int>);

// Concepts and predicates are false where they do not hold.
static_assert(is_program<abc> && !is_program<a> && !is_program<int> && !is_program<incomplete>);
static_assert(is_statement<a> && is_statement<abc> && !is_statement<int> && !is_statement<node<24>>);
static_assert(is_host<browser> && is_host<with_stall<node<10>, 5>> && !is_host<abc> && !is_host<phase::poll>);
static_assert(!runs_on<int, browser> && !runs_on<abc, int> && !runs_on<script<int>, browser>);
template <class Program>
concept starts_with_a = requires { requires always_before<Program, node<24>, "a", "b">; };
static_assert(starts_with_a<abc> && !starts_with_a<race> && !starts_with_a<int>);
static_assert(!always_prints<race, node<24>, "a", "b"> && !may_print<race, node<24>, "a">);

static_assert(hana::front(hana::transform(all_hosts, hana::typeid_)) == hana::type_c<node<10>>);
static_assert(hana::contains(hana::transform(all_hosts, hana::typeid_), hana::type_c<node<26>>));

}  // namespace

BOOST_AUTO_TEST_CASE(orders_can_be_read_at_run_time) {
  std::string seen;
  hana::for_each(both, [&](auto each) { seen += hana::front(each.output()).c_str(); });
  for (const order_view each : both)
    for (const auto line : each) seen.append(line.begin(), line.end());
  BOOST_TEST(seen == "ababba");
}

BOOST_AUTO_TEST_CASE(print_orders_shows_stalls_and_errors) {
  std::ostringstream out;
  print_orders<script<set_timeout<0, b>, set_immediate<throw_error<"no", "TypeError">>>, node<24>>(out);
  BOOST_TEST(out.str() ==
             "node24: 2 orders (stall budget 50 ms plus routine lateness)\n"
             "  no stall: nothing, uncaught error: TypeError: no, exit 1\n"
             "  stall 1 ms: [b], uncaught error: TypeError: no, exit 1\n");
}
