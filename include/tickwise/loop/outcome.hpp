#pragma once

#include <tickwise/loop/limits.hpp>
#include <tickwise/support/vector.hpp>

// What a run leaves behind. Texts are ids in the program's pool.

namespace tickwise::engine {

enum class error_kind : int { uncaught_error, unhandled_rejection };

struct run_error {
  error_kind kind = error_kind::uncaught_error;
  int name = none;     // "TypeError"
  int message = none;  // the error's first line
  int site = 0;
};

enum class problem_kind : int {
  no_problem,
  bad_input,    // no program, or no host
  unsupported,  // the host has it, and tickwise does not
  unknowable,   // it depends on something that the model cannot know
  endless,
  over_limit,
};

/// Why there is no answer.
struct problem {
  problem_kind kind = problem_kind::no_problem;
  int message = none;
  int line = 0;  // 0 where there is no source position
  int column = 0;
  limit_kind limit = limit_kind::no_limit;
  int unused = 0;
};

/// An `await` that still waits when the run has no more work.
struct stuck_call {
  int site = 0;
  int name = none;     // of its function
  int awaited = none;  // what it waits for, in words
  int is_a_hang = 0;   // the run fails for it
};

struct outcome {
  vector<int> lines;
  vector<run_error> errors;
  vector<stuck_call> stuck;
  int final_state = none;  // as the guest numbers them
  int exit_code = 0;
  bool never_exits = false;  // it prints nothing more, but a server, a port or an interval keeps it alive

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(lines, errors, stuck, final_state, exit_code, never_exits);
  }
};

}  // namespace tickwise::engine
