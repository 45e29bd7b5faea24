#pragma once

#include <tickwise/query/orders.hpp>

// From an answer to the arrays of its `order_table`.

namespace tickwise::engine {

constexpr int words_to_flatten(const answer& found, const text_pool& texts) {
  int count = order_table::header_size + found.assumptions.size + texts.size();
  for (int i = 0; i < found.orders.size; ++i) {
    const found_order& each = found.orders.items[i];
    count += 1 + order_table::order_header_size + each.result.lines.size +
             order_table::error_size * each.result.errors.size + each.witness.size;
  }
  return count;
}

constexpr long long steps_to_flatten(const answer& found, const text_pool& texts) {
  return 4LL * words_to_flatten(found, texts) + 30LL * found.orders.size + 3LL * texts.bytes();
}

/// An incomplete answer keeps no orders, so that none is taken for all of them.
constexpr void keep_only_refusal(answer& found, text_pool& texts) {
  text_pool message;
  found.refusal.message = message.add_distinct(texts[found.refusal.message]);
  texts = static_cast<text_pool&&>(message);
  found.orders.size = found.assumptions.size = 0;
}

/// Returns where the next order starts.
constexpr int flatten_order(const found_order& order, int* words, int at) {
  const outcome& result = order.result;
  const stuck_call* const hang = result.stuck.size == 0 ? nullptr : first_hang(result);
  words[at++] = static_cast<int>(order.stall);
  words[at++] = result.exit_code;
  words[at++] = result.never_exits ? 1 : 0;
  words[at++] = hang == nullptr ? order_table::no_hang : hang->awaited;
  words[at++] = result.final_state;
  words[at++] = result.lines.size;
  words[at++] = result.errors.size;
  words[at++] = order.witness.size;
  for (int i = 0; i < result.lines.size; ++i) words[at++] = result.lines.items[i];
  for (int i = 0; i < result.errors.size; ++i) {
    words[at++] = static_cast<int>(result.errors.items[i].kind);
    words[at++] = result.errors.items[i].name;
    words[at++] = result.errors.items[i].message;
  }
  for (int i = 0; i < order.witness.size; ++i) words[at++] = order.witness.items[i];
  return at;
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
  int at = table::header_size + (words[table::count_at] = found.orders.size);
  for (int i = 0; i < found.orders.size; ++i)
    at = flatten_order(found.orders.items[i], words, words[table::header_size + i] = at);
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
