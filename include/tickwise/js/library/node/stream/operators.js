// The methods that treat a readable stream as a sequence, and hand on one chunk at a time.
import { define } from '../../declare.js';
import {
  $abort_error,
  $check_function,
  $check_integer,
  $invalid_type,
  $node_error,
  $out_of_range,
} from '../../common/errors.js';
import { $is_same } from '../../common/primitives.js';
import { $refuse } from '../../language/intrinsics.js';
import { $check_signal } from './finished.js';
import { $from_iterable } from './iteration.js';

define(
  'Readable.prototype',
  {
    async toArray(options = undefined) {
      const all = [],
        checkSignal = $signal_check(options);
      for await (const chunk of this) {
        checkSignal();
        all.push(chunk);
      }
      return all;
    },
    map(convert, options = undefined) {
      return $from_iterable($mapped(this, convert, options));
    },
    filter(keeps, options = undefined) {
      return $from_iterable($filtered(this, keeps, options));
    },
    flatMap(convert, options = undefined) {
      return $from_iterable($flattened($mapped(this, convert, options)));
    },
    async forEach(act, options = undefined) {
      $check_function(act, 'fn');
      const discarding = async (...values) => (await act(...values), $nothing);
      for await (const each of $mapped(this, discarding, options)) void each;
    },
    find(fits, options = undefined) {
      return $first_fit(this, fits, options, (chunk) => chunk, undefined);
    },
    some(fits, options = undefined) {
      return $first_fit(this, fits, options, () => true, false);
    },
    async every(fits, options = undefined) {
      $check_function(fits, 'fn');
      const fails = async (...values) => !(await fits(...values));
      return !(await $first_fit(this, fails, options, () => true, false));
    },
    async reduce(combine, ...rest) {
      $check_function(combine, 'reducer');
      $signal_check(rest[1]);
      if (rest[1]?.signal) $refuse("a signal in a stream's reduce");
      const sums = rest.slice(0, 1),
        ending = new AbortController();
      try {
        for await (const chunk of this)
          sums[0] = sums.length === 0 ? chunk : await combine(sums[0], chunk, { signal: ending.signal });
      } finally {
        ending.abort();
      }
      if (sums.length > 0) return sums[0];
      throw $node_error(TypeError, 'ERR_MISSING_ARGS', 'Reduce of an empty stream requires an initial value');
    },
    drop(count, options = undefined) {
      const checkSignal = $signal_check(options);
      return $from_iterable($stretch(this, $checked_count(count), undefined, checkSignal));
    },
    take(count, options = undefined) {
      const checkSignal = $signal_check(options);
      return $from_iterable($stretch(this, 0, $checked_count(count), checkSignal));
    },
  },
  { on: 'exact_streams' },
);

// Gives the function that throws once the signal among the options has aborted.
function $signal_check(options) {
  if (typeof (options ?? {}) !== 'object') throw $invalid_type('options', 'of type object', options);
  const signal = options?.signal;
  if (signal !== undefined && signal !== null) $check_signal(signal, 'options.signal');
  return () => {
    if (signal?.aborted) throw $abort_error(signal);
  };
}

function $checked_count(given) {
  const count = Number(given) || 0;
  if (count < 0) throw $out_of_range('number', '>= 0', count);
  return count;
}

// What a conversion gives for a chunk that it drops, and what follows the last result.
const $nothing = Symbol();
const $no_more = Symbol();

// One side waits until the other opens it.
function $new_gate() {
  let waiter;
  return {
    wait: () => new Promise((resolve) => (waiter = resolve)),
    open() {
      waiter?.();
      waiter = undefined;
    },
  };
}

function $mapped(stream, convert, options) {
  $check_function(convert, 'fn');
  $signal_check(options);
  const width = $check_integer(Math.floor(options?.concurrency ?? 1), 'options.concurrency', 1),
    spare = $check_integer(Math.floor(options?.highWaterMark ?? width - 1), 'options.highWaterMark', 0);
  return $results_of(stream, convert, options?.signal, width, width + spare);
}

// Converts up to `width` chunks at once, and holds up to `room` results, which it gives in the order of the chunks.
async function* $results_of(stream, convert, source, width, room) {
  const context = { signal: AbortSignal.any(source ? [source] : []) },
    results = [],
    [forResult, forRoom] = [$new_gate(), $new_gate()];
  let busy = 0,
    isOver = false;
  const checkSignal = () => {
    if (context.signal.aborted) throw $abort_error();
  };
  const hasRoom = () => busy < width && results.length < room;
  const offerRoom = () => !isOver && hasRoom() && forRoom.open();
  const hold = (compute) => {
    let result;
    try {
      result = Promise.resolve(compute());
    } catch (error) {
      result = Promise.reject(error);
    }
    const settle = (hasFailed) => () => {
      --busy;
      isOver ||= hasFailed;
      offerRoom();
    };
    ++busy;
    result.then(settle(false), settle(true));
    results.push(result);
  };
  const feed = async () => {
    try {
      for await (const chunk of stream) {
        if (isOver) return;
        checkSignal();
        hold(() => convert(chunk, context));
        forResult.open();
        if (!isOver && !hasRoom()) await forRoom.wait();
      }
      results.push($no_more);
    } catch (error) {
      hold(() => Promise.reject(error));
    } finally {
      isOver = true;
      forResult.open();
    }
  };
  feed();
  try {
    for (;;) {
      while (results.length === 0) await forResult.wait();
      const result = await results[0];
      if ($is_same(result, $no_more)) return;
      checkSignal();
      if (!$is_same(result, $nothing)) yield result;
      results.shift();
      offerRoom();
    }
  } finally {
    isOver = true;
    forRoom.open();
  }
}

function $filtered(stream, keeps, options) {
  $check_function(keeps, 'fn');
  return $mapped(
    stream,
    async (chunk, context) => ((await keeps(chunk, context)) ? chunk : $nothing),
    options,
  );
}

async function $first_fit(stream, fits, options, answer, otherwise) {
  for await (const chunk of $filtered(stream, fits, options)) return answer(chunk);
  return otherwise;
}

async function* $flattened(groups) {
  for await (const group of groups) yield* group;
}

// With no `end` it goes on for as long as the stream does.
async function* $stretch(stream, start, end, checkSignal) {
  let seen = 0;
  checkSignal();
  for await (const chunk of stream) {
    checkSignal();
    if (seen >= start && !(seen >= end)) yield chunk;
    if (++seen >= end) return;
  }
}
