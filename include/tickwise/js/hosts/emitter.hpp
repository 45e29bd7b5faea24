#pragma once

#include <tickwise/js/hosts/declare.hpp>

// Node's EventEmitter. A list of listeners is replaced, never changed, so `emit` walks the one it began with.
// A host object that must know of new listeners has a function in its slot `on_listener`.

namespace tickwise::javascript::hosts {

inline constexpr member emitter_helpers[] = {
    // An object that never ran the constructor shares the listeners of an emitter that it inherits from.
    {"events_of", R"js(function (emitter) {
      while (emitter && !emitter.%events && !%is_builtin(emitter)) emitter = %prototype_of(emitter);
      return emitter?.%events;
    })js"},
    {"listeners",
     "function (emitter, type) { return (emitter.%events ?? %events_of(emitter))?.[type] ?? []; }"},
    // For a program that asks: Node listens to its own emitters too.
    {"known_listeners", R"js(function (emitter, type) {
      const isHeard = emitter === %process && %is_among(type, 'newListener removeListener warning');
      if (isHeard || emitter.%on_listener) %refuse("the listeners of the host's own emitters");
      return %listeners(emitter, type);
    })js"},
    {"add_listener", R"js(function (emitter, type, listener, goesFirst) {
      %check_function(listener, 'listener');
      const events = (emitter.%events ??= %events_of(emitter) ?? {__proto__: null});
      if (events.newListener) emitter.emit('newListener', type, listener.listener ?? listener);
      const others = events[type] ?? [];
      events[type] = goesFirst ? [listener, ...others] : [...others, listener];
      if (emitter === %process) %watch_process(type);
      if (emitter.%on_listener) %call(emitter.%on_listener, emitter, type);
      return emitter;
    })js"},
    {"once_wrapper", R"js(function (emitter, type, listener) {
      %check_function(listener, 'listener');
      let hasFired = false;
      const wrapper = (...values) => {
        if (hasFired) return;
        emitter.removeListener(type, wrapper);
        hasFired = true;
        return %call(listener, emitter, ...values);
      };
      wrapper.listener = listener;
      return wrapper;
    })js"},
    {"unhandled_error", R"js(function (error) {
      if (error instanceof Error) return error;
      const wrapped = %node_error(Error, 'ERR_UNHANDLED_ERROR', `Unhandled error. (${%inspect(error)})`);
      wrapped.context = error;
      return wrapped;
    })js"},
    {"capture_rejection", R"js(function (emitter, result, type, values) {
      if (typeof result?.then !== 'function') return;
      result.then(undefined, (error) => %tick(() => {
        const custom = emitter[Symbol.for('nodejs.rejection')];
        if (typeof custom === 'function') return %call(custom, emitter, error, type, ...values);
        emitter.%captures = false;
        try {
          emitter.emit('error', error);
        } finally {
          emitter.%captures = true;
        }
      }));
    })js"}};

inline constexpr member emitter_members[] = {
    {"on", "function (type, listener) { return %add_listener(this, type, listener, false); }"},
    {"emit", R"js(function (type, ...values) {
      const listeners = (this.%events ?? %events_of(this))?.[type];
      if (!listeners && type === 'error') throw %unhandled_error(values[0]);
      for (let i = 0; listeners && i < listeners.length; ++i) {
        const result = %call(listeners[i], this, ...values);
        if (this.%captures) %capture_rejection(this, result, type, values);
      }
      return !!listeners;
    })js"},
    {"once", R"js(function (type, listener) {
      this.on(type, %once_wrapper(this, type, listener));
      return this;
    })js"},
    {"removeListener", R"js(function (type, listener) {
      %check_function(listener, 'listener');
      const all = %listeners(this, type);
      let at = all.length - 1;
      while (at >= 0 && all[at] !== listener && all[at].listener !== listener) --at;
      if (at < 0) return this;
      this.%events ??= %events_of(this);
      if (all.length === 1) delete this.%events[type];
      else this.%events[type] = all.filter((each, i) => i !== at);
      if (this.%events.removeListener)
        this.emit('removeListener', type, all.length === 1 ? (all[0].listener ?? listener) : listener);
      return this;
    })js"},
    {"addListener", "%builtin('EventEmitter.prototype').on"},
    {"off", "%builtin('EventEmitter.prototype').removeListener"},
    {"prependListener", "function (type, listener) { return %add_listener(this, type, listener, true); }"},
    {"prependOnceListener", R"js(function (type, listener) {
      this.prependListener(type, %once_wrapper(this, type, listener));
      return this;
    })js"},
    {"removeAllListeners", R"js(function (...named) {
      const events = %events_of(this) ?? {};
      const others = %own_keys(events).filter((type) => type !== 'removeListener');
      for (const type of named.length > 0 ? [named[0]] : [...others, 'removeListener']) {
        if (!events.removeListener) delete events[type];
        for (const listener of [...%listeners(this, type)].reverse()) this.removeListener(type, listener);
      }
      return this;
    })js"},
    {"listenerCount", R"js(function (type, only) {
      if (only !== undefined) %refuse('the second argument of listenerCount');
      return %known_listeners(this, type).length;
    })js"},
    {"listeners",
     "function (type) { return %known_listeners(this, type).map((each) => each.listener ?? each); }"},
    {"rawListeners", "function (type) { return [...%known_listeners(this, type)]; }"},
    {"eventNames", R"js(function () {
      if (this === %process || this.%on_listener) %refuse("eventNames of the host's own emitters");
      return %own_keys(%events_of(this) ?? {});
    })js"},
    // Going past the maximum only makes Node write a warning.
    {"setMaxListeners", R"js(function (most) {
      if (typeof most !== 'number' || !(most >= 0)) %refuse('this argument of setMaxListeners');
      this.%most_listeners = most;
      return this;
    })js"},
    {"getMaxListeners", R"js(function () {
      return this.%most_listeners ?? %builtin('EventEmitter').defaultMaxListeners;
    })js"}};

