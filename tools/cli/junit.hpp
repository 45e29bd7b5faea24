#pragma once

#include "check.hpp"

namespace tickwise::tools {

/// A suite for each file, and a case for each of its verdicts.
std::string junit_report(const std::vector<checked_file>& files);

}  // namespace tickwise::tools
