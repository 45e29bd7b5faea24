#pragma once

#include <set>
#include <string>
#include <tickwise/loop/profile.hpp>
#include <tickwise/search/trail.hpp>
#include <vector>

// The engine behind a plain function, so that only answers.cpp has to compile it.

namespace testing {

struct ending {
  std::vector<std::string> lines;
  int exit_code = 0;

  auto operator<=>(const ending&) const = default;
};

struct answer {
  std::set<ending> orders;
  std::string refusal;  // "line:column: message"
  int runs = 0;

  /// Each order as its lines joined by commas, sorted and joined by " | "; or else the refusal.
  std::string summary() const;
};

answer answer_for(const std::string& source, const tickwise::engine::profile& host, bool is_module = false,
                  tickwise::engine::search_mode mode = tickwise::engine::search_mode::reduced);

/// The same with garbage collected at every chance.
answer answer_with_collections(const std::string& source, const tickwise::engine::profile& host,
                               bool is_module);

/// The same by a search that is frozen and thawed at every chance.
answer answer_with_pauses(const std::string& source, const tickwise::engine::profile& host, bool is_module);

}  // namespace testing
