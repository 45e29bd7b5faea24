#include "witness.hpp"

#include <tickwise/report/text.hpp>

#include "witness_text.hpp"

// The first waits stand where the order's own run stalled. A real run adds stalls of its own, so the plan is
// then changed, a wait at a time, for as long as the model finds that other orders get harder to reach.

namespace tickwise::tools {
namespace {

using engine::millis;

/// With the warm-up, even a loaded machine seldom loses this much between two readings of the clock.
constexpr millis safe_margin = 10;
/// Long enough for the thread pool to start, and to finish one request.
constexpr millis request_time = 20;
/// Added to each wait if that does no harm, for a loop whose clock is coarser than the wait's.
constexpr millis slack = 2;

constexpr int most_trials = 1500;
constexpr long long most_steps = 400'000'000;

/// What the model says of a plan. Less is better.
struct rating {
  millis stall = engine::unbounded;  // that the order still needs
  double risk = 0;                   // of the other orders: the cheaper they are, the greater
  millis waited = 0;
  millis margin = engine::unbounded;  // the least stall of any other order

  bool beats(const rating& other) const {
    constexpr double noise = 1e-9;
    if (stall != other.stall) return stall < other.stall;
    return risk < other.risk - noise || (risk < other.risk + noise && waited < other.waited);
  }
  bool forces() const { return stall == 0 && margin >= safe_margin; }
};

/// How long to wait after queueing this for it to be ready on a real host.
millis time_to_settle(const trace_callback& queued) {
  if (queued.queue == "frames") return frame_patience + request_time;
  return queued.queue == "I/O" ? request_time : 0;
}

/// Where the order's run could have waited, and where it stalled.
struct survey {
  std::vector<passage> candidates;  // one for each stretch in which nothing is scheduled
  std::set<int> repeated;
  wait_plan stalls;
  wait_plan after_requests;

  explicit survey(const trace_view& run) {
    std::optional<passage> last;
    millis passed_at = 0;
    bool has_changed = true;
    millis settling_time = 0;
    for (const trace_step& step : run) {
      if (step.kind == step_kind::stalls && last) stalls[*last] = step.time_ms - passed_at;
      if (step.kind == step_kind::queues)
        settling_time = std::max(settling_time, time_to_settle(run.callbacks[step.subject]));
      if (step.kind != step_kind::passes) {
        has_changed |= step.kind != step_kind::prints && step.kind != step_kind::ends;
        continue;
      }
      last = passage{step.subject / most_marked_passes, step.subject % most_marked_passes + 1};
      passed_at = step.time_ms;
      if (last->pass > 1) repeated.insert(last->place);
      if (has_changed) candidates.push_back(*last);
      if (settling_time > 0) after_requests[*last] = settling_time;
      has_changed = false;
      settling_time = 0;
    }
  }
};

/// Looks for the waits that force one order: `best`, and how it is `rated`.
class planner {
 public:
  wait_plan best;
  rating rated;
  bool has_slow_requests = false;

  planner(const replayer& probed, const engine::profile& host, const report::order& wanted, const survey& run,
          bool requests_are_prompt)
      : probed_(probed), host_(host), wanted_(wanted), run_(run), requests_are_prompt_(requests_are_prompt) {
    host_.limits.steps = std::min(host_.limits.steps, most_steps);
    best = run.stalls;
    if (requests_are_prompt) lengthen_after_requests(best);
    rated = rate(best);
    while (rated.risk > 0 && rated.stall != engine::unbounded && improve()) continue;
    if (rated.stall > 0) return;
    for (const auto& [at, span] : wait_plan{best}) try_out(at, 0);  // drops those that are not needed
    add_slack();
  }

  bool trusts_requests() const { return requests_are_prompt_; }
  bool was_cut_short() const { return trials_ >= most_trials || steps_ >= most_steps; }

 private:
  void lengthen_after_requests(wait_plan& plan) const {
    for (const auto& [at, span] : run_.after_requests) plan[at] = std::max(plan[at], span);
  }

  rating rate(const wait_plan& plan) {
    const output_search result = probed_.search_for(host_, {wanted_.output, plan, requests_are_prompt_});
    ++trials_;
    steps_ += result.steps;
    has_slow_requests |= result.has_slow_requests;
    rating made;
    if (result.found.refused) return made;
    const auto add_rival = [&](millis stall) {
      made.margin = std::min(made.margin, stall);
      made.risk += 1 / static_cast<double>(1 + stall * stall);
    };
    for (const auto& [line, wrong] : result.mismatches) add_rival(wrong.least_stall);
    for (const report::order& each : result.found.orders) {
      if (ends_alike(each, wanted_)) {
        made.stall = each.stall;
      } else {
        add_rival(each.stall);
      }
    }
    for (const auto& [at, span] : plan) made.waited += span;
    return made;
  }

  /// Keeps the plan with this one wait changed, if it is better.
  bool try_out(passage at, millis span) {
    wait_plan plan = best;
    plan.erase(at);
    if (span > 0) plan[at] = span;
    if (requests_are_prompt_) lengthen_after_requests(plan);
    if (plan == best || was_cut_short()) return false;
    const rating made = rate(plan);
    if (!made.beats(rated)) return false;
    best = std::move(plan);
    rated = made;
    return true;
  }

