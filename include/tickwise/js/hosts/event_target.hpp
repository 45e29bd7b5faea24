#pragma once

#include <tickwise/js/hosts/declare.hpp>

// DOM, "Events", and where Node's lib/internal/event_target.js departs from it. A host object that must know
// when its listeners change has a function in its slot `on_listeners`.

namespace tickwise::javascript::hosts {

inline constexpr member event_target_helpers[] = {
    {"entries", "function (target, type) { return target.%handlers?.[type] ?? []; }"},
    {"set_entries", R"js(function (target, type, entries) {
      (target.%handlers ??= {__proto__: null})[type] = entries;
      if (target === %window) %watch_window(type);
      if (target.%on_listeners) %call(target.%on_listeners, target, type, entries.length);
    })js"},
    {"find_entry", R"js(function (target, type, callback, capture) {
      return %entries(target, type).find((each) => each.callback === callback && each.capture === capture);
    })js"},
    {"add_entry", R"js(function (target, type, entry) {
      const others = %entries(target, type);
      if (others.length === 0 || !%find_entry(target, type, entry.callback, entry.capture))
        %set_entries(target, type, [...others, entry]);
    })js"},
    {"remove_entry", R"js(function (target, type, entry) {
      const entries = %entries(target, type), at = entries.indexOf(entry);
      if (at < 0) return;
      entry.isRemoved = true;
      entry.next = entries[at + 1];
      %set_entries(target, type, %without(entries, entry));
    })js"},
    {"call_entry", R"js(function (target, event, entry) {
      if (entry.once) %remove_entry(target, event.type, entry);
      event.%is_passive = entry.passive && (%node === 0 || %node > 20);
      const {callback} = entry, argument = entry.wantsData ? event.%sent : event;
      if (%node > 0 && typeof callback !== 'function' && !callback.handleEvent) return;
      try {
        const result = typeof callback === 'function'
          ? %call(callback, target, argument) : callback.handleEvent(argument);
        if (%node === 0) return;
        // Node takes the dispatch to be over once the first listener has returned.
        %leave_target(event);
        if (%is_object(result) && typeof result.then === 'function') result.then(undefined, %throw_soon);
      } catch (error) {
        if (%node >= 15) %throw_soon(error);
        else %report(error);
      }
    })js"},
    {"leave_target", R"js(function (event) {
      return %expose(event, {currentTarget: %node > 0 && %node < 20 ? event.target : null, eventPhase: 0});
    })js"},
    {"throw_soon", "function (error) { %tick(() => { throw error; }); }"},
    // Node walks the live list, and looks up each listener's successor before it calls it.
    {"dispatch_in_node", R"js(function (target, event) {
      %expose(event, {currentTarget: target, eventPhase: 2});
      for (let entry = %entries(target, event.type)[0], next; entry && !event.%is_cut_off; entry = next) {
        const entries = %entries(target, event.type);
        next = entry.isRemoved ? entry.next : entries[entries.indexOf(entry) + 1];
        if (!entry.isRemoved) %call_entry(target, event, entry);
      }
    })js"},
    // Calls the listeners whose `capture` is the one given, or all of them if it is undefined.
    {"dispatch_at", R"js(function (at, event, capture, isTask) {
      const entries = event.%is_stopped ? [] : %entries(at, event.type);
      for (let i = 0; i < entries.length && !event.%is_cut_off; ++i) {
        if (entries[i].isRemoved || (capture !== undefined && entries[i].capture !== capture)) continue;
        const onTheWay = capture ? 1 : 3;
        %expose(event, {currentTarget: at, eventPhase: at === event.target ? 2 : onTheWay});
        %call_entry(at, event, entries[i]);
        if (isTask) %run_jobs();
      }
    })js"},
    // Outside the tree of nodes Chromium has no capture phase, and may leave a stopped event so.
    {"dispatch_outside_tree", R"js(function (target, event, isTask) {
      const capturesFirst = target.%has_captured && !%v8;
      if (capturesFirst) %dispatch_at(target, event, true, isTask);
      %dispatch_at(target, event, capturesFirst ? false : undefined, isTask);
      event.%may_stay_stopped = event.%is_stopped;
    })js"},
    {"dispatch_in_tree", R"js(function (target, event, isTask) {
      const path = [];
      for (let at = target; at; at = at.%parent ?? at.%view) path[path.length] = at;
      for (let i = path.length; i-- > 0; ) %dispatch_at(path[i], event, true, isTask);
      for (let i = 0; i < (event.bubbles ? path.length : 1); ++i) %dispatch_at(path[i], event, false, isTask);
    })js"},
    // `isTask` says that no script is running, so that a browser runs the jobs after each listener.
    {"dispatch", R"js(function (target, event, isTask) {
      event.%is_in_flight = true;
      %expose(event, {target});
      if (%node > 0) {
        %dispatch_in_node(target, event);
      } else {
        if (target.%children || target.%view) %dispatch_in_tree(target, event, isTask);
        else %dispatch_outside_tree(target, event, isTask);
        event.%is_stopped = event.%is_cut_off = false;
      }
      event.%is_in_flight = event.%is_passive = false;
      return !%leave_target(event).defaultPrevented;
    })js"},
    {"start_event", R"js(function (event, type, options, fields) {
      return %expose(event, {type: `${type}`, bubbles: !!options?.bubbles, cancelable: !!options?.cancelable,
                             defaultPrevented: false, target: null, currentTarget: null, eventPhase: 0,
                             isTrusted: false}, fields);
    })js"},
    // For the constructors of events.
    {"construct_event", R"js(function (event, maker, type, options, fields) {
      if (!maker) %needs_new();
      if (%is_same(type, undefined)) %refuse('an event without a type');
      if (!%is_builtin(maker)) %check_event_subclass(maker.prototype, fields);
      return %start_event(event, type, options, fields);
    })js"},
    // The model's attributes are an event's own, so they would hide those of a subclass.
    {"check_event_subclass", R"js(function (prototype, fields) {
      const names = 'type bubbles cancelable defaultPrevented target currentTarget eventPhase'.split(' ');
      if (fields) names.push(...%own_keys(fields));
      for (let at = prototype; !%is_builtin(at); at = %prototype_of(at))
        for (const name of names)
          if (%attributes(at, name) >= 0) %refuse(`a subclass that overrides the ${name} of an event`);
    })js"},
    // DOM, "default passive value".
    {"is_passive_by_default", R"js(function (target, type) {
      return (target === %window || target.%view || target.%tag === 'html' || target.%tag === 'body') &&
        %is_among(type, 'wheel mousewheel touchstart touchmove');
    })js"},
    // Node and Chromium remove whichever entry has the listener by then, and Node even one that came before.
    {"remove_on_abort", R"js(function (signal, target, type, entry) {
      const find = () => %find_entry(target, type, entry.callback, entry.capture);
      if (%node === 0 && find()) return;
      %on_abort(signal, () => {
        const found = find();
        if (found && (found === entry || %v8)) %remove_entry(target, type, found);
      });
    })js"},
    // An event that the host makes.
    {"host_event", R"js(function (name, type, fields) {
      const event = {__proto__: %builtin(`${name}.prototype`)};
      return %expose(%start_event(event, type, null, {isTrusted: true}), fields);
    })js"},
    // HTML, "event handlers": `onx` takes its place among the listeners when it is first given a function.
    {"handler_attribute", R"js(function (type) {
      const entryOf = (target) => %entries(target ?? %window, type).find((each) => each.isAttribute);
      return {
        get() { return entryOf(this)?.handler ?? null; },
        set(handler) {
          const target = this ?? %window;
          let entry = entryOf(target);
          if (typeof handler !== 'function') return %remove_entry(target, type, entry);
          const callback = (event) => %call_handler(entry.handler, target, event);
          if (!entry) %add_entry(target, type, (entry = {callback, capture: false, isAttribute: true}));
          entry.handler = handler;
          if (type === 'message' && target.%port !== undefined) target.start();
        },
      };
    })js"},
    {"call_handler", R"js(function (handler, target, event) {
      const isError = target === %window && event.type === 'error' && event.isTrusted;
      const result = !isError ? %call(handler, target, event)
        : %call(handler, target, event.message, event.filename, event.lineno, event.colno, event.error);
      if (%node === 0 && %is_same(result, isError)) event.preventDefault();
      return result;
    })js"}};

