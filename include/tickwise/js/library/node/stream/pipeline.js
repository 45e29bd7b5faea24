// `pipeline`: streams are piped, iterables are pumped, and the first real failure destroys them all.
import { rules } from '../../declare.js';
import { $on_abort } from '../../common/abort.js';
import { $abort_error, $invalid_type, $node_error } from '../../common/errors.js';
import { $is_same } from '../../common/primitives.js';
import { $tick } from '../../common/timers.js';
import { $builtin, $refuse } from '../../language/intrinsics.js';
import { $unknown_text } from '../../language/unknowns.js';
import {
  $abandon,
  $check_signal,
  $has_readable_side,
  $is_readable,
  $is_stream,
  $when_finished,
} from './finished.js';
import { $both_errors, $stream_error } from './life.js';
import { $is_standard_stream, $listen_to } from './pipe.js';

function $is_iterable(value, mustBeAsync) {
  const has = (key) => typeof value?.[key] === 'function';
  return has(Symbol.asyncIterator) || (!mustBeAsync && has(Symbol.iterator));
}

function $is_premature(error) {
  return error?.code === 'ERR_STREAM_PREMATURE_CLOSE';
}

function $bad_result() {
  return $node_error(TypeError, 'ERR_INVALID_RETURN_VALUE', $unknown_text());
}

// Counts the links that are still at work. `expect()` gives the function by which one more reports its end.
function $new_progress(done, outerSignal) {
  const controller = new AbortController();
  let working = 0,
    failure,
    stopWatching;
  const progress = {
    signal: controller.signal,
    abandoners: [],
    cleanups: [],
    result: undefined,
    report(error, isLast) {
      if (
        error &&
        (!failure ||
          $is_premature(failure) ||
          (rules.pipeline_prefers_causes && failure.name === 'AbortError'))
      )
        failure = error;
      if (!failure && !isLast) return;
      while (progress.abandoners.length > 0) progress.abandoners.shift()(failure);
      stopWatching?.();
      controller.abort();
      if (!isLast) return;
      if (!failure) for (const each of progress.cleanups) each();
      $tick(done, failure, progress.result);
    },
    fail: (error) => progress.report(error, rules.pipeline_counts_every_failure && --working === 0),
    expect() {
      ++working;
      return (error) => progress.report(error, --working === 0);
    },
  };
  const abort = () => progress.report($abort_error(outerSignal));
  if (outerSignal?.aborted) queueMicrotask(abort);
  else if (outerSignal) stopWatching = $on_abort(outerSignal, abort);
  return progress;
}

// Gives the function that stops watching the stream.
function $abandon_on_failure(progress, stream, readable, writable) {
  let isWhole = false;
  progress.abandoners.push(
    (error) => isWhole || $abandon(stream, error || $stream_error('STREAM_DESTROYED', 'pipe')),
  );
  return $when_finished(stream, { readable, writable }, (error) => (isWhole = !error));
}

function $supervise(progress, stream, { isFirst, isLast, ends }) {
  const cleanups = ends ? [$abandon_on_failure(progress, stream, !isLast, !isFirst)] : [];
  const onError = (error) =>
    error && error.name !== 'AbortError' && !$is_premature(error) && progress.fail(error);
  cleanups.push($listen_to(stream, { error: onError }));
  if (isLast && $is_readable(stream)) progress.cleanups.push(...cleanups);
}

function $link_streams(progress, source, destination, ends) {
  const sourceDone = progress.expect(),
    destinationDone = progress.expect();
  let hasEnded = false;
  const end = () => {
    hasEnded = true;
    destination.end();
  };
  $listen_to(destination, {
    close: () => hasEnded || progress.fail($stream_error('STREAM_PREMATURE_CLOSE')),
  });
  source.pipe(destination, { end: false });
  if (!ends) destinationDone();
  else if (source.readableEnded) $tick(end);
  else source.once('end', end);
  $when_finished(source, { readable: true, writable: false }, (error) => {
    const state = source._readableState;
    // A source that closed with its end still in the buffer is read to that end.
    if ($is_premature(error) && state?.ended && !state.errored && !state.errorEmitted)
      source.once('end', sourceDone).once('error', sourceDone);
    else sourceDone(error);
  });
  return $when_finished(destination, { readable: false, writable: true }, destinationDone);
}

