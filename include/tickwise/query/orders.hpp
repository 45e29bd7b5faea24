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

/// Words hold a header, the offset of each order, the orders, and for each text its start, length and type.
struct order_table {
  enum header : int {
    problem_at,
    message_at,
    line_at,
    column_at,
    count_at,
    texts_at,
    assumptions_at,
    traits_at,
    char_count_at,
    limit_at,
    runs_at,
    header_size
  };
  enum order_header : int {
    stall_at,
    exit_code_at,
    never_exits_at,
    hang_at,
    final_state_at,
    lines_at,
    errors_at,
    choices_at,
    order_header_size
  };
  static constexpr int no_hang = -2;
  static constexpr int error_size = 3;
  static constexpr int text_size = 3;

  const int* words = nullptr;
  const char* chars = nullptr;
  const type_line* types = nullptr;

  constexpr problem_kind problem() const { return static_cast<problem_kind>(words[problem_at]); }
  constexpr bool complete() const { return words[problem_at] == 0; }
  constexpr int size() const { return words[count_at]; }

  constexpr label_view label(int id) const {
    const int* const entry = words + words[texts_at] + text_size * id;
    const text_view text = entry[1] == 0 ? text_view{} : text_view{chars + entry[0], entry[1]};
    return entry[2] == none ? label_view{text} : label_view{text, label_kind::type, types[entry[2]].tag};
  }

  /// The texts of all lines and messages, end to end.
  constexpr text_view all_text() const { return {chars, words[char_count_at]}; }

  /// Why there is no answer.
  constexpr text_view message() const { return complete() ? text_view{} : label(words[message_at]).text; }
};

/// The arrays of an `order_table`, on the heap.
class flat_answer {
 public:
  vector<int> words;
  vector<char> chars;
  vector<type_line> types;

  /// An incomplete answer keeps no orders, so that none is taken for all of them.
  constexpr flat_answer(const answer& found, const text_pool& pool, const vector<type_line>& printed_types)
      : types(printed_types) {
    const int count = found.complete() ? found.orders.size : 0;
    renamed_.resize(pool.size(), none);
    words.reserve(64 + 4 * pool.size()), chars.reserve(pool.bytes());
    words.resize(order_table::header_size + count);
    words.items[order_table::problem_at] = static_cast<int>(found.refusal.kind);
    words.items[order_table::message_at] = found.complete() ? none : keep(found.refusal.message);
    words.items[order_table::line_at] = found.refusal.line;
    words.items[order_table::column_at] = found.refusal.column;
    words.items[order_table::limit_at] = static_cast<int>(found.refusal.limit);
    words.items[order_table::runs_at] = found.runs;
    words.items[order_table::count_at] = count;
    words.items[order_table::traits_at] = static_cast<int>(found.traits);
    for (int i = 0; i < count; ++i) {
      words.items[order_table::header_size + i] = words.size;
      add(found.orders.items[i]);
    }
    words.items[order_table::assumptions_at] = words.size;
    for (const int each : found.assumptions) words.push(keep(each));
    words.items[order_table::texts_at] = words.size;
    for (const int id : kept_) {
      const text_view text = pool[id];
      int type = types.size - 1;
      while (type >= 0 && types.items[type].line != id) --type;
      const int entry[] = {chars.size, text.length, type};
      words.append(entry, order_table::text_size);
      chars.append(text.chars, text.length);
    }
    words.items[order_table::char_count_at] = chars.size;
  }

  constexpr order_table table() const { return {words.items, chars.items, types.items}; }

 private:
  constexpr int keep(int id) {
    if (id == none) return none;
    return renamed_.items[id] != none ? renamed_.items[id] : renamed_.items[id] = kept_.push(id);
  }

  constexpr void add(const found_order& order) {
    const outcome& result = order.result;
    const stuck_call* const hang = first_hang(result);
    const int header[] = {static_cast<int>(order.stall),
                          result.exit_code,
                          result.never_exits ? 1 : 0,
                          hang == nullptr ? order_table::no_hang : keep(hang->awaited),
                          keep(result.final_state),
                          result.lines.size,
                          result.errors.size,
                          order.witness.size};
    words.append(header, order_table::order_header_size);
    for (int i = 0; i < result.lines.size; ++i) words.push(keep(result.lines.items[i]));
    for (int i = 0; i < result.errors.size; ++i) {
      const run_error& error = result.errors.items[i];
      words.push(static_cast<int>(error.kind));
      words.push(keep(error.name));
      words.push(keep(error.message));
    }
    words.append(order.witness.items, order.witness.size);
  }

  vector<int> renamed_;
  vector<int> kept_;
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
