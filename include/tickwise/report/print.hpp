#pragma once

#include <cstdio>
#include <tickwise/query/results.hpp>

// The single headers carry this file, so it keeps to <cstdio>: <iostream> costs more than the whole library.

namespace tickwise::engine {

inline text describe_orders(const order_range& all, const profile& host) {
  text out;
  out << host_name(host) << ": " << all.size() << (all.size() == 1 ? " order" : " orders") << " ("
      << describe_budget(host) << ")\n";
  for (const order_view each : all) {
    if (each.stall_ms == 0) {
      out << "  no stall:";
    } else {
      out << "  stall " << each.stall_ms << " ms:";
    }
    for (const text_view line : each) out << " [" << line << ']';
    if (each.size() == 0) out << " nothing";
    for (int i = 0; i < each.error_count(); ++i)
      out << (each.error(i).is_rejection ? ", unhandled rejection: " : ", uncaught error: ")
          << each.error(i).message;
    if (each.exit_code != 0 && !each.never_exits) out << ", exit " << each.exit_code;
    if (each.hangs) out << ", hangs";
    out << (each.never_exits ? ", never exits\n" : "\n");
  }
  for (int i = 0; i < all.assumption_count(); ++i) out << "  assumed: " << all.assumption(i) << '\n';
  return out;
}

template <class Program, class Host>
text describe_orders() {
  // The whole profile points at its phases, which would bring the loop's code into the program.
  static constexpr profile heading = [] {
    profile words = Host::profile;
    for (phase_entry& each : words.phases) each = {};
    return words;
  }();
  return describe_orders(orders<Program, Host>, heading);
}

}  // namespace tickwise::engine

namespace tickwise {

/// Prints the orders that the compiler found, one on each line, to standard output.
template <is_program Program, is_host Host>
void print_orders() {
  const engine::text listing = engine::describe_orders<Program, Host>();
  std::fwrite(listing.data(), 1, listing.size(), stdout);
}

/// The same to a stream.
template <is_program Program, is_host Host, class Stream>
  requires requires(Stream& out) { out << engine::text{}; }
void print_orders(Stream& out) {
  out << engine::describe_orders<Program, Host>();
}

}  // namespace tickwise
