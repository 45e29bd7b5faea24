#pragma once

#include "pacing.hpp"

// A program's text with calls inserted. No line moves: whatever else is needed goes after the last one.

namespace tickwise::tools {

/// The text with a probe at every place.
std::string with_probes(const std::string& text, const std::vector<wait_place>& places);

/// All that a witness does to a program.
struct timing_changes {
  bool is_node = false, is_module = false;
  chances fixed;
  wait_plan waits;
  std::optional<pacing> paced;
  std::set<int> repeated;  // the places that the run passes more than once
};

/// `note` is the lines of a comment.
std::string with_changes(const std::string& text, const std::vector<wait_place>& places,
                         const timing_changes& changes, const std::vector<std::string>& note);

}  // namespace tickwise::tools
