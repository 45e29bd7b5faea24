// says: the program never ends

#include "common.hpp"

static_assert(expect<script<set_interval<10, a>>, node<24>, "a">);
