// One callback in each of Node's visible phases.

#include <tickwise/report/print.hpp>
#include <tickwise/tickwise.hpp>

using namespace tickwise;

// [tour]
using from_a_timer = block<console_log<"timers">,  //
                           socket_close<console_log<"close">>, set_immediate<console_log<"check">>,
                           post_message<console_log<"poll">>, failed_connection<console_log<"pending">>>;
using tour = script<set_timeout<0, from_a_timer>, next_tick<console_log<"tick">>, console_log<"script">>;

static_assert(expect<tour, node<24>, "script", "tick", "timers", "pending", "poll", "check", "close">);
// [/tour]

int main() { print_orders<tour, node<24>>(); }
