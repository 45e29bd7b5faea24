#include <unistd.h>

#include <cstdlib>
#include <iostream>
#include <tickwise/report/expectations.hpp>
#include <tickwise/report/refusal.hpp>

#include "analysis/emit/explorer.hpp"
#include "analysis/emit/proof.hpp"
#include "analysis/json.hpp"
#include "commands.hpp"
#include "input.hpp"

namespace tickwise::tools {
namespace {

report::palette palette_for(int descriptor) {
  const char* const no_colour = std::getenv("NO_COLOR");
  return {isatty(descriptor) != 0 && (no_colour == nullptr || *no_colour == '\0')};
}

/// A limit takes seconds to reach, so the hosts after one that reached it are not tried.
std::vector<report::findings> analyse_hosts(const report::source& program, const options& given) {
  std::vector<report::findings> results;
  std::optional<report::refusal> skipped;
  for (const std::string& host : given.hosts) {
    if (skipped) {
      results.push_back({host, given.chosen.stall_budget, given.chosen.network_latency, {}, {}, skipped});
      continue;
    }
    std::optional<report::refusal>& refused =
        results.emplace_back(analyse(program, host, given.chosen)).refused;
    if (refused && given.emitted.empty()) refused->message += remedy_for(*refused);
    if (refused && refused->kind == engine::problem_kind::over_limit)
      skipped = report::refusal{refused->kind, "not tried, since " + host + " reached a limit", 0, 0, {}};
  }
  return results;
}

bool check_expectations(std::ostream& out, const std::vector<report::findings>& results, const options& given,
                        const std::optional<report::only_order>& expected, const report::palette& colours) {
  bool all_hold = true;
  for (const report::findings& found : results) {
    if (found.refused) continue;
    if (expected) all_hold &= check(out, found, *expected, colours);
    for (const auto& [earlier, later] : given.precedences)
      all_hold &= check(out, found, report::precedence{earlier, later}, colours);
  }
  return all_hold;
}

/// Whether every expectation holds.
bool write_report(const report::source& program, const std::vector<report::findings>& results,
                  const options& given, const std::optional<report::only_order>& expected) {
  const report::palette colours = palette_for(STDOUT_FILENO);
  if (given.explains) {
    explain(program, results, given, colours);
    return true;
  }
  if (given.as_json) {
    write_json(std::cout, program, results);
    return check_expectations(std::cerr, results, given, expected, palette_for(STDERR_FILENO));
  }
  if (given.has_expectations() && std::ranges::all_of(results, report::is_answered)) {
    write_heading(std::cout, program, colours);
    const bool all_hold = check_expectations(std::cout, results, given, expected, colours);
    write_conditions(std::cout, results, colours);
    return all_hold;
  }
  report::text_options layout{colours};
  if (given.lists_all) layout.most_orders = std::string::npos;
  write_text(std::cout, program, results, layout);
  return true;
}

exit_status conclude(const report::source& program, const std::vector<report::findings>& results,
                     bool all_hold) {
  write_refusals(std::cerr, program, results, palette_for(STDERR_FILENO));
  if (!std::cout.flush()) {
    std::cerr << "tickwise: cannot write to standard output\n";
    return no_answer;
  }
  if (!std::ranges::all_of(results, report::is_answered)) return no_answer;
  return all_hold ? answered : expectation_failed;
}

exit_status answer_in_cpp(report::source program, const options& given) {
  program.path.clear();  // the compiler knows of no file
  std::vector<report::findings> results = analyse_hosts(program, given);
  refuse_unprovable(program, given.chosen, results);
  if (std::ranges::any_of(results, report::is_answered)) {
    const std::string code = proof_of(program, results);
    std::cout << (given.emitted == "cpp" ? file_to_paste(code) : explorer_link(code, given.header_url));
  }
  return conclude(program, results, true);
}

exit_status answer_observed(const report::source& program, const options& given) {
  std::vector<report::findings> refusals;
  const bool is_possible = check_observed(program, given, palette_for(STDOUT_FILENO), refusals);
  return conclude(program, refusals, is_possible);
}

exit_status answer(const options& given) {
  const report::source program = read_program(given);
  if (!given.emitted.empty()) return answer_in_cpp(program, given);
  if (given.observed_file) return answer_observed(program, given);
  std::optional<report::only_order> expected;
  if (given.expected_file) expected = report::only_order{read_lines(*given.expected_file)};
  const std::vector<report::findings> results = analyse_hosts(program, given);
  if (given.witness > 0) return conclude(program, results, write_witness(program, results.front(), given));
  if (given.page_file) write_page(program, results, given);
  if (given.page_file == "-") return conclude(program, results, true);
  return conclude(program, results, write_report(program, results, given, expected));
}

}  // namespace
}  // namespace tickwise::tools

int main(int count, char** arguments) {
  using namespace tickwise::tools;
  std::ios::sync_with_stdio(false);
  const std::variant<options, exit_status> parsed = parse_options(count, arguments);
  if (const exit_status* const status = std::get_if<exit_status>(&parsed)) return *status;
  try {
    return answer(std::get<options>(parsed));
  } catch (const input_error& problem) {
    std::cerr << tickwise::report::printable(problem.what()) << '\n';
  } catch (const std::bad_alloc&) {
    std::cerr << "tickwise: over a limit: the machine's memory ran out\n";
  }
  return no_answer;
}
