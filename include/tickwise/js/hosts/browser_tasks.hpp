#pragma once

#include <tickwise/js/hosts/declare.hpp>
#include <tickwise/js/machine/unknown.hpp>

// Animation frames, idle callbacks and prioritised tasks.

namespace tickwise::javascript::hosts {

constexpr value frame_time(machine& m, const arguments& /*args*/) {
  return time_value(m, m.loop.frame_time, performance_origin);
}

inline constexpr member browser_task_helpers[] = {
    {"frame_time", frame_time},
    // What cancels each request, by its number less one.
    {"frame_requests", "[]"},
    {"idle_requests", "[]"},
    {"add_request",
     R"js(function (requests, cancel) { return (requests[requests.length] = cancel), requests.length; })js"},
    {"post_prioritised",
     R"js(function (callback, {priority = 'user-visible', signal, delay = 0}, resolve, reject) {
      if (!['user-blocking', 'user-visible', 'background'].includes(priority) || !(delay >= 0))
        %refuse('this priority or delay of scheduler.postTask');
      if (signal !== undefined && %signal_option(signal).%aborted) return reject(signal.%reason);
      let task, timer;
      const enqueue = () => (task = %post(priority, () => {
        if (priority !== 'user-visible' || signal) scheduler.%may_inherit = true;
        try {
          resolve(callback());
        } catch (error) {
          reject(error);
        }
      }));
      delay >= 1 ? (timer = setTimeout(enqueue, delay)) : enqueue();
      if (signal) %on_abort(signal, () => {
        task === undefined ? clearTimeout(timer) : %cancel_task(task);
        reject(signal.%reason);
      });
    })js"}};

inline constexpr member browser_task_globals[] = {
    {"requestAnimationFrame", R"js(function (callback) {
      if (typeof callback !== 'function') %check_function(callback);
      return %add_request(%frame_requests, %post('frame', () => callback(%frame_time())));
    })js"},
    {"cancelAnimationFrame", R"js(function (number) {
      const task = %frame_requests[number - 1];
      if (task !== undefined) %cancel_task(task);
    })js"},
    {"requestIdleCallback", R"js(function (callback, options) {
      if (typeof callback !== 'function') %check_function(callback);
      const cancel = () => (%cancel_request(request), clearTimeout(timer));
      const run = (didTimeout) => callback(%expose({__proto__: %builtin('IdleDeadline.prototype')}, {didTimeout}));
      const request = %await_request('idle', () => (clearTimeout(timer), run(false)));
      const timer = options?.timeout >= 1 ? setTimeout(() => (cancel(), run(true)), options.timeout) : 0;
      return %add_request(%idle_requests, cancel);
    })js"},
    {"cancelIdleCallback", R"js(function (number) { %idle_requests[number - 1]?.(); })js"},
    object_member("scheduler")};

inline constexpr member idle_deadline_members[] = {
    {"timeRemaining", R"js(function () { return this.didTimeout ? 0 : %unknown_number(); })js"}};

inline constexpr member scheduler_members[] = {{"postTask", R"js(function (callback, options) {
      return new Promise((resolve, reject) => {
        if (typeof callback !== 'function') %check_function(callback);
        %post_prioritised(callback, options ?? {}, resolve, reject);
      });
    })js"},
                                               {"yield", R"js(function () {
      if (this.%may_inherit) %refuse("scheduler.yield where it may inherit a task's priority or signal");
      return new Promise((resolve) => %post('continuation', () => resolve()));
    })js"}};

inline constexpr builtin browser_task_builtins[] = {{"globalThis", browser_task_globals},
                                                    {"IdleDeadline.prototype", idle_deadline_members},
                                                    {"scheduler", scheduler_members},
                                                    {"%", browser_task_helpers}};

}  // namespace tickwise::javascript::hosts
