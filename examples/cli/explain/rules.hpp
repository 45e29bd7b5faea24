#pragma once

#include <span>
#include <string>
#include <tickwise/loop/profile.hpp>
#include <tickwise/loop/trail.hpp>

// Words for the rules in which hosts differ, and for the forks of the search. Which of them is behind a
// parting is found by experiment, in causes.cpp.

namespace tickwise::cli {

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

const char* name_of(engine::question about);

/// "whether a timer is due".
const char* what_is_open(engine::question about);

/// Why a run can go more than one way at such a fork, as a sentence.
/// `is_by_standard` is for a browser that only HTML binds.
const char* rule_behind(engine::question about, bool is_by_standard);

}  // namespace tickwise::cli
