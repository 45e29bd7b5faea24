#pragma once

#include <string>
#include <string_view>

// Any bytes as C++ text that survives a compiler, a clipboard and an editor unchanged.

namespace tickwise::tools {

/// An ordinary string literal, on one line. It is also safe in a comment.
std::string line_literal(std::string_view bytes);

/// A raw string literal where that is safe, and otherwise an ordinary one for each line.
std::string text_literal(std::string_view bytes);

}  // namespace tickwise::tools