async function $pump(iterable, destination, ends, done) {
  let failure, waiter;
  const wake = (error) => {
    failure = error || failure;
    const act = waiter;
    waiter = undefined;
    act?.();
  };
  const room = () =>
    new Promise((resolve, reject) => {
      waiter = () => (failure ? reject(failure) : resolve());
      if (failure) wake();
    });
  const undo = [
    $listen_to(destination, { drain: wake }),
    $when_finished(destination, { readable: false }, wake),
  ];
  try {
    if (destination.writableNeedDrain) await room();
    for await (const chunk of iterable) if (!destination.write(chunk)) await room();
    if (ends) {
      destination.end();
      await room();
    }
    done();
  } catch (error) {
    done($both_errors(failure, error));
  } finally {
    for (const each of undo) each();
  }
}

// What a last stage that is a function returns is drained into a stream of the pipeline's own.
function $drain_result(progress, result, ends) {
  const sink = new ($builtin('PassThrough'))({ objectMode: true });
  if (typeof result?.then === 'function') {
    const done = progress.expect();
    const take = (value) => {
      progress.result = value;
      if (!$is_same(value, undefined) && !$is_same(value, null)) sink.write(value);
      if (ends) sink.end();
      $tick(done);
    };
    result.then(take, (error) => (sink.destroy(error), $tick(done, error)));
  } else if ($is_iterable(result, true)) {
    $pump(result, sink, ends, progress.expect());
  } else {
    throw $bad_result();
  }
  return sink;
}

export function $pipeline(given, done, options = {}) {
  const stages = given.length === 1 && Array.isArray(given[0]) ? given[0] : given;
  if (stages.length < 2)
    throw $node_error(TypeError, 'ERR_MISSING_ARGS', 'The "streams" argument must be specified');
  if (options.signal !== undefined) $check_signal(options.signal, 'options.signal');
  if (stages.some($is_standard_stream))
    $refuse('a pipeline into stdout or stderr, which may close it; use pipe');
  const progress = $new_progress(done, options.signal),
    { signal } = progress;
  let flow;
  for (const [i, stage] of stages.entries()) {
    const isFirst = i === 0,
      isLast = i === stages.length - 1,
      ends = !isLast || options.end !== false;
    if ($is_stream(stage)) {
      const next = stages[i + 1];
      if (rules.pipeline_checks_destinations && $is_stream(next))
        if (next.closed || next.destroyed) throw $stream_error('STREAM_UNABLE_TO_PIPE');
      $supervise(progress, stage, { isFirst, isLast, ends });
    }
    if (typeof stage === 'function') {
      const input = isFirst || $is_iterable(flow) ? flow : $refuse('a stream of this kind before a function');
      flow = isFirst ? stage({ signal }) : stage(input, { signal });
      if (isLast) flow = $drain_result(progress, flow, ends);
      else if (!$is_iterable(flow, !isFirst) && !(isFirst && $is_stream(flow))) throw $bad_result();
      if (isLast) progress.cleanups.push($abandon_on_failure(progress, flow, false, true));
    } else if (isFirst && ($is_iterable(stage) || $has_readable_side(stage))) {
      flow = stage;
    } else if (isFirst || !$is_stream(stage)) {
      $refuse('this kind of stage in a pipeline');
    } else {
      if ($has_readable_side(flow)) {
        const stop = $link_streams(progress, flow, stage, ends);
        if (isLast && $is_readable(stage)) progress.cleanups.push(stop);
      } else if ($is_iterable(flow)) $pump(flow, stage, ends, progress.expect());
      else
        throw $invalid_type(
          'val',
          'an instance of Readable, Iterable, AsyncIterable, ReadableStream, or TransformStream',
          flow,
        );
      flow = stage;
    }
  }
  if (signal.aborted || options.signal?.aborted) $tick(() => progress.report($abort_error(options.signal)));
  return flow;
}
