#pragma once

#include <tickwise/support/hash.hpp>
#include <tickwise/time/chooser.hpp>
#include <tickwise/time/lateness.hpp>

namespace tickwise::engine {

enum class clock_mode : int {
  symbolic,
  frugal,       // the same, but it takes back a reading that nothing has used before it sleeps
  millisecond,  // each stall is chosen when it happens
  stopped,
};

/// A run's time. Each reading is a point: its cause plus a stall. The chooser is asked about comparisons of
/// readings, never about milliseconds, and `timing` keeps the cheapest times that agree with the answers.
class symbolic_clock {
 public:
  /// Set once the run's choices have contradicted each other, or cost more than the budget.
  bool impossible = false;
  clock_mode mode = clock_mode::symbolic;
  chooser* asked = nullptr;

  constexpr symbolic_clock(long long& steps, millis budget, bool allows_lateness)
      : steps_(steps), budget_(budget), allows_lateness_(allows_lateness) {
    times_.points.reserve(8);
    times_.points.push({});
  }

  constexpr millis stall() const { return times_.stall; }
  /// The cheapest timing may then not be one that fits the budget.
  constexpr bool needs_lateness() const { return times_.stall > budget_; }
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
  constexpr void charge(long long steps) { steps_ += steps; }

  constexpr millis allowances() const { return all_allowances_; }

  /// From here on nothing is known of any reading, so every comparison goes to the chooser.
  constexpr void stop_keeping_time() {
    mode = clock_mode::stopped;
    budget_ = play_ = unbounded;
  }

  // Time passing.

  constexpr moment read() {
    last_reading_ = advance().point;
    return now_;
  }

  /// The reading with which a task starts. A frugal clock's next `sleep_until` takes it back if it is unused.
  constexpr moment read_at_start() {
    read();
    tentative_ = mode == clock_mode::frugal ? now_.point : none;
    return now_;
  }
  constexpr bool is_unused(moment reading) const {
    return tentative_ == reading.point && now_ == moment{tentative_, 0} &&
           tentative_ + 1 == times_.points.size;
  }

  /// Whether a sleep could not give this reading more routine lateness than it has.
  constexpr bool is_as_late_as_a_wakeup(moment reading) const {
    return !allows_lateness_ || times_.points.items[reading.point].allowance >= wakeup_allowance;
  }

  constexpr void work(millis span) {
    now_.offset += span;
    worked_ += span;
    ++busy_spells_;
  }

  /// Lets the next reading be this late outside the budget: see lateness.hpp.
  constexpr void allow_lateness(int span) {
    if (allows_lateness_ && span > allowance_) allowance_ = span;
  }

  /// Moves the clock at no cost. Unless a delay has ended before this millisecond, the next reading may be
  /// routinely late.
  constexpr void sleep_until(moment deadline) {
    if (is_unused(now_) && deadline.point != now_.point) {
      const timing::point unused = times_.points.pop();
      now_ = unused.cause;
      allowance_ = unused.allowance;
      last_reading_ = none;
      tentative_ = none;
    }
    const bool may_be_late =
        allows_lateness_ && (deadline.offset > 0 || !is_reading(static_cast<int>(deadline.point)));
    now_ = later_of(now_, deadline, may_be_late);
    if (may_be_late && now_ == deadline) allow_lateness(wakeup_allowance);
    if (last_reading_ == none) last_reading_ = now_.point;
  }

  /// Any time from `earliest` to `span` after it, at no cost.
  constexpr moment any_time(moment earliest, millis span) {
    if (mode == clock_mode::millisecond)
      return earliest + asked->choose(static_cast<int>(span < 200 ? span : 200) + 1, question::stall);
    const moment time = note_use(add_point(earliest, none, 1));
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
    if (mode != clock_mode::millisecond) play_ = play + times_[earliest] + span - times_[time];
    return time;
  }

  /// Lets any time up to `span` pass at no cost, and returns the new present.
  constexpr moment wait_freely(millis span) {
    return mode == clock_mode::stopped ? now_ : now_ = any_time(now_, span);
  }

