#include "observed.hpp"

#include <ostream>
#include <tickwise/query/printed_text.hpp>
#include <tickwise/report/text.hpp>

namespace tickwise::tools {
namespace {

/// Of each search past the budget that the user gave.
constexpr long long most_further_steps = 300'000'000;

/// Lists the other orders too, so that the one that was seen has a number.
observation with_number(report::findings alone, const replayer& program, const engine::profile& rules) {
  observation seen{std::move(alone), 0};
  seen.found.orders.resize(1);
  report::findings all = program.search(rules);
  const auto same = std::ranges::find(all.orders, seen.found.orders[0]);
  if (same == all.orders.end()) return seen;
  seen.index = static_cast<std::size_t>(same - all.orders.begin());
  seen.is_numbered = true;
  seen.found = std::move(all);
  return seen;
}

/// The search for one reading of a file, on one host.
class line_finder {
 public:
  bool has_met_unknown_text = false;

  line_finder(const report::source& program, std::string host, const settings& chosen)
      : runs_(open_replayer(program, chosen.limits)), host_(std::move(host)), chosen_(chosen) {}

  /// Searches again with several times the stall budget, until the lines turn up or the budget is a day.
  observation find(const wanted_output& wanted) {
    settings wider = chosen_;
    observation missed;
    for (bool is_first = true;; is_first = false) {
      output_search result = runs_->search_for(rules_of(host_, wider), wanted);
      has_met_unknown_text |= result.has_unknown_text;
      missed.was_cut_short = result.found.refused && !is_first;
      if (missed.was_cut_short) return missed;
      if (!result.found.orders.empty()) return number(std::move(result.found), is_first);
      missed.found = std::move(result.found);
      if (!result.mismatches.empty()) std::tie(missed.line, missed.instead) = *result.mismatches.rbegin();
      missed.text =
          missed.line < wanted.lines.size() ? std::optional{wanted.lines[missed.line]} : std::nullopt;
      if (missed.found.refused || wider.stall_budget >= one_day) return missed;
      wider.name_stall_budget(std::min(4 * wider.stall_budget + 50, one_day));
      wider.limits.steps = std::min(wider.limits.steps, most_further_steps);
    }
  }

 private:
  observation number(report::findings found, bool is_within_budget) const {
    settings enough = chosen_;
    if (!is_within_budget) enough.name_stall_budget(found.orders[0].stall);
    observation seen = with_number(std::move(found), *runs_, rules_of(host_, enough));
    seen.needs_other_budget = !is_within_budget;
    return seen;
  }

  std::unique_ptr<replayer> runs_;
  std::string host_;
  settings chosen_;
};

/// A way to take the lines of a file.
struct reading {
  std::vector<std::string> lines;
  std::vector<std::string> assumptions;
};

/// The file as it is, and without what may have crept in unseen. A program can print such things too.
std::vector<reading> readings_of(const std::vector<std::string>& lines) {
  reading plain{{}, {"the file's colour codes and trailing spaces are not the program's"}};
  for (const std::string& line : lines)
    plain.lines.push_back(to_string(engine::without_invisibles(view_of(line))));
  std::vector<reading> all{{lines, {}}};
  if (plain.lines != lines) all.push_back(plain);
  for (reading each : std::vector{all}) {
    const std::size_t count = each.lines.size();
    while (!each.lines.empty() && engine::is_blank(view_of(each.lines.back()))) each.lines.pop_back();
    each.assumptions.emplace_back("the blank lines at the file's end are not the program's");
    if (each.lines.size() < count) all.push_back(each);
  }
  return all;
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

void write_miss(std::ostream& out, const observation& seen, const report::palette& colours) {
  out << '\n' << colours.failure(seen.found.host + ": cannot print these lines") << '\n';
  if (seen.text) {
    out << "  Line " << seen.line + 1 << ", " << report::in_quotes(*seen.text)
        << ", is the first that no run can print.\n";
  } else {
    out << "  No run ends after "
        << (seen.line == 0 ? "printing nothing" : "line " + std::to_string(seen.line)) << ".\n";
  }
  out << "  There a run can only " << alternatives(seen.instead) << ".\n";
  for (const std::string& line : seen.instead.lines)
    if (const char* const cause =
            engine::invisible_difference(view_of(seen.text.value_or(line)), view_of(line)))
      out << "  Compared with " << report::in_quotes(line) << ": " << cause << ".\n";
  const std::string budget =
      seen.found.stall_budget == one_day
          ? "at most a day"
          : report::describe_budget(seen.found.stall_budget, seen.found.allows_routine_lateness);
  const char* const beyond = seen.was_cut_short ? "; with more stall the search gives no answer." : ".";
  out << colours.faint("  This covers every run that stalls for " + budget + beyond) << '\n';
}

}  // namespace

observation look_for(const std::vector<std::string>& lines, const report::source& program,
                     const std::string& host, const settings& chosen) {
  line_finder finder{program, host, chosen};
  std::optional<observation> best;
  for (const bool may_span : {false, true}) {
    for (reading& each : readings_of(lines)) {
      if (best && (best->index || best->found.refused || (may_span && !finder.has_met_unknown_text))) break;
      wanted_output wanted{each.lines};
      if (may_span) wanted.let_unknown_text_span_lines();
      if (may_span) each.assumptions.emplace_back("unknown text stands for several lines");
      observation seen = finder.find(wanted);
      if (best && !seen.index && !seen.found.refused && seen.line <= best->line) continue;
      std::ranges::copy(each.assumptions, std::back_inserter(seen.found.assumptions));
      best = std::move(seen);
    }
  }
  observation result = std::move(best).value_or(observation{});
  std::ranges::copy(assumptions_about(host), std::back_inserter(result.found.assumptions));
  return result;
}

void write_observation(std::ostream& out, const observation& seen, const explanation& explained,
                       const table_options& options) {
  if (seen.found.refused) return;
  if (!seen.index) return write_miss(out, seen, options.colours);
  const traced_order& run = *explained.find_run(seen.found, *seen.index);
  const engine::millis stall = run.order().stall;
  std::string verdict = seen.found.host + ": can print these lines";
  if (seen.is_numbered)
    verdict +=
        ", as order " + std::to_string(*seen.index + 1) + " of " + std::to_string(seen.found.orders.size());
  if (seen.is_numbered && seen.needs_other_budget) verdict += " with --stall " + std::to_string(stall);
  out << '\n' << options.colours.strong(verdict + ": " + report::describe_stall(stall)) << '\n';
  if (!seen.is_numbered) out << "  It has no number: the search for all the other orders gives no answer.\n";
  write_steps(out, run, explained, options);
  if (seen.is_numbered)
    out << options.colours.faint(
               "  The orders are those of runs that stall for " +
               report::describe_budget(seen.found.stall_budget, seen.found.allows_routine_lateness) + ".")
        << '\n';
}

}  // namespace tickwise::tools
