#pragma once

#include "analysis/replay/replayer.hpp"

// A program's text with calls inserted. No line moves: whatever else is needed goes after the last one.

namespace tickwise::tools {

/// The text with a probe at every place.
std::string with_probes(const std::string& text, const std::vector<wait_place>& places);

/// The text with real busy-waits. `repeated` are the places that a run passes more than once, and `note` is
/// the lines of a comment.
std::string with_waits(const std::string& text, const std::vector<wait_place>& places, const wait_plan& waits,
                       const std::set<int>& repeated, bool is_node, const std::vector<std::string>& note);

}  // namespace tickwise::tools
