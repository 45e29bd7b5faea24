#pragma once

namespace tickwise::engine {

/// A string literal as a template argument.
template <unsigned Capacity>
struct fixed_string {
  char chars[Capacity]{};
  static constexpr int size = static_cast<int>(Capacity) - 1;

  constexpr fixed_string() = default;
  constexpr fixed_string(const char (&literal)[Capacity]) {
    for (unsigned i = 0; i < Capacity; ++i) chars[i] = literal[i];
  }
};

}  // namespace tickwise::engine
