// Programs that would take forever, all the memory or all the stack. Each must be refused.
#include <boost/test/unit_test.hpp>
#include <tickwise/host/browser.hpp>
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

void check_refused(const std::string& reason, const tickwise::engine::profile& host,
                   std::initializer_list<const char*> sources) {
  for (const std::string source : sources) {
    const std::string said = testing::answer_for(source, host).summary();
    BOOST_TEST(said.ends_with(reason), source << " gave: " << said);
  }
}

}  // namespace

BOOST_AUTO_TEST_CASE(work_inside_the_library_counts_as_steps) {
  check_stops("steps in one run",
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

BOOST_AUTO_TEST_CASE(nothing_from_a_doubtful_depth_gets_into_an_answer) {
  check_refused(
      "the stack overflows", tickwise::node<24>::profile,
      {
          "const sum = (n) => n && n + sum(n - 1), f = () => f(); sum(12000); try { f(); } catch {}",
          "const sum = (n) => n && n + sum(n - 1); sum(15000); process.exit();",
          // Node throws here.
          "class Link { constructor(n) { this.next = n && new Link(n - 1); } } new Link(5000);",
          "const f = (n) => n && [n - 1].map(f)[0]; f(12000);",  // fits once V8 has optimised it
          "function f(n) { if (n === 12400) console.log(n); f(n + 1); } f(0);",
          "function f(n) { if (n % 1000 === 0) process.stdout.write('.'); f(n + 1); } f(0);",
          "function f(n) { if (n === 15000) process.exitCode = 3; f(n + 1); } try { f(0); } catch {}",
          "function f(n) { f[n] = 1; f(n + 1); } f(0);",
          "function f(n) { if (n === 15000) globalThis.deep = true; f(n + 1); } f(0);",
          "const o = {}; function f(n) { if (n === 15000) Object.preventExtensions(o); f(n + 1); } f(0);",
      });
  check_refused("the stack overflows", tickwise::firefox::profile,
                {"function f(n) { if (n !== 35000) return f(n + 1); try { f(n + 1); } catch {} } f(0);"});
}

BOOST_AUTO_TEST_CASE(so_many_arguments_that_they_overflow_a_real_stack_are_refused) {
  check_refused("arguments", tickwise::node<24>::profile,
                {"const a = []; a.length = 2e5; Math.max(...a)",
                 "const a = []; a.length = 2e5; Math.max.apply(null, a)"});
}

BOOST_AUTO_TEST_CASE(a_comparator_cannot_hide_its_count_on_a_built_in) {
  check_refused(
      "its comparator has effects", tickwise::node<24>::profile,
      {
          "Array(70).fill(0).sort(() => { globalThis.calls = (globalThis.calls ?? 0) + 1; return 0; })",
          "Array(70).fill(0).sort(() => { Math.calls = (Math.calls ?? 0) + 1; return 0; })",
      });
}
