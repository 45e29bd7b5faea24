#include "observed.hpp"

#include <ostream>
#include <tickwise/report/text.hpp>

namespace tickwise::tools {
namespace {

/// Of each search past the budget that the user gave.
constexpr long long most_further_steps = 300'000'000;

/// Lists the other orders too, so that the one that was seen has a number.
observation with_number(report::findings alone, const replayer& program, engine::profile rules,
                        engine::millis budget) {
  observation seen{std::move(alone), 0};
  seen.found.orders.resize(1);
  rules.stall_budget = std::max(budget, seen.found.orders[0].stall);
  report::findings all = program.search(rules);
  const auto same = std::ranges::find(all.orders, seen.found.orders[0]);
  if (same == all.orders.end()) return seen;
  seen.index = static_cast<std::size_t>(same - all.orders.begin());
  seen.is_numbered = true;
  seen.found = std::move(all);
  return seen;
}

std::string alternatives(const mismatch& instead) {
  constexpr std::size_t most_listed = 4;
  std::vector<std::string> options;
  for (const std::string& line : instead.lines)
    if (options.size() < most_listed) options.push_back("print " + report::in_quotes(line));
  if (instead.lines.size() > most_listed)
    options.push_back("print one of " + std::to_string(instead.lines.size() - most_listed) + " more");
  if (instead.can_end) options.emplace_back("end");
  std::string listed;
  for (const std::string& each : options) {
    if (!listed.empty()) listed += &each == &options.back() ? " or " : ", ";
    listed += each;
  }
  return listed;
}

void write_miss(std::ostream& out, const observation& seen, const std::vector<std::string>& lines,
                const report::palette& colours) {
  out << '\n' << colours.failure(seen.found.host + ": cannot print these lines") << '\n';
  if (seen.line < lines.size()) {
    out << "  Line " << seen.line + 1 << ", " << report::in_quotes(lines[seen.line])
        << ", is the first that no run can print.\n";
  } else {
    out << "  No run ends after "
        << (lines.empty() ? "printing nothing" : "line " + std::to_string(lines.size())) << ".\n";
  }
  out << "  There a run can only " << alternatives(seen.instead) << ".\n";
  const std::string budget =
      seen.searched_budget == one_day ? "a day" : std::to_string(seen.searched_budget) + " ms";
  const char* const beyond = seen.was_cut_short ? "; with more stall the search gives no answer." : ".";
  out << colours.faint("  This covers every run that stalls for at most " + budget + beyond) << '\n';
}

}  // namespace

/// Searches again with several times the stall budget, until the lines turn up or the budget is a day.
observation look_for(const std::vector<std::string>& lines, const report::source& program,
                     const std::string& host, const settings& chosen) {
  const std::unique_ptr<replayer> runs = open_replayer(program, chosen.limits);
  engine::profile rules = rules_of(host, chosen);
  observation missed;
  for (bool is_first = true;; is_first = false) {
    output_search result = runs->search_for(rules, {lines});
    if (result.found.refused && !is_first) {
      missed.was_cut_short = true;
      return missed;
    }
    if (!result.found.orders.empty())
      return with_number(std::move(result.found), *runs, rules_of(host, chosen), chosen.stall_budget);
    missed.found = std::move(result.found);
    missed.searched_budget = rules.stall_budget;
    if (!result.mismatches.empty()) std::tie(missed.line, missed.instead) = *result.mismatches.rbegin();
    if (missed.found.refused || rules.stall_budget >= one_day) return missed;
    rules.stall_budget = std::min(4 * rules.stall_budget + 50, one_day);
    rules.limits.steps = std::min(rules.limits.steps, most_further_steps);
  }
}

void write_observation(std::ostream& out, const observation& seen, const std::vector<std::string>& lines,
                       const explanation& explained, const settings& chosen, const table_options& options) {
  if (seen.found.refused) return;
  if (!seen.index) return write_miss(out, seen, lines, options.colours);
  const traced_order& run = *explained.find_run(seen.found, *seen.index);
  const engine::millis stall = run.order().stall;
  std::string verdict = seen.found.host + ": can print these lines";
  if (seen.is_numbered)
    verdict +=
        ", as order " + std::to_string(*seen.index + 1) + " of " + std::to_string(seen.found.orders.size());
  if (seen.is_numbered && stall > chosen.stall_budget) verdict += " with --stall " + std::to_string(stall);
  out << '\n' << options.colours.strong(verdict + ": " + report::describe_stall(stall)) << '\n';
  if (!seen.is_numbered) out << "  It has no number: the search for all the other orders gives no answer.\n";
  write_steps(out, run, explained, options);
}

}  // namespace tickwise::tools
