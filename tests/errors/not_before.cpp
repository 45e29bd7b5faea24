// says: expected: [b] before [a]
// says: order 2 prints [a] as line 1 and [b] as line 2

#include "common.hpp"

static_assert(expect_before<race, node<24>, "b", "a">);
