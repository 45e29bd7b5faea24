#pragma once

#include <unistd.h>

#include <chrono>
#include <iostream>
#include <tickwise/report/terminal.hpp>

#include "analysis/engine.hpp"

namespace tickwise::tools {

/// One line of progress on a terminal, once the work has taken a second.
class progress_line {
 public:
  explicit progress_line(std::size_t count) : count_(count) {}

  void show(const progress& searches, std::size_t done) {
    const auto seconds = (std::chrono::steady_clock::now() - start_) / std::chrono::seconds{1};
    if (seconds == 0 || isatty(STDERR_FILENO) == 0) return;
    std::cerr << wipe_line << seconds << " s, "
              << report::counted(static_cast<std::size_t>(searches.runs), "run");
    if (count_ > 1) std::cerr << ", " << done << " of " << count_ << " searches done";
    std::cerr << "; Ctrl-C shows what is known" << std::flush;
    is_shown_ = true;
  }

  void wipe() {
    if (is_shown_) std::cerr << wipe_line << std::flush;
    is_shown_ = false;
  }

 private:
  static constexpr const char* wipe_line = "\r\033[K";

  std::size_t count_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  bool is_shown_ = false;
};

}  // namespace tickwise::tools
