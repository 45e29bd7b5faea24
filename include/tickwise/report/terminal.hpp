#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

namespace tickwise::report {

/// The UTF-8 bytes of the character that a text starts with.
inline std::string_view first_character(std::string_view text) {
  std::size_t length = 1;
  while ((text[0] & 0x80) != 0 && length < text.size() && (text[length] & 0xc0) == 0x80) ++length;
  return text.substr(0, length);
}

/// Whether a character cannot be seen, or changes how others are shown. UTF-8 sorts as code points do.
inline bool is_hidden(std::string_view character) {
  using namespace std::string_view_literals;
  constexpr std::pair<std::string_view, std::string_view> ranges[] = {
      {"\0"sv, "\x1f"},
      {"\x7f", "\xc2\x9f"},               // the other controls
      {"\xe2\x80\x8b", "\xe2\x80\x8b"},   // the zero-width space
      {"\xe2\x80\x8e", "\xe2\x80\x8f"},   // direction marks
      {"\xe2\x80\xa8", "\xe2\x80\xae"},   // line separators and direction overrides
      {"\xe2\x81\xa6", "\xe2\x81\xa9"},   // direction isolates
      {"\xed\xa0\x80", "\xed\xbf\xbf"},   // halves of surrogate pairs
      {"\xef\xbb\xbf", "\xef\xbb\xbf"}};  // the byte order mark
  return std::ranges::any_of(
      ranges, [&](const auto& range) { return range.first <= character && character <= range.second; });
}

/// A hidden character as JavaScript would escape it.
inline std::string escaped(std::string_view character) {
  const bool is_ascii = character.size() == 1;
  unsigned code = static_cast<unsigned char>(character[0]) & (is_ascii ? 0x7fU : 0x7fU >> character.size());
  for (const char each : character.substr(1)) code = code << 6U | (static_cast<unsigned char>(each) & 0x3fU);
  std::string digits(is_ascii ? 2 : 4, '0');
  for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, code /= 16)
    *digit = "0123456789abcdef"[code % 16];
  return (is_ascii ? "\\x" : "\\u") + digits;
}

/// A program's text with its hidden characters spelled out, so that it cannot steer the terminal.
inline std::string printable(std::string_view text) {
  std::string safe;
  for (std::string_view character; !text.empty(); text.remove_prefix(character.size())) {
    character = first_character(text);
    safe += character != "\t" && is_hidden(character) ? escaped(character) : std::string{character};
  }
  return safe;
}

inline std::string in_quotes(std::string_view line) { return '"' + printable(line) + '"'; }

/// Colours, or plain text where the output is no terminal.
struct palette {
  bool has_colour = false;

  std::string strong(const std::string& text) const { return paint("1", text); }
  std::string faint(const std::string& text) const { return paint("2", text); }
  std::string failure(const std::string& text) const { return paint("31", text); }
  std::string difference(const std::string& text) const { return paint("33", text); }

 private:
  std::string paint(const char* code, const std::string& text) const {
    return has_colour ? std::string{"\033["} + code + "m" + text + "\033[0m" : text;
  }
};

inline std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

}  // namespace tickwise::report
