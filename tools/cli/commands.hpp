#pragma once

#include <tickwise/report/terminal.hpp>

#include "options.hpp"

// What --explain, --html, --observed and --witness do. Each may throw an input_error.

namespace tickwise::tools {

/// Prints the tables, or with --json the whole answer with its traces.
void explain(const report::source& program, const std::vector<report::findings>& results,
             const options& given, const report::palette& colours);

void write_page(const report::source& program, const std::vector<report::findings>& results,
                const options& given);

/// Whether some host can print the lines. Adds a result for each host that refuses the program.
bool check_observed(const report::source& program, const options& given, const report::palette& colours,
                    std::vector<report::findings>& refusals);

/// Whether the printed program forces the order.
bool write_witness(const report::source& program, const report::findings& found, const options& given);

}  // namespace tickwise::tools
