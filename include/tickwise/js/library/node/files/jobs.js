// How calls of `fs` interleave. Each is a job:
//
//   names      the paths that it touches; `changes` if it may write to one
//   calls()    a generator, which yields between its system calls
//   kind       for a job whose number of polls the host's rules give; `check()` throws if its first call would fail
//   isFused    all its system calls are one request to the thread pool
//   signal     what aborts it
//
// A system call happens on another thread, at any time between its request and its callback. The model makes it at the
// last moment, after any of the calls in flight that it conflicts with. A job of a `kind` that meets no conflict is one
// request to the loop, and is split into its steps when a conflict comes.
import { native } from '../../declare.js';
import { $abort_error } from '../../common/errors.js';
import { $await_request, $either, $is_awaited, $is_same, $without } from '../../common/primitives.js';
import { $sync_call } from '../../language/intrinsics.js';
import { $assume } from '../../language/reflection.js';
import { $descriptors } from './descriptors.js';
import { $lies_in } from './disk.js';

const $polls_left = native('hosts::polls_left');
const $redirect_request = native('hosts::redirect_request');

export const $jobs = { pending: [], hasChanged: false };

// What a job may yield, to say that its next system call is in the same request, or touches nothing that is shared.
export const $same_request = 1;
export const $unshared = 2;

function $conflict(one, other) {
  return (
    one !== other &&
    (one.changes || other.changes) &&
    one.names.some((a) => other.names.some((b) => $lies_in(a, b) || $lies_in(b, a)))
  );
}

export function $is_contended(job) {
  return $jobs.pending.some((other) => $conflict(job, other));
}

export function $any_of(list) {
  return list.find((each, i) => i === list.length - 1 || $either());
}

// Whatever is open or in flight under a path that is moved or removed goes by another name too.
export function $follow_move(from, to) {
  for (const { names } of [...$jobs.pending, ...$descriptors.open])
    for (const name of names.filter((each) => $lies_in(each, from))) {
      const moved = to === undefined ? from : to + name.slice(from.length);
      if (!names.includes(moved)) names.push(moved);
    }
}

function $make_call(job) {
  try {
    const { done, value } = (job.steps ??= job.calls()).next();
    if (done) job.outcome = $is_same(value, undefined) ? [null] : [null, value];
    job.isReady = done || (!job.isFused && value !== $same_request);
    job.isUnshared = !done && value === $unshared;
  } catch (error) {
    job.outcome = [error];
    job.isReady = true;
  }
  if (job.isUnshared && !job.isReady) $make_call(job);
}

function $complete_request(job) {
  while (!job.isReady) {
    const waiting = $jobs.pending.filter((each) => !each.isReady && !each.isUnshared),
      linked = [job];
    if (!job.isUnshared)
      for (const each of linked)
        linked.push(...waiting.filter((other) => !linked.includes(other) && $conflict(each, other)));
    $make_call(linked.length > 1 ? $any_of(waiting.filter((each) => linked.includes(each))) : job);
  }
}

function $run_alone(job) {
  while (!job.outcome) $make_call(job);
  return job.outcome;
}

function $end(job, outcome) {
  $jobs.pending = $without($jobs.pending, job);
  job.done(...outcome);
}

// Node looks at the signal between requests, so an abort during the last one can come too late.
function $hear_request(job) {
  if (job.isWhole) return $end(job, $run_alone(job));
  $complete_request(job);
  const { signal, outcome } = job;
  if (signal?.$aborted && !outcome?.[0] && (!outcome || $either())) return $end(job, [$abort_error(signal)]);
  if (outcome) return $end(job, outcome);
  job.isReady = false;
  $await_request('file', $hear_request, undefined, job);
}

// Any number of its requests may have come back in the polls that have begun since it started.
function $split(job) {
  if (job.isQuiet && !$is_awaited(job.request)) {
    $jobs.pending = $without($jobs.pending, job);
    return;
  }
  let begun = job.polls - $polls_left(job.request);
  for (let left = job.polls - 1; left > 0 && begun > 0 && !job.outcome && $either(); --left, --begun)
    $make_call(job);
  job.isReady = !!job.outcome;
  job.isWhole = job.isQuiet = false;
  $redirect_request(job.request, begun > 0 ? 0 : 1, $hear_request, job);
}

function $enter(job) {
  if (job.changes) $jobs.hasChanged = true;
  if (!$jobs.hasChanged) return false;
  if (job.names[0]?.[0] === '?') $assume('a file of unknown name is none that the program changes');
  for (const other of $jobs.pending) if (other.isWhole && $conflict(job, other)) $split(other);
  return $is_contended(job);
}

// Before anything is changed, a read is made at once and hands the loop the program's own callback, so that the search
// can see when that touches nothing.
function $start_quietly(job, resolve, reject) {
  const outcome = $run_alone({ ...job }),
    [error, result] = outcome;
  const kind = error && error.syscall !== 'read' ? 'file' : job.kind;
  job.isQuiet = true;
  if (!resolve) return $await_request(kind, job.done, undefined, ...outcome);
  return $await_request(kind, error ? reject : resolve, undefined, error ?? result);
}

function $first_kind(job) {
  try {
    job.check?.();
    return job.kind;
  } catch {
    return 'file';
  }
}

// `done` takes an error and a result. If all that it does is settle a promise, the two functions for that follow.
export function $start_job(job, done, resolve, reject) {
  if (job.signal?.$aborted) return done($abort_error(job.signal));
  job.done = done;
  job.isWhole = !$enter(job) && !!job.kind && !job.signal;
  if (job.isWhole && !$jobs.hasChanged) job.request = $start_quietly(job, resolve, reject);
  else job.request = $await_request(job.isWhole ? $first_kind(job) : 'file', $hear_request, undefined, job);
  job.polls = $polls_left(job.request, true);
  $jobs.pending.push(job);
}

export function $run_job(job) {
  $sync_call(!!job.changes);
  job.isFused = true;
  if ($enter(job)) {
    $jobs.pending.push(job);
    $complete_request(job);
    $jobs.pending = $without($jobs.pending, job);
  }
  const [error, result] = $run_alone(job);
  if (error) throw error;
  return result;
}

// A job of one system call.
export function $single_call(names, changes, act) {
  return {
    names,
    changes,
    calls: () => ({ next: () => ({ done: true, value: act() }) }),
  };
}
