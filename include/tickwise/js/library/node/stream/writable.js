// The side of a stream that is written: its queue, back-pressure, and the way to 'finish'.
import { $call, define, rules } from '../../declare.js';
import { $ignore, $is_same } from '../../common/primitives.js';
import { $tick } from '../../common/timers.js';
import { $builtin, $refuse } from '../../language/intrinsics.js';
import { $as_buffer, $buffer_from_text, $checked_encoding, $is_text, $size_of } from '../buffer.js';
import {
  $adopt_methods,
  $attempt,
  $begin_life,
  $construct_stream,
  $fail,
  $high_water_mark,
  $needs_recent_node,
  $new_life,
  $stream_error,
  lifeMembers,
} from './life.js';
import { $invalid_chunk } from './readable.js';

const writeMembers = {
  write: $write_method,
  end: $end_method,
  _write: $write_as_batch,
  _writev: null,
  get writable() {
    return $can_be_written(this.$output, this.$life);
  },
  set writable(value) {
    if (this.$output) this.$output.writable = !!value;
  },
  get writableEnded() {
    return !!this.$output?.ending;
  },
  get _writableState() {
    $needs_recent_node('_writableState');
    return this.$output;
  },
};

const recentWriteMembers = {
  cork() {
    ++this.$output.corked;
  },
  uncork() {
    $uncork(this);
  },
  setDefaultEncoding(encoding) {
    this.$output.defaultEncoding = $checked_encoding(encoding?.toLowerCase?.() ?? encoding);
    return this;
  },
  get writableCorked() {
    return this.$output?.corked ?? 0;
  },
  get writableFinished() {
    return !!this.$output?.finished;
  },
  get writableHighWaterMark() {
    return this.$output?.highWaterMark;
  },
  get writableLength() {
    return this.$output?.length;
  },
  get writableNeedDrain() {
    return !!this.$output?.needDrain && !this.$output.ending && !this.$life.destroyed;
  },
  get writableObjectMode() {
    return !!this.$output?.objectMode;
  },
  get writableBuffer() {
    return this.$output?.getBuffer();
  },
};

define(
  'Writable',
  {
    '()': function (options) {
      return $construct_stream(this, 'Writable', options, $start_writable);
    },
    '@@hasInstance'(value) {
      if ($call(Function.prototype[Symbol.hasInstance], this, value)) return true;
      return this === $builtin('Writable') && !!value?.$output;
    },
  },
  { parent: 'Stream' },
);

define(
  'Writable.prototype',
  {
    ...lifeMembers,
    ...writeMembers,
    pipe() {
      $fail(this, $stream_error('STREAM_CANNOT_PIPE'));
    },
    get writableAborted() {
      const { writable, finished } = this.$output;
      return writable !== false && !finished && !!(this.$life.destroyed || this.$life.errored);
    },
  },
  { parent: 'Stream.prototype' },
);

define('Writable.prototype', recentWriteMembers, { on: 'exact_streams' });

define('Duplex.prototype', writeMembers);

define('Duplex.prototype', recentWriteMembers, { on: 'exact_streams' });

define('WritableState.prototype', {
  getBuffer() {
    return [...this.$queue];
  },
  get bufferedRequestCount() {
    return this.$queue.length;
  },
});

function $can_be_written(output, life) {
  return (
    !!output &&
    output.writable !== false &&
    !output.ending &&
    !output.ended &&
    !life.destroyed &&
    !life.errored
  );
}

export function $add_output(stream, options, isDuplex) {
  const objectMode = !!(options.objectMode || (isDuplex && options.writableObjectMode));
  stream.$output = {
    __proto__: $builtin('WritableState.prototype'),
    $life: stream.$life,
    $queue: [],
    $enders: [],
    $on_destroy: $on_destroy,
    $written: (error) => $written(stream, error),
    objectMode,
    highWaterMark: $high_water_mark(options, isDuplex && 'writableHighWaterMark', objectMode),
    defaultEncoding: $checked_encoding(options.defaultEncoding ?? 'utf8'),
    decodeStrings: options.decodeStrings !== false,
    length: 0,
    corked: 0,
    pendingcb: 0,
    writable: undefined,
    writing: false,
    sync: true,
    needDrain: false,
    ending: false,
    ended: false,
    finalCalled: false,
    prefinished: false,
    finished: false,
  };
  $adopt_methods(stream, options, 'write', 'writev', 'final');
}

export function $start_writable(stream, options) {
  $new_life(stream, options);
  $add_output(stream, options);
  $begin_life(stream, options, () => $catch_up_writing(stream));
  return stream;
}

export function $catch_up_writing(stream) {
  if (!stream.$output.writing) $send_queue(stream);
  $advance_to_finish(stream);
}

function $write_as_batch(chunk, encoding, done) {
  if (!this._writev) throw $stream_error('METHOD_NOT_IMPLEMENTED', '_write()');
  this._writev([{ chunk, encoding }], done);
}

