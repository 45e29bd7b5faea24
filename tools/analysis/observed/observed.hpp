#pragma once

#include <iosfwd>

#include "analysis/explain/table.hpp"

namespace tickwise::tools {

/// Whether a host can print the lines that a real run printed.
struct observation {
  /// If it can: every order within the budget that this one needs, or only this one if they are too many.
  /// If the program was refused: the refusal.
  report::findings found;
  std::optional<std::size_t> index;
  bool is_numbered = false;

  // If it cannot.
  std::size_t line = 0;  // how many of the lines some run prints
  mismatch instead{};
  engine::millis searched_budget = 0;
  bool was_cut_short = false;  // at a larger budget
};

observation look_for(const std::vector<std::string>& lines, const report::source& program,
                     const std::string& host, const settings& chosen);

/// `explained` has the order that was seen, if one was.
void write_observation(std::ostream& out, const observation& seen, const std::vector<std::string>& lines,
                       const explanation& explained, const settings& chosen, const table_options& options);

}  // namespace tickwise::tools
