// says: must name the state's type in its first parameter

#include "common.hpp"

constexpr auto bump = [](auto& count) { ++count; };
static_assert(expect_no_failure<with_state<int, update_state<bump>>, node<24>>);
