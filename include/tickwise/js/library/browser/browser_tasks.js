// Animation frames, idle callbacks and prioritised tasks.
import { builtin, define, native } from '../declare.js';
import { $on_abort, $signal_option } from '../common/abort.js';
import { $check_function, $check_receiver, $needs_arguments, $refuse_unless } from '../common/errors.js';
import {
  $await_request,
  $cancel_request,
  $cancel_task,
  $either,
  $expose,
  $post,
  $run_jobs,
  $window,
} from '../common/primitives.js';
import { $builtin, $is_object, $refuse } from '../language/intrinsics.js';
import { $unknown_number } from '../language/unknowns.js';
import { $page } from './page_operations.js';

define('globalThis', {
  requestAnimationFrame(callback) {
    $check_request(this, callback);
    const run = () => callback($frame_time());
    if ($page.heldFrames) return $hold_frame(run);
    return $frame_requests.push($post('frame', run));
  },
  cancelAnimationFrame(number) {
    $needs_arguments(arguments, 1);
    const task = $frame_requests[number - 1];
    if (task !== undefined) $cancel_task(task);
    else if ($page.heldFrames) $page.heldFrames = $page.heldFrames.filter(([held]) => held !== +number);
  },
  requestIdleCallback(callback, options) {
    $check_request(this, callback);
    $refuse_unless($is_object(options ?? {}), 'requestIdleCallback');
    const cancel = () => {
      $cancel_request(request);
      $cancel_later(timer);
    };
    const run = (didTimeout) => {
      cancel();
      // What it yields to the scheduler has background priority.
      $builtin('scheduler').$may_inherit = true;
      callback($expose({ __proto__: $builtin('IdleDeadline.prototype') }, { didTimeout }));
    };
    const request = $await_request('idle', () => run(false));
    const timer = options?.timeout === undefined ? 0 : $post_later('idle', () => run(true), options.timeout);
    return $idle_requests.push(cancel);
  },
  cancelIdleCallback(number) {
    $needs_arguments(arguments, 1);
    $idle_requests[number - 1]?.();
  },
  scheduler: builtin('scheduler'),
});

define('IdleDeadline.prototype', {
  timeRemaining() {
    return this.didTimeout ? 0 : $unknown_number();
  },
});

define('scheduler', {
  postTask(callback, options) {
    return new Promise((resolve, reject) => {
      $check_receiver(this, scheduler);
      if (typeof callback !== 'function') $check_function(callback);
      $post_prioritised(callback, options ?? {}, resolve, reject);
    });
  },
  yield() {
    if (this.$may_inherit) $refuse("scheduler.yield where it may inherit a task's priority or signal");
    return new Promise((resolve) => $post('continuation', () => resolve()));
  },
});

export const $post_later = native('hosts::post_later');
export const $cancel_later = native('hosts::cancel_later');
const $frame_time = native('hosts::frame_time');

// What cancels each request, by its number less one.
const $frame_requests = [];
const $idle_requests = [];

// HTML, "render-blocked": a page may have no frames until it has its body and its style sheets.
function $hold_frame(run) {
  const number = $frame_requests.push(undefined);
  $page.heldFrames.push([number, run]);
  if ($page.heldFrames.length === 1 && !$either()) $release_frames();
  return number;
}

export function $release_frames() {
  for (const [number, run] of $page.heldFrames ?? []) $frame_requests[number - 1] = $post('frame', run);
  $page.heldFrames = undefined;
}

// What every request for a frame or an idle period checks.
function $check_request(receiver, callback) {
  if (receiver !== undefined) $check_receiver(receiver, $window);
  if (typeof callback !== 'function') $check_function(callback);
}

function $post_prioritised(callback, { priority = 'user-visible', signal, delay = 0 }, resolve, reject) {
  if (!['user-blocking', 'user-visible', 'background'].includes(priority) || !(delay >= 0))
    $refuse('this priority or delay of scheduler.postTask');
  if (signal !== undefined && $signal_option(signal).$aborted) return reject(signal.$reason);
  const run = () => {
    if (priority !== 'user-visible' || signal) scheduler.$may_inherit = true;
    let settle = resolve,
      outcome;
    try {
      outcome = callback();
    } catch (error) {
      settle = reject;
      outcome = error;
    }
    // WebIDL, "invoke a callback function": the jobs run before its caller sees the outcome.
    $run_jobs();
    settle(outcome);
  };
  const timer = delay >= 1 ? $post_later(priority, run, delay) : 0;
  const task = timer || $post(priority, run);
  if (signal)
    $on_abort(signal, () => {
      if (timer) $cancel_later(timer);
      else $cancel_task(task);
      reject(signal.$reason);
    });
}
