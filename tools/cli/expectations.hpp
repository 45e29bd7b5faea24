#pragma once

#include <tickwise/report/expectations.hpp>

#include "analysis/engine.hpp"

namespace tickwise::tools {

struct checked_host {
  report::findings found;
  std::string report;  // on the expectations that could be decided
  bool holds = true;
};

/// --expect and --before.
struct expectations {
  std::optional<report::only_order> only;
  std::vector<std::pair<std::string, std::string>> precedences;
  report::named_failures failures;

  /// Reports on each, from a list of all orders.
  bool hold_of(std::ostream& out, const report::findings& found, const report::palette& colours) const;

  /// Lists the orders only if that is quick. Otherwise it searches for a counterexample to each.
  checked_host search(const report::source& program, const std::string& host, const settings& chosen,
                      progress& shared, const report::palette& colours) const;
};

}  // namespace tickwise::tools
