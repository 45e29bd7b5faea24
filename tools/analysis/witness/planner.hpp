#pragma once

#include "analysis/replay/replayer.hpp"

// The first waits stand where the order's own run stalled. A real run adds stalls of its own, so the plan is
// then changed, a wait at a time, for as long as the model finds that other orders get harder to reach.

namespace tickwise::tools {

using engine::millis;

/// With the warm-up, even a loaded machine seldom loses this much between two readings of the clock.
inline constexpr millis safe_margin = 10;
/// Long enough for the thread pool to start, and to finish one request.
inline constexpr millis request_time = 20;
/// Added to each wait if that does no harm, for a loop whose clock is coarser than the wait's.
inline constexpr millis slack = 2;

inline constexpr int most_trials = 1500;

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
inline millis time_to_settle(const trace_callback& queued) {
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
    bool has_nested_frame = false;
    for (const trace_step& step : run) {
      has_nested_frame |= step.kind == step_kind::queues && step.queue == "frames" &&
                          run.callbacks[step.subject].queue == "frames";
      if (step.kind == step_kind::stalls && last) stalls[*last] = step.time_ms - passed_at;
      if (step.kind == step_kind::queues)
        settling_time = std::max(settling_time, time_to_settle(run.callbacks[step.subject]));
      if (step.kind != step_kind::passes) {
        has_changed |= step.kind != step_kind::prints && step.kind != step_kind::ends;
        continue;
      }
      last = passage_of(step);
      passed_at = step.time_ms;
      if (last->pass > 1) repeated.insert(last->place);
      if (has_changed) candidates.push_back(*last);
      if (settling_time > 0) after_requests[*last] = settling_time;
      has_changed = false;
      settling_time = 0;
    }
    // In Chromium a wait inside one frame was seen not to bring the next ahead of a timer.
    if (has_nested_frame) after_requests.clear();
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
    host_.limits.steps = std::min(host_.limits.steps, most_steps_);
    best = run.stalls;
    if (requests_are_prompt) lengthen_after_requests(best);
    rated = rate(best);
    while (rated.risk > 0 && rated.stall != engine::unbounded && improve()) continue;
    if (rated.stall > 0) return;
    for (const auto& [at, span] : wait_plan{best}) try_out(at, 0);  // drops those that are not needed
    add_slack();
  }

  bool trusts_requests() const { return requests_are_prompt_; }
  bool was_cut_short() const { return trials_ >= most_trials || steps_ >= most_steps_; }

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
  // On Node a slow clock takes over where this gives up.
  long long most_steps_ = host_.family == engine::host_family::node ? 50'000'000 : 400'000'000;
  int trials_ = 0;
  long long steps_ = 0;
};

}  // namespace tickwise::tools
