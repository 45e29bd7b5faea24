#pragma once

#include "engine.hpp"
#include "pages/input.hpp"

// The files that users name. "-" is standard input. Each function may throw an input_error.

namespace tickwise::tools {

enum class module_choice : int { as_node_decides, module, script };

/// UTF-8 without a byte order mark. `remedy` ends the complaint about more than `most` bytes.
std::string read_text(const std::string& file, std::size_t most, const std::string& remedy = "");

/// The program, and whether it is a script, a module or a page.
report::source read_program(const std::string& file, module_choice choice, const settings& chosen,
                            const std::vector<user_action>& actions = {});

bool is_utf8(const std::string& bytes);

/// A file exactly as it is. Nothing if it cannot be read, is not UTF-8 or is longer than `most` bytes.
std::optional<std::string> read_data(const std::string& file, std::size_t most);

/// The lines of a text file, which end in LF or CRLF.
std::vector<std::string> read_lines(const std::string& file);

/// Refuses a path for a report whose writing would destroy this program or another.
void refuse_to_overwrite(const std::string& path, const report::source& program);

void write_file(const std::string& path, const std::string& contents);

}  // namespace tickwise::tools
