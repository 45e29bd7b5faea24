#pragma once

#include <tickwise/loop/completions.hpp>
#include <tickwise/loop/html/timers.hpp>
#include <tickwise/loop/queue_phases.hpp>

// One task, a microtask checkpoint, and perhaps a frame:
// https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model

namespace tickwise::engine {

inline constexpr millis frame_length = 16;

/// A port delivers one message per task, and its next one goes behind whatever is queued by then.
constexpr void queue_next_message(event_loop& loop, int id) {
  message_port& port = loop.ports[id];
  if (!loop.is_browser() || !port.started || port.messages.empty() || port.task != none) return;
  port.task = post_task(loop, port.queue, port.messages.pop());
}

/// After a port's task. Chromium's Connector::ScheduleDispatchOfPendingMessages queues all that wait.
constexpr void queue_further_messages(event_loop& loop, int id) {
  message_port& port = loop.ports[id];
  while (loop.engine().queues_waiting_messages && !port.messages.empty())
    post_task(loop, port.queue, port.messages.pop());
  port.task = loop.tasks.head(port.queue);
  queue_next_message(loop, id);
}

class task_phase {
 public:
  // Its stages.
  static constexpr int picking = 0, after_task = 1;

  static constexpr bool step(event_loop& loop) {
    if (loop.stage == picking) {
      loop.stage = after_task;
      return pick(loop);
    }
    if (loop.timers.running != none) finish_browser_timer(loop);
    loop.page.timer_nesting = 0;
    if (loop.page.executor.in_batch && continues_batch(loop)) return run_due_timer(loop, false);
    loop.page.executor.in_batch = false;
    for (int id = 0; id < loop.ports.size; ++id)
      if (const int task = loop.ports[id].task; task != none && loop.tasks.tasks[task].queue == none)
        queue_further_messages(loop, id);
    return true;
  }

 private:
  enum class source : int { task, timer, completion };
  struct option {
    source from;
    int index;
    int delayed_in_a_row = 0;  // once it has been taken
    int upset = none;          // the task that is next by the rule, if that is another
  };

  // Firefox's dom.timeout.max_consecutive_callbacks_ms.
  static constexpr millis longest_batch = 4;

  static constexpr void add_any_source(event_loop& loop, vector<option>& options) {
    for (int queue = 0; queue < loop.tasks.queues.size; ++queue)
      if (queue != frame_queue && !is_scheduler_queue(queue) && loop.tasks.head(queue) != none)
        options.push({source::task, loop.tasks.head(queue)});
    if (const int next = next_scheduler_task(loop); next != none) options.push({source::task, next});
    if (loop.page.must_relieve) keep_starving(loop, options);
  }

  // See end_starvation.
  static constexpr void keep_starving(event_loop& loop, vector<option>& options) {
    int kept = 0;
    for (const option each : options)
      if (each.index < loop.page.starving_before) options[kept++] = each;
    const bool timer_starves =
        !loop.timers.empty() && loop.clock.nominal(loop.timers.first_timer().deadline) <=
                                    loop.clock.nominal(loop.clock.earliest_now());
    loop.page.must_relieve = false;
    if (kept > 0 || timer_starves) {
      options.size = kept;
    } else {
      loop.page.starving_before = none;
    }
  }

  // Chromium's delayed tasks of `scheduler` can pass the tasks that are in line.
  static constexpr bool ranks_timers(event_loop& loop) {
    return awaits_delayed_task(loop) && loop.engine().tasks == task_rule::one_queue;
  }