export function $uncork(stream) {
  const output = stream.$output;
  if (output.corked > 0 && --output.corked === 0 && !output.writing) $send_queue(stream);
}

function $write_method(chunk, encoding, done) {
  const outcome =
    typeof encoding === 'function'
      ? $write(this, chunk, null, encoding)
      : $write(this, chunk, encoding, done);
  return outcome === true;
}

// The chunk and its encoding as `_write` gets them.
function $as_output(output, chunk, given) {
  if ($is_same(chunk, null)) throw $stream_error('STREAM_NULL_VALUES');
  if (output.objectMode) return { chunk, encoding: given };
  const encoding = given === 'buffer' ? given : $checked_encoding(given || output.defaultEncoding);
  if ($is_text(chunk) && !output.decodeStrings) return { chunk, encoding };
  const bytes = $is_text(chunk) ? $buffer_from_text(chunk, encoding) : $as_buffer(chunk);
  if (!bytes) throw $invalid_chunk(chunk);
  return { chunk: bytes, encoding: 'buffer' };
}

// Gives whether there is room for more, or the error of a stream that takes no more.
function $write(stream, chunk, encoding, done) {
  const output = stream.$output,
    life = stream.$life;
  if (!output) $refuse('writing to a stream whose constructor has not run');
  const request = $as_output(output, chunk, encoding);
  request.callback = typeof done === 'function' ? done : $ignore;
  if (output.ending || life.destroyed) {
    $needs_recent_node('writing to a stream that has ended');
    const error = $stream_error(output.ending ? 'STREAM_WRITE_AFTER_END' : 'STREAM_DESTROYED', 'write');
    $tick(request.callback, error);
    $fail(stream, error, true);
    return error;
  }
  ++output.pendingcb;
  output.length += request.$size = output.objectMode ? 1 : $size_of(request.chunk);
  const measure = () => {
    const hasRoom =
      output.length < output.highWaterMark || (rules.room_is_measured_late && output.length === 0);
    output.needDrain ||= !hasRoom;
    return hasRoom;
  };
  const hadRoom = !rules.room_is_measured_late && measure();
  if (output.writing || output.corked || life.errored || !life.constructed) output.$queue.push(request);
  else $send(stream, request);
  return (rules.room_is_measured_late ? measure() : hadRoom) && !life.errored && !life.destroyed;
}

function $send(stream, request) {
  const output = stream.$output;
  output.$current = request;
  output.writing = output.sync = true;
  if (stream.$life.destroyed) output.$written($stream_error('STREAM_DESTROYED', 'write'));
  else if (request.$parts) stream._writev(request.$parts, output.$written);
  else stream._write(request.chunk, request.encoding, output.$written);
  output.sync = false;
}

function $send_queue(stream) {
  const output = stream.$output,
    queue = output.$queue;
  if (output.corked || output.$is_sending || stream.$life.destroyed || !stream.$life.constructed) return;
  output.$is_sending = true;
  if (queue.length > 1 && stream._writev) {
    const parts = queue.splice(0),
      tellAll = (error) => parts.forEach(({ callback }) => callback(error));
    output.pendingcb -= parts.length - 1;
    parts.allBuffers = parts.every(({ encoding }) => encoding === 'buffer');
    const isHeard = parts.some(({ callback }) => callback !== $ignore);
    $send(stream, { $parts: parts, $size: output.length, callback: isHeard ? tellAll : $ignore });
  } else {
    while (queue.length > 0 && !output.writing) $send(stream, queue.shift());
  }
  output.$is_sending = false;
}

function $written(stream, error) {
  const output = stream.$output,
    { sync, $current: request } = output;
  if (!request) return $fail(stream, $stream_error('MULTIPLE_CALLBACK'));
  output.$current = undefined;
  output.writing = false;
  output.length -= request.$size;
  if (error) {
    stream.$life.errored ||= error;
    return sync ? $tick($report_failure, stream, request, error) : $report_failure(stream, request, error);
  }
  $send_queue(stream);
  if (sync) $report_soon(stream, output, request.callback);
  else $report(stream, { callback: request.callback, count: 1 });
}

// A row of writes with one callback shares a tick, and one of bytes that nobody waits for may need none.
function $report_soon(stream, output, callback) {
  if (callback === $ignore && rules.writes_skip_missing_callbacks) {
    const hasNews = output.objectMode || (output.needDrain && output.length === 0);
    if (!hasNews || output.$is_reporting) {
      --output.pendingcb;
      // Whoever empties the queue goes on to 'finish'.
      if (output.$is_sending) return;
      return $advance_to_finish(stream, true);
    }
    $tick($report, stream, { callback, count: 1 });
  } else if (output.$row?.callback === callback && rules.writes_share_a_tick) {
    return void ++output.$row.count;
  } else {
    const row = (output.$row = { callback, count: 1 });
    $tick(() => {
      output.$row = undefined;
      $report(stream, row);
    });
  }
  output.$is_reporting = true;
}

