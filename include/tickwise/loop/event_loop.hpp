#pragma once

#include <tickwise/loop/driver.hpp>
#include <tickwise/loop/node/state.hpp>
#include <tickwise/loop/outcome.hpp>
#include <tickwise/loop/profile.hpp>
#include <tickwise/loop/task_queues.hpp>
#include <tickwise/loop/timer_lists.hpp>
#include <tickwise/loop/waiting.hpp>
#include <tickwise/support/meter.hpp>
#include <tickwise/support/text_pool.hpp>

namespace tickwise::engine {

enum class run_state : int { starting, turning, before_exit, exiting, finished, refused, abandoned };

/// One thread that runs callbacks to completion: `next` hands them out, and the host's phases decide which.
class event_loop {
 public:
  /// The stage in which a phase is entered when the main script ran as one of its callbacks.
  static constexpr int after_callback = -1;

  const profile& host;
  meter& cost;
  text_pool& texts;
  symbolic_clock clock{cost.steps, host.stall_budget, host.allows_routine_lateness};
  run_watcher* watcher = nullptr;
  bool reports_accesses = false;
  bool is_unordered = false;  // its driver picks each event: see unordered.hpp

  // What waits.
  timer_lists timers{clock};
  task_queues tasks{};
  queue<callback> ticks{}, jobs{};
  request_list completions{};
  vector<message_port> ports;
  bool has_rejections = false;

  // Where it stands.
  run_state state = run_state::starting;
  int turn = 0, phase = 0, stage = 0;
  int callbacks = 0;  // handed out so far
  bool in_job = false;
  node_state node{};
  browser_state page{};

  // What it leaves behind.
  outcome result{};
  problem refusal{};
  vector<int> assumptions;

  long long step_limit = host.limits.steps;
  long long pause_at = unbounded;
  bool is_paused = false;  // in a callback, which `next` hands out again

  constexpr event_loop(const profile& its_host, meter& its_meter, text_pool& its_texts, bool runs_a_module,
                       unsigned known_traits)
      : host(its_host), cost(its_meter), texts(its_texts), traits_(known_traits), is_module_(runs_a_module) {}

  /// Before the first step, also of a copy.
  constexpr void hand_to(loop_driver& driver) {
    driver_ = &driver;
    clock.asked = &driver;
    timers.follow(clock);
  }

  constexpr bool running() const { return state < run_state::finished; }
  constexpr bool is_browser() const { return host.family == host_family::browser; }
  /// The engine whose rules this run follows.
  constexpr const browser_engine& engine() const { return host.engines[page.engine]; }

  // What guests call.

  constexpr void print(int line, int site = 0) {
    observe();
    if (result.lines.push(line) >= host.limits.lines)
      refuse_over_limit("lines of output", host.limits.lines, site, limit_kind::lines);
    if (watcher != nullptr) watcher->note(happening::printed, {});
  }

  constexpr void queue_tick(const callback& work) {
    ticks.push(work);
    note_queued(work);
  }
  constexpr void queue_job(const callback& work) {
    jobs.push(work);
    note_queued(work);
  }

  /// Returns the task's id.
  constexpr int queue_task(int queue, const callback& work) {
    const int id = tasks.push(queue, work);
    note_queued(work);
    return id;
  }

  constexpr void be_busy(millis span) {
    observe();
    clock.work(span);
  }

  /// By default a branch that only chance decides.
  constexpr int choose(int options, question about = question::program) {
    return driver_->choose(options, about);
  }

  /// Something that the answer takes for granted, and must state.
  constexpr void assume(text_view statement) {
    const int id = texts.intern(statement);
    for (const int known : assumptions)
      if (known == id) return;
    assumptions.push(id);
  }

  constexpr void set_exit_code(int code) {
    result.exit_code = code;
    node.has_exit_code = true;
  }

  constexpr void finish() {
    if (timers.had_close_pair) note_trait(tells_engines_apart);
    if (!running()) return;
    state = run_state::finished;
    if (node.has_exit_code || node.unset_exit_code == 0) return;
    result.exit_code = node.unset_exit_code;
    result.errors.push({error_kind::uncaught_error, texts.intern("UnsettledTopLevelAwait"),
                        texts.intern("a top-level await never settled")});
  }

