#pragma once

#include <tickwise/js/heap/object.hpp>

namespace tickwise::javascript {

/// The entries of a Map or a Set, in the order of insertion. Keys are compared as words.
class table {
 public:
  struct entry {
    value name;  // `empty` once it is deleted
    value held;
    int order;  // it counts up, so an iterator keeps its place when deleted entries are dropped
    int older;  // in its bucket
  };

  vector<entry> entries;
  int count = 0;

  constexpr int find(value name) const {
    int at = count == 0 ? none : newest_.items[bucket_of(name)];
    while (at != none && (entries.items[at].name.ref != name.ref || entries.items[at].name.is != name.is))
      at = entries.items[at].older;
    return at;
  }

  /// The table must not have the key. This moves the other entries now and then.
  constexpr void add(value name, value held) {
    if (entries.size == newest_.size) rebuild();
    int& newest = newest_.items[bucket_of(name)];
    newest = entries.push({name, held, next_order_++, newest});
    ++count;
  }

  constexpr void remove(int at) {
    int* link = newest_.items + bucket_of(entries.items[at].name);
    while (*link != at) link = &entries.items[*link].older;
    *link = entries.items[at].older;
    entries.items[at].name = entries.items[at].held = empty;
    --count;
    while (first_ < entries.size && entries.items[first_].name.is == kind::empty) ++first_;
  }

  /// Where the first entry of at least that order is, or the end.
  constexpr int seek(int order) const {
    int low = first_, high = entries.size;
    // Orders have gaps but no repeats, which bounds the place from both sides.
    if (low < high && order - entries.items[low].order < high - low)
      high = order <= entries.items[low].order ? low : low + order - entries.items[low].order;
    if (next_order_ - order < entries.size - low) low = entries.size - (next_order_ - order);
    while (low < high) {
      const int middle = low + (high - low) / 2;
      if (entries.items[middle].order < order)
        low = middle + 1;
      else
        high = middle;
    }
    while (low < entries.size && entries.items[low].name.is == kind::empty) ++low;
    return low;
  }

  /// How many entries have at least that order.
  constexpr int count_from(int order) const {
    int left = 0;
    for (int at = seek(order); at < entries.size; ++at)
      left += entries.items[at].name.is != kind::empty ? 1 : 0;
    return left;
  }

  /// Gives up the room of deleted entries, if they are most of them.
  constexpr void shrink() {
    if (newest_.size <= 4 * count + 4) return;
    rebuild();
    *this = table(*this);
    entries.reserve(newest_.size);
  }

  constexpr long long bytes() const { return 64 + 28LL * newest_.size; }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(entries, count, newest_, first_, next_order_);
  }

 private:
  constexpr int bucket_of(value name) const {
    return static_cast<int>((static_cast<hash_code>(identity_of(name)) * 0x9e3779b97f4a7c15ULL) >> shift());
  }
  constexpr int shift() const { return 64 - __builtin_ctz(static_cast<unsigned>(newest_.size)); }

  constexpr void rebuild() {
    int room = 4, kept = 0;
    while (room < count + count / 2 + 1) room *= 2;
    newest_.size = 0;
    newest_.resize(room, none);
    for (int at = first_; at < entries.size; ++at) {
      if (entries.items[at].name.is == kind::empty) continue;
      int& newest = newest_.items[bucket_of(entries.items[at].name)];
      (entries.items[kept] = entries.items[at]).older = newest;
      newest = kept++;
    }
    entries.size = kept;
    entries.reserve(room);
    first_ = 0;
  }

  vector<int> newest_;  // of each bucket
  int first_ = 0;       // the entries before it are deleted
  int next_order_ = 0;
};

}  // namespace tickwise::javascript
