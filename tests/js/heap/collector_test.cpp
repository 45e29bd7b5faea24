#include <boost/test/unit_test.hpp>

#include "stepped_run.hpp"

namespace collector_test {

/// What a body leaves in use after 2,000 rounds, beyond what it leaves after 200, in bytes.
long long growth_of(const std::string& setup, const std::string& body) {
  const auto used_after = [&](int rounds) {
    testing::stepped_run run(setup + "; const round = (i) => {" + body +
                             "}; (async () => { for (let i = 0; i < " + std::to_string(rounds) +
                             "; i++) await round(i); console.log('done'); })();" +
                             "setImmediate(() => {}); setImmediate(() => round);");
    run.step(), run.step();
    BOOST_REQUIRE(run.loop.result.lines.size == 1);
    collect_garbage(run.guest);
    return run.guest.bytes_in_use();
  };
  return used_after(2000) - used_after(200);
}

BOOST_AUTO_TEST_CASE(garbage_of_every_kind_is_collected) {
  constexpr long long slack = 2000;
  BOOST_TEST(growth_of("let kept", "kept = { a: [i], f: () => i, get g() {} }; kept.self = kept") < slack);
  BOOST_TEST(growth_of("let kept", "kept = 'key ' + i + 'x'.repeat(i % 100)") < slack);
  BOOST_TEST(growth_of("", "return new Promise((resolve) => resolve(Promise.resolve(i).then(String)))") <
             slack);
  BOOST_TEST(growth_of("const o = {}", "o['key ' + i] = i; delete o['key ' + (i - 40)]") < slack);
  BOOST_TEST(growth_of("const m = new Map()", "m.set('key ' + i, new Set([i])); m.delete('key ' + (i - 9))") <
             slack);
  BOOST_TEST(growth_of("const w = new WeakMap()", "const k = {}; w.set(k, [k])") < slack);
  BOOST_TEST(growth_of("let kept", "kept = Math.random() * i") < slack);
  BOOST_TEST(growth_of("const kept = []", "kept.push({ i })") > 50 * slack);
}

}  // namespace collector_test
