#pragma once

namespace tickwise::engine {

/// A `std::random_access_iterator` over anything that has an `operator[]`. It holds a copy, so it outlives a
/// temporary view.
template <class View, class Item>
struct index_iterator {
  using value_type = Item;
  using difference_type = long long;

  View view{};
  int index = 0;

  constexpr Item operator*() const { return view[index]; }
  constexpr Item operator[](difference_type offset) const { return *(*this + offset); }

  constexpr index_iterator& operator+=(difference_type offset) {
    return index += static_cast<int>(offset), *this;
  }
  constexpr index_iterator& operator-=(difference_type offset) { return *this += -offset; }
  constexpr index_iterator& operator++() { return ++index, *this; }
  constexpr index_iterator& operator--() { return --index, *this; }
  constexpr index_iterator operator++(int) { return {view, index++}; }
  constexpr index_iterator operator--(int) { return {view, index--}; }
  constexpr index_iterator operator+(difference_type offset) const { return index_iterator{*this} += offset; }
  constexpr index_iterator operator-(difference_type offset) const { return *this + -offset; }
  friend constexpr index_iterator operator+(difference_type offset, const index_iterator& from) {
    return from + offset;
  }

  constexpr difference_type operator-(const index_iterator& other) const { return index - other.index; }
  constexpr bool operator==(const index_iterator& other) const { return index == other.index; }
  constexpr bool operator<(const index_iterator& other) const { return index < other.index; }
  constexpr bool operator>(const index_iterator& other) const { return index > other.index; }
  constexpr bool operator<=(const index_iterator& other) const { return index <= other.index; }
  constexpr bool operator>=(const index_iterator& other) const { return index >= other.index; }
};

}  // namespace tickwise::engine
