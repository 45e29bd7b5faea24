#pragma once

#include <tickwise/loop/cycle_watch.hpp>
#include <tickwise/loop/outcome.hpp>
#include <tickwise/loop/profile.hpp>
#include <tickwise/loop/task_queues.hpp>
#include <tickwise/loop/timer_lists.hpp>
#include <tickwise/loop/visibility.hpp>
#include <tickwise/loop/waiting.hpp>
#include <tickwise/support/text_pool.hpp>

namespace tickwise::engine {

enum class happening : int { callback_starts, callback_ends, printed, queued };

/// Told of each happening just after it, when a run is replayed for its trace. The loop's state is all
/// public.
struct run_watcher {
  constexpr virtual void note(happening what, const callback& work) = 0;

 protected:
  constexpr ~run_watcher() = default;
};

enum class run_state : int { starting, turning, before_exit, exiting, finished, refused, abandoned };

/// One thread that runs callbacks to completion: `next` hands them out, and the host's phases decide which.
class event_loop {
 public:
  /// The stage in which a phase is entered when the main script ran as one of its callbacks.
  static constexpr int after_callback = -1;

  const profile& host;
  trail& choices;
  text_pool& texts;
  symbolic_clock clock{choices, host.stall_budget};

  timer_lists timers{clock};
  task_queues tasks;
  queue<callback> ticks, jobs;
  vector<completion> completions;
  vector<message_port> ports;
  vector<int> custom_queues;  // by phase
  int open_handles = 0;       // servers and sockets that keep Node alive
  bool has_rejections = false;

  run_state state = run_state::starting;
  outcome result;
  problem refusal;
  vector<int> assumptions;
  int unset_exit_code = 0;  // 13 while a top-level await is pending
  bool has_exit_code = false;

  int turn = 0, phase = 0, stage = 0;
  int callbacks = 0, callbacks_before_task = 0;
  bool in_entry_turn = true;
  bool in_job = false;
  bool threw = false;         // the last callback did, and a listener let the process live
  bool owes_drain = false;    // a callback has run since the last drain
  bool must_deliver = false;  // a polling cycle has passed the completions over for long enough
  int timer_nesting = 0;
  int completion_serial = 0;
  int rounds = 0, port_cursor = 0, ports_to_visit = 0;
  bool socket_ran = false;   // in this poll
  int delivery_fork = none;  // that chose the completion now running
  cycle_watch silent_watch, printing_watch{.first_window = 64};
  moment next_frame{none, 0};
  moment frame_time{};
  task_queues::chain batch;
  timer_pass pass;
  browser_state page;
  visibility visible;
  long long step_limit = host.limits.steps;
  long long pause_at = unbounded;
  bool is_paused = false;  // in a callback, which `next` hands out again
  run_watcher* watcher = nullptr;

  constexpr event_loop(const profile& rules, trail& forks, text_pool& pool, bool is_module)
      : host(rules), choices(forks), texts(pool), is_module_(is_module) {}

  constexpr bool running() const { return state < run_state::finished; }
  constexpr bool is_browser() const { return host.family == host_family::browser; }
  constexpr bool takes_shortcuts() const { return choices.mode == search_mode::reduced; }

  /// The engine whose rules this run follows.
  constexpr const browser_engine& engine() const { return host.engines[engine_]; }

  // What guests call.

  constexpr void print(int line, int site = 0) {
    observe();
    if (result.lines.push(line) >= host.limits.lines)
      refuse_over_limit("lines of output", host.limits.lines, site, limit_kind::lines);
    if (watcher != nullptr) watcher->note(happening::printed, {});
  }

  constexpr void queue_tick(const callback& work) {
    choices.steps += 22;
    ticks.push(work);
    note_queued(work);
  }
  constexpr void queue_job(const callback& work) {
    choices.steps += 22;
    jobs.push(work);
    note_queued(work);
  }

  constexpr void note_queued(const callback& work) const {
    if (watcher != nullptr) watcher->note(happening::queued, work);
  }

  /// Returns the task's id.
  constexpr int queue_task(int queue, const callback& work) {
    const int id = tasks.push(queue, work);
    note_queued(work);
    return id;
  }

  /// A branch that only chance decides.
  constexpr int choose(int options) { return choices.choose(options, question::program); }

  /// Notes that the running task printed, scheduled something or touched shared data.
  constexpr void observe() {
    if (visible.is_observed != 0) return;
    visible.is_observed = 1;
    const millis now = clock.nominal(clock.earliest_now());
    choices.note_observed(now - visible.last_observed_at <= clock.reach() + any_leeway);
    visible.last_observed_at = now;
    choices.steps += 24;
  }
  constexpr bool was_observed() const { return visible.is_observed != 0; }

  /// For this and the next, see `visibility`.
  constexpr void note_settlement() {
    if (visible.task_peeked != 0) observe();
    visible.has_settled = 1;
  }
  constexpr void note_peek() {
    observe();
    if (state == run_state::starting) return;  // no task can come before the script's own jobs
    visible.task_peeked = 1;
    if (visible.silent_task_settled != 0) note_trait(sees_silent_tasks);
  }

