#pragma once

namespace tickwise::engine {

/// The index that refers to nothing.
inline constexpr int none = -1;

/// The next capacity. A compiler pays for each item that it moves, and little for room, until memory matters.
constexpr int roomier(int capacity, int least) {
  const int usual = capacity * (capacity < 1 << 16 ? 4 : 2);
  return least > usual ? least : usual;
}

/// A growable array. In the compiler std::vector costs four to ten times as much, besides its header.
/// Hot code may use `items` and `size` directly: in a constant evaluation every call is paid for.
/// Loops count in locals, because GCC pays for a store once for each class that encloses its target.
template <class T>
struct vector {
  /// Room for a scalar is free, but every other item is constructed, and perhaps destroyed, used or not.
  static constexpr int first_capacity = __is_same(T, char)           ? 64
                                        : __is_same(T, int)          ? 16
                                        : __is_trivially_copyable(T) ? 4
                                                                     : 1;

  T* items = nullptr;
  int size = 0;
  int capacity = 0;  // 0 while the items are lent

  constexpr vector() = default;
  constexpr vector(const vector& other) {
    if (other.size != 0) *this = other;
  }
  constexpr vector(vector&& other) noexcept : items(other.items), size(other.size), capacity(other.capacity) {
    if (other.capacity == 0) return;
    other.items = nullptr;
    other.size = other.capacity = 0;
  }
  constexpr vector& operator=(const vector& other) {
    const int count = other.size;
    if (this == &other || (count == 0 && size == 0)) return *this;
    if (size = 0; count > capacity) reserve(count + count / 8 + 2);
    T *const to = items, *const from = other.items;
    for (int i = 0; i < count; ++i) to[i] = from[i];
    return size = count, *this;
  }
  constexpr vector& operator=(vector&& other) noexcept {
    if (&other == this || (other.size == 0 && size == 0)) return *this;
    if (capacity != 0) delete[] items;
    items = other.items;
    size = other.size;
    capacity = other.capacity;
    other.items = nullptr;
    other.size = other.capacity = 0;
    return *this;
  }
  constexpr ~vector() {
    if (capacity != 0) delete[] items;
  }

  /// Reads a constant's items in place, and copies them once it grows. Until then none can be changed.
  constexpr explicit vector(const T* lent, int count) : items(const_cast<T*>(lent)), size(count) {}

  // Like `items`, these are as free with a constant vector. Overloads would be instantiated twice.
  constexpr T& operator[](int index) const { return items[index]; }
  constexpr T& back() const { return items[size - 1]; }
  constexpr T* begin() const { return items; }
  constexpr T* end() const { return size == 0 ? items : items + size; }

  /// Returns the new item's index.
  constexpr int push(T item) {
    if (size >= capacity) reserve(size == 0 ? first_capacity : roomier(size, 0));
    items[size] = static_cast<T&&>(item);
    return size++;
  }
  constexpr T pop() { return static_cast<T&&>(items[--size]); }

  /// `first` must not point into this vector, unless there is room.
  constexpr void append(const T* first, int count) {
    const int start = size;
    if (start + count > capacity) reserve(roomier(capacity, start + count + first_capacity));
    T* const to = items;
    for (int i = 0; i < count; ++i) to[start + i] = first[i];
    size = start + count;
  }

  constexpr void erase(int index) {
    for (--size; index < size; ++index) items[index] = static_cast<T&&>(items[index + 1]);
  }

  constexpr void resize(int count, const T& filler = T{}) {
    if (count > capacity) reserve(roomier(capacity, count));
    T* const to = items;
    for (int i = size; i < count; ++i) to[i] = filler;
    size = count;
  }

  constexpr void reserve(int count) {
    if (count <= capacity || count < size) return;
    T *grown, *const old = items;
    // With braces GCC stores each record whole, where its constructor would store it field by field.
    if constexpr (__is_trivially_constructible(T))
      grown = new T[static_cast<unsigned>(count)];
    else
      grown = new T[static_cast<unsigned>(count)]{};
    for (int i = 0, kept = size; i < kept; ++i) grown[i] = static_cast<T&&>(old[i]);
    if (capacity != 0) delete[] old;
    items = grown;
    capacity = count;
  }
};

}  // namespace tickwise::engine
