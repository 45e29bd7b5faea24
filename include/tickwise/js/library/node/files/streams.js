// fs.createReadStream and fs.createWriteStream. One request opens the file, one carries each chunk and one closes it.
import { $call, define, rules } from '../../declare.js';
import { $is_same } from '../../common/primitives.js';
import { $tick } from '../../common/timers.js';
import { $builtin, $define, $refuse } from '../../language/intrinsics.js';
import { $join_chunks } from '../buffer.js';
import { $host_emitter, $stream_error } from '../stream/life.js';
import { $push_chunk, $start_readable } from '../stream/readable.js';
import { $start_writable } from '../stream/writable.js';
import {
  $check_mode,
  $close_job,
  $file_options,
  $needs_exact_files,
  $open_job,
  $opened,
} from './contents.js';
import { $number_for, $read, $write } from './descriptors.js';
import { $single_call, $start_job } from './jobs.js';

const fileStream = {
  _construct: undefined,
  path: undefined,
  open: $own_open,
  get pending() {
    return !this.$descriptor || !!this.$descriptor.isClosed;
  },
};

define(
  'ReadStream',
  {
    '()': function (path, options) {
      return this instanceof $builtin('ReadStream')
        ? $start_read_stream(this, path, options)
        : $create_read_stream(path, options);
    },
  },
  { parent: 'Readable' },
);

define(
  'WriteStream',
  {
    '()': function (path, options) {
      return this instanceof $builtin('WriteStream')
        ? $start_write_stream(this, path, options)
        : $create_write_stream(path, options);
    },
  },
  { parent: 'Writable' },
);

define(
  'ReadStream.prototype',
  {
    ...fileStream,
    bytesRead: 0,
    close(done) {
      if (done) $refuse('the callback of ReadStream.close');
      this.destroy();
    },
  },
  { parent: 'Readable.prototype' },
);

define(
  'WriteStream.prototype',
  {
    ...fileStream,
    _final: undefined,
    _writev: undefined,
    bytesWritten: 0,
    close(done) {
      if (done && this.closed) return $tick(done);
      if (done) this.on('close', done);
      this.end();
    },
  },
  { parent: 'Writable.prototype' },
);

// The file serves one request at a time. This gives the function that asks for a turn; a turn ends by calling `next`.
function $turns() {
  const waiting = [];
  const next = () => {
    waiting.shift();
    waiting[0]?.(next);
  };
  return (act) => waiting.push(act) === 1 && act(next);
}

function $stream_options(given, api, ...modelled) {
  const options = $file_options(
    given,
    api,
    ...modelled,
    ...(rules.exact_files ? ['autoClose', 'emitClose'] : []),
  );
  for (const name of ['autoClose', 'emitClose'])
    if (!(options[name] ?? true)) $refuse(`${api} without ${name}`);
  return options;
}

function $own_open() {
  $refuse("a file stream's open");
}

// A subclass, such as that of graceful-fs, opens the file itself, and says so by the event.
function $await_opening(stream, done) {
  const { emit } = stream;
  stream.emit = function (type, ...values) {
    if (type === 'open' || type === 'error') stream.emit = emit;
    if (type === 'error') return done(values[0]);
    if (type === 'open') stream.$descriptor = $opened(values[0]);
    if (type === 'open') done();
    return $call(emit, this, type, ...values);
  };
  stream.open();
}

// The `construct` and `destroy` of a stream on a file.
function $file_life(stream, path, flags, mode, inTurn) {
  const opening = $open_job('callback', path, flags, mode, (descriptor) => descriptor);
  stream.path = path;
  const opensItself = rules.exact_files && (stream.open ?? $own_open) !== $own_open;
  if (opensItself)
    for (const [name, value] of [
      ['flags', flags ?? 'r'],
      ['mode', mode ?? 0o666],
      ['autoClose', true],
      ['fd', null],
    ])
      $define(stream, name, value);
  return {
    construct(done) {
      if (opensItself) return $await_opening(stream, done);
      $start_job(opening, (error, descriptor) => {
        if (error) return done(error);
        const number = $number_for((stream.$descriptor = descriptor));
        done();
        stream.emit('open', number);
        stream.emit('ready');
      });
    },
    destroy(cause, done) {
      inTurn((next) => {
        if (!stream.$descriptor) return done(cause);
        $start_job($close_job('callback', stream), (error) => {
          next();
          done(error ?? cause);
          if (!rules.streams_destroy_themselves && !cause) stream.emit('close');
        });
      });
    },
  };
}

