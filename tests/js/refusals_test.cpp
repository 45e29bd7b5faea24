#include <boost/test/unit_test.hpp>
#include <tickwise/host/node.hpp>

#include "answers.hpp"

using namespace tickwise;

namespace {

struct refused {
  std::string source;
  const char* start;  // of the refusal
};

void check(std::initializer_list<refused> cases, const engine::profile& host = node<24>::profile) {
  for (const refused& each : cases) {
    const std::string said = testing::answer_for(each.source, host).refusal;
    BOOST_TEST(said.starts_with(each.start), each.source.substr(0, 60) << " gave: " << said);
  }
}

std::string repeated(const std::string& piece, int times) {
  std::string all;
  while (times-- > 0) all += piece;
  return all;
}

}  // namespace

BOOST_AUTO_TEST_CASE(what_hosts_do_beyond_the_model_is_refused) {
  check({
      {"const a = [['k', 'v']];\na[Symbol.iterator] = function* () {};\nnew URLSearchParams(a)",
       "3:1: tickwise does not support giving a host's API an array whose iterator has been replaced"},
      {"const a = [];\na[Symbol.iterator] = function* () {};\nAbortSignal.any(a)",
       "3:13: tickwise does not support giving a host's API an array whose iterator has been replaced"},
      {"for (const x of [1]) {\n  Object.prototype.return = () => ({});\n  break;\n}",
       "2:20: tickwise does not support adding a return method to a built-in prototype"},
      {"new (require('stream').Readable)()._readableState = {}",
       "1:36: tickwise does not support assigning to _readableState of a host's object"},
      {"delete new (require('stream').Readable)().readableLength",
       "1:43: tickwise does not support deleting or redefining readableLength of a host's object"},
      {"delete new Event('a').type",
       "1:23: tickwise does not support deleting or redefining type of a host's object"},
      {"new MessageChannel().port1 = 1",
       "1:22: tickwise does not support assigning to port1 of a host's object"},
      {"globalThis.fetch = 1;\nObject.keys(globalThis)",
       "2:8: tickwise does not support listing a global object that has been changed in this way"},
      {"[...new Intl.Segmenter().segment('e\\u0301')]",
       "1:43: tickwise does not support Intl.Segmenter beyond ASCII"},
      {"new Intl.Segmenter('de', {granularity: 'word'})",
       "1:1: tickwise does not support Intl.Segmenter with these arguments"},
  });
}

BOOST_AUTO_TEST_CASE(text_that_is_not_javascript_is_refused_at_its_place) {
  check({
      {"if (1) {\n  f('名字', a b)\n}", "2:13: unexpected 'b'"},
      {"a;\r\nb;\r\n)", "3:1: this ) closes nothing"},
      {"f(\n1", "1:2: this bracket is never closed"},
      {"x = 'open\n'", "1:5: this string is never closed"},
      {"/* open", "1:1: this comment is never closed"},
      {"f(“a”)", "1:3: a curly quote"},
      {"'\xe5'", "1:1: the text is not UTF-8"},
      {"// \xcb\nrequire('fs').readFile(__filename, (error, own) => console.log(own))",
       "1:1: the text is not UTF-8"},
      {"console.log(`${function () { /* \xe5 */ }}` < 'a')", "1:30: the text is not UTF-8"},
      {"'\\u12'", "1:1: this string has an escape"},
      {"3in []", "1:1: this is not a valid number"},
      {"x =", "1:4: the text ends too early"},
      {"let a;\nlet a;", "2:5: 'a' has already been declared"},
      {"{ var a; let a; }", "1:14: 'a' has already been declared"},
      {"let a; { var a; }", "1:14: 'a' has already been declared"},
      {"(a, a) => 0", "1:5: 'a' has already been declared"},
      {"let let = 1", "1:5: `let` cannot name"},
      {"const a;", "1:7: a const needs"},
      {"a + b = 1", "1:7: this cannot be assigned to"},
      {"a?.b = 1", "1:6: this cannot be assigned to"},
      {"a?.b``", "1:5: an optional chain cannot be a template's tag"},
      {"a || b ?? c", "1:8: these operators need parentheses"},
      {"-1 ** 2", "1:4: these operators need parentheses"},
      {"({ a = 1 })", "1:6: unexpected '='"},
      {"break", "1:1: this jump has no loop"},
      {"a: { for (;;) continue a; }", "1:24: this jump has no loop"},
      {"try {}", "1:7: this try has neither"},
      {"if (1) let a = 1", "1:8: unexpected 'let'"},
      {"await f()", "1:1: await is only valid"},
      {"import a from 'a'", "1:1: import and export are only valid"},
      {"class A { f() { this.#b } }", "1:22: no enclosing class declares #b"},
      {"function f() { super.g() }", "1:16: unexpected 'super'"},
      {"'use strict'; 017", "1:15: strict code has no octal"},
  });
}

