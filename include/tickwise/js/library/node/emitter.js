// Node's EventEmitter. A list of listeners is replaced, never changed, so `emit` walks the one it began with.
// A host object that must know of new listeners has a function in its slot `on_listener`.
import { $call, builtin, define, rules } from '../declare.js';
import { $on_abort, $signal_option } from '../common/abort.js';
import {
  $abort_error,
  $check_function,
  $invalid_type,
  $node_error,
  $out_of_range,
  $refuse_unless,
} from '../common/errors.js';
import { $add_entry, $entries, $remove_entry } from '../common/event_target.js';
import { $inspect } from '../common/inspect.js';
import { $ignore, $is_among, $options } from '../common/primitives.js';
import { $tick } from '../common/timers.js';
import { $builtin, $is_builtin, $own_keys, $prototype_of, $refuse } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $host_warns, $process, $watch_process } from './process.js';

define('EventEmitter.prototype', {
  on(type, listener) {
    return $add_listener(this, type, listener, false);
  },
  emit(type, ...values) {
    const listeners = (this.$events ?? $events_of(this))?.[type];
    if (type === 'error' && this.$has_monitor) this.emit($error_monitor, ...values);
    if (!listeners && type === 'error') throw $unhandled_error(values[0]);
    for (let i = 0; listeners && i < listeners.length; ++i) {
      const result = $call(listeners[i], this, ...values);
      if (this.$captures) $capture_rejection(this, result, type, values);
    }
    return !!listeners;
  },
  once(type, listener) {
    this.on(type, $once_wrapper(this, type, listener));
    return this;
  },
  removeListener(type, listener) {
    $check_function(listener, 'listener');
    const all = $listeners(this, type);
    let at = all.length - 1;
    while (at >= 0 && all[at] !== listener && all[at].listener !== listener) --at;
    if (at < 0) return this;
    this.$events ??= $events_of(this);
    if (all.length === 1) delete this.$events[type];
    else this.$events[type] = all.filter((each, i) => i !== at);
    if (!this.$events.removeListener) return this;
    const unwraps = all.length === 1 || rules.removal_unwraps_once;
    this.emit('removeListener', type, unwraps ? (all[at].listener ?? listener) : listener);
    return this;
  },
  addListener: $builtin('EventEmitter.prototype').on,
  off: $builtin('EventEmitter.prototype').removeListener,
  prependListener(type, listener) {
    return $add_listener(this, type, listener, true);
  },
  prependOnceListener(type, listener) {
    this.prependListener(type, $once_wrapper(this, type, listener));
    return this;
  },
  removeAllListeners(...named) {
    const events = $events_of(this) ?? {};
    const others = $own_keys(events).filter((type) => type !== 'removeListener');
    for (const type of named.length > 0 ? [named[0]] : [...others, 'removeListener']) {
      if (!events.removeListener) delete events[type];
      for (const listener of [...$listeners(this, type)].reverse()) this.removeListener(type, listener);
    }
    return this;
  },
  listenerCount(type, only) {
    const all = $known_listeners(this, type);
    if (only === undefined || only === null) return all.length;
    if (!rules.exact_streams) $refuse('the second argument of listenerCount on this Node');
    return all.filter((each) => each === only || each.listener === only).length;
  },
  listeners(type) {
    $refuse_unless(type !== undefined, 'listeners');
    // HTTP clients look for theirs on a kept socket.
    const isOnSocket = this.$wire && type === 'timeout' && rules.exact_streams;
    if (isOnSocket) $assume("the program looks only for its own listeners among those of a socket's timeout");
    return (isOnSocket ? $listeners : $known_listeners)(this, type).map((each) => each.listener ?? each);
  },
  rawListeners(type) {
    $refuse_unless(type !== undefined, 'rawListeners');
    return [...$known_listeners(this, type)];
  },
  eventNames() {
    if (this === $process || this.$on_listener) $refuse("eventNames of the host's own emitters");
    const names = $own_keys($events_of(this) ?? {});
    // A stream has places ready for its own events.
    const places = this.$life
      ? `close error ${this.$output ? 'prefinish finish drain' : ''} ${this.$input ? 'data end readable' : ''}`
      : '';
    const first = places.split(' ').filter((name) => name && names.includes(name));
    return [...first, ...names.filter((name) => !first.includes(name))];
  },
  setMaxListeners(most) {
    this.$most_listeners = $checked_maximum(most, 'setMaxListeners');
    return this;
  },
  getMaxListeners() {
    return this.$most_listeners ?? $builtin('EventEmitter').defaultMaxListeners;
  },
});