inline constexpr member event_target_members[] = {
    {"addEventListener", R"js(function (type, callback, given) {
      const target = this ?? %window, name = `${type}`;
      const {capture, once, passive, signal} = %is_object(given) ? given : {capture: given};
      if (arguments.length < 2) throw new TypeError(%unknown_text());
      if (callback === null || callback === undefined) return;
      if (signal !== undefined && %signal_option(signal).%aborted) return;
      if (!%is_object(callback)) %check_function(callback, 'listener');
      const entry = {callback, capture: !!capture, once, passive};
      if (%node === 0) entry.passive ??= %is_passive_by_default(target, name);
      if (capture) target.%has_captured = true;
      if (signal) %remove_on_abort(signal, target, name, entry);
      %add_entry(target, name, entry);
    })js"},
    {"removeEventListener", R"js(function (type, callback, given) {
      const target = this ?? %window, capture = %is_object(given) ? !!given.capture : %node === 0 && !!given;
      %remove_entry(target, `${type}`, %find_entry(target, `${type}`, callback, capture));
    })js"},
    {"dispatchEvent", R"js(function (event) {
      if (!(event instanceof Event) || !event.type) %refuse('dispatching anything but an initialised Event');
      if (event.%is_in_flight) %refuse('dispatching an event that is being dispatched');
      if (event.%may_stay_stopped) %refuse('dispatching again an event that was stopped outside the DOM');
      if (event.%is_mouse && event.type === 'click') %check_activation(this);
      return %dispatch(this ?? %window, %expose(event, {isTrusted: false}), false);
    })js"}};

