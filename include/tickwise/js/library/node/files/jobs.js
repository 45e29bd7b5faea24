// How calls of `fs` interleave. Each is a job:
//
//   names      the paths that it touches; `changes` if it may write to one
//   calls()    a generator, which yields between its system calls
//   kind       for a job whose number of polls the host's rules give; `check()` throws if its first call would fail
//   isFused    all its system calls are one request to the thread pool
//   signal     what aborts it
//   aloneAs    its name, if the model lacks its steps and so refuses any race with it
//
// A system call happens on another thread, at any time between its request and its callback. The model makes it at the
// last moment, after any of the calls in flight that it conflicts with. A job of a `kind` that meets no conflict is one
// request to the loop, and is split into its steps when a conflict comes.
import { native } from '../../declare.js';
import { $abort_error } from '../../common/errors.js';
import { $await_request, $either, $is_awaited, $is_same, $without } from '../../common/primitives.js';
import { $refuse, $sync_call } from '../../language/intrinsics.js';
import { $assume } from '../../language/reflection.js';
import { $descriptors } from './descriptors.js';
import { $lies_in } from './disk.js';

const $polls_left = native('hosts::polls_left');
const $redirect_request = native('hosts::redirect_request');

// A job that has ended stays among the `pending`, with no names, until the next one starts. So the ends of jobs on
// different files touch nothing in common, and the search need not try each order. `quiet` has lists of jobs, by name.
export const $jobs = { pending: [], quiet: { __proto__: null }, hasChanged: false };

// A job yields how many polls its next system call takes, if not one. Closing a file touches nothing that is shared, so
// it only adds its poll to the call before it.
export const $same_request = 0;
export const $and_close = 2;

function $overlap(a, b) {
  return a.length === b.length ? a === b : a.length > b.length ? $lies_in(a, b) : $lies_in(b, a);
}

function $conflict(one, other) {
  if (one === other || !(one.changes || other.changes)) return false;
  for (let i = 0; i < one.names.length; ++i)
    for (let j = 0; j < other.names.length; ++j) if ($overlap(one.names[i], other.names[j])) return true;
  return false;
}

export function $is_idle() {
  return !$jobs.pending.some(({ done }) => done) && Object.keys($jobs.quiet).length === 0;
}

export function $is_contended(job) {
  return $jobs.pending.some((other) => $conflict(job, other));
}

// It passes over holes.
export function $any_of(list) {
  let at = 0;
  while (at < list.length - 1 && !(list[at] && $either())) ++at;
  return list[at];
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
    if (!done) job.polls = value ?? 1;
  } catch (error) {
    job.outcome = [error];
    job.isReady = true;
  }
}

// The jobs that have a call in flight, and are tied to this one by a chain of conflicts. The oldest comes first.
function $linked_to(job) {
  const { pending } = $jobs,
    linked = [job],
    ordered = [];
  for (let i = 0; i < linked.length; ++i)
    for (let at = 0; at < pending.length; ++at) {
      const other = pending[at];
      if (ordered[at] || other.isReady || (other !== job && !$conflict(linked[i], other))) continue;
      ordered[at] = other;
      if (other !== job) linked[linked.length] = other;
    }
  return linked.length > 1 ? ordered : linked;
}

function $complete_request(job) {
  while (!job.isReady) $make_call($any_of($linked_to(job)));
}

function $run_alone(job) {
  while (!job.outcome) $make_call(job);
  return job.outcome;
}

function $end(job, outcome) {
  const { done } = job;
  job.names = [];
  job.isReady = true;
  job.isWhole = false;
  job.done = job.outcome = job.steps = job.calls = job.check = job.request = undefined;
  done(...outcome);
}

// Node looks at the signal between requests, so an abort during the last one can come too late.
function $hear_request(job) {
  if (job.isWhole) return $end(job, $run_alone(job));
  $complete_request(job);
  const { signal, outcome } = job;
  if (signal?.$aborted && !outcome?.[0] && (!outcome || $either())) return $end(job, [$abort_error(signal)]);
  if (outcome) return $end(job, outcome);
  job.isReady = false;
  $await_request(job.polls, $hear_request, undefined, job);
}

// Any number of its requests may have come back in the polls that have begun since it started.
function $split(job) {
  let begun = job.polls - $polls_left(job.request);
  job.polls = 1;
  for (; !job.isFused && job.polls === 1 && begun > 0 && !job.outcome && $either(); --begun) $make_call(job);
  job.isReady = !!job.outcome;
  job.isWhole = false;
  $redirect_request(job.request, Math.max(job.polls - begun, 0), $hear_request, job);
}

function $wake(name) {
  for (const job of $jobs.quiet[name]) if ($is_awaited(job.request)) $jobs.pending.push(job);
  delete $jobs.quiet[name];
}

function $enter(job) {
  if (job.changes) $jobs.hasChanged = true;
  if (!$jobs.hasChanged) return false;
  if (job.names[0]?.[0] === '?') $assume('a file of unknown name is none that the program changes');
  $jobs.pending = $jobs.pending.filter(({ done }) => done);
  if (job.changes)
    for (const name in $jobs.quiet) if (job.names.some((own) => $overlap(own, name))) $wake(name);
  for (const other of $jobs.pending) {
    if (!$conflict(job, other)) continue;
    if (job.aloneAs || other.aloneAs) $refuse(`a call that races with ${job.aloneAs ?? other.aloneAs}`);
    if (other.isWhole) $split(other);
  }
  return $is_contended(job);
}

// Before anything is changed, a read is made at once and hands the loop the program's own callback, so that the search
// can see when that touches nothing.
function $start_quietly(job, resolve, reject) {
  const outcome = $run_alone({ ...job }),
    [error, result] = outcome;
  const kind = error && error.syscall !== 'read' ? 'file' : job.kind;
  ($jobs.quiet[job.names[0]] ??= []).push(job);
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
  const isQuiet = job.isWhole && !$jobs.hasChanged;
  job.request = isQuiet
    ? $start_quietly(job, resolve, reject)
    : $await_request(job.isWhole ? $first_kind(job) : 'file', $hear_request, undefined, job);
  job.polls = $polls_left(job.request, true);
  if (!isQuiet) $jobs.pending.push(job);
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
