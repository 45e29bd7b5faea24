#pragma once

#include <tickwise/query/orders.hpp>

// From an answer to the arrays of its `order_table`.

namespace tickwise::engine {

constexpr int words_to_flatten(const answer& found, const text_pool& texts) {
  int count = order_table::header_size + found.assumptions.size + texts.size();
  for (const order_list::record& each : found.orders.records)
    count += 1 + order_table::order_header_size + each.line_count +
             order_table::error_size * each.error_count + each.choice_count;
  return count;
}

constexpr long long steps_to_flatten(const answer& found, const text_pool& texts) {
  return 4LL * words_to_flatten(found, texts) + 30LL * found.orders.size() + 3LL * texts.bytes();
}

/// An incomplete answer keeps no orders, so that none is taken for all of them.
constexpr void keep_only_refusal(answer& found, text_pool& texts) {
  text_pool message;
  found.refusal.message = message.add_distinct(texts[found.refusal.message]);
  texts = static_cast<text_pool&&>(message);
  found.orders.records.size = found.assumptions.size = 0;
}

/// Returns where the next order starts.
constexpr int flatten_order(const order_list& orders, int index, int* words, int at) {
  const order_list::record order = orders.records.items[index];
  const int* const listed = orders.words.items;
  int hang = order_table::no_hang;
  for (int i = order.first_stuck + order.stuck_count; i-- > order.first_stuck;)
    if (orders.stuck.items[i].is_a_hang != 0) hang = orders.stuck.items[i].awaited;
  words[at++] = static_cast<int>(order.stall);
  words[at++] = order.exit_code;
  words[at++] = order.never_exits;
  words[at++] = hang;
  words[at++] = order.final_state;
  words[at++] = order.line_count;
  words[at++] = order.error_count;
  words[at++] = order.choice_count;
  for (int i = 0; i < order.line_count; ++i) words[at + i] = listed[order.first_line + i];
  at += order.line_count;
  for (int i = order.first_error; i < order.first_error + order.error_count; ++i) {
    words[at++] = static_cast<int>(orders.errors.items[i].kind);
    words[at++] = orders.errors.items[i].name;
    words[at++] = orders.errors.items[i].message;
  }
  for (int i = 0; i < order.choice_count; ++i) words[at + i] = listed[order.first_choice + i];
  return at + order.choice_count;
}

/// Writes `words_to_flatten` words, and all the pool's characters.
constexpr void flatten(const answer& found, const text_pool& texts, int type_count, int* words, char* chars) {
  using table = order_table;
  words[table::problem_at] = static_cast<int>(found.refusal.kind);
  words[table::message_at] = found.refusal.message;
  words[table::line_at] = found.refusal.line;
  words[table::column_at] = found.refusal.column;
  words[table::limit_at] = static_cast<int>(found.refusal.limit);
  words[table::runs_at] = found.runs;
  words[table::traits_at] = static_cast<int>(found.traits);
  words[table::char_count_at] = texts.bytes();
  words[table::type_count_at] = type_count;
  int at = table::header_size + (words[table::count_at] = found.orders.size());
  for (int i = 0; i < found.orders.records.size; ++i)
    at = flatten_order(found.orders, i, words, words[table::header_size + i] = at);
  words[table::assumptions_at] = at;
  for (int i = 0; i < found.assumptions.size; ++i) words[at++] = found.assumptions.items[i];
  words[table::texts_at] = at;
  const int* const ends = texts.ends().items;
  for (int i = 0, count = texts.size(); i < count; ++i) words[at++] = ends[i];
  const char* const all = texts.chars().items;
  for (int i = 0, count = texts.bytes(); i < count; ++i) chars[i] = all[i];
}

/// The arrays of an `order_table`, on the heap.
template <class = void>
struct flat_answer {
  vector<int> words;
  vector<char> chars;
  vector<type_line> types;

  /// It may spoil the answer and the program's texts.
  template <class Program>
  constexpr flat_answer(answer& found, Program& code) {
    if (!found.complete()) {
      keep_only_refusal(found, code.texts);
    } else if constexpr (requires { code.types; }) {
      types = code.types;
    }
    words.resize(words_to_flatten(found, code.texts));
    chars.resize(code.texts.bytes());
    flatten(found, code.texts, types.size, words.items, chars.items);
  }

  constexpr order_table table() const { return {words.items, chars.items, types.items}; }
};

}  // namespace tickwise::engine
