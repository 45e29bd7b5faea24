#pragma once

#include <tickwise/search/helpers.hpp>
#include <tickwise/search/tally.hpp>

namespace tickwise::engine {

/// Every order of a program on a host, or the first run that breaks `profile::sought`.
///
/// It runs the program once for each leaf of its tree of choices. While that finds nothing new, it shares its
/// time with the `search_helpers`, which can prove that the rest of the tree has nothing new either. With
/// `no_checkpoints` it has no helpers, and so is quicker to compile.
template <is_guest Guest, class Checkpoints = checkpoints<guest_pilot<Guest>>>
class search {
  static constexpr bool is_helped = !__is_same(Checkpoints, no_checkpoints);
  static constexpr int few_runs = 32;

  template <bool IsHelped, class = void>
  struct helpers_for {
    using type = no_helpers;
  };
  template <class Void>
  struct helpers_for<true, Void> {
    using type = search_helpers<Guest>;
  };

 public:
  static constexpr bool has_checkpoints = is_helped;

  answer found{};
  meter cost;
  run_tree<guest_pilot<Guest>, Checkpoints> tree;
  trail& choices = tree.choices;
  typename helpers_for<is_helped>::type helpers;

  constexpr search(typename Guest::program& its_code, const profile& its_host,
                   search_mode its_mode = search_mode::reduced)
      : helpers(its_host), code_(its_code), host_(its_host) {
    choices.mode = its_mode;
    choices.traits = its_mode == search_mode::reduced ? 0 : ~0U;
    found.refusal = host_.fault == nullptr
                        ? code_.refusal_on(host_)
                        : problem{problem_kind::bad_input, code_.texts.intern(host_.fault)};
    done_ = !found.complete();
  }

  constexpr long long steps() const { return cost.steps; }
  constexpr bool done() const { return done_; }

  constexpr void advance() {
    pace unpaused;
    advance(unpaused);
  }

  /// Until it is done, or has paused.
  constexpr void advance(is_pace auto& steps) {
    for (bool has_paused = false; !done_ && !has_paused; has_paused = is_in_a_run_) {
      if (!is_in_a_run_ && cost.steps >= steps.pause && !steps.goes_on()) return;
      if (is_decided_) return conclude();
      if constexpr (is_helped) {
        if (!is_in_a_run_ && choices.mode == search_mode::reduced)
          worker_ = helpers.whose_turn(wasted_, found.orders.size() > 0);
        if (worker_ != worker::exhaustive) {
          help(steps);
          continue;
        }
      }
      if (work_on(tree, steps)) is_decided_ |= !choices.advance();
    }
  }

  /// Whether that `stop`, and no limit of the host's, ended the search.
  constexpr bool was_stopped_by(long long stop) const {
    return found.refusal.kind == problem_kind::over_limit && cost.steps > stop && cost.steps <= most_steps();
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    bool has_helpers = is_helped;
    field(found, cost.steps, tree, tally_, seen_, run_start_, wasted_, longest_run_, worker_, is_in_a_run_,
          is_decided_, done_, has_helpers);
    if constexpr (is_helped)
      if (has_helpers) field(helpers);
  }

 private:
  /// The compiler's few steps are not shared with the helpers, which have their own.
  constexpr long long most_steps() const {
    if constexpr (is_helped)
      if (host_.limits.as_in_the_compiler) return host_.limits.steps + helpers.steps();
    return host_.limits.steps;
  }

  constexpr long long step_limit(long long stop) {
    if (!is_in_a_run_) {
      run_start_ = cost.steps;
      ++found.runs;
    }
    return smaller(smaller(stop, most_steps()), run_start_ + host_.limits.run_steps);
  }

  /// Works on a run of the host's phases. True if it has ended, and its trail is to turn to the next.
  template <class Driver, class Saved>
  constexpr bool work_on(run_tree<Driver, Saved>& runs, is_pace auto& steps, auto&... shared) {
    const long long limit = step_limit(steps.stop);
    if (!runs.is_in_a_run) runs.choices.traits = found.traits = choices.traits;
    bool goes_on = false;
    runs.with_run(
        code_, host_, cost, steps,
        [&](Driver& run) {
          if (worker_ == worker::exhaustive) run.seen = &seen_;
          is_in_a_run_ = !runs.go_on(run, steps, limit);
          if (is_in_a_run_) return;
          goes_on = runs.choices.traits == found.traits;
          if (goes_on)
            end_run(run, runs.choices);
          else
            start_over(runs.choices.traits);
        },
        shared...);
    return goes_on;
  }

