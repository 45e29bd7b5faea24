#pragma once

#include <string>

// The two forms in which Compiler Explorer takes a program.

namespace tickwise::tools {

/// The single header with JavaScript, as it was when this program was built.
extern const char single_header[];

/// Whether the site would fetch an #include of this address.
bool is_header_address(const std::string& address);

/// One file that needs nothing but Boost.
std::string file_to_paste(const std::string& code);

/// A link that opens the code, which includes the single header from `header_address`. Throws `input_error`
/// if it would be too long.
std::string explorer_link(const std::string& code, const std::string& header_address);

}  // namespace tickwise::tools
