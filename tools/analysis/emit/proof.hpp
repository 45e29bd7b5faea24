#pragma once

#include "analysis/engine.hpp"

namespace tickwise::tools {

/// Takes back each answer that a compiler could not prove in good time.
void refuse_unprovable(const report::source& program, const settings& chosen,
                       std::vector<report::findings>& results);

/// The C++ that follows the single header: the program, a static_assert for each order, and a `main`.
std::string proof_of(const report::source& program, const std::vector<report::findings>& results);

}  // namespace tickwise::tools
