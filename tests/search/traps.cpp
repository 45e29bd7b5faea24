// Programs on which a simpler search goes wrong, and concurrent programs that must stay within reach.

#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <tickwise/host/browser.hpp>
#include <tickwise/host/node.hpp>

#include "oracle.hpp"

using namespace tickwise;

namespace {

const std::string prelude = R"(const say = console.log;
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const io = () => sleep(Math.random() * 100);
const many = (n, each) => Array.from({ length: n }, (_, i) => each(i));
const later = (act) => (typeof process === 'object' ? require('fs').stat('.', act) : fetch('/').then(act));
)";

javascript::program compile(const std::string& source) {
  return javascript::compile_program({source.data(), static_cast<int>(source.size())}, false);
}

/// The orders of the plain search, once every other search has been held to them.
template <class Host = node<24>>
std::string checked_orders(const std::string& text, long long budget = 3) {
  const std::string source = prelude + text;
  javascript::program code = compile(source);
  engine::profile host = Host::profile;
  host.stall_budget = budget;
  host.allows_routine_lateness = false;
  testing::reduction_counts counts{};
  BOOST_TEST((testing::oracle<javascript::guest>{counts, code, host}.fault().value_or("no answer")) == "");
  return testing::spell(testing::summarise(
      engine::find_orders<javascript::guest>(code, host, engine::search_mode::plain), code.texts));
}

bool has(const std::string& orders, const std::string& order) {
  return orders.find("  " + order) != std::string::npos;
}

/// The orders under the default budget, if at most `most_runs` find them.
template <class Host>
std::string reached_on(const std::string& text, int most_runs) {
  const std::string source = prelude + text;
  javascript::program code = compile(source);
  engine::profile host = Host::profile;
  host.limits.steps = 2'000'000'000;
  const engine::answer found = engine::find_orders<javascript::guest>(code, host);
  if (!found.complete() || found.runs > most_runs)
    return "no answer in " + std::to_string(found.runs) + " runs";
  return testing::spell(testing::summarise(found, code.texts));
}

void reaches(const std::string& text, const std::string& line, int most_runs = 50) {
  BOOST_TEST(reached_on<node<24>>(text, most_runs) == "\n  " + line + ", exit 0 at 0");
  BOOST_TEST(reached_on<browser>(text, most_runs) == "\n  " + line + ", exit 0 at 0");
}

}  // namespace

BOOST_AUTO_TEST_CASE(merging_keeps_states_apart_whose_records_differ) {
  const std::string orders = checked_orders(R"(let f = 0, x = 0;
    later(() => { if (f === 1) later(() => { if (x) say('x'); }); });
    later(() => { f = 1; later(() => { f = 2; x = 1; }); });)");
  BOOST_TEST(has(orders, "x, exit 0"));
}

BOOST_AUTO_TEST_CASE(a_join_can_come_after_what_follows_its_last_input) {
  const std::string orders = checked_orders(R"(
    const quiet = new Promise((done) => later(done));
    const loud = new Promise((done) => later(() => { say('input'); done(); }));
    Promise.all([quiet, loud]).then(() => say('joined'));
    later(() => say('other'));)");
  BOOST_TEST(has(orders, "input, other, joined"));
  BOOST_TEST(has(orders, "input, joined, other"));
}

BOOST_AUTO_TEST_CASE(a_join_can_come_between_the_jobs_of_its_last_input) {
  const std::string orders = checked_orders(R"(
    const ready = new Promise((done) => later(done));
    later(async () => { ready.then(() => say('joined')); await null; await null; say('rest'); });)");
  BOOST_TEST(has(orders, "joined, rest"));
  BOOST_TEST(has(orders, "rest, joined"));
}

BOOST_AUTO_TEST_CASE(the_jobs_of_two_joins_can_interleave) {
  const std::string orders = checked_orders(R"(
    const ready = new Promise((done) => later(done)), too = ready.then();
    later(async () => { await ready; say('a1'); await null; await null; say('a2'); });
    later(async () => { await too; say('b'); });)");
  BOOST_TEST(has(orders, "a1, b, a2"));
}

BOOST_AUTO_TEST_CASE(a_join_has_the_window_of_all_its_inputs) {
  const std::string orders = checked_orders(R"(
    Promise.all([sleep(1 + Math.random() * 30), sleep(10)]).then(() => say('joined'));
    setTimeout(() => say('timer'), 25);)");
  BOOST_TEST(has(orders, "timer, joined, exit 0 at 0"));
}

