#pragma once

#include <tickwise/support/vector.hpp>

namespace tickwise::engine {

/// First in, first out. Its storage starts over whenever it runs empty.
template <class T>
struct queue {
  vector<T> entries;
  int head = 0;

  constexpr bool empty() const { return head == entries.size; }
  constexpr int size() const { return entries.size - head; }
  constexpr T& front() { return entries.items[head]; }
  constexpr const T* begin() const { return head == 0 ? entries.items : entries.items + head; }
  constexpr const T* end() const { return entries.end(); }

  constexpr void push(const T& item) {
    if (head == entries.size) {
      head = 0;
      entries.size = 0;
    }
    entries.push(item);
  }
  constexpr T pop() { return entries.items[head++]; }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(entries, head);
  }
};

}  // namespace tickwise::engine
