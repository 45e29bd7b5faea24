#pragma once

#include "analysis/input_error.hpp"
#include "options.hpp"

namespace tickwise::tools {

/// The program, and whether it is a script or a module.
report::source read_program(const options& given);

/// The lines of a text file, which end in LF or CRLF.
std::vector<std::string> read_lines(const std::string& file);

}  // namespace tickwise::tools
