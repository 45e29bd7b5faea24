#pragma once

#include <tickwise/support/vector.hpp>

// A constant evaluation cannot leave heap memory to the next one, so state crosses over in fixed arrays.
// A class takes part by listing its fields once:
//
//   template <class Archive> constexpr void archive(Archive& field) { field(queue, clock, count); }
//
// A field is such a class, a vector, a scalar, or a record of up to 13 eight-byte words without pointers
// and without padding.

namespace tickwise::engine {

/// Counts what copying some state would take.
struct census {
  long long steps = 0;

  template <class... Fields>
  constexpr void operator()(Fields&... fields);

 private:
  template <class T>
  constexpr void count(T& field);
  template <class T>
  constexpr void count(vector<T>& field);
};

template <class T>
concept lists_fields = requires(T& object, census& field) { object.archive(field); };

template <class T>
concept owns_memory = __is_class(T) && (!__is_trivially_copyable(T) || lists_fields<T>);

template <class... Fields>
constexpr void census::operator()(Fields&... fields) {
  (count(fields), ...);
}

template <class T>
constexpr void census::count(T& field) {
  if constexpr (lists_fields<T>) field.archive(*this);
}

template <class T>
constexpr void census::count(vector<T>& field) {
  steps += 6 + 2LL * field.size;
  if constexpr (owns_memory<T>)
    for (T& item : field) count(item);
}

/// Assigns the fields that `from` lists, which it must do in one call.
template <lists_fields T>
constexpr void copy_fields(T& to, T& from) {
  auto assign = [&](auto&... targets) {
    auto read = [&](auto&... sources) { ((targets = sources), ...); };
    from.archive(read);
  };
  to.archive(assign);
}

template <int Words>
struct frozen_record {
  long long words[Words];
};

inline constexpr int words_on_a_shelf = 100'000;

/// Frozen records of one size. Moving a whole record costs a compiler a third of moving its words one by one.
template <int Words>
struct shelf {
  static constexpr int capacity = words_on_a_shelf / Words;
  frozen_record<Words> records[capacity];
};

/// How much of each shelf is used, by the size of its records; the scalars come first.
struct shelf_marks {
  int used[14];
};

/// The compilers pay only for the part of these arrays that is written.
template <int... Words>
struct shelves : shelf<Words>... {
  static constexpr int capacity = 200'000;
  long long scalars[capacity]{};
  shelf_marks bookmark{};
};

using frozen_state = shelves<1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13>;

class freezer {
 public:
  long long steps = 0;  // about as many again thaw it
  long long most_steps;

  constexpr freezer(frozen_state& to, long long room) : most_steps(room), to_(to) {}

  /// A thawer can start from here.
  constexpr void set_bookmark() { to_.bookmark = marks_; }

  /// False if it ran out of steps or of room, and so left something out.
  constexpr bool succeeded() const { return steps <= most_steps; }

  template <class... Fields>
  constexpr void operator()(Fields&... fields) {
    (write(fields), ...);
  }

 private:
  template <class T>
  constexpr void write(T& field) {
    if constexpr (!__is_class(T))
      write_scalar(static_cast<long long>(field));
    else if constexpr (lists_fields<T>)
      field.archive(*this);
    else if (const int start = claim(sizeof(T) / 8, 1); start != none)
      static_cast<shelf<sizeof(T) / 8>&>(to_).records[start] =
          __builtin_bit_cast(frozen_record<sizeof(T) / 8>, field);
  }

  template <class T>
  constexpr void write(vector<T>& field) {
    const int count = field.size;
    write_scalar(count);
    if (count == 0) return;
    if constexpr (owns_memory<T>) {
      steps += 2;
      for (int i = 0; i < count && succeeded(); ++i) write(field.items[i]);
    } else if (const int start = claim(__is_class(T) ? sizeof(T) / 8 : 0, count); start != none) {
      const T* const from = field.items;
      if constexpr (__is_class(T)) {
        auto* const to = static_cast<shelf<sizeof(T) / 8>&>(to_).records + start;
        for (int i = 0; i < count; ++i) to[i] = __builtin_bit_cast(frozen_record<sizeof(T) / 8>, from[i]);
      } else {
        long long* const to = to_.scalars + start;
        // NOLINTNEXTLINE(bugprone-signed-char-misuse): it is cast back alike
        for (int i = 0; i < count; ++i) to[i] = static_cast<long long>(from[i]);
      }
    }
  }

  /// Most fields are scalars or empty vectors, so those take a short way.
  constexpr void write_scalar(long long word) {
    steps += marks_.used[0] < frozen_state::capacity ? (to_.scalars[marks_.used[0]++] = word, 8) : most_steps;
  }

  constexpr int claim(int words, int count) {
    const int capacity = words == 0 ? frozen_state::capacity : words_on_a_shelf / words;
    marks_.used[words] += count;
    steps += marks_.used[words] > capacity ? most_steps : 18 + 2LL * count;
    return steps > most_steps ? none : marks_.used[words] - count;
  }

  frozen_state& to_;
  shelf_marks marks_{};
};

class thawer {
 public:
  constexpr thawer(const frozen_state& from, const shelf_marks& start) : from_(from), marks_(start) {}

  template <class... Fields>
  constexpr void operator()(Fields&... fields) {
    (read(fields), ...);
  }

 private:
  template <class T>
  constexpr void read(T& field) {
    if constexpr (lists_fields<T>)
      field.archive(*this);
    else if constexpr (__is_class(T))
      read(&field, 1);
    else
      field = static_cast<T>(from_.scalars[marks_.used[0]++]);
  }

  template <class T>
  constexpr void read(vector<T>& field) {
    const int size = static_cast<int>(from_.scalars[marks_.used[0]++]);
    if (size == 0) return static_cast<void>(field.size = 0);
    // Most go on growing, and moving them again would cost as much as thawing them.
    field.reserve(__is_trivially_constructible(T) ? 2 * size + 64 : size), field.size = size;
    if constexpr (owns_memory<T>) {
      for (int i = 0; i < size; ++i) read(field.items[i]);
    } else {
      read(field.items, size);
    }
  }

  template <class T>
  constexpr void read(T* first, int count) {
    if constexpr (__is_class(T)) {
      using its_shelf = shelf<sizeof(T) / 8>;
      const auto* const from = from_.its_shelf::records + (marks_.used[sizeof(T) / 8] += count) - count;
      for (int i = 0; i < count; ++i) first[i] = __builtin_bit_cast(T, from[i]);
    } else {
      const long long* const from = from_.scalars + (marks_.used[0] += count) - count;
      for (int i = 0; i < count; ++i) first[i] = static_cast<T>(from[i]);
    }
  }

  const frozen_state& from_;
  shelf_marks marks_{};
};

}  // namespace tickwise::engine
