#pragma once

#include <tickwise/support/hash.hpp>
#include <tickwise/support/text.hpp>

namespace tickwise::engine {

/// Interned text: equal texts get equal ids, so a run compares and stores only integers.
class text_pool {
 public:
  /// `piece` must not point into this pool.
  constexpr int intern(text_view piece) {
    hash_code key = 0;
    for (int i = 0; i < piece.length; ++i)
      key = key * 1099511628211ULL + static_cast<unsigned char>(piece.chars[i]);
    for (;; ++key) {
      int& id = ids_[key];
      if (id == none) return id = add_distinct(piece);
      if ((*this)[id] == piece) return id;
    }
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

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(chars_, ends_, ids_);
  }

 private:
  vector<char> chars_;
  vector<int> ends_;
  index_map ids_;
};

}  // namespace tickwise::engine