  static constexpr void add_engine_tasks(event_loop& loop, vector<option>& options) {
    int next = next_engine_task(loop);
    if (next == none) return;
    if (ranks_timers(loop) || loop.tasks.tasks[next].queue == background_queue) {
      loop.page.task_start = loop.clock.read();
      admit_due_timers(loop);
      next = next_engine_task(loop);
    }
    const int starving = starving_task(loop, next);
    if (starving == none) {
      options.push({source::task, next});
      return;
    }
    // The browser's own tasks count too, so the other can be next for once; but they take time.
    if (const int count = loop.page.delayed_in_a_row; count < most_delayed_in_a_row) {
      options.push({source::task, next, count + 1});
      if (next != loop.page.upset_task) options.push({source::task, starving, 0, next});
    } else {
      options.push({source::task, starving});
      if (starving != loop.page.upset_task) options.push({source::task, next, 1, starving});
    }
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
    if (!loop.completions.is_overdue || early.size + late.size == 0)
      early.append(options.items, options.size);
    early.append(late.items, late.size);
    options = static_cast<vector<option>&&>(early);
  }

  // When the timers are next; point `none` if never. In Firefox a late alarm lets idle callbacks pass.
  static constexpr moment timers_wakeup(event_loop& loop) {
    if (loop.timers.empty()) return {none, 0};
    if (!timer_executor::is_used(loop)) return loop.timers.first_timer().deadline;
    timer_executor executor{loop};
    if (!executor.awaits_alarm()) return {none, 0};
    for (const completion& each : loop.completions)
      if (each.kind == completion_kind::idle) return executor.ringing_time();
    return executor.earliest_ringing_time();
  }

  static constexpr bool pick(event_loop& loop) {
    if (loop.tasks.waiting == 0 && loop.completions.size == 0)
      return loop.timers.empty() || run_timer(loop, true);
    if (loop.page.executor.has_retired) {
      loop.note_trait(has_late_tasks);
      return false;
    }
    const vector<option> options = runnable(loop);
    const option taken = options[options.size == 1 ? 0 : loop.choose(options.size, question::task_source)];
    loop.page.delayed_in_a_row = taken.delayed_in_a_row;
    if (taken.upset != none) {
      loop.page.upset_task = taken.upset;
      const moment later = loop.clock.earliest_now() + 1;
      loop.clock.require(later, loop.clock.read());
    }
    if (taken.from == source::timer) return run_timer(loop, false);
    return taken.from == source::task ? run_task(loop, taken.index) : run_completion(loop, taken.index);
  }

  // What can be next, the habitual one first. If nothing is ready, the loop waits here.
  static constexpr vector<option> runnable(event_loop& loop) {
    symbolic_clock& clock = loop.clock;
    vector<option> options;
    clock.charge(price::item * (first_opened_queue + loop.tasks.queues.size));
    if (loop.engine().tasks == task_rule::any_source) {
      add_any_source(loop, options);
    } else {
      add_engine_tasks(loop, options);
    }
    const moment deadline = timers_wakeup(loop);
    const bool has_timer = deadline.point != none;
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
    if (timer_competes && !timer_is_habitual && !loop.completions.is_overdue)
      options.push({source::timer, none});
    return options;
  }

  static constexpr void start_task(event_loop& loop) { loop.page.task_start = loop.clock.read_at_start(); }

  static constexpr bool run_task(event_loop& loop, int id) {
    start_task(loop);
    if (!timer_executor::is_used(loop)) return run_callback(loop, id);
    const bool is_turn = loop.tasks.tasks[id].work.kind == callback_kind::hidden;
    if (!is_turn && loop.tasks.tasks[id].queue != background_queue) return run_callback(loop, id);
    if (is_turn) loop.tasks.remove(id);
    if (id == loop.page.executor.turn) return timer_executor{loop}.take_event() && start_batch(loop, false);
    const int next = next_scheduler_task(loop);
    return next != none && run_callback(loop, next);
  }

  static constexpr bool run_callback(event_loop& loop, int id) {
    const int timer = loop.tasks.tasks[id].timer;
    const callback work = loop.tasks.remove(id);
    return timer == none ? loop.run(work) : run_browser_timer(loop, timer);
  }

