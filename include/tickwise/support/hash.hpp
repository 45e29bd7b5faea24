#pragma once

#include <tickwise/support/vector.hpp>

namespace tickwise::engine {

using hash_code = unsigned long long;

/// A running 64-bit hash, for fingerprints of states.
struct hasher {
  hash_code code = 0x9e3779b97f4a7c15ULL;

  constexpr void add(long long word) {
    code = (code ^ static_cast<hash_code>(word)) * 0xff51afd7ed558ccdULL;
    code ^= code >> 29;
  }
};

/// A map from 64-bit keys to indices. Nothing is ever erased: store `none` instead.
class index_map {
 public:
  /// The index stored under the key, `none` at first. The reference lasts until the next call.
  constexpr int& operator[](hash_code key) {
    if (entries_.size == (newest_.size == 0 ? few : newest_.size)) grow();
    int& newest = newest_.size == 0 ? newest_of_few_ : newest_.items[bucket_of(key)];
    int at = newest;
    while (at != none && entries_.items[at].key != key) at = entries_.items[at].older;
    if (at == none) {
      at = entries_.push({key, none, newest});
      newest = at;
    }
    return entries_.items[at].index;
  }

  /// The same without storing anything.
  constexpr int find(hash_code key) const {
    int at = newest_.size == 0 ? newest_of_few_ : newest_.items[bucket_of(key)];
    while (at != none && entries_.items[at].key != key) at = entries_.items[at].older;
    return at == none ? none : entries_.items[at].index;
  }

  /// For an empty map. In the compiler, room costs as much as growing into it.
  constexpr void expect_at_run_time(int entries) {
    if (__builtin_is_constant_evaluated()) return;
    newest_.resize(entries, none);
    entries_.reserve(entries);
  }

  constexpr long long bytes() const { return 16LL * entries_.size + 4LL * newest_.size; }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(entries_, newest_, newest_of_few_);
  }

 private:
  static constexpr int few = 8;  // so many share one bucket, which saves making any

  struct entry {
    hash_code key;
    int index;
    int older;  // in its bucket
  };

  constexpr int bucket_of(hash_code key) const {
    return static_cast<int>((key * 0x9e3779b97f4a7c15ULL) >> 33) & (newest_.size - 1);
  }

  constexpr void grow() {
    newest_.size = 0;
    newest_.resize(entries_.size * 4, none);
    entries_.reserve(newest_.size);
    for (int at = 0; at < entries_.size; ++at) {
      int& newest = newest_.items[bucket_of(entries_.items[at].key)];
      entries_.items[at].older = newest;
      newest = at;
    }
  }

  vector<entry> entries_;
  vector<int> newest_;  // of each bucket
  int newest_of_few_ = none;
};

}  // namespace tickwise::engine
