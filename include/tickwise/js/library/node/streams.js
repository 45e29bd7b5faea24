// Node's readable streams (lib/internal/streams/readable.js), as files, sockets and HTTP messages use them.
import { define, rules } from '../declare.js';
import { $cut } from '../common/addresses.js';
import { unnamedClass } from '../common/classes.js';
import { $ignore, $is_among, $is_same } from '../common/primitives.js';
import { $tick } from '../common/timers.js';
import { $builtin, $refuse } from '../language/intrinsics.js';
import { $is_unknown } from '../language/unknowns.js';
import { $buffer_of, $byte_length, $is_decoded } from './buffer.js';
import { $listeners } from './emitter.js';
import { $process } from './process.js';

define(
  'Readable.prototype',
  {
    resume() {
      const input = this.$input;
      if (input.isByHand) {
        $check_still_by_hand(this);
        return this;
      }
      if (!input.isFlowing && !input.isResuming) {
        input.isResuming = true;
        $tick(() => {
          input.isResuming = false;
          $flow(this);
        });
      }
      input.isFlowing = true;
      return this;
    },
    pause() {
      this.$input.isFlowing = false;
      return this;
    },
    isPaused() {
      return this.$input.isFlowing === false;
    },
    setEncoding(encoding) {
      this.$input.isDecoded = $is_decoded(encoding);
      return this;
    },
    read(size) {
      const input = this.$input,
        chunks = input.chunks.splice(0);
      if (size !== undefined || !input.isByHand)
        $refuse("read with a size, or without a 'readable' listener");
      if (chunks.length > 1 && rules.read_gives_one_chunk) input.chunks = chunks.splice(1);
      input.source.pull?.();
      if (chunks.length > 0)
        return $hand_out(
          this,
          chunks.reduce((text, more) => text + more),
        );
      $end_soon(this);
      return null;
    },
    // The destinations that there are take every write at once.
    pipe(to, options) {
      const isConsole = to === $process.stdout || to === $process.stderr;
      if (options || !(isConsole || to.$output || to.$inbox))
        $refuse('a pipe with options, or into this destination');
      if (!isConsole) this.once('end', () => to.end());
      this.on('data', (chunk) => to.write(chunk)).resume();
      return to;
    },
  },
  { parent: 'EventEmitter.prototype' },
);

define(
  'Readable.prototype',
  {
    async *'@@asyncIterator'() {
      const { lastEvent } = this.$input.source;
      if (!lastEvent || this.$is_destroyed || this.$input.isEnding) $refuse('iterating over this stream');
      let wake = $ignore,
        failure,
        isOver = false;
      this.on('error', (error) => (failure = error)).on(lastEvent, () => (isOver = true));
      for (const type of ['readable', 'error', lastEvent]) this.on(type, () => wake());
      try {
        while (!failure) {
          const chunk = this.read();
          if (!$is_same(chunk, null)) yield chunk;
          else if (isOver) return;
          else await new Promise((resolve) => (wake = resolve));
        }
        throw failure;
      } finally {
        if (!isOver && !failure && !rules.iteration_destroys_stream)
          $refuse('leaving the iteration of a stream early, on this Node');
        // Later Nodes destroy it with an AbortError, which any listener but the two above would hear.
        if (!isOver && !failure && rules.iteration_awaits_close && $listeners(this, 'error').length > 2)
          $refuse("leaving the iteration of a stream that has an 'error' listener");
        if (!isOver) this.destroy();
      }
    },
  },
  { on: 'has_sockets', unlisted: true },
);

define('Readable.prototype', unnamedClass);

// One of the host's emitters. `unmodelled` lists, with spaces between them, the events that Node can emit there
// and the model would not: a listener for one is refused. Node listens to its emitters too, which would show in
// 'newListener' and 'removeListener'.
export function $host_emitter(prototype, unmodelled) {
  return {
    __proto__: $builtin(prototype),
    $events: { __proto__: null },
    $on_listener: function (type) {
      if ($is_among(type, unmodelled) || type === 'newListener' || type === 'removeListener')
        $refuse(`the '${type}' event of ${$cut(prototype, '.')[0]}`);
      if (type === 'drain') $count_written(this, '');
      if (type === 'data' && this.$input && this.$input.isFlowing !== false) this.resume();
      if (type === 'data' && this.$input?.isByHand) $check_still_by_hand(this);
      if (type === 'readable' && this.$input) $read_by_hand(this);
    },
  };
}

// `source` may have `pull()`, called when the stream wants more; `end(announce)`, around its 'end'; and
// `lastEvent`, which ends an iteration.
export function $readable(prototype, source, unmodelled = '') {
  const stream = $host_emitter(prototype, `pause resume ${unmodelled}`);
  stream.$input = { chunks: [], isFlowing: null, source };
  return stream;
}

// The model's writes never wait, so it has no 'drain'. That is right while all of them together fit in the buffer.
export function $count_written(stream, text) {
  const bytes = $is_unknown(text) ? Infinity : $byte_length(text);
  stream.$written = (stream.$written ?? 0) + bytes;
  if (stream.$events.drain && stream.$written > $smallest_buffer)
    $refuse("the 'drain' event of a stream whose buffer may fill");
}

// The least default highWaterMark, less some room for the head of an HTTP message.
const $smallest_buffer = 15 * 1024;

export function $end_soon(stream) {
  const input = stream.$input;
  if (!input.isOver || input.chunks.length > 0 || input.isEnding) return;
  input.isEnding = true;
  $tick(() => {
    const announce = () => stream.emit('end');
    if (stream.$is_destroyed) return;
    if (input.source.end) input.source.end(announce);
    else announce();
  });
}

// The tick for 'end' is queued before the last chunk is emitted.
function $hand_out(stream, text) {
  const chunk = stream.$input.isDecoded ? text : $buffer_of(text);
  $end_soon(stream);
  stream.emit('data', chunk);
  return chunk;
}

function $flow(stream) {
  const input = stream.$input;
  while (input.isFlowing && input.chunks.length > 0 && !stream.$is_destroyed)
    $hand_out(stream, input.chunks.shift());
  if (input.isFlowing) $end_soon(stream);
  input.source.pull?.();
}

// Adds a chunk of text, or ends the stream if there is none.
export function $push_chunk(stream, ...chunk) {
  const input = stream.$input;
  if (chunk.length > 0) input.chunks.push(chunk[0]);
  else input.isOver = true;
  if (input.isByHand) $announce_readable(stream, input.isOver && !!input.source.pull);
  if (!input.isResuming) $flow(stream);
}

function $read_by_hand(stream) {
  const input = stream.$input;
  if (input.isByHand) return;
  if (input.isFlowing !== null) $refuse("the 'readable' event of a stream that has been resumed or paused");
  input.isByHand = true;
  input.isFlowing = false;
  if (input.chunks.length > 0) return $announce_readable(stream, false);
  $tick(() => {
    $end_soon(stream);
    input.source.pull?.();
  });
}

// Without its last 'readable' listener, a stream would go back to flowing.
function $check_still_by_hand(stream) {
  if (!stream.$events.readable) $refuse("resuming a stream that has had a 'readable' listener");
}

// emitReadable.
function $announce_readable(stream, isAtOnce) {
  const input = stream.$input,
    announce = () => {
      input.isAnnouncing = false;
      if (!stream.$is_destroyed && (input.chunks.length > 0 || input.isOver)) stream.emit('readable');
      if (stream.$events.data) $check_still_by_hand(stream);
    };
  if (isAtOnce) return announce();
  if (!input.isAnnouncing) $tick(announce);
  input.isAnnouncing = true;
}
