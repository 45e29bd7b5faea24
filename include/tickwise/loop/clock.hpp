#pragma once

#include <tickwise/loop/timing.hpp>
#include <tickwise/loop/trail.hpp>
#include <tickwise/support/hash.hpp>

namespace tickwise::engine {

/// The run's symbolic time. A run forks on comparisons of readings, never on milliseconds.
class symbolic_clock {
 public:
  /// Set once the run's choices have contradicted each other, or cost more than the budget.
  bool impossible = false;

  constexpr symbolic_clock(trail& choices, millis budget) : choices_(choices), budget_(budget) {
    times_.points.reserve(8);
    times_.points.push({0, {}, 0, 0, 0});
  }

  constexpr millis stall() const { return times_.stall; }
  /// Every reading so far, each with its cause.
  constexpr const timing& times() const { return times_; }
  /// Milliseconds since the start, in the cheapest timing so far.
  constexpr millis nominal(moment time) const { return times_[time] - times_[{}]; }
  /// The present, if nothing has stalled since the last reading.
  constexpr moment earliest_now() const { return now_; }
  constexpr moment last_reading() const { return {last_reading_, 0}; }
  /// Changes whenever the program is busy.
  constexpr int busy_spells() const { return busy_spells_; }
  constexpr bool program_has_read() const { return program_reading_.point != 0; }

  constexpr moment read() {
    now_ = add_point(now_, worked_, 0);
    last_reading_ = now_.point;
    return now_;
  }

  /// A reading that the next `sleep_until` may withdraw, as long as it `is_untouched`. This lets a row of
  /// timers run without a fork on whether each was due along with the one before.
  constexpr moment read_tentatively() {
    read();
    tentative_ = choices_.mode == search_mode::reduced ? now_.point : none;
    return now_;
  }
  constexpr bool is_untouched(moment reading) const {
    return tentative_ == reading.point && now_ == moment{tentative_, 0} &&
           tentative_ + 1 == times_.points.size;
  }

  constexpr void work(millis span) {
    now_.offset += span;
    worked_ += span;
    ++busy_spells_;
  }

  /// Moves the clock at no cost. The last tentative reading must not be used afterwards.
  constexpr void sleep_until(moment deadline) {
    if (is_untouched(now_) && deadline.point != now_.point) {
      now_ = times_.points.pop().cause;
      last_reading_ = none;
      tentative_ = none;
    }
    now_ = later_of(now_, deadline);
    if (last_reading_ == none) last_reading_ = now_.point;
  }

  /// Any time from `earliest` to `span` after it, at no cost.
  constexpr moment any_time(moment earliest, millis span) {
    if (choices_.mode == search_mode::millisecond)
      return earliest + choices_.choose(static_cast<int>(span < 200 ? span : 200) + 1, question::stall);
    const moment time = add_point(earliest, none, 1);
    note_use(time);
    if (span < unbounded) bind(time, earliest + span);
    play_ += play_ < unbounded ? span : 0;
    return time;
  }

  /// The same, but no earlier than `least`. Where that leaves no choice, later comparisons stay as quick as
  /// before.
  constexpr moment any_time(moment earliest, millis span, moment least) {
    const millis play = play_;
    const moment time = any_time(earliest, span);
    bind(least, time);
    if (choices_.mode != search_mode::millisecond) play_ = play + times_[earliest] + span - times_[time];
    return time;
  }

  /// Lets any time up to `span` pass at no cost, and returns the new present.
  constexpr moment wait_freely(millis span) { return now_ = any_time(now_, span); }

  /// When something due at `due` happens on another thread: later only by stall.
  constexpr moment late(moment due) { return note_use(add_point(due, none, 0)); }

  /// Whether `early <= late`, forking if the budget allows both answers.
  constexpr bool at_most(moment early, moment late, question about) {
    return compare(early, late, about, false);
  }

  /// The same, where the answer shifts times but does not decide which callback runs next.
  constexpr bool at_most_quietly(moment early, moment late, question about) {
    note_use(early);
    note_use(late);
    return compare(early, late, about, choices_.mode == search_mode::reduced);
  }

  /// For a time that will be compared with others.
  constexpr moment latest(moment a, moment b) {
    return is_implied(b, a) || !at_most(a, b, question::later_time) ? a : b;
  }

