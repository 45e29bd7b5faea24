// The side of a stream that is read: its buffer, when it asks its source for more, and when it flows.
import { $call, define, rules } from '../../declare.js';
import { $invalid_type, $out_of_range, $refuse_unless } from '../../common/errors.js';
import { $is_record, $is_same } from '../../common/primitives.js';
import { $tick } from '../../common/timers.js';
import { $builtin } from '../../language/intrinsics.js';
import {
  $as_buffer,
  $buffer_from_text,
  $checked_encoding,
  $is_text,
  $join_chunks,
  $size_of,
} from '../buffer.js';
import { $new_decoder } from '../string_decoder.js';
import { $from_iterable, $iterate, $wrap } from './iteration.js';
import {
  $adopt_methods,
  $begin_life,
  $construct_stream,
  $fail,
  $high_water_mark,
  $needs_recent_node,
  $new_life,
  $stream_error,
  lifeMembers,
} from './life.js';
import { $pipe, $unpipe } from './pipe.js';

define(
  'Readable',
  {
    '()': function (options) {
      return $construct_stream(this, 'Readable', options, $start_readable);
    },
    from: $from_iterable,
    wrap(source, options) {
      const objectMode = source.readableObjectMode ?? source.objectMode ?? true;
      return $wrap(new ($builtin('Readable'))({ objectMode, ...options }), source, true);
    },
  },
  { parent: 'Stream' },
);

define(
  'Readable.prototype',
  {
    ...lifeMembers,
    on(type, listener) {
      $call($builtin('EventEmitter.prototype').on, this, type, listener);
      const input = this.$input;
      if (type === 'readable' && input) $begin_reading_by_hand(this, input);
      else if (type === 'data' && input && input.flowing !== false) this.resume();
      return this;
    },
    addListener: $builtin('Readable.prototype').on,
    removeListener(type, listener) {
      $call($builtin('EventEmitter.prototype').removeListener, this, type, listener);
      if (type === 'readable') $tick($reconsider_mode, this);
      return this;
    },
    off: $builtin('Readable.prototype').removeListener,
    removeAllListeners(...named) {
      $call($builtin('EventEmitter.prototype').removeAllListeners, this, ...named);
      if (named[0] === 'readable' || named[0] === undefined) $tick($reconsider_mode, this);
      return this;
    },
    read(size) {
      if (size !== undefined && size !== 0) $needs_recent_node('read with a size');
      return $read(this, size === undefined || Number.isInteger(size) ? size : parseInt(size, 10));
    },
    resume() {
      const input = this.$input;
      if (this.$life.destroyed && rules.destroyed_streams_stay_still) return this;
      if (!input.flowing) {
        input.flowing = !input.readableListening;
        if (!input.resumeScheduled) $tick($start_flow, this);
        input.resumeScheduled = true;
      }
      input.$is_paused = false;
      return this;
    },
    pause() {
      const input = this.$input;
      if (this.$life.destroyed && rules.destroyed_streams_stay_still) return this;
      if (input.flowing !== false) {
        input.flowing = false;
        this.emit('pause');
      }
      input.$is_paused = true;
      return this;
    },
    isPaused() {
      return !!this.$input.$is_paused || this.$input.flowing === false;
    },
    setEncoding(encoding) {
      const input = this.$input;
      $set_decoder(input, encoding);
      const text = input.$chunks.reduce((start, chunk) => start + input.decoder.write(chunk), '');
      input.length = $size_of(text);
      input.$chunks = input.length > 0 ? [text] : [];
      return this;
    },
    pipe(destination, options) {
      return $pipe(this, destination, options);
    },
    unpipe(destination) {
      return $unpipe(this, destination);
    },
    _read() {
      throw $stream_error('METHOD_NOT_IMPLEMENTED', '_read()');
    },
    get readable() {
      return !!this.$input && $can_be_read(this.$input, this.$life);
    },
    set readable(value) {
      if (this.$input) this.$input.readable = !!value;
    },
  },
  { parent: 'Stream.prototype' },
);

