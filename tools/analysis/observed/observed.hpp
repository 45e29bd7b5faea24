#pragma once

#include <iosfwd>

#include "analysis/explain/table.hpp"

namespace tickwise::tools {

/// Whether a host can print the lines that a real run printed.
struct observation {
  /// If it can: every order within the budget that this one needs, or only this one if they are too many.
  /// Otherwise: the largest budget that was searched, or the refusal.
  report::findings found;
  std::optional<std::size_t> index;
  bool is_numbered = false;
  bool needs_other_budget = false;  // than the one that the user chose

  // If it cannot.
  std::size_t line = 0;  // how many of the lines some run prints
  mismatch instead{};
  std::optional<std::string> text{};  // of the next line, if the file has one
  bool was_cut_short = false;         // at a larger budget
};

/// Reads the lines as they are, and failing that as a terminal, an editor or unknown text may have changed
/// them. Such a reading is among the assumptions.
observation look_for(const std::vector<std::string>& lines, const report::source& program,
                     const std::string& host, const settings& chosen);

/// `explained` has the order that was seen, if one was.
void write_observation(std::ostream& out, const observation& seen, const explanation& explained,
                       const table_options& options);

}  // namespace tickwise::tools
