// Between readable streams and iterators, and from streams of the oldest kind.
import { rules } from '../../declare.js';
import { $invalid_type } from '../../common/errors.js';
import { $ignore, $is_same } from '../../common/primitives.js';
import { $tick } from '../../common/timers.js';
import { $builtin, $own_keys, $refuse } from '../../language/intrinsics.js';
import { $is_unknown } from '../../language/unknowns.js';
import { $is_buffer, $is_text } from '../buffer.js';
import { $abandon, $when_finished } from './finished.js';
import { $both_errors, $fail, $needs_recent_node, $stream_error } from './life.js';

// Listens to a stream for an iteration, which `leave` ends.
function $new_cursor(stream, keepsStream) {
  const isUnusual =
    stream.$output || stream.destroyed || (stream.$is_message && !rules.iteration_destroys_stream);
  if (isUnusual) $needs_recent_node('iterating over this stream');
  let wake = $ignore;
  const onReadable = () => wake();
  stream.on('readable', onReadable);
  const stopWaiting = $when_finished(stream, { writable: false }, (error) => {
    cursor.isOver = true;
    cursor.failure = error;
    wake();
  });
  const cursor = {
    read: () => (stream.destroyed ? null : stream.read()),
    news: () => new Promise((resolve) => (wake = resolve)),
    fail(error) {
      cursor.isOver = true;
      return (cursor.failure = $both_errors(cursor.failure, error));
    },
    leave() {
      const { isOver, failure } = cursor;
      if (!isOver && (!rules.iteration_destroys_stream || stream.$events.error?.length > 1))
        $needs_recent_node('leaving the iteration of this stream early');
      if ((failure || !keepsStream) && (!isOver || stream.$life.autoDestroy)) return $abandon(stream, null);
      stream.off('readable', onReadable);
      stopWaiting();
    },
  };
  return cursor;
}

async function* $generate_chunks(stream, keepsStream) {
  const cursor = $new_cursor(stream, keepsStream);
  try {
    for (;;) {
      const chunk = cursor.read();
      if (!$is_same(chunk, null)) yield chunk;
      else if (cursor.failure) throw cursor.failure;
      else if (cursor.isOver) return;
      else await cursor.news();
    }
  } catch (error) {
    throw cursor.fail(error);
  } finally {
    cursor.leave();
  }
}

// Unlike a generator, this does not await what it hands out.
function $plain_iterator(stream, keepsStream) {
  let cursor,
    isBusy = false,
    isDone = false;
  const leave = (value) => {
    if (!isDone) cursor?.leave();
    isDone = true;
    return { value, done: true };
  };
  const request = (answer) => async (given) => {
    if (isBusy) $refuse("a request to a stream's iterator before the last is answered, on this Node");
    try {
      let step = answer(given);
      for (isBusy = true; !step; step = answer(given)) await cursor.news();
      return step;
    } catch (error) {
      const failure = cursor && !isDone ? cursor.fail(error) : error;
      leave();
      throw failure;
    } finally {
      isBusy = false;
    }
  };
  const next = () => {
    if (isDone) return leave();
    const value = (cursor ??= $new_cursor(stream, keepsStream)).read();
    if ($is_promised(value)) $refuse('iterating over a stream of promises on this Node');
    if (!$is_same(value, null)) return { value, done: false };
    if (cursor.failure) throw cursor.failure;
    return cursor.isOver && leave();
  };
  return {
    __proto__: $builtin('AsyncIterator.prototype'),
    next: request(next),
    return: request(leave),
    throw: request((error) => {
      throw error;
    }),
  };
}

function $is_promised(value) {
  return !$is_unknown(value) && typeof value?.then === 'function';
}

export function $iterate(stream, keepsStream) {
  return (rules.stream_iterator_is_plain ? $plain_iterator : $generate_chunks)(stream, keepsStream);
}

export function $from_iterable(iterable, options) {
  const Readable = $builtin('Readable');
  if ($is_text(iterable) || $is_buffer(iterable)) {
    const whole = new Readable({ objectMode: true, ...options });
    whole._read = () => void [iterable, null].forEach((each) => whole.push(each));
    return whole;
  }
  const isAsync = !!iterable?.[Symbol.asyncIterator];
  if (!isAsync && !iterable?.[Symbol.iterator])
    throw $invalid_type('iterable', 'an instance of Iterable', iterable);
  const iterator = iterable[isAsync ? Symbol.asyncIterator : Symbol.iterator]();
  const stream = new Readable({ objectMode: true, highWaterMark: 1, ...options });
  let isBusy = false;
  const fill = async () => {
    isBusy = true;
    try {
      for (let hasRoom = true; hasRoom;) {
        const step = isAsync ? await iterator.next() : iterator.next();
        if (step.done) return void stream.push(null);
        const chunk = $is_promised(step.value) ? await step.value : step.value;
        if ($is_same(chunk, null)) throw $stream_error('STREAM_NULL_VALUES');
        hasRoom = stream.push(chunk);
      }
      isBusy = false;
    } catch (error) {
      stream.destroy(error);
    }
  };
  const close = async (error) => {
    for (const method of error ? ['throw', 'return'] : ['return']) {
      if (typeof iterator[method] !== 'function') continue;
      const step = await (method === 'throw' ? iterator.throw(error) : iterator.return());
      await step.value;
      if (step.done) return;
    }
  };
  stream._read = () => void (isBusy || fill());
  stream._destroy = (error, done) =>
    void close(error).then(
      () => $tick(done, error),
      (another) => $tick(done, another || error),
    );
  return stream;
}

export function $wrap(stream, source, ownsSource) {
  let isPaused = false;
  source.on('data', (chunk) => {
    if (stream.push(chunk) || !source.pause) return;
    isPaused = true;
    source.pause();
  });
  source.on('end', () => stream.push(null));
  source.on('error', (error) => $fail(stream, error));
  for (const type of ['close', 'destroy']) source.on(type, () => stream.destroy());
  stream._read = () => {
    if (!isPaused || !source.resume) return;
    isPaused = false;
    source.resume();
  };
  if (ownsSource)
    stream._destroy = (error, done) => {
      $abandon(source, error);
      done(error);
    };
  if (!source.$events) $refuse('wrapping a stream that is no EventEmitter');
  for (const name of $own_keys(source))
    if (typeof name === 'string' && typeof source[name] === 'function' && stream[name] === undefined)
      stream[name] = source[name].bind(source);
  return stream;
}
