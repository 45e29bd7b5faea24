#pragma once

#include <string>
#include <vector>

namespace tickwise::tools {

/// One `--user`.
struct user_action {
  std::string words;  // as given
  bool is_typing = false;
  std::string selector, text;
};

/// What makes a program a page: markup, or a person who acts on it.
struct page_input {
  bool is_markup = false;  // if not, the entry is the page's only script
  std::vector<user_action> actions;

  bool is_given() const { return is_markup || !actions.empty(); }
};

/// Reads "click SELECTOR" or "type SELECTOR TEXT". Throws an input_error.
user_action read_action(const std::string& words);

/// By its name, or else because it starts with a tag.
bool is_markup(const std::string& file, const std::string& text);

}  // namespace tickwise::tools
