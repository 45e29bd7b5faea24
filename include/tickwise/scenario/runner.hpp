#pragma once

#include <tickwise/api/dispatch.hpp>
#include <tickwise/api/frames.hpp>
#include <tickwise/api/io.hpp>
#include <tickwise/api/other_threads.hpp>
#include <tickwise/scenario/instruction.hpp>
#include <tickwise/scenario/walk.hpp>
#include <tickwise/support/deferred.hpp>

namespace tickwise::engine {

/// A function that is running. `self.id` is its next instruction, until it has stopped or is suspended.
struct scenario_frame {
  scenario_value self;
  call_result<scenario_value> ended{};
  int rounds = 0;  // of its loops
};

template <class Runner>
struct scenario_actions;
template <class Runner>
struct scenario_words;

/// The guest that runs task lists. A template, so that JavaScript does not pay for it.
template <class Scenario>
class task_runner {
  using instruction = deferred<engine::instruction, Scenario>;
  using callback = deferred<engine::callback, Scenario>;

 public:
  using program = Scenario;
  using words = scenario_words<task_runner>;
  using value = deferred<scenario_value, Scenario>;
  using result = call_result<value>;

  deferred<event_loop, Scenario>& loop;
  engine::promises<value> promises{};
  mutation_observers observers{};

  constexpr task_runner(Scenario& code, event_loop& host_loop) : loop(host_loop), scenario_(code) {}

  constexpr void run(const callback& work, bool /*can_pause*/) {
    if (work.kind == callback_kind::script) {
      variables_.resize(scenario_.variables.size);
      counters_.resize(scenario_.counters);
    }
    const int start = work.kind == callback_kind::script ? 0 : work.target;
    if (start < 0) {
      fire(opcode::add_event_listener, work.data, true);
      return;
    }
    if (const result ended = execute({type::function, start, work.data}); ended.threw)
      report_exception(*this, ended.value, 0);
  }

  static constexpr int promise_of(const value& any) {
    return any.is == type::promise || any.is == type::own_promise ? any.id : none;
  }
  static constexpr bool is_plain_promise(const value& /*promise*/) { return true; }
  static constexpr bool is_callable(const value& any) { return any.is >= type::function; }
  static constexpr result read_then(const value& any) {
    return {{promise_of(any) == none ? type::undefined : type::function}};
  }
  static constexpr value self_resolution_error() { return {type::error}; }

  constexpr result call_then(const value& /*then*/, const value& thenable, int promise) {
    promises.then(loop, thenable.id, {type::resolver, promise}, {type::resolver, promise}, none, 0);
    return result{};
  }

  constexpr result call_handler(const value& handler, const value& argument, bool rejected) {
    loop.observe();
    if (handler.is == type::function) return execute(handler);
    if (handler.is == type::thrower) return {{type::error, handler.id}, true};
    if (handler.is == type::finally_handler) return run_finally(handler, argument, rejected);
    if (handler.is == type::resolver) {
      settle(handler.id, {argument, rejected});
      return result{};
    }
    --suspended_;
    const int rescue = scenario_.code[handler.id - 1].on_throw;
    if (rejected && rescue == none) {
      settle(handler.async, {argument, true});
      return result{};
    }
    run_async({type::continuation, rejected ? rescue : handler.id, handler.executor, handler.async});
    return result{};
  }

  constexpr bool notify(host_event event, const value& /*reason*/, int /*promise*/) {
    note(shared::listeners, 0, access_kind::read, 0);
    if (listeners_.size == 0) return false;
    constexpr const char* in_node[] = {"uncaughtException", "unhandledRejection", "rejectionHandled",
                                       "beforeExit", "exit"};
    constexpr const char* in_browser[] = {"error", "unhandledrejection", "rejectionhandled", "", ""};
    const bool is_error = event == host_event::uncaught_exception;
    // A throw in a listener for errors is not offered to the listeners again.
    if (is_error && reporting_error_) return false;
    reporting_error_ |= is_error;
    const int name =
        scenario_.texts.intern((loop.is_browser() ? in_browser : in_node)[static_cast<int>(event)]);
    const bool heard = fire(loop.is_browser() ? opcode::add_event_listener : opcode::process_on, name,
                            !is_error || depth_ == 0);
    reporting_error_ &= !is_error;
    return heard && !loop.is_browser();
  }

