#pragma once

#include "explanation.hpp"

namespace tickwise::tools {

/// Why two runs go different ways where they part.
cause find_cause(const replayer& program, const parting& parted, hybrid_searches& hybrids);

}  // namespace tickwise::tools
