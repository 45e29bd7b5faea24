// The methods that treat a readable stream as a sequence, and take one chunk at a time.
import { define } from '../../declare.js';
import { $abort_error, $invalid_type, $out_of_range } from '../../common/errors.js';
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
