#pragma once

#include <tickwise/support/text.hpp>

// Comparing what tickwise says that a program prints with text that a user gives.

namespace tickwise::engine {

template <class = void>
constexpr bool has_at(text_view whole, int at, text_view part) {
  return at + part.length <= whole.length && text_view{whole.chars + at, part.length} == part;
}

/// Where `part`, which is not empty, first stands from `at` on, or `none`.
template <class = void>
constexpr int find_text(text_view whole, text_view part, int at = 0) {
  for (const char first = part.chars[0]; at < whole.length; ++at)
    if (whole.chars[at] == first && has_at(whole, at, part)) return at;
  return none;
}

template <class = void>
constexpr bool has_unknown_text(text_view printed) {
  return find_text(printed, varies) != none;
}

/// Tells whether predicted text, which it is given bit by bit, can be a real text.
///
/// The known text after each `‹varies›` takes the first place where it fits, which leaves most for the rest.
template <class = void>
class text_matcher {
 public:
  constexpr explicit text_matcher(text_view real) : real_(real) {}

  /// False once the real text cannot start with what has been added.
  constexpr bool add(text_view predicted) {
    for (int start = 0;;) {
      const int gap = find_text(predicted, varies, start);
      if (!add_known({predicted.chars + start, (gap == none ? predicted.length : gap) - start})) return false;
      if (gap == none) return true;
      known_at_ = matched_bytes();
      known_.chars.size = 0;
      follows_gap_ = true;
      start = gap + varies.length;
    }
  }

  /// Whether what has been added can be all of the real text.
  constexpr bool is_whole() const {
    return follows_gap_ ? has_at(real_, real_.length - known_.chars.size, known_)
                        : matched_bytes() == real_.length;
  }

  constexpr int matched_bytes() const { return known_at_ + known_.chars.size; }

 private:
  constexpr bool add_known(text_view more) {
    const bool fits_here = has_at(real_, matched_bytes(), more);
    known_ << more;
    if (!fits_here) known_at_ = follows_gap_ ? find_text(real_, known_, known_at_ + 1) : none;
    return known_at_ != none;
  }

  text_view real_;
  text known_;  // since the last gap
  int known_at_ = 0;
  bool follows_gap_ = false;
};

template <class = void>
constexpr bool can_be(text_view predicted, text_view real) {
  text_matcher matcher{real};
  return matcher.add(predicted) && matcher.is_whole();
}

/// A line without what terminals and editors add unseen: colour codes, and spaces at its end.
template <class = void>
constexpr text without_invisibles(text_view line) {
  text plain;
  for (int at = 0; at < line.length; ++at) {
    if (has_at(line, at, "\x1b[")) {
      // ECMA-48, 5.4: a control sequence ends with its first byte from @ on.
      for (at += 2; at < line.length && line.chars[at] < '@';) ++at;
    } else {
      plain << line.chars[at];
    }
  }
  vector<char>& kept = plain.chars;
  while (kept.size > 0 && (kept.back() == ' ' || kept.back() == '\t' || kept.back() == '\r')) --kept.size;
  return plain;
}

template <class = void>
constexpr bool is_blank(text_view line) {
  return without_invisibles(line).size() == 0;
}

/// Names a difference between two lines that nobody can see, or is null.
template <class = void>
constexpr const char* invisible_difference(text_view given, text_view printed) {
  const bool goes_on_after_cr = has_at(given, 0, printed) && has_at(given, printed.length, "\r");
  if (goes_on_after_cr) return "the given lines end in CR alone, where LF or CRLF is needed";
  if (given == printed || without_invisibles(given).view() != without_invisibles(printed).view())
    return nullptr;
  return find_text(given, "\x1b[") == none && find_text(printed, "\x1b[") == none
             ? "they differ only in trailing spaces"
             : "they differ only in colour codes or trailing spaces";
}

}  // namespace tickwise::engine
