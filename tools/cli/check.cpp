#include "check.hpp"

#include <iostream>
#include <tickwise/report/refusal.hpp>

#include "analysis/failure/tests.hpp"
#include "analysis/json.hpp"
#include "commands.hpp"
#include "junit.hpp"
#include "terminal.hpp"
#include "workers.hpp"

namespace tickwise::tools {
namespace {

checked_file open_file(const std::string& name, const options& given) {
  try {
    return {open_program(name, given), {}, {}};
  } catch (const input_error& problem) {
    return {{}, problem, {}};
  }
}

/// What several tests assume is said once, after the last of them.
void write_verdicts(const checked_file& file) {
  std::vector<std::string> assumptions;
  for (verdict each : file.verdicts) {
    if (!each.test.empty())
      for (const std::string& assumed : std::exchange(each.found.assumptions, {}))
        if (std::ranges::find(assumptions, assumed) == assumptions.end()) assumptions.push_back(assumed);
    write_verdict(std::cout, file.program, each, palette_for(STDOUT_FILENO));
  }
  for (const std::string& each : assumptions) std::cout << "  Assumed: " << report::printable(each) << ".\n";
}

void report_on(checked_file& file, const options& given) {
  if (file.problem) return static_cast<void>(refuse(*file.problem, given));
  std::vector<report::findings> open;
  for (verdict& each : file.verdicts) {
    if (each.is != verdict::kind::undecided || !each.found.refused) continue;
    each.found.refused->message += remedy_for(*each.found.refused, given);
    const auto is_repeated = [&](const report::findings& other) {
      return other.host == each.found.host && other.refused == each.found.refused;
    };
    if (std::ranges::none_of(open, is_repeated)) open.push_back(each.found);
  }
  if (given.as_json) {
    write_json(std::cout, file.program, file.verdicts);
  } else {
    write_verdicts(file);
  }
  std::cout.flush();
  write_refusals(std::cerr, file.program, open, palette_for(STDERR_FILENO));
}

std::size_t count_files(const std::vector<checked_file>& files, verdict::kind sought) {
  return static_cast<std::size_t>(std::ranges::count_if(files, [&](const checked_file& file) {
    return sought ==
           (file.problem ? verdict::kind::undecided : std::ranges::max(file.verdicts, {}, &verdict::is).is);
  }));
}

void write_summary(const std::vector<checked_file>& files) {
  using enum verdict::kind;
  std::vector<report::findings> proofs;
  for (const checked_file& file : files)
    for (const verdict& each : file.verdicts)
      if (each.is == proved) proofs.emplace_back(each.found).assumptions.clear();  // each verdict has its own
  if (!proofs.empty()) report::write_conditions(std::cout, proofs, palette_for(STDOUT_FILENO));
  if (files.size() == 1) return;
  std::cout << (proofs.empty() ? "\n" : "") << report::counted(files.size(), "file");
  const char* separator = ": ";
  for (const verdict::kind each : {failed, undecided, sampled, proved, skipped})
    if (const std::size_t count = count_files(files, each); count > 0)
      std::cout << std::exchange(separator, ", ") << count << ' ' << name_of(each);
  std::cout << ".\n";
}

}  // namespace

exit_status check_files(const options& given) {
  std::vector<checked_file> files;
  files.reserve(given.files.size());
  for (const std::string& name : given.files) files.push_back(open_file(name, given));
  const std::size_t hosts = given.hosts.size();
  std::vector<std::vector<verdict>> results(files.size() * hosts);
  work_in_parallel(
      files.size() * hosts,
      [&](std::size_t job, progress& shared) {
        if (const checked_file& file = files[job / hosts]; !file.problem)
          results[job] = judge_tests(file.program, hosts_for(file.program, given).fit[job % hosts],
                                     given.chosen, {given.failures, given.samples}, shared);
      },
      [&](std::size_t job) {
        std::ranges::move(results[job], std::back_inserter(files[job / hosts].verdicts));
        if (job % hosts + 1 == hosts) report_on(files[job / hosts], given);
      });
  if (given.junit_file) write_file(*given.junit_file, junit_report(files));
  if (!given.as_json) write_summary(files);
  if (!std::cout.flush()) throw input_error{"", "cannot write to standard output"};
  if (count_files(files, verdict::kind::failed) > 0) return expectation_failed;
  return count_files(files, verdict::kind::undecided) > 0 ? no_answer : answered;
}

}  // namespace tickwise::tools
