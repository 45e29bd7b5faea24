#include "expectations.hpp"

#include <sstream>

namespace tickwise::tools {

bool expectations::hold_of(std::ostream& out, const report::findings& found,
                           const report::palette& colours) const {
  bool all_hold = !only || check(out, found, *only, failures, colours);
  for (const auto& [earlier, later] : precedences)
    all_hold &= check(out, found, report::precedence{earlier, later}, failures, colours);
  return all_hold;
}

checked_host expectations::search(const report::source& program, const std::string& host,
                                  const settings& chosen, progress& shared,
                                  const report::palette& colours) const {
  std::ostringstream out;
  checked_host result{analyse(program, host, briefly(chosen), shared), {}};
  const report::labels named = failures.after({});
  const auto seek = [&](const auto& expected, const auto& question) {
    const engine::sought property{question};
    report::findings found = analyse(program, host, chosen, shared, {&property});
    // A proof need not have met each named failure, and those have to happen.
    const bool lists_all =
        !found.refused && named.label_count() > 0 && question.holds(report::labels_of(found.orders.back()));
    if (lists_all) found = analyse(program, host, chosen, shared);
    if (!found.refused) result.holds &= check(out, found, expected, failures, colours, lists_all);
    found.assumptions.insert(found.assumptions.end(), result.found.assumptions.begin(),
                             result.found.assumptions.end());
    // One counterexample decides, even if another expectation stays open.
    if (found.refused ? result.holds : !result.holds || !result.found.refused)
      result.found = std::move(found);
  };
  if (!result.found.refused) {
    result.holds = hold_of(out, result.found, colours);
  } else {
    result.found = {};

    if (only) seek(*only, report::is_order{failures.after(only->lines)});
    for (const auto& [earlier, later] : precedences)
      seek(report::precedence{earlier, later},
           engine::comes_before<report::labels>{{view_of(earlier)}, {view_of(later)}, &named});
  }
  result.report = out.str();
  return result;
}

}  // namespace tickwise::tools
