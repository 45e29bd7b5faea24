// The expected orders follow from the programs' own arithmetic, and from the stall budget of 50 ms.
#include <boost/test/unit_test.hpp>
#include <tickwise/host/node.hpp>

#include "answers.hpp"

namespace {

std::string orders_of(const std::string& source,
                      const char* prelude = "const say = console.log, start = Date.now();") {
  return testing::answer_for(prelude + source, tickwise::node<24>::profile).summary();
}

bool is_unknowable(const std::string& source) {
  return orders_of(source).ends_with("that the model cannot know");
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_clock_forks_only_within_the_budget) {
  BOOST_TEST(orders_of("say(Date.now() - start < 20)") == "false | true");
  BOOST_TEST(orders_of("say(Date.now() - start < 200, Date.now() >= start, start - 0 > 1000)") ==
             "true true true");
  BOOST_TEST(orders_of("setTimeout(() => say(Date.now() - start >= 90), 100)") == "true");
  BOOST_TEST(orders_of("setTimeout(() => say(Math.round((Date.now() - start) / 1000) + 's'), 2000)") == "2s");
  BOOST_TEST(orders_of("say(`took ${Date.now() - start} ms`, typeof start, start - start)") ==
             "took ‹varies› ms number 0");
  BOOST_TEST(is_unknowable("if (start % 2) say(1)"));
  BOOST_TEST(is_unknowable("if (String(start).length > 3) say(1)"));
}

BOOST_AUTO_TEST_CASE(a_loop_that_only_passes_time_is_one_stride) {
  const auto blocking = [](const std::string& loop) {
    return orders_of("setTimeout(say, 100, 'early'); " + loop + "; setTimeout(say, 0, 'late')");
  };
  BOOST_TEST(blocking("") == "late, early");
  BOOST_TEST(blocking("while (Date.now() < start + 3_600_000);") == "early, late");
  BOOST_TEST(blocking("let n = 0; while (Date.now() - start < 200) n++; say(n)") == "‹varies›, early, late");
  BOOST_TEST(blocking("n = 0; while (Date.now() - start < 200) n++; say(n)") == "‹varies›, early, late");
  BOOST_TEST(blocking("while (Date.now() - start < 20); while (Date.now() - start < 30);") == "late, early");
  BOOST_TEST(blocking("let now; do now = Date.now(); while (now - start <= 200); say(now - start > 200)") ==
             "true, early, late");
  BOOST_TEST(blocking("for (var i = 0; i <= 2e9; i++) {} say(i)") == "2000000001, early, late");
  BOOST_TEST(blocking("let sum = 0; for (let i = 0; i < 1e9; i++) sum += i; say(sum)") ==
             "‹varies›, early, late");
  BOOST_TEST(blocking("let sum = 0; for (let i = 0; i < 1000; i++) sum += i; say(sum)") ==
             "499500, late, early");
}

BOOST_AUTO_TEST_CASE(a_stride_does_not_skip_a_disguised_built_in) {
  const auto spinning = [](const std::string& disguise, const std::string& body) {
    return orders_of("const list = [], add = list.push.bind(list, 1);" + disguise +
                     "; while (Date.now() < start + 80) " + body + "; say(list.length)");
  };
  const std::string refusal = "an unknown number of times";
  BOOST_TEST(spinning("const now = Object.defineProperty(add, 'name', { value: 'now' })", "now()")
                 .ends_with(refusal));
  BOOST_TEST(spinning("Object.defineProperty(list, 'x', { get: add })", "list.x").ends_with(refusal));
  BOOST_TEST(spinning("list.valueOf = add", "+list").ends_with(refusal));
  BOOST_TEST(spinning("list[Symbol.toPrimitive] = add", "+list").ends_with(refusal));
  BOOST_TEST(spinning("const set = new Set()", "set.size + new Date() + list") == "0");
}

BOOST_AUTO_TEST_CASE(chance_forks_freely_and_consistently) {
  BOOST_TEST(orders_of("const r = Math.random(); say(r < 0.5, 1 - r > 0.3, r >= 0 && r < 1)") ==
             "false false true | false true true | true true true");
  BOOST_TEST(
      orders_of(
          "const d = Math.ceil(Math.random() * 3) * 10; say(d === 10 ? 'a' : d == 20 ? 'b' : d === 30)") ==
      "a | b | true");
  BOOST_TEST(orders_of("setTimeout(say, Math.random() * 100, 'a'); setTimeout(say, 200, 'b')") == "a, b");
  BOOST_TEST(orders_of("setTimeout(say, Math.random() * 900, 'a'); setTimeout(say, 200, 'b')") ==
             "a, b | b, a");
  BOOST_TEST(orders_of("const n = Math.random() * 2 | 0; say(n === 0 || n === 1)") == "true");
  BOOST_TEST(is_unknowable("say([1, 2][Math.floor(Math.random() * 2)])"));
}

BOOST_AUTO_TEST_CASE(polling_returns_to_an_equal_state_whatever_it_allocates) {
  BOOST_TEST(
      orders_of("let done; setTimeout(() => done = true, 5000);"
                "(async () => { while (!done) await new Promise((r) => setImmediate(r)); say('seen') })()") ==
      "seen");
}

BOOST_AUTO_TEST_CASE(callbacks_that_share_nothing_are_not_permuted) {
  BOOST_TEST(
      orders_of(
          "for (let i = 0; i < 50; i++) require('fs').stat('.', () => { let n = 1; n++; }); console.log(1)",
          "") == "1");
  BOOST_TEST(
      orders_of(
          "let set; const { stat } = require('fs'); stat('.', () => { set = 1; }); stat('.', () => { if (set) console.log(1); })",
          "") == " | 1");
}