// Before Node 15 the constructor opens the file itself, and the stream reads without being asked.
function $open_at_once(stream, construct, inTurn) {
  inTurn((next) =>
    construct((error) => {
      if (error) stream.destroy().emit('error', error);
      else stream.once('ready', () => (next(), stream.read(0)));
    }),
  );
}

export function $create_read_stream(path, given) {
  return $start_read_stream($host_emitter('ReadStream.prototype', '', 'pause resume'), path, given);
}

export function $create_write_stream(path, given) {
  return $start_write_stream($host_emitter('WriteStream.prototype', ''), path, given);
}

function $start_read_stream(stream, path, given) {
  const options = $stream_options(given, 'fs.createReadStream', 'highWaterMark', 'flags', 'start', 'end');
  const { encoding, flags, highWaterMark = 64 * 1024, start, end = Infinity } = options;
  if (!(highWaterMark >= 1)) $refuse('a highWaterMark below 1');
  if (start !== undefined || end !== Infinity) $needs_exact_files('reading a part of a file');
  if (!Number.isInteger(start ?? 0) || !((start ?? 0) >= 0 && (start ?? 0) <= end))
    $refuse('this range of a file');
  const inTurn = $turns(),
    { construct, destroy } = $file_life(stream, path, flags, undefined, inTurn);
  const read = (next) => {
    const { $descriptor: descriptor, bytesRead } = stream,
      at = start === undefined ? undefined : start + bytesRead;
    const most = end === Infinity ? highWaterMark : Math.min(highWaterMark, end + 1 - (at ?? bytesRead));
    if (stream.destroyed || most <= 0) {
      next();
      return stream.destroyed || $push_chunk(stream, null);
    }
    $start_job(
      $single_call(descriptor.names, false, () => $read(descriptor, most, at)),
      (error, chunk) => {
        next();
        if (stream.destroyed) return;
        if (error) return stream.destroy(error);
        stream.bytesRead += chunk.length;
        $push_chunk(stream, $is_same(chunk.length, 0) ? null : chunk);
      },
    );
  };
  $start_readable(stream, {
    encoding,
    highWaterMark,
    emitClose: rules.streams_destroy_themselves,
    construct: rules.streams_destroy_themselves && construct,
    read: () => inTurn(read),
    destroy,
  });
  if (!rules.streams_destroy_themselves) $open_at_once(stream, construct, inTurn);
  return stream;
}

function $start_write_stream(stream, path, given) {
  const {
    encoding,
    flags = 'w',
    mode,
    highWaterMark,
  } = $stream_options(given, 'fs.createWriteStream', 'highWaterMark', 'flags', 'mode');
  $check_mode(mode);
  const inTurn = $turns();
  const write = (chunks, done) =>
    inTurn((next) => {
      const { $descriptor: descriptor } = stream,
        data = $join_chunks(chunks);
      $start_job(
        $single_call(descriptor.names, true, () => $write(descriptor, data)),
        (error) => {
          if (!error && !stream.destroyed) stream.bytesWritten += data.length;
          done(error ?? (stream.destroyed ? $stream_error('STREAM_DESTROYED', 'write') : undefined));
          next();
        },
      );
    });
  $start_writable(stream, {
    ...$file_life(stream, path, flags, mode, inTurn),
    defaultEncoding: encoding ?? undefined,
    highWaterMark,
    write: (chunk, unused, done) => write([chunk], done),
    writev: (entries, done) =>
      write(
        entries.map(({ chunk }) => chunk),
        done,
      ),
  });
  return stream;
}
