#pragma once

#include <tickwise/support/vector.hpp>

namespace tickwise::engine {

using hash_code = unsigned long long;

/// A running 64-bit hash, for fingerprints of states.
struct hasher {
  hash_code code = 0x9e3779b97f4a7c15ULL;

  constexpr void add(long long word) {
    code = (code ^ static_cast<hash_code>(word)) * 0xff51afd7ed558ccdULL, code ^= code >> 29;
  }
};

/// A map from 64-bit keys to indices, by open addressing. Nothing is ever erased: store `none` instead.
class index_map {
 public:
  /// The index stored under the key, `none` at first. The reference lasts until the next call.
  constexpr int& operator[](hash_code key) {
    if (used_ * 2 >= slots_.size) grow();
    slot& found = slots_.items[position(key)];
    if (found.taken == 0) found = {key, none, 1}, ++used_;
    return found.index;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(slots_, used_);
  }

 private:
  struct slot {
    hash_code key;
    int index;
    int taken;
  };

  constexpr int position(hash_code key) const {
    int at = static_cast<int>((key * 0x9e3779b97f4a7c15ULL) >> 33) & (slots_.size - 1);
    while (slots_.items[at].taken != 0 && slots_.items[at].key != key) at = (at + 1) & (slots_.size - 1);
    return at;
  }

  constexpr void grow() {
    const vector<slot> before = static_cast<vector<slot>&&>(slots_);
    slots_.resize(before.size == 0 ? 4 : before.size * 4);
    for (int i = 0; i < before.size; ++i)
      if (before.items[i].taken != 0) slots_.items[position(before.items[i].key)] = before.items[i];
  }

  vector<slot> slots_;
  int used_ = 0;
};

}  // namespace tickwise::engine