BOOST_AUTO_TEST_CASE(a_handler_does_not_wait_for_whoever_adds_the_next) {
  const std::string orders = checked_orders(R"(let x = 0;
    setTimeout(() => say(x), 20);
    setTimeout(() => ready.then(() => {}), 40);
    const ready = io();
    ready.then(() => { x = 1; });)");
  BOOST_TEST((has(orders, "0, exit 0 at 0") && has(orders, "1, exit 0 at 0")));
}

BOOST_AUTO_TEST_CASE(a_delay_of_independent_work_does_not_decide_a_branch) {
  const std::string orders = checked_orders<firefox>(R"(const chance = Math.random();
    const waited = sleep(chance * 3);
    const asked = new Promise((done) => later(done)).then(() => chance < 0.5);
    Promise.all([waited, asked]).then((both) => say(both[1]));)",
                                                     1);
  BOOST_TEST((has(orders, "true") && has(orders, "false")));
}

BOOST_AUTO_TEST_CASE(the_next_timer_can_be_picked_while_it_is_still_calm) {
  const std::string orders = checked_orders<browser>(R"(
    setTimeout(() => say('longer'), 40);
    setTimeout(() => {}, 5);
    setTimeout(() => say('shorter'), 38);)");
  BOOST_TEST(has(orders, "longer, shorter"));
}

BOOST_AUTO_TEST_CASE(a_random_delay_has_the_orders_of_no_delay_too) {
  const auto orders_with = [](const std::string& delay) {
    return checked_orders<chromium>(
        "setTimeout(() => say('imprecise'), 33);"
        "setTimeout(() => setTimeout(() => setTimeout(() => say('last'), " +
        delay + "), 30), 5);");
  };
  BOOST_TEST(has(orders_with("0"), "last, imprecise"));
  BOOST_TEST(has(orders_with("Math.random() * 3"), "last, imprecise"));
}

BOOST_AUTO_TEST_CASE(clearing_racing_and_resolving_twice_are_conflicts) {
  for (
      const char* const race :
      {"let won = 'second'; const t = setTimeout(() => { won = 'first'; }, 2); later(() => clearTimeout(t));"
       "setTimeout(() => say(won), 50);",
       "Promise.race([sleep(1).then(() => 'first'), new Promise((done) => later(() => done('second')))]).then(say);",
       "Promise.any([sleep(1).then(() => 'first'), new Promise((done) => later(() => done('second')))]).then(say);",
       "new Promise((done) => { later(() => done('first')); later(() => done('second')); }).then(say);"}) {
    const std::string orders = checked_orders(race);
    BOOST_TEST((has(orders, "first") && has(orders, "second")), race);
  }
}

BOOST_AUTO_TEST_CASE(so_is_a_rejection_that_may_come_before_its_handler) {
  const std::string orders = checked_orders(R"(
    const failing = new Promise((_, fail) => later(() => fail(new Error('no'))));
    later(() => failing.catch(() => say('caught')));)");
  BOOST_TEST((has(orders, "caught, exit 0") && has(orders, "Error: no, exit 1")));
}

BOOST_AUTO_TEST_CASE(the_order_of_keys_matters_once_they_are_listed) {
  const std::string filled =
      "const table = {}, fill = (key) => new Promise((done) => later(done)).then(() => { table[key] = 1; });"
      "Promise.all([fill('a'), fill('b')]).then(() => say(Object.keys(table).join('')));";
  BOOST_TEST(checked_orders(filled) == "\n  ab, exit 0 at 0\n  ba, exit 0 at 0");
}

BOOST_AUTO_TEST_CASE(to_fill_a_hole_is_to_race_with_a_read_of_the_length) {
  const std::string orders = checked_orders(R"(const list = []; let seen;
    later(() => { list[1] = 1; });
    later(() => { seen = list.length; list[2] = 2; });
    setTimeout(() => say(seen), 500);)");
  BOOST_TEST((has(orders, "0, exit") && has(orders, "2, exit")));
}

BOOST_AUTO_TEST_CASE(an_empty_timer_can_reorder_two_others_on_node) {
  const std::string pair = "setTimeout(() => say('a'), 10); setTimeout(() => say('b'), 12);";
  BOOST_TEST(!has(checked_orders(pair, 10), "b, a"));
  BOOST_TEST(has(checked_orders("setTimeout(() => {}, 12);" + pair, 10), "b, a"));
}

