#pragma once

#include <tickwise/scenario/instruction.hpp>

// Workers that run the same statements can swap places. Naming each instruction by its first twin lets the
// search merge states that differ only in which worker is where.

namespace tickwise::engine {

/// Equal for two statements that do the same when their bodies run.
template <class Scenario>
constexpr hash_code hash_statement(const Scenario& built, int first) {
  const auto shared = [&](int variable) {
    return variable == none ? none : built.variables.items[variable].is_read_later != 0 ? variable : -2;
  };
  const instruction* const code = built.code.items;
  hasher hash;
  hash.add(code[first].number * 64 + static_cast<int>(code[first].code));
  for (int at = first + 1; at < code[first].next; ++at) {
    const instruction& each = code[at];
    hash.add(each.second * 64LL + static_cast<int>(each.code));
    hash.add(each.number);
    hash.add(shared(each.operand) * (1LL << 32) + shared(each.result));
    hash.add((each.next == none ? 0 : each.next - at) * (1LL << 32) +
             (each.on_throw == none ? 0 : each.on_throw - at));
  }
  return hash.code;
}

/// For each instruction, the first that stands at the same place in an equal body.
template <class Scenario>
constexpr vector<int> find_twins(const Scenario& built, long long& steps) {
  vector<int> twins;
  index_map firsts;
  for (int at = 0; at < built.code.size; at = twins.size) {
    twins.push(at);
    const instruction& each = built.code[at];
    if (each.result == none || each.next == at + 1) continue;
    steps += price::entry * (each.next - at);
    int& first = firsts[hash_statement(built, at)];
    if (first == none) first = at;
    for (int offset = 1; first != at && at + offset < each.next; ++offset) twins.push(twins[first + offset]);
  }
  return twins;
}

}  // namespace tickwise::engine
