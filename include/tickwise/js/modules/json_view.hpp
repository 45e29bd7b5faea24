#pragma once

#include <tickwise/js/modules/paths.hpp>

namespace tickwise::javascript::modules {

/// A value in a package.json, read in place. One that is absent has no text.
struct json_view {
  text_view spelled;

  /// Nothing, unless the whole text is one object whose brackets and strings are closed.
  static constexpr json_view of_object(text_view whole) {
    int at = skip_space(whole, starts_with(whole, "\xef\xbb\xbf") ? 3 : 0);
    const json_view found = read(whole, at);
    return found.is('{') && skip_space(whole, at) == whole.length ? found : json_view{};
  }

  constexpr bool is(char first) const { return spelled.length > 0 && spelled.chars[0] == first; }
  constexpr bool is_string() const { return is('"'); }
  constexpr bool is_nullish() const { return spelled.length == 0 || spelled == "null"; }

  /// Of the escapes, it knows those that a path can have.
  constexpr text string() const {
    text out;
    for (int i = 1; is_string() && i < spelled.length - 1; ++i)
      out << spelled.chars[i += spelled.chars[i] == '\\' ? 1 : 0];
    return out;
  }

  /// An array's elements, or an object's names and values in turn.
  constexpr vector<json_view> items() const {
    vector<json_view> all;
    for (int at = skip_space(spelled, 1); (is('{') || is('[')) && at < spelled.length - 1;) {
      all.push(read(spelled, at));
      at = skip_space(spelled, skip_space(spelled, at) + 1);
    }
    if (is('{') && all.size % 2 != 0) --all.size;
    return all;
  }

  constexpr json_view operator[](text_view name) const {
    json_view found;
    const vector<json_view> all = items();
    for (int i = 0; is('{') && i < all.size; i += 2)
      if (all[i].spelled.length == name.length + 2 && starts_with(rest_of(all[i].spelled, 1), name))
        found = all[i + 1];
    return found;
  }

 private:
  static constexpr int skip_space(text_view whole, int at) {
    while (at < whole.length && whole.chars[at] >= '\t' && whole.chars[at] <= ' ') ++at;
    return at;
  }

  static constexpr json_view read(text_view whole, int& at) {
    const int from = at;
    int depth = 0;
    for (bool in_string = false; at < whole.length; ++at) {
      const char c = whole.chars[at];
      if (in_string) {
        at += c == '\\' && at + 1 < whole.length ? 1 : 0, in_string = c != '"';
      } else if (depth == 0 && (c == ',' || c == ':' || c == '}' || c == ']' || (c >= '\t' && c <= ' '))) {
        break;
      } else {
        in_string = c == '"', depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
      }
    }
    return depth == 0 ? json_view{{whole.chars + from, at - from}} : json_view{};
  }
};

}  // namespace tickwise::javascript::modules
