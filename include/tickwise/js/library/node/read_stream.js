// fs.createReadStream. One request opens the file, one reads each chunk, one finds the end and one closes it.
import { define, rules } from '../declare.js';
import { $await_request, $is_same, $options } from '../common/primitives.js';
import { $tick } from '../common/timers.js';
import { $refuse, $shown } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $is_unknown, $unknown_number } from '../language/unknowns.js';
import { $byte_length } from './buffer.js';
import { $find_file, $reading, $request_file } from './files.js';
import { $push_chunk, $readable } from './streams.js';

define(
  'ReadStream.prototype',
  {
    destroy(error) {
      if (error) $refuse('destroying a read stream with an error');
      if (!this.$is_destroyed) this.$close();
      this.$is_destroyed = true;
      return this;
    },
    close(done) {
      if (done) $refuse('the callback of ReadStream.close');
      this.destroy();
    },
    get destroyed() {
      return !!this.$is_destroyed;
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
  let isBusy = true;
  const close = () => $await_request('file', () => stream.emit('close'));
  const pull = () => {
    const { isFlowing, isOver, chunks } = stream.$input;
    const isFull = chunks.length > 0 && $is_same($byte_length(chunks[0]), highWaterMark);
    if (
      isBusy ||
      isOver ||
      isFull ||
      stream.$is_destroyed ||
      (isFlowing === null && rules.streams_destroy_themselves)
    )
      return;
    isBusy = true;
    $await_request('file', () => {
      isBusy = false;
      if (stream.$is_destroyed) close();
      else $push_chunk(stream, ...unread.splice(0, 1));
    });
  };
  const end = (announce) => {
    announce();
    stream.destroy();
  };
  const source = { pull, end, lastEvent: rules.iteration_awaits_close ? 'close' : 'end' };
  const stream = $readable('ReadStream.prototype', source).setEncoding(encoding);
  stream.$close = () => isBusy || close();
  $request_file(opening, () => {
    if (error) return $fail_to_open(stream, error);
    stream.emit('open', $unknown_number());
    stream.emit('ready');
    isBusy = false;
    if (stream.$is_destroyed) close();
    else pull();
  });
  return stream;
}

function $fail_to_open(stream, error) {
  stream.$is_destroyed = true;
  if (!rules.streams_destroy_themselves) return stream.emit('error', error);
  $tick(() => {
    stream.emit('error', error);
    stream.emit('close');
  });
}
