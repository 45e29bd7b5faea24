#pragma once

#include <tickwise/loop/html/task_phase.hpp>

namespace tickwise::engine {

/// requestAnimationFrame. The frame comes between any two tasks, within a frame's length of the first
/// request. Returns a task's id, for `cancel_task`. While its callbacks run, `loop.page.frame_time` is their
/// timestamp.
constexpr int request_frame(event_loop& loop, const callback& work) {
  bool is_requested = false;
  for (const completion& each : loop.completions) is_requested |= each.kind == completion_kind::frame;
  if (!is_requested)
    await_completion(loop,
                     {{callback_kind::hidden}, completion_kind::frame, 1, none, none, {}, frame_length + 1});
  return loop.queue_task(frame_queue, work);
}

/// requestIdleCallback: in request order, and only while no task is runnable. Returns a completion's id.
constexpr int request_idle(event_loop& loop, const callback& work) {
  constexpr int idle_lane = -3;
  return await_completion(loop,
                          {work, completion_kind::idle, 1, idle_lane, none, {}, loop.engine().idle_wait});
}

}  // namespace tickwise::engine
