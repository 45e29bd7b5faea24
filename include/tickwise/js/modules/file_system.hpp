#pragma once

#include <tickwise/js/modules/paths.hpp>
#include <tickwise/js/typescript/scanner.hpp>

// The JavaScript of all of a program's files lies in one long text, the entry's first. Lines and bytes count
// through it, so a position means one thing to the machine and the search, and only a report needs to know
// of files.

namespace tickwise::javascript::modules {

/// For all that a program loads.
inline constexpr int most_files = 10'000, most_bytes = 32 << 20, most_lines = 1'000'000;

enum class path_kind : int { absent, file, folder };

/// Where a file's JavaScript lies in the long text.
struct placed_file {
  int first_byte = 0, bytes = 0;
  int lines_before = 0, lines = 0;
  typescript::fault problem{};  // in its types, or in reading it
};

class file_system {
 public:
  /// The entry's imports are resolved from here.
  constexpr virtual text_view entry_path() const = 0;
  constexpr virtual text_view long_text() const = 0;

  /// If not, a file that is absent here may exist all the same.
  constexpr virtual bool is_complete() const = 0;
  constexpr virtual path_kind kind_of(text_view path) const = 0;
  /// Without symbolic links.
  constexpr virtual text real_path(text_view path) const = 0;
  /// Of the entry or a package.json, as written.
  constexpr virtual text_view contents(text_view path) const = 0;
  constexpr virtual placed_file place(text_view path) const = 0;
  /// The path of the file that has this line of the long text.
  constexpr virtual text_view path_at(int line) const = 0;

  constexpr virtual text name_of_line(int line) const = 0;

 protected:
  ~file_system() = default;
};

/// As the lexer counts them.
constexpr int line_ends_in(text_view source) {
  int count = 0;
  for (const char *c = source.chars, *end = source.end(); c != end; ++c)
    count += *c == '\n' || (*c == '\r' && (c + 1 == end || c[1] != '\n')) ? 1 : 0;
  return count;
}

}  // namespace tickwise::javascript::modules
