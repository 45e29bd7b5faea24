#pragma once

#include <tickwise/js/syntax/token.hpp>

// A loop that only watches the clock, or only counts, is there to pass time. Going round it would exhaust any
// limit on steps, so the compiler marks its one comparison, and the machine then takes it in a single stride.

namespace tickwise::javascript {

/// The methods and constructors that a busy-wait may call.
constexpr bool only_reads(text_view name) {
  constexpr const char* harmless[] = {"now",    "Date", "getTime", "valueOf", "Number",
                                      "random", "sqrt", "floor",   "round"};
  for (const char* each : harmless)
    if (name == each) return true;
  return false;
}

/// `start` is the first instruction of the loop that has just been written.
constexpr void mark_idle_loop(bytecode& code, int start) {
  instruction* const all = code.instructions.items;
  const int end = code.instructions.size;
  int test = none, calls = 0, callees = 0, stores = 0, increments = 0, others = 0, exits = 0;
  if (end - start > 48) return;
  for (int i = start; i < end; ++i) {
    const instruction& each = all[i];
    const tok sign = static_cast<tok>(each.a);
    if (each.code == op::jump_if) {
      if (test != none || i == start || all[i - 1].code != op::binary) return;
      test = i - 1;
    } else if (each.code == op::call || each.code == op::construct) {
      ++calls;
    } else if (each.code == op::load || each.code == op::get) {
      const bool is_callee = each.code == op::get ? each.a != 0
                                                  : all[i + 1].code == op::pick ||
                                                        (all[i + 1].code == op::push && all[i + 1].a == 0);
      if (is_callee && only_reads(code.strings[each.b]))
        ++callees;
      else if (is_callee && each.code == op::get)
        return;
      others += each.code == op::get ? 1 : 0;
    } else if (each.code == op::store) {
      ++stores, increments += all[i - 1].code == op::unary &&
                                      all[i - 1].a == static_cast<int>(tok::increment) &&
                                      all[i - 2].code == op::load && all[i - 2].b == each.b
                                  ? 1
                                  : 0;
    } else if (each.code == op::finish || (each.code == op::jump && (each.a < start || each.a >= end))) {
      ++exits;
    } else if (each.code == op::binary || each.code == op::unary) {
      others += sign == tok::increment ? 0 : 1;
    } else if (each.code > op::strip && each.code != op::jump && each.code != op::initialize &&
               (each.code < op::enter_scope || each.code > op::renew_scope)) {
      return;
    }
  }
  if (test == none || calls != callees || all[test].a < static_cast<int>(tok::less) ||
      all[test].a > static_cast<int>(tok::at_least))
    return;
  // The branch leaves the loop, goes back to its start, or skips a `break` or a `return`.
  const instruction& branch = all[test + 1];
  const bool leaves = branch.a == none || branch.a >= end;
  if (exits != (leaves || branch.a <= test ? 0 : 1)) return;
  if (exits == 1 && all[branch.a - 1].code != op::jump && all[branch.a - 1].code != op::finish) return;
  if (calls == 0) {
    const bool counts =
        leaves && stores == 1 && increments == 1 && others == 1 && test == start + 2 &&
        all[start].code == op::load &&
        (all[test].a == static_cast<int>(tok::less) || all[test].a == static_cast<int>(tok::at_most));
    for (int i = test; counts && i < end; ++i)
      if (all[i].code == op::store && all[i].b == all[start].b && all[i].a == all[start].a &&
          (all[start + 1].code == op::push || all[start + 1].b != all[i].b))
        all[test].b = only_counts;
    return;
  }
  all[test].b =
      ((branch.b != 0) == leaves ? ends_when_true : ends_when_false) | (stores > 0 ? goes_round_again : 0);
  for (int i = start; i < end; ++i)
    if (all[i].code == op::store) all[i].code = op::store_spun;
}

}  // namespace tickwise::javascript