function $report(stream, { callback, count }) {
  const output = stream.$output;
  output.$is_reporting = false;
  if (output.needDrain && output.length === 0 && !output.ending && !stream.$life.destroyed) {
    output.needDrain = false;
    stream.emit('drain');
  }
  while (count-- > 0) {
    --output.pendingcb;
    if (rules.write_callback_gets_null) callback(null);
    else callback();
  }
  if (stream.$life.destroyed) $drop_queue(stream);
  $advance_to_finish(stream, true);
}

function $report_failure(stream, { callback }, error) {
  --stream.$output.pendingcb;
  callback(error);
  $drop_queue(stream);
  $fail(stream, error);
}

function $on_destroy(stream) {
  const output = stream.$output;
  if (output.$queue.length > 0 || output.$enders.length > 0) $tick($drop_queue, stream);
}

function $drop_queue(stream) {
  const output = stream.$output,
    errorOf = (call) => stream.$life.errored ?? $stream_error('STREAM_DESTROYED', call);
  if (output.writing) return;
  for (const request of output.$queue.splice(0)) {
    output.length -= request.$size;
    if (request.callback === $ignore) continue;
    $needs_recent_node('destroying a stream that has writes waiting');
    (0, request.callback)(errorOf('write'));
  }
  for (const done of output.$enders.splice(0)) done(errorOf('end'));
}

function $end_method(...values) {
  const output = this.$output,
    life = this.$life,
    at = values.findIndex((each, i) => i < 3 && !$is_text(each) && typeof each === 'function');
  const done = values[at],
    [chunk, encoding] = at < 0 ? values : values.slice(0, at);
  const outcome = $is_same(chunk, undefined) || $is_same(chunk, null) || $write(this, chunk, encoding);
  let error = typeof outcome === 'boolean' ? null : outcome;
  if (life.destroyed && !output.ending && this.$is_finish_heard)
    $refuse("ending a destroyed stream that has a 'finish' listener, on this Node");
  if (output.corked) {
    output.corked = 1;
    $uncork(this);
  }
  if (!error && !output.ending && !life.errored) {
    output.ending = true;
    $advance_to_finish(this, true);
    output.ended = true;
  } else if (!error && (output.finished || life.destroyed) && done) {
    $needs_recent_node('a callback of end on a stream that has ended');
    error = $stream_error(output.finished ? 'STREAM_ALREADY_FINISHED' : 'STREAM_DESTROYED', 'end');
  }
  if (!done) return this;
  if (!rules.streams_destroy_themselves) this.once('finish', done);
  else if (error || life.errored || output.finished) $tick(done, error ?? life.errored);
  else output.$enders.push(done);
  return this;
}

function $is_due_to_finish({ ending, finished, writing, length, $queue: queue }, life) {
  const isIdle = !writing && length === 0 && queue.length === 0;
  const isWell = life.constructed && !life.destroyed && !life.errored && !life.errorEmitted;
  return ending && !finished && isIdle && isWell && !life.closeEmitted;
}

function $advance_to_finish(stream, inATick) {
  const output = stream.$output,
    isDue = () => $is_due_to_finish(output, stream.$life);
  if (!output.ending || !isDue()) return;
  if (!output.prefinished && !output.finalCalled) $run_final(stream, output);
  if (output.pendingcb > 0 || !(inATick || isDue())) return;
  ++output.pendingcb;
  if (inATick) $tick(() => (isDue() ? $finish(stream) : --output.pendingcb));
  else $finish(stream);
}

function $run_final(stream, output) {
  const prefinish = () => {
    output.prefinished = true;
    stream.emit('prefinish');
  };
  if (typeof stream._final !== 'function') return prefinish();
  let isOver = false;
  output.finalCalled = output.sync = true;
  ++output.pendingcb;
  $attempt(stream, '_final', (error) => {
    if (isOver) return $fail(stream, error ?? $stream_error('MULTIPLE_CALLBACK'));
    isOver = true;
    --output.pendingcb;
    if (error) {
      for (const done of output.$enders.splice(0)) done(error);
      return $fail(stream, error, output.sync);
    }
    if (!$is_due_to_finish(output, stream.$life)) return;
    prefinish();
    ++output.pendingcb;
    if (rules.streams_destroy_themselves) $tick($finish, stream);
    else $finish(stream);
  });
  output.sync = false;
}

function $finish(stream) {
  const output = stream.$output,
    input = stream.$input;
  --output.pendingcb;
  output.finished = true;
  for (const done of output.$enders.splice(0)) rules.write_callback_gets_null ? done(null) : done();
  stream.emit('finish');
  if (stream.$life.autoDestroy && (!input || input.endEmitted || input.readable === false)) stream.destroy();
}
