#pragma once

#include <tickwise/search/run.hpp>
#include <tickwise/trace/queue_watch.hpp>
#include <tickwise/trace/timeline.hpp>

namespace tickwise::engine {

/// What a guest can tell about its source. A specialization has:
///
///   describe(guest, work, trace_callback&, recording&)   sets the name and the line of a callback
///   add_stack(guest, trace_callback&, recording&)        appends the frames, the outermost first
///   watch_calls(guest, run_watcher*)                     has it report its calls and throws
template <class Guest>
struct guest_source {
  static_assert(sizeof(Guest) == 0, "tickwise: to trace JavaScript, include <tickwise/js_trace.hpp>");
};

/// The most steps and stack frames that one trace keeps.
inline constexpr int most_trace_steps = 20'000;
inline constexpr int most_trace_frames = 200'000;
/// The most frames that it keeps for calls, and again for throws.
inline constexpr int most_call_frames = 2'000;

/// Replays one run and writes down its steps.
template <class Guest>
class recorder final : run_watcher {
 public:
  /// `witness` and `traits` are those of a `found_order` and its `answer`.
  constexpr recorder(typename Guest::program& code, const profile& host, const vector<int>& witness,
                     unsigned traits)
      : choices_(witness, traits), run_(code, host, choices_) {
    loop_.watcher = this;
    if (!__builtin_is_constant_evaluated()) guest_source<Guest>::watch_calls(run_.guest, this);
  }
  recorder(const recorder&) = delete;
  recorder& operator=(const recorder&) = delete;
  constexpr ~recorder() {}  // NOLINT(modernize-use-equals-default): GCC 12 cannot evaluate a defaulted one

  constexpr recording record(long long most_steps = unbounded) {
    if (most_steps < loop_.step_limit) loop_.step_limit = most_steps;
    while (run_.step()) continue;
    if (!is_full() && loop_.state == run_state::finished) {
      look();
      add_step({step_kind::exits});
      trace_.steps.back().phase = "exit";
    }
    settle_last_reading();
    if (loop_.is_browser() && (loop_.host.engine_count == 1 || loop_.has_trait(tells_engines_apart)))
      trace_.browser_engine = loop_.engine().name;
    timeline(loop_, trace_).date(stamps_, deadlines_);
    return static_cast<recording&&>(trace_);
  }

  /// Adds a step of the kind `passes`.
  constexpr void mark(int id) {
    if (is_full()) return;
    look();
    add_step({.kind = step_kind::passes, .subject = id});
  }

  constexpr void note(happening what, const callback& work) override {
    if (is_full() || work.kind == callback_kind::hidden) return;
    if (what == happening::called || what == happening::thrown) return add_call(what == happening::thrown);
    charge(steps_of_an_entry / 2 + (price::entry + price::character) * queues_.held.size +
           price::item * loop_.timers.timers.size);
    if (what == happening::callback_starts) return start(work);
    look(what == happening::queued && running_.size > 0);
    if (what == happening::callback_ends) return end();
    if (what != happening::printed) return;
    const int last = loop_.result.lines.size - 1;
    const text_view line = loop_.texts[loop_.result.lines[last]];
    charge(price::item * line.length);
    if (is_full()) return;
    add_step({.kind = step_kind::prints, .subject = last, .text = trace_.keep(line)});
    add_stack();
  }

 private:
  using holder = held_callback::holder;

  constexpr bool is_full() const {
    return trace_.steps.size >= most_trace_steps || trace_.frames.size >= most_trace_frames ||
           loop_.cost.steps > loop_.step_limit;
  }

  static constexpr long long steps_of_an_entry = 300;

  /// In the compiler, writing, dating and storing the trace count towards the limit on steps.
  constexpr void charge(long long steps) {
    if (__builtin_is_constant_evaluated()) loop_.cost.steps += steps;
  }

