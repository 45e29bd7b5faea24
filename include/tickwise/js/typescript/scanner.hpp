#pragma once

#include <tickwise/loop/outcome.hpp>
#include <tickwise/support/text.hpp>

// TypeScript's tokens, only as exact as finding types needs. The lexer cannot serve: here `>>` is two tokens,
// `x!` is an operand, and no literal has a value.

namespace tickwise::typescript {

using engine::none;
using engine::problem_kind;
using engine::text;
using engine::text_view;
using engine::vector;

/// A token's kind, where that is not the character of a bracket, a separator or a lone operator.
namespace token_kind {
inline constexpr char word = 'w', literal = 'l', string = 's', arrow = 'a', ellipsis = 'e', chain = 'c',
                      step = 'u',  // ++ and --
    operation = 'o',               // any other operator of several characters
    template_start = 't', template_middle = 'm', template_end = 'n', end = 'z';
}

struct token {
  char is;
  bool starts_line;
  int from, to;  // bytes
  int partner;   // of a bracket or of a part of a template: the index of the next part, or of the opener
};

struct fault {
  problem_kind kind = problem_kind::no_problem;
  const char* message = "";
  int byte = 0;
};

/// Whether `word` is in a list of words that each end in a space.
constexpr bool is_among(text_view word, const char* list) {
  while (*list != '\0') {
    int i = 0;
    while (i < word.length && list[i] == word.chars[i]) ++i;
    if (i == word.length && list[i] == ' ') return true;
    while (*list++ != ' ') {
    }
  }
  return false;
}

class scanner {
 public:
  vector<token> tokens;
  fault problem;

  constexpr explicit scanner(text_view source) : source_(source) {
    if (peek(0) == '#' && peek(1) == '!') skip_line();
    while (at_ < source_.length) next();
    if (open_.size > 0) fail("this bracket is never closed", tokens[open_.back()].from);
    // The parser looks a few tokens ahead.
    for (int i = 0; i < 5; ++i) tokens.push({token_kind::end, true, source_.length, source_.length, none});
  }

 private:
  constexpr char peek(int ahead) const {
    return at_ + ahead < source_.length ? source_.chars[at_ + ahead] : '\0';
  }
  static constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
  static constexpr bool is_in_word(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) || c == '_' || c == '$' ||
           c == '\\' || (c & 0x80) != 0;
  }
  /// The bytes of a no-break space, a byte order mark or one of Unicode's other spaces, or 0.
  constexpr int wide_space() const {
    if (peek(0) == '\xc2') return peek(1) == '\xa0' ? 2 : 0;
    const int code =
        (peek(0) & 0xf0) == 0xe0 ? (peek(0) & 15) << 12 | (peek(1) & 63) << 6 | (peek(2) & 63) : 0;
    return (code >= 0x2000 && code <= 0x200a) || code == 0x2028 || code == 0x2029 || code == 0x202f ||
                   code == 0x3000 || code == 0xfeff
               ? 3
               : 0;
  }

  constexpr void fail(const char* message, int byte, problem_kind why = problem_kind::bad_input) {
    if (problem.kind == problem_kind::no_problem) problem = {why, message, byte};
    at_ = source_.length;
  }
  constexpr void add(char is, int length = 0) {
    at_ = at_ + length < source_.length ? at_ + length : source_.length;
    tokens.push({is, starts_line_, start_, at_, none});
    starts_line_ = false;
  }

  constexpr void next() {
    while (at_ + 1 < source_.length && source_.chars[at_] == ' ') ++at_;
    const char c = source_.chars[start_ = at_];
    if (c == '\n' || c == '\r') starts_line_ = true;
    if (c == ' ' || (c >= '\t' && c <= '\r')) return void(++at_);
    if ((c & 0x80) != 0 && wide_space() > 0) return void(at_ += wide_space());
    if (is_digit(c) || (c == '.' && is_digit(peek(1)))) return number();
    if (is_in_word(c) || c == '#') return word();
    if (c == '(' || c == '[' || c == '{') return open_.push(tokens.size), add(c, 1);
    if (c == ')' || c == ']' || c == '}') return close(c);
    if (c == ';' || c == ',' || c == ':' || c == '>' || c == '~') return add(c, 1);
    if (c == '\'' || c == '"') return string(c);
    if (c == '`') return template_part();
    if (c == '/' && peek(1) == '/') return skip_line();
    if (c == '/' && peek(1) == '*') return block_comment();
    if (c == '/' && !ends_operand(tokens.size - 1)) return regular_expression();
    operation(c);
  }

