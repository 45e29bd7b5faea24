#pragma once

#include "analysis/input_error.hpp"
#include "options.hpp"

namespace tickwise::tools {

/// Does what the options ask for. Throws an input_error, if at all, before it has printed anything.
exit_status answer(const options& given);

/// Says why there is no answer on any host.
exit_status refuse(const input_error& problem, const options& given);

}  // namespace tickwise::tools
