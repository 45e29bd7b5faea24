#include <boost/test/unit_test.hpp>
#include <set>

#include "stepped_run.hpp"

namespace barrier_test {

using namespace tickwise::javascript;

struct notebook final : access_listener {
  std::vector<tickwise::javascript::access> accesses;
  constexpr void note(const tickwise::javascript::access& made) override { accesses.push_back(made); }
};

struct trial {
  std::vector<std::string> outcome;  // both results, in a fixed order, and the final state
  bool conflicts = false;            // two insertions do, as every trial lists the keys afterwards
};

/// Evaluates two expressions in two tasks.
trial try_pair(const std::string& setup, const std::string& state, const std::string& a, const std::string& b,
               bool swapped) {
  const auto task = [](const std::string& code, const char* into) {
    return std::string("setImmediate(() => { try { ") + into + " = String(" + code + "); } catch { " + into +
           " = 'threw'; } });\n";
  };
  const std::string first = task(a, "a"), second = task(b, "b");
  testing::stepped_run run("'use strict'; let a, b;" + setup + "\n" +
                           (swapped ? second + first : first + second) +
                           "setImmediate(() => console.log(a, b, " + state + "));");
  notebook one, other;
  run.step();
  run.guest.listen(&one), run.step();
  run.guest.listen(&other), run.step();
  run.guest.listen(nullptr);
  trial result{run.finish()};
  for (const auto& x : one.accesses)
    for (const auto& y : other.accesses)
      result.conflicts |= x.holder.serial == y.holder.serial && x.name == y.name &&
                          (x.mode != y.mode || x.mode == access_mode::write || x.mode == access_mode::insert);
  return result;
}

/// Any two whose order shows must conflict.
void check_pairs(const std::string& setup, const std::string& state, const std::vector<std::string>& all) {
  int racing = 0;
  for (std::size_t i = 0; i < all.size(); ++i)
    for (std::size_t k = i; k < all.size(); ++k) {
      const trial forth = try_pair(setup, state, all[i], all[k], false);
      const trial back = try_pair(setup, state, all[i], all[k], true);
      BOOST_REQUIRE(!forth.outcome.empty());
      if (forth.outcome == back.outcome) continue;
      ++racing;
      BOOST_TEST((forth.conflicts && back.conflicts), all[i] << " races with " << all[k]);
    }
  BOOST_TEST(racing >= static_cast<int>(all.size()));
}

bool conflict(const std::string& setup, const std::string& a, const std::string& b) {
  const auto as_statement = [](const std::string& code) { return "(() => { " + code + "; })()"; };
  return try_pair(setup, "0", as_statement(a), as_statement(b), false).conflicts;
}

BOOST_AUTO_TEST_CASE(operations_on_an_array_that_do_not_commute_conflict) {
  check_pairs("const x = [3, 1, 2];", "x",
              {"x.push(4)", "x.pop()", "x.shift()", "x[1]", "x[3]", "x[4] = 7", "x.length", "x.length = 1",
               "[...x]", "delete x[1]", "Object.keys(x)", "x.sort()", "x.fill(0, 2).length", "x.indexOf(2)",
               "x.unshift(9)", "Object.freeze(x) && 0"});
}

BOOST_AUTO_TEST_CASE(operations_on_an_object_that_do_not_commute_conflict) {
  check_pairs(
      "const up = { u: 1 }, x = { __proto__: up, p: 1 };", "x, up",
      {"x.p", "x.p++", "x.q = 2", "x.r = 3", "'q' in x", "delete x.p", "x.u", "up.u = 5", "JSON.stringify(x)",
       "Object.setPrototypeOf(x, { u: 9 }) && 0", "Object.preventExtensions(x) && 0"});
}

BOOST_AUTO_TEST_CASE(operations_on_a_map_that_do_not_commute_conflict) {
  check_pairs("const k = {}, x = new Map([['a', 1], [k, 2]]), it = x.values();", "x",
              {"x.get('a')", "x.set('a', 5).size", "x.set(1.5, 6) && 0", "x.has(1.5)", "x.delete(k)",
               "x.get(k)", "x.set(k, 8) && 0", "x.size", "x.clear()", "it.next().value"});
}

BOOST_AUTO_TEST_CASE(variables_generators_and_resolvers_conflict) {
  check_pairs(
      "let n = 1, settle; const g = (function* () { yield 1; yield 2; })(), r = /a/g;"
      "const p = new Promise((resolve) => settle = resolve);",
      "n, p",
      {"n", "n *= 2", "n++", "g.next().value", "settle(1)", "settle(2)", "r.test('a')", "Math.mine = 1",
       "Math.mine"});
}

BOOST_AUTO_TEST_CASE(independent_accesses_do_not_conflict) {
  const std::string setup =
      "let n = 0, step = 2, s = ''; const o = { n: 0, m: 0 }, x = [0], map = new Map([[1, 1], [2, 2]]);";
  BOOST_TEST(!conflict(setup, "n++", "n -= step"));
  BOOST_TEST(!conflict(setup, "o.n += 3", "--o.n"));
  BOOST_TEST(!conflict(setup, "x[0]++", "x[0] += 2"));
  BOOST_TEST(!conflict(setup, "o.n = 1", "o.m = 2"));
  BOOST_TEST(!conflict(setup, "x[5] = 1", "x[3] = 2"));
  BOOST_TEST(!conflict(setup, "map.set(1, 5)", "map.set(2, 6)"));
  BOOST_TEST(!conflict(setup, "[2, 1].sort().map(String)", "[4, 3].sort().map(String)"));
  BOOST_TEST(conflict(setup, "n++", "return n++"));
  BOOST_TEST(conflict(setup, "n++", "n += 0.5"));
  BOOST_TEST(conflict(setup, "s += 1", "s += 2"));
  BOOST_TEST(conflict(setup, "o.m = o.n + 1", "o.n++"));
}

}  // namespace barrier_test