  /// For a time that will only be waited for.
  constexpr moment later_of(moment a, moment b) {
    if (is_implied(a, b)) return note_use(b);
    if (is_implied(b, a)) return a;
    const int fork = choices_.position();
    const bool is_b = compare(a, b, question::later_time, choices_.mode == search_mode::reduced);
    const moment later = note_use(is_b ? b : a);
    const moment earlier = is_b ? a : b;
    if (choices_.position() == fork) return later;
    if (later.point < earlier.point && choices_.forks.items[fork].taken == 0) {
      choices_.shelve(fork);
      overtakings_.push({later.point, earlier.point, fork});
    } else {
      note_use(earlier);
    }
    return later;
  }

  /// At the end of a run. Stalling so long in a callback that the next deadline passes does nothing that a
  /// stall after the wait could not do for less, unless one of the readings in between matters.
  constexpr void wake_forks_that_matter(bool run_is_whole) {
    for (const overtaking& each : overtakings_) {
      bool matters = !run_is_whole;
      const timing::point& deadline = times_.points.items[each.deadline_point];
      const long long start = deadline.worked == none ? deadline.cause.point : each.deadline_point;
      for (long long at = each.last_reading; !matters && at > start; --at) {
        choices_.steps += 5;
        const timing::point& between = times_.points.items[at];
        matters = at != each.deadline_point && (between.matters != 0 || between.cause.point < start);
      }
      if (matters) choices_.unshelve_if_a_race_followed(static_cast<int>(each.fork));
    }
  }

  /// Commits the run to `early <= late`, whatever that costs.
  constexpr void require(moment early, moment late) {
    if (!surely(early, late)) {
      choices_.wake_dormant_forks();
      bind(early, late);
    }
  }

  /// The same for a bound that only says what a free time stands for, and so is no race.
  constexpr void bind(moment early, moment late) { impose(note_use(early), note_use(late)); }

  /// No timing within the budget moves a difference of two times further than this.
  constexpr millis reach() const { return budget_ + times_.stall + play_; }

  /// Quick tests that never fork. `surely` may miss a bound that holds, `perhaps` one that cannot.
  constexpr bool surely(moment early, moment late) const {
    return times_[late] - times_[early] >= reach() || is_implied(early, late);
  }
  constexpr bool perhaps(moment early, moment late) const {
    return times_[early] - times_[late] <= reach() && !is_implied(late + 1, early);
  }
  /// Negative or positive if `a` is before or after `b` by more than any stall and `margin`, else 0. It is on
  /// the hottest path, so it makes no calls.
  constexpr int far_order(const moment& a, const moment& b, millis margin) {
    const millis lead =
        times_.points.items[a.point].time + a.offset - times_.points.items[b.point].time - b.offset;
    choices_.steps += 16;
    margin += budget_ + times_.stall + play_;
    return lead > margin ? 1 : -lead > margin ? -1 : 0;
  }
  /// Whether a stall could perhaps bring the clock to `deadline`.
  constexpr bool within_reach(moment deadline) const { return times_[deadline] - times_[now_] <= reach(); }

  /// A reading by the program. `Date.now()` ticks out of phase with the loop's clock, so it can be one ahead.
  /// It is not the `last_reading`, since it leaves libuv's cached time as it is.
  constexpr moment read_for_program() {
    const moment now = now_ = add_point(now_, worked_, 0);
    const moment reading =
        choices_.mode == search_mode::millisecond ? any_time(now, 1) : add_point(now, none, 1);
    impose(reading, now + 1);
    if (program_has_read()) impose(program_reading_, reading);
    play_ += program_has_read() ? 0 : 1;
    return program_reading_ = reading;
  }

  /// The program's own comparison of two times.
  constexpr bool program_compares(moment early, moment late) {
    const bool holds = at_most(early, late, question::program);
    if (!holds && late.point == program_reading_.point) note_awaited(early - late.offset);
    if (holds && early.point == program_reading_.point) note_awaited(late + (1 - early.offset));
    return holds;
  }

  /// A busy-wait that ends once the program's reading of the clock is at least `reading`.
  constexpr void spin_until(moment reading) {
    now_ = later_of(now_, reading - 1);
    ++busy_spells_;
    ++play_;
    program_reading_ = later_of(program_reading_, reading);
  }

  /// The nearest reading that the program has tested for in vain since the last call; point `none` if none.
  constexpr moment take_awaited() {
    const moment awaited = awaited_;
    awaited_ = {none, 0};
    return awaited;
  }

  /// Every reading and, through the resulting times, every bound: equal only for the same history.
  constexpr void hash_history(hasher& hash) const {
    for (const timing::point& each : times_.points) {
      hash.add(each.time);
      hash.add(each.cause.point);
      hash.add(each.cause.offset);
    }
    hash.add(static_cast<long long>(bounds_hash_.code));
    hash.add(now_.point);
    hash.add(now_.offset);
  }

