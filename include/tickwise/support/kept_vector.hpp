#pragma once

#include <tickwise/support/vector.hpp>

namespace tickwise::engine {

/// A vector's items as part of a constant. The compilers pay only for the part of the room that is written.
template <class T, int Room>
struct kept_vector {
  static_assert(__is_trivially_constructible(T), "Clang would run the initialisers for all of the room");

  T items[Room]{};
  int size = 0;

  /// False if there are too many, here and in the next.
  constexpr bool append(const T* first, int count) {
    const int start = size;
    if (start + count > Room) return false;
    for (int i = 0; i < count; ++i) items[start + i] = first[i];
    return size = start + count, true;
  }

  /// Leaves the vector empty.
  constexpr bool take(vector<T>& from) {
    const bool fits = append(from.items, from.size);
    return from.size = 0, fits;
  }

  constexpr vector<T> lend() const { return vector<T>(items, size); }
};

}  // namespace tickwise::engine
