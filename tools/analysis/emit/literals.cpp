#include "literals.hpp"

#include <algorithm>
#include <tickwise/report/terminal.hpp>

namespace tickwise::tools {
namespace {

constexpr auto npos = std::string_view::npos;

using report::first_character;

/// Whether an editor or a compiler may change the character, or warn of it.
bool is_fragile(std::string_view character) { return report::is_hidden(character) || character == "\u00a0"; }

/// Compilers join lines and read trigraphs before they know that they are in a raw string, and Compiler
/// Explorer acts on any line that looks like an #include.
bool can_be_raw(std::string_view bytes) {
  for (const std::string_view risk : {"\\\n", "\\ ", "\\\t", "?\?/", "#include", "# include"})
    if (bytes.find(risk) != npos) return false;
  for (std::string_view character; !bytes.empty(); bytes.remove_prefix(character.size())) {
    character = first_character(bytes);
    if (character != "\n" && character != "\t" && is_fragile(character)) return false;
  }
  return true;
}

/// Three digits always end the escape, whatever follows it.
std::string octal_escape(char byte) {
  const unsigned code = static_cast<unsigned char>(byte);
  const auto digit = [](unsigned bits) { return static_cast<char>('0' + bits % 8); };
  return {'\\', digit(code / 64), digit(code / 8), digit(code)};
}

}  // namespace

std::string line_literal(std::string_view bytes) {
  constexpr std::string_view escaped = "\"\\\n\r\t", letters = "\"\\nrt";
  std::string literal = "\"";
  for (std::string_view character; !bytes.empty(); bytes.remove_prefix(character.size())) {
    character = first_character(bytes);
    if (const std::size_t at = escaped.find(character); at != npos) {
      literal += {'\\', letters[at]};
    } else if (character == "?" && literal.back() == '?') {
      literal += "\\?";
    } else if (is_fragile(character)) {
      for (const char byte : character) literal += octal_escape(byte);
    } else {
      literal += character;
    }
  }
  return literal + '"';
}

std::string text_literal(std::string_view bytes) {
  if (can_be_raw(bytes)) {
    std::string delimiter = "js";
    for (int i = 1; bytes.find(")" + delimiter + '"') != npos; ++i) delimiter = "js" + std::to_string(i);
    return "R\"" + delimiter + "(" + std::string{bytes} + ")" + delimiter + '"';
  }
  std::string literals;
  for (std::string_view line; !bytes.empty(); bytes.remove_prefix(line.size())) {
    line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
    literals += "\n    " + line_literal(line);
  }
  return literals;
}

}  // namespace tickwise::tools