  constexpr run_error describe(const value& error) {
    text line;
    if (error.id == none) {
      const int name = scenario_.texts.intern("TypeError");
      return {{}, name, scenario_.texts.intern("TypeError: a promise was resolved with itself")};
    }
    const instruction& made = scenario_.code[error.id];
    line << scenario_.texts[made.second] << ": " << scenario_.texts[static_cast<int>(made.number)];
    return {{}, made.second, scenario_.texts.intern(line)};
  }

  constexpr scenario_walk<task_runner> begin_walk(hasher& hash) const { return {*this, hash}; }

  /// A cheap hash of a waiting callback that is free of ids.
  template <class = void>
  constexpr hash_code sketch(const callback& work) const {
    hasher hash;
    hash.add(static_cast<int>(work.kind));
    int reaction = work.kind == callback_kind::reaction ? work.target : none;
    if (work.kind == callback_kind::guest) {
      hash.add(work.target < 0 ? -2 - work.data : scenario_.twin_of(work.target));
      // Twins differ in who waits for them.
      if (work.target >= 0 && work.data != none) reaction = promises.records[work.data].first_reaction;
    }
    if (reaction != none) {
      const auto& waiting = promises.reactions[reaction];
      const value& handler = is_callable(waiting.on_fulfilled) ? waiting.on_fulfilled : waiting.on_rejected;
      hash.add(handler.is == type::resolver ? none : scenario_.twin_of(handler.id));
    }
    return hash.code;
  }

  constexpr void fingerprint(hasher& hash) const {
    scenario_walk<task_runner> walk = begin_walk(hash);
    for (const waiting_callback& each : held_by(loop)) {
      walk.add(each.work);
      walk.add(each.name);
    }
    walk.finish();
  }

  constexpr void describe_end() {
    if (loop.result.never_exits) return;
    // Which calls wait is left to a replay, so that it makes no further orders.
    if (suspended_ > 0 && !loop.node.has_exit_code) loop.result.stuck.push({.is_a_hang = 1});
    if (!scenario_.reports_final_state) return;
    note(shared::state, 0, access_kind::read, 0);
    loop.result.final_state = scenario_.texts.intern(scenario_.states.table->path_to(state_));
  }

  template <class Archive>
  constexpr void archive(Archive& field) {
    field(promises, observers, variables_, counters_, listeners_, waiters_, state_, suspended_);
  }

 private:
  using type = typename value::type;
  static constexpr int steps_of_a_statement = 32;
  static constexpr int deepest_call = 100;
  static constexpr int stopped = -1;
  static constexpr int suspended = -2;

  using frame = deferred<scenario_frame, Scenario>;

  /// What callbacks can race for, besides what the loop holds.
  enum class shared : int { variable = 1, counter, listeners, observers, state };

  constexpr void note(shared what, int index, access_kind how, int site) {
    if (loop.reports_accesses)
      loop.note_access({static_cast<int>(what), static_cast<unsigned>(index)}, how, scenario_.twin_of(site));
  }

  constexpr void note_variables(const instruction& step, int site) {
    if (step.operand != none && scenario_.variables.items[step.operand].is_read_later != 0)
      note(shared::variable, step.operand, access_kind::read, site);
    if (step.result != none && scenario_.variables.items[step.result].is_read_later != 0)
      note(shared::variable, step.result, access_kind::write, site);
  }

  constexpr void refuse(text_view message) { loop.refuse(problem_kind::bad_input, message); }

  constexpr frame resume(const value& function) {
    frame running{function};
    if (++depth_ > deepest_call) loop.refuse_over_limit("nested calls", deepest_call);
    while (running.self.id >= 0 && loop.spend(steps_of_a_statement)) {
      const instruction& step = scenario_.code.items[running.self.id];
      if (step.code == opcode::finish) break;
      if (step.code != opcode::busy && !loop.was_observed()) loop.observe();
      if (loop.reports_accesses) note_variables(step, running.self.id);
      scenario_actions<task_runner>::table[static_cast<int>(step.code)](*this, running, step);
      if (running.ended.threw && step.on_throw != none) {
        running.ended = {};
        running.self.id = step.on_throw;
      } else if (running.ended.threw) {
        running.self.id = stopped;
      } else if (running.self.id == static_cast<int>(&step - scenario_.code.items)) {
        running.self.id = step.next;
      }
    }
    --depth_;
    return running;
  }

