// says: an order is printed that was not expected
// says: and 21 more orders

#include "common.hpp"

using reads = script<stat_file<a>, stat_file<b>, stat_file<console_log<"c">>, stat_file<console_log<"d">>>;
static_assert(expect_orders<reads, node<24>, lines<"a", "b", "c", "d">, lines<"a", "b", "d", "c">>);
