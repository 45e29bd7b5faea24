#pragma once

#include <string>

namespace tickwise::tools {

/// The whole page, from the files in page/ and the JSON of `--json --explain`.
std::string page_with(const std::string& json);

}  // namespace tickwise::tools