BOOST_AUTO_TEST_CASE(early_errors_are_found_in_code_that_never_runs) {
  for (const char* source : {
           "function g(a = 1) { 'use strict' }",
           "function eval() { 'use strict' }",
           "function g(a, a) { 'use strict' }",
           "function g(a, [a]) {}",
           "function g() { 'use strict'; arguments = 1 }",
           "function g() { 'use strict'; '\\01' }",
           "function* g(a = yield) {}",
           "async function g(a = await 1) {}",
           "while (0) function g() {}",
           "if (0) a: function g() {}",
           "a: a: ;",
           "{ function g() {} function* g() {} }",
           "try {} catch (e) { let e }",
           "class A { #a; #a }",
           "class A { get #a() {} static set #a(v) {} }",
           "class A { constructor = 1 }",
           "class A { static prototype() {} }",
           "class A { #a; f() { delete this.#a } }",
           "class A { a = arguments }",
           "({ __proto__: 1, __proto__: 2 })",
           "({ get a(b) {} })",
           "import()",
           "new import('a')",
           "v\\u0061r a",
           "switch (0) { case 0: using a = null }",
           "/(/",
           "/a/gg",
           "/\\p{Nothing}/u",
           "/(?<a>.)\\k<b>/",
           "/(?ii:a)/",
       }) {
    const std::string said =
        testing::answer_for(std::string{"() => {"} + source + "}", node<24>::profile).refusal;
    BOOST_TEST((!said.empty() && said.find("does not support") == std::string::npos),
               source << " gave: " << said);
  }
}

BOOST_AUTO_TEST_CASE(what_tickwise_lacks_cannot_be_caught) {
  check({

      {"const module = {}", "1:7: tickwise does not support redeclaring the host's own `module`"},
      {"var a; delete a", "1:8: tickwise does not support `delete` of a variable"},
      {"try { eval('1') } catch {} finally { console.log(1) }", "1:7: tickwise does not support eval"},
      {"'use strict'; eval('(function () { var eval; })')", "1:15: tickwise does not support eval"},
      {"Promise.resolve()\n.then(() => WebAssembly).catch(() => {})",
       "2:13: tickwise does not support WebAssembly"},
      {"try { /[a--b]/v.test(0) } catch {}", "1:17: tickwise does not support the regular expression"},
      {"/\\B/u.test('a😀')", "1:7: tickwise does not support \\B with the flag u"},
  });
}

BOOST_AUTO_TEST_CASE(a_busy_wait_cannot_hide_effects_behind_a_harmless_name) {
  for (const char* source :
       {"let n = 0; function now() { n++; return Date.now() } for (const t = now(); now() - t < 80;);",
        "const round = () => console.log(1); for (const t = Date.now(); Date.now() - t < 80;) round();"})
    BOOST_TEST(testing::answer_for(source, node<24>::profile).refusal.find("a function with effects") !=
               std::string::npos);
}

