#pragma once

#include <tickwise/loop/browser_timers.hpp>
#include <tickwise/loop/completions.hpp>
#include <tickwise/loop/queue_phases.hpp>

// HTML, "event loop processing model": one task, a microtask checkpoint, and perhaps a frame.

namespace tickwise::engine {

inline constexpr millis frame_length = 16;

/// A port delivers one message per task, and its next one goes behind whatever is queued by then.
constexpr void queue_next_message(event_loop& loop, int id) {
  message_port& port = loop.ports[id];
  if (!loop.is_browser() || !port.started || port.messages.empty() || port.task != none) return;
  port.task = post_task(loop, port.queue, port.messages.pop());
}

class task_phase {
 public:
  static constexpr bool step(event_loop& loop) {
    if (loop.stage == picking) {
      loop.stage = checked;
      if (loop.completions.size > 2 && loop.takes_shortcuts())
        return loop.request_check(callback_kind::merge_check);
    }
    if (loop.stage == checked) return loop.stage = after_task, pick(loop);
    if (loop.pass.running != none) finish_browser_timer(loop);
    loop.timer_nesting = 0;
    if (loop.stage == in_batch && continues_batch(loop)) return run_first_timer(loop);
    for (int id = 0; id < loop.ports.size; ++id) {
      message_port& port = loop.ports[id];
      if (port.task != none && loop.tasks.tasks[port.task].queue == none)
        port.task = none, queue_next_message(loop, id);
    }
    return true;
  }

 private:
  enum stage : int { picking, checked, after_task, in_batch };
  enum class source : int { task, timer, completion };
  struct option {
    source from;
    int index;
  };

  // Firefox's dom.timeout.max_consecutive_callbacks_ms.
  static constexpr millis longest_batch = 4;

  // Prioritized Task Scheduling, and where both engines put their other tasks among its priorities.
  static constexpr int priority(int queue) {
    return queue == user_blocking_queue  ? 3
           : queue == continuation_queue ? 2
           : queue == background_queue   ? 0
                                         : 1;
  }
  static constexpr bool is_scheduler_queue(int queue) {
    return queue >= user_blocking_queue && queue <= background_queue;
  }

  static constexpr int best_task(event_loop& loop, bool of_scheduler_only) {
    int best = none;
    for (int queue = 0; queue < loop.tasks.queues.size; ++queue) {
      const int id = loop.tasks.queues.items[queue].first == none ? none : loop.tasks.head(queue);
      if (id == none || queue == frame_queue || (of_scheduler_only && !is_scheduler_queue(queue))) continue;
      const int lead = best == none ? 1 : priority(queue) - priority(loop.tasks.tasks[best].queue);
      if (lead > 0 || (lead == 0 && id < best)) best = id;
    }
    return loop.choices.steps += 4 * loop.tasks.queues.size, best;
  }

  static constexpr void add_tasks(event_loop& loop, vector<option>& options) {
    const bool any_source = loop.engine().tasks == task_rule::any_source;
    int best = best_task(loop, any_source);
    if (!any_source && best != none && priority(loop.tasks.tasks[best].queue) == 0) {
      loop.pass.now = loop.clock.read();
      admit_due_timers(loop);
      best = best_task(loop, false);
    }
    for (int queue = 0; any_source && queue < loop.tasks.queues.size; ++queue)
      if (queue != frame_queue && !is_scheduler_queue(queue) && loop.tasks.head(queue) != none)
        options.push({source::task, loop.tasks.head(queue)});
    if (best != none) options.push({source::task, best});
  }

  // What is read from memory habitually comes in call order; frames and the network follow runnable tasks.
  static constexpr bool precedes_tasks(const event_loop& loop, const completion& each,
                                       const vector<option>& options) {
    return each.kind == completion_kind::file &&
           (options.size == 0 || options[0].from != source::task || each.polls_left <= options[0].index ||
            loop.engine().tasks == task_rule::any_source);
  }

  static constexpr void add_completions(event_loop& loop, vector<option>& options, bool is_idle) {
    vector<option> early;
    vector<option> late;
    for (int i = 0; i < loop.completions.size; ++i) {
      const completion& each = loop.completions[i];
      if (!heads_its_lane(loop, i) || (each.kind == completion_kind::idle && !is_idle)) continue;
      (precedes_tasks(loop, each, options) ? early : late).push({source::completion, i});
    }
    loop.choices.steps += 20 + 12 * loop.completions.size;
    if (!loop.must_deliver || early.size + late.size == 0) early.append(options.items, options.size);
    early.append(late.items, late.size);
    options = static_cast<vector<option>&&>(early);
  }

