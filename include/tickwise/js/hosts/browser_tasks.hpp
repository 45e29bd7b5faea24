#pragma once

#include <tickwise/js/hosts/primitives.hpp>
#include <tickwise/js/machine/unknown.hpp>
#include <tickwise/loop/timers.hpp>

// Animation frames, idle callbacks and prioritised tasks.

namespace tickwise::javascript::hosts {

constexpr value frame_time(machine& m, const arguments& /*args*/) {
  return time_value(m, m.loop.frame_time, performance_origin);
}

/// `%post_later(source, callback, delay)`, for a priority, 'signal' or 'idle'. Returns a number for
/// `clearTimeout`.
constexpr value post_later(machine& m, const arguments& args) {
  const auto [least, most] = delay_range(m, args[2]);
  if (m.failing) return {};
  if (least < 0 || most > static_cast<double>(engine::longest_delay))
    return m.refuse_unsupported("this delay");
  const engine::callback work = callback_for(m, args[1], {}, args, args.count);
  const engine::timer_delay delay = engine::to_delay(m.loop.host, least, most);
  m.charge(60);
  return integer(1 + engine::post_delayed_task(m.loop, browser_queue(m.view(args[0])), work, delay));
}

inline constexpr member browser_task_helpers[] = {
    {"post_later", post_later},
    {"frame_time", frame_time},
    // What cancels each request, by its number less one.
    {"frame_requests", "[]"},
    {"idle_requests", "[]"},
    // What every request for a frame or an idle period checks.
    {"check_request", R"js(function (receiver, callback) {
      if (receiver !== undefined) %check_receiver(receiver, %window);
      if (typeof callback !== 'function') %check_function(callback);
    })js"},
    {"post_prioritised",
     R"js(function (callback, {priority = 'user-visible', signal, delay = 0}, resolve, reject) {
      if (!['user-blocking', 'user-visible', 'background'].includes(priority) || !(delay >= 0))
        %refuse('this priority or delay of scheduler.postTask');
      if (signal !== undefined && %signal_option(signal).%aborted) return reject(signal.%reason);
      const run = () => {
        if (priority !== 'user-visible' || signal) scheduler.%may_inherit = true;
        try {
          resolve(callback());
        } catch (error) {
          reject(error);
        }
      };
      const timer = delay >= 1 ? %post_later(priority, run, delay) : 0;
      const task = timer || %post(priority, run);
      if (signal) %on_abort(signal, () => {
        if (timer) clearTimeout(timer);
        else %cancel_task(task);
        reject(signal.%reason);
      });
    })js"}};

inline constexpr member browser_task_globals[] = {
    {"requestAnimationFrame", R"js(function (callback) {
      %check_request(this, callback);
      return %frame_requests.push(%post('frame', () => callback(%frame_time())));
    })js"},
    {"cancelAnimationFrame", R"js(function (number) {
      const task = %frame_requests[number - 1];
      if (task !== undefined) %cancel_task(task);
    })js"},
    {"requestIdleCallback", R"js(function (callback, options) {
      %check_request(this, callback);
      const cancel = () => {
        %cancel_request(request);
        clearTimeout(timer);
      };
      const run = (didTimeout) => {
        cancel();
        // What it yields to the scheduler has background priority.
        %builtin('scheduler').%may_inherit = true;
        callback(%expose({__proto__: %builtin('IdleDeadline.prototype')}, {didTimeout}));
      };
      const request = %await_request('idle', () => run(false));
      const timer = options?.timeout === undefined ? 0 : %post_later('idle', () => run(true), options.timeout);
      return %idle_requests.push(cancel);
    })js"},
    {"cancelIdleCallback", "function (number) { %idle_requests[number - 1]?.(); }"},
    object_member("scheduler")};

inline constexpr member idle_deadline_members[] = {
    {"timeRemaining", "function () { return this.didTimeout ? 0 : %unknown_number(); }"}};

inline constexpr member scheduler_members[] = {
    {"postTask", R"js(function (callback, options) {
      return new Promise((resolve, reject) => {
        %check_receiver(this, scheduler);
        if (typeof callback !== 'function') %check_function(callback);
        %post_prioritised(callback, options ?? {}, resolve, reject);
      });
    })js"},
    {"yield", R"js(function () {
      if (this.%may_inherit) %refuse("scheduler.yield where it may inherit a task's priority or signal");
      return new Promise((resolve) => %post('continuation', () => resolve()));
    })js"},
};

inline constexpr builtin browser_task_builtins[] = {{"globalThis", browser_task_globals},
                                                    {"IdleDeadline.prototype", idle_deadline_members},
                                                    {"scheduler", scheduler_members},
                                                    {"%", browser_task_helpers}};

}  // namespace tickwise::javascript::hosts
