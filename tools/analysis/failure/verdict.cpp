#include "verdict.hpp"

#include <tickwise/report/refusal.hpp>

namespace tickwise::tools {
namespace {

/// The first failure that is not accepted, in words and as the option that would accept it.
struct fault {
  int line = 0;
  std::string what, option;
};

fault fault_of(const failure& failed) {
  const report::order& run = failed.run;
  if (run.hangs() && (run.errors.empty() || run.errors.front().line == 0))
    return {run.stuck.front().line, "it hangs", "--hangs"};
  const engine::label_view label = report::labels_of(run).label(failed.label);
  if (label.is_ending()) return {0, "it " + report::describe_ending(run), report::option_for(label)};
  const report::error& error = run.errors[static_cast<std::size_t>(failed.label) - run.output.size()];
  return {error.line, report::printable(error.message), ""};
}

void write_last_lines(std::ostream& out, const std::vector<std::string>& output) {
  constexpr std::size_t most_lines = 10;
  if (output.empty()) return;
  const std::size_t first = output.size() > most_lines ? output.size() - most_lines : 0;
  out << (first == 0 ? "  The run prints:\n" : "  The last lines that the run prints:\n");
  for (std::size_t i = first; i < output.size(); ++i) out << "    " << report::printable(output[i]) << '\n';
}

void write_failure(std::ostream& out, const report::source& program, const failure& failed,
                   const fault& first, const report::palette& colours) {
  const std::size_t digits = std::to_string(std::ranges::count(program.text, '\n') + 1).size();
  std::string quoted_file = program.locate(first.line).file;
  const auto quote = [&](int line) {
    if (line == 0) return;
    const report::position at = program.locate(line);
    if (std::exchange(quoted_file, at.file) != at.file)
      out << "  " << colours.faint("in " + report::printable(at.file)) << '\n';
    report::write_excerpt(out, at.text, at.line, 0, digits);
  };
  if (first.option.empty()) quote(first.line);
  int quoted = 0;
  for (const report::stuck_calls& each : failed.run.stuck) {
    if (std::exchange(quoted, each.line) != each.line) quote(each.line);
    out << "    " << report::describe(each, program.lines) << '\n';
  }
  if (!failed.cause.sentence.empty())
    out << "  " << colours.difference("Race: " + report::printable(failed.cause.sentence) + ".") << '\n';
  for (const int line : failed.cause.lines) quote(line);
  write_last_lines(out, failed.run.output);
  std::string advice = failed.run.stall > 0
                           ? "This run stalls for " + std::to_string(failed.run.stall) + " ms."
                           : "This run needs no stall.";
  if (!program.is_page) advice += " --witness failure reproduces it.";
  if (failed.is_certain) advice = "Every run fails.";
  if (!first.option.empty()) advice += " If that is meant, " + first.option + " accepts it.";
  out << "  " << colours.faint(advice) << '\n';
}

std::string coverage_of(const report::findings& found) {
  return report::counted(static_cast<std::size_t>(found.runs), "run") +
         (found.states > 0 ? " through " + report::counted(static_cast<std::size_t>(found.states), "state")
                           : "");
}

}  // namespace

verdict judge(const report::source& program, const std::string& host, const settings& chosen,
              const check_options& asked, progress& shared) {
  const engine::no_failure<report::labels> passes = asked.accepted.allowed();
  const engine::sought property{passes};
  verdict said{
      verdict::kind::undecided, analyse(program, host, chosen, shared, {&property, asked.samples}), {}};
  const report::findings& found = said.found;
  if (found.refused) {
    if (found.refused->kind == engine::problem_kind::endless && !asked.accepted.never_exits)
      said.is = verdict::kind::failed;
  } else if (passes.holds(report::labels_of(found.orders.back()))) {
    said.is = asked.samples > 0 ? verdict::kind::sampled : verdict::kind::proved;
  } else {
    said.is = verdict::kind::failed;
    said.failed = investigate(program, rules_of(host, chosen), found, passes);
  }
  return said;
}

const char* name_of(verdict::kind is) {
  constexpr const char* names[] = {"skipped", "proved", "sampled", "undecided", "failed"};
  return names[static_cast<int>(is)];
}

void write_verdict(std::ostream& out, const report::source& program, const verdict& said,
                   const report::palette& colours) {
  const report::findings& found = said.found;
  const auto begin = [&](int line) -> std::ostream& {
    const std::string word = name_of(said.is);
    if (line == 0) line = said.test_line;
    const report::position at = program.locate(line);
    return out << colours.strong(report::printable(at.file) +
                                 (line > 0 ? ':' + std::to_string(at.line) : "") + ':')
               << ' ' << (said.is < verdict::kind::undecided ? word : colours.failure(word)) << " on "
               << found.host << ": "
               << (said.test.empty() ? "" : '"' + report::printable(said.test) + "\": ");
  };
  if (said.failed) {
    const fault first = fault_of(*said.failed);
    begin(first.line) << first.what << '\n';
    write_failure(out, program, *said.failed, first, colours);
  } else if (said.is == verdict::kind::failed && found.refused) {
    begin(found.refused->line) << report::printable(found.refused->message) << '\n';
    report::write_unfinished(out, found.refused->unfinished_output);
  } else if (said.is == verdict::kind::proved) {
    begin(0) << "no run fails\n";
  } else if (said.is == verdict::kind::sampled) {
    begin(0) << "no failure in " << coverage_of(found) << ", which proves nothing\n";
  } else if (found.refused && found.refused->kind == engine::problem_kind::over_limit && found.runs > 1) {
    begin(0) << "no failure in " << coverage_of(found) << ", but there are more\n";
  } else if (!said.test.empty()) {
    begin(0) << (found.refused ? report::printable(found.refused->message) : "it is marked so") << '\n';
  }
  for (const std::string& each : found.assumptions) out << "  Assumed: " << report::printable(each) << ".\n";
}

}  // namespace tickwise::tools
