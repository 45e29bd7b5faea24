#pragma once

#include <tickwise/support/vector.hpp>

// A constant evaluation cannot leave heap memory to the next one, so state crosses over as flat words.
// A class takes part by listing its fields once:
//
//   template <class Archive> constexpr void archive(Archive& field) { field(queue, clock, count); }
//
// A field is such a class, a vector, a scalar, or a record without pointers and without padding.

namespace tickwise::engine {

template <class T>
struct words_of {
  static_assert(sizeof(T) % sizeof(int) == 0, "tickwise: an archived record is a whole number of ints");
  int words[sizeof(T) / sizeof(int)];
};

/// Writes fields as words.
struct freezer {
  vector<int> words;

  template <class... Fields>
  constexpr void operator()(Fields&... fields) {
    (put(fields), ...);
  }

 private:
  template <class T>
  constexpr void put(vector<T>& field) {
    words.push(field.size);
    if constexpr (requires { words.append(field.items, 0); }) {
      words.append(field.items, field.size);
    } else {
      for (int i = 0; i < field.size; ++i) put(field.items[i]);
    }
  }

  template <class T>
  constexpr void put(T& field) {
    if constexpr (requires { field.archive(*this); }) {
      field.archive(*this);
    } else if constexpr (sizeof(T) < sizeof(int)) {
      words.push(static_cast<int>(field));
    } else {
      words.append(__builtin_bit_cast(words_of<T>, field).words, sizeof(T) / sizeof(int));
    }
  }
};

/// Reads back what a freezer wrote.
struct thawer {
  const int* next;

  template <class... Fields>
  constexpr void operator()(Fields&... fields) {
    (take(fields), ...);
  }

 private:
  template <class T>
  constexpr void take(vector<T>& field) {
    field.size = 0;
    field.reserve(*next);
    field.size = *next++;
    for (int i = 0; i < field.size; ++i) take(field.items[i]);
  }

  template <class T>
  constexpr void take(T& field) {
    if constexpr (requires { field.archive(*this); }) {
      field.archive(*this);
    } else if constexpr (sizeof(T) < sizeof(int)) {
      field = static_cast<T>(*next++);
    } else {
      words_of<T> read;
      for (int i = 0; i < static_cast<int>(sizeof(T) / sizeof(int)); ++i) read.words[i] = *next++;
      field = __builtin_bit_cast(T, read);
    }
  }
};

}  // namespace tickwise::engine
