#pragma once

#include "engine.hpp"

namespace tickwise::tools {

/// The default hosts, by whether they suit a program.
struct host_choice {
  std::vector<std::string> fit, unfit;
  std::string remark;  // on those that are unfit, unless it goes without saying
};

/// A page needs a browser. So does a program whose first run on Node dies for want of a browser's global, and
/// the reverse. With `wants_one`, the first host will do unless it is unfit.
host_choice choose_hosts(const report::source& program, const settings& chosen, bool wants_one);

}  // namespace tickwise::tools
