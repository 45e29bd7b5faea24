#pragma once

#include <unistd.h>

#include <cstdlib>
#include <tickwise/report/terminal.hpp>

namespace tickwise::tools {

inline report::palette palette_for(int descriptor) {
  const char* const no_colour = std::getenv("NO_COLOR");
  return {isatty(descriptor) != 0 && (no_colour == nullptr || *no_colour == '\0')};
}

}  // namespace tickwise::tools
