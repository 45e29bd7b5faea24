#pragma once

#include <tickwise/js/number/parse.hpp>
#include <tickwise/js/syntax/source_reader.hpp>

namespace tickwise::javascript {

/// Numbers, strings and the text of templates.
class literal_reader : public source_reader {
 public:
  using source_reader::source_reader;

 protected:
  constexpr void number() {
    const int marker = *at_ == '0' ? peek(1) | 32 : 0;
    int radix = marker == 'x' ? 16 : marker == 'o' ? 8 : marker == 'b' ? 2 : 10;
    long long small = 0;
    while (at_ != end_ && is_digit(*at_) && at_ - start_ < 9) small = small * 10 + (*at_++ - '0');
    if (const char c = peek(0); (c & 0x80) == 0 && c != '.' && (classes[c & 0x7f] | 1) != 'e' &&
                                (*start_ != '0' || at_ - start_ == 1))
      return add(tok::literal, static_cast<int>(small), static_cast<int>(kind::integer));

    text digits;
    at_ = start_ + (radix == 10 ? 0 : 2);
    result.steps += 400;
    const auto take_digits = [&] {
      for (; number::digit_value(peek(0)) < radix ||
             (peek(0) == '_' && at_ != start_ && number::digit_value(at_[-1]) < radix &&
              number::digit_value(peek(1)) < radix);
           ++at_)
        if (*at_ != '_')
          digits << *at_;
        else if (!library_ && code_.newest_syntax.node_major < 12)
          code_.newest_syntax = {12, line_};
    };
    take_digits();
    const bool is_legacy = radix == 10 && digits.chars.size > 1 && *start_ == '0';
    if (is_legacy) legacy_octal = place();
    if (is_legacy && number::integer_prefix(digits, 8).length == digits.chars.size) radix = 8;
    if (radix == 10 && peek(0) == '.') {
      digits << *at_++;
      take_digits();
    }
    if (radix == 10 && (peek(0) | 32) == 'e' && is_digit(peek(peek(1) == '+' || peek(1) == '-' ? 2 : 1))) {
      digits << *at_++;
      digits << *at_++;
      take_digits();
    }
    if (peek(0) == 'n') return fail("tickwise does not support BigInt", problem_kind::unsupported);
    if (digits.chars.size == 0 || (classes[peek(0) & 0x7f] | 1 | (peek(0) & 0x80)) == 'e')
      return fail("this is not a valid number");
    const value parsed =
        number_value(radix == 10 ? parse_number(digits) : number::integer_prefix(digits, radix).value);
    result.steps +=
        digits.chars.size > 15 ? 60'000
        : is_number(parsed) && parsed.is != kind::integer && number::absolute(number_of(parsed)) > 1e22
            ? 30'000
            : 0;
    add(tok::literal, parsed.ref, static_cast<int>(parsed.is));
  }

  constexpr int digits_in(int radix, int least, int most) {
    int sum = 0, count = 0;
    for (; count < most && sum <= 0x10ffff && number::digit_value(peek(0)) < radix; ++count)
      sum = sum * radix + number::digit_value(*at_++);
    return count < least || sum > 0x10ffff ? none : sum;
  }

  /// What follows a backslash. False if it is not valid.
  constexpr bool escape(text& out, bool in_template) {
    const char c = peek(0);
    if (c == '\n' || c == '\r') {
      newline();
      return true;
    }
    if (at_ == end_) return true;
    int code = 0;
    if (is_digit(c) && (c != '0' || is_digit(peek(1)))) {
      if (in_template) return false;
      legacy_octal = place();
      code = c > '7' ? *at_++ : digits_in(8, 1, c < '4' ? 3 : 2);
    } else if (c == 'u' && peek(1) == '{') {
      at_ += 2;
      code = digits_in(16, 1, 99);
      if (peek(0) == '}')
        ++at_;
      else
        code = none;
    } else if (c == 'u' || c == 'x') {
      ++at_;
      code = digits_in(16, c == 'u' ? 4 : 2, c == 'u' ? 4 : 2);
    } else {
      code = code_point();
      code = c == 'n'   ? '\n'
             : c == 't' ? '\t'
             : c == 'r' ? '\r'
             : c == 'b' ? '\b'
             : c == 'f' ? '\f'
             : c == 'v' ? '\v'
             : c == '0' ? 0
                        : code;
    }
    return code != none && (append_code_point(out, code), true);
  }

  /// The text up to a quote, or in a template up to "${", as a string; none if an escape is not valid.
  constexpr int quoted(char quote) {
    const char* const from = ++at_;
    const char *c = from, *const end = end_;
    while (c != end && *c != quote && *c >= ' ' && *c <= '~' && *c != '\\' && *c != '$') ++c;
    at_ = c;
    if (at_ != end_ && (*at_ == quote || (quote == '`' && *at_ == '$' && peek(1) == '{')))
      return code_.strings.intern({from, static_cast<int>(at_ - from)});
    const int opened = place();
    const bool started_line = starts_line_;
    bool valid = true;
    text out;
    for (out.chars.append(from, static_cast<int>(at_ - from)); at_ != end_ && *at_ != quote;
         result.steps += 20) {
      if (quote == '`' ? *at_ == '$' && peek(1) == '{' : *at_ == '\n' || *at_ == '\r') break;
      if (*at_ == '\\') {
        ++at_;
        valid = escape(out, quote == '`') && valid;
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

  constexpr void string() {
    const int id = quoted(*at_);
    if (id == none) fail("this string has an escape that is not valid");
    if (at_ != end_) {
      ++at_;
      add(tok::literal, id, static_cast<int>(kind::string));
    }
  }
};

}  // namespace tickwise::javascript
