#include "commands.hpp"

#include <unistd.h>

#include <iostream>
#include <sstream>
#include <tickwise/report/refusal.hpp>

#include "analysis/emit/explorer.hpp"
#include "analysis/emit/proof.hpp"
#include "analysis/explain/selection.hpp"
#include "analysis/failure/verdict.hpp"
#include "analysis/json.hpp"
#include "analysis/observed/observed.hpp"
#include "analysis/surroundings.hpp"
#include "analysis/witness/witness.hpp"
#include "check.hpp"
#include "expectations.hpp"
#include "page/page.hpp"
#include "terminal.hpp"
#include "workers.hpp"

namespace tickwise::tools {
namespace {

/// One call of the program. Each method that returns a bool says whether what was asked for holds.
class command {
 public:
  explicit command(const options& given) : given_(given), program_(open_program(given.files.front(), given)) {
    if (given.lists_all) listing_.most_orders = tables_.most_rows = std::string::npos;
  }

  exit_status run() {
    const bool holds = dispatch();
    if (!hosts_.remark.empty() && given_.page_file != "-" &&
        std::ranges::any_of(results_, report::has_orders))
      std::cout << colours_.faint(report::printable(hosts_.remark)) << '\n';
    write_refusals(std::cerr, program_, results_, palette_for(STDERR_FILENO));
    if (!std::cout.flush()) throw input_error{"", "cannot write to standard output"};
    if (!std::ranges::all_of(results_, report::is_answered)) return no_answer;
    return holds ? answered : expectation_failed;
  }

 private:
  bool dispatch() {
    if (!given_.emitted.empty()) return emit();
    if (given_.observed_file) return check_observed(read_lines(*given_.observed_file));
    if (given_.expected_file) expected_.only = {read_lines(*given_.expected_file)};
    if (given_.page_file) refuse_to_overwrite(*given_.page_file, program_);
    if (given_.has_expectations() && !given_.as_json) return check_quickly();
    if (given_.forces_failure) return write_witness_of_failure();
    analyse_hosts();
    if (given_.witness > 0) return write_witness(results_.front());
    if (given_.page_file) write_page(*given_.page_file);
    if (given_.page_file == "-") return true;
    return given_.explains ? explain() : write_report();
  }

  void analyse_hosts() {
    results_ = on_each_host([&](const std::string& host, progress& shared) {
      return analyse(program_, host, given_.chosen, shared);
    });
    for (report::findings& each : results_) add_remedy(each);
  }

  template <class Work, class Result = std::invoke_result_t<Work, std::string, progress&>>
  std::vector<Result> on_each_host(const Work& work) const {
    std::vector<Result> results(hosts_.fit.size());
    work_in_parallel(results.size(),
                     [&](std::size_t i, progress& shared) { results[i] = work(hosts_.fit[i], shared); });
    return results;
  }

  void add_remedy(report::findings& found) const {
    if (found.refused) found.refused->message += remedy_for(*found.refused, given_);
  }

  bool write_report() const {
    if (!given_.as_json) {
      write_text(std::cout, program_, results_, listing_);
      return true;
    }
    write_json(std::cout, program_, results_);
    bool all_hold = true;
    for (const report::findings& found : results_)
      if (!found.refused) all_hold &= expected_.hold_of(std::cerr, found, palette_for(STDERR_FILENO));
    return all_hold;
  }

  bool check_quickly() {
    const std::vector<checked_host> hosts = on_each_host([&](const std::string& host, progress& shared) {
      return expected_.search(program_, host, given_.chosen, shared, colours_);
    });
    for (const checked_host& each : hosts) add_remedy(results_.emplace_back(each.found));
    if (std::ranges::all_of(hosts, &std::string::empty, &checked_host::report)) return true;
    write_heading(std::cout, program_, colours_);
    for (const checked_host& each : hosts) std::cout << each.report;
    write_conditions(std::cout, results_, colours_);
    return std::ranges::all_of(hosts, &checked_host::holds);
  }

  bool explain() const {
    explanation explained{program_, given_.chosen};
    select_for_tables(explained, results_, given_.order, listing_.most_orders);
    if (given_.as_json) {
      write_json(std::cout, program_, results_, &explained);
    } else if (!explained.runs.empty()) {
      write_heading(std::cout, program_, colours_);
      write_explanation(std::cout, results_, explained, tables_);
      write_conditions(std::cout, results_, colours_);
    }
    return true;
  }

  void write_page(const std::string& path) const {
    explanation explained{program_, given_.chosen};
    select_for_page(explained, results_, given_.order, given_.lists_all);
    if (explained.runs.empty()) return;
    if (const std::string held = surroundings_of(program_).private_data();
        !held.empty() && !given_.shares_data)
      throw input_error{program_.name,
                        "the page could show " + held + "; --share-data writes it all the same"};
    std::ostringstream data;
    write_json(data, program_, results_, &explained);
    write_file(path, page_with(data.str()));
  }

