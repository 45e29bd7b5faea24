#pragma once

#include <tickwise/query/explain.hpp>

// Makes the compiler show a computed message, as the template arguments of one error or warning.
//
// The error comes from converting a failed check to `bool`. That happens on the user's own line, so no
// backtrace repeats the whole program.

namespace tickwise::engine {

/// A piece of a message.
template <unsigned Capacity>
struct says {
  char text[Capacity]{};
};

template <says... Pieces>
struct message_of;
template <says... Pieces>
struct check_failed;

#ifdef __clang__
inline constexpr int piece_width = 36;  // Clang cuts a longer string short
#else
inline constexpr int piece_width = 2000;
#endif

/// A message in pieces: one for each line, cut further between labels where the compiler needs that.
/// Compilers print a template argument's other bytes in octal, so these are written as `\u` escapes.
template <int Capacity>
struct message_pieces {
  char chars[Capacity]{};
  int ends[Capacity / 4]{};
  int count = 0;

  constexpr explicit message_pieces(const text& whole_message) {
    const text ascii = escape(whole_message);
    const int size = ascii.chars.size < Capacity ? ascii.chars.size : Capacity;
    int written = 0;
    for (int start = 0; start < size && count < Capacity / 4; ++count) {
      int end = start;
      while (end < size && end - start < piece_width && ascii.chars[end] != '\n') ++end;
      if (end < size && ascii.chars[end] != '\n') end = best_cut(ascii, start, end);
      for (; start < end; ++start)
        chars[written++] = ascii.chars[start] == label_space ? ' ' : ascii.chars[start];
      ends[count] = written;
      if (start < size && (ascii.chars[start] == ' ' || ascii.chars[start] == '\n')) ++start;
    }
  }

  constexpr int start(unsigned piece) const { return piece == 0 ? 0 : ends[piece - 1]; }

 private:
  static constexpr int best_cut(const text& ascii, int start, int end) {
    constexpr char cuts[] = {' ', label_space, '\\'};
    for (const char cut : cuts)
      for (int at = end; at > start; --at)
        if (ascii.chars[at] == cut) return at;
    return end;
  }

  static constexpr text escape(const text& whole) {
    text out;
    for (int i = 0; i < whole.chars.size;) {
      unsigned code = static_cast<unsigned char>(whole.chars[i++]);
      const int more = int{code >= 0xc0} + int{code >= 0xe0} + int{code >= 0xf0};
      if (more > 0) code &= 0x3fU >> static_cast<unsigned>(more);
      for (const int end = i + more; i < end && i < whole.chars.size;)
        code = code << 6U | (static_cast<unsigned char>(whole.chars[i++]) & 0x3fU);
      if ((code >= ' ' && code < 0x7f) || code == '\n' || code == label_space) {
        out << static_cast<char>(code);
        continue;
      }
      out << (code > 0xffff ? "\\U00" : "\\u");
      for (int shift = code > 0xffff ? 20 : 12; shift >= 0; shift -= 4)
        out << "0123456789abcdef"[code >> static_cast<unsigned>(shift) & 15U];
    }
    return out;
  }
};

template <class Reason>
inline constexpr message_pieces<Reason::room> pieces_of{Reason::explain()};

template <class Reason, unsigned Index>
constexpr auto piece() {
  constexpr int start = pieces_of<Reason>.start(Index);
  constexpr int length = pieces_of<Reason>.ends[Index] - start;
  says<length + 1> result;
  for (int i = 0; i < length; ++i) result.text[i] = pieces_of<Reason>.chars[start + i];
  result.text[length] = '\0';  // Clang prints numbers unless the terminator has been written
  return result;
}

/// `std::make_integer_sequence`, whose header would be a twentieth of a small program's compile.
template <unsigned... Index>
struct indices {
  template <bool IsOdd>
  static constexpr auto doubled() {
    if constexpr (IsOdd) {
      return indices<Index..., (sizeof...(Index) + Index)..., 2 * sizeof...(Index)>{};
    } else {
      return indices<Index..., (sizeof...(Index) + Index)...>{};
    }
  }
};

template <unsigned Count>
constexpr auto indices_below() {
  if constexpr (Count == 0) {
    return indices<>{};
  } else {
    return indices_below<Count / 2>().template doubled<Count % 2 == 1>();
  }
}

/// `Diagnostic<pieces...>` for the text of `Reason::explain()`.
template <template <says...> class Diagnostic, class Reason>
constexpr auto diagnose() {
  return []<unsigned... Index>(indices<Index...>) {
    return Diagnostic<piece<Reason, Index>()...>{};
  }(indices_below<pieces_of<Reason>.count>());
}

// This kind of error names the pieces, and still leaves the conversion its value, so no second error follows.
template <says... Pieces>
struct [[nodiscard]] failed {
#ifdef __clang__
  template <class = check_failed<Pieces...>>  // Clang names a function with its own template arguments only
#endif
  __attribute__((unavailable("tickwise's check failed"))) constexpr operator bool() const {
    return true;
  }
};

template <says... Pieces>
struct [[nodiscard]] shown {
#ifdef __clang__
  template <class = message_of<Pieces...>>
#endif
  [[deprecated("this is no fault: show_orders prints through a warning")]] constexpr operator bool() const {
    return true;
  }
};

#if __cpp_static_assert >= 202306L || (!defined(__clang__) && __GNUC__ >= 14)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wc++26-extensions"

constexpr text with_plain_spaces(text whole) {
  for (char& each : whole.chars) each = each == label_space ? ' ' : each;
  return whole;
}

/// These compilers take the message as an object, and print its lines and its characters as they are.
template <class Reason>
struct [[nodiscard]] failure {
  static constexpr void report() { static_assert(false, with_plain_spaces(Reason::explain())); }
  constexpr operator bool() const {
    static_cast<void>(&report);
    return true;
  }
};

template <class Reason>
constexpr failure<Reason> fail() {
  return {};
}

#pragma GCC diagnostic pop
#else

template <class Reason>
constexpr auto fail() {
  return diagnose<failed, Reason>();
}

#endif

#if __has_builtin(__builtin_constexpr_diag)

/// GCC 16 prints a computed note.
template <class Reason>
struct [[nodiscard]] notice {
  constexpr operator bool() const {
    constexpr int note_at_the_caller = 16;
    __builtin_constexpr_diag(note_at_the_caller, "", with_plain_spaces(Reason::explain()));
    return true;
  }
};

#elif defined(__clang__) && __clang_major__ >= 21
#pragma clang diagnostic push
#pragma clang diagnostic warning "-Winline-asm"

constexpr text as_assembler_warning(const text& message) {
  text directive;
  directive << ".warning \"";
  for (const char each : with_plain_spaces(message))
    (each == '"' || each == '\\' ? directive << '\\' : directive) << each;
  return directive << '"';
}

/// Only Clang's assembler prints a computed warning as it is. The pieces remain for -fsyntax-only.
template <class Reason>
struct [[nodiscard]] notice : decltype(diagnose<shown, Reason>()) {
  [[gnu::used]] static void print() { asm((as_assembler_warning(Reason::explain()))); }
};

#pragma clang diagnostic pop
#else

template <class Reason>
using notice = decltype(diagnose<shown, Reason>());

#endif

}  // namespace tickwise::engine