define(
  'EventEmitter',
  {
    // Elsewhere it is an async function, which adopts the promise and so takes two jobs more.
    once: $await_event,
  },
  { on: 'plain_events_once' },
);

define('EventEmitter', {
  '()': function (options) {
    this.$events ??= { __proto__: null };
    const captures = options?.captureRejections;
    if (captures && captures !== true && rules.exact_streams)
      throw $invalid_type('options.captureRejections', 'of type boolean', captures);
    this.$captures = rules.captures_rejections && !!options?.captureRejections;
  },
  EventEmitter: builtin('EventEmitter'),
  get defaultMaxListeners() {
    return $emitter_defaults.mostListeners;
  },
  set defaultMaxListeners(most) {
    $emitter_defaults.mostListeners = $checked_maximum(most, 'defaultMaxListeners');
  },
  listenerCount(emitter, type) {
    $refuse_unless(typeof emitter?.emit === 'function', 'events.listenerCount');
    return $known_listeners(emitter, type).length;
  },
  captureRejectionSymbol: Symbol.for('nodejs.rejection'),
  async once(emitter, type, options) {
    return $await_event(emitter, type, options);
  },
  on(source, type, options) {
    return $event_iterator(source, type, options);
  },
});

define(
  'EventEmitter',
  {
    errorMonitor: $error_monitor,
    addAbortListener(signal, listener) {
      if (!$signal_option(signal)) $refuse('addAbortListener without a signal');
      $check_function(listener, 'listener');
      const entry = { callback: listener, capture: false, once: true, resists: () => true };
      if (signal.aborted) queueMicrotask(() => listener());
      else $add_entry(signal, 'abort', entry);
      return { __proto__: null, [Symbol.dispose]: () => $remove_entry(signal, 'abort', entry) };
    },
    getEventListeners(source, type) {
      $refuse_unless(source != null, 'events.getEventListeners');
      if (typeof source?.listeners === 'function') return source.listeners(type);
      if (!(source instanceof EventTarget))
        throw $invalid_type('emitter', 'an instance of EventEmitter or EventTarget', source);
      const entries = $entries(source, type);
      if (entries.some((each) => each.resists)) $refuse('the listeners of a signal that Node listens to');
      return entries.map((each) => each.callback);
    },
    getMaxListeners(source) {
      return (
        source.getMaxListeners?.() ??
        source.$most_listeners ??
        $refuse('the default maximum of an EventTarget')
      );
    },
    setMaxListeners(most = $emitter_defaults.mostListeners, ...sources) {
      $checked_maximum(most, 'setMaxListeners');
      if (sources.length === 0) $emitter_defaults.mostListeners = most;
      for (const source of sources) {
        if (source instanceof EventTarget) source.$most_listeners = most;
        else if (typeof source.setMaxListeners === 'function') source.setMaxListeners(most);
        else throw $invalid_type('eventTargets', 'an instance of EventEmitter or EventTarget', source);
      }
    },
  },
  { on: 'exact_streams' },
);

define(
  'EventEmitter.prototype',
  {
    get _events() {
      const hasTable = $events_of(this) || this === $process || this.$on_listener;
      return hasTable && (this.$events_view ??= $events_view(this));
    },
    set _events(value) {
      $refuse("replacing an emitter's _events");
    },
  },
  { on: 'exact_streams' },
);

