#pragma once

#include <set>

#include "analysis/replay/access_log.hpp"

namespace tickwise::tools {

/// The accesses that are likeliest to be behind a failure: a sentence, which is empty if none stand out, and
/// their lines. What it says did happen in the failing run.
std::pair<std::string, std::set<int>> find_race(const access_log& failing, const access_log* passing,
                                                bool every_run_fails);

}  // namespace tickwise::tools