  /// Ends a run that is of no use to the search.
  constexpr void abandon() {
    if (running()) state = run_state::abandoned;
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

  /// False once the run is over, for whatever reason: the guest must then unwind and return.
  constexpr bool spend(long long steps, int line = 0) {
    cost.steps += steps;
    if (cost.steps > step_limit) refuse_over_limit("steps", step_limit, line, limit_kind::steps);
    return state < run_state::finished;
  }

  /// For a guest that can leave a callback unfinished, and go on with it when it is run again.
  constexpr bool pause_if_due() {
    cost.last_chance_to_pause = cost.steps;
    return is_paused = cost.steps >= pause_at;
  }

  // Reports to the driver and the watcher.

  constexpr void note_queued(const callback& work) const {
    cost.steps += steps_to_queue;
    if (watcher != nullptr) watcher->note(happening::queued, work);
  }

  /// The running task prints, schedules something or touches shared data.
  constexpr void observe() {
    if (has_effect_) return;
    has_effect_ = true;
    driver_->note(deed::has_effect);
  }
  constexpr bool was_observed() const { return has_effect_; }
  constexpr void note_access(place where, access_kind how, int site) {
    if (reports_accesses) driver_->note_access(where, how, site);
  }
  constexpr void note_input(place where, access_kind how, int site) {
    driver_->note_access(where, how, site);
    driver_->note_input();
  }
  constexpr bool postpones(place inputs, const callback& job, place peers = surroundings) {
    return reports_accesses && driver_->postpones(inputs, job, peers);
  }
  constexpr void note_narrowing() { driver_->note_narrowing(); }
  constexpr bool covers_at_once(const callback& work) { return driver_->covers_at_once(work); }
  constexpr bool equates_connections(bool is_told_apart) {
    return driver_->equates_connections(is_told_apart);
  }
  constexpr void note_use(handle used, access_kind how = access_kind::write) {
    if (is_unordered) driver_->note_use(used, how);
  }
  constexpr void note_change(handle changed) {
    if (is_unordered) driver_->note_change(changed);
  }
  constexpr void note_settlement() { driver_->note(deed::settles); }
  constexpr void note_peek() { driver_->note(deed::peeks); }
  constexpr void note_cancellation() { driver_->note(deed::cancels); }

  constexpr bool has_trait(program_trait trait) const { return (traits_ & trait) != 0; }
  constexpr void note_trait(program_trait trait) {
    if ((traits_ & trait) != 0 || (trait == tells_engines_apart && host.engine_count < 2)) return;
    traits_ |= trait;
    driver_->note_trait(trait);
  }

  // What phases call. Each returns false, for a step to return.

  constexpr bool run(const callback& work) {
    draining_ = before_drain;
    return run_undrained(work);
  }

  constexpr bool run_undrained(const callback& work) {
    ready_ = work;
    node.threw = false;
    node.owes_drain = true;
    start_task();
    return false;
  }

  /// For a callback that `run_undrained` started. Other callbacks may have come between, so it counts as a
  /// task.
  constexpr bool drain() {
    if (has_microtasks()) {
      draining_ = in_ticks;
      start_task();
    }
    node.owes_drain = false;
    return false;
  }

  /// Nothing keeps the loop alive.
  constexpr void run_dry() {
    if (host.family != host_family::node) return finish();
    const bool was_warned = state == run_state::before_exit;
    state = was_warned ? run_state::exiting : run_state::before_exit;
    run({was_warned ? callback_kind::exit : callback_kind::before_exit});
  }

  /// An unordered loop keeps all its timers in one list, which it is always in the middle of.
  constexpr void hold_timer(int id) {
    if (node.pass.list == none) node.pass.list = timers.lists.push({});
    timers.join(id, node.pass.list);
  }

  /// A tick threw, and took the rest of the drain with it.
  constexpr void abandon_drain() {
    if (draining_ != before_drain) draining_ = drained;
  }

  constexpr bool has_microtasks() const { return !ticks.empty() || !jobs.empty() || has_rejections; }

  constexpr bool has_port_messages() const {
    for (int i = 0; i < ports.size; ++i)
      if (ports[i].started && !ports[i].messages.empty()) return true;
    return false;
  }

  constexpr bool has_runnable_work() const {
    return tasks.waiting != 0 || has_microtasks() || has_port_messages();
  }
  constexpr bool has_only_timers() const {
    return completions.size == 0 && !has_runnable_work() && is_alive();
  }

  /// uv__loop_alive: https://github.com/libuv/libuv/blob/v1.x/src/unix/core.c
  constexpr bool is_alive() const {
    bool alive =
        tasks.keeping_alive > 0 || timers.keeping_alive > 0 || completions.size > 0 || node.open_handles > 0;
    for (int i = 0; i < ports.size; ++i) alive |= ports[i].keeps_alive;
    return alive;
  }

  /// The next callback to run, or `nothing` at the end of the run.
  constexpr callback next() {
    if (is_paused) return ready_;
    ready_ = {};
    // Jobs that wait for a later drain keep the order of the tasks that queued them.
    if (draining_ == drained && !jobs.empty()) observe();
    while (ready_.kind == callback_kind::nothing && state < run_state::finished && !clock.impossible) {
      if (draining_ != drained) {
        cost.steps += steps_to_drain;
        drain_step();
      } else if (state != run_state::turning) {
        life_step();
      } else if (spend(steps_of_a_phase + price::item * completions.size) && driver_->step_phase()) {
        enter_next_phase();
      }
    }
    if (clock.impossible) abandon();
    ++callbacks;
    if (ready_.site != 0) last_site_ = ready_.site;
    return spend(steps_to_dispatch) ? ready_ : callback{};
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(clock, timers, tasks, ticks, jobs, completions, ports, has_rejections, state, turn, phase, stage);
    field(callbacks, in_job, node, page, result, assumptions);
    field(reports_accesses, is_paused, ready_, draining_, traits_, last_site_, has_effect_, has_started_);
  }

 private:
  // The stages of a drain.
  static constexpr int drained = 0, before_drain = 1, in_ticks = 2, in_jobs = 3;

  // All that the loop's own work is charged, in steps of Clang's evaluator. The clock charges for its own.
  static constexpr int steps_to_queue = 24, steps_to_drain = 18, steps_to_dispatch = 110;
  static constexpr int steps_of_a_phase = 90;

  constexpr void start_task() {
    driver_->note(deed::starts);
    has_effect_ = false;
  }

  // processTicksAndRejections: https://github.com/nodejs/node/blob/main/lib/internal/process/task_queues.js
  // With no ticks: https://html.spec.whatwg.org/multipage/webappapis.html#perform-a-microtask-checkpoint
  constexpr void drain_step() {
    if (draining_ == before_drain) {
      const bool script_drains = state == run_state::starting && host.drains_after_script_throws;
      node.owes_drain = false;
      draining_ = node.threw && !script_drains ? drained : in_ticks;
      if (draining_ == drained) return;
    }
    const bool takes_ticks = !ticks.empty() && state != run_state::exiting;
    if (takes_ticks && (draining_ == in_ticks || jobs.empty())) {
      draining_ = in_ticks;
      in_job = false;
      ready_ = ticks.pop();
    } else if (!jobs.empty()) {
      draining_ = in_jobs;
      in_job = true;
      ready_ = jobs.pop();
    } else if (has_rejections) {
      draining_ = in_ticks;
      in_job = false;
      has_rejections = false;
      ready_ = {callback_kind::rejections};
    } else {
      draining_ = drained;
      in_job = false;
    }
  }

  // The script, the loop until it runs dry, 'beforeExit', the loop again, 'exit'.
  // SpinEventLoop: https://github.com/nodejs/node/blob/main/src/api/embed_helpers.cc
  constexpr void life_step() {
    if (!has_started_) return start_script();
    if (state == run_state::exiting) return finish();
    if (state == run_state::starting && is_module_ && host.module_entry_phase != 0) {
      phase = host.module_entry_phase;
      stage = after_callback;
      node.in_entry_turn = false;
    } else if (is_alive()) {
      phase = 0;
      stage = 0;
      node.in_entry_turn = true;
      ++turn;
    } else {
      return run_dry();
    }
    state = run_state::turning;
  }

  constexpr void start_script() {
    has_started_ = true;
    if (host.engine_count > 1 && has_trait(tells_engines_apart))
      page.engine = choose(host.engine_count, question::engine);
    timers.sorts_loosely = is_browser() && engine().tasks == task_rule::any_source;
    run({callback_kind::script});
    observe();
    // A module's body runs inside a job, so the other jobs come before any tick.
    if (is_module_) {
      draining_ = in_jobs;
      node.owes_drain = false;
    }
  }

  // uv_run: https://github.com/libuv/libuv/blob/v1.x/src/unix/core.c
  constexpr void enter_next_phase() {
    stage = 0;
    do {
      if (++phase == host.phase_count) {
        phase = 0;
        node.in_entry_turn = false;
        ++turn, cost.steps += price::item * ports.size;
      }
      if (phase == host.liveness_test_phase && !node.in_entry_turn && !is_alive()) return run_dry();
      if (phase == 0) driver_->note_turn();
    } while (host.phases[phase].kind <= phase_kind::own_queue && tasks.waiting == 0 && phase != 0);
  }

  loop_driver* driver_ = nullptr;
  callback ready_{};
  int draining_ = drained;
  unsigned traits_;
  int last_site_ = 0;  // for a limit that is reached between callbacks
  bool has_effect_ = false;
  bool has_started_ = false;
  bool is_module_;
};

}  // namespace tickwise::engine