  constexpr void start(const callback& work) {
    const int timer = loop_.timers.running;
    const int fired =
        timer != none && !loop_.in_job && is_same_work(loop_.timers.timers[timer].work, work) ? timer : none;
    vector<held_callback> gone = queues_.departures(fired);
    int id = take(gone, [&](const held_callback& each) {
      return is_same_work(each.work, work) && each.timer == fired;
    });
    // Chromium has already set an interval again when it runs. That is shown after the start.
    vector<held_callback> come = queues_.arrivals();
    const int repeat =
        find(come, [&](const held_callback& each) { return fired != none && each.timer == fired; });
    vector<held_callback> later;
    if (repeat != none) {
      later.push(come[repeat]);
      come.erase(repeat);
    }
    update(gone, come, false);
    if (id == none) id = add_unseen(work, fired);

    trace_callback& started = trace_.callbacks[id];
    if (started.line == 0) guest_source<Guest>::describe(run_.guest, work, started, trace_);
    running_.push(id);
    started.left_at = add_step({.kind = step_kind::starts, .line = started.line});
    update({}, later, false);
  }

  /// A callback that came from no queue, or was queued and taken between two looks.
  constexpr int add_unseen(const callback& work, int fired) {
    if (fired != none) return add_waiting({work, holder::timer, fired, none, fired}, false);
    deadlines_.push({none, 0});
    return trace_.callbacks.push({source_of(work.kind)});
  }

  static constexpr const char* source_of(callback_kind kind) {
    if (kind == callback_kind::script) return "script";
    if (kind == callback_kind::before_exit) return "beforeExit";
    return kind == callback_kind::exit ? "exit" : "rejections";
  }

  constexpr const char* current_phase() const {
    if (loop_.state == run_state::turning) return loop_.host.phases[loop_.phase].name;
    if (loop_.state == run_state::starting) return "script";
    return loop_.state == run_state::before_exit ? "beforeExit" : "exit";
  }

  constexpr void end() {
    const trace_callback& ended = trace_.callbacks[running_.back()];
    // The loop's own look for listeners is no step if it finds none.
    const bool is_idle =
        ended.left_at == trace_.steps.size - 1 && ended.queued_at == none && running_.back() > 0;
    if (is_idle) {
      --trace_.steps.size;
      --stamps_.size;
      --trace_.callbacks.size;
      --deadlines_.size;
      while (trace_.choices.size > 0 && trace_.choices.back().step == trace_.steps.size)
        --trace_.choices.size;
      while (trace_.calls.size > 0 && trace_.calls.back().before > trace_.steps.size) --trace_.calls.size;
    } else {
      add_step({step_kind::ends});
    }
    --running_.size;
  }

  constexpr void look(bool is_call = false) {
    for (; errors_ < loop_.result.errors.size; ++errors_) {
      const run_error& error = loop_.result.errors[errors_];
      add_step(
          {.kind = step_kind::fails, .line = error.site, .text = trace_.keep(loop_.texts[error.message])});
    }
    const vector<held_callback> gone = queues_.departures();
    update(gone, queues_.arrivals(), is_call);
  }

  constexpr void update(vector<held_callback> gone, const vector<held_callback>& come, bool is_call) {
    vector<held_callback> added;
    for (held_callback each : come) {
      // A browser's due timer, or a port's next message, has become a task.
      each.traced = take(gone, [&](const held_callback& old) {
        return each.in == holder::task && is_same_work(old.work, each.work) && old.timer == each.timer &&
               (old.in == holder::timer || old.in == holder::port);
      });
      if (each.traced != none && each.timer != none)
        trace_.callbacks[each.traced].ready_at = trace_.steps.size - 1;
      (each.traced == none ? added : queues_.held).push(each);
    }
    for (const held_callback& each : gone)
      trace_.callbacks[each.traced].left_at = add_step({.kind = step_kind::removes, .subject = each.traced});
    for (held_callback& each : added) {
      each.traced = add_waiting(each, is_call);
      queues_.held.push(each);
    }
  }

  constexpr int add_waiting(const held_callback& each, bool is_call) {
    trace_callback waiting = queues_.locate(each);
    guest_source<Guest>::describe(run_.guest, each.work, waiting, trace_);
    waiting.queued_line = each.work.site;
    // One request may take several steps, each of which starts the next.
    if (running_.size > 0 && waiting.request.length == 0 &&
        trace_.callbacks[running_.back()].queued_line == waiting.queued_line)
      waiting.request = trace_.callbacks[running_.back()].request;
    waiting.queued_at =
        add_step({.kind = step_kind::queues, .subject = trace_.callbacks.size, .line = each.work.site});
    if (each.timer != none) waiting.delay_ms = loop_.timers.timers[each.timer].delay.whole;
    deadlines_.push(each.timer == none ? moment{none, 0} : loop_.timers.timers[each.timer].deadline);
    charge(steps_of_an_entry + price::item * waiting.name.length);
    if (is_call) add_stack();
    return trace_.callbacks.push(waiting);
  }

