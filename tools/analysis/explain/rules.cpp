#include "rules.hpp"

#include <limits>
#include <utility>

namespace tickwise::tools {
namespace {

using engine::browser_engine;
using engine::interval_rule;
using engine::profile;
using engine::task_rule;
using words = std::string;

bool is_node(const profile& host) { return host.family == engine::host_family::node; }

template <class Value>
bool change(Value& field, Value value) {
  return std::exchange(field, value) != value;
}

/// Fields that mean the same on every host.
template <auto... Fields>
bool copy(profile& host, const profile& from) {
  return (static_cast<int>(change(host.*Fields, from.*Fields)) + ...) > 0;
}

template <auto... Fields>
bool copy_between_nodes(profile& host, const profile& from) {
  return is_node(host) && is_node(from) && copy<Fields...>(host, from);
}

template <auto Field, class Value>
bool set_in_engines(profile& host, Value value) {
  bool has_changed = false;
  for (int i = 0; i < host.engine_count; ++i) has_changed |= change(host.engines[i].*Field, value);
  return has_changed;
}

/// `InNode` is what comes to the same as Node's behaviour.
template <auto Field, auto InNode>
bool copy_to_engines(profile& host, const profile& from) {
  return set_in_engines<Field>(host, is_node(from) ? InNode : from.engines[0].*Field);
}

template <auto... Fields>
bool copy_between_engines(profile& host, const profile& from) {
  return !is_node(from) &&
         (static_cast<int>(set_in_engines<Fields>(host, from.engines[0].*Fields)) + ...) > 0;
}

bool drains_between(const profile& host) { return !is_node(host) || host.drains_between_callbacks; }
engine::millis shortest_delay(const profile& host) { return is_node(host) ? 1 : host.shortest_timeout; }

words about_intervals(const profile& host) {
  switch (is_node(host) ? interval_rule::from_start_queued_after : host.engines[0].intervals) {
    case interval_rule::on_its_grid:
      return "sets an interval again before its callback runs, on its original beat";
    case interval_rule::from_start_queued_before:
      return "counts an interval from the start of its callback, ahead of the timers that this sets";
    case interval_rule::from_end: return "sets an interval again after its callback, counting from its end";
    default: return "sets an interval again after its callback, counting from its start";
  }
}

words about_tasks(const profile& host) {
  switch (host.engines[0].tasks) {
    case task_rule::one_queue: return "puts each timer in one queue with the other tasks when it falls due";
    case task_rule::timer_batches:
      return "runs the due timers in batches, which take their turn among the other tasks";
    default: return "lets any task source go next, and any timer be late";
  }
}

constexpr int never = std::numeric_limits<int>::max();

// clang-format off
constexpr host_rule all_rules[] = {
    {"drains_between_callbacks",
     [](profile& host, const profile& from) {
       return is_node(host) && change(host.drains_between_callbacks, drains_between(from));
     },
     [](const profile& host) -> words {
       return drains_between(host) ? "runs the microtasks after every callback"
                                   : "runs a whole list of timers, or batch of immediates, before any tick or microtask";
     }},
    {"await_wraps_promises", copy<&profile::await_wraps_promises, &profile::async_generator_end_awaits>,
     [](const profile& host) -> words {
       return host.await_wraps_promises ? "takes three microtasks to await a promise" : "awaits a promise in one microtask";
     }},
    {"module_failure_jobs", copy<&profile::module_failure_jobs>,
     [](const profile& host) -> words {
       return words{"reports a module's throw after microtask generation "}.append(std::to_string(host.module_failure_jobs));
     }},
    {"yield_star_awaits_twice", copy<&profile::yield_star_awaits_twice>,
     [](const profile& host) -> words {
       return words{"awaits each value of an async yield* "} + (host.yield_star_awaits_twice ? "twice" : "once");
     }},
    {"unhandled_rejection_is_fatal",
     [](profile& host, const profile& from) { return is_node(host) && copy<&profile::unhandled_rejection_is_fatal>(host, from); },
     [](const profile& host) -> words {
       return host.unhandled_rejection_is_fatal ? "treats an unhandled rejection as an uncaught error"
                                                : "reports an unhandled rejection and carries on";
     }},
    {"rejection_batch_is_fixed", copy_between_nodes<&profile::rejection_batch_is_fixed>,
     [](const profile& host) -> words {
       return words{host.rejection_batch_is_fixed ? "still reports" : "does not report"} +
              " a rejection that an earlier unhandledRejection listener has handled";
     }},
    {"module_entry_phase", copy_between_nodes<&profile::module_entry_phase>,
     [](const profile& host) -> words {
       return host.module_entry_phase == 0 ? "runs a module before the loop starts, so timers come first"
                                           : "runs a module in the poll phase, so immediates come first";
     }},
    {"read_file_polls",
     copy_between_nodes<&profile::read_file_polls, &profile::promised_read_file_polls, &profile::write_file_polls>,
     [](const profile& host) -> words {
       if (host.read_file_polls == 1) return "can read or write a file in one turn of the loop";
       return "needs at least " + std::to_string(host.read_file_polls) + " turns of the loop for readFile, " +
              std::to_string(host.promised_read_file_polls) + " for its promise form and " +
              std::to_string(host.write_file_polls) + " for writeFile";
     }},
    {"one_handle_per_timer_list", copy_between_nodes<&profile::one_handle_per_timer_list>,
     [](const profile& host) -> words {
       return host.one_handle_per_timer_list ? "gives each list of timers, and each unreferenced timer, a libuv timer of its own"
                                             : "runs all its lists of timers from one libuv timer";
     }},
    {"refresh_revives_unreferenced", copy_between_nodes<&profile::refresh_revives_unreferenced>,
     [](const profile& host) -> words {
       return host.refresh_revives_unreferenced ? "unreferences a timer that is refreshed after it has fired"
                                                : "keeps a refreshed timer referenced";
     }},
    {"drains_after_script_throws", copy_between_nodes<&profile::drains_after_script_throws>,
     [](const profile& host) -> words {
       return host.drains_after_script_throws ? "runs ticks and microtasks right after a script that threw"
                                              : "leaves the ticks and microtasks of a script that threw until after the next callback";
     }},
    {"drains_before_immediates", copy_between_nodes<&profile::drains_before_immediates>,
     [](const profile& host) -> words {
       constexpr const char* how_often[] = {"never", "only sometimes", "always"};
       return words{how_often[static_cast<int>(host.drains_before_immediates)]} +
              " runs the ticks and microtasks that a throw left behind before the immediates";
     }},
    {"liveness_test_phase", copy_between_nodes<&profile::liveness_test_phase>,
     [](const profile& host) -> words {
       return words{"tests whether anything keeps the loop alive "} + (host.liveness_test_phase == 0 ? "before" : "after") +
              " the timers phase";
     }},
    {"pending_rounds_after_poll", copy_between_nodes<&profile::pending_rounds_after_poll>,
     [](const profile& host) -> words {
       return host.pending_rounds_after_poll > 0 ? "runs pending callbacks right after the poll phase"
                                                 : "leaves pending callbacks for the next turn";
     }},
    {"timers_phase_sees_new_readings", copy_between_nodes<&profile::timers_phase_sees_new_readings>,
     [](const profile& host) -> words {
       return host.timers_phase_sees_new_readings ? "also runs a timer that falls due during the timers phase"
                                                  : "leaves a timer that falls due during the timers phase for the next turn";
     }},
    {"shortest_timeout",
     [](profile& host, const profile& from) { return !is_node(host) && change(host.shortest_timeout, shortest_delay(from)); },
     [](const profile& host) -> words {
       return shortest_delay(host) == 0 ? "takes a delay of 0 as 0"
                                        : "makes every timer wait at least " + std::to_string(shortest_delay(host)) + " ms";
     }},
    {"clamps_from_nesting", copy_to_engines<&browser_engine::clamps_from_nesting, never>,
     [](const profile& host) -> words {
       if (is_node(host)) return "does not slow nested timers down";
       return "makes a timer wait at least 4 ms once it is nested in " + std::to_string(host.engines[0].clamps_from_nesting) + " others";
     }},
    {"nests_through_jobs", copy_between_engines<&browser_engine::nests_through_jobs>,
     [](const profile& host) -> words {
       return words{host.engines[0].nests_through_jobs ? "counts" : "does not count"} + " a timer that a microtask sets as nested";
     }},
    {"long_delay_leeway", copy_to_engines<&browser_engine::long_delay_leeway, engine::millis{0}>,
     [](const profile& host) -> words {
       const engine::millis leeway = host.engines[0].long_delay_leeway;
       return leeway == 0 ? "gives a long delay no leeway"
                          : "sorts a delay of 32 ms or more as if it were " + std::to_string(leeway) + " ms longer";
     }},
    // Node's way has a half of each of these two.
    {"intervals", copy_to_engines<&browser_engine::intervals, interval_rule::from_start_queued_before>, about_intervals},
    {"intervals", copy_to_engines<&browser_engine::intervals, interval_rule::from_end>, about_intervals},
    {"idles_after_timers", copy_between_engines<&browser_engine::idles_after_timers, &browser_engine::idle_wait>,
     [](const profile& host) -> words {
       return host.engines[0].idles_after_timers ? "keeps an idle callback waiting for a timer that is nearly due"
                                                 : "runs an idle callback as soon as no task is ready";
     }},
    {"queues_waiting_messages", copy_between_engines<&browser_engine::queues_waiting_messages>,
     [](const profile& host) -> words {
       return host.engines[0].queues_waiting_messages ? "queues all of a port's waiting messages once it has delivered one"
                                                      : "queues a port's next message when it has delivered the one before";
     }},
    {"tasks", copy_between_engines<&browser_engine::tasks>, about_tasks},
};
// clang-format on

}  // namespace

std::span<const host_rule> host_rules() { return all_rules; }

const host_rule& library_rule() {
  static constexpr host_rule library{
      "version",
      [](profile& host, const profile& from) {
        return copy_between_nodes<&profile::version, &profile::apis>(host, from) ||
               copy_between_engines<&browser_engine::name>(host, from);
      },
      [](const profile& host) -> words {
        return is_node(host)
                   ? "has the syntax, built-ins and messages of version " + std::to_string(host.version)
                   : "has its own built-ins and messages";
      }};
  return library;
}

}  // namespace tickwise::tools