  /// For a copy that a new run starts from: see `may_be_affordable`.
  constexpr void forget_trials() { next_trial_ = choices_.steps; }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(impossible, times_, overtakings_, now_, program_reading_, awaited_, known_early_, known_late_,
          bounds_hash_, worked_, play_, next_trial_, last_reading_, tentative_, busy_spells_);
  }

 private:
  /// A wait that a stall between these two points could have made needless.
  struct overtaking {
    long long deadline_point, last_reading, fork;
  };

  constexpr moment note_use(moment time) {
    timing::point& used = times_.points.items[time.point];
    used.matters = 1;
    if (used.worked == none) times_.points.items[used.cause.point].matters = 1;
    return time;
  }

  constexpr void impose(moment early, moment late) {
    if (choices_.mode == search_mode::millisecond || early.point == late.point) {
      impossible |= times_[early] > times_[late];
    } else if (!impossible) {
      const millis stall_before = times_.stall;
      impossible = !times_.impose(early, late, budget_, choices_.steps);
      if (times_.stall != stall_before) choices_.note_stall();
      bounds_hash_.add(early.point << 32 | late.point);
      bounds_hash_.add(early.offset - late.offset);
      tentative_ = none;
      choices_.steps += 60;
    }
  }

  constexpr moment add_point(moment cause, millis worked, int free) {
    choices_.steps += 12;
    if (choices_.mode == search_mode::millisecond) {
      const int stall = choices_.choose(static_cast<int>(budget_ - times_.stall) + 1, question::stall);
      times_.stall += stall;
      cause.offset += stall;
    }
    return {times_.points.push({times_[cause], cause, worked, free, 0}), 0};
  }

  constexpr bool is_implied(moment early, moment late) const {
    const timing::point& first = times_.points.items[early.point];
    const timing::point& last = times_.points.items[late.point];
    const millis gap = early.offset - late.offset;
    return early.point == late.point ? gap <= 0
                                     : (last.cause.point == early.point && gap <= last.cause.offset) ||
                                           (early.point < late.point && first.worked != none &&
                                            last.worked != none && gap <= last.worked - first.worked) ||
                                           (early == known_early_ && late == known_late_);
  }

  // A replay finds out by itself that its choice cannot be met. Trying the bound on a copy spares that
  // replay, and is worth it while such trials have cost less than the rest of the run.
  constexpr bool may_be_affordable(moment early, moment late) {
    if (choices_.steps < next_trial_) return true;
    const long long before = choices_.steps;
    timing trial = times_;
    choices_.steps += 2 * (times_.points.size + times_.bound_count());
    const bool affordable = trial.impose(early, late, budget_, choices_.steps);
    next_trial_ += 2 * (choices_.steps - before);
    return affordable;
  }

  constexpr bool compare(moment early, moment late, question about, bool quiet) {
    choices_.steps += 36;
    const bool holds = times_[early] <= times_[late];
    // From here on `early <= late` is what the cheapest timing says.
    if (!holds) {
      const moment first = late + 1;
      late = early;
      early = first;
    }
    if (impossible || choices_.mode == search_mode::millisecond || surely(early, late)) return holds;
    if (!quiet) choices_.wake_dormant_forks();
    const bool is_settled =
        choices_.replaying() || ((!quiet || choices_.has_woken) && !may_be_affordable(late + 1, early));
    const bool flips = (quiet && !is_settled ? choices_.choose_dormant(about)
                                             : choices_.choose(is_settled ? 1 : 2, about)) != 0;
    const moment first = flips ? late + 1 : early;
    const moment last = flips ? early : late;
    if (!quiet) {
      known_early_ = note_use(first);
      known_late_ = note_use(last);
    }
    impose(first, last);
    return holds != flips;
  }

  constexpr void note_awaited(moment reading) {
    if (awaited_.point == none || times_[reading] < times_[awaited_]) awaited_ = reading;
  }

  trail& choices_;
  millis budget_;
  timing times_;
  vector<overtaking> overtakings_;
  moment now_;
  moment program_reading_;
  moment awaited_{none, 0};
  moment known_early_, known_late_;  // the newest answer: the loop often asks the same thing twice
  hasher bounds_hash_;
  millis worked_ = 0;
  millis play_ = 0;  // how far times can move at no cost
  long long next_trial_ = choices_.steps;
  long long last_reading_ = 0;
  long long tentative_ = none;
  int busy_spells_ = 0;
};

}  // namespace tickwise::engine
