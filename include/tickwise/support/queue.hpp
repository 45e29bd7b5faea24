#pragma once

#include <tickwise/support/vector.hpp>

namespace tickwise::engine {

/// First in, first out. Its storage starts over whenever it runs empty.
template <class T>
struct queue {
  vector<T> slots;
  int head = 0;

  constexpr bool empty() const { return head == slots.size; }
  constexpr int size() const { return slots.size - head; }
  constexpr T& front() { return slots.items[head]; }
  constexpr const T* begin() const { return head == 0 ? slots.items : slots.items + head; }
  constexpr const T* end() const { return slots.end(); }

  constexpr void push(const T& item) {
    if (head == slots.size) head = 0, slots.size = 0;
    slots.push(item);
  }
  constexpr T pop() { return slots.items[head++]; }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(slots, head);
  }
};

}  // namespace tickwise::engine
