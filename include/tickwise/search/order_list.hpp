#pragma once

#include <tickwise/loop/outcome.hpp>
#include <tickwise/support/hash.hpp>

namespace tickwise::engine {

/// One distinct way in which a program can end, with the cheapest run found for it.
struct found_order {
  outcome result;
  long long stall = 0;
  vector<int> witness;  // the option taken at each fork: replaying them prints it again
};

/// The orders of a search. Their lists lie end to end in shared vectors, because a compiler pays for each
/// vector that it makes, moves or freezes.
struct order_list {
  /// A `found_order`, with each list as its first index and its length.
  struct record {
    hash_code key;  // of its outcome
    long long stall;
    int first_line, line_count, first_choice, choice_count;  // in `words`
    int first_error, error_count, first_stuck, stuck_count;
    int final_state, exit_code, never_exits, unused;
  };

  vector<record> records;
  vector<int> words;
  vector<run_error> errors;
  vector<stuck_call> stuck;

  constexpr int size() const { return records.size; }

  /// Returns its index. It has no witness yet.
  constexpr int add(const outcome& result, hash_code key, long long stall) {
    const int index = records.push({key, stall, words.size, result.lines.size, 0, 0, errors.size,
                                    result.errors.size, stuck.size, result.stuck.size, result.final_state,
                                    result.exit_code, result.never_exits ? 1 : 0, 0});
    words.append(result.lines.items, result.lines.size);
    for (int i = 0; i < result.errors.size; ++i) errors.push(result.errors.items[i]);
    for (int i = 0; i < result.stuck.size; ++i) stuck.push(result.stuck.items[i]);
    return index;
  }

  /// A copy that owns its lists.
  template <class Order = found_order>
  constexpr Order operator[](int index) const {
    const record& listed = records[index];
    Order made{{{}, {}, {}, listed.final_state, listed.exit_code, listed.never_exits != 0}, listed.stall, {}};
    for (int i = 0; i < listed.line_count; ++i) made.result.lines.push(words[listed.first_line + i]);
    for (int i = 0; i < listed.error_count; ++i) made.result.errors.push(errors[listed.first_error + i]);
    for (int i = 0; i < listed.stuck_count; ++i) made.result.stuck.push(stuck[listed.first_stuck + i]);
    for (int i = 0; i < listed.choice_count; ++i) made.witness.push(words[listed.first_choice + i]);
    return made;
  }

  template <class Order = found_order>
  constexpr Order back() const {
    return (*this)[size() - 1];
  }

  template <class Order = found_order>
  constexpr vector<Order> all() const {
    vector<Order> copies;
    copies.reserve(size());
    for (int i = 0; i < size(); ++i) copies.push((*this)[i]);
    return copies;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(records, words, errors, stuck);
  }
};

}  // namespace tickwise::engine
