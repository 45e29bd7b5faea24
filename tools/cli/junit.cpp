#include "junit.hpp"

#include <sstream>
#include <tickwise/report/refusal.hpp>

namespace tickwise::tools {
namespace {

/// `printable` spells out the control characters, most of which XML cannot hold.
std::string as_xml(const std::string& text) {
  std::string escaped;
  std::istringstream lines{text};
  const char* separator = "";
  for (std::string line; std::getline(lines, line);) {
    escaped += std::exchange(separator, "&#10;");
    for (const char each : report::printable(line))
      escaped += each == '&'   ? "&amp;"
                 : each == '<' ? "&lt;"
                 : each == '>' ? "&gt;"
                 : each == '"' ? "&quot;"
                               : std::string{each};
  }
  return escaped;
}

void write_case(std::ostream& out, const report::source& program, const verdict& said) {
  using enum verdict::kind;
  std::ostringstream text;
  write_verdict(text, program, said, {});
  const std::string details = text.str(), name = said.test.empty() ? program.name : said.test;
  out << "    <testcase classname=\"" << as_xml(program.name) << "\" name=\""
      << as_xml(name + " [" + said.found.host + "]") << "\">\n      ";
  if (said.is == skipped) {
    out << "<skipped/>";
  } else if (said.is == failed) {
    out << "<failure message=\"" << as_xml(details.substr(0, details.find('\n'))) << "\">" << as_xml(details)
        << "</failure>";
  } else if (said.is == undecided) {
    out << "<error message=\"" << as_xml(said.found.refused ? said.found.refused->message : "") << "\">"
        << as_xml(details) << "</error>";
  } else {
    out << "<system-out>" << as_xml(details) << "</system-out>";
  }
  out << "\n    </testcase>\n";
}

void write_suite(std::ostream& out, const checked_file& file) {
  using enum verdict::kind;
  const auto count = [&](verdict::kind is) { return std::ranges::count(file.verdicts, is, &verdict::is); };
  const std::string name = as_xml(file.problem ? file.problem->file : file.program.name);
  out << "  <testsuite name=\"" << name << "\" tests=\"" << (file.problem ? 1 : file.verdicts.size())
      << "\" failures=\"" << count(failed) << "\" errors=\"" << (file.problem ? 1 : count(undecided))
      << "\" skipped=\"" << count(skipped) << "\">\n";
  if (file.problem)
    out << "    <testcase classname=\"" << name << "\" name=\"" << name << "\">\n      <error message=\""
        << as_xml(file.problem->refused.message) << "\"/>\n    </testcase>\n";
  for (const verdict& each : file.verdicts) write_case(out, file.program, each);
  out << "  </testsuite>\n";
}

}  // namespace

std::string junit_report(const std::vector<checked_file>& files) {
  std::ostringstream out;
  out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
  for (const checked_file& each : files) write_suite(out, each);
  out << "</testsuites>\n";
  return out.str();
}

}  // namespace tickwise::tools
