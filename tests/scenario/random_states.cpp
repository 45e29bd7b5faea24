// On random scenarios with state, the search with all its shortcuts must agree with the plain one.

#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <cstdlib>
#include <random>
#include <set>
#include <tickwise/tickwise.hpp>
#include <tuple>

namespace random_state_tests {

using namespace tickwise;

struct cells {
  int values[2] = {};

  constexpr bool differs(int cell, int from) const { return values[cell] != from; }
  constexpr void mix(int cell, int with) { values[cell] = (2 * values[cell] + values[1 - cell] + with) % 3; }
  friend constexpr bool operator==(const cells&, const cells&) = default;
};

class random_scenario {
 public:
  explicit random_scenario(unsigned seed) : random_(seed) {}

  void build(task_list& main) {
    main.with_state(cells{});
    while (callbacks_left_ > 0) {
      const random_scenario before = *this;
      add_callback(main, 0);
      if (callbacks_left_ <= 0 || below(2) == 0) continue;
      random_scenario twin = before;
      twin.add_callback(main, 0);
      callbacks_left_ -= before.callbacks_left_ - twin.callbacks_left_;
    }
  }

 private:
  int below(unsigned limit) { return static_cast<int>(random_() % limit); }

  auto body(int depth, bool is_async) {
    return at_build_time([this, depth, is_async](task_list& list) {
      for (int count = 1 + below(3); count > 0; --count) add_statement(list, depth, is_async);
    });
  }

  void add_callback(task_list& list, int depth) {
    const int kind = below(4);
    if (kind == 0) return static_cast<void>(list.async_function(body(depth, true)));
    --callbacks_left_;
    if (kind == 1) return static_cast<void>(list.set_timeout(below(3) * 30LL, body(depth, false)));
    list.at_any_time(body(depth, false));
  }

  void add_statement(task_list& list, int depth, bool is_async) {
    const int kind = below(12), cell = below(2), value = below(3);
    if (kind == 0) return list.assert_state(&cells::differs, "broken", cell, 2);
    if (kind == 1) return list.console_log(value);
    if (kind == 2 && depth < 2) return list.if_state(&cells::differs, body(depth + 1, is_async), cell, value);
    if (kind == 3 && depth < 2 && callbacks_left_ > 0) return add_callback(list, depth + 1);
    if (kind < 7 && is_async) return list.await_state(&cells::differs, cell, value);
    if (kind < 9 && is_async && callbacks_left_-- > 0)
      return list.await(list.new_promise(
          [](task_list& wait) { wait.at_any_time([](task_list& reply) { reply.resolve_promise(); }); }));
    list.update_state(&cells::mix, cell, value);
  }

  std::mt19937 random_;
  int callbacks_left_ = 5;
};

auto ends_of(const engine::answer& found) {
  std::set<std::tuple<std::vector<int>, int, bool, int, long long>> ends;
  for (const engine::found_order& each : found.orders.all()) {
    const engine::outcome& end = each.result;
    ends.emplace(std::vector(end.lines.begin(), end.lines.end()), end.errors.size, end.stuck.size > 0,
                 end.final_state, each.stall);
  }
  return ends;
}

BOOST_AUTO_TEST_CASE(shortcuts_lose_no_state_and_no_failure) {
  const char* const asked = std::getenv("TICKWISE_SCENARIOS");  // NOLINT(concurrency-mt-unsafe): one thread
  const unsigned count = asked == nullptr ? 200 : static_cast<unsigned>(std::stoul(asked));
  int failing = 0, saved_runs = 0, with_twins = 0;
  for (unsigned seed = 0; seed < count; ++seed) {
    BOOST_TEST_INFO_SCOPE("seed " << seed);
    const host_profile& host = seed % 2 == 0 ? node<24>::profile : chromium::profile;
    engine::scenario code = task_list::lower([&](task_list& main) { random_scenario{seed}.build(main); });
    const auto search = [&](const host_profile& rules, engine::search_mode mode) {
      engine::answer found = engine::find_orders<engine::scenario_runner>(code, rules, mode);
      BOOST_REQUIRE(found.complete());
      return found;
    };
    const auto fails = [&](const engine::answer& found) {
      return std::ranges::any_of(found.orders.all(), [&](const engine::found_order& each) {
        return !engine::no_failure<>{}.holds(engine::outcome_labels{each.result, code.texts});
      });
    };

    const bool is_refuted =
        fails(search(engine::seeking_profile{host, engine::no_failure<>{}}, engine::search_mode::reduced));
    code.reports_final_state = true;
    const engine::answer reduced = search(host, engine::search_mode::reduced);
    bool has_twins = false;
    for (int at = 0; at < code.code.size; ++at)
      has_twins |= std::exchange(code.states.table->twins[at], at) != at;
    with_twins += has_twins ? 1 : 0;
    const engine::answer plain = search(host, engine::search_mode::plain);
    BOOST_TEST((ends_of(plain) == ends_of(reduced)));
    BOOST_TEST(is_refuted == fails(plain));
    failing += is_refuted ? 1 : 0;
    saved_runs += plain.runs - reduced.runs;
  }
  BOOST_TEST((failing > 0 && failing < static_cast<int>(count) && saved_runs > 0 && with_twins > 0));
}

}  // namespace random_state_tests
