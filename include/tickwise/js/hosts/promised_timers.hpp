#pragma once

#include <tickwise/js/hosts/declare.hpp>

// Node's lib/timers/promises.js.

namespace tickwise::javascript::hosts {

inline constexpr member promised_timer_helpers[] = {
    {"timer_options", R"js(function (given, delay) {
      const {signal, ref = true} = %node < 14 ? {} : %options(given, 'a promised timer', 'signal', 'ref');
      if (delay !== undefined && typeof delay !== 'number')
        %refuse('a promised timer whose delay is no number');
      if (given === null || typeof ref !== 'boolean') %refuse('this form of the options of a promised timer');
      return {signal: %signal_option(signal), ref};
    })js"},
    {"promised_timer", R"js(function (start, clear, value, {signal, ref}) {
      if (signal?.%aborted) return Promise.reject(%abort_error(signal));
      let stopWatching;
      const timed = new Promise((resolve, reject) => {
        const handle = start(() => resolve(value));
        if (!ref) handle.unref();
        stopWatching = signal && %on_abort(signal, () => {
          clear(handle);
          reject(%abort_error(signal));
        });
      });
      if (!signal) return timed;
      if (%node < 16) return timed.finally(stopWatching);
      // SafePromisePrototypeFinally goes through a subclass, whose promises take longer to adopt.
      class SafePromise extends Promise {}
      return new Promise((resolve, reject) =>
        new SafePromise((a, b) => timed.then(a, b)).finally(stopWatching).then(resolve, reject));
    })js"},
    {"promised_timeout", R"js(function (delay, value, options) {
      const start = (done) => setTimeout(done, delay);
      return %promised_timer(start, clearTimeout, value, %timer_options(options, delay));
    })js"},
    {"promised_immediate", R"js(function (value, options) {
      return %promised_timer(setImmediate, clearImmediate, value, %timer_options(options));
    })js"}};

inline constexpr member promised_timers[] = {
    {"setTimeout", "%promised_timeout"},
    {"setImmediate", "%promised_immediate"},
    {"setInterval", R"js(async function* (delay, value, options) {
      const {signal, ref} = %timer_options(options, delay);
      if (signal?.%aborted) throw %abort_error(signal);
      let owed = 0, wake;
      const rouse = (outcome) => {
        wake?.(outcome());
        wake = undefined;
      };
      const interval = setInterval(() => {
        ++owed;
        rouse(%ignore);
      }, delay);
      if (!ref) interval.unref();
      const stopWatching = signal && %on_abort(signal, () => {
        clearInterval(interval);
        rouse(() => Promise.reject(%abort_error(signal)));
      });
      try {
        while (!signal?.%aborted) {
          if (owed === 0) await new Promise((resolve) => (wake = resolve));
          for (; owed > 0; --owed) yield value;
        }
        throw %abort_error(signal);
      } finally {
        clearInterval(interval);
        stopWatching?.();
      }
    })js"},
    {"scheduler", R"js({
      %is_scheduler: true,
      wait(delay, options) {
        return this.%is_scheduler ? %promised_timeout(delay, undefined, options) : %wrong_receiver();
      },
      yield() { return this.%is_scheduler ? %promised_immediate() : %wrong_receiver(); },
    })js"},
};

inline constexpr builtin promised_timer_builtins[] = {{"node:timers/promises", promised_timers},
                                                      {"%", promised_timer_helpers}};

}  // namespace tickwise::javascript::hosts
