#pragma once

#include <string>
#include <string_view>

namespace tickwise::report {

/// A program's text with its control characters spelled out, so that it cannot steer the terminal.
inline std::string printable(std::string_view text) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string safe;
  for (const char each : text) {
    const auto code = static_cast<unsigned char>(each);
    if ((code >= ' ' && code != 0x7f) || code == '\t') {
      safe += each;
    } else {
      safe += {'\\', 'x', digits[code / 16], digits[code % 16]};
    }
  }
  return safe;
}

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
