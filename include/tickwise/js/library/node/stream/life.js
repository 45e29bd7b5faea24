// What both sides of a stream share: its construction, its first error, and its way to 'close'.
// The slots `input` and `output` hold the sides. Their fields have the names under which packages read
// `_readableState` and `_writableState`.
import { accessor, define, rules } from '../../declare.js';
import { $cut } from '../../common/addresses.js';
import { $invalid_value, $node_error } from '../../common/errors.js';
import { $is_among } from '../../common/primitives.js';
import { $tick } from '../../common/timers.js';
import { $builtin, $refuse } from '../../language/intrinsics.js';
import { $destroy_on_abort } from './finished.js';

const sharedFields = {
  destroyed: accessor($shared_field('destroyed')),
  errored: accessor($shared_field('errored')),
  errorEmitted: accessor($shared_field('errorEmitted')),
  closed: accessor($shared_field('closed')),
  closeEmitted: accessor($shared_field('closeEmitted')),
  constructed: accessor($shared_field('constructed')),
  autoDestroy: accessor($shared_field('autoDestroy')),
  emitClose: accessor($shared_field('emitClose')),
};

define('ReadableState.prototype', sharedFields);

define('WritableState.prototype', sharedFields);

export const lifeMembers = {
  destroy(error, done) {
    return $destroy(this, error, done);
  },
  _destroy(error, done) {
    done(error);
  },
  get destroyed() {
    return !!this.$life?.destroyed;
  },
  set destroyed(value) {
    if (this.$life) this.$life.destroyed = !!value;
  },
  get closed() {
    return !!this.$life?.closed;
  },
  get errored() {
    return this.$life?.errored ?? null;
  },
};

function $shared_field(name) {
  return {
    get() {
      return this.$life[name];
    },
    set(value) {
      this.$life[name] = value;
    },
  };
}

// What has been compared with recent Nodes alone is refused on the others.
export function $needs_recent_node(what) {
  if (!rules.exact_streams) $refuse(`${what} on this Node`);
}

// Refuses a listener for one of `unmodelled`, which has spaces between the events that Node can emit there and
// the model would not. Node listens to its emitters too, which would show in 'newListener' and 'removeListener'.
export function $watch_listeners(emitter, prototype, unmodelled, unmodelledBefore = '') {
  emitter.$on_listener = (type) => {
    // Before streams destroyed themselves, one that was destroyed could still finish.
    if (!rules.streams_destroy_themselves && type === 'finish') emitter.$is_finish_heard = true;
    const isDated = !rules.exact_streams && $is_among(type, unmodelledBefore);
    if (isDated || $is_among(type, unmodelled) || type === 'newListener' || type === 'removeListener')
      $refuse(`the '${type}' event of ${$cut(prototype, '.')[0]}`);
  };
  return emitter;
}

export function $host_emitter(prototype, unmodelled, unmodelledBefore) {
  const emitter = { __proto__: $builtin(prototype), $events: { __proto__: null } };
  return $watch_listeners(emitter, prototype, unmodelled, unmodelledBefore);
}

// Node's listeners on its own emitters, which a program's refusals do not concern.
export function $listen_as_host(emitter, type, listener) {
  emitter.$events[type] = [...(emitter.$events[type] ?? []), listener];
}

export function $stream_error(code, detail) {
  const messages = {
    MULTIPLE_CALLBACK: 'Callback called multiple times',
    METHOD_NOT_IMPLEMENTED: `The ${detail} method is not implemented`,
    STREAM_ALREADY_FINISHED: `Cannot call ${detail} after a stream was finished`,
    STREAM_CANNOT_PIPE: 'Cannot pipe, not readable',
    STREAM_DESTROYED: `Cannot call ${detail} after a stream was destroyed`,
    STREAM_NULL_VALUES: 'May not write null values to stream',
    STREAM_PREMATURE_CLOSE: 'Premature close',
    STREAM_PUSH_AFTER_EOF: 'stream.push() after EOF',
    STREAM_UNABLE_TO_PIPE: 'Cannot pipe to a closed or destroyed stream',
    STREAM_UNSHIFT_AFTER_END_EVENT: 'stream.unshift() after end event',
    STREAM_WRITE_AFTER_END: 'write after end',
  };
  return $node_error(code === 'STREAM_NULL_VALUES' ? TypeError : Error, `ERR_${code}`, messages[code]);
}

