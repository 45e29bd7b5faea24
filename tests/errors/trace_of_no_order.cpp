// says: there is no order at index 2
// says: node24 has 2

#include <tickwise/trace.hpp>

#include "common.hpp"

constexpr trace_view steps = trace<race, node<24>, 2>;
