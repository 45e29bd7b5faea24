#pragma once

#include <tickwise/loop/outcome.hpp>
#include <tickwise/loop/profile.hpp>

// Words for the bounds of a search, which the compiler's errors and the program's reports share.

namespace tickwise::engine {

/// The field of `search_limits`.
template <class = void>
constexpr const char* name_of(limit_kind limit) {
  constexpr const char* names[] = {"",           "steps",        "run_steps",     "callbacks",
                                   "lines",      "orders",       "source_bytes",  "nesting",
                                   "call_depth", "memory_bytes", "compile_steps", "compile_callbacks"};
  static_assert(sizeof names / sizeof *names == static_cast<int>(limit_kind::compile_callbacks) + 1);
  return names[static_cast<int>(limit)];
}

/// Whether the search was too large for its number of runs, which a smaller stall budget cuts down.
constexpr bool has_too_many_runs(limit_kind limit, int runs) {
  return runs > 1 &&
         (limit == limit_kind::steps || limit == limit_kind::compile_steps || limit == limit_kind::orders);
}

template <class = void>
constexpr text describe_budget(const profile& host) {
  text words;
  words << "stall budget " << host.stall_budget
        << (host.allows_routine_lateness ? " ms plus routine lateness" : " ms, exact");
  return words;
}

}  // namespace tickwise::engine