  constexpr bool skips_silent_tasks() const {
    return takes_shortcuts() && (choices.traits & (tells_turns_apart | sees_silent_tasks)) == 0;
  }

  /// False once the run is over, for whatever reason: the guest must then unwind and return.
  constexpr bool spend(long long steps, int line = 0) {
    choices.steps += steps;
    if (choices.steps > step_limit) refuse_over_limit("steps", step_limit, line, limit_kind::steps);
    return running();
  }

  /// For a guest that can leave a callback unfinished, and go on with it when it is run again.
  constexpr bool pause_if_due() {
    choices.last_chance_to_pause = choices.steps;
    return is_paused = choices.steps >= pause_at;
  }

  /// Ends the search with no answer. Nothing that the program does can catch this.
  constexpr void refuse(problem_kind kind, text_view message, int line = 0, int column = 0) {
    if (!running()) return;
    refusal = {kind, texts.intern(message), line, column};
    state = clock.impossible ? run_state::abandoned : run_state::refused;
  }

  /// `counted` is what the limit counts, and `which` the setting that raises it, if there is one.
  constexpr void refuse_over_limit(const char* counted, long long limit, int line = 0,
                                   limit_kind which = limit_kind::no_limit) {
    if (!running()) return;
    text message;
    message << "the search was cut short at the limit of " << limit << ' ' << counted;
    refuse(problem_kind::over_limit, message, line == 0 ? last_site_ : line);
    refusal.limit = which;
  }

  /// Something that the answer takes for granted, and must state.
  constexpr void assume(text_view statement) { assumptions.push(texts.intern(statement)); }

  constexpr void set_exit_code(int code) {
    result.exit_code = code;
    has_exit_code = true;
  }

  constexpr void finish() {
    if (timers.had_close_pair) note_trait(tells_engines_apart);
    if (!running()) return;
    state = run_state::finished;
    if (has_exit_code || unset_exit_code == 0) return;
    result.exit_code = unset_exit_code;
    result.errors.push({error_kind::uncaught_error, texts.intern("UnsettledTopLevelAwait"),
                        texts.intern("a top-level await never settled")});
  }

  /// Gives up a shortcut. If this run has relied on it, the search starts over.
  constexpr void note_trait(program_trait trait) {
    if ((choices.traits & trait) != 0 || (trait == tells_engines_apart && host.engine_count < 2)) return;
    choices.traits |= trait;
    if (running()) state = run_state::abandoned;
  }
  constexpr bool has_trait(program_trait trait) const { return (choices.traits & trait) != 0; }

  // What phases call. Each returns false, for a step to return.

  constexpr bool run(const callback& work) {
    draining_ = drain_stage::after_callback;
    return run_undrained(work);
  }

  constexpr bool run_undrained(const callback& work) {
    callbacks_before_task = callbacks;
    ready_ = work;
    threw = false;
    owes_drain = true;
    visible.start_task();
    return false;
  }

  /// For a callback that `run_undrained` started. Other callbacks may have come between, so it counts as a
  /// task.
  constexpr bool drain() {
    if (has_microtasks()) {
      draining_ = drain_stage::ticks;
      visible.start_task();
    }
    owes_drain = false;
    return false;
  }

  /// A tick threw, and took the rest of the drain with it.
  constexpr void abandon_drain() {
    if (draining_ != drain_stage::after_callback) draining_ = drain_stage::over;
  }

  constexpr bool request_check(callback_kind check) {
    ready_ = {check};
    return false;
  }

  constexpr bool has_microtasks() const { return !ticks.empty() || !jobs.empty() || has_rejections; }

  constexpr bool has_port_messages() const {
    for (int i = 0; i < ports.size; ++i)
      if (ports[i].started && !ports[i].messages.empty()) return true;
    return false;
  }

  /// libuv's uv__loop_alive.
  constexpr bool is_alive() const {
    bool alive =
        tasks.keeping_alive > 0 || timers.keeping_alive > 0 || completions.size > 0 || open_handles > 0;
    for (int i = 0; i < ports.size; ++i) alive |= ports[i].keeps_alive;
    return alive;
  }

