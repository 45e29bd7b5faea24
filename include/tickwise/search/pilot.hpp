#pragma once

#include <tickwise/search/answer.hpp>
#include <tickwise/search/cycles.hpp>
#include <tickwise/search/dormant_forks.hpp>
#include <tickwise/search/shortcuts.hpp>
#include <tickwise/search/visibility.hpp>

namespace tickwise::engine {

/// Drives the loop of one run along the trail, with the reductions that the trail's mode allows.
class pilot : public loop_driver {
 public:
  static constexpr unsigned assumed_traits = 0;

  event_loop& loop;
  /// The states that earlier runs went on from, if this run may end on meeting one.
  index_map* seen = nullptr;

  constexpr pilot(event_loop& its_loop, trail& choices) : loop(its_loop), choices_(choices) {
    loop.clock.mode = choices.mode == search_mode::reduced ? clock_mode::frugal
                      : choices.mode == search_mode::plain ? clock_mode::symbolic
                                                           : clock_mode::millisecond;
    loop.hand_to(*this);
  }

  constexpr int choose(int options, question about) override {
    if (about == question::random_delay) return choices_.choose_delay(options);
    return choices_.choose(options, about == question::shared_list ? question::timer_order : about);
  }
  constexpr reply judge(const close_times& pair) override {
    return dormant_.reverses(choices_, loop, pair) ? reply::reversed : reply::holds;
  }
  constexpr void note_race() override { choices_.wake_dormant_forks(); }

  constexpr void note(deed done) override {
    if (done == deed::starts) task_start_ = loop.callbacks;
    visible_.note(done, loop, choices_);
  }

  constexpr void note_trait(program_trait trait) override {
    choices_.traits |= trait;
    loop.abandon();
  }

  constexpr void note_turn() override {
    if (cycles_.wants_fingerprint(loop)) cycles_.check(loop, fingerprint().code);
  }

  constexpr bool step_phase() override {
    const phase_entry& phase = loop.host.phases[loop.phase];
    if (phase.kind <= phase_kind::own_queue || choices_.mode != search_mode::reduced) return phase.step(loop);
    if (phase.kind == phase_kind::poll) return step_poll();
    if (phase.kind == phase_kind::timers) return timer_shortcuts::step(loop, choices_);
    return !(loop.stage == task_phase::picking && merges()) && task_shortcut(loop);
  }

  /// Opens or drops the forks of a run that has ended, according to what it met after them.
  constexpr void review_forks() {
    const bool is_whole = loop.state == run_state::finished && !loop.clock.impossible;
    dormant_.wake_those_that_matter(choices_, loop, is_whole || loop.clock.impossible);
  }

  constexpr void drop_unobservable_forks() {
    if (skips_silent_tasks() && !loop.clock.program_has_read())
      choices_.drop_unobservable_forks(loop.completions.serial == 0 && loop.clock.busy_spells() == 0);
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(loop, dormant_, visible_, cycles_, delivery_, stall_, task_start_);
  }

  pilot(const pilot&) = delete;

 protected:
  /// The same state, between two callbacks.
  template <class Run>
  constexpr pilot(event_loop& its_loop, const Run* from)
      : loop(its_loop),
        seen(from->seen),
        choices_(from->choices_),
        dormant_(from->dormant_),
        visible_(from->visible_),
        cycles_(from->cycles_),
        delivery_(from->delivery_),
        stall_(from->stall_),
        task_start_(from->task_start_) {
    loop.hand_to(*this);
    dormant_.forget_trials(loop.cost);
  }
  constexpr ~pilot() = default;

  constexpr trail& choices() { return choices_; }

  constexpr virtual void hash_guest(hasher& hash) = 0;
  constexpr virtual text name_of_line(int line) const = 0;

  constexpr void note_callback(const callback& work) {
    if (loop.clock.stall() != stall_) choices_.note_stall();
    stall_ = loop.clock.stall();
    if (loop.callbacks > loop.host.limits.callbacks && loop.running()) refuse_too_many_callbacks(work);
  }

