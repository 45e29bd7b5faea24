// fs.createReadStream. One request opens the file, one reads each chunk, one finds the end and one closes it.
import { define, rules } from '../declare.js';
import { $await_request, $options } from '../common/primitives.js';
import { $refuse, $shown } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $is_unknown, $unknown_number } from '../language/unknowns.js';
import { $buffer_of, $byte_length } from './buffer.js';
import { $find_file, $reading, $request_file } from './files.js';
import { $host_emitter } from './stream/life.js';
import { $push_chunk, $start_readable } from './stream/readable.js';

define(
  'ReadStream.prototype',
  {
    _construct: undefined,
    close(done) {
      if (done) $refuse('the callback of ReadStream.close');
      this.destroy();
    },
  },
  { parent: 'Readable.prototype' },
);

function $chunks_of(file, size) {
  const chunks = [],
    { text } = file;
  if ($is_unknown(text)) {
    $assume(`${$shown(file.path)} fits in one chunk, and is not empty`);
    return [text];
  }
  if ($byte_length(text) <= size) return text ? [text] : [];
  if ($byte_length(text) !== text.length) $refuse('a read stream that may split a character');
  for (let at = 0; at < text.length; at += size) chunks.push(text.slice(at, at + size));
  return chunks;
}

export function $create_read_stream(path, given) {
  const options = typeof given === 'string' ? { encoding: given } : given;
  const { encoding, highWaterMark = 64 * 1024 } = $options(
    options,
    'fs.createReadStream',
    'encoding',
    'highWaterMark',
  );
  if (!(highWaterMark >= 1)) $refuse('a highWaterMark below 1');
  const opening = $reading($find_file(path), 'file', 'open', (file) => $chunks_of(file, highWaterMark));
  const [error, unread] = opening.outcome;
  // The file serves one request at a time, and the first opens it.
  let waiting = [];
  const whenFree = (act) => (waiting ? waiting.push(act) : act());
  const release = () => {
    const acts = waiting;
    waiting = undefined;
    acts.forEach(whenFree);
  };
  const read = () => {
    if (stream.destroyed) return;
    waiting = [];
    $await_request('file', () => {
      release();
      if (!stream.destroyed) $push_chunk(stream, unread.length > 0 ? $buffer_of(unread.shift()) : null);
    });
  };
  const announceOpening = () => {
    stream.emit('open', $unknown_number());
    stream.emit('ready');
  };
  const stream = $host_emitter('ReadStream.prototype', '', 'pause resume');
  const close = (cause, done) => {
    if (error) return done(cause);
    $await_request('file', () => {
      done(cause);
      if (!rules.streams_destroy_themselves && !cause) stream.emit('close');
    });
  };
  $start_readable(stream, {
    encoding,
    highWaterMark,
    emitClose: rules.streams_destroy_themselves,
    read: () => whenFree(read),
    destroy: (cause, done) => whenFree(() => close(cause, done)),
  });
  $request_file(opening, () => {
    if (!error) announceOpening();
    else if (rules.streams_destroy_themselves) stream.destroy(error);
    else stream.destroy().emit('error', error);
    release();
    if (!error && !rules.streams_destroy_themselves) stream.read(0);
  });
  return stream;
}
