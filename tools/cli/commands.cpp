#include "commands.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <tickwise/report/text.hpp>

#include "analysis/json.hpp"
#include "analysis/observed/observed.hpp"
#include "analysis/witness/witness.hpp"
#include "input.hpp"
#include "page/page.hpp"

namespace tickwise::tools {
namespace {

/// A page compares each of its runs with each other one.
constexpr std::size_t most_runs_on_a_page = 48;

std::size_t index_of_order(std::size_t number, const report::findings& found) {
  if (number <= found.orders.size()) return number - 1;
  throw input_error{"tickwise: there is no order " + std::to_string(number) + ": " + found.host + " has " +
                    report::counted(found.orders.size(), "order") + " within " +
                    std::to_string(found.stall_budget) + " ms of stall"};
}

table_options layout_for(const options& given, const report::palette& colours) {
  table_options layout{colours};
  if (given.lists_all) layout.most_rows = std::string::npos;
  return layout;
}

}  // namespace

void explain(const report::source& program, const std::vector<report::findings>& results,
             const options& given, const report::palette& colours) {
  explanation explained{program, given.chosen};
  const std::size_t most_orders = given.lists_all ? std::string::npos : report::text_options{}.most_orders;
  for (const report::findings& found : results) {
    if (given.order == 0) {
      for (std::size_t i = 0; i < std::min(found.orders.size(), most_orders); ++i)
        explained.add_order(found, i);
    } else if (!found.refused) {
      explained.add_order(found, index_of_order(given.order, found));
    }
  }
  explained.add_hosts(results);
  if (given.as_json) return write_json(std::cout, program, results, &explained);
  if (explained.runs.empty()) return;
  report::write_heading(std::cout, program, colours);
  write_explanation(std::cout, results, explained, layout_for(given, colours));
  report::write_conditions(std::cout, results, colours);
}

void write_page(const report::source& program, const std::vector<report::findings>& results,
                const options& given) {
  explanation explained{program, given.chosen};
  const std::size_t most_orders =
      std::clamp(most_runs_on_a_page / results.size(), std::size_t{2}, report::text_options{}.most_orders);
  for (const report::findings& found : results) {
    for (std::size_t i = 0; i < std::min(found.orders.size(), most_orders); ++i) explained.add_run(found, i);
    if (given.order > 0 && !found.refused) explained.add_run(found, index_of_order(given.order, found));
  }
  if (explained.runs.empty()) return;
  explained.add_every_pair();
  std::ostringstream data;
  write_json(data, program, results, &explained);

  const std::string path = given.page_file.value_or("-");
  if (std::error_code ignored;
      !program.path.empty() && std::filesystem::equivalent(path, program.path, ignored))
    throw input_error{path + ": it is the program itself, which --html would overwrite"};
  std::ofstream file;
  if (path != "-") file.open(path, std::ios::binary);
  std::ostream& out = path == "-" ? std::cout : file;
  if (!(out << page_with(data.str())).flush())
    throw input_error{path + ": cannot write it: " + std::strerror(errno)};
}

bool check_observed(const report::source& program, const options& given, const report::palette& colours,
                    std::vector<report::findings>& refusals) {
  const std::vector<std::string> lines = read_lines(given.observed_file.value_or("-"));
  std::vector<observation> observations;
  observations.reserve(given.hosts.size());
  for (const std::string& host : given.hosts)
    observations.push_back(look_for(lines, program, host, given.chosen));
  explanation explained{program, given.chosen};
  for (observation& each : observations) {
    if (each.index) explained.add_order(each.found, *each.index);
    if (each.found.refused) {
      each.found.refused->message += remedy_for(*each.found.refused);
      refusals.push_back(each.found);
    }
  }
  if (given.as_json) {
    write_json(std::cout, program, observations, explained);
  } else if (refusals.size() < observations.size()) {
    report::write_heading(std::cout, program, colours);
    for (const observation& each : observations)
      write_observation(std::cout, each, lines, explained, given.chosen, layout_for(given, colours));
  }
  return !explained.runs.empty();
}

bool write_witness(const report::source& program, const report::findings& found, const options& given) {
  if (found.refused) return false;
  const witness made =
      make_witness(program, rules_of(found.host, given.chosen), found, index_of_order(given.witness, found));
  std::cout << made.program;
  if (made.obstacle.empty()) return true;
  std::cerr << "tickwise: found no busy-wait that can force order " << given.witness << " on " << found.host
            << ": " << report::printable(made.obstacle) << ".\n";
  if (!made.program.empty())
    std::cerr << "The program that was printed is the best attempt, and may print another order.\n";
  return false;
}

}  // namespace tickwise::tools
