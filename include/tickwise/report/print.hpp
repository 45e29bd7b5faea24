#pragma once

#include <iostream>
#include <string_view>
#include <tickwise/query/results.hpp>

namespace tickwise {

/// Prints the orders that the compiler found, one on each line.
template <program Program, host Host>
void print_orders(std::ostream& out = std::cout) {
  const order_range all = orders<Program, Host>;
  out << engine::host_name(Host::profile) << " (stall budget " << Host::profile.stall_budget << " ms)\n";
  for (const order each : all) {
    out << (each.stall_ms == 0 ? "  no stall:" : "  stall ");
    if (each.stall_ms != 0) out << each.stall_ms << " ms:";
    for (const engine::text_view line : each) {
      const bool is_one_word =
          line.length > 0 && std::string_view(line.data(), line.size()).find(' ') == std::string_view::npos;
      is_one_word ? out << ' ' << line : out << " [" << line << ']';
    }
    for (int i = 0; i < each.error_count(); ++i)
      out << (each.error(i).is_rejection ? " (unhandled " : " (uncaught ") << each.error(i).message << ')';
    if (each.exit_code != 0) out << " (exit " << each.exit_code << ')';
    out << (each.never_exits ? " (never exits)\n" : "\n");
  }
  for (int i = 0; i < all.assumption_count(); ++i) out << "  assumed: " << all.assumption(i) << '\n';
}

}  // namespace tickwise