inline constexpr member emitter_class[] = {
    {"()", R"js(function (options) {
      this.%events ??= {__proto__: null};
      this.%captures = %node >= 12 && !!options?.captureRejections;
    })js"},
    object_member("EventEmitter"),
    {"defaultMaxListeners", "10"},
    {"listenerCount", "function (emitter, type) { return %known_listeners(emitter, type).length; }"},
    {"captureRejectionSymbol", "Symbol.for('nodejs.rejection')"},
    // From Node 14 on it is an async function, which adopts the promise and so takes two jobs more.
    member{"once", "%await_event"}.until(13),
    {"once",
     R"js(async function (emitter, type, options) { return %await_event(emitter, type, options); })js"},
    {"on", "%event_iterator"}};

inline constexpr member event_waiting_helpers[] = {
    // Listens to an emitter or an event target, and returns the function that stops it.
    {"listen", R"js(function (source, type, listener) {
      const [add, remove] = typeof source.on === 'function'
        ? ['on', 'removeListener'] : ['addEventListener', 'removeEventListener'];
      if (typeof source[add] !== 'function') %refuse('waiting for an event of something that has none');
      source[add](type, listener);
      return () => source[remove](type, listener);
    })js"},
    {"watch_events", R"js(function (source, type, options, onEvent, onError) {
      const signal = %node < 14 ? undefined
        : %signal_option(%options(options, 'events.on and once', 'signal').signal);
      if (signal?.%aborted) throw %abort_error(signal);
      const stops = [%listen(source, type, (...values) => onEvent(values))];
      if (type !== 'error' && typeof source.on === 'function') stops.push(%listen(source, 'error', onError));
      if (signal) stops.push(%on_abort(signal, () => onError(%abort_error(signal))));
      return () => stops.forEach((stop) => stop());
    })js"},
    {"await_event", R"js(function (source, type, options) {
      let resolve, reject;
      const promise = new Promise((...settlers) => ([resolve, reject] = settlers));
      const stopAnd = (settle) => (outcome) => {
        stop();
        settle(outcome);
      };
      const stop = %watch_events(source, type, options, stopAnd(resolve), stopAnd(reject));
      return promise;
    })js"},
    {"event_iterator", R"js(function (source, type, options) {
      const unread = [], readers = [], end = () => ({value: undefined, done: true});
      let failure = null, isOver = false;
      const close = () => {
        stop();
        isOver = true;
        for (const {resolve} of readers.splice(0)) resolve(end());
        return Promise.resolve(end());
      };
      const stop = %watch_events(source, type, options, (value) => {
        if (readers.length > 0) readers.shift().resolve({value, done: false});
        else unread.push(value);
      }, (error) => {
        if (readers.length > 0) readers.shift().reject(error);
        else failure = error;
        close();
      });
      const next = () => new Promise((resolve, reject) => {
        if (unread.length > 0) return resolve({value: unread.shift(), done: false});
        if (failure) reject(failure);
        else if (isOver) resolve(end());
        else readers.push({resolve, reject});
        failure = null;
      });
      return {next, return: close, throw: () => %refuse('throw on the iterator of events.on'),
              [Symbol.asyncIterator]() { return this; }};
    })js"}};

inline constexpr builtin emitter_builtins[] = {{"EventEmitter", emitter_class},
                                               {"EventEmitter.prototype", emitter_members},
                                               {"%", emitter_helpers},
                                               {"%", event_waiting_helpers}};

}  // namespace tickwise::javascript::hosts
