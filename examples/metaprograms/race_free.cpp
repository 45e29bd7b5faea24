// A concept that accepts only scenarios with one order.

#include <tickwise/tickwise.hpp>

using namespace tickwise;

// [race free]
template <class Scenario, class Host>
concept race_free = runs_on<Scenario, Host> && order_count<Scenario, Host> == 1;

template <race_free<node<24>> Scenario>
struct service {};

template <class Scenario>
concept deployable = requires { typename service<Scenario>; };

using either_first = script<set_timeout<0, console_log<"flush">>, set_immediate<console_log<"reply">>>;
using after_a_read = script<read_file<either_first>>;

static_assert(!deployable<either_first>);
static_assert(deployable<after_a_read>);
static_assert(!race_free<after_a_read, browser>);  // it has no files, and that is no error here
// [/race free]

int main() {}
