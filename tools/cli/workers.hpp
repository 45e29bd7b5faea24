#pragma once

#include <functional>

#include "analysis/engine.hpp"

namespace tickwise::tools {

/// Calls `work` with each index below `count`, on all of the machine's cores. This thread calls `finish` with
/// each index in turn, once its work is done, and rethrows what that has thrown.
///
/// Meanwhile a terminal is shown the progress, and Ctrl-C interrupts the searches. A second one kills.
void work_in_parallel(std::size_t count, const std::function<void(std::size_t, progress&)>& work,
                      const std::function<void(std::size_t)>& finish = {});

}  // namespace tickwise::tools
