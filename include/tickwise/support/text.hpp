#pragma once

#include <tickwise/support/vector.hpp>

namespace tickwise::engine {

/// `std::string` and `std::string_view`, told without their headers.
template <class T>
concept standard_text =
    __is_same(typename T::traits_type::char_type, char) && requires(const T& text) { text.data(); };

template <class T>
concept standard_view = standard_text<T> && requires(T& view) { view.remove_prefix(0); };

/// GCC can evaluate `strlen` of a literal, but not of characters that the evaluation itself has written.
constexpr int count_to_terminator(const char* terminated) {
  if (__builtin_constant_p(__builtin_strlen(terminated)))
    return static_cast<int>(__builtin_strlen(terminated));
  int count = 0;
  while (terminated[count] != '\0') ++count;
  return count;
}

/// UTF-8 that lives elsewhere. <string_view> would cost as much to include as the whole loop.
struct text_view {
  const char* chars = "";
  int length = 0;

  constexpr text_view() = default;
  constexpr text_view(const char* first, int count) : chars(first), length(count) {}
  constexpr text_view(const char* terminated) : chars(terminated), length(count_to_terminator(terminated)) {}

  constexpr const char* data() const { return chars; }
  constexpr decltype(sizeof 0) size() const { return static_cast<unsigned>(length); }
  constexpr const char* begin() const { return chars; }
  constexpr const char* end() const { return chars + length; }

  template <standard_view View>
  constexpr operator View() const {
    return {chars, size()};
  }

  template <class Stream>
    requires requires(Stream& out) { out.write("", 0); }
  friend Stream& operator<<(Stream& out, text_view view) {
    out.write(view.chars, view.length);
    return out;
  }
};

constexpr bool operator==(text_view left, text_view right) {
  if (left.length != right.length) return false;
  int i = 0;
  while (i < left.length && left.chars[i] == right.chars[i]) ++i;
  return i == left.length;
}

template <class Line, standard_text Text>
  requires requires(const Line& line) { line.chars; }
constexpr bool operator==(const Line& left, const Text& right) {
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the sizes are equal
  return left.size() == right.size() && text_view{left} == text_view{right.data(), text_view{left}.length};
}

/// Stands in a printed line for text that the model cannot know. That may be any text, even several lines.
inline constexpr text_view varies{"‹varies›", sizeof "‹varies›" - 1};

/// No UTF-8 has it. In the listing of a program's files, two of them enclose the name at the start of each.
inline constexpr char file_mark = '\xff';

/// A whole number in digits.
class decimal {
 public:
  constexpr explicit decimal(long long number) {
    int at = room;
    for (long long rest = number; rest != 0 || at == room; rest /= 10)
      chars_[--at] = static_cast<char>('0' + (rest < 0 ? -(rest % 10) : rest % 10));
    if (number < 0) chars_[--at] = '-';
    first_ = at;
  }

  constexpr text_view view() const { return {chars_ + first_, room - first_}; }

 private:
  static constexpr int room = 20;

  char chars_[room]{};
  int first_ = 0;
};

/// UTF-8 under construction: `text{} << "line " << 3`.
struct text {
  vector<char> chars;

  constexpr text_view view() const {
    return chars.size == 0 ? text_view{} : text_view{chars.items, chars.size};
  }
  constexpr operator text_view() const { return view(); }
  constexpr const char* data() const { return view().chars; }
  constexpr decltype(sizeof 0) size() const { return view().size(); }
  constexpr const char* begin() const { return view().begin(); }
  constexpr const char* end() const { return view().end(); }

  template <class Stream>
    requires requires(Stream& out) { out.write("", 0); }
  friend Stream& operator<<(Stream& out, const text& whole) {
    return out << whole.view();
  }

  constexpr text& operator<<(text_view more) {
    chars.append(more.chars, more.length);
    return *this;
  }
  constexpr text& operator<<(const char* more) { return *this << text_view{more}; }
  constexpr text& operator<<(char more) {
    chars.push(more);
    return *this;
  }
  constexpr text& operator<<(int number) { return *this << static_cast<long long>(number); }
  constexpr text& operator<<(long long number) { return *this << decimal{number}.view(); }
};

/// Text that a query hands out. `text` itself lacks the conversion, because Clang would try it for every
/// built-in shift at each `<<`.
struct result_text : text {
  template <standard_view View>
  constexpr operator View() const& {
    return view();
  }
};

}  // namespace tickwise::engine
