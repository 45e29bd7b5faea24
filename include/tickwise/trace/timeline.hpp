#pragma once

#include <tickwise/loop/node/poll_phase.hpp>
#include <tickwise/trace/steps.hpp>

// A later choice can move an earlier reading of the clock, so times are final only when the run is over. This
// pass then dates every step, and adds those in which time passes.

namespace tickwise::engine {

/// Where the loop stood at a step.
struct step_stamp {
  moment now{};
  int readings = 0;  // how many points the clock had
  int turn = 0;
  int phase = none;  // `none` outside the loop
};

class timeline {
 public:
  constexpr timeline(const event_loop& loop, recording& trace) : loop_(loop), trace_(trace) {}

  constexpr void date(const vector<step_stamp>& stamps, const vector<moment>& deadlines) {
    const vector<trace_step> undated = static_cast<vector<trace_step>&&>(trace_.steps);
    vector<int> moved;
    for (int i = 0; i < undated.size; ++i) moved.push(add(undated[i], stamps[i]));
    const auto renumber = [&](int& step) { step = step == none ? none : moved[step]; };
    for (int i = 0; i < trace_.callbacks.size; ++i) {
      trace_callback& each = trace_.callbacks[i];
      renumber(each.queued_at);
      renumber(each.ready_at);
      renumber(each.left_at);
      if (deadlines[i].point != none) each.due_ms = loop_.clock.nominal(deadlines[i]);
    }
    for (trace_choice& each : trace_.choices) each.step = moved[each.step];
    for (recorded_call& each : trace_.calls)
      each.before = each.before < moved.size ? moved[each.before] : trace_.steps.size;
  }

 private:
  constexpr int add(trace_step step, const step_stamp& stamp) {
    const timing& times = loop_.clock.times();
    for (; readings_ < stamp.readings; ++readings_) {
      const timing::point& reading = times.points[readings_];
      const millis stall = reading.free == 0 ? reading.time - times[reading.cause] : 0;
      if (stall == 0) continue;
      if (reading.worked != none) {
        pass_until(loop_.clock.nominal(reading.cause));
        now_ += stall;
      }
      add_span(reading.worked == none ? step_kind::lags : step_kind::stalls, stall);
    }
    pass_until(loop_.clock.nominal(stamp.now));
    if (step.kind == step_kind::starts) {
      enter(stamp);
      running_.push(step.running);
    }
    if (step.kind == step_kind::ends) --running_.size;
    if (step.running == none && step.kind != step_kind::exits) step.phase = trace_.steps.back().phase;
    step.turn = turn_;
    step.time_ms = now_;
    return trace_.steps.push(step);
  }

  constexpr void pass_until(millis time) {
    if (time <= now_) return;
    const millis span = time - now_;
    now_ = time;
    if (running_.size > 0) return add_span(step_kind::works, span);
    // The search takes a sleep in one stride, wherever it stands. A real loop sleeps in its poll.
    int sleeping = 0;
    for (int i = 0; i < loop_.host.phase_count; ++i)
      if (loop_.host.phases[i].kind == phase_kind::poll) sleeping = i;
    if (!has_slept_ && (phase_ == none || phase_ >= sleeping)) ++turn_;
    phase_ = sleeping;
    has_slept_ = true;
    add_span(step_kind::waits, span);
    trace_.steps.back().phase = loop_.host.phases[sleeping].name;
  }

  /// Time passes where the last step left the loop.
  constexpr void add_span(step_kind kind, millis span) {
    trace_step passing{kind, turn_, trace_.steps.back().phase, {}, now_, span};
    if (running_.size > 0) {
      passing.running = running_.back();
      passing.queue = trace_.callbacks[passing.running].queue;
    }
    trace_.steps.push(passing);
  }

  constexpr void enter(const step_stamp& stamp) {
    if (stamp.phase != none &&
        (phase_ == none || stamp.phase < phase_ || (stamp.turn != loop_turn_ && !has_slept_)))
      ++turn_;
    phase_ = stamp.phase;
    loop_turn_ = stamp.turn;
    has_slept_ = false;
  }

  const event_loop& loop_;
  recording& trace_;
  vector<int> running_;
  millis now_ = 0;
  int readings_ = 1;
  int turn_ = 0, loop_turn_ = 0, phase_ = none;
  bool has_slept_ = false;
};

}  // namespace tickwise::engine