define(
  'Readable.prototype',
  {
    '@@asyncIterator'() {
      return $iterate(this);
    },
    get _readableState() {
      $needs_recent_node('_readableState');
      return this.$input;
    },
  },
  { on: 'has_sockets', unlisted: true },
);

define(
  'Readable.prototype',
  {
    push(chunk, encoding) {
      return $push_chunk(this, chunk, encoding);
    },
    unshift(chunk, encoding) {
      return $push_chunk(this, chunk, encoding, true);
    },
    wrap(source) {
      return $wrap(this, source);
    },
    iterator(options) {
      if (options !== undefined && !$is_record(options))
        throw $invalid_type('options', 'of type object', options);
      return $iterate(this, options?.destroyOnReturn === false);
    },
    get readableAborted() {
      const { readable, endEmitted } = this.$input;
      return readable !== false && !endEmitted && !!(this.$life.destroyed || this.$life.errored);
    },
    get readableBuffer() {
      return [...this.$input.$chunks];
    },
    get readableDidRead() {
      return this.$input.dataEmitted;
    },
    get readableEncoding() {
      return this.$input?.encoding ?? null;
    },
    get readableEnded() {
      return !!this.$input?.endEmitted;
    },
    get readableFlowing() {
      return this.$input.flowing;
    },
    set readableFlowing(value) {
      $refuse_unless(value === null || typeof value === 'boolean', 'readableFlowing');
      this.$input.flowing = value;
    },
    get readableHighWaterMark() {
      return this.$input.highWaterMark;
    },
    get readableLength() {
      return this.$input.length;
    },
    get readableObjectMode() {
      return !!this.$input?.objectMode;
    },
  },
  { on: 'exact_streams' },
);

const $largest_read = 2 ** 30;

function $can_be_read(input, life) {
  return input.readable !== false && !input.endEmitted && !life.destroyed && !life.errorEmitted;
}

function $set_decoder(input, encoding) {
  input.decoder = $new_decoder(encoding);
  input.encoding = input.decoder.encoding;
}

export function $add_input(stream, options, isDuplex) {
  const objectMode = !!(options.objectMode || (isDuplex && options.readableObjectMode));
  stream.$input = {
    __proto__: $builtin('ReadableState.prototype'),
    $life: stream.$life,
    $chunks: [],
    objectMode,
    highWaterMark: $high_water_mark(options, isDuplex && 'readableHighWaterMark', objectMode),
    defaultEncoding: $checked_encoding(options.defaultEncoding ?? 'utf8'),
    length: 0,
    pipes: [],
    flowing: null,
    readable: undefined,
    ended: false,
    endEmitted: false,
    dataEmitted: false,
    reading: false,
    readingMore: false,
    sync: true,
    needReadable: false,
    emittedReadable: false,
    readableListening: false,
    resumeScheduled: false,
    awaitDrainWriters: null,
    decoder: null,
    encoding: null,
  };
  if (options.encoding) $set_decoder(stream.$input, options.encoding);
  $adopt_methods(stream, options, 'read');
}

export function $start_readable(stream, options) {
  $new_life(stream, options);
  $add_input(stream, options);
  $begin_life(stream, options, () => $catch_up_reading(stream));
  return stream;
}

export function $catch_up_reading(stream) {
  if (stream.$input.needReadable) $read_ahead(stream);
}

export function $invalid_chunk(chunk) {
  return $invalid_type('chunk', 'of type string or an instance of Buffer, TypedArray, or DataView', chunk);
}

