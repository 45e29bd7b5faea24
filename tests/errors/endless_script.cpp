// says: the search was cut short at the limit of 250000 steps in one run
// says: while (true) {}

#include <tickwise/js.hpp>

using namespace tickwise;

// A search that is cut short must not pass for an answer with no orders.
using hurried = host_of<node<24>, policy::limit<&engine::search_limits::compile_steps, 500'000>>;
static_assert(always_prints<js<"while (true) {}">, hurried, "anything">);