  /// When something due at `due` happens on another thread: later only by stall.
  constexpr moment late(moment due) {
    return note_use(add_point(due, none, 0, allows_lateness_ ? wakeup_allowance : 0));
  }

  // Comparisons, which ask the chooser where the budget allows both answers.

  constexpr bool at_most(moment early, moment late, question about) {
    return compare(early, late, about, stake::order);
  }

  /// The same, where the answer shifts times but does not decide which callback runs next.
  constexpr bool at_most_quietly(moment early, moment late, question about) {
    return compare(note_use(early), note_use(late), about, stake::times);
  }

  /// For a time that will be compared with others.
  constexpr moment latest(moment a, moment b) {
    return is_implied(b, a) || !at_most(a, b, question::later_time) ? a : b;
  }

  /// For a time that will only be waited for. With `tells_ties`, it is `a` only if that is strictly later.
  constexpr moment later_of(moment a, moment b, bool tells_ties = false) {
    if (is_implied(a, b)) return note_use(b);
    if (is_implied(tells_ties ? b + 1 : b, a)) return a;
    return note_use(compare(a, b, question::later_time, stake::wait) ? b : a);
  }

  /// The milliseconds from `early` to `late`, which lie between `least` and `most`.
  constexpr millis measure(moment early, moment late, millis least, millis most) {
    while (least < most && !impossible) {
      const millis middle = least + (most - least) / 2;
      if (at_most(late, early + middle, question::later_time))
        most = middle;
      else
        least = middle + 1;
    }
    return least;
  }

  /// Commits the run to `early <= late`, whatever that costs.
  constexpr void require(moment early, moment late) {
    if (surely(early, late)) return;
    asked->note_race();
    bind(early, late);
  }

  /// The same for a bound that only says what a free time stands for, and so is no race.
  constexpr void bind(moment early, moment late) { impose(note_use(early), note_use(late)); }

  // Quick tests that ask nobody.

  /// No timing within the budget moves a difference of two times further than this.
  constexpr millis reach() const { return budget_ + times_.stall + play_ + most_drift_ + allowance_; }

  /// `surely` may miss a bound that holds, and `perhaps` one that cannot.
  constexpr bool surely(moment early, moment late) const {
    return stays_behind(early, late) || is_implied(early, late);
  }
  constexpr bool perhaps(moment early, moment late) const { return !surely(late + 1, early); }

  /// Negative or positive if `a` is before or after `b` by more than any stall and `margin`, else 0.
  constexpr int far_order(const moment& a, const moment& b, millis margin) {
    const timing::point &first = times_.points.items[a.point], &second = times_.points.items[b.point];
    const millis lead = first.time + a.offset - second.time - b.offset;
    const millis room = margin + budget_ + times_.stall + play_;
    steps_ += steps_of_a_point;
    if (lead > room) return lead > room + second.drift || stays_behind(b + margin + 1, a) ? 1 : 0;
    return -lead > room && (-lead > room + first.drift || stays_behind(a + margin + 1, b)) ? -1 : 0;
  }

  /// Whether a stall could perhaps bring the clock to `deadline`.
  constexpr bool within_reach(moment deadline) const {
    return !stays_behind(now_ + allowance_ + 1, deadline);
  }

  /// False only if `early <= late` would take too much stall. It costs a copy of the timing.
  constexpr bool may_afford(moment early, moment late) {
    timing trial = times_;
    steps_ += price::word * (times_.points.size + times_.bounds.size);
    return trial.impose(early, late, budget_ + all_allowances_, steps_);
  }

  /// Notes that a close comparison or a wait depends on this time.
  constexpr moment note_use(moment time) {
    timing::point& used = times_.points.items[time.point];
    used.is_used = 1;
    if (used.worked == none) times_.points.items[used.cause.point].is_used = 1;
    return time;
  }

  // The program's own readings. They are not the `last_reading`, since they leave libuv's cached time alone.

