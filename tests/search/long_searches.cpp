// What keeps a search short, and what carries a long one across constant evaluations.

#include <boost/test/unit_test.hpp>
#include <tickwise/tickwise.hpp>

#include "random_scenario.hpp"

using namespace tickwise;

namespace {

constexpr auto says(int line) {
  return [=](task_list& list) { list.console_log(line); };
}

constexpr auto silent = [](task_list& /*list*/) {};

constexpr auto five_reads = [](task_list& main) {
  for (int i = 0; i < 5; ++i) main.read_file(says(i));
};

// Too long for one evaluation, with a type to be carried across.
constexpr auto long_chain = [](task_list& main) {
  const task_handle count = main.define_function([](task_list& each) {
    for (int i = 1; i <= 20; ++i) each.on_run(50 * i, says(i));
  });
  task_handle last = main.promise_resolve();
  for (int i = 0; i < 1000; ++i) last = main.then_do(last, [=](task_list& job) { job.call_function(count); });
  main.then_do(last, [](task_list& job) { job.emit_type<int>(); });
};

/// How many runs the exhaustive search takes with no help, given that it finds `orders` of them.
template <class Host>
int runs(const is_builder auto& main, int orders) {
  engine::scenario code = task_list::lower(main);
  engine::search<engine::scenario_runner> all(code, Host::profile);
  all.helpers.grace = engine::unbounded / 16;
  all.advance();
  const engine::answer& found = all.found;
  BOOST_TEST(found.complete());
  BOOST_TEST(found.orders.size() == orders);
  return found.runs;
}

template <unsigned Seed, class Host>
struct seeded {
  static constexpr void build(task_list& main) {
    testing::random_scenario(Seed, Host::profile.apis, 4)(main);
  }
};

template <unsigned Seed, class Host>
void compare_with_run_time() {
  const order_range compiled = orders<script<seeded<Seed, Host>>, Host>;
  const explored found = explore(seeded<Seed, Host>::build, Host{});
  BOOST_TEST_REQUIRE(compiled.size() == found.size());
  for (int i = 0; i < found.size(); ++i)
    BOOST_TEST((engine::is_same_order(compiled[i], found[i]) && compiled[i].stall_ms == found[i].stall_ms));
}

}  // namespace

static_assert(order_count<tasks<five_reads>, node<24>> == 120);
static_assert(orders<tasks<long_chain>, browser>[0][19] == "20");
static_assert(always_before<tasks<long_chain>, browser, "20", boost::hana::type_c<int>>);
static_assert(!engine::stage_of<tasks<five_reads>, node<24>, 0>.is_last &&
                  !engine::stage_of<tasks<long_chain>, browser, 0>.is_last,
              "these are to test a chain of evaluations");

BOOST_AUTO_TEST_CASE(timers_of_one_delay_need_one_run) {
  const auto plain = [](task_list& list) {
    for (int i = 0; i < 1000; ++i) list.set_timeout(10, says(i));
  };
  BOOST_TEST(runs<node<10>>(plain, 1) == 1);
  BOOST_TEST(runs<node<24>>(plain, 1) == 1);
  BOOST_TEST(runs<browser>(plain, 1) == 1);
}

BOOST_AUTO_TEST_CASE(one_rival_for_many_timers_is_no_explosion) {
  const auto main = [](task_list& list) {
    for (int i = 0; i < 30; ++i) list.set_timeout(0, says(i));
    list.set_timeout(10, says(-1));
  };
  BOOST_TEST(runs<node<10>>(main, 30) < 5000);  // of 2^29 ways to split the list
  BOOST_TEST(runs<node<24>>(main, 1) < 2000);
}

BOOST_AUTO_TEST_CASE(silent_callbacks_race_without_permutations) {
  const auto reads = [](task_list& list) {
    for (int i = 0; i < 50; ++i) list.read_file(silent);
    list.set_timeout(200, says(0));
  };
  const auto among_loud_ones = [&](task_list& list) {
    list.set_immediate(says(1)), list.set_timeout(0, says(2)), reads(list);
  };
  const auto timers = [](task_list& list) {
    for (int i = 0; i < 50; ++i) list.set_timeout(50 - i, silent);
    list.console_log("set");
  };
  const auto before_loud_ones = [&](task_list& list) {
    timers(list);
    list.set_timeout(200, says(0));
    list.set_timeout(400, says(1));
  };
  BOOST_TEST(runs<node<24>>(before_loud_ones, 1) == 1);
  BOOST_TEST(runs<node<24>>(reads, 1) == 1);
  BOOST_TEST(runs<node<24>>(among_loud_ones, 2) < 200);
  BOOST_TEST(runs<node<24>>(timers, 1) == 1);
  BOOST_TEST(runs<browser>(timers, 1) <= 4);
}

BOOST_AUTO_TEST_CASE(equal_states_are_merged) {
  const auto all_then_print = [](task_list& list) {
    const task_handle done = list.define_function([](task_list& each) { each.on_run(9, says(0)); });
    for (int i = 0; i < 9; ++i) list.read_file([=](task_list& read) { read.call_function(done); });
  };
  BOOST_TEST(runs<node<24>>(all_then_print, 1) < 3000);  // of 362,880 permutations
}

BOOST_AUTO_TEST_CASE(the_compiler_and_run_time_agree_on_random_scenarios) {
  []<unsigned... Seed>(std::integer_sequence<unsigned, Seed...>) {
    (compare_with_run_time<Seed, with_stall<node<24>, 5>>(), ...);
    (compare_with_run_time<Seed + 100, with_stall<node<10>, 5>>(), ...);
    (compare_with_run_time<Seed + 200, with_stall<browser, 5>>(), ...);
  }(std::make_integer_sequence<unsigned, 6>{});
}
