#pragma once

#include <tickwise/support/hash.hpp>
#include <tickwise/support/text.hpp>

namespace tickwise::engine {

/// Interned text: equal texts get equal ids, so a run compares and stores only integers.
class text_pool {
 public:
  constexpr text_pool() = default;
  /// Texts that all differ, as another pool's `chars` and `ends` have them.
  constexpr text_pool(const char* all_chars, const int* all_ends, int count)
      : chars_(all_chars, count == 0 ? 0 : all_ends[count - 1]), ends_(all_ends, count), unindexed_(count) {}

  /// `piece` must not point into this pool.
  constexpr int intern(text_view piece) {
    for (; unindexed_ > 0; --unindexed_) id_of((*this)[unindexed_ - 1]) = unindexed_ - 1;
    int& id = id_of(piece);
    return id != none ? id : id = add_distinct(piece);
  }

  /// An id that no other text gets, however it is spelled.
  constexpr int add_distinct(text_view piece) {
    chars_.append(piece.chars, piece.length);
    return ends_.push(chars_.size);
  }

  /// The view lasts until the next `intern`.
  constexpr text_view operator[](int id) const {
    const int start = id == 0 ? 0 : ends_.items[id - 1];
    return start == ends_.items[id] ? text_view{} : text_view{chars_.items + start, ends_.items[id] - start};
  }

  constexpr int size() const { return ends_.size; }
  constexpr int bytes() const { return chars_.size; }
  /// All the texts end to end, and where each ends.
  constexpr const vector<char>& chars() const { return chars_; }
  constexpr const vector<int>& ends() const { return ends_; }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(chars_, ends_, ids_, unindexed_);
  }

 private:
  constexpr int& id_of(text_view piece) {
    hash_code key = 0;
    for (int i = 0; i < piece.length; ++i)
      key = key * 1099511628211ULL + static_cast<unsigned char>(piece.chars[i]);
    for (;; ++key)
      if (int& id = ids_[key]; id == none || (*this)[id] == piece) return id;
  }

  vector<char> chars_;
  vector<int> ends_;
  index_map ids_{};
  int unindexed_ = 0;  // the first so many are not in `ids_` yet
};

}  // namespace tickwise::engine
