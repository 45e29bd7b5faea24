#include "proof.hpp"

#include <sstream>
#include <tickwise/report/expectations.hpp>
#include <utility>

#include "analysis/project.hpp"
#include "literals.hpp"

namespace tickwise::tools {
namespace {

/// For the whole file. docs/compiler-explorer.md gives the time that this takes.
constexpr long long most_steps_of_a_proof = 3'000'000;
/// An assertion is one evaluation, and has to stay well inside the limit of one.
constexpr long long most_steps_to_compare = 400'000;
/// The longest string literal that the C++ standard asks compilers to take.
constexpr std::size_t most_source_bytes = 65'535;

/// About what one assertion costs, which compares its lines with those of every order.
long long steps_to_compare(const report::findings& found) {
  constexpr long long per_line = 100, per_byte = 25;
  long long steps = 0;
  for (const report::order& each : found.orders)
    for (const std::string& line : each.output) steps += per_line + per_byte * std::ssize(line);
  return steps;
}

/// Why a compiler cannot prove this answer within `steps_left`, which otherwise pays for it.
std::optional<std::string> obstacle_to(const report::source& program, const report::findings& found,
                                       const settings& chosen, long long& steps_left) {
  if (const project* const files = project_of(program)) {
    if (files->has_followed_links()) return "it finds a module through a symbolic link";
    std::size_t bytes = 0;
    for (const project::file& each : files->files_read()) bytes += each.written.size();
    if (bytes > most_source_bytes)
      return "its files are longer than " + std::to_string(most_source_bytes) + " bytes in all";
  }
  if (program.text.size() > most_source_bytes)
    return "the source is longer than " + std::to_string(most_source_bytes) + " bytes";
  const engine::compile_cost cost = cost_in_the_compiler(program, found.host, chosen);
  if (cost.obstacle) return cost.obstacle;
  const long long comparing = steps_to_compare(found);
  if (comparing > most_steps_to_compare) return "its orders have too many lines in all";
  // Orders part early, so most comparisons stop short.
  const long long steps = cost.steps + comparing * (2 + std::ssize(found.orders) / 4);
  if (steps > most_steps_of_a_proof) return "it would take too long";
  if (steps > steps_left)
    return "with the hosts before it, it would take too long; give it a file of its own";
  steps_left -= steps;
  return std::nullopt;
}

std::string host_type(const report::findings& found) {
  std::string type = found.host;
  std::ranges::replace(type, '-', '_');
  if (constexpr std::string_view node = "node"; type.starts_with(node))
    type = "node<" + type.substr(node.size()) + ">";
  if (!found.allows_routine_lateness)
    type = "with_stall<" + type + ", " + std::to_string(found.stall_budget) + ">";
  if (found.network_latency != engine::unbounded)
    type = "with_latency<" + type + ", " + std::to_string(found.network_latency) + ">";
  if (found.faults > 0) type = "with_faults<" + type + ", " + std::to_string(found.faults) + ">";
  return type;
}

void write_claim(std::ostream& out, const std::string& query, const std::vector<std::string>& labels) {
  constexpr std::size_t widest_line = 110;
  std::string line = "static_assert(" + query;
  for (const std::string& label : labels) {
    line += ",";
    if (line.size() + label.size() > widest_line) out << std::exchange(line, "   ") << '\n';
    line += " " + label;
  }
  out << line << ">);\n";
}

std::vector<std::string> line_labels(const report::order& shown) {
  std::vector<std::string> labels(shown.output.size());
  std::ranges::transform(shown.output, labels.begin(), line_literal);
  return labels;
}

/// Its lines, its errors, and its ending unless that goes without saying.
std::vector<std::string> all_labels(const report::order& shown) {
  std::vector<std::string> labels = line_labels(shown);
  for (const report::error& each : shown.errors)
    labels.push_back("uncaught<" + line_literal(each.name) + ">");
  if (engine::labels_to_name(report::labels_of(shown)) > std::ssize(labels))
    labels.push_back(shown.never_exits ? "never_exits"
                                       : "exits_with<" + std::to_string(shown.exit_code) + ">");
  return labels;
}

void write_race(std::ostream& out, const std::string& subject, const std::vector<report::order>& orders) {
  out << "static_assert(order_count<" << subject << "> == " << orders.size() << ");\n";
  for (std::size_t i = 0; i < orders.size(); ++i) {
    out << "// Order " << i + 1 << ": " << report::describe_stall(orders[i].stall) << ".\n";
    write_claim(out, "may_print<" + subject, all_labels(orders[i]));
  }
}

void write_host(std::ostream& out, const report::findings& found) {
  if (found.refused) {
    out << "\n// " << found.host << " is left out: " << line_literal(found.refused->message) << '\n';
    return;
  }
  out << "\n// " << found.host << ": " << report::counted(found.orders.size(), "order") << ", with stalls of "
      << report::describe_budget(found.stall_budget, found.allows_routine_lateness) << ".\n";
  for (const std::string& each : found.assumptions) out << "// Assumed: " << line_literal(each) << '\n';
  const std::string subject = "quiz, " + host_type(found);
  if (found.orders.size() == 1) {
    write_claim(out, "expect<" + subject, all_labels(found.orders.front()));
  } else {
    write_race(out, subject, found.orders);
  }
}

/// The folder that holds all the files, unless the answer shows its name.
std::string root_of(const std::vector<project::file>& files, const std::vector<report::findings>& results) {
  std::string root = files.front().path.substr(0, files.front().path.find("/node_modules/")) + '/';
  for (const project::file& each : files)
    while (!each.path.starts_with(root)) root.resize(root.rfind('/', root.size() - 2) + 1);
  const auto shows_root = [&](const std::string& line) {
    return line.find(root.substr(0, root.size() - 1)) != std::string::npos;
  };
  for (const report::findings& found : results)
    for (const report::order& each : found.orders)
      if (std::ranges::any_of(each.output, shows_root)) return "/";
  return root;
}

void write_files(std::ostream& out, const project& read, const std::vector<report::findings>& results) {
  std::vector<project::file> files = read.files_read();
  const std::string root = root_of(files, results);
  files.front().written = read.entry_javascript();
  const char* separator = "js_files<\n";
  for (const project::file& each : files)
    out << std::exchange(separator, ",\n") << "source_file<" << line_literal(each.path.substr(root.size()))
        << ", " << text_literal(each.written) << '>';
  out << '>';
}

}  // namespace

void refuse_unprovable(const report::source& program, const settings& chosen,
                       std::vector<report::findings>& results) {
  long long steps_left = most_steps_of_a_proof;
  for (report::findings& found : results) {
    if (found.refused) continue;
    const std::optional<std::string> obstacle = obstacle_to(program, found, chosen, steps_left);
    if (!obstacle) continue;
    const std::string message = "too much for a compiler, so ask without --emit: " + *obstacle;
    found.orders.clear();
    found.refused = {engine::problem_kind::over_limit, message, 0, 0, {}};
  }
}

std::string proof_of(const report::source& program, const std::vector<report::findings>& results) {
  std::ostringstream out;
  out << "using namespace tickwise;\n\n";
  out << "// " << line_literal(program.name) << ", as a " << (program.is_module ? "module" : "script")
      << ".\n";
  out << "struct quiz : ";
  if (const project* const files = project_of(program))
    write_files(out, *files, results), out << (program.is_module ? "::as_module" : "::as_script");
  else
    out << (program.is_module ? "js_module<" : "js<") << text_literal(program.text) << '>';
  out << " {};\n";

  std::vector<std::string> answering;
  for (const report::findings& found : results)
    if (!found.refused) answering.push_back(host_type(found));
  out << "\n// The compiler prints the orders, as a warning that -Werror leaves alone.\n"
      << "#pragma GCC diagnostic warning \"-Wdeprecated-declarations\"\n"
      << "static_assert(show_orders<quiz, " << answering.front() << ">);\n";

  for (const report::findings& found : results) write_host(out, found);

  out << "\nint main() {\n";
  for (const std::string& host : answering) out << "  print_orders<quiz, " << host << ">();\n";
  out << "}\n";
  return out.str();
}

}  // namespace tickwise::tools
