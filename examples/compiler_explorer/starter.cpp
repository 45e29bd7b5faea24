// [starter]
#include <tickwise/report/print.hpp>
#include <tickwise/tickwise.hpp>
using namespace tickwise;

using race = script<set_timeout<0, console_log<"timeout">>, set_immediate<console_log<"immediate">>,
                    promise_then<console_log<"promise">>>;

// The compiler prints the orders, as a warning that -Werror leaves alone.
#pragma GCC diagnostic warning "-Wdeprecated-declarations"
static_assert(show_orders<race, node<24>>);

// It proves claims about them. Change one to see the error.
static_assert(order_count<race, node<24>> == 2);
static_assert(expect_before<race, node<24>, "promise", "timeout">);

int main() { print_orders<race, node<24>>(); }
// [/starter]
