#pragma once

#include <tickwise/host/host.hpp>
#include <tickwise/host/rules/scheduling.hpp>

/// Changes to a host. host/rules/scheduling.hpp says which real hosts follow each rule, and links its source.
namespace tickwise::policy {

/// `queue_microtask`, for a host of your own. Promises need no policy.
using microtasks = offers<engine::queue_microtask_api>;

/// Ticks and jobs run after every timer and immediate, not after each list or batch.
using drain_between_callbacks = rule<&engine::profile::drains_between_callbacks, true>;

/// Each list of timers, and each unreferenced timer, has a libuv timer of its own.
using one_handle_per_timer_list = rule<&engine::profile::one_handle_per_timer_list, true>;

/// A timer that has fired comes back unreferenced.
using refresh_revives_unreferenced = rule<&engine::profile::refresh_revives_unreferenced, true>;

/// Ticks and jobs run after a main script whose throw a listener handled.
using drain_after_script_throws = rule<&engine::profile::drains_after_script_throws, true>;

/// Ticks and jobs that a throw left behind run before the immediates.
template <engine::frequency When>
using drain_before_immediates = rule<&engine::profile::drains_before_immediates, When>;

/// As Node's --unhandled-rejections=throw.
using fatal_unhandled_rejections = rule<&engine::profile::unhandled_rejection_is_fatal, true>;

/// A listener cannot save the rest of a batch of rejections by handling it.
using fixed_rejection_batch = rule<&engine::profile::rejection_batch_is_fixed, true>;

/// The loader reads a module through the thread pool, so its body runs in the poll phase.
template <int PollPhase>
using module_starts_in = rule<&engine::profile::module_entry_phase, PollPhase>;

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
    constexpr int release = 100 * Minor + Patch;
    rules.pending_rounds_after_poll =
        release >= engine::hosts::libuv_repeats_pending ? engine::most_pending_rounds : 0;
    rules.liveness_test_phase = release >= engine::hosts::libuv_runs_timers_last ? 1 : 0;
    rules.timers_phase_sees_new_readings = release < engine::hosts::libuv_fixes_due_timers;
  }
};

/// As in ES2018: `await` wraps a native promise in another, which takes three jobs, not one.
struct await_wraps_promises {
  static constexpr void apply(engine::profile& rules) {
    rules.await_wraps_promises = true;
    rules.async_generator_end_awaits = true;
  }
};

/// `yield*` in an async generator awaits each value a second time.
using yield_star_awaits_twice = rule<&engine::profile::yield_star_awaits_twice, true>;

/// No timer waits less than this, as in browsers before HTML's nesting rule.
template <unsigned Ms>
using shortest_timeout = rule<&engine::profile::shortest_timeout, Ms>;

}  // namespace tickwise::policy
