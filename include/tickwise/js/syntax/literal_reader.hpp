#pragma once

#include <tickwise/js/number/parse.hpp>
#include <tickwise/js/syntax/source_reader.hpp>

namespace tickwise::javascript {

/// Numbers, strings and the text of templates.
class literal_reader : public source_reader {
 public:
  using source_reader::source_reader;

 protected:
  /// Most numbers are a few decimal digits, which need no conversion.
  constexpr void number() {
    int whole = 0;
    while (at_ != end_ && *at_ >= '0' && *at_ <= '9' && at_ - start_ < digits_in_an_int)
      whole = whole * 10 + (*at_++ - '0');
    const char next = peek(0);
    if ((next & 0x80) != 0 || next == '.' || classes[next & 0x7f] >= word_class ||
        (*start_ == '0' && at_ - start_ > 1))
      return any_number();
    add(tok::literal, whole, static_cast<int>(kind::integer));
  }

  constexpr void string() {
    has_octal_ = false;
    const int id = quoted(*at_);
    if (id == none) fail("this string has an escape that is not valid");
    if (at_ == end_) return;
    ++at_;
    add(has_octal_ ? tok::legacy_literal : tok::literal, id, static_cast<int>(kind::string));
  }

  /// The text up to a quote, or in a template up to "${", as a string; none if an escape is not valid.
  /// Printable ASCII is taken straight from the source.
  constexpr int quoted(char quote) {
    const char *const from = ++at_, *c = from, *const end = end_;
    while (c != end && *c != quote && *c >= ' ' && *c <= '~' && *c != '\\' && *c != '$') ++c;
    at_ = c;
    if (at_ != end_ && (*at_ == quote || (quote == '`' && *at_ == '$' && peek(1) == '{')))
      return code_.strings.intern({from, static_cast<int>(at_ - from)});
    return rest_of_quoted(from, quote);
  }

  /// After a backslash and its `u`: a code point, or none.
  constexpr int unicode_escape() {
    if (peek(0) != '{') return digits_in(16, 4, 4);
    ++at_;
    const int code = digits_in(16, 1, 99);
    if (peek(0) != '}') return none;
    ++at_;
    return code;
  }

 private:
  bool has_octal_ = false;  // the last string

  static constexpr int digits_in_an_int = 9, last_code_point = 0x10ffff;

  constexpr void any_number() {
    at_ = start_;
    int radix = *at_ == '0' ? number::radix_marked_by(peek(1)) : 10;
    if (radix != 10) at_ += 2;
    text digits;
    take_digits(digits, radix);
    const bool is_legacy = radix == 10 && digits.chars.size > 1 && *start_ == '0';
    if (is_legacy && at_ - start_ != digits.chars.size) return fail("this is not a valid number");
    if (is_legacy && number::integer_prefix(digits, 8).length == digits.chars.size) radix = 8;
    if (peek(0) == 'n' && digits.chars.size > 0 && !is_legacy) return bigint(digits, radix);
    if (radix == 10) take_fraction_and_exponent(digits);
    if (digits.chars.size == 0 || ((peek(0) & 0x80) == 0 && classes[peek(0) & 0x7f] >= word_class))
      return fail("this is not a valid number");
    const double parsed = radix == 10 ? parse_number(digits) : number::integer_prefix(digits, radix).value;
    result.steps += parsing_steps(parsed, digits.chars.size);
    const value literal = number_value(parsed);
    add(is_legacy ? tok::legacy_literal : tok::literal, literal.ref, static_cast<int>(literal.is));
  }

  /// At its `n`.
  constexpr void bigint(const text& digits, int radix) {
    constexpr int most_digits = 10'000;
    if (digits.chars.size > most_digits)
      return fail("tickwise does not support a BigInt this long", problem_kind::unsupported);
    vector<int> decimal;  // the lowest digit first
    for (const char digit : digits.chars) {
      int carry = number::digit_value(digit);
      for (int& each : decimal) carry += each * radix, each = carry % 10, carry /= 10;
      for (; carry > 0; carry /= 10) decimal.push(carry % 10);
      result.steps += price::item * decimal.size;
    }
    text spelled;
    for (int i = decimal.size; i-- > 0;) spelled << decimal[i];
    ++at_;
    if ((peek(0) & 0x80) == 0 && classes[peek(0) & 0x7f] >= word_class)
      return fail("this is not a valid number");
    add(tok::literal, code_.strings.intern(decimal.size == 0 ? "0" : spelled.view()),
        static_cast<int>(kind::bigint));
  }

