#pragma once

#include <tickwise/loop/html/state.hpp>
#include <tickwise/loop/limits.hpp>
#include <tickwise/support/text.hpp>

namespace tickwise::engine {

class event_loop;
class run_property;
struct library_rule;

enum class phase_kind : int {
  queue,      // it runs only queued tasks, so it can be skipped while there are none
  own_queue,  // the same, of a user's own
  timers,
  poll,
  task,
};

/// One step starts at most one callback or drain, so a run can pause anywhere. True ends the phase.
struct phase_entry {
  const char* name;
  bool (*step)(event_loop&);
  phase_kind kind = phase_kind::queue;
};

enum class host_family : int { custom, node, browser };

enum class frequency : int { never, sometimes, always };

/// What a typed scenario may use, as bits. JavaScript text goes by the hosts' own tables of names.
using host_api = unsigned;
inline constexpr host_api timers_api = 1U << 0U;
inline constexpr host_api immediates_api = 1U << 1U;
inline constexpr host_api process_api = 1U << 2U;
inline constexpr host_api queue_microtask_api = 1U << 3U;
inline constexpr host_api files_api = 1U << 4U;
inline constexpr host_api messages_api = 1U << 5U;
inline constexpr host_api dom_api = 1U << 6U;
inline constexpr host_api network_api = 1U << 7U;
inline constexpr host_api sockets_api = 1U << 8U;

/// A host as a plain value: the loop is written once and reads its rules from here. host/rules/ names
/// each field's source.
struct profile {
  static constexpr int most_phases = 12;

  const char* name = "custom host";
  const char* fault = nullptr;  // why this host cannot be used
  host_family family = host_family::custom;
  int version = 0;  // Node's major
  unsigned apis = 0;
  phase_entry phases[most_phases]{};
  int phase_count = 0;

  millis stall_budget = 50;
  bool allows_routine_lateness = true;  // besides that budget: see time/lateness.hpp
  millis network_latency = unbounded;
  int faults = 0;  // how many requests to outside addresses may fail in a run
  search_limits limits;
  const run_property* sought = nullptr;  // in place of every order
  int samples = 0;                       // if positive, the search makes only this many seeded runs

  int liveness_test_phase = 0;
  int module_entry_phase = 0;
  int module_failure_jobs = 1;
  int pending_rounds_after_poll = 0;
  bool drains_between_callbacks = false;
  bool one_handle_per_timer_list = false;
  frequency drains_before_immediates = frequency::never;
  bool timers_phase_sees_new_readings = false;
  bool refresh_revives_unreferenced = false;
  bool drains_after_script_throws = false;
  bool unhandled_rejection_is_fatal = false;
  bool rejection_batch_is_fixed = false;
  int read_file_polls = 1;
  int promised_read_file_polls = 1;
  int write_file_polls = 1;

  bool await_wraps_promises = false;
  bool async_generator_end_awaits = false;
  bool yield_star_awaits_twice = false;

  millis shortest_timeout = 0;
  browser_engine engines[3]{};  // a run follows one of them
  int engine_count = 0;

  const library_rule* inverted_rule = nullptr;  // for experiments at run time
};

/// "node24", "chromium".
constexpr text host_name(const profile& host) {
  text name;
  name << host.name;
  if (host.family == host_family::node) name << host.version;
  return name;
}

}  // namespace tickwise::engine
