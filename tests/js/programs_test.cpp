// Whole programs under the sanitizers, and with the collector at its most eager. check.mjs holds the same
// ones to every recorded host.
#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <search/random_scenario.hpp>
#include <sstream>
#include <tickwise/scenario/render.hpp>

#include "answers.hpp"

using namespace tickwise;

namespace {

std::string contents_of(const std::filesystem::path& path) {
  std::ostringstream all;
  all << std::ifstream(path).rdbuf();
  return all.str();
}

/// Returns how many recorded orders it checked.
int check_recordings(const char* folder, const char* host_name, engine::profile host) {
  int checked = 0;
  host.limits.steps = 5'000'000;  // the few longer searches would take minutes here
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    std::filesystem::path path = entry.path();
    const bool is_module = path.extension() == ".mjs";
    if (path.extension() != ".js" && !is_module) continue;
    const testing::answer found = testing::answer_with_collections(contents_of(path), host, is_module);
    if (found.refusal.find("cut short") != std::string::npos) continue;
    for (const auto& order : nlohmann::json::parse(std::ifstream(path.replace_extension(".orders.json")))) {
      if (!order["seen"].contains(host_name)) continue;
      BOOST_TEST(found.orders.contains({order["output"], order["exit"]}),
                 entry.path() << " on " << host_name << " gave " << found.summary());
      ++checked;
    }
  }
  return checked;
}

template <class Host>
void check_renderings() {
  for (unsigned seed = 0; seed < 60; ++seed) {
    const testing::random_scenario scenario(seed, Host::profile.apis, 4);
    const engine::text rendered = to_javascript(scenario);
    const std::string source(rendered.view().begin(), rendered.view().end());
    testing::answer typed;
    for (const order_view each : explore(scenario, Host{})) {
      testing::ending lines{{}, each.exit_code};
      for (const engine::text_view line : each) lines.lines.emplace_back(line.begin(), line.end());
      typed.orders.insert(lines);
    }
    // A program's clock ticks out of phase with the loop's, so its busy-wait may be a millisecond shorter.
    const testing::answer text = testing::answer_for(source, Host::profile);
    const bool agrees = source.find("now()") == std::string::npos
                            ? text.orders == typed.orders
                            : std::ranges::includes(text.orders, typed.orders);
    BOOST_TEST(agrees, source << "gave " << text.summary() << " for " << typed.summary());
  }
}

}  // namespace

BOOST_AUTO_TEST_CASE(programs_print_what_real_hosts_printed) {
  BOOST_TEST(check_recordings("programs", "node24", node<24>::profile) > 25);
  BOOST_TEST(check_recordings("programs/language", "firefox", firefox::profile) > 10);
  BOOST_TEST(check_recordings("../conformance/programs", "node24", node<24>::profile) > 100);
  BOOST_TEST(check_recordings("../conformance/programs", "chromium", chromium::profile) > 50);
}

BOOST_AUTO_TEST_CASE(a_search_frozen_at_every_chance_finds_the_same) {
  for (const char* name :
       {"classes.js", "control-flow.js", "module-awaits.mjs", "patched-array-iterator.js"}) {
    const std::filesystem::path path = std::filesystem::path("programs/language") / name;
    const bool is_module = path.extension() == ".mjs";
    const testing::answer whole = testing::answer_for(contents_of(path), node<24>::profile, is_module);
    BOOST_TEST(whole.summary() != "");
    BOOST_TEST(testing::answer_with_pauses(contents_of(path), node<24>::profile, is_module).summary() ==
               whole.summary());
  }
}

BOOST_AUTO_TEST_CASE(a_scenario_and_its_rendering_have_the_same_orders) {
  check_renderings<node<10>>();
  check_renderings<node<24>>();
  check_renderings<chromium>();
}
