#pragma once

#include "options.hpp"

namespace tickwise::tools {

/// --check. A file that cannot be used is reported in its turn, and the others are still checked.
exit_status check_files(const options& given);

}  // namespace tickwise::tools
