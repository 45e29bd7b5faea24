#pragma once

#include <iosfwd>
#include <tickwise/report/terminal.hpp>

#include "explanation.hpp"

// Explanations for a terminal.

namespace tickwise::cli {

struct table_options {
  report::palette colours;
  std::size_t most_rows = 100;  // of one table; the others are counted
};

/// Where two runs part and why, and for an order of the same host, where it stalls.
void write_parting(std::ostream& out, const parting& shown, const report::palette& colours);

/// A row for each callback. `marked` is a step to point at.
void write_table(std::ostream& out, const traced_order& run, int marked, const table_options& options);

/// Every run and parting that `explained` has, host by host.
void write_explanation(std::ostream& out, const std::vector<report::findings>& results,
                       const explanation& explained, const table_options& options);

}  // namespace tickwise::cli
