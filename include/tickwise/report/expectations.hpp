#pragma once

#include <tickwise/report/text.hpp>

// Checks on a host's orders, for a project's CI. An uncaught error or rejection fails every one of them.

namespace tickwise::report {

/// How an order breaks an expectation.
struct breach {
  std::string reason;
  std::size_t line = std::string::npos;  // the index of the printed line to blame
};

/// These lines are the only order.
struct only_order {
  std::vector<std::string> lines;

  std::string claim() const { return "the expected lines are the only order"; }

  std::optional<breach> judge(const std::vector<std::string>& output) const {
    if (output == lines) return {};
    const std::size_t at = shared_lines(output, lines);
    return breach{"line " + std::to_string(at + 1) + " should be " +
                      (at < lines.size() ? in_quotes(lines[at]) : "the end") + ", and is " +
                      (at < output.size() ? in_quotes(output[at]) : "missing"),
                  at};
  }
};

/// Every order has both lines, and each `earlier` precedes each `later`.
struct precedence {
  std::string earlier, later;

  std::string claim() const { return in_quotes(earlier) + " always precedes " + in_quotes(later); }

  std::optional<breach> judge(const std::vector<std::string>& output) const {
    for (const std::string& line : {earlier, later})
      if (std::ranges::find(output, line) == output.end())
        return breach{in_quotes(line) + " is never printed"};
    const auto first_later = std::ranges::find(output, later);
    if (std::find(first_later, output.end(), earlier) == output.end()) return {};
    return breach{in_quotes(later) + " comes before " + in_quotes(earlier),
                  static_cast<std::size_t>(first_later - output.begin())};
  }
};

template <class T>
concept expectation = requires(const T& expected, const std::vector<std::string>& output) {
  { expected.claim() } -> std::same_as<std::string>;
  { expected.judge(output) } -> std::same_as<std::optional<breach>>;
};

/// Says whether the expectation holds on a host that has an answer, and shows the first order that breaks it.
bool check(std::ostream& out, const findings& found, const expectation auto& expected,
           const palette& colours) {
  for (std::size_t i = 0; i < found.orders.size(); ++i) {
    const order& each = found.orders[i];
    const std::optional<breach> broken = each.errors.empty()
                                             ? expected.judge(each.output)
                                             : breach{"it has an " + describe(each.errors.front())};
    if (!broken) continue;
    out << colours.failure(found.host + ": failed") << ": " << broken->reason << '\n'
        << colours.faint("  order " + std::to_string(i + 1) + " of " + std::to_string(found.orders.size()) +
                         ": " + describe_stall(each.stall))
        << '\n';
    write_order(out, each, broken->line, colours);
    return false;
  }
  out << found.host << ": ok: " << expected.claim() << '\n';
  return true;
}

}  // namespace tickwise::report
