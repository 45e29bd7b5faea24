#pragma once

#include <tickwise/js/syntax/token.hpp>

namespace tickwise::javascript {

/// A cursor over source text, which counts lines and collects tokens.
class source_reader {
 public:
  vector<token> tokens;
  compilation result;

  constexpr source_reader(bytecode& target, text_view source, bool library, int deepest)
      : code_(target),
        first_(source.chars),
        end_(source.chars + source.length),
        library_(library),
        deepest_(deepest) {}

 protected:
  /// Each ASCII character's index in `lexer::scanners`, as a letter from 'a'.
  // clang-format off
  static constexpr const char* classes =
      "aaaaaaaaabcbbcaaaaaaaaaaaaaaaaaa"  // control characters
    //  !"#$%&'()*+,-./0123456789:;<=>?
      "bfgkmkfghiffjfldnnnnnnnnnnjjffff"
    // @ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_
      "ammmmmmmmmmmmmmmmmmmmmmmmmmhaifm"
    // `abcdefghijklmnopqrstuvwxyz{|}~
      "emmmmmmmmmmmmmmmmmmmmmmmmmmhfifa";
  // clang-format on
  /// What can start a name. Only the digits' class is higher, so all from here up can continue one.
  static constexpr char word_class = 'm';
  static constexpr int most_lines = 1'000'000;

  constexpr char peek(int ahead) const { return end_ - at_ > ahead ? at_[ahead] : '\0'; }
  static constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

  /// Where the token starts. Its column is 0 if that is too large, or on an earlier line.
  constexpr int place() const {
    const int column = static_cast<int>(start_ - line_start_) + 1;
    return line_ * place_columns + (column > 0 && column < place_columns ? column : 0);
  }

  /// Only the first failure counts. It moves the cursor to the end, so every loop over the text stops.
  constexpr void fail(text_view message, problem_kind why = problem_kind::bad_input, int at = 0) {
    if (result.problem == problem_kind::no_problem)
      result = {none, why, code_.strings.intern(message), at == 0 ? place() : at};
    at_ = end_;
  }

  /// Takes a space after the token along, which is the commonest thing there. To save a compiler's steps, it
  /// spells out `push` and `place`.
  constexpr void add(token_kind is, int a = 0, int b = 0) {
    if (tokens.size == tokens.capacity) tokens.reserve(tokens.size * 2);
    const int from = static_cast<int>(start_ - first_), to = static_cast<int>(at_ - first_),
              column = static_cast<int>(start_ - line_start_) + 1,
              where = line_ * place_columns + (column > 0 && column < place_columns ? column : 0);
    tokens.items[tokens.size++] = {is, a, b, where, from, to, starts_line_, false};
    starts_line_ = false;
    if (at_ != end_ && *at_ == ' ') ++at_;
  }

  constexpr void space() {
    const char *c = at_ + 1, *const end = end_;
    while (c != end && *c == ' ') ++c;
    at_ = c;
  }
  constexpr void newline() {
    at_ += *at_ == '\r' && peek(1) == '\n' ? 2 : 1;
    line_start_ = at_;
    starts_line_ = true;
    if (++line_ == most_lines)
      fail("the source is longer than the limit of 1000000 lines", problem_kind::over_limit);
  }
  constexpr void skip_line() {
    do {
      const char *c = at_, *const end = end_;
      while (c != end && *c != '\n' && *c != '\r' && (*c & 0x80) == 0) ++c;
      at_ = c;
    } while ((peek(0) & 0x80) != 0 && !skip_in_comment());
  }

  /// Comments are checked too, since a program can read its own text. True after a Unicode line end.
  constexpr bool skip_in_comment() {
    const int code = code_point();
    result.steps += price::character;
    if (code != 0x2028 && code != 0x2029) return false;
    starts_line_ = true;
    return true;
  }

  /// The character at the cursor, which moves past it.
  constexpr int code_point() {
    const int lead = *at_ & 0xff, size = lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    bool valid = lead < 0x80 || (lead >= 0xc2 && lead <= 0xf4);
    for (int i = 1; i < size; ++i) valid = valid && (peek(i) & 0xc0) == 0x80;
    if (valid) return next_code_point(at_);
    fail("the text is not UTF-8");
    return 0;
  }

  bytecode& code_;
  const char* first_;
  const char* end_;
  const char* at_ = first_;
  const char* start_ = first_;  // of the token
  const char* line_start_ = first_;
  int line_ = 1;
  bool starts_line_ = true;
  bool library_;
  int deepest_;
};

}  // namespace tickwise::javascript
