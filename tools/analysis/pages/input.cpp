#include "input.hpp"

#include <filesystem>
#include <iomanip>
#include <sstream>

#include "analysis/files.hpp"
#include "analysis/input_error.hpp"

namespace tickwise::tools {
namespace {

/// `\n` is the Enter key, and `\\` a backslash.
std::string keys_in(const std::string& written) {
  std::string keys;
  for (std::size_t i = 0; i < written.size(); ++i) {
    const bool is_escape = written.compare(i, 2, "\\n") == 0 || written.compare(i, 2, "\\\\") == 0;
    keys += is_escape && written[++i] == 'n' ? '\n' : written[i];
  }
  return keys;
}

}  // namespace

user_action read_action(const std::string& words) {
  const auto refuse = [&](const std::string& why) {
    return input_error{"", "--user " + report::in_quotes(words) + ": " + why};
  };
  if (!is_utf8(words)) throw refuse("it is not UTF-8");
  std::istringstream in{words};
  std::string verb;
  in >> verb >> std::ws;
  user_action action{words, verb == "type", "", ""};
  if (action.is_typing || in.peek() == '"' || in.peek() == '\'') {
    in >> std::quoted(action.selector, in.peek() == '\'' ? '\'' : '"');
    in.ignore();
  }
  std::getline(in, action.is_typing || !action.selector.empty() ? action.text : action.selector, '\0');
  if ((verb != "click" && verb != "type") || action.selector.empty() ||
      action.is_typing == action.text.empty())
    throw refuse("it takes 'click SELECTOR' or 'type SELECTOR TEXT'");
  action.text = keys_in(action.text);
  if (std::ranges::any_of(action.text, [](unsigned char each) { return each < ' ' && each != '\n'; }))
    throw refuse("of the keys that print nothing, only Enter can be typed, as \\n");
  return action;
}

bool is_markup(const std::string& file, const std::string& text) {
  const std::string ending = std::filesystem::path{file}.extension().string();
  if (ending == ".html" || ending == ".htm") return true;
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  return !ending.ends_with("ts") && start != std::string::npos && text[start] == '<';
}

}  // namespace tickwise::tools
