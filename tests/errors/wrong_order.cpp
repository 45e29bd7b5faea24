// says: an expected order is never printed on node24 (stall budget 50 ms plus routine lateness)
// says: expected: [first line] [timer] [job]
// says: order 1, no stall: [first line] [job] [timer]
// says: first difference, at line 2: expected [timer] but got [job]

#include "common.hpp"

using three_lines =
    script<set_timeout<0, console_log<"timer">>, promise_then<console_log<"job">>, console_log<"first line">>;
static_assert(expect<three_lines, node<24>, "first line", "timer", "job">);
