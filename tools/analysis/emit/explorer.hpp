#pragma once

#include <string>

// The two forms in which Compiler Explorer takes a program.

namespace tickwise::tools {

/// What stands around the user's code in a starter: the second holds the library, with JavaScript.
extern const char starter_opening[], starter_closing[];
/// What follows them for `js_files` and `ts`.
extern const char starter_files[];

/// The CMake option TICKWISE_HEADER_URL, or empty.
std::string default_header_address();

/// Whether a file's name says that it is C++, such as a typed scenario.
bool is_cpp_file(const std::string& name);

/// Whether C++ code includes a header that needs `starter_files`.
bool includes_files(const std::string& code);

/// The file without its #include lines of the library. Throws `input_error` for a header that the single one
/// lacks.
std::string without_library_includes(const std::string& name, const std::string& code);

/// Whether the site would fetch an #include of this address.
bool is_header_address(const std::string& address);

/// One file that needs nothing but Boost.
std::string file_to_paste(const std::string& code, bool has_files);

/// A link that opens the code, which includes the single header from `header_address`. Throws `input_error`
/// if it would be too long.
std::string explorer_link(const std::string& code, const std::string& header_address);

}  // namespace tickwise::tools