// Gives whether there is room for more. `null` ends the stream.
export function $push_chunk(stream, given, encoding, toFront) {
  const input = stream.$input,
    life = stream.$life;
  if ($is_same(given, null)) {
    input.reading = false;
    $end_input(stream, input);
    return false;
  }
  const isMissing = !input.objectMode && $is_same(given, undefined);
  const chunk = input.objectMode || isMissing ? given : $as_input(input, given, encoding, toFront);
  if (!input.objectMode && !isMissing && $is_same(chunk, undefined))
    return !!$fail(stream, $invalid_chunk(given));
  const isEmpty = !input.objectMode && (isMissing || $size_of(chunk) === 0);
  if (!isEmpty && (toFront ? input.endEmitted : input.ended))
    return !!$fail(
      stream,
      $stream_error(toFront ? 'STREAM_UNSHIFT_AFTER_END_EVENT' : 'STREAM_PUSH_AFTER_EOF'),
    );
  if (!isEmpty && (life.destroyed || life.errored)) return false;
  if (!toFront) input.reading = false;
  const decodes = input.decoder && !toFront && !isEmpty && (input.objectMode ? !encoding : !$is_text(chunk));
  const item = decodes ? input.decoder.write(chunk) : chunk;
  if (input.objectMode || (!isEmpty && $size_of(item) > 0)) $accept(stream, input, item, toFront);
  else if (!toFront) $read_ahead(stream);
  return !input.ended && (input.length < input.highWaterMark || input.length === 0);
}

// Text stays text only if it is in the stream's own encoding, or goes back in front of such text.
function $as_input(input, chunk, given, toFront) {
  if (!$is_text(chunk)) return $as_buffer(chunk);
  const encoding = given || input.defaultEncoding;
  if (encoding === input.encoding) return chunk;
  const bytes = $buffer_from_text(chunk, encoding);
  return toFront && input.encoding ? bytes.toString(input.encoding) : bytes;
}

function $accept(stream, input, chunk, toFront) {
  if (input.flowing && input.length === 0 && !input.sync && stream.$events.data) {
    $emit_data(stream, input, chunk);
  } else {
    input.length += input.objectMode ? 1 : $size_of(chunk);
    input.$chunks[toFront ? 'unshift' : 'push'](chunk);
    if (input.needReadable) $announce_soon(stream, input);
  }
  $read_ahead(stream);
}

function $emit_data(stream, input, chunk) {
  if (input.$has_many_pipes) input.awaitDrainWriters.clear();
  else input.awaitDrainWriters = null;
  if (stream.$life.errorEmitted || stream.$life.closeEmitted) return;
  input.dataEmitted = true;
  stream.emit('data', chunk);
}

function $end_input(stream, input) {
  if (input.ended) return;
  const rest = input.decoder?.end();
  if (rest) {
    input.$chunks.push(rest);
    input.length += input.objectMode ? 1 : rest.length;
  }
  input.ended = true;
  if (input.sync) return $announce_soon(stream, input);
  input.needReadable = false;
  input.emittedReadable = true;
  $announce(stream);
}

function $announce_soon(stream, input) {
  input.needReadable = false;
  if (!input.emittedReadable) $tick($announce, stream);
  input.emittedReadable = true;
}

function $announce(stream) {
  const input = stream.$input;
  if (!stream.$life.destroyed && !stream.$life.errored && (input.length > 0 || input.ended)) {
    stream.emit('readable');
    input.emittedReadable = false;
  }
  if (!input.flowing && !input.ended && input.length <= input.highWaterMark) input.needReadable = true;
  $flow(stream);
}

// In a tick, fills the buffer for as long as the source answers at once.
function $read_ahead(stream) {
  const input = stream.$input;
  if (input.readingMore || !stream.$life.constructed) return;
  if (rules.reads_ahead_only_when_idle && input.reading) return;
  input.readingMore = true;
  $tick(() => {
    const hasRoom = () => input.length < input.highWaterMark || (input.flowing && input.length === 0);
    for (let before = -1; before !== input.length && !input.ended && !input.reading && hasRoom();) {
      before = input.length;
      stream.read(0);
    }
    input.readingMore = false;
  });
}

export function $flow(stream) {
  const input = stream.$input;
  while (input.flowing) if ($is_same(stream.read(), null)) return;
}

function $start_flow(stream) {
  const input = stream.$input;
  if (!input.reading) stream.read(0);
  input.resumeScheduled = false;
  stream.emit('resume');
  $flow(stream);
  if (input.flowing && !input.reading) stream.read(0);
}

