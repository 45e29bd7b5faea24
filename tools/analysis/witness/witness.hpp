#pragma once

#include "analysis/failure/failure.hpp"

namespace tickwise::tools {

struct witness {
  std::string program;   // empty if nothing makes the order even likely
  std::string obstacle;  // why the order is not forced, if it is not
};

/// The program with the timing and chance that make a real runtime print `found.orders[index]`.
witness make_witness(const report::source& program, const engine::profile& host,
                     const report::findings& found, std::size_t index);

/// The same for a failure.
witness make_witness(const report::source& program, const engine::profile& host,
                     const report::findings& found, const failure& failed);

}  // namespace tickwise::tools