  constexpr int add_step(trace_step step) {
    settle_last_reading();
    charge(steps_of_an_entry + price::entry * (choices_.position() - trace_.choices.size));
    const bool is_turning = loop_.state == run_state::turning;
    step_stamp stamp{loop_.clock.earliest_now(), loop_.clock.times().points.size, loop_.turn,
                     is_turning ? loop_.phase : none};
    if (running_.size > 0) {
      step.running = running_.back();
      step.queue = trace_.callbacks[step.running].queue;
      step.phase = step.kind == step_kind::starts
                       ? current_phase()
                       : trace_.steps[trace_.callbacks[step.running].left_at].phase;
    } else if (step.kind != step_kind::exits) {
      // What the loop does between two callbacks is seen only at the next, but belongs to the last.
      stamps_.push(step_stamp{stamps_.back()});
      return trace_.steps.push(step);
    }
    for (int i = trace_.choices.size; i < choices_.position(); ++i)
      trace_.choices.push({choices_.forks[i].about, choices_.forks[i].taken, trace_.steps.size});
    if (loop_.clock.is_unused(stamp.now)) {
      tentative_ = stamp.now.point;
      tentative_cause_ = loop_.clock.times().points[stamp.readings - 1].cause;
    }
    stamps_.push(stamp);
    return trace_.steps.push(step);
  }

  /// The clock may have withdrawn the reading that the latest steps were stamped with.
  constexpr void settle_last_reading() {
    const vector<timing::point>& points = loop_.clock.times().points;
    if (tentative_ == none ||
        (tentative_ < points.size && points.items[tentative_].cause == tentative_cause_))
      return;
    for (int i = stamps_.size - 1; i >= 0 && stamps_[i].now.point == tentative_; --i) {
      stamps_[i].now = tentative_cause_;
      stamps_[i].readings = static_cast<int>(tentative_);
    }
    tentative_ = none;
  }

  /// Gives the last step the call stack.
  constexpr void add_stack() {
    trace_step& step = trace_.steps.back();
    step.first_frame = trace_.frames.size;
    trace_callback& running = trace_.callbacks[step.running];
    guest_source<Guest>::add_stack(run_.guest, running, trace_);
    trace_.steps[running.left_at].line = running.line;
    step.frame_count = trace_.frames.size - step.first_frame;
    for (int i = step.first_frame; i < trace_.frames.size; ++i)
      charge(2 * price::entry + price::item * trace_.frames[i].name.length);
    if (step.frame_count > 0) step.line = trace_.frames.back().line;
  }

  constexpr void add_call(bool is_throw) {
    int& kept = is_throw ? frames_of_throws_ : frames_of_calls_;
    if (kept == none || running_.size == 0) return;
    recorded_call call{is_throw, trace_.steps.size, trace_.frames.size};
    if (kept < most_call_frames) {
      trace_callback running = trace_.callbacks[running_.back()];
      guest_source<Guest>::add_stack(run_.guest, running, trace_);
      call.frame_count = trace_.frames.size - call.first_frame;
      if (call.frame_count == 0) return;
    }
    kept = call.frame_count == 0 ? none : kept + call.frame_count;
    trace_.calls.push(call);
  }

  template <class Test>
  static constexpr int find(const vector<held_callback>& list, Test holds) {
    for (int i = 0; i < list.size; ++i)
      if (holds(list[i])) return i;
    return none;
  }

  /// Removes the first that passes the test, and returns its index in the trace.
  template <class Test>
  static constexpr int take(vector<held_callback>& list, Test holds) {
    const int index = find(list, holds);
    if (index == none) return none;
    const int traced = list[index].traced;
    list.erase(index);
    return traced;
  }

  trail choices_;
  run<Guest> run_;
  event_loop& loop_ = run_.loop;
  queue_watch queues_{loop_};
  recording trace_;
  vector<step_stamp> stamps_;
  vector<moment> deadlines_;  // by callback
  vector<int> running_;       // a browser runs jobs between the listeners of one event
  int errors_ = 0;
  int frames_of_calls_ = 0, frames_of_throws_ = 0;  // `none` once there are too many
  long long tentative_ = none;
  moment tentative_cause_{};
};

}  // namespace tickwise::engine
