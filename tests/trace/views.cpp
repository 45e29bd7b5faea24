// No view of a trace reads past its end, or outlives what it shows.
#include <boost/test/unit_test.hpp>
#include <tickwise/trace.hpp>

namespace views {

using namespace tickwise;

using later = script<set_timeout<0, console_log<"later">>>;

static_assert(explore_trace(later{}, node<24>{}).printing("later").queue == "timers");

BOOST_AUTO_TEST_CASE(an_index_out_of_range_throws) {
  const explored_trace run = explore_trace(later{}, node<24>{});
  BOOST_CHECK_THROW(run[run.size()], index_out_of_range);
  BOOST_CHECK_THROW(run[run.find("absent")], index_out_of_range);
  BOOST_CHECK_THROW(run.callbacks[run.callbacks.size()], index_out_of_range);
  BOOST_CHECK_THROW(run.printing("absent"), index_out_of_range);
  BOOST_CHECK_THROW(run.waiting(run.find("absent"), "timers"), index_out_of_range);
}

// The address sanitizer would stop each of these.
BOOST_AUTO_TEST_CASE(a_step_of_a_temporary_stays_valid) {
  const auto& printed = explore_trace(later{}, node<24>{}).printing("later");
  const auto& first = explore_trace(later{}, node<24>{})[0];
  BOOST_TEST((printed.text == "later" && first.kind == step_kind::starts));
}

}  // namespace views
