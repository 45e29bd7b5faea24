#pragma once

#include <tickwise/support/vector.hpp>
#include <utility>

// A constant evaluation cannot leave heap memory to the next one, so state crosses over as flat words.
// A class takes part by listing its fields once:
//
//   template <class Archive> constexpr void archive(Archive& field) { field(queue, clock, count); }
//
// A field is such a class, a vector, a scalar, or a record without pointers and without padding.

namespace tickwise::engine {

/// Walks the fields, and hands `Visitor` each run of records.
template <class Visitor>
struct field_walker {
  template <class... Fields>
  constexpr void operator()(Fields&... fields) {
    (walk(fields), ...);
  }

 private:
  friend Visitor;
  constexpr field_walker() = default;

  template <class T>
  static constexpr bool lists_fields = requires(T& field, field_walker& walker) { field.archive(walker); };

  template <class T>
  constexpr void walk(T& field) {
    if constexpr (lists_fields<T>) {
      field.archive(*this);
    } else {
      static_cast<Visitor*>(this)->records(&field, 1);
    }
  }

  template <class T>
  constexpr void walk(vector<T>& field) {
    int size = field.size;
    static_cast<Visitor*>(this)->records(&size, 1);
    field.reserve(size), field.size = size;
    if constexpr (lists_fields<T> || requires { field.items->capacity; }) {
      for (int i = 0; i < size; ++i) walk(field.items[i]);
    } else {
      static_cast<Visitor*>(this)->records(field.items, size);
    }
  }
};

inline constexpr int word_size = sizeof(int);

template <class T>
inline constexpr int words_in = (static_cast<int>(sizeof(T)) + word_size - 1) / word_size;

/// Whether a value is a word as it stands.
template <class T>
concept is_word = sizeof(T) <= sizeof(int) && requires(T value) { static_cast<int>(value); };

template <class T>
struct words_of {
  static_assert(sizeof(T) % sizeof(int) == 0, "tickwise: an archived record is a whole number of ints");
  int words[words_in<T>];
};

/// What freezing would take, found without touching the records.
struct surveyor : field_walker<surveyor> {
  constexpr surveyor() = default;

  long long words = 0;
  long long steps = 0;  // for freezing, and about as many for thawing

  template <class T>
  constexpr void records(const T* /*first*/, int count) {
    words += static_cast<long long>(count) * words_in<T>, steps += 20 + count * (is_word<T> ? 3LL : 4LL);
  }
};

// Each record is copied in a single statement, because Clang counts statements.

struct freezer : field_walker<freezer> {
  int* next;

  constexpr explicit freezer(int* words) : next(words) {}

  template <class T>
  constexpr void records(const T* first, int count) {
    if constexpr (is_word<T>) {
      for (int i = 0; i < count; ++i)
        *next++ = static_cast<int>(first[i]);  // NOLINT(bugprone-signed-char-misuse): cast back alike
    } else {
      for (int i = 0; i < count; ++i)
        write(__builtin_bit_cast(words_of<T>, first[i]), std::make_integer_sequence<int, words_in<T>>{});
    }
  }

 private:
  template <class Record, int... Word>
  constexpr void write(const Record& record, std::integer_sequence<int, Word...> /*words*/) {
    ((next[Word] = record.words[Word]), ...), next += sizeof...(Word);
  }
};

struct thawer : field_walker<thawer> {
  const int* next;

  constexpr explicit thawer(const int* words) : next(words) {}

  template <class T>
  constexpr void records(T* first, int count) {
    if constexpr (is_word<T>) {
      for (int i = 0; i < count; ++i) first[i] = static_cast<T>(*next++);
    } else {
      read(first, count, std::make_integer_sequence<int, words_in<T>>{});
    }
  }

 private:
  template <class T, int... Word>
  constexpr void read(T* first, int count, std::integer_sequence<int, Word...> /*words*/) {
    for (int i = 0; i < count; ++i, next += sizeof...(Word))
      first[i] = __builtin_bit_cast(T, words_of<T>{{next[Word]...}});
  }
};

}  // namespace tickwise::engine
