#pragma once

#include <tickwise/report/expectations.hpp>

#include "failure.hpp"

namespace tickwise::tools {

/// What --check says of one program on one host.
struct verdict {
  enum class kind : int { skipped, proved, sampled, undecided, failed };  // from best to worst

  kind is = kind::undecided;
  report::findings found;
  std::optional<failure> failed;  // none for a run that is known to print for ever: `found.refused` has that
  std::string test{};             // its name, if the verdict is about one test of the program
  int test_line = 0;
};

struct check_options {
  const report::named_failures& accepted;
  int samples = 0;
};

verdict judge(const report::source& program, const std::string& host, const settings& chosen,
              const check_options& asked, progress& shared);

const char* name_of(verdict::kind is);

void write_verdict(std::ostream& out, const report::source& program, const verdict& said,
                   const report::palette& colours);

}  // namespace tickwise::tools
