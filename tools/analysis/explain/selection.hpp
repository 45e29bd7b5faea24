#pragma once

#include "explanation.hpp"

// Which runs a report explains. Orders are numbered from 1, and 0 is none.

namespace tickwise::tools {

/// Throws an input_error if the host has no such order.
std::size_t index_of_order(std::size_t number, const report::findings& found);

/// That one order of each host, or else its first `most_orders`, and where the hosts part.
void select_for_tables(explanation& explained, const std::vector<report::findings>& results,
                       std::size_t only_order, std::size_t most_orders);

/// As many orders as a page has room for and one more, each compared with each other. With `has_all` the
/// rest follow, each compared with the nearest before it.
void select_for_page(explanation& explained, const std::vector<report::findings>& results,
                     std::size_t extra_order, bool has_all);

}  // namespace tickwise::tools
