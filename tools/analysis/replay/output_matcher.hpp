#pragma once

#include <tickwise/query/printed_text.hpp>

#include "replayer.hpp"

namespace tickwise::tools {

/// Compares the lines of one run with the wanted ones, and notes in `result` where they part.
class output_matcher {
 public:
  output_matcher(const wanted_output& wanted, output_search& result)
      : wanted_(wanted), result_(result), whole_(view_of(wanted.joined)) {}

  /// Whether the run can still print the wanted lines after this one. `stall` is its stall so far.
  bool take(const std::string& line, engine::millis stall) {
    result_.has_unknown_text |= engine::has_unknown_text(view_of(line));
    if (wanted_.joined.empty() ? take_one_line(line) : take_any_lines(line)) return true;
    note_mismatch(stall).lines.insert(line);
    return false;
  }

  /// Whether a run that ends here has printed them all.
  bool end(engine::millis stall) {
    if (wanted_.joined.empty() ? matched_lines_ == wanted_.lines.size() : whole_.is_whole()) return true;
    note_mismatch(stall).can_end = true;
    return false;
  }

 private:
  bool take_one_line(const std::string& line) {
    const bool fits = matched_lines_ < wanted_.lines.size() &&
                      engine::can_be(view_of(line), view_of(wanted_.lines[matched_lines_]));
    if (fits) ++matched_lines_;
    return fits;
  }

  bool take_any_lines(const std::string& line) {
    const auto start = wanted_.joined.begin() + whole_.matched_bytes();
    if (!whole_.add(view_of(line + '\n'))) return false;
    matched_lines_ +=
        static_cast<std::size_t>(std::count(start, wanted_.joined.begin() + whole_.matched_bytes(), '\n'));
    return true;
  }

  mismatch& note_mismatch(engine::millis stall) {
    mismatch& here = result_.mismatches[matched_lines_];
    here.least_stall = std::min(here.least_stall, stall);
    return here;
  }

  const wanted_output& wanted_;
  output_search& result_;
  engine::text_matcher<> whole_;
  std::size_t matched_lines_ = 0;
};

}  // namespace tickwise::tools
