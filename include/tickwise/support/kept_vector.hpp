#pragma once

#include <tickwise/support/vector.hpp>

namespace tickwise::engine {

/// A vector's items as part of a constant. The compilers pay only for the part of the room that is written.
template <class T, int Room>
struct kept_vector {
  static_assert(__is_trivially_constructible(T), "Clang would run the initialisers for all of the room");

  T items[Room]{};
  int size = 0;

  /// False if there are too many.
  constexpr bool keep(const vector<T>& from) {
    const int count = size = from.size;
    for (int i = 0; i < count && i < Room; ++i) items[i] = from.items[i];
    return count <= Room;
  }

  constexpr vector<T> lend() const { return vector<T>(items, size); }
};

}  // namespace tickwise::engine
