#include "literals.hpp"

#include <algorithm>

namespace tickwise::cli {
namespace {

constexpr auto npos = std::string_view::npos;

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U; }

/// The engine's text is well formed, except that it may hold half of a surrogate pair.
std::string_view first_character(std::string_view bytes) {
  return {bytes.begin(), std::find_if_not(bytes.begin() + 1, bytes.end(), continues_character)};
}

/// Whether an editor or a compiler may change the character, or warn of it. UTF-8 sorts as code points do.
bool is_fragile(std::string_view character) {
  using namespace std::string_view_literals;
  constexpr std::pair<std::string_view, std::string_view> ranges[] = {
      {"\0"sv, "\x1f"},
      {"\x7f", "\u00a0"},                // the other controls, and the no-break space
      {"\xe2\x80\x8b", "\xe2\x80\x8f"},  // zero-width characters and direction marks
      {"\xe2\x80\xa8", "\xe2\x80\xae"},  // line separators and direction overrides
      {"\xe2\x81\xa6", "\xe2\x81\xa9"},  // direction isolates
      {"\xed\xa0\x80", "\xed\xbf\xbf"},  // surrogates
      {"\ufeff", "\ufeff"}};
  return std::ranges::any_of(
      ranges, [&](const auto& range) { return range.first <= character && character <= range.second; });
}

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

}  // namespace tickwise::cli