 private:
  /// The request whose callback is running.
  struct delivery {
    int fork = none;  // that chose it
    int busy_spells = 0;
  };

  // With fewer requests in flight, runs seldom meet in one state. Two conversations with a server often do.
  constexpr int fewest_worth_merging() const { return loop.node.open_handles > 0 ? 2 : 3; }

  constexpr bool skips_silent_tasks() const {
    return choices_.mode == search_mode::reduced &&
           (choices_.traits & (tells_turns_apart | sees_silent_tasks)) == 0;
  }

  constexpr bool step_poll() {
    if (loop.stage == poll_phase::waiting && !loop.has_microtasks() && merges()) return false;
    // Whatever could have come before a callback that nothing can observe can also come after it.
    if (delivery_.fork != none && skips_silent_tasks() && !loop.was_observed() &&
        delivery_.busy_spells == loop.clock.busy_spells()) {
      choices_.close(delivery_.fork);
      choices_.count(reduction::silent_request);
    }
    const int requests = loop.completions.size;
    const bool is_over = poll_shortcut(loop, choices_);
    delivery_ = {loop.completions.size < requests ? choices_.position() - 1 : none, loop.clock.busy_spells()};
    return is_over;
  }

  constexpr hasher fingerprint() {
    hasher hash;
    hash_queues(loop, hash);
    hash_guest(hash);
    loop.cost.steps += price::entry * (1 + loop.completions.size + loop.timers.waiting + loop.tasks.waiting);
    return hash;
  }

  /// Ends the run if an earlier one has gone on from an equal state.
  constexpr bool merges() {
    if (loop.completions.size < fewest_worth_merging() || seen == nullptr || choices_.replaying())
      return false;
    // Most output so far is like no other run's, so only the second run to print it pays for a fingerprint.
    hasher printed;
    hash_outcome(loop.result, printed);
    loop.cost.steps += price::entry + price::word * loop.result.lines.size;
    int& first_to_print = (*seen)[printed.code];
    if (first_to_print == none) first_to_print = choices_.run_number;
    if (first_to_print == choices_.run_number) return false;
    hasher hash = fingerprint();
    hash.add(static_cast<long long>(printed.code));
    hash.add(visible_.relies_on_no_peek(loop) + 2 * visible_.task_peeked);
    hash_history(loop, hash);
    int& first_visitor = (*seen)[hash.code];
    if (first_visitor == none || first_visitor == choices_.run_number) {
      first_visitor = choices_.run_number;
      return false;
    }
    // The run that went on from here may have met a race.
    choices_.wake_dormant_forks();
    choices_.count(reduction::merged_state);
    loop.abandon();
    return true;
  }

  // It may well be endless, but only a cycle proves that.
  constexpr void refuse_too_many_callbacks(const callback& last) {
    const search_limits& limits = loop.host.limits;
    text message;
    message << "the program had not ended at the limit of " << limits.callbacks << " callbacks: ";
    if (loop.callbacks - task_start_ > limits.callbacks / 2) {
      message << (loop.in_job ? "the microtask queue" : "the nextTick queue") << " had not emptied";
      int starved = 0;
      for (const waiting_callback& each : held_by(loop))
        if (starved == 0 && each.work.site != last.site) starved = each.work.site;
      if (starved != 0) message << ", so what " << name_of_line(starved) << " queued had not run";
    } else if (cycles_.silent_turns() > 1000) {
      message << "it was still going round without printing, in a new state each time";
    } else {
      message << "it was still scheduling more, as an interval does until it is cleared";
    }
    loop.refuse(problem_kind::over_limit, message, last.site);
    const bool is_compilers = limits.as_in_the_compiler && limits.callbacks == limits.compile_callbacks;
    loop.refusal.limit = is_compilers ? limit_kind::compile_callbacks : limit_kind::callbacks;
  }

  trail& choices_;
  dormant_forks dormant_{loop.cost};
  visibility visible_{};
  cycle_finder cycles_;
  delivery delivery_{};
  millis stall_ = 0;    // after the last callback
  int task_start_ = 0;  // in callbacks
};

}  // namespace tickwise::engine