  /// `Date.now()`.
  template <class = void>
  constexpr moment read_for_program() {
    return read_out_of_phase(advance());
  }

  /// What a clock of whole milliseconds shows at the reading `now`. It ticks out of phase with the loop's, so
  /// it can be one ahead.
  constexpr moment read_out_of_phase(moment now) {
    if (mode == clock_mode::stopped) return now;
    const moment reading = mode == clock_mode::millisecond ? any_time(now, 1) : add_point(now, none, 1);
    impose(reading, now + 1);
    play_ += has_phase_ ? 0 : 1;
    const bool is_newest = now.point >= program_reading_.point;
    if (has_phase_ && is_newest) impose(program_reading_, reading);
    has_phase_ = true;
    return is_newest ? program_reading_ = reading : reading;
  }

  /// The millisecond in which a reading with fractions lies: see fine_readings.hpp.
  template <class = void>
  constexpr moment read_finely() {
    fine_reading_ = advance().point;
    if (!program_has_read()) program_reading_ = now_;
    return now_;
  }

  /// Whether a point is a reading, as opposed to the time of something else such as a frame.
  constexpr bool is_reading(int point) const { return times_.points.items[point].worked != none; }

  /// The program's own comparison of two whole readings.
  template <class = void>
  constexpr bool program_compares(moment early, moment late) {
    const bool holds = at_most(early, late, question::program);
    if (holds)
      note_awaited(early.point, late + (1 - early.offset));
    else
      note_awaited(late.point, early - late.offset);
    return holds;
  }

  /// The program would branch otherwise once the point `reading` is at `time`.
  constexpr void note_awaited(long long reading, moment time) {
    if (reading != program_reading_.point && reading != fine_reading_) return;
    if (awaited_.point == none || times_[time] < times_[awaited_]) awaited_ = time;
  }

  /// The nearest such time since the last call; point `none` if there is none.
  constexpr moment take_awaited() {
    const moment awaited = awaited_;
    awaited_ = {none, 0};
    return awaited;
  }

  /// A busy-wait until the loop's clock is at `time`.
  template <class = void>
  constexpr void spin_until(moment time) {
    now_ = later_of(now_, time);
    ++busy_spells_;
  }

  /// A busy-wait that ends once the program's whole reading is at least `reading`.
  template <class = void>
  constexpr void spin_until_read(moment reading) {
    spin_until(reading - 1);
    ++play_;
    program_reading_ = later_of(program_reading_, reading);
  }

  // For telling states apart.

  constexpr void add_to_history(long long fact) { history_.add(fact); }

  /// Every reading and bound: equal only for the same history.
  constexpr void hash_history(hasher& hash) const {
    for (const timing::point& each : times_.points) {
      hash.add(each.time);
      hash.add(each.cause.point * 4096 + each.allowance * 2 + each.free);
      hash.add(each.cause.offset);
    }
    hash.add(static_cast<long long>(history_.code));
    const moment current[] = {now_, program_reading_, last_reading()};
    for (const moment each : current) {
      hash.add(each.point);
      hash.add(each.offset);
    }
  }

  /// What is left for a future that refers to no reading of the past.
  constexpr void hash_budget(hasher& hash) {
    hash.add(times_.stall);
    hash.add(allowance_);
    if (times_.stall > 0 && all_allowances_ > 0) {
      tentative_ = none;
      hash.add(excess_.least(times_, budget_, steps_));
    }
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(impossible, times_, excess_, now_, program_reading_, awaited_, known_early_, known_late_, history_,
          worked_, play_, all_allowances_, last_reading_, fine_reading_, tentative_, allowance_, most_drift_,
          busy_spells_, has_phase_, quiet_answers_);
  }

 private:
  constexpr moment advance() {
    now_ = mode == clock_mode::stopped ? add_point({}, none, 1, allowance_)
                                       : add_point(now_, worked_, 0, allowance_);
    allowance_ = 0;
    return now_;
  }

