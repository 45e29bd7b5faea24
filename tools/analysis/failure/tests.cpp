#include "tests.hpp"

#include "analysis/surroundings.hpp"

namespace tickwise::tools {
namespace {

report::source selecting(report::source program, const std::string& selection) {
  program.around = surroundings_of(program).selecting(selection);
  return program;
}

/// Where tests leave the same state behind in all their runs, a search of them in a row costs the sum of
/// theirs. Where they do not, it would cost the product, so it gets little time.
settings for_a_row(settings chosen) {
  constexpr long long steps = 400'000'000;
  chosen.limits.steps = std::min(chosen.limits.steps, steps);
  return chosen;
}

}  // namespace

std::vector<verdict> judge_tests(const report::source& program, const std::string& host,
                                 const settings& chosen, const check_options& asked, progress& shared) {
  const report::source listing = selecting(program, "none");
  const verdict outside = judge(listing, host, chosen, asked, shared);
  const std::vector<declared_test> tests = surroundings_of(listing).tests();
  if (tests.empty()) return {outside};

  const report::source whole = selecting(program, "all");
  const verdict together = judge(whole, host, for_a_row(chosen), asked, shared);
  // An error that a test's work throws after the test has ended is still that test's.
  const auto by_owners = [&](const declared_test& test) -> std::optional<verdict> {
    if (together.is != verdict::kind::failed || !surroundings_of(whole).has_stray_errors()) return {};
    verdict own = judge(selecting(program, "all for " + test.id), host, for_a_row(chosen), asked, shared);
    if (own.is == verdict::kind::undecided) return {};
    return own;
  };
  std::vector<verdict> verdicts;
  bool is_first = true, runs_in_a_row = true;
  for (const declared_test& test : tests) {
    verdict said = together;
    if (test.is_skipped) {
      said = {verdict::kind::skipped, {}, {}};
      said.found.host = host;
    } else if (std::optional<verdict> own = by_owners(test)) {
      said = std::move(*own);
      is_first = false;
    } else if (together.is >= verdict::kind::undecided) {
      if (runs_in_a_row)
        said = judge(selecting(program, "up to " + test.id), host, is_first ? chosen : for_a_row(chosen),
                     asked, shared);
      const bool is_alone = !is_first && (!runs_in_a_row || said.is == verdict::kind::undecided);
      runs_in_a_row &= said.is != verdict::kind::undecided;
      if (is_alone) {
        said = judge(selecting(program, "only " + test.id), host, chosen, asked, shared);
        said.found.assumptions.push_back("the tests before \"" + test.name + "\" do not affect it");
      }
      is_first = false;
    }
    said.test = test.name;
    said.test_line = test.line;
    verdicts.push_back(std::move(said));
  }
  // A failure that is no one test's must not get lost.
  const auto has_failed = [](const verdict& each) { return each.is == verdict::kind::failed; };
  if (has_failed(together) && std::ranges::none_of(verdicts, has_failed)) verdicts.push_back(together);
  return verdicts;
}

}  // namespace tickwise::tools
