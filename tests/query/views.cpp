// No view of an answer reads past its end, or outlives what it shows.
#include <boost/test/unit_test.hpp>
#include <string>
#include <tickwise/tickwise.hpp>

namespace views {

using namespace tickwise;

using crash = script<console_log<"one">, console_log<"two">, throw_error<"boom", "TypeError">>;
constexpr auto all = orders<crash, node<24>>;

template <auto Read, int Index>
constexpr bool is_constant = requires { typename std::bool_constant<(Read(Index), true)>; };

template <auto Read, int Size>
constexpr bool ends_at =
    (Size == 0 || is_constant<Read, Size - 1>) && !is_constant<Read, Size> && !is_constant<Read, -1>;

static_assert(ends_at<[](int i) { static_cast<void>(all[i].stall_ms); }, 1>);
static_assert(ends_at<[](int i) { static_cast<void>(all[0][i]); }, 2>);
static_assert(ends_at<[](int i) { static_cast<void>(all[0].error(i)); }, 1>);
static_assert(ends_at<[](int i) { static_cast<void>(all[0].label(i)); }, 4>);
static_assert(ends_at<[](int i) { static_cast<void>(all.assumption(i)); }, 0>);
static_assert(ends_at<[](int i) { static_cast<void>(explore(crash{}, node<24>{})[i]); }, 1>);

static_assert(explore(crash{}, node<24>{})[0][1] == "two");
static_assert(!std::is_convertible_v<decltype(explore(crash{}, node<24>{})[0]), order_view>);

BOOST_AUTO_TEST_CASE(an_index_out_of_range_throws) {
  const explored found = explore(crash{}, node<24>{});
  BOOST_CHECK_THROW(found[1], index_out_of_range);
  BOOST_CHECK_THROW(found[-1], index_out_of_range);
  BOOST_CHECK_THROW(found[0][2], index_out_of_range);
  BOOST_CHECK_THROW(found[0].error(1), index_out_of_range);
  BOOST_CHECK_THROW(found[0].choice(found[0].choice_count()), index_out_of_range);
  BOOST_CHECK_THROW(explore(crash{}, node<9>{})[0], index_out_of_range);
}

// The address sanitizer would stop each of these.
BOOST_AUTO_TEST_CASE(what_is_taken_from_a_temporary_stays_valid) {
  std::string seen;
  for (const auto line : explore(crash{}, node<24>{})[0]) seen.append(line.begin(), line.end());
  for (const char each : explore(crash{}, node<24>{})[0][0]) seen += each;
  BOOST_TEST(seen == "onetwoone");

  const auto order = explore(crash{}, node<24>{})[0];
  const auto error = explore(crash{}, node<24>{})[0].error(0);
  const auto problem = explore(script<next_tick<>>{}, browser{}).problem();
  BOOST_TEST((order[1] == "two" && order.exit_code == 1 && order_view{order}.size() == 2));
  BOOST_TEST((error.name == "TypeError" && error.message == "TypeError: boom"));
  BOOST_TEST((problem == "next_tick does not exist on browser"));
}

}  // namespace views
