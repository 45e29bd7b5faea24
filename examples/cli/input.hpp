#pragma once

#include <stdexcept>

#include "options.hpp"

namespace tickwise::cli {

/// A file that cannot be used. Its message names the file and the cause.
struct input_error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The program, and whether it is a script or a module.
report::source read_program(const options& given);

/// The lines of a text file, which end in LF or CRLF.
std::vector<std::string> read_lines(const std::string& file);

}  // namespace tickwise::cli
