#pragma once

#include <iosfwd>
#include <tickwise/report/findings.hpp>

// All the JSON that the program writes and reads.

namespace tickwise::tools {

class explanation;
struct observation;

/// With `explained` it also has the program's text, traces and partings.
void write_json(std::ostream& out, const report::source& program,
                const std::vector<report::findings>& results, const explanation* explained = nullptr);

/// The answer to --observed.
void write_json(std::ostream& out, const report::source& program,
                const std::vector<observation>& observations, const explanation& explained);

/// The "type" of a package.json: empty if it has none, and nothing if the text is not JSON.
std::optional<std::string> package_type(const std::string& text);

}  // namespace tickwise::tools
