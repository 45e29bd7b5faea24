#pragma once

#include <tickwise/host/rules/hosts.hpp>

// The registry's rules of the loop. Each host's profile is built from these rows, and --explain quotes them.

namespace tickwise::engine {

struct scheduling_rule {
  struct option {
    host_set on;
    int value;
    const char* sentence;  // to follow a host's name
  };

  const char* name;
  /// The hosts whose loop reads the rule. An option for another host says what comes to the same there.
  host_set read_by;
  void (*set)(profile&, browser_engine&, int value);
  const char* source;
  option options[6];  // the first that names a host is that host's
};

inline constexpr int node_poll_phase = 3;  // its place in host/node.hpp
inline constexpr int most_pending_rounds = 8;

namespace hosts {

template <class Value, class Owner>
Value type_of(Value Owner::*);

template <auto Field, auto... Others>
constexpr void sets(profile& host, browser_engine& /*unused*/, int value) {
  host.*Field = static_cast<decltype(type_of(Field))>(value), ((host.*Others = host.*Field), ...);
}

template <auto Field>
constexpr void sets_in_engine(profile& /*unused*/, browser_engine& engine, int value) {
  engine.*Field = static_cast<decltype(type_of(Field))>(value);
}

template <unsigned Api>
constexpr void sets_api(profile& host, browser_engine& /*unused*/, int value) {
  host.apis = value != 0 ? host.apis | Api : host.apis & ~Api;
}

template <class Enumeration>
constexpr int as_value(Enumeration choice) {
  return static_cast<int>(choice);
}

// clang-format off
inline constexpr scheduling_rule scheduling_rules[] = {
  {"drains_between_callbacks", nodes, sets<&profile::drains_between_callbacks>,
   "https://github.com/nodejs/node/blob/v11.14.0/lib/timers.js", {
     {until(10), 0, "runs a whole list of timers, or batch of immediates, before any tick or microtask"},
     {all, 1, "runs the microtasks after every callback"}}},
  {"await_wraps_promises", all, sets<&profile::await_wraps_promises, &profile::async_generator_end_awaits>,
   "https://tc39.es/ecma262/#await", {
     {until(11), 1, "takes three microtasks to await a promise"},
     {all, 0, "awaits a promise in one microtask"}}},
  {"module_failure_jobs", all, sets<&profile::module_failure_jobs>,
   "https://github.com/nodejs/node/blob/v20.20.2/lib/internal/modules/run_main.js", {
     {until(11) | browsers, 1, "reports a module's throw after microtask generation 1"},
     {only(12), 2, "reports a module's throw after microtask generation 2"},
     {only(16), 8, "reports a module's throw after microtask generation 8"},
     {only(17), 6, "reports a module's throw after microtask generation 6"},
     {until(20), 3, "reports a module's throw after microtask generation 3"},
     {nodes, 4, "reports a module's throw after microtask generation 4"}}},
  {"yield_star_awaits_twice", all, sets<&profile::yield_star_awaits_twice>,
   "https://tc39.es/ecma262/#sec-generator-function-definitions-runtime-semantics-evaluation", {
     {until(19), 1, "awaits each value of an async yield* twice"},
     {all, 0, "awaits each value of an async yield* once"}}},
  {"unhandled_rejection_is_fatal", nodes, sets<&profile::unhandled_rejection_is_fatal>,
   "https://github.com/nodejs/node/blob/v16.20.2/lib/internal/process/promises.js", {
     {since(15), 1, "treats an unhandled rejection as an uncaught error"},
     {all, 0, "reports an unhandled rejection and carries on"}}},
  {"rejection_batch_is_fixed", nodes, sets<&profile::rejection_batch_is_fixed>,
   "https://github.com/nodejs/node/blob/v20.20.2/lib/internal/process/promises.js", {
     {since(20), 1, "still reports a rejection that an earlier unhandledRejection listener has handled"},
     {nodes, 0, "does not report a rejection that an earlier unhandledRejection listener has handled"}}},
  {"module_entry_phase", nodes, sets<&profile::module_entry_phase>,
   "https://github.com/nodejs/node/blob/v20.20.2/lib/internal/modules/esm/load.js", {
     {until(21), node_poll_phase, "runs a module in the poll phase, so immediates come first"},
     {nodes, 0, "runs a module before the loop starts, so timers come first"}}},
  {"read_file_polls", nodes, sets<&profile::read_file_polls>,
   "https://github.com/nodejs/node/blob/v24.16.0/lib/fs.js", {
     {until(25), 4, "needs at least 4 turns of the loop for readFile"},
     {nodes, 1, "can read a file in one turn of the loop"}}},
  {"promised_read_file_polls", nodes, sets<&profile::promised_read_file_polls>,
   "https://github.com/nodejs/node/blob/v24.16.0/lib/internal/fs/promises.js", {
     {until(13), 5, "needs at least 5 turns of the loop for fs.promises.readFile"},
     {until(25), 4, "needs at least 4 turns of the loop for fs.promises.readFile"},
     {nodes, 1, "can settle fs.promises.readFile in one turn of the loop"}}},
  {"write_file_polls", nodes, sets<&profile::write_file_polls>,
   "https://github.com/nodejs/node/blob/v24.16.0/lib/fs.js", {
     {until(25), 3, "needs at least 3 turns of the loop for writeFile"},
     {nodes, 1, "can write a file in one turn of the loop"}}},
  {"one_handle_per_timer_list", nodes, sets<&profile::one_handle_per_timer_list>,
   "https://github.com/nodejs/node/blob/v10.22.0/lib/timers.js", {
     {until(10), 1, "gives each list of timers, and each unreferenced timer, a libuv timer of its own"},
     {nodes, 0, "runs all its lists of timers from one libuv timer"}}},
  {"refresh_revives_unreferenced", nodes, sets<&profile::refresh_revives_unreferenced>,
   "https://github.com/nodejs/node/blob/v11.14.0/lib/internal/timers.js", {
     {only(11), 1, "unreferences a timer that is refreshed after it has fired"},
     {nodes, 0, "keeps a refreshed timer referenced"}}},
  {"drains_after_script_throws", nodes, sets<&profile::drains_after_script_throws>,
   "https://github.com/nodejs/node/blob/v12.22.6/src/node.cc", {
     {since(12), 1, "runs ticks and microtasks right after a script that threw"},
     {nodes, 0, "leaves the ticks and microtasks of a script that threw until after the next callback"}}},
  {"drains_before_immediates", nodes, sets<&profile::drains_before_immediates>,
   "https://github.com/nodejs/node/blob/v24.16.0/src/env.cc", {
     {until(11), as_value(frequency::never),
      "never runs the ticks and microtasks that a throw left behind before the immediates"},
     {until(25), as_value(frequency::always),
      "always runs the ticks and microtasks that a throw left behind before the immediates"},
     {nodes, as_value(frequency::sometimes),
      "only sometimes runs the ticks and microtasks that a throw left behind before the immediates"}}},
  {"liveness_test_phase", nodes, sets<&profile::liveness_test_phase>,
   "https://github.com/libuv/libuv/blob/v1.48.0/src/unix/core.c", {
     {with_libuv(libuv_runs_timers_last), 1,
      "tests whether anything keeps the loop alive after the timers phase"},
     {nodes, 0, "tests whether anything keeps the loop alive before the timers phase"}}},
  {"pending_rounds_after_poll", nodes, sets<&profile::pending_rounds_after_poll>,
   "https://github.com/libuv/libuv/blob/v1.48.0/src/unix/core.c", {
     {with_libuv(libuv_repeats_pending), most_pending_rounds,
      "runs pending callbacks right after the poll phase"},
     {nodes, 0, "leaves pending callbacks for the next turn"}}},
  {"timers_phase_sees_new_readings", nodes, sets<&profile::timers_phase_sees_new_readings>,
   "https://github.com/libuv/libuv/blob/v1.48.0/src/timer.c", {
     {with_libuv(libuv_fixes_due_timers), 0,
      "leaves a timer that falls due during the timers phase for the next turn"},
     {nodes, 1, "also runs a timer that falls due during the timers phase"}}},
  {"queue_microtask", nodes, sets_api<queue_microtask_api>,
   "https://github.com/nodejs/node/blob/v11.14.0/lib/internal/process/task_queues.js", {
     {until(10), 0, "has no queueMicrotask"},
     {nodes, 1, "has queueMicrotask"}}},
  {"message_ports", nodes, sets_api<messages_api>,
   "https://github.com/nodejs/node/blob/v11.14.0/lib/internal/worker/io.js", {
     {until(10), 0, "has no message ports"},
     {nodes, 1, "has message ports"}}},
  {"shortest_timeout", browsers, sets<&profile::shortest_timeout>,
   "https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps", {
     {classic_browser, 4, "makes every timer wait at least 4 ms"},
     {browsers, 0, "takes a delay of 0 as 0"},
     {nodes, 1, "makes every timer wait at least 1 ms"}}},
  {"clamps_from_nesting", browsers, sets_in_engine<&browser_engine::clamps_from_nesting>,
   "https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps", {
     {firefox, 4, "makes a timer wait at least 4 ms once it is nested in 4 others"},
     {browsers, 6, "makes a timer wait at least 4 ms once it is nested in 6 others"},
     {nodes, __INT_MAX__, "does not slow nested timers down"}}},
  {"nests_through_jobs", browsers, sets_in_engine<&browser_engine::nests_through_jobs>,
   "https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps", {
     {html_standard, 0, "does not count a timer that a microtask sets as nested"},
     {browsers, 1, "counts a timer that a microtask sets as nested"}}},
  {"long_delay_leeway", browsers, sets_in_engine<&browser_engine::long_delay_leeway>,
   "https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps", {
     {chromium, 8, "sorts a delay of 32 ms or more as if it were 8 ms longer"},
     {all, 0, "gives a long delay no leeway"}}},
  {"intervals", browsers, sets_in_engine<&browser_engine::intervals>,
   "https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps", {
     {chromium, as_value(interval_rule::on_its_grid),
      "sets an interval again before its callback runs, on its original beat"},
     {firefox, as_value(interval_rule::from_start_queued_before),
      "counts an interval from the start of its callback, ahead of the timers that this sets"},
     {html_standard, as_value(interval_rule::from_end),
      "sets an interval again after its callback, counting from its end"},
     // Node's way has a half of each of the last two.
     {nodes, as_value(interval_rule::from_start_queued_before),
      "sets an interval again after its callback, counting from its start"},
     {nodes, as_value(interval_rule::from_end),
      "sets an interval again after its callback, counting from its start"}}},
  {"idles_after_timers", browsers, sets_in_engine<&browser_engine::idles_after_timers>,
   "https://w3c.github.io/requestidlecallback/", {
     {firefox, 1, "keeps an idle callback waiting for a timer that is nearly due"},
     {browsers, 0, "runs an idle callback as soon as no task is ready"}}},
  {"idle_wait", browsers, sets_in_engine<&browser_engine::idle_wait>,
   "https://w3c.github.io/requestidlecallback/", {
     {chromium, 17, "keeps an idle callback waiting for at most 17 ms"},
     {browsers, 50, "keeps an idle callback waiting for at most 50 ms"}}},
  {"queues_waiting_messages", browsers, sets_in_engine<&browser_engine::queues_waiting_messages>,
   "https://html.spec.whatwg.org/multipage/web-messaging.html#port-message-queue", {
     {chromium, 1, "queues all of a port's waiting messages once it has delivered one"},
     {browsers, 0, "queues a port's next message when it has delivered the one before"}}},
  {"tasks", browsers, sets_in_engine<&browser_engine::tasks>,
   "https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model", {
     {chromium, as_value(task_rule::one_queue),
      "puts each timer in one queue with the other tasks when it falls due"},
     {firefox, as_value(task_rule::timer_batches),
      "runs the due timers in batches, which take their turn among the other tasks"},
     {html_standard, as_value(task_rule::any_source), "lets any task source go next, and any timer be late"}}},
};
// clang-format on

}  // namespace hosts

using hosts::scheduling_rules;

/// Gives a profile, and one engine of it, the rules of the host that `bits` stand for.
constexpr void apply_rules(profile& host, browser_engine& engine, host_set bits) {
  for (const scheduling_rule& rule : scheduling_rules)
    if ((rule.read_by & bits) != 0) {
      int chosen = 0;
      while ((rule.options[chosen].on & bits) == 0) ++chosen;
      rule.set(host, engine, rule.options[chosen].value);
    }
}

}  // namespace tickwise::engine