BOOST_AUTO_TEST_CASE(node_10_can_split_a_list_and_then_find_the_next_one_due) {
  const std::string orders = checked_orders<node<10>>(R"(
    setImmediate(() => setTimeout(() => { say('b'); setImmediate(() => say('immediate')); }, 1));
    setTimeout(() => { say('a'); setTimeout(() => say('c'), 2); }, 1);)",
                                                      2);
  BOOST_TEST(has(orders, "a, b, c, immediate"));
}

BOOST_AUTO_TEST_CASE(on_node_10_a_job_can_clear_a_timer_that_has_fired_before_its_own_job) {
  const std::string orders = checked_orders<node<10>>(R"(let held;
    const hold = (ms) => new Promise((done) => { held = setTimeout(done, ms); });
    sleep(30).then(() => clearTimeout(held));
    hold(30).then(() => hold(1)).then(() => say('done'));)",
                                                      2);
  BOOST_TEST(has(orders, "done, exit 0 at 0"));
}

BOOST_AUTO_TEST_CASE(node_10_runs_other_timers_before_a_timers_jobs) {
  const std::string orders = checked_orders<node<10>>(R"(let x = 0;
    setTimeout(() => Promise.resolve().then(() => { x = 1; }), 1);
    setTimeout(() => say(x), 1);)");
  BOOST_TEST((has(orders, "0, exit") && has(orders, "1, exit")));
}

BOOST_AUTO_TEST_CASE(a_browsers_timer_numbers_follow_the_order_of_the_calls) {
  const std::string orders = reached_on<chromium>(R"(let one, other;
    Promise.all([fetch('/').then(() => { one = setTimeout(() => {}); }),
                 fetch('/').then(() => { other = setTimeout(() => {}); })]).then(() => say(one, other));)",
                                                  100);
  BOOST_TEST((has(orders, "1 2") && has(orders, "2 1")));
}

BOOST_AUTO_TEST_CASE(started_promises_can_be_awaited_in_a_loop) {
  reaches("(async () => { let n = 0; for (const each of many(200, io)) n += (await each, 1); say(n); })()",
          "200");
}

BOOST_AUTO_TEST_CASE(many_tasks_can_set_a_flag_add_up_fields_or_await_one_promise) {
  reaches("let seen; Promise.all(many(30, () => io().then(() => { seen = true; }))).then(() => say(seen));",
          "true", 2000);
  reaches(R"(let sum = 0;
    const add = async (id) => { const item = await io().then(() => ({ sizes: [id, id] })); sum += item.sizes.length; };
    Promise.all(many(100, add)).then(() => say(sum));)",
          "200");
  reaches(R"(const ready = io();
    Promise.all(many(100, async (id) => { await io(); await ready; return id; })).then((all) => say(all[99]));)",
          "99");
}

BOOST_AUTO_TEST_CASE(many_tasks_can_print_the_same_line) {
  const std::string orders = reached_on<node<24>>("many(20, () => io().then(() => say('.')));", 1000);
  BOOST_TEST(std::ranges::count(orders, '.') == 20);
  BOOST_TEST(
      has(checked_orders("later(() => say('a')); later(() => say('b')); later(() => say('a'));"), "a, a, b"));
}

BOOST_AUTO_TEST_CASE(handlers_that_are_added_in_either_order_run_in_either) {
  const std::string orders = checked_orders(R"(const ready = sleep(500);
    sleep(3).then(() => ready.then(() => say('one')));
    sleep(2).then(() => ready.then(() => say('other')));)");
  BOOST_TEST((has(orders, "one, other") && has(orders, "other, one")));
}

BOOST_AUTO_TEST_CASE(a_timeout_on_each_call_needs_windows_and_a_pool_needs_none) {
  reaches(R"(const call = () => new Promise((done, fail) => {
      const timeout = setTimeout(() => fail(new Error('late')), 1000);
      io().then(() => { clearTimeout(timeout); done(); });
    });
    Promise.all(many(200, call)).then((all) => say(all.length));)",
          "200");
  reaches(R"(let next = 0;
    const lane = async () => { while (next < 12) { next++; await io(); } };
    Promise.all(many(3, lane)).then(() => say(next));)",
          "12", 5000);
}