  constexpr void word() {
    ++at_;
    while (is_in_word(peek(0)) && ((peek(0) & 0x80) == 0 || wide_space() == 0)) ++at_;
    add(token_kind::word);
  }
  /// An exponent's sign is read as an operator, which comes to the same.
  constexpr void number() {
    while (is_digit(peek(0)) || peek(0) == '_') ++at_;
    if (peek(0) == '.') ++at_;
    while (is_in_word(peek(0))) ++at_;
    add(token_kind::literal);
  }
  constexpr void string(char quote) {
    for (++at_; at_ < source_.length && peek(0) != quote && peek(0) != '\n'; ++at_)
      if (peek(0) == '\\') at_ += peek(1) == '\r' && peek(2) == '\n' ? 2 : 1;
    if (peek(0) != quote) return fail("this string is never closed", start_);
    add(token_kind::string, 1);
  }
  constexpr void template_part() {
    const bool is_first = peek(0) == '`';
    for (++at_; at_ < source_.length && peek(0) != '`' && (peek(0) != '$' || peek(1) != '{'); ++at_)
      if (peek(0) == '\\') ++at_;
    if (at_ >= source_.length) return fail("this template is never closed", start_);
    if (peek(0) == '`' && is_first) {
      add(token_kind::template_start, 1);
      return;
    }
    if (peek(0) == '`') return add(token_kind::template_end, 1);
    open_.push(tokens.size);
    add(is_first ? token_kind::template_start : token_kind::template_middle, 2);
  }
  constexpr void close(char c) {
    const int opener = open_.size == 0 ? none : open_.pop();
    const char opened = opener == none ? token_kind::end : tokens[opener].is;
    const bool is_template = opened == token_kind::template_start || opened == token_kind::template_middle;
    if ((is_template ? '{' : opened) != (c == ')' ? '(' : c == ']' ? '[' : '{'))
      return fail("this bracket closes nothing", at_);
    tokens[opener].partner = tokens.size;
    if (is_template) return template_part();
    add(c, 1);
    tokens.back().partner = opener;
  }
  constexpr void skip_line() {
    while (at_ < source_.length && source_.chars[at_] != '\n' && source_.chars[at_] != '\r') ++at_;
  }
  constexpr void block_comment() {
    for (at_ += 2; at_ < source_.length && (source_.chars[at_] != '*' || peek(1) != '/'); ++at_)
      starts_line_ |= source_.chars[at_] == '\n' || source_.chars[at_] == '\r';
    if (at_ >= source_.length) return fail("this comment is never closed", start_);
    at_ += 2;
  }
  constexpr void regular_expression() {
    bool in_class = false;
    for (++at_; at_ < source_.length && peek(0) != '\n' && (in_class || peek(0) != '/'); ++at_) {
      in_class = peek(0) == '[' || (in_class && peek(0) != ']');
      if (peek(0) == '\\') ++at_;
    }
    if (peek(0) != '/') return fail("this regular expression is never closed", start_);
    ++at_;
    while (is_in_word(peek(0))) ++at_;
    add(token_kind::literal);
  }

  constexpr void operation(char c) {
    const char second = peek(1);
    if (c == '@') return fail("tickwise does not support decorators", at_, problem_kind::unsupported);
    if ((c == '<' && second == '/' && peek(2) != '*') || (c == '/' && second == '>'))
      return fail("tickwise does not support JSX", at_, problem_kind::unsupported);
    if (c == '.') return second == '.' && peek(2) == '.' ? add(token_kind::ellipsis, 3) : add(c, 1);
    if (c == '=' && second == '>') return add(token_kind::arrow, 2);
    if (c == '?' && second == '.' && !is_digit(peek(2))) return add(token_kind::chain, 2);
    if ((c == '+' || c == '-') && second == c) return add(token_kind::step, 2);
    if (!is_among({&c, 1}, "= ! < + - * / % & | ^ ? ")) return fail("this character cannot appear here", at_);
    int length = second == c && (c == '*' || c == '&' || c == '|' || c == '?') ? 2 : 1;
    while (peek(length) == '=' && (c != '?' || length > 1)) ++length;
    add(length == 1 ? c : token_kind::operation, length);
  }

  constexpr text_view spelling(int index) const {
    return index < 0 ? text_view{}
                     : text_view{source_.chars + tokens[index].from, tokens[index].to - tokens[index].from};
  }

  /// Whether a slash after this token divides.
  constexpr bool ends_operand(int index) const {
    while (index >= 0 && tokens[index].is == '!' && !tokens[index].starts_line) --index;
    if (index < 0) return false;
    const token& last = tokens[index];
    if (last.is == token_kind::word)
      return (index > 0 && tokens[index - 1].is == '.') ||
             !is_among(
                 spelling(index),
                 "return typeof case in of instanceof new delete void throw else do yield await default ");
    if (last.is == ')') return !is_among(spelling(last.partner - 1), "if while for ");
    if (last.is == '}') return !starts_line_;
    return last.is == ']' || last.is == token_kind::literal || last.is == token_kind::string ||
           last.is == token_kind::step || last.is == token_kind::template_end ||
           (last.is == token_kind::template_start && source_.chars[last.to - 1] == '`');
  }

  text_view source_;
  int at_ = 0, start_ = 0;
  bool starts_line_ = true;
  vector<int> open_;
};

}  // namespace tickwise::typescript
