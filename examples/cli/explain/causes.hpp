#pragma once

#include "explanation.hpp"

namespace tickwise::cli {

/// The name of a rule or a fork, and a sentence about it.
using cause = std::pair<std::string, std::string>;

/// Why two runs go different ways where they part.
cause find_cause(const laboratory& program, const parting& parted, hybrid_searches& hybrids);

}  // namespace tickwise::cli