function $begin_reading_by_hand(stream, input) {
  if (input.endEmitted || input.readableListening) return;
  input.readableListening = input.needReadable = true;
  input.flowing = input.emittedReadable = false;
  if (input.length > 0) $announce_soon(stream, input);
  else if (!input.reading) $tick(() => stream.read(0));
}

function $reconsider_mode(stream) {
  const input = stream.$input;
  input.readableListening = !!stream.$events.readable;
  if (input.resumeScheduled && input.$is_paused === false) input.flowing = true;
  else if (stream.$events.data) stream.resume();
  else if (!input.readableListening) input.flowing = null;
}

// How much a read of `size` would get now. With no size, or NaN, it takes what there is.
function $available(input, size) {
  if (size <= 0 || (input.length === 0 && input.ended)) return 0;
  if (input.objectMode) return 1;
  if (size > 0) return size <= input.length ? size : input.ended ? input.length : 0;
  const takesOne = input.flowing || (rules.read_gives_one_chunk && !input.decoder);
  return takesOne && input.length > 0 ? $size_of(input.$chunks[0]) : input.length;
}

function $take(input, amount) {
  const chunks = input.$chunks;
  input.length -= amount;
  if (input.objectMode || $size_of(chunks[0]) === amount) return chunks.shift();
  const parts = [];
  for (let left = amount; left > 0; left -= $size_of(parts[parts.length - 1])) {
    const first = chunks[0];
    parts.push($size_of(first) <= left ? chunks.shift() : first.slice(0, left));
    if ($size_of(first) > left) chunks[0] = first.slice(left);
  }
  return parts.length === 1 ? parts[0] : $join_chunks(parts, !!input.decoder);
}

function $ask_source(stream, input) {
  input.reading = input.sync = true;
  if (input.length === 0) input.needReadable = true;
  try {
    stream._read(input.highWaterMark);
  } catch (error) {
    $fail(stream, error);
  }
  input.sync = false;
}

function $read(stream, size) {
  const input = stream.$input,
    life = stream.$life;
  if (size > input.highWaterMark) {
    if (size > $largest_read) throw $out_of_range('size', '<= 1GiB', size);
    input.highWaterMark = 2 ** (32 - Math.clz32(size - 1));
  }
  if (size !== 0) input.emittedReadable = false;
  const isFull = input.length > 0 && input.length >= input.highWaterMark;
  const isOwedNews = size === 0 && input.needReadable && (isFull || input.ended);
  let amount = $available(input, size);
  if (isOwedNews || (amount === 0 && input.ended)) {
    if (input.length === 0) $end_soon(stream, input);
    else if (isOwedNews) $announce_soon(stream, input);
    return null;
  }
  const isLow = input.needReadable || input.length === 0 || input.length - amount < input.highWaterMark;
  if (isLow && !input.ended && !input.reading && !life.destroyed && !life.errored && life.constructed) {
    $ask_source(stream, input);
    if (!input.reading) amount = $available(input, size);
  }
  if (input.length === 0) amount = 0;
  const chunk = amount > 0 ? $take(input, amount) : null;
  if (amount === 0 && input.length <= input.highWaterMark) input.needReadable = true;
  if (input.length === 0 && !input.ended) input.needReadable = true;
  // The tick for 'end' is queued before the last chunk is emitted.
  if (input.length === 0 && input.ended && size !== amount) $end_soon(stream, input);
  if (amount > 0) $emit_data(stream, input, chunk);
  return chunk;
}

function $end_soon(stream, input) {
  if (!input.endEmitted) $tick($emit_end, stream);
}

function $emit_end(stream) {
  const input = stream.$input,
    output = stream.$output,
    life = stream.$life;
  if (life.errored || life.closeEmitted || input.endEmitted || input.length > 0) return;
  input.endEmitted = true;
  stream.emit('end');
  if (output && stream.writable && stream.allowHalfOpen === false)
    $tick(() => stream.writable && stream.end());
  else if (life.autoDestroy && (!output || output.finished || output.writable === false)) stream.destroy();
}
