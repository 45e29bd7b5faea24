#pragma once

#include "explanation.hpp"

namespace tickwise::cli {

/// Why two runs go different ways where they part.
cause find_cause(const laboratory& program, const parting& parted, hybrid_searches& hybrids);

}  // namespace tickwise::cli
