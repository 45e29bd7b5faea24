#pragma once

#include <tickwise/query/index_iterator.hpp>
#include <tickwise/scenario/type_label.hpp>
#include <tickwise/search/answer.hpp>
#include <tickwise/support/checked_index.hpp>
#include <tickwise/support/text_pool.hpp>

// An answer as flat arrays, which a constant can keep, and the views that users read it through.

namespace tickwise::engine {

enum class label_kind : int { line, type, uncaught, exit_status, never_exits, hang };

/// A printed line, an emitted type, the name of an uncaught error, or how a run ends.
struct label_view {
  text_view text;
  label_kind kind = label_kind::line;
  const type_tag* type = nullptr;
  int status = 0;

  constexpr bool is_printed() const { return kind <= label_kind::type; }
  constexpr bool is_ending() const { return kind >= label_kind::exit_status; }

  friend constexpr bool operator==(const label_view& a, const label_view& b) {
    return a.kind == b.kind && a.status == b.status &&
           (a.kind == label_kind::type ? is_same_type(a.type, b.type) : a.text == b.text);
  }
};

/// All that a parent process sees of an exit code.
constexpr int status_of(int exit_code) { return exit_code & 0xff; }

constexpr label_view ending_label(int exit_code, bool runs_for_ever) {
  return runs_for_ever ? label_view{{}, label_kind::never_exits}
                       : label_view{{}, label_kind::exit_status, nullptr, status_of(exit_code)};
}

/// The stuck call that makes a run fail, or null.
constexpr const stuck_call* first_hang(const outcome& result) {
  for (const stuck_call& each : result.stuck)
    if (each.is_a_hang != 0) return &each;
  return nullptr;
}

/// Words hold a header, the offset of each order, the orders, the assumptions, and where each text ends.
struct order_table {
  static constexpr int problem_at = 0, message_at = 1, line_at = 2, column_at = 3, limit_at = 4, runs_at = 5,
                       traits_at = 6, char_count_at = 7, type_count_at = 8, count_at = 9, assumptions_at = 10,
                       texts_at = 11, header_size = 12;
  // Of each order.
  static constexpr int stall_at = 0, exit_code_at = 1, never_exits_at = 2, hang_at = 3, final_state_at = 4,
                       lines_at = 5, errors_at = 6, choices_at = 7, order_header_size = 8;
  static constexpr int no_hang = -2;
  static constexpr int error_size = 3;

  const int* words = nullptr;
  const char* chars = nullptr;
  const type_line* types = nullptr;

  constexpr problem_kind problem() const { return static_cast<problem_kind>(words[problem_at]); }
  constexpr bool complete() const { return words[problem_at] == 0; }
  constexpr int size() const { return words[count_at]; }

  constexpr label_view label(int id) const {
    const int start = id == 0 ? 0 : words[words[texts_at] + id - 1], end = words[words[texts_at] + id];
    for (int i = words[type_count_at]; i-- > 0;)
      if (types[i].line == id) return {{chars + start, end - start}, label_kind::type, types[i].tag};
    return start == end ? label_view{} : label_view{{chars + start, end - start}};
  }

  /// The texts of all lines and messages, end to end.
  constexpr text_view all_text() const { return {chars, words[char_count_at]}; }

  /// Why there is no answer.
  constexpr text_view message() const { return complete() ? text_view{} : label(words[message_at]).text; }
};

}  // namespace tickwise::engine

namespace tickwise {

/// A throw or a rejection that nothing handled.
struct order_error {
  bool is_rejection;
  engine::text_view name;
  engine::text_view message;
};

/// One order: a range of its lines.
class order_view {
 public:
  int stall_ms = 0;  // the least stall that produces it
  int exit_code = 0;
  bool never_exits = false;
  bool hangs = false;  // it runs out of work while an `await` still waits

  constexpr order_view() = default;
  constexpr order_view(engine::order_table from, int index)
      : table_(from), words_(from.words + from.words[table::header_size + index]) {
    stall_ms = words_[table::stall_at];
    exit_code = words_[table::exit_code_at];
    never_exits = words_[table::never_exits_at] != 0;
    hangs = words_[table::hang_at] != table::no_hang;
  }

  constexpr int size() const { return words_[table::lines_at]; }
  constexpr engine::text_view operator[](int line) const {
    return label(engine::checked_index(line, size())).text;
  }
  constexpr auto begin() const;
  constexpr auto end() const;

  constexpr int error_count() const { return words_[table::errors_at]; }
  constexpr order_error error(int index) const {
    const int* const entry = words_ + table::order_header_size + size() +
                             table::error_size * engine::checked_index(index, error_count());
    return {entry[0] != 0, table_.label(entry[1]).text, table_.label(entry[2]).text};
  }

  /// If it hangs: what is waited for, in words.
  constexpr engine::text_view awaited() const { return text_at(table::hang_at); }
  /// How its final state came about, if the search was asked for that: see scenario/state_space.hpp.
  constexpr engine::text_view final_state_path() const { return text_at(table::final_state_at); }

  /// The option taken at each fork, for a replay.
  constexpr int choice_count() const { return words_[table::choices_at]; }
  constexpr int choice(int index) const {
    return words_[table::order_header_size + size() + table::error_size * error_count() +
                  engine::checked_index(index, choice_count())];
  }

  /// The lines, then the errors, and last how it ends.
  constexpr engine::label_view label(int index) const {
    return index >= 0 && index < words_[table::lines_at]
               ? table_.label(words_[table::order_header_size + index])
           : index == label_count() - 1
               ? engine::ending_label(exit_code, never_exits)
               : engine::label_view{error(index - size()).name, engine::label_kind::uncaught};
  }
  constexpr int label_count() const { return words_[table::lines_at] + words_[table::errors_at] + 1; }

 private:
  using table = engine::order_table;

  constexpr engine::text_view text_at(int word) const {
    return words_[word] < 0 ? engine::text_view{} : table_.label(words_[word]).text;
  }

  table table_;
  const int* words_ = nullptr;
};

constexpr auto order_view::begin() const {
  return engine::index_iterator<order_view, engine::text_view>{*this, 0};
}
constexpr auto order_view::end() const {
  return engine::index_iterator<order_view, engine::text_view>{*this, size()};
}

/// Every order of a program on a host, by stall.
struct order_range {
  engine::order_table table;

  constexpr int size() const { return table.size(); }
  constexpr order_view operator[](int index) const {
    return {table, engine::checked_index(index, table.size())};
  }
  constexpr auto begin() const { return engine::index_iterator<order_range, order_view>{*this, 0}; }
  constexpr auto end() const { return engine::index_iterator<order_range, order_view>{*this, size()}; }

  /// What a replay must start its trail with.
  constexpr unsigned traits() const { return static_cast<unsigned>(table.words[table.traits_at]); }

  /// What the answer takes for granted, such as that a file exists.
  constexpr int assumption_count() const {
    return table.words[table.texts_at] - table.words[table.assumptions_at];
  }
  constexpr engine::text_view assumption(int index) const {
    return table
        .label(
            table.words[table.words[table.assumptions_at] + engine::checked_index(index, assumption_count())])
        .text;
  }
};

}  // namespace tickwise
