#pragma once

#include <ostream>
#include <tickwise/report/findings.hpp>
#include <tickwise/report/terminal.hpp>

// Why there is no answer, in the form that compilers use and editors read.

namespace tickwise::report {

inline const char* name_of(engine::problem_kind kind) {
  switch (kind) {
    case engine::problem_kind::unsupported: return "unsupported";
    case engine::problem_kind::unknowable: return "unknowable";
    case engine::problem_kind::endless: return "endless";
    case engine::problem_kind::over_limit: return "over a limit";
    default: return "bad input";
  }
}

inline const char* kind_of(const refusal& refused) {
  return refused.was_interrupted ? "interrupted" : name_of(refused.kind);
}

/// The characters of a line, counted from 1, each as its UTF-8 bytes.
inline std::vector<std::string_view> characters_of_line(std::string_view text, int line) {
  std::vector<std::string_view> characters;
  for (std::string_view character; !text.empty() && line > 0; text.remove_prefix(character.size())) {
    character = first_character(text);
    if (character == "\n" || (character == "\r" && !text.starts_with("\r\n"))) {
      --line;
    } else if (line == 1 && character != "\r") {
      characters.push_back(character);
    }
  }
  return characters;
}

/// White space as wide as a character is once it is printable.
inline std::string space_under(std::string_view character) {
  if (character == "\t") return "\t";
  if (is_hidden(character)) return std::string(escaped(character).size(), ' ');
  // East Asian scripts, from U+3000 on, and emoji take two cells.
  return static_cast<unsigned char>(character[0]) >= 0xe3 ? "  " : " ";
}

/// The line, cut to a window round the column if it is long, with a caret under that column.
inline void write_excerpt(std::ostream& out, std::string_view text, int line, int column,
                          std::size_t least_digits = 0) {
  constexpr int window = 100;
  const std::vector<std::string_view> characters = characters_of_line(text, line);
  const int count = static_cast<int>(characters.size());
  const int first = count > window ? std::max(0, column - window / 2) : 0;
  std::string shown = first > 0 ? "..." : "";
  std::string indent(shown.size(), ' ');
  for (int i = first; i < std::min(count, first + window); ++i) {
    const std::string_view character = characters[static_cast<std::size_t>(i)];
    shown += printable(character);
    if (i + 1 < column) indent += space_under(character);
  }
  std::string number = std::to_string(line);
  number.insert(0, std::max(least_digits, number.size()) - number.size(), ' ');
  out << "  " << number << " | " << shown << (first + window < count ? "...\n" : "\n");
  if (column > 0) out << "  " << std::string(number.size(), ' ') << " | " << indent << "^\n";
}

inline void write_unfinished(std::ostream& out, const std::vector<std::string>& output) {
  constexpr std::size_t most_lines = 10;
  if (output.empty()) return;
  out << "  unfinished: one run began with\n";
  for (std::size_t i = 0; i < std::min(output.size(), most_lines); ++i)
    out << "    " << printable(output[i]) << '\n';
  if (output.size() > most_lines) out << "    ...\n";
}

/// `file:line:column: kind: message`, with no line end.
inline void write_refusal(std::ostream& out, const std::string& file, const refusal& refused,
                          const palette& colours) {
  std::string place = printable(file);
  if (refused.line > 0) place += ':' + std::to_string(refused.line);
  if (refused.line > 0 && refused.column > 0) place += ':' + std::to_string(refused.column);
  out << colours.strong(place + ":") << ' ' << colours.failure(kind_of(refused)) << ": "
      << printable(refused.message);
}

/// Each distinct refusal once, with the hosts that it is about.
inline void write_refusals(std::ostream& out, const source& program, const std::vector<findings>& results,
                           const palette& colours = {}) {
  for (const auto& [hosts, found] : merge_hosts(results)) {
    if (!found->refused) continue;
    const refusal& refused = *found->refused;
    const position at = program.locate(refused.line);
    refusal in_its_file = refused;
    in_its_file.line = at.line;
    write_refusal(out, at.file, in_its_file, colours);
    out << " [" << hosts << "]\n";
    if (refused.line > 0) write_excerpt(out, at.text, at.line, refused.column);
    if (refused.kind == engine::problem_kind::endless || refused.kind == engine::problem_kind::over_limit)
      write_unfinished(out, refused.unfinished_output);
  }
}

}  // namespace tickwise::report
