#pragma once

#include <tickwise/host/host.hpp>

/// The rules in which hosts differ, each with where it comes from.
namespace tickwise::policy {

/// `queue_microtask`, for a host of your own. Promises need no policy.
using microtasks = offers<engine::queue_microtask_api>;

/// Node 11, lib/timers.js: ticks and jobs run after every timer and immediate, not after each list or batch.
using drain_between_callbacks = rule<&engine::profile::drains_between_callbacks, true>;

/// Node 10, lib/timers.js: each list of timers, and each unreferenced timer, has a libuv timer of its own.
using one_handle_per_timer_list = rule<&engine::profile::one_handle_per_timer_list, true>;

/// Node 11, Timeout.refresh: a timer that has fired comes back unreferenced.
using refresh_revives_unreferenced = rule<&engine::profile::refresh_revives_unreferenced, true>;

/// Node 12, StartExecution: ticks and jobs run after a main script whose throw a listener handled.
using drain_after_script_throws = rule<&engine::profile::drains_after_script_throws, true>;

/// Node 12, RunAndClearNativeImmediates: ticks and jobs that a throw left behind run before the immediates.
/// From Node 26 they do so only when Node happens to have native immediates of its own.
template <engine::frequency When>
using drain_before_immediates = rule<&engine::profile::drains_before_immediates, When>;

/// Node 15: --unhandled-rejections=throw is the default.
using fatal_unhandled_rejections = rule<&engine::profile::unhandled_rejection_is_fatal, true>;

/// Node 20, processPromiseRejections: a listener can no longer save the rest of the batch by handling it.
using fixed_rejection_batch = rule<&engine::profile::rejection_batch_is_fixed, true>;

/// Up to Node 21 the loader reads a module through the thread pool, so its body runs in the poll phase.
template <int PollPhase>
using module_starts_in = rule<&engine::profile::module_entry_phase, PollPhase>;

/// A module's throw climbs through the promises of Node's ESM loader, a job for each, before it is uncaught.
struct loader_promises {
  static constexpr void apply(engine::profile& rules) {
    constexpr int jobs_from_12_to_20[] = {2, 3, 3, 3, 8, 6, 3, 3, 3};
    rules.module_failure_jobs = rules.version <= 20 ? jobs_from_12_to_20[rules.version - 12] : 4;
  }
};

/// The least number of poll phases that fs.readFile, fs.promises.readFile and fs.writeFile take.
template <int Read, int PromisedRead, int Write>
struct file_steps {
  static constexpr void apply(engine::profile& rules) {
    rules.read_file_polls = Read;
    rules.promised_read_file_polls = PromisedRead;
    rules.write_file_polls = Write;
  }
};

/// The loop of libuv 1.Minor.Patch, for Node's list of phases.
template <int Minor, int Patch = 0>
struct libuv {
  static constexpr void apply(engine::profile& rules) {
    // 1.44.2, uv_run: up to eight more rounds of pending callbacks follow the poll.
    rules.pending_rounds_after_poll = Minor > 44 || (Minor == 44 && Patch >= 2) ? 8 : 0;
    // 1.45, uv_run: the loop tests whether it is alive after the timers, not before them.
    rules.liveness_test_phase = Minor >= 45 ? 1 : 0;
    // Before 1.48, uv__run_timers: a timer that falls due during the phase still runs in it.
    rules.timers_phase_sees_new_readings = Minor < 48;
  }
};

/// V8 before 7.2 follows ES2018: `await` wraps a native promise in another, which takes three jobs, not one.
struct await_wraps_promises {
  static constexpr void apply(engine::profile& rules) {
    rules.await_wraps_promises = true;
    rules.async_generator_end_awaits = true;
  }
};

/// V8 before 10.8: `yield*` in an async generator awaits each value a second time.
using yield_star_awaits_twice = rule<&engine::profile::yield_star_awaits_twice, true>;

/// No timer waits less than this, as in browsers before HTML's nesting rule.
template <unsigned Ms>
using shortest_timeout = rule<&engine::profile::shortest_timeout, Ms>;

}  // namespace tickwise::policy
