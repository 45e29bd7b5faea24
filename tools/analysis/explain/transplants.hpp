#pragma once

#include <functional>
#include <string>
#include <tickwise/loop/profile.hpp>
#include <vector>

// The rows of the registry in host/rules/, as changes that an experiment can make to a host.

namespace tickwise::tools {

/// A rule in which two hosts differ. A browser's is that of its first engine.
struct transplant {
  std::string name;
  std::string source;        // a link; empty for `whole_library`
  std::string sentences[2];  // what each host does, as words to follow its name
  /// Gives host 0 or 1 the other's way. False if that means nothing to it.
  std::function<bool(engine::profile& host, int which)> graft;
  int variant = 0;  // where a host's way can be copied in more than one
};

std::vector<transplant> scheduling_differences(const engine::profile& one, const engine::profile& other);
std::vector<transplant> library_differences(const engine::profile& one, const engine::profile& other);

/// All the syntax, built-ins and messages that come with a version or an engine.
transplant whole_library(const engine::profile& one, const engine::profile& other);

}  // namespace tickwise::tools
