// The modules `stream`, `stream/promises` and `stream/consumers`.
import { $call, builtin, define } from '../../declare.js';
import { $check_function, $check_integer, $invalid_type } from '../../common/errors.js';
import { $builtin } from '../../language/intrinsics.js';
import { $buffer_from_text, $is_text, $join_chunks } from '../buffer.js';
import { $unmodelled } from '../unmodelled.js';
import { $duplex_pair } from './duplex.js';
import {
  $destroy_on_abort,
  $abandon,
  $finished,
  $is_readable,
  $is_stream,
  $is_writable,
} from './finished.js';
import { $default_marks } from './life.js';
import { $pipe_events } from './pipe.js';
import { $pipeline } from './pipeline.js';

define(
  '%modules',
  {
    stream: builtin('Stream'),
    'stream/promises': builtin('node:stream/promises'),
    'stream/consumers': builtin('node:stream/consumers'),
  },
  { on: 'exact_streams' },
);

define(
  'Stream',
  {
    '()': function (options) {
      $call($builtin('EventEmitter'), this, options);
    },
    Stream: builtin('Stream'),
    Readable: builtin('Readable'),
    Writable: builtin('Writable'),
    Duplex: builtin('Duplex'),
    Transform: builtin('Transform'),
    PassThrough: builtin('PassThrough'),
    promises: builtin('node:stream/promises'),
    pipeline: $with_promised_form(function pipeline(...stages) {
      $check_function(stages[stages.length - 1], 'streams[stream.length - 1]');
      return $pipeline(stages.slice(0, -1), stages[stages.length - 1]);
    }, 'pipeline'),
    finished: $with_promised_form($finished, 'finished'),
    addAbortSignal: $destroy_on_abort,
    destroy: $abandon,
    compose: $unmodelled('stream.compose'),
    duplexPair: $duplex_pair,
    isReadable: $is_readable,
    isWritable: $is_writable,
    isErrored(stream) {
      return !!stream?.errored;
    },
    isDisturbed(stream) {
      return !!(stream?.readableDidRead || stream?.readableAborted);
    },
    isDestroyed(stream) {
      return $is_stream(stream) ? !!stream.destroyed : null;
    },
    getDefaultHighWaterMark(isObjectMode) {
      return $default_marks[isObjectMode ? 'objects' : 'bytes'];
    },
    setDefaultHighWaterMark(isObjectMode, mark) {
      $default_marks[isObjectMode ? 'objects' : 'bytes'] = $check_integer(mark, 'value', 0);
    },
  },
  { parent: 'EventEmitter' },
);

define(
  'Stream.prototype',
  {
    pipe(destination, options) {
      return $pipe_events(this, destination, options);
    },
  },
  { parent: 'EventEmitter.prototype' },
);

define('node:stream/promises', {
  pipeline(...stages) {
    return new Promise((resolve, reject) => {
      const last = stages[stages.length - 1];
      const isStage = typeof last !== 'object' || !last || $is_stream(last);
      const hasOptions = !isStage && !last[Symbol.iterator] && !last[Symbol.asyncIterator];
      const options = hasOptions ? stages.pop() : {};
      $pipeline(stages, (error, value) => (error ? reject(error) : resolve(value)), options);
    });
  },
  finished(stream, options) {
    const cleansUp = options?.cleanup;
    if (cleansUp && cleansUp !== true) throw $invalid_type('cleanup', 'of type boolean', cleansUp);
    return new Promise((resolve, reject) => {
      const stop = $finished(stream, options, (error) => {
        if (cleansUp) stop();
        if (error) reject(error);
        else resolve();
      });
    });
  },
});

define('node:stream/consumers', {
  text: $all_text,
  async json(stream) {
    return JSON.parse(await $all_text(stream));
  },
});

function $with_promised_form(original, name) {
  original[Symbol.for('nodejs.util.promisify.custom')] = $builtin('node:stream/promises')[name];
  return original;
}

async function $all_text(stream) {
  const chunks = [];
  for await (const chunk of stream) chunks.push($is_text(chunk) ? $buffer_from_text(chunk) : chunk);
  return $join_chunks(chunks).toString();
}
