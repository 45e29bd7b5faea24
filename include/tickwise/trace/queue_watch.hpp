#pragma once

#include <tickwise/api/pages.hpp>
#include <tickwise/trace/steps.hpp>

// What has entered and left the loop's queues, found by looking at them again and again. The loop therefore
// keeps no books for a trace.

namespace tickwise::engine {

/// A callback that the loop holds, and what it takes to find it there again.
struct held_callback {
  enum class holder : int { ticks, jobs, task, timer, completion, port };

  callback work{};
  holder in = holder::ticks;
  int id = none;      // of the task, timer, completion or port
  int serial = none;  // of a timer's arming
  int timer = none;   // that a browser's task runs
  int traced = none;  // its index among the trace's callbacks
};

constexpr bool is_same_work(const callback& a, const callback& b) {
  return a.kind == b.kind && a.target == b.target && a.data == b.data && a.site == b.site;
}

class queue_watch {
 public:
  using holder = held_callback::holder;

  vector<held_callback> held;  // in the order of arrival

  constexpr explicit queue_watch(const event_loop& loop) : loop_(loop) {}

  /// Takes out of `held` what the loop no longer has, and the timer that has `fired` even if it is set again.
  constexpr vector<held_callback> departures(int fired = none) {
    count_lines();
    vector<held_callback> gone;
    int kept = 0;
    for (const held_callback& each : held)
      if (has_left(each) || (each.timer != none && each.timer == fired))
        gone.push(each);
      else
        held.items[kept++] = each;
    held.size = kept;
    return gone;
  }

  /// What the loop has besides `held`, to which the caller adds it.
  constexpr vector<held_callback> arrivals() {
    count_lines();
    vector<held_callback> found;
    add_tail(loop_.ticks, holder::ticks, none, found);
    add_tail(loop_.jobs, holder::jobs, none, found);
    for (int id = 0; id < loop_.ports.size; ++id) add_tail(loop_.ports[id].messages, holder::port, id, found);
    for (const completion& each : loop_.completions)
      if (each.id >= seen_completions_ && each.work.kind != callback_kind::hidden)
        found.push({each.work, holder::completion, each.id});
    seen_completions_ = loop_.completions.serial;
    add_timers(found);
    for (; seen_tasks_ < loop_.tasks.tasks.size; ++seen_tasks_) {
      const task& each = loop_.tasks.tasks[seen_tasks_];
      if (each.queue != none && each.work.kind != callback_kind::hidden)
        found.push({each.work, holder::task, seen_tasks_, none, each.timer});
    }
    return found;
  }

  /// The queue and the place of a callback that the loop still holds.
  constexpr trace_callback locate(const held_callback& each) const {
    switch (each.in) {
      case holder::ticks: return {"ticks", waiting_place::ticks};
      case holder::jobs: return {"microtasks", waiting_place::microtasks};
      case holder::timer: return {"timers", waiting_place::timers};
      case holder::port: return {"messages", waiting_place::tasks};
      case holder::task: return {queue_name(loop_.tasks.tasks[each.id].queue), waiting_place::tasks};
      default: break;
    }
    if (find_completion(each.id)->lane == parser_lane) return {"loading", waiting_place::tasks};
    switch (find_completion(each.id)->kind) {
      case completion_kind::socket: return {"sockets", waiting_place::other_thread};
      case completion_kind::network: return {"network", waiting_place::other_thread};
      case completion_kind::user_input: return {"input", waiting_place::other_thread};
      case completion_kind::idle: return {"idle", waiting_place::tasks};
      default: return {"I/O", waiting_place::other_thread};
    }
  }

 private:
  // The ticks, the jobs and each port are first in, first out, so counting tells what came and went.
  static constexpr int line_of(holder in, int port) {
    return in == holder::port ? 2 + port : static_cast<int>(in);
  }
  static constexpr bool is_in_line(holder in) { return in <= holder::jobs || in == holder::port; }

  constexpr void count_lines() {
    unseen_.size = 0;
    unseen_.push(loop_.ticks.size());
    unseen_.push(loop_.jobs.size());
    for (const message_port& port : loop_.ports) unseen_.push(port.messages.size());
    for (const held_callback& each : held)
      if (is_in_line(each.in)) --unseen_[line_of(each.in, each.id)];
  }

  constexpr const completion* find_completion(int id) const {
    // They stay sorted by id.
    int low = 0;
    for (int high = loop_.completions.size; low < high;)
      if (const int middle = (low + high) / 2; loop_.completions[middle].id < id)
        low = middle + 1;
      else
        high = middle;
    return low < loop_.completions.size && loop_.completions[low].id == id ? &loop_.completions[low]
                                                                           : nullptr;
  }

  constexpr bool has_left(const held_callback& each) {
    if (is_in_line(each.in)) {
      int& unseen = unseen_[line_of(each.in, each.id)];
      if (unseen >= 0) return false;
      ++unseen;
      return true;
    }
    if (each.in == holder::task) return loop_.tasks.tasks[each.id].queue == none;
    if (each.in == holder::completion) return find_completion(each.id) == nullptr;
    const timer& armed = loop_.timers.timers[each.id];
    return armed.list == none || armed.serial != each.serial;
  }

  constexpr void add_tail(const queue<callback>& line, holder in, int port, vector<held_callback>& found) {
    for (int left = unseen_[line_of(in, port)]; left > 0; --left) found.push({line.end()[-left], in, port});
  }

  constexpr void add_timers(vector<held_callback>& found) const {
    int missing = loop_.timers.waiting;
    for (const held_callback& each : held) missing -= each.in == holder::timer ? 1 : 0;
    if (missing == 0) return;
    vector<int> is_held;
    is_held.resize(loop_.timers.timers.size);
    for (const held_callback& each : held)
      if (each.in == holder::timer) is_held[each.id] = 1;
    for (int id = 0; id < is_held.size; ++id)
      if (const timer& each = loop_.timers.timers[id]; each.list != none && is_held[id] == 0)
        found.push({each.work, holder::timer, id, each.serial, id});
  }

  constexpr text_view queue_name(int id) const {
    switch (id) {
      case immediate_queue: return "immediates";
      case pending_queue: return "pending";
      case closing_queue: return "close";
      case frame_queue: return "frames";
      case timer_queue: return "timers";
      case dom_queue: return "DOM";
      case user_blocking_queue: return "user-blocking";
      case continuation_queue: return "continuations";
      case user_visible_queue: return "user-visible";
      case background_queue: return "background";
      default: break;
    }
    for (int phase = 0; phase < loop_.tasks.custom_queues.size; ++phase)
      if (loop_.tasks.custom_queues[phase] == id) return loop_.host.phases[phase].name;
    return "messages";
  }

  const event_loop& loop_;
  vector<int> unseen_;  // by line: how many more the loop has than `held`
  int seen_tasks_ = 0, seen_completions_ = 0;
};

}  // namespace tickwise::engine
