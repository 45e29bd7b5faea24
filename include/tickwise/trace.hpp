#pragma once

// tickwise.hpp, and the steps of any order: `trace<Program, Host>` and `explore_trace`.

#include <tickwise/tickwise.hpp>
#include <tickwise/trace/constant.hpp>
