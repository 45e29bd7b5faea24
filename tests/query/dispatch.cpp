#include <boost/test/unit_test.hpp>
#include <memory>
#include <string>
#include <tickwise/tickwise.hpp>

using namespace tickwise;

namespace {

struct journal {
  std::string entries;

  void open(int count) { entries += "open " + std::to_string(count) + ", "; }
};

[[nodiscard]] bool finish(journal& kept, int& count) {
  kept.entries += "finish";
  return ++count > 0;
}

template <int Digit>
constexpr void append(long long& number) {
  number = (number * 10 + Digit) % 1'000'003;
}

template <int... Index>
constexpr bool keeps_many_in_order(std::integer_sequence<int, Index...> /*indices*/) {
  long long scheduled = 0, direct = 0;
  run_in_order<script<next_tick<call<append<Index % 7>>>...>, node<24>>(scheduled);
  for (const int index : {Index...}) direct = (direct * 10 + index % 7) % 1'000'003;
  return scheduled == direct;
}
static_assert(keeps_many_in_order(std::make_integer_sequence<int, 300>{}));

}  // namespace

BOOST_AUTO_TEST_CASE(functions_lambdas_and_members_share_the_arguments) {
  struct opaque;
  using work =
      script<set_timeout<0, call<finish>>, promise_then<call<&journal::open>>, console_log<"no call">,
             emit_type<opaque>, call<[](journal&, int& count) { count *= 2; }>,
             call<[](auto&, int& count) { count += 1; }>>;
  journal kept;
  int count = 3;
  run_in_order<work, browser>(kept, count);
  BOOST_TEST(kept.entries == "open 7, finish");
  BOOST_TEST(count == 8);
}

BOOST_AUTO_TEST_CASE(a_callable_with_state_comes_as_an_argument) {
  using tick = call<[](auto& callable) { callable(); }>;
  using thrice = script<let<"beat", set_interval<10, tick, on_run<3, clear_interval<"beat">>>>>;
  int calls = 0;
  run_in_order<thrice, node<24>>([&calls, step = std::make_unique<int>(2)] { calls += *step; });
  BOOST_TEST(calls == 6);
}

BOOST_AUTO_TEST_CASE(the_host_decides_the_order) {
  using first = call<[](std::string& out) { out += "1"; }>;
  using second = call<[](std::string& out) { out += "2"; }>;
  using between = call<[](std::string& out) { out += "t"; }>;
  using work = script<set_immediate<first, next_tick<between>>, set_immediate<second>>;
  std::string on_10, on_24;
  run_in_order<work, node<10>>(on_10);
  run_in_order<work, node<24>>(on_24);
  BOOST_TEST(on_10 == "12t");
  BOOST_TEST(on_24 == "1t2");
}
