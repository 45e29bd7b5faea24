// says: int is not a statement

#include "common.hpp"

static_assert(expect<script<set_timeout<0, a, int>>, node<24>, "a">);
