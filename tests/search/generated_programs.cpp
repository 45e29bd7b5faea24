// Holds the search to the plain one on generated JavaScript and task lists. For a longer run:
//
//   test-oracles --run_test=generated_programs_agree_with_the_plain_search -- COUNT [FIRST_SEED]

#include <boost/test/unit_test.hpp>
#include <iostream>

#include "oracle.hpp"
#include "random_program.hpp"
#include "random_scenario.hpp"

using namespace tickwise;
using namespace tickwise::engine;

namespace {

const profile* const hosts[] = {&node<10>::profile, &node<12>::profile, &node<20>::profile,
                                &node<26>::profile, &chromium::profile, &firefox::profile,
                                &browser::profile};

constexpr const char* reduction_names[] = {"row of timers",       "blocked poll",   "dormant fork",
                                           "unobservable fork",   "silent request", "merged state",
                                           "quiet event",         "join",           "window",
                                           "merged survey state", "calm era",       "settled answer"};
static_assert(std::size(reduction_names) == reduction_count);

/// Small budgets keep the plain search short, and make the windows exclude something.
profile host_for(unsigned seed) {
  profile host = *hosts[seed % std::size(hosts)];
  constexpr millis budgets[] = {0, 1, 2, 3, 4, 6, 10, 2, 3};
  host.stall_budget = budgets[seed % std::size(budgets)];
  host.allows_routine_lateness = seed % 11 < 4;
  host.limits.steps = 400'000'000;
  return host;
}

struct verdict {
  std::string source;
  std::optional<std::string> fault;
};

verdict judge(unsigned seed, const profile& host, testing::reduction_counts& counts) {
  if (seed % 5 == 0) {
    const testing::random_scenario main(seed, host.apis, 5,
                                        static_cast<testing::random_scenario::mood>(seed % 2));
    scenario code = task_list::lower(main);
    const text source = to_javascript(main);
    return {{source.data(), source.size()}, testing::oracle<scenario_runner>{counts, code, host}.fault()};
  }
  const std::string source = testing::random_program(seed, host.family == host_family::browser).text();
  javascript::program code =
      javascript::compile_program({source.data(), static_cast<int>(source.size())}, false);
  return {source, testing::oracle<javascript::guest>{counts, code, host}.fault()};
}

}  // namespace

BOOST_AUTO_TEST_CASE(dormant_forks_lose_no_routine_lateness) {
  testing::reduction_counts counts{};
  // The other side has a wake-up more; the usual side does not fit the budget.
  for (const unsigned seed : {310465U, 28260U, 3157605U})
    BOOST_TEST(judge(seed, host_for(seed), counts).fault.value_or("no answer") == "");
}

BOOST_AUTO_TEST_CASE(generated_programs_agree_with_the_plain_search) {
  const auto& given = boost::unit_test::framework::master_test_suite();
  const unsigned long programs = given.argc > 1 ? std::stoul(given.argv[1]) : 1500;
  auto seed = static_cast<unsigned>(given.argc > 2 ? std::stoul(given.argv[2]) : 0);
  testing::reduction_counts counts{};
  unsigned long compared = 0, skipped = 0;
  for (; compared < programs; ++seed) {
    const profile host = host_for(seed);
    const auto [source, fault] = judge(seed, host, counts);
    ++(fault ? compared : skipped);
    BOOST_TEST_REQUIRE(skipped <= 10 + compared / 20);
    BOOST_TEST(fault.value_or("").empty(), "seed " << seed << " on " << host_name(host) << ", budget "
                                                   << host.stall_budget << '\n'
                                                   << source << fault.value_or(""));
  }
  std::cout << compared << " programs compared; " << skipped << " more were too large for the plain search\n";
  for (std::size_t i = 0; i < counts.size(); ++i) {
    std::cout << reduction_names[i] << ": " << counts[i] << '\n';
    BOOST_TEST(counts[i] > 0, reduction_names[i] << " never fired");
  }
}