  /// Leaves out the separators, each of which must stand between two digits.
  constexpr void take_digits(text& digits, int radix) {
    for (;; ++at_)
      if (number::digit_value(peek(0)) < radix)
        digits << *at_;
      else if (peek(0) != '_' || at_ == start_ || number::digit_value(at_[-1]) >= radix ||
               number::digit_value(peek(1)) >= radix)
        return;
      else if (!library_ && code_.newest_syntax.node_major < engine::rules::numeric_separators.first_node())
        code_.newest_syntax = {engine::rules::numeric_separators.first_node(), line_};
  }

  constexpr void take_fraction_and_exponent(text& digits) {
    if (peek(0) == '.') {
      digits << *at_++;
      take_digits(digits, 10);
    }
    if ((peek(0) != 'e' && peek(0) != 'E') || !is_digit(peek(peek(1) == '+' || peek(1) == '-' ? 2 : 1)))
      return;
    digits << text_view{at_, 2};
    at_ += 2;
    take_digits(digits, 10);
  }

  constexpr int rest_of_quoted(const char* from, char quote) {
    const int opened = place();
    const bool started_line = starts_line_;
    bool valid = true;
    text out;
    out.chars.append(from, static_cast<int>(at_ - from));
    for (; at_ != end_ && *at_ != quote; result.steps += price::character) {
      if (quote == '`' ? *at_ == '$' && peek(1) == '{' : *at_ == '\n' || *at_ == '\r') break;
      if (*at_ == '\\') {
        valid &= escape(out, quote == '`');
      } else if (*at_ == '\n' || *at_ == '\r') {
        newline();
        out << '\n';
      } else
        append_code_point(out, code_point());
    }
    if (at_ == end_ || *at_ == '\n' || *at_ == '\r')
      fail("this string is never closed", problem_kind::bad_input, opened);
    starts_line_ = started_line;
    return valid ? code_.strings.intern(out) : none;
  }

  /// A backslash and what follows it. False if that is not valid.
  constexpr bool escape(text& out, bool in_template) {
    if (++at_ == end_) return true;
    if (*at_ == '\n' || *at_ == '\r') {
      newline();
      return true;
    }
    const bool is_octal = is_digit(*at_) && (*at_ != '0' || is_digit(peek(1)));
    if (is_octal && in_template) return false;
    const int code = is_octal ? octal_escape() : escaped_character();
    if (!is_octal && (code == 0x2028 || code == 0x2029) && (at_[-1] & 0x80) != 0) return true;  // a line end
    if (code != none) append_code_point(out, code);
    return code != none;
  }

  constexpr int octal_escape() {
    has_octal_ = true;
    return *at_ > '7' ? *at_++ : digits_in(8, 1, *at_ < '4' ? 3 : 2);
  }

  constexpr int escaped_character() {
    const int c = code_point();
    if (c == 'n') return '\n';
    if (c == 't') return '\t';
    if (c == 'r') return '\r';
    if (c == 'b') return '\b';
    if (c == 'f') return '\f';
    if (c == 'v') return '\v';
    if (c == '0') return 0;
    if (c == 'x') return digits_in(16, 2, 2);
    return c == 'u' ? unicode_escape() : c;
  }

  /// A code point that is written with so many digits, or none.
  constexpr int digits_in(int radix, int least, int most) {
    int sum = 0, count = 0;
    for (; count < most && sum <= last_code_point && number::digit_value(peek(0)) < radix; ++count)
      sum = sum * radix + number::digit_value(*at_++);
    return count < least || sum > last_code_point ? none : sum;
  }
};

}  // namespace tickwise::javascript
