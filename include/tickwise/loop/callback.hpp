#pragma once

#include <tickwise/support/vector.hpp>

namespace tickwise::engine {

enum class callback_kind : int {
  nothing,
  script,               // the guest's main program
  hidden,               // the host's own, which runs no program code
  guest,                // `target` and `data` mean whatever the guest likes
  reaction,             // `target` is a promise reaction
  thenable,             // `target` is a thenable to adopt
  mutation_observers,   // the one job that serves every observer
  rejections,           // the end of a drain: report the promises that nobody handles
  unhandled_rejection,  // `target` is a promise
  rejection_handled,    // `target` is a promise
  before_exit,
  exit,
};

/// Something to run. The loop orders these and never looks inside.
struct callback {
  callback_kind kind = callback_kind::nothing;
  int target = none;
  int data = none;
  int site = 0;  // the source line that queued it
};

enum class handle_kind : int { nothing, timer, task, request };

/// Its id only says when it was made, so equal states can have unequal ids.
struct handle {
  handle_kind kind = handle_kind::nothing;
  int id = none;

  friend constexpr bool operator==(handle a, handle b) { return a.kind == b.kind && a.id == b.id; }
};

}  // namespace tickwise::engine