// Old packages look into this table, which holds a lone listener as it is and several in an array.
function $events_view(emitter) {
  const change = () => $refuse("changing an emitter's _events");
  const entry = (type) => {
    const all = $known_listeners(emitter, type);
    if (all.length < 2) return all[0];
    const get = (list, key) =>
      key === 'warned' ? $refuse('whether Node has warned of too many listeners') : list[key];
    return new Proxy([...all], { get, set: change, deleteProperty: change, defineProperty: change });
  };
  const types = () => (emitter.$life ? $refuse("listing a stream's _events") : emitter.eventNames());
  const describe = (type) => ({ value: entry(type), writable: true, enumerable: true, configurable: true });
  return new Proxy(
    { __proto__: null },
    {
      get: (table, type) => entry(type),
      has: (table, type) => types().includes(type),
      ownKeys: types,
      getOwnPropertyDescriptor: (table, type) => (types().includes(type) ? describe(type) : undefined),
      set: change,
      deleteProperty: change,
      defineProperty: change,
    },
  );
}

const $error_monitor = Symbol('events.errorMonitor');
const $emitter_defaults = { mostListeners: 10 };

function $checked_maximum(most, name) {
  if (typeof most === 'number' && most >= 0) return most;
  if (!rules.exact_streams) $refuse(`this value of ${name} on this Node`);
  throw typeof most === 'number'
    ? $out_of_range(name, '>= 0', most)
    : $invalid_type(name, 'of type number', most);
}

// An object that never ran the constructor shares the listeners of an emitter that it inherits from.
function $events_of(emitter) {
  while (emitter && !emitter.$events && !$is_builtin(emitter)) emitter = $prototype_of(emitter);
  return emitter?.$events;
}

export function $listeners(emitter, type) {
  return (emitter.$events ?? $events_of(emitter))?.[type] ?? [];
}

// For a program that asks: Node listens to its own emitters too.
function $known_listeners(emitter, type) {
  const isHeard = emitter === $process && $is_among(type, 'newListener removeListener warning');
  if (isHeard || emitter.$on_listener) $refuse("the listeners of the host's own emitters");
  return $listeners(emitter, type);
}

function $add_listener(emitter, type, listener, goesFirst) {
  $check_function(listener, 'listener');
  const events = (emitter.$events ??= $events_of(emitter) ?? { __proto__: null });
  if (events.newListener) emitter.emit('newListener', type, listener.listener ?? listener);
  const others = events[type] ?? [];
  events[type] = goesFirst ? [listener, ...others] : [...others, listener];
  if (others.length > 0 && $process.$hears_warnings) $check_count(emitter, others.length + 1);
  if (typeof type === 'symbol' && type === $error_monitor) emitter.$has_monitor = true;
  if (emitter === $process) $watch_process(type);
  if (emitter.$on_listener) $call(emitter.$on_listener, emitter, type);
  return emitter;
}

function $check_count(emitter, count) {
  if (count > ((emitter.$most_listeners ?? $emitter_defaults.mostListeners) || Infinity))
    $host_warns('too many listeners');
}

function $once_wrapper(emitter, type, listener) {
  $check_function(listener, 'listener');
  let hasFired = false;
  const wrapper = (...values) => {
    if (hasFired) return;
    emitter.removeListener(type, wrapper);
    hasFired = true;
    return $call(listener, emitter, ...values);
  };
  wrapper.listener = listener;
  return wrapper;
}

function $unhandled_error(error) {
  if (error instanceof Error) return error;
  let shown = error;
  try {
    shown = $inspect(error);
  } catch {
    // Then it is shown as text.
  }
  const wrapped = $node_error(Error, 'ERR_UNHANDLED_ERROR', `Unhandled error. (${shown})`);
  wrapped.context = error;
  return wrapped;
}

function $capture_rejection(emitter, result, type, values) {
  if (typeof result?.then !== 'function') return;
  result.then(undefined, (error) =>
    $tick(() => {
      const custom = emitter[Symbol.for('nodejs.rejection')];
      if (typeof custom === 'function') return $call(custom, emitter, error, type, ...values);
      if (emitter.$life) return emitter.destroy(error);
      emitter.$captures = false;
      try {
        emitter.emit('error', error);
      } finally {
        emitter.$captures = true;
      }
    }),
  );
}

