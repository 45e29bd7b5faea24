// says: a run fails on node24
// says: nothing catches AssertionError: write after close
// says: 1. the script 2. set_immediate [closed] 3. set_timeout<0>

#include "common.hpp"

constexpr auto is_open = [](const bool& closed) { return !closed; };
constexpr auto shut = [](bool& closed) { closed = true; };
using save = with_state<bool, set_timeout<0, assert_state<is_open, "write after close">>,
                        set_immediate<update_state<shut>, console_log<"closed">>>;
static_assert(expect_no_failure<save, node<24>>);