  bool check_observed(const std::vector<std::string>& lines) {
    std::vector<observation> observations;
    observations.reserve(hosts_.fit.size());
    for (const std::string& host : hosts_.fit)
      observations.push_back(look_for(lines, program_, host, given_.chosen));
    explanation explained{program_, given_.chosen};
    for (observation& each : observations) {
      if (each.index) explained.add_order(each.found, *each.index);
      add_remedy(each.found);
      results_.push_back(each.found);
    }
    if (given_.as_json) {
      write_json(std::cout, program_, observations, explained);
    } else if (std::ranges::any_of(results_, report::is_answered)) {
      write_heading(std::cout, program_, colours_);
      for (const observation& each : observations) write_observation(std::cout, each, explained, tables_);
      write_assumptions(std::cout, results_);
    }
    return !explained.runs.empty();
  }

  bool write_witness(const report::findings& found) const {
    if (found.refused) return false;
    return print(make_witness(program_, rules_of(found.host, given_.chosen), found,
                              index_of_order(given_.witness, found)),
                 "order " + std::to_string(given_.witness));
  }

  bool write_witness_of_failure() {
    const verdict said =
        on_each_host([&](const std::string& host, progress& shared) {
          return judge(program_, host, given_.chosen, {given_.failures, given_.samples}, shared);
        }).front();
    add_remedy(results_.emplace_back(said.found));
    if (said.failed)
      return print(make_witness(program_, rules_of(said.found.host, given_.chosen), said.found, *said.failed),
                   "the failure");
    if (!said.found.refused)
      std::cerr << "tickwise: there is no failure to force: no " << (given_.samples > 0 ? "sampled " : "")
                << "run fails on " << said.found.host << ".\n";
    return false;
  }

  bool print(const witness& made, const std::string& wanted) const {
    std::cout << made.program;
    if (made.obstacle.empty()) return true;
    std::cerr << "tickwise: found no timing that can force " << wanted << " on " << hosts_.fit.front() << ": "
              << report::printable(made.obstacle) << ".\n";
    if (!made.program.empty())
      std::cerr << "The program that was printed is the best attempt, and may run another way.\n";
    return false;
  }

  bool emit() {
    if (is_cpp_file(program_.name))
      return emit(without_library_includes(program_.name, program_.text), includes_files(program_.text));
    if (std::exchange(program_.around, nullptr)->has_test_globals)
      throw input_error{program_.name, "the compiler has no test globals; import them from node:test",
                        engine::problem_kind::unsupported};
    // A program that can do without its files is a plain `js`, which compiles sooner.
    const report::source with_files = program_;
    program_.path.clear(), program_.lines = {};
    analyse_hosts();
    if (const auto alone = std::ranges::count_if(results_, report::is_answered);
        alone < std::ssize(results_)) {
      const report::source without_files = std::exchange(program_, with_files);
      const std::vector<report::findings> plain_results = results_;
      analyse_hosts();
      if (alone > 0 && std::ranges::count_if(results_, report::is_answered) <= alone)
        program_ = without_files, results_ = plain_results;
    }
    refuse_unprovable(program_, given_.chosen, results_);
    if (std::ranges::none_of(results_, report::is_answered)) return true;
    return emit(proof_of(program_, results_), program_.lines.files != nullptr);
  }

  bool emit(const std::string& code, bool has_files) const {
    if (has_files && given_.emitted != "cpp")
      throw input_error{program_.name, "a link cannot carry a program of several files; use --emit cpp",
                        engine::problem_kind::unsupported};
    std::cout << (given_.emitted == "cpp" ? file_to_paste(code, has_files)
                                          : explorer_link(code, given_.header_url));
    return true;
  }

  const options& given_;
  report::source program_;
  host_choice hosts_ = hosts_for(program_, given_);
  expectations expected_{{}, given_.precedences, given_.failures};
  std::vector<report::findings> results_;
  report::palette colours_ = palette_for(STDOUT_FILENO);
  report::text_options listing_{colours_};
  table_options tables_{colours_};
};

}  // namespace

exit_status answer(const options& given) {
  return given.checks && !given.forces_failure ? check_files(given) : command{given}.run();
}

exit_status refuse(const input_error& problem, const options& given) {
  write_refusal(std::cerr, problem.file.empty() ? "tickwise" : problem.file, problem.refused,
                palette_for(STDERR_FILENO));
  std::cerr << '\n';
  if (given.as_json) write_json(std::cout, problem, given.hosts);
  return no_answer;
}

}  // namespace tickwise::tools
