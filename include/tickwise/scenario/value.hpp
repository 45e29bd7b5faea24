#pragma once

#include <tickwise/support/vector.hpp>

namespace tickwise::engine {

/// What a scenario's variables and promises hold.
struct scenario_value {
  enum class type : int {
    undefined,
    timer,
    immediate,
    frame_request,
    observer,
    promise,
    own_promise,  // made by new_promise, so the scenario can settle it
    error,        // `id` is the instruction that made it
    function,     // from here on callable; `id` is the body's first instruction
    finally_handler,
    continuation,
    resolver,
    thrower,
  };

  type is = type::undefined;
  int id = none;
  int executor = none;  // the promise of the enclosing new_promise
  int async = none;     // the promise of the async function that a continuation resumes
};

}  // namespace tickwise::engine
