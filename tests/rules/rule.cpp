#include "rule.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <string>

namespace rules {
namespace {

explored search(lowering lower, const engine::profile& host) {
  return engine::explore_program<engine::scenario_runner>(lower(), host);
}

/// NAME.js, and NAME.tsv with a row for each order on each host: the host, the exit status and the lines.
void write_scenario(lowering lower, const std::filesystem::path& folder) {
  static std::set<lowering> written;
  if (written.empty()) {
    std::filesystem::remove_all(folder);
    std::filesystem::create_directories(folder);
  }
  if (!written.insert(lower).second) return;
  const std::string name =
      boost::unit_test::framework::current_test_case().p_name.get() + '-' + std::to_string(written.size());
  const engine::scenario code = lower();
  std::ofstream(folder / (name + ".js")) << engine::javascript_writer<engine::scenario>(code).write();
  std::ofstream rows(folder / (name + ".tsv"));
  // A distribution may build any Node with any libuv.
  const std::pair<const char*, void (*)(engine::profile&)> loops[] = {{"1.0.0", policy::libuv<0>::apply},
                                                                      {"1.44.2", policy::libuv<44, 2>::apply},
                                                                      {"1.45.0", policy::libuv<45>::apply},
                                                                      {"1.48.0", policy::libuv<48>::apply}};
  for (int major = engine::oldest_node; major <= engine::newest_node; ++major) {
    for (const auto& [libuv, apply] : loops) {
      engine::profile host;
      engine::apply_node(host, major);
      apply(host);
      for (const order_view each : search(lower, host)) {
        rows << major << " on " << libuv << '\t' << each.exit_code;
        for (const engine::text_view line : each) rows << '\t' << line;
        rows << '\n';
      }
    }
  }
}

}  // namespace

void check_at_run_time(lowering lower, const engine::profile& host, engine::label_lists expected,
                       std::initializer_list<int> stalls) {
  const explored found = search(lower, host);
  if (!engine::are_same_orders(expected, found.range()))
    BOOST_FAIL(engine::explainer<>(found.range(), host).wrong_orders(expected));
  int index = 0;
  for (const int stall : stalls) {
    BOOST_TEST_CONTEXT(engine::explainer<>(found.range(), host).listing(1000)) {
      BOOST_TEST(engine::describes(expected[index], found[index]));
      BOOST_TEST(found[index++].stall_ms == stall);
    }
  }
  if (const char* folder = std::getenv("TICKWISE_SCENARIOS")) write_scenario(lower, folder);
}

}  // namespace rules
