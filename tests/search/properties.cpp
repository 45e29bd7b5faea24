// Seeded properties of the search, on small random scenarios.

#include <boost/test/unit_test.hpp>
#include <map>
#include <memory>
#include <string>
#include <tickwise/search/replay.hpp>
#include <tickwise/support/archive.hpp>

#include "random_scenario.hpp"

using namespace tickwise;
using namespace tickwise::engine;
using testing::random_scenario;

namespace {

using stall_by_order = std::map<std::string, long long>;

const profile* const hosts[] = {&node<10>::profile, &node<12>::profile, &node<20>::profile,
                                &node<24>::profile, &chromium::profile, &firefox::profile,
                                &browser::profile};

std::string spell(const outcome& result, const scenario& code) {
  std::string lines;
  for (const int line : result.lines) lines.append(code.texts[line].data(), code.texts[line].size()) += ' ';
  return lines;
}

stall_by_order summarise(const answer& found, const scenario& code) {
  BOOST_TEST_REQUIRE(found.complete());
  stall_by_order orders;
  for (const found_order& each : found.orders.all()) orders[spell(each.result, code)] = each.stall;
  return orders;
}

stall_by_order orders_of(scenario& code, profile host, millis budget,
                         search_mode mode = search_mode::reduced) {
  host.stall_budget = budget;
  host.allows_routine_lateness &= budget == 50;
  return summarise(find_orders<scenario_runner>(code, host, mode), code);
}

template <class Check>
void for_scenarios(unsigned count, int statements, const Check& check,
                   random_scenario::mood how = random_scenario::mood::dense) {
  for (unsigned seed = 0; seed < count; ++seed) {
    for (const profile* host : hosts) {
      const random_scenario main(seed, host->apis, statements, how);
      scenario code = task_list::lower(main);
      if (!check(code, *host))
        BOOST_FAIL("seed " << seed << " on " << host_name(*host) << ":\n" << to_javascript(main));
    }
  }
}

}  // namespace

BOOST_AUTO_TEST_CASE(orders_and_least_stalls_match_a_millisecond_by_millisecond_chooser) {
  int races = 0;
  for_scenarios(250, 5, [&](scenario& code, const profile& host) {
    const stall_by_order found = orders_of(code, host, 3);
    races += found.size() > 1 ? 1 : 0;
    return found == orders_of(code, host, 3, search_mode::millisecond);
  });
  BOOST_TEST(races > 500);
}

BOOST_AUTO_TEST_CASE(the_reduced_search_finds_exactly_what_the_plain_one_does) {
  for_scenarios(100, 5, [](scenario& code, const profile& host) {
    return orders_of(code, host, 50) == orders_of(code, host, 50, search_mode::plain);
  });
}

BOOST_AUTO_TEST_CASE(so_it_does_where_most_timers_are_silent_or_far_apart) {
  const auto agree = [](scenario& code, const profile& host) {
    return orders_of(code, host, 4) == orders_of(code, host, 4, search_mode::plain);
  };
  for_scenarios(100, 6, agree, random_scenario::mood::sparse);
}

BOOST_AUTO_TEST_CASE(a_larger_budget_loses_no_order) {
  for_scenarios(100, 5, [](scenario& code, const profile& host) {
    const stall_by_order larger = orders_of(code, host, 20);
    for (const auto& [lines, stall] : orders_of(code, host, 4))
      if (!larger.contains(lines) || larger.at(lines) > stall) return false;
    return true;
  });
}

BOOST_AUTO_TEST_CASE(every_witness_replays_to_its_order) {
  for_scenarios(100, 5, [](scenario& code, const profile& host) {
    const answer found = find_orders<scenario_runner>(code, host);
    for (const found_order& each : found.orders.all()) {
      const found_order again = replay<scenario_runner>(code, host, each.witness, found.traits).order;
      if (spell(again.result, code) != spell(each.result, code) || again.stall != each.stall) return false;
    }
    return true;
  });
}

BOOST_AUTO_TEST_CASE(a_checkpoint_after_every_callback_changes_nothing) {
  int branching = 0;
  for_scenarios(100, 5, [&](scenario& code, const profile& host) {
    search<scenario_runner, no_checkpoints> replayed(code, host);
    search<scenario_runner> resumed(code, host);
    resumed.tree.saved.patience = 0;
    replayed.advance();
    resumed.advance();
    branching += replayed.found.runs > 2 ? 1 : 0;
    return summarise(resumed.found, code) == summarise(replayed.found, code);
  });
  BOOST_TEST(branching > 100);
}

BOOST_AUTO_TEST_CASE(a_search_frozen_after_every_callback_finds_the_same) {
  const auto frozen = std::make_unique<frozen_state>();
  for_scenarios(25, 5, [&](scenario& code, const profile& host) {
    for (bool is_first = true;; is_first = false) {
      scenario its_code = is_first ? code : scenario{};
      thawing_pace steps(*frozen, *frozen);
      if (!is_first) steps.thaw(its_code);
      search<scenario_runner> link(its_code, host);
      if (!is_first) steps.thaw(link);
      steps.pause = link.steps() + 1;
      link.advance(steps);
      if (link.done()) return summarise(link.found, its_code) == orders_of(code, host, host.stall_budget);
      steps.freeze(its_code, link);
    }
  });
}
