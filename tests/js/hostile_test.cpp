// Programs that would take forever or all the memory. Each must stop at a limit, on its own line.
#include <boost/test/unit_test.hpp>
#include <tickwise/host/node.hpp>

#include "answers.hpp"

namespace {

void check_stops(const std::string& limit, std::initializer_list<const char*> sources) {
  tickwise::engine::profile host = tickwise::node<24>::profile;
  host.limits.run_steps = 3'000'000, host.limits.memory_bytes = limit == "memory" ? 300'000 : 1 << 26;
  for (const std::string source : sources) {
    const std::string said =
        testing::answer_for("\ntry { " + source + " } catch { console.log('caught') }", host).refusal;
    BOOST_TEST((said.starts_with("2:") && said.ends_with(limit)), source << " gave: " << said);
  }
}

}  // namespace

BOOST_AUTO_TEST_CASE(work_inside_the_library_counts_as_steps) {
  check_stops("steps",
              {
                  "/(a+)+b/.test('a'.repeat(50))",
                  "'a'.repeat(2e4).indexOf('a'.repeat(1e4) + 'b')",
                  "Array.from({ length: 2e9 })",
                  "[].join.call({ length: 2e9 })",
                  "const set = new Set([0]); for (const n of set) set.add(n + 1)",
                  "let a = []; for (let i = 0; i < 40; i++) a = [a, a]; a.join()",
                  "let a = []; for (let i = 0; i < 40; i++) a = [a, a]; JSON.stringify(a)",
                  "let a = []; for (let i = 0; i < 40; i++) a = [a, a]; console.dir(a, { depth: null })",
                  "for (;;) (1e300 * Math.PI).toPrecision(100)",
                  "const f = () => { try { f() } finally { f() } }; f()",
              });
}

BOOST_AUTO_TEST_CASE(memory_is_refused_before_it_is_taken) {
  check_stops("memory", {
                            "Array(1e9).fill(0)",
                            "'x'.repeat(5e8)",
                            "''.padEnd(5e8)",
                            "Array(1000).fill('x'.repeat(1e4)).join()",
                            "console.log(...Array(1000).fill('x'.repeat(1e4)))",
                            "for (;;) setTimeout(() => {})",
                            "for (;;) new Promise(() => {})",
                        });
}
