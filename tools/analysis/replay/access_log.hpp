#pragma once

#include <string>
#include <tickwise/report/findings.hpp>
#include <vector>

namespace tickwise::tools {

/// What one run read and wrote, in the program's own words.
struct access_log {
  enum class mode : int { read, write, add };

  struct function {
    std::string name;  // empty if it has none
    int line = 0;      // 0 for the top level
    int calls = 0;
  };

  struct call {
    std::size_t function = 0;
    std::size_t outermost = 0;  // of the calls on whose behalf it began: itself, or an earlier one
    int ordinal = 0;            // from 1
  };

  struct access {
    std::size_t place = 0;
    mode is = mode::read;
    int line = 0;
    int callback = 0;  // it counts ticks and jobs too
    int task = 0;
    /// On whose behalf, the innermost first: those on the stack, and those whose variables they close over.
    std::vector<std::size_t> calls;

    bool operator==(const access&) const = default;
  };

  std::vector<std::string> places;  // "`account.balance`"
  std::vector<function> functions;
  std::vector<call> calls;
  std::vector<access> accesses;
  std::vector<int> error_lines;  // by error of the run: where it was first thrown
  int failing_callback = 0;      // that threw the last of them, or else the run's last
  report::line_names lines{};
};

}  // namespace tickwise::tools
