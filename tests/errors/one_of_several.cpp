// says: the expected order is only one of several
// says: order 2, stall 1 ms: [a] [b]
// says: list every order with expect_orders, or rule out the stall with with_stall

#include "common.hpp"

static_assert(expect<race, node<24>, "b", "a">);
