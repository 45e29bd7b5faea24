// `readable.pipe` and `unpipe`. A source pauses while any of its destinations is full.
import { rules } from '../../declare.js';
import { $tick } from '../../common/timers.js';
import { $listeners } from '../emitter.js';
import { $process } from '../process.js';
import { $fail, $needs_recent_node } from './life.js';

export function $is_standard_stream(stream) {
  return stream === $process.stdout || stream === $process.stderr;
}

// The destinations that a source waits for are a set once it has had two.
function $is_waiting_for(input, destination) {
  const awaited = input.awaitDrainWriters;
  return input.$has_many_pipes ? awaited.has(destination) : awaited === destination;
}

function $stop_waiting_for(source, destination) {
  const input = source.$input;
  if (input.$has_many_pipes) input.awaitDrainWriters.delete(destination);
  else input.awaitDrainWriters = null;
  if (!input.awaitDrainWriters?.size && source.$events.data) source.resume();
}

// Adds listeners that a host's emitter would refuse from a program. Gives the function that removes them.
export function $listen_to(emitter, listeners, method = 'on') {
  const watcher = emitter.$on_listener;
  if (watcher) emitter.$on_listener = undefined;
  for (const type in listeners) emitter[method](type, listeners[type]);
  if (watcher) emitter.$on_listener = watcher;
  return () => {
    for (const type in listeners) emitter.removeListener(type, listeners[type]);
  };
}

export function $pipe(source, destination, options) {
  const input = source.$input,
    isStandard = $is_standard_stream(destination),
    undo = [];
  if (options) $needs_recent_node('a pipe with options');
  if (input.pipes.length === 1 && !input.$has_many_pipes) {
    input.$has_many_pipes = true;
    input.awaitDrainWriters = new Set(input.awaitDrainWriters ? [input.awaitDrainWriters] : []);
  }
  input.pipes.push(destination);
  let isOver = false,
    hearsDrain = false;
  const unpipe = () => source.unpipe(destination);
  const wait = () => {
    $needs_recent_node('a pipe into a full stream');
    if (!isOver && input.pipes.includes(destination)) {
      if (input.$has_many_pipes) input.awaitDrainWriters.add(destination);
      else input.awaitDrainWriters = destination;
    }
    if (!isOver) source.pause();
    if (!hearsDrain)
      undo.push($listen_to(destination, { drain: () => $stop_waiting_for(source, destination) }));
    hearsDrain = true;
  };
  const onUnpipe = (leaver, notice) => {
    if (leaver !== source || notice?.hasUnpiped !== false) return;
    notice.hasUnpiped = isOver = true;
    for (const each of undo) each();
    const wasAwaited = input.$has_many_pipes || $is_waiting_for(input, destination);
    if (
      hearsDrain &&
      wasAwaited &&
      (rules.unpipe_always_resumes || destination._writableState?.needDrain !== false)
    )
      $stop_waiting_for(source, destination);
  };
  const onError = (error) => {
    unpipe();
    destination.removeListener('error', onError);
    if ($listeners(destination, 'error').length > 0) return;
    if (destination.$life?.errorEmitted === false) $fail(destination, error);
    else destination.emit('error', error);
  };
  const onData = (chunk) => {
    try {
      if (destination.write(chunk) === false) wait();
    } catch (error) {
      if (!rules.pipe_catches_writes) throw error;
      destination.destroy(error);
    }
  };
  const onEnd = options?.end === false || isStandard ? unpipe : () => void destination.end();
  if (input.endEmitted) $tick(onEnd);
  else undo.push($listen_to(source, { end: onEnd }, 'once'));
  undo.push($listen_to(destination, { unpipe: onUnpipe }), $listen_to(source, { data: onData }));
  if (!isStandard) {
    undo.push(
      $listen_to(destination, { error: onError }, destination.prependListener ? 'prependListener' : 'on'),
    );
    const leave = () => {
      stopLeaving();
      unpipe();
    };
    const stopLeaving = $listen_to(destination, { close: leave, finish: leave }, 'once');
    undo.push(stopLeaving);
  }
  destination.emit('pipe', source);
  if (!isStandard && rules.exact_streams && destination.writableNeedDrain === true) wait();
  else if (!input.flowing) source.resume();
  return destination;
}

export function $unpipe(source, destination) {
  const { pipes } = source.$input,
    at = pipes.indexOf(destination);
  const leavers = !destination ? pipes.splice(0) : at < 0 ? [] : pipes.splice(at, 1);
  if (leavers.length > 0 && pipes.length === 0) source.pause();
  for (const each of leavers) each.emit('unpipe', source, { hasUnpiped: false });
  return source;
}

// `Stream.prototype.pipe`, for emitters that have no buffer.
export function $pipe_events(source, destination, options) {
  let isOver = false;
  const finishWith = (method) => () => {
    if (!isOver) {
      isOver = true;
      destination[method]?.();
    }
  };
  const stop = () => undo.forEach((each) => each());
  function onError(error) {
    stop();
    if ($listeners(this, 'error').length === 0) this.emit('error', error);
  }
  const data = (chunk) => destination.writable && destination.write(chunk) === false && source.pause?.();
  const ends = options?.end !== false && !$is_standard_stream(destination);
  const undo = [
    $listen_to(source, { data }),
    $listen_to(destination, { drain: () => source.readable && source.resume?.() }),
    $listen_to(source, ends ? { end: finishWith('end'), close: finishWith('destroy') } : {}),
    $listen_to(source, { error: onError }, 'prependListener'),
    $listen_to(destination, { error: onError }, 'prependListener'),
    $listen_to(source, { end: stop, close: stop }),
    $listen_to(destination, { close: stop }),
  ];
  destination.emit('pipe', source);
  return destination;
}