  static constexpr bool run_timer(event_loop& loop, bool may_sleep) {
    const bool is_any = loop.engine().tasks == task_rule::any_source;
    const int id = is_any ? choose_any_timer(loop) : loop.timers.first_list().first;
    const moment deadline = is_any ? loop.timers.timers[id].deadline : browser_wakeup(loop);
    if (may_sleep) loop.clock.sleep_until(deadline);
    start_task(loop);
    if (!may_sleep) loop.clock.require(deadline, loop.page.task_start);
    loop.page.delayed_in_a_row = 0;
    if (timer_executor::is_used(loop)) return start_batch(loop, may_sleep);
    if (!ranks_timers(loop)) return fire_listed_timer(loop, id);
    queue_due_timers(loop);
    const int next = next_engine_task(loop);
    return next != none && run_callback(loop, next);
  }

  // Firefox's TimeoutManager::RunTimeout runs the timers that were due at its start, back to back.
  static constexpr bool start_batch(event_loop& loop, bool has_slept) {
    timer_executor executor{loop};
    executor.start_batch();
    if (loop.tasks.head(timer_queue) != none) {
      executor.gather();
      return run_due_timer(loop, has_slept);
    }
    if (loop.timers.empty() ||
        !loop.clock.at_most(loop.timers.first_timer().deadline, loop.page.task_start, question::timer_due))
      return false;
    if (!has_slept) count_as_awaited(loop, loop.timers.first_list().first);
    return fire_listed_timer(loop, loop.timers.first_list().first);
  }

  static constexpr bool fire_listed_timer(event_loop& loop, int id) {
    unlist_browser_timer(loop, id);
    return fire_browser_timer(loop, id);
  }

  static constexpr bool run_due_timer(event_loop& loop, bool has_slept) {
    const int id = loop.tasks.head(timer_queue);
    if (!has_slept) count_as_awaited(loop, loop.tasks.tasks[id].timer);
    loop.tasks.remove(id);
    return fire_browser_timer(loop, loop.tasks.tasks[id].timer);
  }

  // A timer that falls due in this very millisecond might as well have been waited for.
  static constexpr void count_as_awaited(event_loop& loop, int id) {
    const timer& due = loop.timers.timers[id];
    if (!loop.host.allows_routine_lateness || due.delay.whole + due.delay.spread == 0) return;
    loop.clock.read();
    loop.clock.sleep_until(due.deadline);
  }

  // It gives way when it has taken too long, or to a task of `scheduler` that is not in the background.
  static constexpr bool continues_batch(event_loop& loop) {
    timer_executor executor{loop};
    executor.gather();
    if (loop.tasks.head(timer_queue) == none) return false;
    const int rival = next_scheduler_task(loop);
    if ((rival == none || loop.tasks.tasks[rival].queue == background_queue) &&
        loop.clock.at_most(loop.clock.read() + 1, loop.page.task_start + longest_batch,
                           question::batch_yields))
      return true;
    executor.give_way();
    return false;
  }

  static constexpr bool run_completion(event_loop& loop, int index) {
    const bool is_frame = loop.completions[index].kind == completion_kind::frame;
    const moment woken = loop.clock.earliest_now();
    const callback work = take_completion(loop, index);
    if (!is_frame) {
      start_task(loop);
      return loop.run(work);
    }
    // The frame's own time is the display's last beat.
    const moment now = loop.clock.read();
    const bool may_be_held_up = loop.tasks.waiting > 0 && loop.clock.busy_spells() > 0;
    loop.page.frame_time = loop.clock.any_time(may_be_held_up ? woken - frame_length : woken, frame_length);
    loop.clock.bind(loop.page.frame_time, now);
    if (loop.page.next_frame.point != none) loop.clock.require(loop.page.next_frame, loop.page.frame_time);
    loop.page.next_frame = loop.page.frame_time + frame_length;
    loop.page.task_start = now;
    loop.tasks.batch = loop.tasks.take_batch(frame_queue);
    return true;
  }
};

/// The callbacks of the frame that the task phase let in:
/// https://html.spec.whatwg.org/multipage/webappapis.html#update-the-rendering
constexpr bool rendering_phase(event_loop& loop) { return run_batch(loop); }

}  // namespace tickwise::engine