  bool improve() {
    std::vector<passage> passages;
    for (const auto& [at, span] : best) passages.push_back(at);
    for (const passage& each : run_.candidates)
      if (!best.contains(each)) passages.push_back(each);
    bool has_improved = false;
    for (const passage& at : passages) {
      const millis now = best.contains(at) ? best.at(at) : 0;
      for (const millis change : {1, 2, 4, 8, 16, 32, 64, -1, -4})
        if (rated.risk > 0) has_improved |= try_out(at, now + change);
    }
    return has_improved;
  }

  void add_slack() {
    for (const auto& [at, span] : wait_plan{best}) {
      wait_plan plan = best;
      plan[at] += slack;
      rating made = rate(plan);
      made.waited = rated.waited;
      if (!rated.beats(made)) {
        best = std::move(plan);
        rated = made;
      }
    }
  }

  const replayer& probed_;
  engine::profile host_;
  const report::order& wanted_;
  const survey& run_;
  bool requests_are_prompt_;
  int trials_ = 0;
  long long steps_ = 0;
};

std::string in_ms(millis span) { return std::to_string(span) + " ms"; }

/// Whether the run took any option but the habitual one at such a fork.
bool departs(const trace_view& run, engine::question about) {
  return std::ranges::any_of(
      run.choices, [&](const trace_choice& each) { return each.about == about && each.option != 0; });
}

/// What the order needs that a wait cannot give.
std::string obstacle_to(const planner& plan, const trace_view& run) {
  if (plan.was_cut_short()) return "the search for busy-waits was cut short at its limit";
  if (plan.rated.stall > 0 && std::ranges::count(run, step_kind::lags, &trace_step::kind) > 0)
    return "it needs the browser's timer thread to be late, and a busy-wait only holds up the main thread";
  if (plan.rated.stall > 0) return "it needs a stall at a point where no busy-wait can stand";
  if (plan.rated.margin > 0)
    return "it needs the main thread to be fast, and a busy-wait only adds time: a stall of " +
           in_ms(plan.rated.margin) + " already gives another order";
  if (departs(run, engine::question::completion))
    return "it needs another thread to be slow, and a busy-wait only holds up the main thread";
  if (departs(run, engine::question::engine)) return "it needs the rules of " + to_string(run.browser_engine);
  return "another order needs no stall either, so another thread, the host or chance decides between them";
}

/// Whether the run needs a choice that is not the main thread's to make.
bool is_left_to_others(const trace_view& run) {
  return departs(run, engine::question::completion) || departs(run, engine::question::task_source) ||
         departs(run, engine::question::engine);
}

/// Counts on prompt requests only if nothing less forces the order.
planner best_plan(const replayer& probed, const engine::profile& host, const report::order& wanted,
                  const survey& run) {
  planner plain{probed, host, wanted, run, false};
  if (plain.rated.forces() || plain.has_slow_requests || run.after_requests.empty()) return plain;
  planner prompt{probed, host, wanted, run, true};
  return prompt.rated.forces() ? prompt : plain;
}

/// What the comment in the written program says of its order.
std::vector<std::string> promise_of(const planner& plan, const engine::profile& host) {
  const rating& rated = plan.rated;
  if (rated.margin == 0) return {"It is NOT forced: another order needs no stall either."};
  if (!rated.forces())
    return {"It is NOT forced: a stall of " + in_ms(rated.margin) + " gives another order."};
  std::vector<std::string> lines{
      rated.margin == engine::unbounded
          ? "It has no other order in any run that stalls for " +
                report::describe_budget(host.stall_budget, host.allows_routine_lateness) + "."
          : "Any other order needs a stall of " + in_ms(rated.margin) + "."};
  if (plan.trusts_requests())
    lines.emplace_back("That takes each request or frame to be ready after the wait that follows it.");
  return lines;
}

}  // namespace

witness make_witness(const report::source& program, const engine::profile& host,
                     const report::findings& found, std::size_t index) {
  const report::order& wanted = found.orders[index];
  const std::vector<wait_place> places = open_replayer(program, host.limits)->wait_places();
  report::source probed_program = program;
  probed_program.text = with_probes(program.text, places);
  engine::search_limits room = host.limits;
  room.source_bytes = static_cast<int>(probed_program.text.size());
  room.nesting *= 3;  // an arrow function's value goes inside two probes
  const std::unique_ptr<replayer> probed = open_replayer(probed_program, room);

  const output_search plain = probed->search_for(host, {wanted.output});
  if (plain.found.refused) return {"", "with a probe at each statement, " + plain.found.refused->message};
  const auto same = std::ranges::find(plain.found.orders, wanted);
  if (same == plain.found.orders.end()) return {"", "its output depends on the program's own text"};
  const engine::recording trace =
      probed->trace(host, route_of(plain.found, static_cast<std::size_t>(same - plain.found.orders.begin())));
  if (!trace.view().complete()) return {"", "its run is too long to trace"};
  const survey run{trace.view()};

  const planner plan = best_plan(*probed, host, wanted, run);
  witness made;
  if (!plan.rated.forces()) made.obstacle = obstacle_to(plan, trace.view());
  if (plan.rated.stall > 0 ||
      (plan.rated.margin == 0 && plan.best.empty() && is_left_to_others(trace.view())))
    return made;
  std::vector<std::string> note = promise_of(plan, host);
  for (const std::string& each : found.assumptions)
    note.push_back("Assumed: " + report::printable(each) + ".");
  note.insert(note.begin(), "Written by tickwise to make " + found.host + " print order " +
                                std::to_string(index + 1) + " of " + std::to_string(found.orders.size()) +
                                ".");
  made.program = with_waits(program.text, places, plan.best, run.repeated,
                            host.family == engine::host_family::node, note);
  return made;
}

}  // namespace tickwise::tools
