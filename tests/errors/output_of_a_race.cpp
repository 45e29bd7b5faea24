// says: output needs a single order, and this is a race
// says: order 2, stall 1 ms: [a] [b]
// says: use first_output or orders

#include "common.hpp"

constexpr auto only = output<race, node<24>>;
