#pragma once

#include <tickwise/search/survey/eras.hpp>
#include <tickwise/search/survey/marks.hpp>
#include <tickwise/support/deferred.hpp>

namespace tickwise::engine {

/// What the runs of one survey share.
template <class Guest>
class survey_knowledge {
  using index_map = deferred<engine::index_map, Guest>;

 public:
  bool is_timed = false;
  bool has_excluded = false;  // a window has kept some event from being next
  bool is_hopeless = false;   // the program does what a survey cannot bound
  bool has_learnt = false;    // something, so the survey must start over after this run
  bool orders_siblings = true;
  millis allowances = 0;   // of lateness, besides those of wake-ups
  int longest_streak = 0;  // of quiet callbacks beside a contended event, unless they go round in circles
  int states = 0;
  era_list<Guest> eras;

  constexpr bool has_marks() const { return contended_marks_ > 0; }
  constexpr bool is_marked(hash_code mark) const { return marks_.find(mark) != none; }

  /// It takes effect when the survey starts over.
  constexpr void mark(hash_code added, bool makes_contended = true) {
    has_learnt = true;
    if (new_marks_.size == 0 || new_marks_.back() != added) new_marks_.push(added);
    new_contended_ += makes_contended ? 1 : 0;
  }

  /// Most reads are of what no event ever changes, and need no record. Whether this one does.
  constexpr bool may_be_changed(hash_code key) {
    int& fate = fates_[key];
    if (fate == none) fate = only_read;
    return fate == changed;
  }
  constexpr void note_change(hash_code key) {
    int& fate = fates_[key];
    has_learnt |= fate == only_read;
    fate = changed;
  }

  constexpr void start_over() {
    for (const hash_code each : new_marks_) marks_[each] = 0;
    contended_marks_ += new_contended_;
    new_marks_.size = 0;
    new_contended_ = 0;
    has_learnt = false;
    seen_ = {};
    path_.size = 0;
  }

  /// The run is about to take another option of the fork at this position.
  constexpr void turn_at(int position) {
    while (path_.size > 0 && path_.back().position > position) --path_.size;
  }

  enum class visit : int { first, merged, loops, goes_round };

  /// For a state in which the run has passed `position` forks, and fired `contended` contended events.
  constexpr visit arrive(hash_code state, int position, int contended) {
    int& known = seen_[state];
    if (known == none) {
      known = path_.push({state, position, contended});
      ++states;
      return visit::first;
    }
    if (known >= path_.size || path_[known].state != state) return visit::merged;
    return contended == path_[known].contended       ? visit::first
           : contended == path_[known].contended + 1 ? visit::loops
                                                     : visit::goes_round;
  }

  /// The contended event that was fired last, one of `options`, has led back to where it was fired. That is
  /// harmless as long as another has not, since none is passed over for ever.
  constexpr bool may_loop(int option, int options, int contended) {
    int at = path_.size - 1;
    while (path_[at].contended >= contended) --at;
    step& fork = path_[at];
    if (fork.last_looping != option) ++fork.loops;
    fork.last_looping = option;
    return fork.loops < options;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(is_timed, has_excluded, is_hopeless, has_learnt, orders_siblings, allowances, longest_streak,
          states);
    field(eras, fates_, marks_, new_marks_, contended_marks_, new_contended_, seen_, path_);
  }

 private:
  struct step {
    hash_code state;
    int position, contended;
    int loops = 0, last_looping = none;
  };

  enum key_fate : int { only_read, changed };

  index_map fates_;  // by the key of a place, whatever its holder
  index_map marks_;
  vector<deferred<hash_code, Guest>> new_marks_;
  int contended_marks_ = 0, new_contended_ = 0;
  index_map seen_;     // each state's place in `path_`, when it was there
  vector<step> path_;  // the states that the current run has come through
};

}  // namespace tickwise::engine
