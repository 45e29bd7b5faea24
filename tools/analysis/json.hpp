#pragma once

#include <iosfwd>
#include <tickwise/report/findings.hpp>

// All the JSON that the program writes and reads.

namespace tickwise::tools {

class explanation;
struct input_error;
struct observation;
struct verdict;

/// With `explained` it also has the program's text, traces and partings.
void write_json(std::ostream& out, const report::source& program,
                const std::vector<report::findings>& results, const explanation* explained = nullptr);

/// The answer to --observed.
void write_json(std::ostream& out, const report::source& program,
                const std::vector<observation>& observations, const explanation& explained);

/// The answer to --check for one file, on one line.
void write_json(std::ostream& out, const report::source& program, const std::vector<verdict>& verdicts);

/// A refusal that came before any host was asked. It is also the result of each of `hosts`.
void write_json(std::ostream& out, const input_error& problem, const std::vector<std::string>& hosts);

/// The "type" of a package.json: empty if it has none, and nothing if the text is not JSON.
std::optional<std::string> package_type(const std::string& text);

}  // namespace tickwise::tools