  static constexpr bool pick(event_loop& loop) {
    symbolic_clock& clock = loop.clock;
    const bool has_timer = !loop.timers.empty();
    if (loop.tasks.waiting == 0 && loop.completions.size == 0) return !has_timer || run_timer(loop, true);

    vector<option> options;
    add_tasks(loop, options);
    const moment deadline = has_timer ? loop.timers.first_timer().deadline : moment{none, 0};
    const bool blocks = options.size == 0 &&
                        !(has_timer && clock.at_most(deadline, clock.earliest_now(), question::timer_due));
    if (blocks) wait_for_completions(loop, deadline);
    // In an engine's queue, a timer that is not in line yet cannot pass a task that is.
    const bool timer_competes = has_timer &&
                                (options.size == 0 || loop.engine().tasks == task_rule::any_source) &&
                                clock.within_reach(deadline);
    const bool timer_is_habitual =
        !blocks || (loop.engine().idles_after_timers && loop.completions[0].kind == completion_kind::idle);
    if (timer_competes && timer_is_habitual) options.push({source::timer, none});
    if (loop.completions.size > 0) add_completions(loop, options, blocks);
    if (timer_competes && !timer_is_habitual && !loop.must_deliver) options.push({source::timer, none});

    const option taken =
        options[options.size == 1 ? 0 : loop.choices.choose(options.size, question::task_source)];
    if (taken.from == source::timer) return run_timer(loop, false);
    return taken.from == source::task ? run_task(loop, taken.index) : run_completion(loop, taken.index);
  }

  static constexpr void start_task(event_loop& loop) { loop.pass.now = loop.clock.read_tentatively(); }

  static constexpr bool run_task(event_loop& loop, int id) {
    const int timer = loop.tasks.tasks[id].timer;
    const callback work = loop.tasks.remove(id);
    start_task(loop);
    if (id == loop.page.batch_task) {
      loop.page.batch_task = none;
      const bool is_due = !loop.timers.empty() && loop.clock.at_most(loop.timers.first_timer().deadline,
                                                                     loop.pass.now, question::timer_due);
      return is_due && start_batch(loop);
    }
    return timer == none ? loop.run(work) : run_browser_timer(loop, timer);
  }

  static constexpr bool run_timer(event_loop& loop, bool may_sleep) {
    const int id = loop.engine().tasks == task_rule::any_source ? choose_any_timer(loop)
                                                                : loop.timers.first_list().first;
    const moment deadline = loop.timers.timers[id].deadline;
    if (may_sleep) loop.clock.sleep_until(deadline);
    start_task(loop);
    if (!may_sleep) loop.clock.require(deadline, loop.pass.now);
    if (loop.engine().tasks == task_rule::timer_batches) return start_batch(loop);
    return unlist_browser_timer(loop, id), run_browser_timer(loop, id);
  }

  // Firefox's TimeoutManager::RunTimeout runs the timers that were due at its start, back to back.
  static constexpr bool start_batch(event_loop& loop) {
    loop.stage = in_batch, loop.pass.serial = loop.timers.serial;
    return run_first_timer(loop);
  }

  static constexpr bool run_first_timer(event_loop& loop) {
    const int id = loop.timers.first_list().first;
    return unlist_browser_timer(loop, id), run_browser_timer(loop, id);
  }

  static constexpr bool continues_batch(event_loop& loop) {
    symbolic_clock& clock = loop.clock;
    // With nothing to come between, one batch and two run the same timers in the same order.
    const bool has_rivals = loop.tasks.waiting > 0 || loop.completions.size > 0;
    if (loop.timers.empty() || !loop.has_trait(has_other_tasks)) return false;
    const timer& first = loop.timers.first_timer();
    if (first.serial >= loop.pass.serial || (!has_rivals && first.delay.whole > 0) ||
        !clock.at_most(first.deadline, loop.pass.now, question::timer_due))
      return false;
    if (!has_rivals || clock.at_most(clock.read() + 1, loop.pass.now + longest_batch, question::batch_yields))
      return true;
    return queue_timer_batch(loop), false;
  }

  static constexpr bool run_completion(event_loop& loop, int index) {
    const bool is_frame = loop.completions[index].kind == completion_kind::frame;
    const moment woken = loop.clock.earliest_now();
    const callback work = take_completion(loop, index);
    if (!is_frame) return start_task(loop), loop.run(work);
    // The frame's own time is the display's last beat.
    const moment now = loop.clock.read();
    loop.frame_time = loop.clock.any_time(
        woken - (loop.tasks.waiting > 0 && loop.clock.busy_spells() > 0 ? frame_length : 0), frame_length);
    loop.clock.bind(loop.frame_time, now);
    if (loop.next_frame.point != none) loop.clock.require(loop.next_frame, loop.frame_time);
    loop.next_frame = loop.frame_time + frame_length, loop.pass.now = now;
    return loop.batch = loop.tasks.take_batch(frame_queue), true;
  }
};

/// HTML, "update the rendering": the callbacks of the frame that the task phase let in, with jobs between
/// them.
constexpr bool rendering_phase(event_loop& loop) { return run_batch(loop); }

}  // namespace tickwise::engine
