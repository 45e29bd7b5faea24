#pragma once

#include <set>

#include "analysis/replay/access_log.hpp"

namespace tickwise::tools {

/// The accesses that are likeliest to be behind a failure.
struct race {
  std::string sentence;  // empty if none stand out
  std::set<int> lines;
};

/// From two near runs, of which one fails as `shown` does. It speaks of `shown`, if that has the same
/// accesses.
race find_race(const access_log& shown, const access_log& failing, const access_log& passing);

/// Where no run is known to pass.
race find_race(const access_log& failing, bool every_run_fails);

}  // namespace tickwise::tools
