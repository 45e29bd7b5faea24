#pragma once

#include <stdexcept>
#include <tickwise/report/findings.hpp>

namespace tickwise::tools {

/// A refusal that is about no host: a file or an option cannot be used.
struct input_error : std::runtime_error {
  std::string file;  // to blame, or empty
  report::refusal refused;

  input_error(std::string name, const std::string& message,
              engine::problem_kind kind = engine::problem_kind::bad_input, int line = 0)
      : std::runtime_error(message), file(std::move(name)), refused{kind, message, line, 0, {}} {}
};

}  // namespace tickwise::tools
