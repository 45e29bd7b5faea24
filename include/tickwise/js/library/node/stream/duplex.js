// Streams with both sides: Duplex, Transform and PassThrough.
import { $call, define, rules } from '../../declare.js';
import { $is_same } from '../../common/primitives.js';
import { $tick } from '../../common/timers.js';
import { $builtin, $define, $refuse } from '../../language/intrinsics.js';
import {
  $adopt_methods,
  $begin_life,
  $construct_stream,
  $high_water_mark,
  $new_life,
  $stream_error,
} from './life.js';
import { $add_input, $catch_up_reading } from './readable.js';
import { $add_output, $catch_up_writing } from './writable.js';

define(
  'Duplex',
  {
    '()': function (options) {
      return $construct_stream(this, 'Duplex', options, $start_duplex);
    },
    get from() {
      return $refuse('Duplex.from');
    },
  },
  { parent: 'Readable' },
);

define('Duplex.prototype', {}, { parent: 'Readable.prototype' });

define(
  'Transform',
  {
    '()': function (options) {
      return $construct_stream(this, 'Transform', options, $start_transform);
    },
  },
  { parent: 'Duplex' },
);

define(
  'Transform.prototype',
  {
    _transform() {
      throw $stream_error('METHOD_NOT_IMPLEMENTED', '_transform()');
    },
    // A write is held up while its result leaves the readable side full.
    _write(chunk, encoding, done) {
      const input = this.$input,
        before = input.length;
      this._transform(chunk, encoding, (error, result) => {
        if (error) return done(error);
        $push_result(this, result);
        if (input.ended && rules.ended_transform_waits) $tick(done);
        else if (this.$output.ended || input.length === before || input.length < input.highWaterMark) done();
        else this.$held_write = done;
      });
    },
    _read() {
      const done = this.$held_write;
      this.$held_write = undefined;
      done?.();
    },
    _final: $flush,
  },
  { parent: 'Duplex.prototype' },
);

define(
  'PassThrough',
  {
    '()': function (options) {
      return $construct_stream(this, 'PassThrough', options, $start_transform);
    },
  },
  { parent: 'Transform' },
);

define(
  'PassThrough.prototype',
  {
    _transform(chunk, encoding, done) {
      done(null, chunk);
    },
  },
  { parent: 'Transform.prototype' },
);

export function $start_duplex(stream, options) {
  $new_life(stream, options);
  $add_input(stream, options, true);
  $add_output(stream, options, true);
  $define(stream, 'allowHalfOpen', options.allowHalfOpen !== false);
  if (options.readable === false)
    Object.assign(stream.$input, { readable: false, ended: true, endEmitted: true });
  if (options.writable === false)
    Object.assign(stream.$output, { writable: false, ending: true, ended: true, finished: true });
  $begin_life(stream, options, () => {
    $catch_up_reading(stream);
    $catch_up_writing(stream);
  });
  return stream;
}

function $start_transform(stream, options) {
  // One that may buffer no result buffers no write either.
  const isUnbuffered = $high_water_mark(options, 'readableHighWaterMark') === 0;
  const marks = { readableHighWaterMark: 0, writableHighWaterMark: options.writableHighWaterMark || 0 };
  $start_duplex(stream, isUnbuffered ? { ...options, highWaterMark: null, ...marks } : options);
  stream.$input.sync = false;
  $adopt_methods(stream, options, 'transform', 'flush');
  stream.on('prefinish', () => stream._final === $flush || $call($flush, stream));
}

function $push_result(stream, result) {
  if (!$is_same(result, undefined) && !$is_same(result, null)) stream.push(result);
}

function $flush(done) {
  const flushed = (error, result) => {
    if (error) return done ? done(error) : void this.destroy(error);
    $push_result(this, result);
    this.push(null);
    done?.();
  };
  if (typeof this._flush === 'function' && !this.destroyed) this._flush(flushed);
  else flushed();
}

// Two duplexes, each of which reads what the other is given.
export function $duplex_pair(options) {
  const side = (other) =>
    new ($builtin('Duplex'))({
      ...options,
      read: $builtin('Transform.prototype')._read,
      write(chunk, encoding, done) {
        if (chunk.length === 0) return $tick(done);
        other().push(chunk);
        other().$held_write = done;
      },
      final(done) {
        other().on('end', done).push(null);
      },
    });
  const pair = [side(() => pair[1]), side(() => pair[0])];
  return pair;
}
