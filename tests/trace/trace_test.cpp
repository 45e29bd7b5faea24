#include <boost/test/unit_test.hpp>
#include <string>
#include <tickwise/trace.hpp>

#include "../../examples/article.hpp"
#include "search/random_scenario.hpp"

namespace {

using namespace tickwise;

// The article's programs, in the compiler.
static_assert(trace<article::sync_then_timer, browser>.printing("同步代码2").phase == "script");
static_assert(trace<article::sync_then_timer, browser>.printing("promise.then").queue == "microtasks");
static_assert(trace<article::sync_then_timer, browser>.printing("setTimeout").phase == "task");

constexpr trace_view batched = trace<article::two_timers, node<10>>;
static_assert(batched.waiting(batched.find("timeout2"), "microtasks") == 1);
constexpr trace_view drained = trace<article::two_timers, node<11>>;
static_assert(drained.waiting(drained.find("timeout2"), "microtasks") == 0);

constexpr trace_view ticking = trace<article::tick_first, node<24>>;
static_assert(ticking.printing("nextTick").queue == "ticks" && ticking.printing("nextTick").turn == 0);

// Without a stall the timer is not due in the first turn.
constexpr trace_view prompt = trace<article::timeout_or_immediate, node<24>>;
static_assert(prompt.printing("setImmediate").turn == 1 && prompt.printing("timeout").turn > 1);
constexpr trace_view stalled = trace<article::timeout_or_immediate, node<24>, 1>;
static_assert(stalled.printing("timeout").turn == 1 && stalled.printing("setImmediate").turn == 1);
static_assert(stalled.printing("setImmediate").phase == "check" && stalled.printing("timeout").time_ms == 1);

static_assert(trace<article::after_reading, node<10>>.printing("readFile").phase == "poll");

static_assert(explore_trace(
                  [](task_list& main) {
                    main.socket_close([](task_list& closed) { closed.console_log("closed"); });
                  },
                  node<24>{})
                  .printing("closed")
                  .phase == "close");

/// The kinds of the steps, with the milliseconds of those that take time.
std::string outline(const trace_view& run) {
  constexpr const char* names[] = {"(",    "q",    "drop",  "print", "fail", ")",
                                   "work", "wait", "stall", "lag",   "exit"};
  std::string all;
  for (const trace_step& step : run)
    all += names[static_cast<int>(step.kind)] + (step.span_ms > 0 ? std::to_string(step.span_ms) : "") + " ";
  return all;
}

/// Counts what the loop itself holds at each printed line.
struct census final : engine::run_watcher {
  const engine::event_loop& loop;
  std::vector<int> counts;

  explicit census(const engine::event_loop& watched) : loop(watched) {}

  void note(engine::happening what, const engine::callback& /*work*/) override {
    if (what != engine::happening::printed) return;
    int count = loop.ticks.size() + loop.jobs.size() + loop.timers.waiting + loop.completions.size;
    for (const engine::task& each : loop.tasks.tasks)
      count += each.queue != engine::none && each.work.kind != engine::callback_kind::hidden ? 1 : 0;
    for (const engine::message_port& port : loop.ports) count += port.messages.size();
    counts.push_back(count);
  }
};

std::vector<int> held_at_each_line(engine::scenario code, const engine::profile& host, const order_range& all,
                                   int index) {
  engine::vector<int> witness;
  for (int i = 0; i < all[index].choice_count(); ++i) witness.push(all[index].choice(i));
  engine::trail choices{witness, all.traits()};
  engine::run<engine::scenario_runner> replay(code, host, choices);
  census counter{replay.loop};
  replay.loop.watcher = &counter;
  while (replay.step()) continue;
  return counter.counts;
}

void check_against_order(const trace_view& run, const order_view& expected, const std::vector<int>& held) {
  BOOST_REQUIRE(run.complete());
  engine::millis stall = 0, time = 0;
  std::vector<int> waiting;
  for (int i = 0; i < run.size(); ++i) {
    const trace_step& step = run[i];
    stall += step.kind == step_kind::stalls || step.kind == step_kind::lags ? step.span_ms : 0;
    time += step.kind == step_kind::lags ? 0 : step.span_ms;
    BOOST_CHECK_EQUAL(step.time_ms, time);
    if (step.kind == step_kind::starts) BOOST_CHECK_GE(step.time_ms, run.callbacks[step.running].due_ms);
    if (step.kind != step_kind::prints) continue;
    BOOST_CHECK_EQUAL(step.text, expected[static_cast<int>(waiting.size())]);
    int& count = waiting.emplace_back();
    for (const char* queue :
         {"ticks", "microtasks", "timers", "immediates", "pending", "close", "I/O", "messages"})
      count += run.waiting(i, queue);
  }
  BOOST_CHECK_EQUAL(stall, expected.stall_ms);
  BOOST_CHECK_EQUAL_COLLECTIONS(waiting.begin(), waiting.end(), held.begin(), held.end());
}

void check_random_scenarios(const engine::profile& host) {
  for (unsigned seed = 0; seed < 120; ++seed) {
    const engine::scenario code = task_list::lower(testing::random_scenario{seed, host.apis, 5});
    const explored all = engine::explore_program<engine::scenario_runner>(code, host);
    BOOST_REQUIRE(all.complete());
    for (int i = 0; i < all.size(); ++i) {
      BOOST_TEST_INFO_SCOPE(engine::host_name(host) << ", seed " << seed << ", order " << i);
      const engine::recording run = engine::record_order<engine::scenario_runner>(code, host, all.range(), i);
      check_against_order(run.view(), all[i], held_at_each_line(code, host, all.range(), i));
    }
  }
}

using tick = console_log<"tick">;

}  // namespace

