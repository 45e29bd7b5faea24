#pragma once

#include "analysis/failure/verdict.hpp"
#include "analysis/input_error.hpp"
#include "options.hpp"

namespace tickwise::tools {

struct checked_file {
  report::source program;
  std::optional<input_error> problem;
  std::vector<verdict> verdicts;  // by host, and then by test
};

/// --check. A file that cannot be used is reported in its turn, and the others are still checked.
exit_status check_files(const options& given);

}  // namespace tickwise::tools