BOOST_AUTO_TEST_CASE(deep_nesting_is_refused_and_long_chains_are_not) {
  check({{repeated("[", 200'000), "1:201: brackets are nested deeper than the limit"}});
  for (const char* piece : {"!", "a=>", "a=", "new ", "if(a)", "a?b:", "2**", "l:", "class extends "})
    BOOST_TEST(testing::answer_for("x=" + repeated(piece, 50'000) + "a", node<24>::profile).refusal != "",
               piece);
  BOOST_TEST(
      testing::answer_for("console.log(0" + repeated("+1", 20'000) + ")", node<24>::profile).summary() ==
      "20000");
  BOOST_TEST(
      testing::answer_for(repeated("if (0); else ", 5'000) + "console.log(1)", node<24>::profile).summary() ==
      "1");
}

BOOST_AUTO_TEST_CASE(a_limit_names_itself_and_the_line) {
  engine::profile host = node<24>::profile;
  host.limits.run_steps = 2'000'000, host.limits.memory_bytes = 200'000, host.limits.source_bytes = 100;
  check({{"\ntry { while (true) {} } finally {}",
          "2:0: the search was cut short at the limit of 2000000 steps in one run"},
         {"console.log(1)\nwhile (true) {}",
          "2:0: the search was cut short at the limit of 2000000 steps in one run"},
         {"console.log(1)\nfor (;;);",
          "2:0: the search was cut short at the limit of 2000000 steps in one run"},
         {"console.log(1)\ndo {} while (true)",
          "2:0: the search was cut short at the limit of 2000000 steps in one run"},
         {"let s = 'x';\nfor (;;) s += s", "2:0: the search was cut short at the limit of 200000 bytes"},
         {"[][4e9] = 1", "1:0: the search was cut short at the limit"},
         {repeated(";", 101), "1:0: the source is longer than the limit of 100 bytes"}},
        host);
}

BOOST_AUTO_TEST_CASE(a_busy_wait_does_not_trust_the_names_of_built_ins) {
  for (const char* loop : {
           "const real = Date.now; Date.now = () => (n++, real()); while (Date.now() < end);",
           "const performance = { now: () => (n++, Date.now()) }; while (performance.now() < end);",
           "Math.random = console.log; while (Date.now() < end) Math.random();",
           "const list = [], floor = list.push.bind(list); while (Date.now() < end) floor(1);",
           "const limit = { get time() { return n++, end; } }; while (Date.now() < limit.time);",
       }) {
    const std::string source = std::string{"let n = 0; const end = Date.now() + 80;"} + loop;
    BOOST_TEST(testing::answer_for(source, node<24>::profile).refusal.ends_with("an unknown number of times"),
               loop);
  }
}

BOOST_AUTO_TEST_CASE(a_program_may_not_learn_where_the_stack_overflows) {
  for (
      const char* source : {
          "let depth = 0; const dive = () => dive(depth++); try { dive(); } catch { console.log(depth); }",
          "function dive(n) { try { return dive(n + 1); } catch { return n; } } dive(0);",
          "function dive(n) { if (n % 1000 === 0) console.log(n); dive(n + 1); } dive(0);",
          "function* one() { try { yield; } finally { console.log(); } } (function f() { for (x of one()) f(); })();",
          "const dive = async () => dive(); dive();",
          "const wide = (n, ...rest) => n && 1 + wide(n - 1, ...rest); wide(1000, ...Array(200));",
          "const sum = (n) => n && n + sum(n - 1); sum(12000);",
          "({ set a(v) { console.log(v); this.a = v; } }).a = 1;",
          "const at = (n) => ({ get size() { return n && 1 + at(n - 1).size; } }); at(2000).size;",
      })
    BOOST_TEST(testing::answer_for(source, node<24>::profile).refusal.ends_with("the stack overflows"),
               source);
}
