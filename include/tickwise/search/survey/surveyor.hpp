#pragma once

#include <tickwise/api/dispatch.hpp>
#include <tickwise/api/io.hpp>
#include <tickwise/search/property.hpp>
#include <tickwise/search/survey/state_hash.hpp>
#include <tickwise/search/survey/watching_driver.hpp>
#include <tickwise/support/archive.hpp>
#include <tickwise/support/deferred.hpp>

namespace tickwise::engine {

/// One run of a survey. It fires a *quiet* event, one that meets no mark, as soon as it can and alone, and
/// forks among the *contended* ones. Quiet events record their accesses. If a later access races with one of
/// those, that instruction is marked and the survey starts over.
///
/// A job that waits for two events, of which neither follows the other, is an event of its own: a *join*.
template <is_guest Guest>
class surveyor final : watching_driver {
 public:
  using guest_type = Guest;

  static constexpr unsigned assumed_traits = tells_turns_apart | has_other_tasks;

  deferred<event_loop, Guest>& loop;
  Guest& guest;
  typename Guest::program& code;

  constexpr surveyor(event_loop& its_loop, Guest& its_guest, typename Guest::program& its_code,
                     trail& its_trail, survey_knowledge<Guest>& shared)
      : loop(its_loop), guest(its_guest), code(its_code), choices_(its_trail), known_(shared) {
    loop.is_unordered = true;
    loop.clock.stop_keeping_time();
    if (known_.is_timed)
      history_.slack = {loop.host.stall_budget + known_.allowances,
                        loop.host.allows_routine_lateness ? 2 * wakeup_allowance : 0};
    history_.begin_event({}, none);
    take_over();
  }

  /// The same state, between two callbacks, on a copy of the loop and a new guest.
  constexpr surveyor(event_loop& its_loop, Guest& its_guest, surveyor& from)
      : loop(its_loop),
        guest(its_guest),
        code(from.code),
        choices_(from.choices_),
        known_(from.known_),
        history_(from.history_),
        events_(from.events_),
        released_(from.released_),
        run_(from.run_),
        event_(from.event_) {
    copy_fields(guest, from.guest);
    take_over();
  }
  surveyor(const surveyor&) = delete;
  constexpr ~surveyor() {}  // NOLINT(modernize-use-equals-default): GCC 12 cannot evaluate a defaulted one

  /// That any real run needs which has these contended events in this order.
  constexpr millis least_stall() const { return run_.least_stall; }

  /// Runs one callback. False once the run is over.
  constexpr bool step() {
    const callback work = loop.next();
    listen();
    if (work.kind != callback_kind::nothing) dispatch(guest, work);
    if (loop.callbacks > loop.host.limits.callbacks) give_up();
    if (loop.running()) return true;
    if (loop.state == run_state::finished) finish();
    if (event_.has_failed_probe != 0) choices_.reopen(event_.probe);
    return false;
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(loop, guest, history_, events_, released_, run_, event_);
  }

 private:
  struct run_facts {
    time_window latest_fired;
    millis least_stall = 0;
    hash_code surroundings = 0;  // what can be seen without the barrier, when it was last looked at
    int events = 0, contended_events = 0, part = 0;
    int streak_start = 0;  // in callbacks
    int lines = 0;         // that have been looked at
    int last_option = 0, last_options = 0;
    int printed = 0, unused = 0;  // lines, when the surroundings were last looked at
    int must_look_back = 0;       // for a state that has been seen
  };

  struct event_facts {
    hash_code join_mark = 0;   // if it is a join
    hash_code split_mark = 0;  // of the first join that it has split off
    int probe = none;          // the fork to turn at if it meets a mark
    int is_quiet = 0, records = 0, drains_late = 0;
    int has_split = 0, needs_new_part = 0;
    int callback = 0, marked_callback = none;
    int first_part = 0, has_failed_probe = 0;
    int is_shuffled = 0, unused = 0;
  };

  using enum mark_kind;

  static constexpr int steps_to_hear = 30, steps_of_an_access = 70, steps_of_an_event = 80;

  constexpr void take_over() {
    loop.hand_to(*this);
    loop.watcher = &watcher;
  }

  /// What the guest makes from here on is the running part's own, until the next begins.
  constexpr void begin_part() {
    ++run_.part;
    guest.promises.begin_own();
    listen();
  }

