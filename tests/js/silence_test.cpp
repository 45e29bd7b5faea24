// The search skips the orders of callbacks that nothing can observe, and of no others.

#include <array>
#include <boost/test/unit_test.hpp>
#include <random>
#include <tickwise/host/browser.hpp>
#include <tickwise/host/node.hpp>

#include "answers.hpp"

namespace silence {

using tickwise::engine::profile;

constexpr const char* shared_things = R"(
  let flag = false, openGate, openTurnstile, begin, late;
  const gate = new Promise((resolve) => (openGate = resolve)), settle = openGate;
  const turnstile = new Promise((resolve) => (openTurnstile = resolve)), pass = openTurnstile;
  turnstile.then((value) => { if (value === 2) console.log('second'); });
  const box = {value: 0}, thenable = {then: () => console.log('adopted')};
  const counter = {valueOf: () => box.value}, isRaised = () => flag;
  const start = new Promise((resolve) => (begin = resolve));
  (async () => { let seen = 0; late = () => seen; await start; seen = 1; })();
)";

struct conflict {
  const char* quiet;  // prints nothing if it runs first
  const char* rival;
};

constexpr conflict conflicts[] = {
    {"if (flag) console.log('flag');", "flag = true;"},
    {"if (isRaised()) console.log('raised');", "flag = true;"},
    {"(async () => { await 0; if (flag) console.log('awaited'); })();", "flag = true;"},
    {"flag = true;", "console.log(flag);"},
    {"if (box.value) console.log('box');", "box.value = 1;"},
    {"if (counter > 0) console.log('counter');", "box.value = 1;"},
    {"if (late()) console.log('late');", "begin();"},
    {"if ([][0]) console.log('inherited');", "Array.prototype[0] = 1;"},
    {"pass(1);", "Promise.race([turnstile, 'pending']).then(console.log);"},
    {"pass(1);", "pass(2);"},
    {"settle(box);", "box.then = () => console.log('adopted');"},
    {"settle(box);", "Object.setPrototypeOf(box, thenable);"},
};

constexpr const char* node_races[] = {"require('fs').readFile(__filename, #);",
                                      "require('fs').promises.stat(__filename).then(#);", "setTimeout(#, 1);",
                                      "setTimeout(#, 2);", "setImmediate(#);"};
constexpr const char* browser_races[] = {"fetch('/a').then(#);", "setTimeout(#, 1);", "setTimeout(#, 2);",
                                         "requestAnimationFrame(#);", "setTimeout(#, Math.random() * 3);"};

std::string race(std::string pattern, const std::string& callback) {
  return pattern.replace(pattern.find('#'), 1, callback) + '\n';
}

std::string racing(const std::string& pattern, const std::string& body) {
  return race(pattern, "() => { " + body + " }");
}

/// Returns how many orders there are.
std::size_t compare_searches(const std::string& races, profile host) {
  host.stall_budget = 3;
  const std::string source = shared_things + races;
  const testing::answer plain =
      testing::answer_for(source, host, false, tickwise::engine::search_mode::plain);
  BOOST_TEST(plain.refusal == "", races << plain.refusal);
  BOOST_TEST(testing::answer_for(source, host).summary() == plain.summary(), races << plain.summary());
  return plain.orders.size();
}

int runs_of_fifty(const std::string& statement, const profile& host) {
  const testing::answer found = testing::answer_for(
      "const twice = (x) => 2 * x; console.log('set'); for (let i = 0; i < 50; i++) " + statement, host);
  BOOST_TEST(found.summary() == "set", statement << " gives " << found.summary());
  return found.runs;
}

BOOST_AUTO_TEST_CASE(fifty_silent_callbacks_take_no_permutations) {
  const profile& node = tickwise::node<24>::profile;
  for (const char* callback :
       {"() => {}", "(error) => { if (error) throw error; }",
        "() => { const own = [{x: twice(i)}]; own[0].x++; }", "async () => { await i; }"}) {
    BOOST_TEST(runs_of_fifty(race(node_races[0], callback), node) == 1);
    BOOST_TEST(runs_of_fifty(race("setTimeout(#, 50 - i);", callback), tickwise::chromium::profile) <= 2);
  }
  BOOST_TEST(runs_of_fifty("require('fs').promises.readFile(__filename).then(() => i);", node) == 1);
  BOOST_TEST(
      runs_of_fifty("(async () => { const own = await require('fs').promises.stat('a'); })();", node) == 1);
  BOOST_TEST(runs_of_fifty("fetch('/' + i).then(() => {});", tickwise::browser::profile) <= 5);
}

BOOST_AUTO_TEST_CASE(a_silent_read_still_races_with_a_change_of_its_file) {
  const std::string source = R"(
    const fs = require('fs');
    fs.readFile('a', (error) => { if (error) console.log('gone'); });
    setTimeout(() => fs.unlinkSync('a'), 5);)";
  BOOST_TEST(testing::answer_for(source, tickwise::node<24>::profile).orders.size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_callback_that_is_silent_only_when_first_still_races) {
  for (const auto& [quiet, rival] : conflicts) {
    const std::string reads = racing(node_races[0], quiet) + racing(node_races[0], rival);
    const std::string fetches = racing(browser_races[0], rival) + racing(browser_races[0], quiet);
    BOOST_TEST(compare_searches(reads, tickwise::node<24>::profile) == 2U, reads);
    BOOST_TEST(compare_searches(fetches, tickwise::chromium::profile) == 2U, fetches);
  }
}

BOOST_AUTO_TEST_CASE(a_browser_shares_its_vars_through_the_window) {
  const std::string races = racing(browser_races[0], "if (both) console.log('set');") +
                            racing(browser_races[0], "window.both = 1;");
  BOOST_TEST(compare_searches("var both = 0;" + races, tickwise::chromium::profile) == 2U);
}

BOOST_AUTO_TEST_CASE(printing_a_promise_shows_whether_a_silent_callback_has_run) {
  const std::string shows = racing(node_races[0], "console.log(turnstile);"),
                    settles = racing(node_races[0], "pass(1);");
  BOOST_TEST(compare_searches(shows + settles, tickwise::node<24>::profile) == 2U);
  BOOST_TEST(compare_searches(settles + shows, tickwise::node<24>::profile) == 2U);
}

BOOST_AUTO_TEST_CASE(node_10_may_drain_between_two_timers_that_only_settle) {
  const std::string races = R"(
    for (const name of 'ab')
      new Promise((resolve) => setTimeout(resolve)).then(() => console.log(name)).then(() => console.log(name));)";
  BOOST_TEST(compare_searches(races, tickwise::node<10>::profile) == 2U);
}

BOOST_AUTO_TEST_CASE(skipping_silent_callbacks_loses_no_order_of_random_races) {
  constexpr unsigned seeds = 20;
  for (const profile& host :
       {tickwise::node<10>::profile, tickwise::node<24>::profile, tickwise::chromium::profile})
    for (unsigned seed = 0; seed < seeds; ++seed) {
      std::mt19937 random(seed);
      const auto any_of = [&](const auto& choices) { return choices[random() % std::size(choices)]; };
      const conflict both = any_of(conflicts);
      std::array bodies{both.quiet, both.rival, any_of(conflicts).quiet};
      std::swap(bodies[0], bodies[random() % 3]);
      std::string races;
      for (const char* body : bodies)
        races += racing(any_of(host.version == 0 ? browser_races : node_races), body);
      compare_searches(races, host);
    }
}

}  // namespace silence
