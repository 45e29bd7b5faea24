// says: await is only allowed directly in an async_function

#include "common.hpp"

static_assert(may_print<script<async_function<set_timeout<0, await<>>>>, node<24>>);