  constexpr void listen() {
    if constexpr (requires { guest.report_accesses(0); }) guest.report_accesses(run_.part);
  }

  constexpr void finish() {
    if constexpr (requires { guest.describe_end(); }) guest.describe_end();
    if (events_.all.size == 0) return;
    // An event that ends the run keeps the others from firing.
    if (event_.is_quiet != 0 && event_.probe == none) known_.mark(mark_of(ending, 0));
    if (event_.is_quiet == 0 || event_.probe != none) meet_mark();
  }

  constexpr void give_up() {
    known_.is_hopeless = true;
    loop.abandon();
  }

  // What the loop asks and tells.

  constexpr int choose(int options, question about) override { return choices_.choose(options, about); }
  // A survey keeps no time for the program to compare.
  constexpr reply judge(const close_times& /*pair*/) override {
    give_up();
    return reply::ignored;
  }
  constexpr void note_race() override { give_up(); }
  constexpr void note_turn() override {}
  constexpr void note(deed /*done*/) override {}

  constexpr void note_trait(program_trait trait) override {
    if (trait != tells_engines_apart) return give_up();
    choices_.traits |= trait;
    known_.has_learnt = true;
    loop.abandon();
  }

  constexpr void note_access(place where, access_kind how, int site) override {
    loop.cost.steps += steps_to_hear;
    if (kind_of(where) == place_kind::guest) {
      if (how != access_kind::read)
        known_.note_change(where.key);
      else if (!known_.may_be_changed(where.key))
        return;
    }
    access(where, how, mark_of(instruction, site, how));
  }

  constexpr void note_input() override {
    event_.needs_new_part = event_.records;
    history_.note_input();
  }

  constexpr bool postpones(place inputs, const callback& job, place peers) override {
    time_window when = history_.now();
    int causes = none;
    hash_code mark = 0;
    history_.for_unordered_changes(inputs, loop.cost.steps, causes,
                                   [&](const time_window& its, hash_code own) {
                                     when.postpone_to(its);
                                     mark = own;
                                   });
    const hash_code shuffler = history_.shuffler_of(peers);
    if (mark == 0 && shuffler == 0) return false;
    collect();
    loop.tasks.push(dom_queue, job);
    waiting_event& join = split_off(shuffler == 0 ? mark : shuffler, causes);
    join.when = when;
    join.is_shuffled = shuffler == 0 ? 0 : 1;
    return true;
  }

  constexpr bool covers_at_once(const callback& work) override {
    const hash_code mark = mark_of(early_answer, work.site);
    if (known_.is_marked(mark)) return false;
    collect();
    await_network(loop, work);
    split_off(mark, none);
    return true;
  }

  constexpr bool equates_connections(bool is_told_apart) override {
    const hash_code mark = mark_of(early_answer, none);
    if (known_.is_marked(mark)) return false;
    if (is_told_apart) known_.mark(mark, false);
    return !is_told_apart;
  }

  /// Makes a join of what has just been scheduled.
  constexpr waiting_event& split_off(hash_code mark, int causes) {
    collect();
    waiting_event& join = events_.all.back();
    join.join_mark = mark;
    join.causes = history_.with_cause(causes, history_.current());
    // What this event does from here on can come before the join or after it.
    if (event_.split_mark == 0) event_.split_mark = mark;
    event_.records = event_.needs_new_part = 1;
    loop.reports_accesses = true;
    choices_.count(reduction::join);
    return join;
  }

  constexpr void note_use(handle used, access_kind how) override {
    collect();
    const int index = events_.index_of(used);
    if (index != none && events_.all[index].parent == run_.events) return;
    const int site = site_of(loop, used);
    if (!known_.is_marked(mark_of(cancellable, site))) known_.mark(mark_of(cancellable, site), false);
    const hash_code mark = mark_of(cancelling, site);
    const bool might_have_fired =
        index != none && events_.all[index].when.earliest <= history_.slack.last_chance(history_.now());
    if (might_have_fired && !known_.is_marked(mark) && event_.records != 0) known_.mark(mark);
    access(place_of(used), how, mark);
  }

