#pragma once

namespace tickwise::engine {

/// In the compiler. Building a program cannot pause, and must leave room to freeze what was built.
inline constexpr long long most_steps_to_build = 750'000;

/// Where a search gives up. Steps are about one statement of Clang's constant evaluator each.
struct search_limits {
  long long steps = 50'000'000'000;  // all runs together
  long long run_steps = 40'000'000'000;
  int callbacks = 200'000;  // in one run
  int lines = 100'000;      // printed in one run
  int orders = 10'000;
  int source_bytes = 1 << 20;
  int nesting = 200;  // of brackets and statements in source text
  int call_depth = 3'500;
  long long memory_bytes = 256LL << 20;
  // The compiler is some ten thousand times slower, so there these apply as well.
  long long compile_steps = 14'000'000;  // half as many in one run
  int compile_callbacks = 4'000;
  bool as_in_the_compiler = false;
};

/// The field of `search_limits` that a search has run into, if one would help.
enum class limit_kind : int {
  no_limit,
  steps,
  run_steps,
  callbacks,
  lines,
  orders,
  source_bytes,
  nesting,
  call_depth,
  memory_bytes,
  compile_steps,
  compile_callbacks,
};

}  // namespace tickwise::engine