// Listens to an emitter or an event target, and returns the function that stops it.
function $listen(source, type, listener) {
  const [add, remove] =
    typeof source.on === 'function' ? ['on', 'removeListener'] : ['addEventListener', 'removeEventListener'];
  if (typeof source[add] !== 'function') $refuse('waiting for an event of something that has none');
  source[add](type, listener);
  return () => source[remove](type, listener);
}

function $watch_events(source, type, options, onEvent, onError) {
  const signal = !rules.takes_signals
    ? undefined
    : $signal_option($options(options, 'events.on and once', 'signal').signal);
  if (signal?.$aborted) throw $abort_error(signal);
  const hearsErrors = type !== 'error' && typeof source.on === 'function';
  const listenForErrors = () =>
    hearsErrors ? $listen(source, 'error', (error) => onError(error, true)) : $ignore;
  const early = rules.plain_events_once && listenForErrors();
  const stopEvents = $listen(source, type, (...values) => onEvent(values));
  const stopErrors = early || listenForErrors();
  const stopWatching = signal && $on_abort(signal, () => onError($abort_error(signal)));
  // The listener that has fired goes first.
  return (hasHeardError) => {
    for (const stop of hasHeardError ? [stopErrors, stopEvents] : [stopEvents, stopErrors]) stop();
    stopWatching?.();
  };
}

function $await_event(source, type, options) {
  let resolve, reject;
  const promise = new Promise((...settlers) => ([resolve, reject] = settlers));
  const stopAnd = (settle) => (outcome, hasHeardError) => {
    stop(hasHeardError);
    settle(outcome);
  };
  const stop = $watch_events(source, type, options, stopAnd(resolve), stopAnd(reject));
  return promise;
}

// With `givesFirst` an item is the first value of an event, and not the list of them all.
export function $event_iterator(source, type, given, givesFirst) {
  const recent = rules.exact_streams && given;
  const { close: endings = [], highWaterMark = Infinity, lowWaterMark = 1, ...others } = recent || {};
  const options = recent ? others : given;
  const checkUnwatched = () => {
    if (source.$events?.newListener || source.$events?.removeListener)
      $refuse('events.on of an emitter that listens for changes to its listeners');
  };
  checkUnwatched();
  const unread = [],
    readers = [],
    end = () => ({ value: undefined, done: true });
  let failure = null,
    isOver = false,
    isPaused = false;
  const close = () => {
    checkUnwatched();
    for (const each of stopEndings) each();
    stop();
    isOver = true;
    isPaused = false;
    for (const { resolve } of readers.splice(0)) resolve(end());
    return Promise.resolve(end());
  };
  const stop = $watch_events(
    source,
    type,
    options,
    (values) => {
      const value = givesFirst ? values[0] : values;
      if (readers.length > 0) return readers.shift().resolve({ value, done: false });
      if (unread.length >= highWaterMark) pace(true);
      unread.push(value);
    },
    (error) => {
      if (readers.length > 0) readers.shift().reject(error);
      else failure = error;
      close();
    },
  );
  const stopEndings = endings.map((each) => $listen(source, each, close));
  const pace = (pauses) => {
    if (isPaused === pauses) return;
    isPaused = pauses;
    source[pauses ? 'pause' : 'resume']();
  };
  const take = () => {
    const value = unread.shift();
    if (unread.length < lowWaterMark) pace(false);
    return { value, done: false };
  };
  const next = () =>
    new Promise((resolve, reject) => {
      if (unread.length > 0) return resolve(take());
      if (failure) reject(failure);
      else if (isOver) resolve(end());
      else readers.push({ resolve, reject });
      failure = null;
    });
  return {
    next,
    return: close,
    throw: () => $refuse('throw on the iterator of events.on'),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