  constexpr void note_change(handle changed) override {
    if (const int index = events_.index_of(changed); index != none) {
      waiting_event& held = events_.all[index];
      const bool is_restarted =
          changed.kind == handle_kind::timer && loop.timers.timers[changed.id].serial != held.arming;
      if (is_waiting(loop, changed) && !is_restarted) {
        if (changed.kind == handle_kind::task) held.when.latest = unbounded;
        // Node 10 gives an unreferenced timer a list of its own.
        if (loop.host.one_handle_per_timer_list && held.parent != run_.events && known_.orders_siblings)
          stop_ordering_siblings();
        return;
      }
      // Node's list keeps its expiry when its head goes, so the script's timers are no longer sorted by
      // delay.
      if (run_.events == 0 && known_.orders_siblings && !loop.is_browser() &&
          (is_restarted || events_.shares_list(loop, index, events_.all.size)))
        stop_ordering_siblings();
      events_.remove(loop, index, false, [](waiting_event& /*released*/) {});
    }
    events_.add(loop, changed, history_.now(), run_.events);
  }

  constexpr void note_happening(happening what) override {
    if (loop.is_paused || (what != happening::callback_starts && what != happening::callback_ends)) return;
    if (what == happening::callback_ends) look_at_surroundings();
    if (event_.split_mark != 0) event_.has_split = 1;
    if (event_.drains_late != 0 && event_.callback == 1) event_.needs_new_part = 1;
    ++event_.callback;
    if (event_.needs_new_part == 0) return;
    event_.needs_new_part = 0;
    history_.begin_part();
    begin_part();
  }

  // Races.

  constexpr void access(place where, access_kind how, hash_code mark) {
    loop.cost.steps += steps_of_an_access;
    const bool is_marked = known_.is_marked(mark);
    if (is_marked) meet_mark();
    history_.access(where, how, is_marked || event_.records == 0 ? 0 : mark, loop.cost.steps,
                    [&](hash_code earlier) { known_.mark(earlier); });
  }

  constexpr void meet_mark() {
    // The order among peers matters after all.
    if (event_.is_shuffled != 0) known_.mark(event_.join_mark);
    if (event_.is_quiet != 0) {
      // It was a probe, whose other option takes it as contended.
      event_.has_failed_probe = 1;
      loop.state = run_state::abandoned;
      return;
    }
    // Other jobs can really come between those of a join or of a late drain. One marked job has its place
    // among them whatever the others do, but two do not.
    if (event_.has_split != 0) known_.mark(event_.split_mark);
    const bool is_second = event_.marked_callback != none && event_.marked_callback != event_.callback;
    event_.marked_callback = event_.callback;
    if (is_second && event_.join_mark != 0) known_.mark(event_.join_mark);
    if (is_second && event_.drains_late != 0) give_up();
    if (event_.drains_late != 0 && event_.callback > 1 && released_.size > 0) stop_ordering_siblings();
  }

  constexpr void stop_ordering_siblings() {
    known_.has_learnt = true;
    known_.orders_siblings = false;
  }

  /// The first era begins with the script, so that it holds all that the loop asks before its first event.
  constexpr void note_era(const waiting_event& event, millis first, bool has_race) {
    if (!known_.is_timed) return;
    const bool is_first = first <= history_.slack.last_chance({}) + any_leeway;
    known_.eras.add(is_first ? 0 : first - 1, history_.slack.last_chance(event.when) + event.leeway,
                    has_race);
    loop.cost.steps += price::entry;
  }

  constexpr void collect() { events_.collect(loop, history_.now(), run_.events); }

  /// The output, the exit status and the like are one place.
  constexpr void look_at_surroundings() {
    loop.cost.steps += steps_of_an_access;
    vector<int>& lines = loop.result.lines;
    if (const run_property* const sought = loop.host.sought; sought != nullptr) {
      const int whole = whole_lines(guest);
      for (int left = whole - run_.lines; left > 0; --left)
        if (sought->heeds(code.texts[lines[run_.lines]]))
          ++run_.lines;
        else
          lines.erase(run_.lines);
    }
    hasher rest;
    rest.add(lines.size == 0 ? none : lines.back());
    rest.add(2LL * loop.result.exit_code + loop.node.has_exit_code + 512LL * loop.node.unset_exit_code);
    rest.add(1LL * loop.result.errors.size << 32 | guest.observers.observers.size);
    if constexpr (requires { guest.hash_surroundings(rest); }) guest.hash_surroundings(rest);
    // To print the last line once more is like adding to a counter.
    bool only_repeats = rest.code == run_.surroundings;
    for (int i = run_.printed; i < lines.size; ++i) only_repeats &= lines[i] == lines.back();
    if (const auto how = only_repeats ? access_kind::add : access_kind::write;
        loop.reports_accesses && (!only_repeats || lines.size != run_.printed))
      access(engine::surroundings, how, mark_of(instruction, none, how));
    run_.surroundings = rest.code;
    run_.printed = lines.size;
    if (loop.node.threw || loop.ports.size > 0) give_up();
  }

