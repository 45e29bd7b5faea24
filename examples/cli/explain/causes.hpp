#pragma once

#include "explanation.hpp"

namespace tickwise::cli {

/// The name of a rule or a fork, and a sentence about it.
using cause = std::pair<std::string, std::string>;

/// Why two runs end differently. `hybrids` keeps the searches that this takes, for later calls.
cause find_cause(const laboratory& program, const traced_order& one, const traced_order& other,
                 std::map<std::string, report::findings>& hybrids);

}  // namespace tickwise::cli
