#pragma once

#include "analysis/replay/replayer.hpp"

namespace tickwise::tools {

struct witness {
  std::string program;   // empty if no busy-waits make the order even likely
  std::string obstacle;  // why the order is not forced, if it is not
};

/// The program with busy-waits that make a real runtime print `found.orders[index]`.
witness make_witness(const report::source& program, const engine::profile& host,
                     const report::findings& found, std::size_t index);

}  // namespace tickwise::tools
