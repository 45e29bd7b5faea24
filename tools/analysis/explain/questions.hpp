#pragma once

#include <tickwise/time/chooser.hpp>

// Words for the forks of the search.

namespace tickwise::tools {

const char* name_of(engine::question about);

/// "whether a timer is due".
const char* what_is_open(engine::question about);

/// Why a run can go more than one way at such a fork, as a sentence.
/// `is_by_standard` is for a browser that only HTML binds.
const char* rule_behind(engine::question about, bool is_by_standard);

}  // namespace tickwise::tools
