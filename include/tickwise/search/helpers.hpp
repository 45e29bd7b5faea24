#pragma once

#include <tickwise/search/run.hpp>
#include <tickwise/search/survey/survey.hpp>

namespace tickwise::engine {

/// Who makes the next run of a search.
enum class worker : int {
  exhaustive,      // every run of the host's phases
  timed_survey,    // see survey.hpp. Windows spare a search for each timeout that cannot fire,
  untimed_survey,  // but they keep the states of a pool or a lock apart
  close_up,        // see close_up.hpp
  orderly_hunt,    // see `hunt_style`
  random_hunt,
};
inline constexpr int worker_count = static_cast<int>(worker::random_hunt) + 1;

/// What helps an exhaustive search that is getting nowhere. A survey bounds the answer from above, and hunts
/// for real runs reach it from below. The search is over when the two meet.
template <is_guest Guest>
class search_helpers {
 public:
  survey<surveyor<Guest>> surveys[2];
  survey<close_up<Guest>> closer;
  run_tree<close_up<Guest>> hunts[2];
  /// The steps that the exhaustive search may waste before it gets help.
  long long grace;

  constexpr explicit search_helpers(const profile& rules)
      : grace(rules.limits.as_in_the_compiler ? 60'000 : 400'000), host_(rules) {
    surveys[0].known.is_timed = true;
    hunts[0].choices.style = hunt_style::orderly;
    hunts[1].choices.style = hunt_style::random;
  }

  static constexpr bool is_survey(worker who) {
    return who >= worker::timed_survey && who <= worker::close_up;
  }
  constexpr auto& survey_of(worker who) { return surveys[who == worker::timed_survey ? 0 : 1]; }
  constexpr auto& hunt_of(worker who) { return hunts[who == worker::orderly_hunt ? 0 : 1]; }

  /// Once the timed survey is complete.
  constexpr void focus_on_races() {
    closer.known.eras = surveys[0].known.eras;
    hunts[0].choices.start_over();
  }

  constexpr void charge(worker who, long long steps) {
    spent_[static_cast<int>(who)] += steps;
    spent_[0] += steps;
  }
  constexpr long long steps() const { return spent_[0]; }

  /// The worker that has had the least of its share. `wasted` is the steps of the exhaustive runs that found
  /// nothing new.
  constexpr worker whose_turn(long long wasted, bool has_a_run) const {
    const bool is_sampling = host_.samples > 0;
    worker best = is_sampling ? worker::random_hunt : worker::exhaustive;
    const bool has_steps = !host_.limits.as_in_the_compiler || steps() < host_.limits.steps / 5 * 3;
    if (!is_sampling && (!has_a_run || !has_steps)) return best;
    long long least = is_sampling ? unbounded : (wasted - grace) * (host_.limits.as_in_the_compiler ? 4 : 10);
    for (int i = 1; i < worker_count; ++i)
      if (const auto who = static_cast<worker>(i); is_of_use(who) && weighed_steps(who) < least) {
        least = weighed_steps(who);
        best = who;
      }
    return best;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    for (long long& each : spent_) field(each);
    field(surveys[0], surveys[1], closer, hunts[0], hunts[1]);
  }

 private:
  static constexpr int few_runs = 4;

  constexpr bool is_of_use(worker who) const {
    const auto &timed = surveys[0], &untimed = surveys[1];
    if (who == worker::close_up) return closer.known.eras.has_calm() && closer.goes_on();
    if (is_survey(who) && (host_.samples > 0 || timed.is_complete())) return false;
    if (who == worker::untimed_survey)
      return untimed.goes_on() && (!timed.goes_on() || timed.runs - timed.restarts >= few_runs);
    if (who == worker::timed_survey) return timed.goes_on();
    if (who == worker::orderly_hunt && hunts[0].choices.has_hunted_everywhere) return false;
    return host_.sought != nullptr || host_.samples > 0 || timed.is_complete() || untimed.is_complete();
  }

  constexpr long long weighed_steps(worker who) const {
    const long long spent = spent_[static_cast<int>(who)];
    // Until a window has excluded something, the two surveys do much the same.
    if (who == worker::timed_survey && !surveys[0].known.has_excluded && is_of_use(worker::untimed_survey))
      return spent * 16;
    if (is_survey(who)) return spent;
    // Most faults show in the first few hunts, so later ones get a small share.
    const long long early = host_.limits.as_in_the_compiler ? 100'000 : 500'000'000;
    return spent < early ? spent : early + (spent - early) * 20;
  }

  const profile& host_;
  long long spent_[worker_count]{};  // by each helper, and first by all
};

/// In place of `search_helpers`, which a short search would spend longer instantiating than searching.
struct no_helpers {
  constexpr explicit no_helpers(const profile& /*host*/) {}
};

}  // namespace tickwise::engine