BOOST_AUTO_TEST_CASE(an_interval_or_a_poll_can_run_beside_the_work) {
  const std::string stop = "Promise.all(many(100, io)).then(() => { clearInterval(beat); say('done'); });";
  reaches("const beat = setInterval(() => {}, 10);" + stop, "done");
  reaches("let beats = 0; const beat = setInterval(() => { beats++; }, 30);" + stop, "done", 2000);
  reaches(R"(let done = false;
    Promise.all(many(50, io)).then(() => { done = true; });
    (async () => { while (!done) await sleep(20); say('seen'); })();)",
          "seen");
}

BOOST_AUTO_TEST_CASE(counters_slots_and_bodies_are_no_races) {
  reaches(R"(const stats = { done: 0 }, found = new Map(), slots = {};
    const job = async (i) => { await io(); stats.done++; found.set('k' + i, i); slots['k' + i] = i; };
    Promise.allSettled(many(100, job)).then(() => say(stats.done, found.size, slots.k7));)",
          "100 100 7");
  reaches(
      "Promise.all(many(100, (i) => fetch('https://example.test/' + i).then((r) => r.text()))).then(() => say('all'))",
      "all");
}

BOOST_AUTO_TEST_CASE(the_losers_of_a_race_are_quiet) {
  reaches("Promise.any(many(30, io)).then(() => say('first'))", "first", 1000);
}

BOOST_AUTO_TEST_CASE(a_race_beside_independent_jobs_has_the_stalls_that_it_has_alone) {
  const std::string jobs = "Promise.all(many(100, io)).then(() => {});";
  for (const char* const race :
       {"sleep(300).then(() => sleep(100)).then(() => say('a')); sleep(395).then(() => say('b'));",
        "sleep(395).then(() => say('b')); sleep(300).then(() => sleep(100)).then(() => say('a'));"}) {
    BOOST_TEST(reached_on<node<24>>(jobs + race, 2000) == checked_orders<node<24>>(race, 50));
    BOOST_TEST(reached_on<browser>(jobs + race, 2000) == checked_orders<browser>(race, 50));
  }
}

BOOST_AUTO_TEST_CASE(a_random_deadline_that_moves_on_is_no_cycle) {
  const std::string orders = checked_orders(
      "const beat = setInterval(() => {}, 2); sleep(Math.random() * 40).then(() => clearInterval(beat));", 0);
  BOOST_TEST(orders == "\n  exit 0 at 0");
}

BOOST_AUTO_TEST_CASE(every_search_allows_the_same_routine_lateness) {
  const auto fault = [](engine::profile host, long long budget, const std::string& text) {
    const std::string source = prelude + R"(
    const twice = (line, ms) => {
      let runs = 0;
      const beat = setInterval(() => (++runs === 2 && clearInterval(beat), say(line)), ms);
    };
    const after = (ms, line, then) => setTimeout(() => (say(line), then && then()), ms);)" +
                               text;
    javascript::program code = compile(source);
    host.stall_budget = budget;
    testing::reduction_counts counts{};
    return testing::oracle<javascript::guest>{counts, code, host}.fault().value_or("no answer");
  };
  // A timer falls due in the very millisecond in which the loop reaches it.
  BOOST_TEST(
      fault(node<10>::profile, 3, "setImmediate(() => say(1)), after(2, 2), twice(3, 4), twice(5, 2)") == "");
  BOOST_TEST(fault(node<10>::profile, 1,
                   "twice(1, 3), after(2, 2, () => after(1, 3)), setTimeout(() => {}, 1)") == "");
  BOOST_TEST(fault(firefox::profile, 0,
                   "twice(1, 3), after(0, 2), after(1, 3, () => after(1, 4, () => after(2, 5)))") == "");
  // A timer with no delay is never waited for.
  BOOST_TEST(fault(browser::profile, 0,
                   "after(3, 2), after(2, 3), scheduler.postTask(() => say(4)), after(0, 5)") == "");
}

BOOST_AUTO_TEST_CASE(a_list_that_has_lost_its_head_can_pass_a_shorter_timer) {
  const std::string timers = "const head = setTimeout(say, 3, 'head'); setTimeout(say, 2, 'short');";
  BOOST_TEST(
      has(checked_orders(timers + "setTimeout(say, 3, 'long'); clearTimeout(head)", 4), "long, short"));
  BOOST_TEST(has(checked_orders(timers + "head.refresh()", 4), "head, short"));
  BOOST_TEST(has(checked_orders<node<10>>("const head = setTimeout(say); setTimeout(say, 1, 'short');"
                                          "clearTimeout(head); setTimeout(say, 2, 'long')"),
                 "long, short"));
}
