#include "questions.hpp"

#include <iterator>

namespace tickwise::tools {
namespace {

struct question_words {
  const char* name;
  const char* asks;
  const char* rule;
};

// clang-format off
// In the order of engine::question.
constexpr question_words questions[] = {
    {"engine", "which browser's rules apply",
     "Browsers differ here."},
    {"stall", "how much time passes",
     "A run can lose time between any two readings of the clock."},
    {"later_time", "which of two times is the later",
     "A timer that is set again counts from the clock at that moment, so a stall moves its deadline."},
    {"timer_order", "which timer expires first",
     "Each timer counts from the moment it was set, so a stall can change which of two expires first."},
    {"timer_due", "whether a timer is due",
     "A timer runs only if it is due when the loop looks at the clock, so a stall can move it before or after other work."},
    {"batch_yields", "whether the timers give way",
     "Firefox runs due timers back to back, but gives way to other tasks once that has taken 4 ms."},
    {"completion", "which request completes, if any",
     "I/O is done by other threads, so nothing fixes in which turn, or in which order, requests complete."},
    {"task_source", "which task runs next",
     "A browser may take its next task from any source that has one ready, and render between any two."},
    {"spurious_wakeup", "whether Node's own work comes in",
     "Work of Node's own can come in any turn, and lets an unreferenced immediate, or ticks that a throw left behind, run."},
    {"cycle_exit", "in which turn the polling ends",
     "The program polls, and what it waits for can happen in any turn of its cycle."},
    {"program", "which way a branch goes",
     "The run branches on the clock, on chance or on an answer from outside."},
};
// clang-format on
static_assert(std::size(questions) == static_cast<std::size_t>(engine::question::program) + 1);

}  // namespace

const char* name_of(engine::question about) { return questions[static_cast<int>(about)].name; }

const char* what_is_open(engine::question about) { return questions[static_cast<int>(about)].asks; }

const char* rule_behind(engine::question about, bool is_by_standard) {
  if (is_by_standard && about == engine::question::timer_order)
    return "HTML lets a timer be late: it need only follow those that were set before it with no longer a delay.";
  return questions[static_cast<int>(about)].rule;
}

}  // namespace tickwise::tools
