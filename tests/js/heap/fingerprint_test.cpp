#include <boost/test/unit_test.hpp>

#include "stepped_run.hpp"

namespace fingerprint_test {

using namespace tickwise;

/// The state in which a function leaves the variable `kept`. Both functions are in both programs.
engine::hash_code state_after(const std::string& one, const std::string& other, int which) {
  testing::stepped_run run("let kept; setImmediate(() => kept); [() => {" + one + "}, () => {" + other +
                           "}][" + std::to_string(which) + "]();");
  run.step();
  BOOST_REQUIRE(run.loop.result.errors.size == 0);
  engine::hasher hash;
  run.guest.fingerprint(hash);
  return hash.code;
}

bool are_alike(const std::string& one, const std::string& other) {
  return state_after(one, other, 0) == state_after(one, other, 1);
}

BOOST_AUTO_TEST_CASE(a_fingerprint_ignores_garbage_and_the_order_of_allocation) {
  BOOST_TEST(are_alike("const a = {}, b = []; kept = [a, b, a]", "const b = [], a = {}; kept = [a, b, a]"));
  BOOST_TEST(are_alike("kept = 1", "for (let i = 0; i < 9; i++) kept = { i }; kept = 1"));
  BOOST_TEST(are_alike("kept = 1", "kept = Math.max(JSON.parse('[1]').length, 'a'.padEnd.length)"));
  BOOST_TEST(are_alike("kept = { [Symbol('s')]: 1 }", "Symbol(); kept = { [Symbol('s')]: 1 }"));
  BOOST_TEST(are_alike("kept = new Set([2])", "kept = new Set([1, 2]); kept.delete(1)"));
  BOOST_TEST(are_alike("kept = 'ab'.repeat(90)", "kept = ''; while (kept.length < 180) kept += 'ab'"));
  BOOST_TEST(are_alike("kept = Math.random()", "Math.random(); kept = Math.random()"));
  BOOST_TEST(are_alike("kept = setImmediate(Date)",
                       "clearImmediate(setImmediate(Date)); kept = setImmediate(Date)"));
}

BOOST_AUTO_TEST_CASE(a_fingerprint_shows_what_a_program_can_tell) {
  BOOST_TEST(!are_alike("const a = {}; kept = [a, a]", "kept = [{}, {}]"));
  BOOST_TEST(!are_alike("kept = { a: 1, b: 1 }", "kept = { b: 1, a: 1 }"));
  BOOST_TEST(!are_alike("kept = new Set([1, 2])", "kept = new Set([2, 1])"));
  BOOST_TEST(!are_alike("kept = new Set([1, 2]).keys()", "kept = new Set([1, 2]).keys(); kept.next()"));
  BOOST_TEST(!are_alike("const s = Symbol(); kept = [s, s]", "kept = [Symbol(), Symbol()]"));
  BOOST_TEST(!are_alike("const r = Math.random(); kept = [r, r]", "kept = [Math.random(), Math.random()]"));
  BOOST_TEST(!are_alike("", "Math.floor = 1"));
  BOOST_TEST(!are_alike("", "delete Math.floor"));
  BOOST_TEST(!are_alike("", "Math.floor.mine = 1"));
  BOOST_TEST(!are_alike("kept = 'a'.repeat(99) + 'b'", "kept = 'a'.repeat(99) + 'c'"));
  BOOST_TEST(!are_alike("kept = setImmediate(Date); setImmediate(Date)",
                        "setImmediate(Date); kept = setImmediate(Date)"));
}

BOOST_AUTO_TEST_CASE(a_walk_knows_which_holders_are_dead) {
  struct last_write final : javascript::access_listener {
    std::vector<javascript::stamp> holders;
    constexpr void note(const javascript::access& made) override {
      if (made.name == javascript::keys::of("p")) holders.push_back(made.holder);
    }
  } heard;
  testing::stepped_run run(
      "let a = { p: 0 }, b = { p: 0 }; setImmediate(() => { a.p = b.p = 1; b = null; }); setImmediate(() => a);");
  run.step();
  run.guest.listen(&heard), run.step();
  engine::hasher hash;
  javascript::state_walk walk = run.guest.begin_walk(hash);
  for (const engine::waiting_callback& each : engine::held_by(run.loop)) walk.add(each.work);
  walk.finish();
  BOOST_REQUIRE(heard.holders.size() == 2U);
  BOOST_TEST(walk.number_of(heard.holders[0]) == engine::none);
  BOOST_TEST(walk.number_of(heard.holders[1]) >= 0);
}

}  // namespace fingerprint_test
