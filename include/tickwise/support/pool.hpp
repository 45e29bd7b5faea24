#pragma once

#include <tickwise/support/vector.hpp>

namespace tickwise::engine {

/// Records that keep their indices, whose places are used again once a collector has found them dead.
template <class T>
struct pool : vector<T> {
  vector<int> vacant;

  /// Returns its index.
  constexpr int add(T item) {
    if (vacant.size == 0) return this->push(static_cast<T&&>(item));
    this->items[vacant.items[--vacant.size]] = static_cast<T&&>(item);
    return vacant.items[vacant.size];
  }

  /// Vacates each place whose mark is 0. The lowest is used first, so that the end can be given up.
  constexpr void keep_marked(const vector<char>& marks) {
    vacant.size = 0;
    while (this->size > 0 && marks.items[this->size - 1] == 0) --this->size;
    for (int i = this->size; i-- > 0;)
      if (marks.items[i] == 0) vacant.push(i);
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(static_cast<vector<T>&>(*this), vacant);
  }
};

}  // namespace tickwise::engine
