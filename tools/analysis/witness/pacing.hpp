#pragma once

#include "analysis/replay/replayer.hpp"

namespace tickwise::tools {

/// How to make Node keep to the times of one traced run, with no search. On a clock that is slow enough, a
/// real machine is as fast as the model's, so it stalls only where it is told to.
struct pacing {
  engine::millis slowdown = 1;
  wait_plan waits_until;  // times of the run
  /// Requests are named as in "7.2 7.3", by the line that makes them and their count there.
  std::string held;
  std::map<passage, std::string> releases;
  engine::millis patience = 0;  // after which a run that has gone astray gets all its requests
  std::string obstacle;

  explicit pacing(const trace_view& run, const report::line_names& lines);
};

}  // namespace tickwise::tools
