#pragma once

#include <tickwise/report/expectations.hpp>

#include "analysis/replay/replayer.hpp"
#include "race.hpp"

namespace tickwise::tools {

/// One run of a program: a route, for the program with these chances fixed.
struct fixed_run {
  chances fixed;
  route taken;
};

struct failure {
  report::order run;       // its errors have the lines where they were first thrown
  report::order reported;  // as a search gives it
  fixed_run way;
  int label = engine::none;  // of the run: the first failure that is not accepted, unless it only hangs
  bool is_certain = false;   // no run passes
  race cause;
};

/// Whether two runs have errors of the same names and lines, and end alike. Values and output may differ.
bool fails_alike(const report::order& one, const report::order& other);

/// Its counterexample is a run that fails alike, or with `is_inverted` one that does not.
class unlike_failure final : public engine::run_property {
 public:
  explicit unlike_failure(const report::order& failed, bool is_inverted = false)
      : failed_(failed), is_inverted_(is_inverted) {}

  bool heeds(engine::text_view /*line*/) const override { return false; }
  bool holds(const engine::outcome& result, const engine::text_pool& texts) const override {
    return fails_alike(report::to_order({result, 0, {}}, texts), failed_) == is_inverted_;
  }

 private:
  const report::order& failed_;
  bool is_inverted_;
};

engine::profile for_a_short_search(engine::profile host, const engine::run_property& sought);

/// A run that fails alike, from a short search: if there is one, then one with no stall.
std::optional<route> find_alike(const replayer& program, engine::profile host, const report::order& failed);

/// Simplifies the failing run that a search has ended with, and looks for the race behind it.
failure investigate(const report::source& program, const engine::profile& host, const report::findings& found,
                    const engine::no_failure<report::labels>& passes);

}  // namespace tickwise::tools
