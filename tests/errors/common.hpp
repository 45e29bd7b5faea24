#pragma once

#include <tickwise/tickwise.hpp>

using namespace tickwise;

using a = console_log<"a">;
using b = console_log<"b">;
using race = script<set_timeout<0, a>, set_immediate<b>>;
