#pragma once

#include <tickwise/api/dispatch.hpp>
#include <tickwise/loop/cycles.hpp>
#include <tickwise/search/answer.hpp>
#include <tickwise/support/archive.hpp>

// Of its guest the search asks, besides what api/dispatch.hpp does:
//
//   Guest::program                 shared by all runs, with `texts`, `is_module`, `refusal_on` and `archive`
//   Guest(program&, event_loop&)
//   fingerprint(hasher&)           its state, with the callbacks that `for_each_waiting` visits
//   archive                        lists that state in one call

namespace tickwise::engine {

/// One run of a program, along the trail's choices.
template <class Guest>
struct run {
  event_loop loop;
  Guest guest;

  constexpr run(typename Guest::program& code, const profile& host, trail& choices)
      : loop(host, choices, code.texts, code.is_module), guest(code, loop), code_(code) {}

  /// The same state, between two callbacks.
  constexpr explicit run(run& from) : loop(from.loop), guest(from.code_, loop), code_(from.code_) {
    loop.timers.follow(loop.clock);
    loop.clock.forget_trials();
    copy_fields(guest, from.guest);
  }

  /// Runs one callback, or does what the loop asked for instead. Returns it; `nothing` ends the run.
  /// `seen` holds the states that earlier runs went on from.
  constexpr callback step(index_map& seen) {
    const callback work = loop.next();
    if (work.kind == callback_kind::cycle_check) {
      check_for_cycle(loop, fingerprint().code);
    } else if (work.kind == callback_kind::merge_check) {
      if (!loop.choices.replaying()) merge(seen);
    } else if (work.kind != callback_kind::nothing) {
      dispatch(guest, work);
      if (loop.callbacks > loop.host.limits.callbacks) refuse_too_many_callbacks(work);
    }
    return work;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(loop, guest);
  }

 private:
  constexpr hasher fingerprint() {
    hasher hash;
    hash_queues(loop, hash);
    guest.fingerprint(hash);
    loop.choices.steps += 100 + 20 * (loop.completions.size + loop.timers.waiting);
    return hash;
  }

  constexpr void merge(index_map& seen) {
    // Most output so far is like no other run's, so only the second run to print it pays for a fingerprint.
    hasher printed;
    hash_outcome(loop.result, printed);
    loop.choices.steps += 40 + 4 * loop.result.lines.size;
    int& first_to_print = seen[printed.code];
    if (first_to_print == none) first_to_print = loop.choices.run_number;
    if (first_to_print == loop.choices.run_number) return;
    hasher hash = fingerprint();
    hash.add(static_cast<long long>(printed.code));
    hash.add(loop.clock.stall());
    hash.add(loop.must_deliver + 2 * loop.visible.relies_on_no_peek() + 4 * loop.visible.task_peeked);
    hash.add(&loop.engine() - loop.host.engines);
    if (remembers_time(loop)) loop.clock.hash_history(hash);
    int& first_visit = seen[hash.code];
    if (first_visit == none) {
      first_visit = loop.choices.position();
    } else {
      // The run that went on from here may have met a race.
      loop.choices.wake_dormant_forks();
      loop.state = run_state::abandoned;
    }
  }

  // It may well be endless, but only a cycle proves that.
  constexpr void refuse_too_many_callbacks(const callback& last) {
    if (!loop.running()) return;
    const search_limits& limits = loop.host.limits;
    text message;
    message << "the program had not ended at the limit of " << limits.callbacks << " callbacks: ";
    if (loop.callbacks - loop.callbacks_before_task > limits.callbacks / 2) {
      message << (loop.in_job ? "the microtask queue" : "the nextTick queue") << " had not emptied";
      int starved = 0;
      for_each_waiting(loop, [&](const callback& each) {
        if (starved == 0 && each.site != last.site) starved = each.site;
      });
      if (starved != 0) message << ", so what line " << starved << " queued had not run";
    } else if (loop.silent_watch.turns > 1000) {
      message << "it was still going round without printing, in a new state each time";
    } else {
      message << "it was still scheduling more, as an interval does until it is cleared";
    }
    loop.refuse(problem_kind::over_limit, message, last.site);
    const bool is_compilers = limits.as_in_the_compiler && limits.callbacks == limits.compile_callbacks;
    loop.refusal.limit = is_compilers ? limit_kind::compile_callbacks : limit_kind::callbacks;
  }

  typename Guest::program& code_;
};

}  // namespace tickwise::engine
