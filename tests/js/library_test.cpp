// What no recording can show: where the standard library refuses, and what it makes of unknown values.
#include <boost/test/unit_test.hpp>
#include <tickwise/host/browser.hpp>
#include <tickwise/host/node.hpp>

#include "answers.hpp"

using namespace tickwise;

namespace {

std::string logged(const std::string& values, const engine::profile& host = node<24>::profile) {
  return testing::answer_for("const now = Date.now(); console.log(" + values + ")", host).summary();
}

bool refuses(const std::string& values, const std::string& words,
             const engine::profile& host = node<24>::profile) {
  return testing::answer_for("console.log(" + values + ")", host).refusal.find(words) != std::string::npos;
}

}  // namespace

BOOST_AUTO_TEST_CASE(unknown_values_print_as_the_marker) {
  BOOST_TEST(logged("{ now }, [now].join('-'), JSON.stringify([1, now])") ==
             "{ now: ‹varies› } ‹varies› [1,‹varies›]");
  BOOST_TEST(logged("'%dms', now, now.toFixed(1), `${now}`.slice(2)") == "‹varies›ms ‹varies› ‹varies›");
  BOOST_TEST(logged("new Date(0).getHours(), `${new Date(0)}`, Math.sin(1), Math.sin(0)") ==
             "‹varies› ‹varies› ‹varies› 0");
  BOOST_TEST(testing::answer_for("console.time(); console.timeEnd()", node<24>::profile).summary() ==
             "default: ‹varies›");
}

BOOST_AUTO_TEST_CASE(the_marker_never_becomes_a_known_string) {
  for (const char* text : {"[Date.now()].join()", "JSON.stringify(Date.now())",
                           "require('util').format('%s', Date.now())", "new Date().toJSON()"})
    BOOST_TEST(refuses(std::string{text} + ".includes('v')", "cannot know"), text);
}

BOOST_AUTO_TEST_CASE(an_error_prints_without_its_frames) {
  BOOST_TEST(logged("Object.assign(new RangeError('far', { cause: 2 }), { code: 1 })") ==
             "RangeError: far {,   code: 1,,   [cause]: 2, }");
  BOOST_TEST(logged("new (class HttpError extends Error {})('404')") == "HttpError: 404");
  BOOST_TEST(logged("new (class HttpError extends Error {})('404')", node<10>::profile) == "Error: 404");
}

BOOST_AUTO_TEST_CASE(a_sort_that_depends_on_an_unmodelled_algorithm_is_refused) {
  BOOST_TEST(refuses("[3, 1, 2].sort((a, b) => a > b)", "inconsistent", firefox::profile));
  BOOST_TEST(refuses("((n) => [3, 1, 2].sort((a, b) => (n++, a - b)))(0)", "has effects", firefox::profile));
  BOOST_TEST(refuses("[3, 1, 2].sort((a, b) => (console.log(a), a - b))", "has effects", firefox::profile));
  BOOST_TEST(refuses("[...'abcdefghijk'].sort(() => 0)", "unstable", node<10>::profile));
}

BOOST_AUTO_TEST_CASE(what_the_library_cannot_know_or_do_is_refused) {
  BOOST_TEST(refuses("setTimeout(() => {})", "printing Timeout"));
  BOOST_TEST(refuses("{ [Symbol()]: 1 }", "Node 23", node<23>::profile));
  BOOST_TEST(refuses("'ß'.toUpperCase()", "case of ß"));
  BOOST_TEST(refuses("'é'.localeCompare('f')", "localeCompare"));
  BOOST_TEST(refuses("Date.parse('March 7')", "format"));
  BOOST_TEST(refuses("/\\p{L}/u.test('я')", "regular expression"));
  BOOST_TEST(refuses("JSON.parse('['.repeat(1001))", "JSON nested"));
  BOOST_TEST(refuses("Error.stackTraceLimit = null", "stackTraceLimit"));
  BOOST_TEST(refuses("delete new Error().stack", "deleting an error's stack"));
  BOOST_TEST(
      refuses("g = (async function* () { yield* (async function* () { try { yield; } catch {} })(); })(),"
              "g.next(), g.throw()",
              "can hang this Node", node<12>::profile));
  BOOST_TEST(refuses("(1e30).toString(3)", "radix 3"));
}