BOOST_AUTO_TEST_CASE(every_trace_has_its_orders_lines_stall_and_queues) {
  for (const engine::profile& host :
       {node<10>::profile, node<24>::profile, chromium::profile, firefox::profile, browser::profile})
    check_random_scenarios(host);
}

BOOST_AUTO_TEST_CASE(a_stall_stands_between_the_two_calls_that_it_separates) {
  using race = script<set_timeout<30, tick>, set_timeout<1, console_log<"quick">>>;
  BOOST_CHECK_EQUAL(outline(explore_trace(race{}, node<24>{}, 1)),
                    "( q stall29 q ) wait1 ( print ) ( print ) exit ");
}

BOOST_AUTO_TEST_CASE(work_is_told_from_sleep) {
  using working = script<set_timeout<100, busy<7>, tick>, busy<20>>;
  BOOST_CHECK_EQUAL(outline(explore_trace(working{}, node<24>{})),
                    "( q work20 ) wait80 ( work7 print ) exit ");
}

BOOST_AUTO_TEST_CASE(node_repeats_an_interval_after_its_callback_and_chromium_before) {
  using twice = script<let<"id", set_interval<100, tick, on_run<2, clear_interval<"id">>>>>;
  BOOST_CHECK_EQUAL(outline(explore_trace(twice{}, node<24>{})),
                    "( q ) wait100 ( print ) q wait100 ( print ) exit ");
  BOOST_CHECK_EQUAL(outline(explore_trace(twice{}, chromium{})),
                    "( q ) wait100 ( q print ) wait100 ( q print drop ) exit ");
}

BOOST_AUTO_TEST_CASE(a_crash_leaves_its_callbacks_waiting) {
  const explored_trace run = explore_trace(script<set_timeout<0, tick>, throw_error<"boom">>{}, node<24>{});
  BOOST_CHECK_EQUAL(outline(run), "( q fail ) exit ");
  BOOST_CHECK_EQUAL(run.waiting(run.size() - 1, "timers"), 1);
}

BOOST_AUTO_TEST_CASE(a_custom_phase_names_its_queue) {
  using host = host_of<node<24>, phase::queue<"audio">>;
  const explored_trace run = explore_trace(script<post_to<"audio", tick>>{}, host{});
  BOOST_CHECK_EQUAL(run.printing("tick").phase, "audio");
  BOOST_CHECK_EQUAL(run.printing("tick").queue, "audio");
}

BOOST_AUTO_TEST_CASE(what_is_not_there_is_not_made_up) {
  BOOST_CHECK_EQUAL(explore_trace(script<tick>{}, node<24>{}, 1).size(), 0);
  BOOST_CHECK_EQUAL(explore_trace(script<tick>{}, node<24>{}).find("tick", 1), engine::none);
  int count = engine::most_trace_steps;  // no constant, or GCC spends seconds trying to run it
  const auto flood = [&](task_list& main) {
    for (int i = 0; i < count; ++i) main.console_log("line");
  };
  BOOST_CHECK(!explore_trace(flood, node<24>{}).complete());
}
