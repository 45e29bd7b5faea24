#include "selection.hpp"

#include <tickwise/report/text.hpp>

#include "analysis/input_error.hpp"

namespace tickwise::tools {

std::size_t index_of_order(std::size_t number, const report::findings& found) {
  if (number <= found.orders.size()) return number - 1;
  throw input_error{"", "there is no order " + std::to_string(number) + ": " + found.host + " has " +
                            report::counted(found.orders.size(), "order") + " within " +
                            std::to_string(found.stall_budget) + " ms of stall"};
}

void select_for_tables(explanation& explained, const std::vector<report::findings>& results,
                       std::size_t only_order, std::size_t most_orders) {
  for (const report::findings& found : results) {
    if (only_order == 0) {
      for (std::size_t i = 0; i < std::min(found.orders.size(), most_orders); ++i)
        explained.add_order(found, i);
    } else if (!found.refused) {
      explained.add_order(found, index_of_order(only_order, found));
    }
  }
  explained.add_hosts(results);
}

void select_for_page(explanation& explained, const std::vector<report::findings>& results,
                     std::size_t extra_order, bool has_all) {
  constexpr std::size_t most_runs = 48;
  const std::size_t most_orders =
      std::clamp(most_runs / results.size(), std::size_t{2}, report::text_options{}.most_orders);
  for (const report::findings& found : results) {
    for (std::size_t i = 0; i < std::min(found.orders.size(), most_orders); ++i) explained.add_run(found, i);
    if (extra_order > 0 && !found.refused) explained.add_run(found, index_of_order(extra_order, found));
  }
  explained.add_every_pair();
  for (const report::findings& found : results)
    for (std::size_t i = most_orders; has_all && i < found.orders.size(); ++i) explained.add_order(found, i);
}

}  // namespace tickwise::tools