  constexpr result execute(const value& function) { return resume(function).ended; }

  constexpr void run_async(const value& function) {
    if (const frame ran = resume(function); ran.self.id != suspended && loop.running())
      settle(function.async, ran.ended);
  }

  /// Returns what will resume it at that instruction.
  constexpr value suspend(frame& in, int resume_at) {
    ++suspended_;
    in.self.id = suspended;
    return {type::continuation, resume_at, in.self.executor, in.self.async};
  }

  constexpr void settle(int promise, const result& with) {
    if (with.threw)
      promises.reject(loop, promise, with.value, 0);
    else
      promises.resolve(*this, promise, with.value, 0);
  }

  // Promise.prototype.finally: wait for what the callback returns, then pass the original result on.
  constexpr result run_finally(const value& handler, const value& reason, bool rejected) {
    const result ended = execute(handler);
    if (ended.threw) return ended;
    int awaited = promise_of(ended.value);
    if (awaited == none) promises.fulfill(loop, awaited = promises.create(), {});
    const int derived = promises.create();
    promises.then(loop, awaited, rejected ? value{type::thrower, reason.id} : value{}, {}, derived, 0);
    return {{type::promise, derived}};
  }

  // Runs the listeners that an event had when it fired, and says whether there were any.
  constexpr bool fire(opcode kind, long long event, bool stack_is_empty) {
    note(shared::listeners, 0, access_kind::read, 0);
    bool heard = false;
    for (int i = 0, count = listeners_.size; i < count && loop.running(); ++i) {
      const instruction& added = scenario_.code[listeners_[i].id - 1];
      if (added.code != kind || added.number != event) continue;
      heard = true;
      loop.observe();
      const result ended = execute(value{listeners_[i]});
      if (ended.threw && !loop.is_browser()) {
        refuse_throwing_listener();
        return true;
      }
      if (ended.threw) report_exception(*this, ended.value, 0);
      if (stack_is_empty) run_jobs_after_listener(*this);
    }
    return heard;
  }

  constexpr void refuse_throwing_listener() {
    loop.refuse(problem_kind::unsupported, "a throw in a process_on listener is not supported");
  }

  static constexpr value body(const frame& in, type as = type::function) {
    return {as, in.self.id + 1, in.self.executor};
  }
  static constexpr callback later(const frame& in) {
    return {callback_kind::guest, in.self.id + 1, in.self.executor};
  }
  constexpr void keep(const instruction& step, type as, int id) { variables_.items[step.result] = {as, id}; }

  /// The id in the instruction's variable. Clearing what is not there yet does nothing, as in JavaScript.
  constexpr int operand(const instruction& step, type wanted, const char* noun, bool may_be_unset = false) {
    const value& held = variables_[step.operand];
    if (held.is == wanted || (wanted == type::promise && held.is == type::own_promise)) return held.id;
    if (held.is == type::undefined && may_be_unset) return none;
    text message;
    const int name = scenario_.variables[step.operand].name;
    message << (name == none ? "a handle" : scenario_.texts[name]) << " is used as " << noun;
    refuse(message << (held.is == type::undefined ? " before it has a value" : ", but is something else"));
    return none;
  }

  constexpr void settle_own(const frame& in, const instruction& step, const result& with) {
    const int id =
        step.operand == none ? in.self.executor : operand(step, type::own_promise, "a new_promise");
    if (id != none && promises.records[id].state == promise_state::pending) settle(id, with);
  }

  constexpr void react(const instruction& step, const value& on_fulfilled, const value& on_rejected) {
    const int source = operand(step, type::promise, "a promise");
    if (source == none) return;
    keep(step, type::promise, promises.create());
    promises.then(loop, source, on_fulfilled, on_rejected, variables_.items[step.result].id, 0);
  }

  friend struct scenario_actions<task_runner>;
  friend class scenario_walk<task_runner>;
  template <class, class>
  friend class state_space;
  template <class>
  friend struct scenario_words;

  Scenario& scenario_;
  vector<value> variables_;
  vector<int> counters_;
  vector<value> listeners_;
  vector<value> waiters_;  // at an await_state whose test fails, oldest first
  int state_ = 0;          // in the scenario's table
  int suspended_ = 0;      // async functions
  int depth_ = 0;
  bool reporting_error_ = false;
};

}  // namespace tickwise::engine
