#pragma once

#include <tickwise/support/text.hpp>

namespace tickwise::engine {

template <class T>
concept is_text_byte =
    __is_same(T, char) || __is_same(T, unsigned char) || __is_same(T, signed char) || __is_same(T, char8_t);

/// Text as a template argument: a literal, or an array of UTF-8 with or without a terminator, as #embed
/// gives.
template <unsigned Capacity>
struct fixed_string {
  char chars[Capacity]{};

  constexpr fixed_string() = default;
  // GCC's -Wshadow holds the parameters of a constructor template against a user's globals: hence long names.
  template <is_text_byte Byte>
  constexpr fixed_string(const Byte (&utf8_bytes)[Capacity]) {
    for (unsigned i = 0; i < Capacity; ++i) chars[i] = static_cast<char>(utf8_bytes[i]);
  }

  constexpr text_view view() const {
    return {chars, static_cast<int>(Capacity) - (chars[Capacity - 1] == '\0' ? 1 : 0)};
  }
};

}  // namespace tickwise::engine

namespace tickwise {

using engine::fixed_string;
using engine::text_view;

}  // namespace tickwise
