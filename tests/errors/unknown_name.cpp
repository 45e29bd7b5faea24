// says: no let statement gives a value to the name timer

#include "common.hpp"

static_assert(expect<script<clear_timeout<"timer">>, node<24>>);