  // Between events.

  constexpr bool step_phase() override {
    end_event();
    if (run_.must_look_back != 0 && has_been_here()) return false;
    while (loop.running() && !fire_next()) continue;
    return false;
  }

  constexpr void end_event() {
    collect();
    events_.order_children(loop, run_.events, known_.orders_siblings);
    for (int i = events_.all.size - 1; i >= 0 && events_.all.items[i].parent == run_.events; --i) {
      waiting_event& child = events_.all.items[i];
      if (child.join_mark == 0) child.causes = history_.with_cause(child.causes, history_.current());
      note_era(child, run_.events == 0 ? child.when.earliest : history_.now().earliest, false);
      if (child.name.kind != handle_kind::request) continue;
      const completion& request = loop.completions[loop.completions.index_of(child.name.id)];
      if (request.kind == completion_kind::frame) give_up();
      if (request.lane != none)
        access(place_of(place_kind::lane, request.lane), access_kind::write, mark_of(queueing, 0));
    }
    const int done = event_.drains_late != 0 ? event_.first_part : history_.current();
    for (const handle each : released_)
      if (const int index = events_.index_of(each); index != none)
        events_.all[index].causes = history_.with_cause(events_.all[index].causes, done);
    released_.size = 0;
    // What was contended need not be any longer, as when the first of many has won.
    if (event_.is_quiet == 0 && event_.marked_callback == none)
      for (waiting_event& each : events_.all) each.is_contended = 0;
    if (event_.is_quiet != 0 && events_.all.size > 0) choices_.count(reduction::quiet_event);
    if (!known_.is_timed) return;
    // Work that takes time puts off every other event.
    if (loop.clock.busy_spells() > 0) give_up();
    if (loop.clock.allowances() > known_.allowances) {
      known_.allowances = loop.clock.allowances();
      known_.has_learnt = true;
      loop.abandon();
    }
  }

  /// False if it has only found out that one more event is contended.
  constexpr bool fire_next() {
    const auto& all = events_.all;
    bool is_kept_alive = loop.node.open_handles > 0, has_referenced = false;
    for (int i = 0; i < all.size && !has_referenced; ++i)
      has_referenced = keeps_alive(loop, all.items[i].name);
    is_kept_alive |= has_referenced;
    millis horizon = known_.is_timed ? events_.horizon(history_.slack) : unbounded;
    if (!is_kept_alive) horizon = smaller(horizon, history_.slack.last_chance(run_.latest_fired));
    loop.cost.steps += steps_of_an_event + price::item * all.size;

    int options = 0, quiet = none;
    for (int i = 0; i < all.size; ++i) {
      const waiting_event& each = all.items[i];
      known_.has_excluded |= each.when.earliest > horizon;
      if (!can_fire(each, horizon)) continue;
      ++options;
      if (quiet == none && each.is_contended == 0 && keeps_alive(loop, each.name)) quiet = i;
    }
    if (options < all.size && known_.is_timed) choices_.count(reduction::window);
    if (quiet != none && all.size > 1) return probe(quiet);
    return fork_among(options, horizon, !is_kept_alive);
  }

  static constexpr bool can_fire(const waiting_event& each, millis horizon) {
    return each.after == none && each.shorter_timers == 0 && each.when.earliest <= horizon;
  }

  /// Whether an event is quiet shows only when it runs.
  constexpr bool probe(int index) {
    waiting_event& tried = events_.all[index];
    const hash_code spins = mark_of(spinning, site_of(loop, tried.name));
    const int fork = known_.has_marks() ? choices_.position() : none;
    if (fork != none && (known_.is_marked(spins) || choices_.choose(1, question::task_source) != 0)) {
      tried.is_contended = 1;
      return false;
    }
    if (loop.callbacks - run_.streak_start > known_.longest_streak) {
      known_.mark(spins);
      loop.abandon();
      return true;
    }
    begin(index, true, fork);
    return true;
  }

