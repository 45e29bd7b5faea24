#pragma once

#include <tickwise/search/order_list.hpp>
#include <tickwise/search/trail.hpp>

namespace tickwise::engine {

/// What a search has found. Texts are ids in the program's pool.
///
/// After a refusal the orders are only some. So they are if a property was sought: then it holds of every run
/// if it holds of all of them, and otherwise the last one breaks it.
struct answer {
  order_list orders{};  // once the search is done, by stall, the habitual one first among equals
  vector<int> assumptions;
  problem refusal;
  outcome unfinished;   // what the refused run had printed
  unsigned traits = 0;  // that a replay must start with
  int runs = 0;
  int states = 0;  // that the surveys went on from

  constexpr bool complete() const { return refusal.kind == problem_kind::no_problem; }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(orders, assumptions, refusal, unfinished, traits, runs, states);
  }
};

constexpr void add_missing(vector<int>& known, const vector<int>& more) {
  for (const int each : more) {
    bool is_known = false;
    for (const int other : known) is_known |= other == each;
    if (!is_known) known.push(each);
  }
}

constexpr void hash_outcome(const outcome& result, hasher& hash) {
  for (int i = 0; i < result.lines.size; ++i) hash.add(result.lines.items[i]);
  for (const run_error& error : result.errors) {
    hash.add(-2 - static_cast<int>(error.kind));
    hash.add(error.name);
    hash.add(error.message);
  }
  for (const stuck_call& each : result.stuck)
    if (each.is_a_hang != 0) hash.add(-4 - each.site);
  hash.add(result.final_state);
  hash.add(result.never_exits ? none : result.exit_code & 0xffff);
}

}  // namespace tickwise::engine