inline constexpr member event_members[] = {
    {"preventDefault", R"js(function () {
      if (this.cancelable && !this.%is_passive) %expose(this, {defaultPrevented: true});
    })js"},
    {"stopPropagation", "function () { this.%is_stopped = true; }"},
    {"stopImmediatePropagation", "function () { this.%is_stopped = this.%is_cut_off = true; }"},
    {"initEvent", R"js(function (type, bubbles, cancelable) {
      if (!this.%is_in_flight) %start_event(this, type, {bubbles, cancelable});
    })js"},
    getter("timeStamp", "function () { return %unknown_number(); }")};

inline constexpr member event_target_class[] = {{"()", "function () { if (!new.target) %needs_new(); }"}};
inline constexpr member event_class[] = {
    {"()", "function (type, options) { %construct_event(this, new.target, type, options); }"},
    {"NONE", "0"},
    {"CAPTURING_PHASE", "1"},
    {"AT_TARGET", "2"},
    {"BUBBLING_PHASE", "3"}};
inline constexpr member custom_event_class[] = {{"()", R"js(function (type, options) {
  const detail = %is_same(options?.detail, undefined) ? null : options.detail;
  %construct_event(this, new.target, type, options, {detail});
})js"}};
inline constexpr member custom_event_members[] = {
    {"initCustomEvent", R"js(function (type, bubbles, cancelable, detail = null) {
      if (!this.%is_in_flight) %start_event(this, type, {bubbles, cancelable}, {detail});
    })js"}};

inline constexpr member event_globals[] = {object_member("EventTarget"), object_member("Event"),
                                           object_member("CustomEvent")};

inline constexpr builtin event_target_builtins[] = {
    {"globalThis", event_globals},
    {"EventTarget", event_target_class},
    {"EventTarget.prototype", event_target_members},
    {"Event", event_class},
    {"Event.prototype", event_members},
    {"CustomEvent", custom_event_class, "Event"},
    {"CustomEvent.prototype", custom_event_members, "Event.prototype"},
    {"%", event_target_helpers}};

}  // namespace tickwise::javascript::hosts
