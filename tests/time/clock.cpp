// The expected orders follow from the programs' own arithmetic. tests/differential/regressions has
// recordings.

#include <boost/test/unit_test.hpp>
#include <tickwise/host/browser.hpp>
#include <tickwise/host/node.hpp>

#include "../search/oracle.hpp"

namespace {

template <class Host = tickwise::node<24>>
std::string orders_in_time(const std::string& text) {
  const std::string source = "const say = console.log, now = () => performance.now();" + text;
  auto code = tickwise::javascript::compile_program({source.data(), static_cast<int>(source.size())}, false);
  const auto found = tickwise::engine::find_orders<tickwise::javascript::guest>(code, Host::profile);
  std::string all;
  for (const auto& [lines, stall] : testing::summarise(found, code.texts))
    all += (all.empty() ? "" : " | ") + lines.substr(0, lines.rfind(", exit")) + " @" + std::to_string(stall);
  return found.complete() ? all : "no answer";
}

std::string beats_against(int beats, int deadline) {
  return "setTimeout(() => say('deadline'), " + std::to_string(deadline) +
         "); let n = 0; const id = setInterval(() => { if (++n === " + std::to_string(beats) +
         ") { clearInterval(id); say('done'); } }, 5);";
}

}  // namespace

BOOST_AUTO_TEST_CASE(each_wakeup_may_be_late_outside_the_budget) {
  BOOST_TEST(orders_in_time(beats_against(100, 600)) == "deadline, done @100 | done, deadline @0");
  BOOST_TEST(orders_in_time(beats_against(100, 700)) == "done, deadline @0");
  BOOST_TEST((orders_in_time<tickwise::with_stall<tickwise::node<24>, 50>>(beats_against(100, 600))) ==
             "done, deadline @0");
}

BOOST_AUTO_TEST_CASE(that_allowance_cannot_be_saved_up) {
  const auto after_many_wakeups = [](int gap) {
    return orders_in_time(
        "(async () => { for (let i = 0; i < 200; i++) await new Promise((r) => setTimeout(r, 5));"
        "setTimeout(() => say('slow'), " +
        std::to_string(100 + gap) + "); setTimeout(() => say('quick'), 100); })()");
  };
  BOOST_TEST(after_many_wakeups(50) == "quick, slow @0 | slow, quick @50");
  BOOST_TEST(after_many_wakeups(53) == "quick, slow @0");
}

BOOST_AUTO_TEST_CASE(a_fine_clock_has_fractions_that_agree_with_each_other) {
  BOOST_TEST(orders_in_time("const a = now(), d = now() - a; say(d > 0 && d < 1)") == "false @0 | true @0");
  BOOST_TEST(orders_in_time("const a = now(), d = now() - a; say(d >= 0, d < 0.25 && d > 0.5)") ==
             "true false @0");
  BOOST_TEST(orders_in_time(
                 "const a = now(), b = now(), c = now(); say(b - a > 0.4 && c - b > 0.4 && c - a < 0.7)") ==
             "false @0");
  BOOST_TEST(orders_in_time(
                 "const a = now(), b = now(), c = now(); say(b - a > 0.3 && c - b > 0.3 && c - a < 0.7)") ==
             "false @0 | true @0");
  BOOST_TEST(orders_in_time("const a = now(); setTimeout(() => say(now() - a >= 99), 100)") == "true @0");
  BOOST_TEST(orders_in_time("const a = now(); while (now() - a < 80.5); say(now() - a >= 80.5)") ==
             "true @0");
  BOOST_TEST(orders_in_time("const a = now(), d = Math.floor(now() - a); say(d > 0 && d < 1)") == "false @0");
  BOOST_TEST(orders_in_time("const a = Date.now(), d = Date.now() - a; say(d > 0 && d < 1)") == "false @0");
}

BOOST_AUTO_TEST_CASE(one_draw_gives_one_delay) {
  const std::string draw = "const d = 1 + Math.random() * 200;";
  BOOST_TEST(orders_in_time(draw + "setTimeout(say, d + 100, 'b'); setTimeout(say, d, 'a')") == "a, b @0");
  BOOST_TEST(orders_in_time(
                 draw + "setTimeout(say, d, 'a'); setTimeout(say, 100, 'b'); if (d > 30) process.exit()") ==
             "a, b @0 | exit 0 @0");
  // An interval keeps the delay that it drew, so its second run is never long after its first.
  BOOST_TEST(orders_in_time(
                 "let n = 0, start = Date.now(), first; const id = setInterval(() => {"
                 "if (++n === 1) { first = Date.now() - start < 20; return; }"
                 "clearInterval(id); say(first && Date.now() - start > 150); }, 1 + Math.random() * 200)") ==
             "false @0");
}

BOOST_AUTO_TEST_CASE(a_random_delay_does_not_split_a_list) {
  const std::string orders = orders_in_time<tickwise::with_stall<tickwise::node<24>, 3>>(
      "setTimeout(say, 1 + Math.random() * 4, 'c'); setTimeout(say, 1, 'e'); setTimeout(say, 1, 'b')");
  BOOST_TEST(orders == "c, e, b @0 | e, b, c @0 | e, c, b @1");
}

BOOST_AUTO_TEST_CASE(a_random_delay_can_be_imprecise_in_chromium) {
  BOOST_TEST((orders_in_time<tickwise::with_stall<tickwise::chromium, 0>>(
                 "setTimeout(say, 30 + Math.random() * 10, 'random'); setTimeout(say, 35, 'fixed')")) ==
             "fixed, random @0 | random, fixed @0");
}