export const $default_marks = { objects: 16, bytes: (rules.large_stream_buffers ? 64 : 16) * 1024 };

// `sideKey` is the option that sets one side of a duplex apart.
export function $high_water_mark(options, sideKey, isObjectMode) {
  const key = (options.highWaterMark ?? null) === null && sideKey ? sideKey : 'highWaterMark';
  const mark = options[key] ?? (isObjectMode ? $default_marks.objects : $default_marks.bytes);
  if (!Number.isInteger(mark) || mark < 0) throw $invalid_value(`options.${key}`, mark);
  return mark;
}

// Each option that is named becomes the stream's `_name`.
export function $adopt_methods(stream, options, ...names) {
  for (const name of names) if (typeof options[name] === 'function') stream[`_${name}`] = options[name];
}

export function $new_life(stream, options) {
  stream.$events ??= { __proto__: null };
  stream.$captures = !!options.captureRejections;
  stream.$life = {
    destroyed: false,
    errored: null,
    errorEmitted: false,
    closed: false,
    closeEmitted: false,
    constructed: true,
    autoDestroy: options.autoDestroy !== false,
    emitClose: options.emitClose !== false,
  };
}

// The last step of a constructor. `onReady` lets the sides catch up once `_construct` has called back.
export function $begin_life(stream, options, onReady) {
  const life = stream.$life;
  $adopt_methods(stream, options, 'destroy', 'construct');
  if (options.signal) $destroy_on_abort(options.signal, stream);
  if (typeof stream._construct !== 'function') return;
  life.constructed = false;
  const settle = (error) => {
    if (life.constructed) return $fail(stream, error ?? $stream_error('MULTIPLE_CALLBACK'));
    life.constructed = true;
    if (life.destroyed) life.whenConstructed?.(error);
    else if (error) $fail(stream, error, true);
    else onReady();
  };
  $tick(() => $attempt(stream, '_construct', (error) => $tick(settle, error)));
}

// Calls one of the methods that take a callback last, for which a throw is one more way to call back.
export function $attempt(stream, method, done, ...values) {
  try {
    stream[method](...values, done);
  } catch (error) {
    done(error);
  }
}

export function $both_errors(inner, outer) {
  if (!inner || !outer || inner === outer) return inner || outer;
  if (!Array.isArray(outer.errors))
    return Object.assign(new AggregateError([outer, inner], outer.message), { code: outer.code });
  outer.errors.push(inner);
  return outer;
}

function $announce_error(stream, error) {
  if (stream.$life.errorEmitted) return;
  stream.$life.errorEmitted = true;
  stream.emit('error', error);
}

export function $destroy(stream, error, done) {
  const life = stream.$life;
  if (!life) $refuse('destroying a stream whose constructor has not run');
  if (life.destroyed) {
    if (typeof done === 'function') done();
    return stream;
  }
  stream.$output?.$on_destroy(stream);
  if (error) life.errored ||= error;
  life.destroyed = true;
  if (life.constructed) $release(stream, error, done);
  else life.whenConstructed = (failure) => $release(stream, $both_errors(failure, error), done);
  return stream;
}

function $release(stream, cause, done) {
  const life = stream.$life;
  let isReleased = false;
  const released = (error) => {
    if (isReleased) return;
    isReleased = life.closed = true;
    if (error) life.errored ||= error;
    if (typeof done === 'function') done(error);
    $tick(() => {
      if (error) $announce_error(stream, error);
      life.closeEmitted = true;
      if (life.emitClose) stream.emit('close');
    });
  };
  $attempt(stream, '_destroy', released, cause || null);
}

// A stream that does not destroy itself only reports the error: in a tick, if the program's own call is at fault.
export function $fail(stream, error, isInCall) {
  const life = stream.$life;
  if (life.destroyed) return;
  if (life.autoDestroy) return void stream.destroy(error);
  if (!error) return;
  life.errored ||= error;
  if (isInCall) $tick($announce_error, stream, error);
  else $announce_error(stream, error);
}

// Constructors of streams work with `new`, without it, and as `Base.call(this)`.
export function $construct_stream(self, path, options, initialize) {
  const Class = $builtin(path);
  if (!(self instanceof Class)) return new Class(options);
  initialize(self, options ?? {});
  return self;
}
