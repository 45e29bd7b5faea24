#pragma once

#include <tickwise/loop/callback.hpp>
#include <tickwise/time/chooser.hpp>

namespace tickwise::engine {

/// What a program can do that makes more of the rules matter. Until it does, the loop leaves those out.
using program_trait = unsigned;
inline constexpr program_trait tells_turns_apart =
    1U << 0U;  // by unreferenced work, or by a throw that the process survives
inline constexpr program_trait has_other_tasks = 1U << 1U;  // besides timers, in a browser
inline constexpr program_trait tells_engines_apart = 1U << 2U;
inline constexpr program_trait has_late_tasks = 1U
                                                << 3U;  // after Firefox has been left with nothing but timers
inline constexpr program_trait sees_silent_tasks =
    1U << 4U;  // it can tell whether a task that has no effect has run yet

/// What the running task has just done.
enum class deed : int {
  starts,
  has_effect,  // it prints, schedules something or touches shared data; reported once
  settles,     // a promise that it did not make
  peeks,       // it learns whether such a promise has settled
  cancels,     // another task
};

enum class access_kind : int {
  read,
  write,
  add,     // a whole number to a counter, with the result unused
  insert,  // a key among others. It commutes with the like, until somebody lists the keys
};

/// A variable, a property or anything else that tasks can share, as the guest names it within one run.
struct place {
  long long holder;
  unsigned long long key;
};

/// A guest's holders have up to 33 bits. Above them is the kind of any other place.
enum class place_kind : int { guest, promise, event, lane, surroundings };

constexpr place place_of(place_kind kind, int id, unsigned long long key = 0) {
  return {static_cast<long long>(kind) << 40 | static_cast<unsigned>(id), key};
}
constexpr place_kind kind_of(place where) { return static_cast<place_kind>(where.holder >> 40); }

/// The output, the exit status and whatever else of the process a task can change.
inline constexpr place surroundings = place_of(place_kind::surroundings, 0);

/// Whoever runs a loop. It answers what the rules leave open, and hears what the run does.
class loop_driver : public chooser {
 public:
  /// Takes the current phase one step further. True ends the phase.
  constexpr virtual bool step_phase() = 0;
  constexpr virtual void note_turn() = 0;
  constexpr virtual void note(deed done) = 0;
  /// Only while `event_loop::reports_accesses`. `site` names the instruction, alike in every run.
  constexpr virtual void note_access(place /*where*/, access_kind /*how*/, int /*site*/) {}
  /// Only of an unordered loop, before and after a guest cancels an event or changes it.
  constexpr virtual void note_use(handle /*used*/, access_kind /*how*/) {}
  constexpr virtual void note_change(handle /*changed*/) {}
  /// A job that waits for two tasks runs in the drain of the later one. `note_input` follows an access by
  /// which the running task may be the earlier. `postpones` is true if the driver takes over such a job,
  /// because the tasks that have changed `inputs` could as well have been later. Or because it is one of
  /// several `peers`, which could have been inserted in another order.
  constexpr virtual void note_input() {}
  constexpr virtual bool postpones(place /*inputs*/, const callback& /*job*/, place /*peers*/) {
    return false;
  }
  /// The program has learnt something about the chance that decides a timer's delay.
  constexpr virtual void note_narrowing() {}
  /// For work that runs either within this drain or when the network answers. True if the driver has taken it
  /// over as a request, which then stands for both.
  constexpr virtual bool covers_at_once(const callback& /*work*/) { return false; }
  /// Whether a kept connection may stand for a new one too, as it can where no turns are counted and no run
  /// has told the two apart. `is_told_apart` says that this run just has.
  constexpr virtual bool equates_connections(bool /*is_told_apart*/) { return false; }
  /// The run has shown a trait that the loop was not started with, and is void.
  constexpr virtual void note_trait(program_trait trait) = 0;

 protected:
  constexpr ~loop_driver() = default;
};

enum class happening : int { callback_starts, callback_ends, printed, queued, called, thrown };

/// Told of each happening just after it, as the recorder of a trace is.
struct run_watcher {
  constexpr virtual void note(happening what, const callback& work) = 0;

 protected:
  constexpr ~run_watcher() = default;
};

}  // namespace tickwise::engine
