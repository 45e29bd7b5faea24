#pragma once

#include "verdict.hpp"

namespace tickwise::tools {

/// A verdict for each test that the program declares, or for the whole of a program that has none.
std::vector<verdict> judge_tests(const report::source& program, const std::string& host,
                                 const settings& chosen, const check_options& asked, progress& shared);

}  // namespace tickwise::tools
