// When a stream is done with, which `finished`, `pipeline` and iteration all ask. It may be another library's.
import { $call, rules } from '../../declare.js';
import { $on_abort } from '../../common/abort.js';
import { $abort_error, $check_function, $invalid_type, $refuse_unless } from '../../common/errors.js';
import { $ignore } from '../../common/primitives.js';
import { $tick } from '../../common/timers.js';
import { $is_object, $refuse } from '../../language/intrinsics.js';
import { $stream_error } from './life.js';
import { $is_standard_stream, $listen_to } from './pipe.js';

// The host's own streams answer from their slots, which every version of Node has here.
function $sides_of(stream) {
  if (stream.$life || stream.$message) return { input: stream.$input, output: stream.$output };
  if ($is_standard_stream(stream)) $refuse('waiting for the end of stdout or stderr');
  return { input: stream._readableState, output: stream._writableState };
}

function $has_methods(value, ...names) {
  return $is_object(value) && names.every((name) => typeof value[name] === 'function');
}

export function $is_stream(value) {
  return !!value?.$life || $has_methods(value, 'on', 'write') || $has_methods(value, 'on', 'pipe');
}

export function $has_readable_side(stream) {
  if (!$has_methods(stream, 'on', 'pipe') || stream.$message) return false;
  const { input, output } = $sides_of(stream);
  return !output || (!!input && input.readable !== false);
}

export function $has_writable_side(stream) {
  if (!$has_methods(stream, 'on', 'write')) return false;
  if ($is_standard_stream(stream)) return true;
  const { input, output } = $sides_of(stream);
  return !input || output?.writable !== false;
}

// Each of these two is null if the stream does not say.
export function $is_readable(stream) {
  if (typeof stream?.readable !== 'boolean') return null;
  return (
    stream.readable && !stream.destroyed && $has_readable_side(stream) && !$sides_of(stream).input?.endEmitted
  );
}

export function $is_writable(stream) {
  if (typeof stream?.writable !== 'boolean') return null;
  return stream.writable && !stream.destroyed && $has_writable_side(stream) && !stream.writableEnded;
}

function $has_read_all(input) {
  return !!input && !input.errored && !!(input.endEmitted || (input.ended && input.length === 0));
}

function $has_written_all(stream, output) {
  if (!output) return stream.writableFinished === true;
  return !!output.finished || (!output.errored && !!output.ended && output.length === 0);
}

export function $check_signal(signal, name) {
  if (!$is_object(signal) || !('aborted' in signal))
    throw $invalid_type(name, 'an instance of AbortSignal', signal);
  if (!signal.$steps) $refuse('a signal that is no AbortSignal');
}

export function $check_stream(stream) {
  if (!$is_stream(stream))
    throw $invalid_type('stream', 'an instance of ReadableStream, WritableStream, or Stream', stream);
}

// Calls `done` once, and gives the function that removes its listeners.
export function $when_finished(stream, options, done) {
  $check_stream(stream);
  const { input, output } = $sides_of(stream),
    state = output ?? input ?? stream.$message;
  const [canRead, canWrite] = [$has_readable_side(stream), $has_writable_side(stream)];
  const { readable = canRead, writable = canWrite, signal } = options;
  let awaitsClose = !!(state?.autoDestroy && state.emitClose && state.closed === false);
  awaitsClose &&= readable === canRead && writable === canWrite && rules.iteration_awaits_close;
  const isDone = {
    read: canRead && $has_read_all(input),
    written: canWrite && $has_written_all(stream, output),
  };
  let stopWatching;
  const settle = (...outcome) => {
    const tell = done;
    done = $ignore;
    stopWatching?.();
    $call(tell, stream, ...outcome);
  };
  const onSideDone = (side, other, otherCounts, otherKey) => () => {
    isDone[side] = true;
    awaitsClose &&= !stream.destroyed;
    if (awaitsClose && (otherCounts || !stream[otherKey])) return;
    if (!otherCounts || isDone[other]) settle();
  };
  const finish = onSideDone('written', 'read', readable, 'readable');
  const failure = () =>
    [output?.errored, input?.errored, state?.errored].find((each) => each && each !== true);
  const closingError = () => {
    const missesReads =
      readable && !isDone.read && $has_methods(stream, 'pause', 'resume') && !$has_read_all(input);
    const missesWrites = writable && !isDone.written && !$has_written_all(stream, output);
    return failure() ?? (missesReads || missesWrites ? $stream_error('STREAM_PREMATURE_CLOSE') : undefined);
  };
  const settleWith = (error) => (error ? settle(error) : settle());
  const close = () => settleWith(closingError());
  const finishIfClosed = () => stream.writable || finish();
  const isOverOn = (isSideDone, isOpen, isOtherOpen) =>
    (!awaitsClose || isOtherOpen(stream)) && (isSideDone || isOpen(stream) === false);
  const isOver = () =>
    state?.errorEmitted
      ? !awaitsClose
      : (!readable && !output?.pendingcb && isOverOn(isDone.written, $is_writable, $is_readable)) ||
        (!writable && isOverOn(isDone.read, $is_readable, $is_writable));
  const isClosed = state?.closed === true,
    hasEnded = isClosed || isOver();
  if (rules.finished_decides_at_once && (hasEnded || signal?.aborted)) {
    $tick(settleWith, isClosed ? closingError() : hasEnded ? failure() : $abort_error(signal));
    const stopMuting = $listen_to(stream, hasEnded && options.error !== false ? { error: () => {} } : {});
    return () => ((done = $ignore), stopMuting());
  }
  const undo = [
    $listen_to(
      stream,
      writable && !output && !stream.$is_request ? { end: finishIfClosed, close: finishIfClosed } : {},
    ),
    $listen_to(stream, { end: onSideDone('read', 'written', writable, 'writable'), finish, close }),
    $listen_to(stream, options.error === false ? {} : { error: (error) => settle(error) }),
  ];
  if (isClosed) $tick(close);
  else if (hasEnded) $tick(() => settleWith(failure()));
  const stop = () => {
    done = $ignore;
    for (const each of undo) each();
  };
  const abort = () => {
    const tell = done;
    stop();
    $call(tell, stream, $abort_error(signal));
  };
  if (signal?.aborted && !isClosed) $tick(abort);
  else if (signal && !isClosed) stopWatching = $on_abort(signal, abort);
  return stop;
}

export function $finished(stream, ...rest) {
  const [options, done] = rest.length === 1 ? [{}, rest[0]] : [rest[0] ?? {}, rest[1]];
  if (typeof options !== 'object') throw $invalid_type('options', 'of type object', options);
  $check_function(done, 'callback');
  if (options.signal !== undefined) $check_signal(options.signal, 'options.signal');
  return $when_finished(stream, options, done);
}

export function $destroy_on_abort(signal, stream) {
  $refuse_unless(signal !== null, 'addAbortSignal');
  $check_signal(signal, 'signal');
  $check_stream(stream);
  const abort = () => stream.destroy($abort_error(signal));
  if (signal.aborted) abort();
  else $when_finished(stream, {}, $on_abort(signal, abort));
  return stream;
}

// Ends a stream that its consumer has given up on. A server's request leaves its socket open for the response.
export function $abandon(stream, given) {
  if (stream.destroyed) return;
  const error = given || ($is_readable(stream) || $is_writable(stream) ? $abort_error() : given);
  if (stream.$leave_socket) stream.$leave_socket();
  if (stream.$is_request) stream.abort();
  else if (typeof stream.destroy === 'function') stream.destroy(error);
  else $refuse('giving up on a stream that has no destroy method');
}