  constexpr void end_run(pilot& ended, trail& taken) {
    event_loop& loop = ended.loop;
    if (loop.state == run_state::refused) {
      found.unfinished = loop.result;
      return refuse(loop.refusal);
    }
    ended.review_forks();
    bool is_news = false;
    if (loop.state == run_state::finished && !loop.clock.impossible) {
      longest_run_ = static_cast<int>(larger(longest_run_, loop.callbacks));
      is_news = tally_.record(loop, taken, found);
      ended.drop_unobservable_forks();
    }
    if (worker_ == worker::exhaustive && calls_for_help(taken, is_news)) wasted_ += cost.steps - run_start_;
    is_decided_ =
        tally_.is_refuted || (host_.samples > 0 && found.runs >= host_.samples && found.orders.size() > 0);
    if constexpr (is_helped) {
      if (is_news) {
        for (const auto& each : helpers.surveys) ask(each);
        ask(helpers.closer);
      }
    }
    if (found.orders.size() <= host_.limits.orders) return;
    text message;
    message << "the search was cut short at the limit of " << host_.limits.orders << " orders";
    refuse({problem_kind::over_limit, code_.texts.intern(message), 0, 0, limit_kind::orders});
  }

  /// A survey starts over several times, so a search of a few long runs is quicker without one. If a run that
  /// finds the only order so far leaves many options, no further one is needed to show that.
  constexpr bool calls_for_help(const trail& taken, bool is_news) const {
    if (is_news) return found.orders.size() == 1 && taken.untried_options() > few_runs;
    return found.runs + 2 * taken.untried_options() > few_runs;
  }

  /// A run has shown a trait, so the runs before it may have left out a rule.
  constexpr void start_over(unsigned traits) {
    found.orders = {};
    tally_ = {};
    seen_ = {};
    choices.traits = traits;
    choices.start_over();
    if constexpr (is_helped)
      for (auto& each : helpers.hunts) each.choices.start_over();
  }

  constexpr void help(is_pace auto& steps) {
    const long long before = cost.steps;
    if (worker_ == worker::close_up) {
      work_on_survey(helpers.closer, steps);
    } else if (helpers.is_survey(worker_)) {
      work_on_survey(helpers.survey_of(worker_), steps);
      if (helpers.surveys[0].is_complete() && helpers.surveys[0].outcomes.include(found.orders))
        helpers.focus_on_races();
    } else {
      auto& hunt = helpers.hunt_of(worker_);
      if (work_on(hunt, steps, helpers.closer.known)) hunt.choices.turn_hunt();
    }
    helpers.charge(worker_, cost.steps - before);
  }

  constexpr void work_on_survey(auto& surveyed, is_pace auto& steps) {
    // No real run is much longer than another, unless it polls.
    if (surveyed.runs == 0) surveyed.known.longest_streak = 2 * longest_run_ + 200;
    const int states = surveyed.known.states;
    surveyed.advance(code_, host_, cost, steps, step_limit(steps.stop));
    found.states += surveyed.known.states - states;
    is_in_a_run_ = surveyed.tree.is_in_a_run;
    if (surveyed.out_of_steps.kind != problem_kind::no_problem) return refuse(surveyed.out_of_steps);
    ask(surveyed);
  }

  /// Ends the search if the survey shows that nothing more can be found.
  constexpr void ask(const auto& surveyed) {
    if (!surveyed.is_complete() ||
        (host_.sought == nullptr && !surveyed.outcomes.are_met_by(found.orders, tally_.by_outcome)))
      return;
    add_missing(found.assumptions, surveyed.assumptions);
    choices.count(reduction::settled_answer);
    is_decided_ = true;
  }

  constexpr void refuse(problem why) {
    found.refusal = why;
    done_ = true;
    if (why.limit != limit_kind::steps) return;
    // The loop knows only the nearest of the limits on steps.
    const search_limits& limits = host_.limits;
    text message;
    message << "the search was cut short at the limit of ";
    if (cost.steps > most_steps()) {
      message << limits.steps << " steps";
      if (limits.steps == limits.compile_steps) found.refusal.limit = limit_kind::compile_steps;
    } else if (cost.steps > run_start_ + limits.run_steps) {
      message << limits.run_steps << " steps in one run";
      found.refusal.limit =
          limits.run_steps == limits.compile_steps / 2 ? limit_kind::compile_steps : limit_kind::run_steps;
    } else {
      message << "one constant evaluation, in steps of work that cannot pause";
      found.refusal.limit = limit_kind::no_limit;
    }
    found.refusal.message = code_.texts.intern(message);
  }

  constexpr void conclude() {
    done_ = true;
    // Every predicate would hold of no orders at all.
    if (found.orders.size() == 0)
      found.refusal = {problem_kind::unsupported,
                       code_.texts.intern("no run of the program fits the stall budget")};
    tally_.sort_by_stall(found.orders.records, cost.steps);
  }

  typename Guest::program& code_;
  const profile& host_;
  order_tally tally_{};
  index_map seen_;
  long long run_start_ = 0;
  long long wasted_ = 0;  // steps, in exhaustive runs that found nothing new
  int longest_run_ = 0;   // in callbacks
  worker worker_ = worker::exhaustive;
  bool is_in_a_run_ = false;
  bool is_decided_ = false;
  bool done_ = false;
};

/// The whole search in one go.
template <is_guest Guest>
constexpr answer find_orders(typename Guest::program& code, const profile& host,
                             search_mode mode = search_mode::reduced) {
  search<Guest> all(code, host, mode);
  all.advance();
  return static_cast<answer&&>(all.found);
}

}  // namespace tickwise::engine
