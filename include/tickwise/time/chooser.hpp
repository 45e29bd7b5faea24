#pragma once

#include <tickwise/time/moment.hpp>

namespace tickwise::engine {

/// Something that the rules leave open.
enum class question : int {
  engine,           // which browser engine's rules apply
  stall,            // how many milliseconds pass
  later_time,       // which of two times is the later
  timer_order,      // which timer expires first
  timer_due,        // whether a timer is due yet
  batch_yields,     // whether a batch of timers has run long enough to give way
  completion,       // which request completes, if any
  task_source,      // which source's task runs next
  spurious_wakeup,  // whether poll returns with nothing to do
  cycle_exit,       // where in a polling cycle the awaited event falls
  program,          // a branch of the program's own, on the clock or on chance
  shared_list,      // whether a random delay equals another, so that Node puts their timers in one list
  random_delay,     // see `delay_choice`
};

/// The options for a random delay. The last stands for the least too, and those after it for each further
/// value.
using delay_choice = int;
inline constexpr delay_choice open_delay = 0, least_delay = 1, greatest_delay = 2, exact_delay = 3;

/// What the answer to a comparison of two times decides.
enum class stake : int {
  order,  // which callback runs next
  times,  // only when later callbacks run
  wait,   // only whether the loop has to wait for the later of the two
};

/// `early <= late` in the cheapest timing, but a stall could perhaps reverse that.
struct close_times {
  moment early, late;
  question about;
  stake decides;
};

enum class reply : int {
  holds,
  reversed,
  ignored,  // it holds for now, but does not bind the rest of the run
};

/// Whoever answers the open questions of a run.
class chooser {
 public:
  /// One of `options`, from 0, which is the usual one.
  constexpr virtual int choose(int options, question about) = 0;
  constexpr virtual reply judge(const close_times& pair) = 0;
  /// The run depends on the order of two times that are close.
  constexpr virtual void note_race() = 0;

 protected:
  constexpr ~chooser() = default;
};

}  // namespace tickwise::engine
