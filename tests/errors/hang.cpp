// says: it hangs
// says: stuck: async_function #2 at await_state stuck: async_function #1 at await #2
// says: 2. async_function #1, after await #1

#include "common.hpp"

constexpr auto is_set = [](const bool& flag) { return flag; };
using stuck =
    with_state<bool, async_function<await<>, await<new_promise<>>>, async_function<await_state<is_set>>>;
static_assert(expect_no_failure<stuck, firefox>);