  constexpr bool fork_among(int options, millis horizon, bool may_end) {
    const int count = options + (may_end ? 1 : 0);
    if (count == 0) {
      loop.result.never_exits = true;
      loop.finish();
      return true;
    }
    const bool may_come_back = count > 1 || (options == 1 && known_.has_marks());
    if (may_come_back && run_.must_look_back == 0 && has_been_here()) return true;
    int taken = count == 1 ? 0 : choices_.choose(count, question::task_source);
    for (const waiting_event& each : events_.all)
      if (count > 1 && can_fire(each, horizon)) note_era(each, each.when.earliest, true);
    run_.last_option = taken;
    run_.last_options = count;
    run_.streak_start = loop.callbacks;
    ++run_.contended_events;
    if (taken == options) {
      run_dry();
      return true;
    }
    int index = 0;
    for (; !can_fire(events_.all.items[index], horizon) || taken > 0; ++index)
      taken -= can_fire(events_.all.items[index], horizon) ? 1 : 0;
    if (known_.is_timed)
      run_.least_stall = larger(run_.least_stall, events_.cost_of_passing(events_.all[index]));
    begin(index, false, none);
    run_.must_look_back = may_come_back ? 1 : 0;
    return true;
  }

  constexpr void begin(int index, bool is_quiet, int probe_fork) {
    waiting_event next =
        events_.remove(loop, index, true, [&](const waiting_event& each) { released_.push(each.name); });
    next.when.latest += next.leeway;
    const bool is_late = drains_late(loop, next.name);
    const int site = site_of(loop, next.name);
    start_event(next.when, next.causes);
    event_ = {.join_mark = next.join_mark,
              .probe = probe_fork,
              .is_quiet = is_quiet ? 1 : 0,
              .records = is_quiet || ((is_late || next.join_mark != 0) && events_.all.size > 0) ? 1 : 0,
              .drains_late = is_late && events_.all.size > 0 ? 1 : 0,
              .first_part = history_.current(),
              .is_shuffled = next.is_shuffled};
    // Contended events are tried in every order, so all that follows counts as following this one.
    if (!is_quiet) history_.leave_causes_behind(loop.cost.steps);
    loop.reports_accesses |= event_.records != 0;
    if (next.join_mark != 0 && next.name.kind == handle_kind::task) {
      loop.jobs.push(loop.tasks.remove(next.name.id));
      loop.drain();
    } else {
      fire(loop, next.name);
      events_.add(loop, next.name, next.when, run_.events);
    }
    if (known_.is_marked(mark_of(cancellable, site)))
      access(place_of(next.name), access_kind::write, mark_of(firing, site));
    // Another event's job can try to cancel it between its firing and its own jobs.
    if (is_late && known_.is_marked(mark_of(cancelling, site))) meet_mark();
  }

  constexpr void start_event(const time_window& when, int causes) {
    history_.begin_event(when, causes);
    run_.latest_fired.postpone_to(when);
    run_.must_look_back = 0;
    ++run_.events;
    begin_part();
  }

  constexpr void run_dry() {
    history_.forget_all();
    start_event(run_.latest_fired, none);
    event_ = {.first_part = history_.current()};
    loop.reports_accesses = false;
    loop.run_dry();
  }

  // Merging.

  /// Ends the run if the survey has gone on from an equal state.
  constexpr bool has_been_here() {
    if (choices_.replaying() || known_.has_learnt || !loop.running()) return false;
    using visit = typename survey_knowledge<Guest>::visit;
    hasher own{run_.surroundings};
    own.add(run_.least_stall);
    own.add(run_.printed);
    const hash_code state =
        survey_hash<Guest>{guest, events_, history_, known_, run_.latest_fired}.of_all(own);
    const visit found = known_.arrive(state, choices_.position(), run_.contended_events);
    if (found == visit::first) return false;
    if (found == visit::merged) choices_.count(reduction::merged_survey_state);
    // A cycle that takes no time lets the clock move on, which windows do not allow for.
    const bool is_harmless = found == visit::merged ||
                             (found == visit::loops && !known_.is_timed &&
                              known_.may_loop(run_.last_option, run_.last_options, run_.contended_events));
    if (!is_harmless) give_up();
    loop.abandon();
    return true;
  }

  deferred<trail, Guest>& choices_;
  survey_knowledge<Guest>& known_;
  race_history<Guest> history_;
  waiting_events<Guest> events_;
  vector<handle> released_;  // that had to wait for the running event
  run_facts run_;
  event_facts event_;
};

}  // namespace tickwise::engine