  /// The next callback to run, or `nothing` at the end of the run.
  constexpr callback next() {
    if (is_paused) return ready_;
    ready_.kind = callback_kind::nothing;
    // Jobs that wait for a later drain keep the order of the tasks that queued them.
    if (draining_ == drain_stage::over && !jobs.empty()) observe();
    while (ready_.kind == callback_kind::nothing && state < run_state::finished && !clock.impossible) {
      choices.steps += 18;
      if (draining_ != drain_stage::over)
        drain_step();
      else if (state != run_state::turning)
        life_step();
      else if (host.phases[phase].step(*this))
        enter_next_phase();
    }
    if (clock.impossible && running()) state = run_state::abandoned;
    ++callbacks;
    if (ready_.site != 0) last_site_ = ready_.site;
    return spend(110) ? ready_ : callback{};
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(clock, timers, tasks, ticks, jobs, completions, ports, custom_queues, open_handles, has_rejections);
    field(state, result, assumptions, unset_exit_code, has_exit_code, turn, phase, stage, callbacks,
          callbacks_before_task);
    field(in_entry_turn, in_job, threw, owes_drain, must_deliver, timer_nesting, completion_serial, rounds);
    field(silent_watch, printing_watch, port_cursor, ports_to_visit, socket_ran, delivery_fork, next_frame,
          frame_time, batch, pass, page, draining_, engine_, visible, has_started_);
    field(lines_last_turn_, callbacks_last_turn_, fewest_waiting_, is_paused, ready_, last_site_);
  }

 private:
  enum class drain_stage : int { over, after_callback, ticks, jobs };

  // Node's processTicksAndRejections. With no ticks it is HTML's "perform a microtask checkpoint".
  constexpr void drain_step() {
    if (draining_ == drain_stage::after_callback) {
      const bool script_drains = state == run_state::starting && host.drains_after_script_throws;
      owes_drain = false;
      draining_ = threw && !script_drains ? drain_stage::over : drain_stage::ticks;
      if (draining_ == drain_stage::over) return;
    }
    const bool takes_ticks = !ticks.empty() && state != run_state::exiting;
    if (takes_ticks && (draining_ == drain_stage::ticks || jobs.empty())) {
      draining_ = drain_stage::ticks;
      in_job = false;
      ready_ = ticks.pop();
    } else if (!jobs.empty()) {
      draining_ = drain_stage::jobs;
      in_job = true;
      ready_ = jobs.pop();
    } else if (has_rejections) {
      draining_ = drain_stage::ticks;
      in_job = false;
      has_rejections = false;
      ready_ = {callback_kind::rejections};
    } else {
      draining_ = drain_stage::over;
      in_job = false;
    }
  }

  // Node's SpinEventLoop: the script, the loop until it runs dry, 'beforeExit', the loop again, 'exit'.
  constexpr void life_step() {
    if (!has_started_) return start_script();
    if (state == run_state::exiting) return finish();
    if (state == run_state::starting && is_module_ && host.module_entry_phase != 0) {
      state = run_state::turning;
      phase = host.module_entry_phase;
      stage = after_callback;
      in_entry_turn = false;
    } else if (is_alive()) {
      state = run_state::turning;
      phase = 0;
      stage = 0;
      in_entry_turn = true;
      ++turn;
    } else {
      run_dry();
    }
  }

  constexpr void start_script() {
    has_started_ = true;
    if (host.engine_count > 1 && has_trait(tells_engines_apart))
      engine_ = choices.choose(host.engine_count, question::engine);
    timers.sorts_loosely = is_browser() && engine().tasks == task_rule::any_source;
    run({callback_kind::script});
    observe();
    // A module's body runs inside a job, so the other jobs come before any tick.
    if (is_module_) {
      draining_ = drain_stage::jobs;
      owes_drain = false;
    }
  }

  constexpr void run_dry() {
    if (host.family != host_family::node) return finish();
    const bool was_warned = state == run_state::before_exit;
    state = was_warned ? run_state::exiting : run_state::before_exit;
    run({was_warned ? callback_kind::exit : callback_kind::before_exit});
  }

  constexpr void enter_next_phase() {
    stage = 0;
    do {
      if (++phase == host.phase_count) {
        phase = 0;
        in_entry_turn = false;
        ++turn;
        spend(60);
      }
      if (phase == host.liveness_test_phase && !in_entry_turn && !is_alive()) return run_dry();
      if (phase == 0 && callbacks != callbacks_last_turn_) watch_for_cycles();
    } while (host.phases[phase].runs_only_tasks && tasks.waiting == 0 && phase != 0);
  }

  constexpr void watch_for_cycles() {
    // While less waits than ever before, the run is getting somewhere.
    const int waiting = timers.waiting + tasks.waiting + completions.size;
    if (waiting < fewest_waiting_ || turn <= 2) {
      fewest_waiting_ = waiting;
      silent_watch = {};
      printing_watch.turns = 0;
    }
    if (result.lines.size != lines_last_turn_) silent_watch = {};
    lines_last_turn_ = result.lines.size;
    callbacks_last_turn_ = callbacks;
    const bool is_long = printing_watch.wants_fingerprint();
    if (silent_watch.wants_fingerprint() || is_long) {
      request_check(callback_kind::cycle_check);
      ++callbacks_last_turn_;
    }
  }

  callback ready_{};
  drain_stage draining_ = drain_stage::over;
  int engine_ = 0;
  int last_site_ = 0;  // for a limit that is reached between callbacks
  bool has_started_ = false;
  bool is_module_;
  int lines_last_turn_ = 0, callbacks_last_turn_ = 0, fewest_waiting_ = 0;
};

}  // namespace tickwise::engine
