#pragma once

#include <tickwise/host/phases.hpp>
#include <tickwise/host/policies.hpp>

namespace tickwise::policy {

/// Each of these adds an engine whose rules a run may follow.
struct chromium_engine {
  static constexpr void apply(engine::profile& rules) {
    rules.engines[rules.engine_count++] = {.name = "chromium",
                                           .tasks = engine::task_rule::one_queue,
                                           .intervals = engine::interval_rule::on_its_grid,
                                           .clamps_from_nesting = 6,
                                           .nests_through_jobs = true,
                                           .long_delay_leeway = 8,
                                           .idle_wait = 17,
                                           .queues_waiting_messages = true};
  }
};

struct firefox_engine {
  static constexpr void apply(engine::profile& rules) {
    rules.engines[rules.engine_count++] = {.name = "firefox",
                                           .tasks = engine::task_rule::timer_batches,
                                           .intervals = engine::interval_rule::from_start_queued_before,
                                           .clamps_from_nesting = 4,
                                           .nests_through_jobs = true,
                                           .idles_after_timers = true};
  }
};

struct html_standard {
  static constexpr void apply(engine::profile& rules) {
    rules.engines[rules.engine_count++] = {.name = "the HTML standard",
                                           .tasks = engine::task_rule::any_source,
                                           .intervals = engine::interval_rule::from_end,
                                           .clamps_from_nesting = 6};
  }
};

}  // namespace tickwise::policy

namespace tickwise::engine {

using browser_loop = parts<phase::task, phase::rendering, policy::offers<queue_microtask_api>>;

}  // namespace tickwise::engine

namespace tickwise {

struct chromium : host_of<policy::named<"chromium">, engine::browser_loop, policy::chromium_engine> {};

struct firefox : host_of<policy::named<"firefox">, engine::browser_loop, policy::firefox_engine> {};

/// Whatever either engine or the standard allows, Chromium's first order first.
struct browser : host_of<policy::named<"browser">, engine::browser_loop, policy::chromium_engine,
                         policy::firefox_engine, policy::html_standard> {};

/// The browser of older tutorials: 4 ms for every timer, and setImmediate.
struct classic_browser : host_of<browser, policy::named<"classic-browser">, policy::shortest_timeout<4>,
                                 policy::offers<engine::immediates_api>> {};

}  // namespace tickwise
