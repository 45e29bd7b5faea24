// says: a run fails in a way that expect_before does not name
// says: follow the two lines with never_exits

#include "common.hpp"

static_assert(expect_before<script<a, b, set_interval<100>>, node<24>, "a", "b">);
