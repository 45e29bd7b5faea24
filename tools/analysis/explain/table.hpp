#pragma once

#include <iosfwd>
#include <tickwise/report/terminal.hpp>

#include "explanation.hpp"

// Explanations for a terminal.

namespace tickwise::tools {

struct table_options {
  report::palette colours;
  std::size_t most_rows = 100;  // of one table; the others are counted
};

/// "before line 4": what a run does next after a stall.
std::string place_of_stall(const trace_view& run, int stall, const report::line_names& lines);

/// A row for each callback. Before them comes the run's parting from an earlier order of its host, if
/// `explained` has one.
void write_steps(std::ostream& out, const traced_order& run, const explanation& explained,
                 const table_options& options);

/// Every run and parting that `explained` has, host by host.
void write_explanation(std::ostream& out, const std::vector<report::findings>& results,
                       const explanation& explained, const table_options& options);

}  // namespace tickwise::tools
