// Node's lib/timers/promises.js.
import { define, rules } from '../declare.js';
import { $on_abort, $signal_option } from '../common/abort.js';
import { $abort_error } from '../common/errors.js';
import { $ignore, $options } from '../common/primitives.js';
import { $refuse } from '../language/intrinsics.js';
import { $wrong_receiver } from '../language/reflection.js';

define('node:timers/promises', {
  setTimeout: $promised_timeout,
  setImmediate: $promised_immediate,
  async *setInterval(delay, value, options) {
    const { signal, ref } = $timer_options(options, delay);
    if (signal?.$aborted) throw $abort_error(signal);
    let owed = 0,
      wake;
    const rouse = (outcome) => {
      wake?.(outcome());
      wake = undefined;
    };
    const interval = setInterval(() => {
      ++owed;
      rouse($ignore);
    }, delay);
    if (!ref) interval.unref();
    const stopWatching =
      signal &&
      $on_abort(signal, () => {
        clearInterval(interval);
        rouse(() => Promise.reject($abort_error(signal)));
      });
    try {
      while (!signal?.$aborted) {
        if (owed === 0) await new Promise((resolve) => (wake = resolve));
        for (; owed > 0; --owed) yield value;
      }
      throw $abort_error(signal);
    } finally {
      clearInterval(interval);
      stopWatching?.();
    }
  },
  scheduler: {
    $is_scheduler: true,
    get constructor() {
      return $refuse('the class of scheduler');
    },
    wait(delay, options) {
      return this.$is_scheduler ? $promised_timeout(delay, undefined, options) : $wrong_receiver();
    },
    yield() {
      return this.$is_scheduler ? $promised_immediate() : $wrong_receiver();
    },
  },
});

function $timer_options(given, delay) {
  const { signal, ref = true } = !rules.takes_signals
    ? {}
    : $options(given, 'a promised timer', 'signal', 'ref');
  if (delay !== undefined && typeof delay !== 'number') $refuse('a promised timer whose delay is no number');
  if (given === null || typeof ref !== 'boolean') $refuse('this form of the options of a promised timer');
  return { signal: $signal_option(signal), ref };
}

function $promised_timer(start, clear, value, { signal, ref }) {
  if (signal?.$aborted) return Promise.reject($abort_error(signal));
  let stopWatching;
  const timed = new Promise((resolve, reject) => {
    const handle = start(() => resolve(value));
    if (!ref) handle.unref();
    stopWatching =
      signal &&
      $on_abort(signal, () => {
        clear(handle);
        reject($abort_error(signal));
      });
  });
  if (!signal) return timed;
  if (!rules.timers_use_safe_finally) return timed.finally(stopWatching);
  // SafePromisePrototypeFinally goes through a subclass, whose promises take longer to adopt.
  class SafePromise extends Promise {}
  return new Promise((resolve, reject) =>
    new SafePromise((a, b) => timed.then(a, b)).finally(stopWatching).then(resolve, reject),
  );
}

export function $promised_timeout(delay, value, options) {
  const start = (done) => setTimeout(done, delay);
  return $promised_timer(start, clearTimeout, value, $timer_options(options, delay));
}

export function $promised_immediate(value, options) {
  return $promised_timer(setImmediate, clearImmediate, value, $timer_options(options));
}