  constexpr moment add_point(moment cause, millis worked, int free, int allowance = 0) {
    steps_ += steps_of_a_point;
    const int drift = times_.points.items[cause.point].drift + allowance;
    if (drift > most_drift_) most_drift_ = drift;
    all_allowances_ += allowance;
    if (mode == clock_mode::millisecond) cause.offset += choose_stall(allowance);
    return {times_.points.push({times_[cause], cause, worked, free, 0, allowance, drift}), 0};
  }

  constexpr int choose_stall(int allowance) {
    const int stall = asked->choose(static_cast<int>(budget_ - spent_) + allowance + 1, question::stall);
    times_.stall += stall;
    spent_ += stall > allowance ? stall - allowance : 0;
    return stall;
  }

  constexpr void impose(moment early, moment late) {
    if (mode == clock_mode::millisecond || early.point == late.point) {
      impossible |= times_[early] > times_[late];
    } else if (!impossible) {
      impossible = !times_.impose(early, late, budget_ + all_allowances_, steps_) ||
                   (times_.stall > budget_ && !excess_.fits(times_, budget_, steps_));
      history_.add(early.point << 32 | late.point);
      history_.add(early.offset - late.offset);
      tentative_ = none;
      steps_ += steps_of_a_bound;
    }
  }

  // Besides the budget, `early` can gain the allowances of those of its causes that are none of `late`'s.
  constexpr bool stays_behind(moment early, moment late) const {
    const timing::point* const points = times_.points.items;
    const millis spare = times_[late] - times_[early] - budget_ - times_.stall - play_;
    if (spare < 0 || spare >= points[early.point].drift) return spare >= 0;
    long long mine = early.point, its = late.point;
    while (mine != its && points[early.point].drift - points[mine].drift <= spare) {
      long long& newer = mine > its ? mine : its;
      newer = points[newer].cause.point;
      steps_ += price::word;
    }
    return points[early.point].drift - points[mine].drift <= spare;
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

  constexpr bool compare(moment early, moment late, question about, stake decides) {
    steps_ += steps_of_a_bound;
    const bool holds = times_[early] <= times_[late];
    const close_times pair{holds ? early : late + 1, holds ? late : early, about, decides};
    if (impossible || mode == clock_mode::millisecond || surely(pair.early, pair.late)) return holds;
    const reply answer = asked->judge(pair);
    if (answer == reply::ignored) return holds;
    const bool flips = answer == reply::reversed;
    const moment first = flips ? pair.late + 1 : pair.early;
    const moment last = flips ? pair.early : pair.late;
    if (decides == stake::order) {
      known_early_ = note_use(first);
      known_late_ = note_use(last);
    } else if (allows_lateness_ && mode == clock_mode::frugal && quiet_answers_ < most_that_add_up) {
      // The other answer may split a wake-up in two, and have a race that only their lateness reaches.
      ++quiet_answers_;
      play_ += 2 * wakeup_allowance;
    }
    impose(first, last);
    return holds != flips;
  }

  static constexpr int steps_of_a_point = 18, steps_of_a_bound = 54;

  // Each of more would let a long row of timers race with whatever follows it.
  static constexpr int most_that_add_up = 3;

  long long& steps_;
  millis budget_;
  bool allows_lateness_;
  timing times_{};
  excess_stall excess_{};
  moment now_{};
  moment program_reading_{};
  moment awaited_{none, 0};
  moment known_early_{}, known_late_{};  // the newest answer: the loop often asks the same thing twice
  hasher history_{};
  millis worked_ = 0;
  millis play_ = 0;   // how far times can move at no cost
  millis spent_ = 0;  // of the budget, where each stall is chosen
  millis all_allowances_ = 0;
  long long last_reading_ = 0, fine_reading_ = none;
  long long tentative_ = none;
  int allowance_ = 0;  // of the next reading
  int most_drift_ = 0;
  int busy_spells_ = 0;
  int quiet_answers_ = 0;
  bool has_phase_ = false;
};

}  // namespace tickwise::engine
