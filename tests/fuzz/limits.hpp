#pragma once

#include <tickwise/loop/profile.hpp>

namespace tickwise::fuzzing {

/// Small enough for hundreds of inputs a second.
inline constexpr engine::search_limits limits{.steps = 3'000'000,
                                              .run_steps = 1'500'000,
                                              .callbacks = 300,
                                              .lines = 300,
                                              .orders = 20,
                                              .call_depth = 200,
                                              .memory_bytes = 4 << 20};

}  // namespace tickwise::fuzzing
