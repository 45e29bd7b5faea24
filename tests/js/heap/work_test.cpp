#include <boost/test/unit_test.hpp>
#include <tickwise/host/node.hpp>
#include <tickwise/js/syntax/keys.hpp>

#include "../answers.hpp"

namespace work_test {

// programs/library/colliding-keys.js rests on this.
static_assert(tickwise::javascript::keys::of("QA\\SJGR@OHIAK") ==
              tickwise::javascript::keys::of("\\C[TPU@IU_AAZ"));

/// The orders of a timer that is set before some work, and one that is set after it, with no stall.
std::string race_around(const std::string& work, int delay) {
  return testing::answer_for("setTimeout(() => console.log('early'), " + std::to_string(delay) +
                                 "); (async () => {" + work +
                                 "; setTimeout(() => console.log('late'), 0); })()",
                             tickwise::with_stall<tickwise::node<24>, 0>::profile)
      .summary();
}

BOOST_AUTO_TEST_CASE(much_work_takes_time_and_little_does_not) {
  const std::string either = "early, late | late, early";
  BOOST_TEST(race_around("const f = (n) => n; for (let i = 0; i < 5000; i++) f(i)", 5) == "late, early");
  BOOST_TEST(race_around("const f = (n) => n; for (let i = 0; i < 110000; i++) f(i)", 20) == either);
  BOOST_TEST(race_around("const f = (n) => n; for (let i = 0; i < 110000; i++) f(i)", 200) == "late, early");
  BOOST_TEST(race_around("const f = (n) => n < 2 ? n : f(n - 1) + f(n - 2); f(25)", 20) == either);
  BOOST_TEST(race_around("const a = Array(1000).fill(0); for (let i = 0; i < 300; i++) a.slice()", 20) ==
             either);
  BOOST_TEST(race_around("for (let k = 0; k < 3; k++) { for (let i = 0; i < 8e4; i++) [i]; await 0; }", 20) ==
             either);
  BOOST_TEST(race_around("for (let i = 0; i < 1e4; i++) for (let k = 0; k < 1e5; k++);", 150) ==
             "early, late");
}

}  // namespace work_test
