#pragma once

#include <ostream>
#include <tickwise/report/findings.hpp>
#include <tickwise/report/terminal.hpp>

// The report for people.

namespace tickwise::report {

struct text_options {
  palette colours;
  std::size_t most_orders = 12;  // listed for each host
};

inline std::string describe_stall(engine::millis stall) {
  return stall == 0 ? "no stall" : "needs a stall of " + std::to_string(stall) + " ms";
}

inline const char* name_of(engine::error_kind kind) {
  return kind == engine::error_kind::uncaught_error ? "uncaught error" : "unhandled rejection";
}

inline std::string describe(const error& uncaught, const line_names& lines = {}) {
  const std::string place = uncaught.line > 0 ? " at " + lines(uncaught.line) : "";
  return name_of(uncaught.kind) + place + ": " + printable(uncaught.message);
}

inline std::string describe_ending(const order& run) {
  return run.never_exits ? "never exits" : "exits with status " + std::to_string(run.exit_code);
}

inline std::string describe(const stuck_calls& calls, const line_names& lines = {}) {
  const bool is_one = calls.count == 1;
  return (calls.is_a_hang ? "hangs at " : "left waiting at ") + lines(calls.line) + ": " +
         (is_one ? "" : counted(calls.count, "call") + " of ") + printable(calls.function) +
         (is_one ? " waits for " : " wait for ") + printable(calls.awaited);
}

/// "at most 50 ms in all, ...": which stalls a search has covered.
inline std::string describe_budget(engine::millis budget, bool allows_routine_lateness) {
  return "at most " + std::to_string(budget) + " ms in all, " +
         (allows_routine_lateness ? "plus routine lateness" : "routine lateness included");
}

inline void write_stuck_calls(std::ostream& out, const order& shown, const palette& colours,
                              const line_names& lines) {
  for (const stuck_calls& each : shown.stuck)
    out << (each.is_a_hang ? colours.failure("  ! " + describe(each, lines))
                           : colours.faint("  (" + describe(each, lines) + ")"))
        << '\n';
}

/// An order's lines and how it ends. `marked` is the index of a line to point at, if there is such a line.
inline void write_order(std::ostream& out, const order& shown, std::size_t marked, const palette& colours,
                        const line_names& lines) {
  for (std::size_t i = 0; i < shown.output.size(); ++i) {
    const std::string line = printable(shown.output[i]);
    out << (i == marked ? colours.difference("  > " + line) : "    " + line) << '\n';
  }
  if (shown.output.empty()) out << colours.faint("  (prints nothing)") << '\n';
  for (const error& each : shown.errors) out << colours.failure("  ! " + describe(each, lines)) << '\n';
  write_stuck_calls(out, shown, colours, lines);
  if (shown.never_exits) {
    out << colours.faint("  (prints nothing more, and never exits)") << '\n';
  } else if (shown.exit_code != 0) {
    out << colours.failure("  ! exit status " + std::to_string(shown.exit_code)) << '\n';
  }
}

/// The earlier order that stays with this one for longest.
inline std::size_t nearest_earlier(const std::vector<order>& orders, std::size_t index) {
  std::size_t nearest = 0;
  for (std::size_t i = 1; i < index; ++i)
    if (shared_lines(orders[i].output, orders[index].output) >
        shared_lines(orders[nearest].output, orders[index].output))
      nearest = i;
  return nearest;
}

inline void write_race(std::ostream& out, const findings& found, const text_options& options) {
  const std::vector<order>& orders = found.orders;
  const std::size_t listed = std::min(orders.size(), options.most_orders);
  for (std::size_t i = 0; i < listed; ++i) {
    std::string heading = "  order " + std::to_string(i + 1) + ": " + describe_stall(orders[i].stall);
    std::size_t parting = std::string::npos;
    if (i > 0) {
      const std::size_t other = nearest_earlier(orders, i);
      parting = shared_lines(orders[other].output, orders[i].output);
      heading += ", parts from order " + std::to_string(other + 1);
      heading += parting < orders[i].output.size() ? " at the marked line" : " at its end";
    }
    out << options.colours.faint(heading) << '\n';
    write_order(out, orders[i], parting, options.colours, found.lines);
  }
  if (listed < orders.size())
    out << "  and " << counted(orders.size() - listed, "more order") << ", which --all lists\n";
}

/// They have no numbers, since the whole answer may have others between them.
inline void write_orders_so_far(std::ostream& out, const std::string& hosts, const findings& found,
                                const text_options& options) {
  const std::vector<order>& orders = found.orders_so_far;
  out << '\n'
      << options.colours.strong(hosts + ": only some of the orders, " + std::to_string(orders.size()) +
                                " so far")
      << '\n';
  const std::size_t listed = std::min(orders.size(), options.most_orders);
  for (std::size_t i = 0; i < listed; ++i) {
    const engine::millis stall = orders[i].stall;
    out << options.colours.faint(stall == 0 ? "  with no stall"
                                            : "  with a stall of " + std::to_string(stall) + " ms")
        << '\n';
    write_order(out, orders[i], std::string::npos, options.colours, found.lines);
  }
  if (listed < orders.size())
    out << "  and " << counted(orders.size() - listed, "more order") << ", which --all lists\n";
}

inline void write_heading(std::ostream& out, const source& program, const palette& colours) {
  out << colours.strong(printable(program.name)) << ", as a " << program.format() << " ("
      << printable(program.reason) << ")\n";
}

inline void write_assumptions(std::ostream& out, const std::vector<findings>& results) {
  std::vector<std::string> stated;
  for (const findings& each : results) {
    for (const std::string& assumption : each.assumptions) {
      if (std::ranges::find(stated, assumption) != stated.end()) continue;
      stated.push_back(assumption);
      out << "Assumed: " << printable(assumption) << ".\n";
    }
  }
}

/// The budget and the assumptions under which the answers hold.
inline void write_conditions(std::ostream& out, const std::vector<findings>& results,
                             const palette& colours) {
  const findings& first = results.front();
  const bool has_a_part =
      std::ranges::any_of(results, [](const findings& each) { return !each.orders_so_far.empty(); });
  std::string budget = (has_a_part ? "A whole answer" : "This") +
                       std::string{" covers every run that stalls for "} +
                       describe_budget(first.stall_budget, first.allows_routine_lateness);
  if (first.network_latency != engine::unbounded)
    budget += ", with a network that answers within " + std::to_string(first.network_latency) + " ms";
  out << '\n' << colours.faint(budget + ".") << '\n';
  write_assumptions(out, results);
}

/// The orders of every host that has any. Writes nothing if none has.
inline void write_text(std::ostream& out, const source& program, const std::vector<findings>& results,
                       const text_options& options = {}) {
  if (std::ranges::none_of(results, has_orders)) return;
  write_heading(out, program, options.colours);
  for (const auto& [hosts, found] : merge_hosts(results)) {
    if (!found->orders_so_far.empty()) write_orders_so_far(out, hosts, *found, options);
    if (found->refused) continue;
    const std::vector<order>& orders = found->orders;
    out << '\n' << options.colours.strong(hosts + ": " + counted(orders.size(), "order")) << '\n';
    if (orders.size() == 1) {
      write_order(out, orders.front(), std::string::npos, options.colours, found->lines);
    } else {
      write_race(out, *found, options);
    }
  }
  write_conditions(out, results, options.colours);
}

}  // namespace tickwise::report
