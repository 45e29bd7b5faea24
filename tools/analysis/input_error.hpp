#pragma once

#include <stdexcept>

namespace tickwise::tools {

/// A file that cannot be used. Its message names the file and the cause.
struct input_error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace tickwise::tools
