#pragma once

#include "../engine.hpp"

namespace tickwise::cli {

/// What each host answers, refusing a host whose answer a compiler could not prove in good time.
std::vector<report::findings> provable_answers(report::source program, const std::vector<std::string>& hosts,
                                               const settings& chosen);

/// The C++ that follows the single header: the program, a static_assert for each order, and a `main`.
std::string proof_of(const report::source& program, const std::vector<report::findings>& results);

}  // namespace tickwise::cli
