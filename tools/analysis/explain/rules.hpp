#pragma once

#include <span>
#include <string>
#include <tickwise/loop/profile.hpp>

// Words for the rules in which hosts differ. Which of them is behind a parting is found by experiment, in
// causes.cpp.

namespace tickwise::tools {

/// A rule that can be taken from one host and given to another. A browser's is that of its first engine.
struct host_rule {
  const char* name;  // the profile's field
  /// False if that changes nothing, or means nothing to `host`.
  bool (*adopt)(engine::profile& host, const engine::profile& from);
  /// What a host does, as words to follow its name.
  std::string (*says)(const engine::profile& host);
};

std::span<const host_rule> host_rules();

/// Not of the loop: the syntax, built-ins and error messages that come with a version or an engine.
const host_rule& library_rule();

}  // namespace tickwise::tools
