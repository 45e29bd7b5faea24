// DOM, "Events", and where Node's lib/internal/event_target.js departs from it. A host object that must know
// when its listeners change has a function in its slot `on_listeners`.
import { $call, builtin, define, rules } from '../declare.js';
import { $dispatch_click } from '../browser/clicks.js';
import { $watch_window } from '../browser/window.js';
import {
  $attributes,
  $builtin,
  $is_builtin,
  $is_object,
  $own_keys,
  $prototype_of,
  $refuse,
  $v8,
} from '../language/intrinsics.js';
import { $unknown_number, $unknown_text } from '../language/unknowns.js';
import { $on_abort, $signal_option } from './abort.js';
import { $invalid_type, $needs_arguments, $needs_new, $refuse_unless } from './errors.js';
import {
  $expose,
  $ignore,
  $is_among,
  $is_record,
  $is_same,
  $report,
  $run_jobs,
  $window,
  $without,
} from './primitives.js';
import { $tick } from './timers.js';

define('EventTarget.prototype', {
  addEventListener(type, callback, given) {
    const target = this ?? $window,
      name = `${type}`;
    const { capture, once, passive, signal } = $is_object(given) ? given : { capture: given };
    $needs_arguments(arguments, 2);
    if (callback === null || callback === undefined) return;
    if (signal !== undefined && $signal_option(signal).$aborted) return;
    if (!$is_object(callback))
      throw rules.in_node
        ? $invalid_type('listener', 'an instance of EventListener', callback)
        : new TypeError($unknown_text());
    const entry = { callback, capture: !!capture, once, passive };
    if (rules.in_browser) entry.passive ??= $is_passive_by_default(target, name);
    if (capture) target.$has_captured = true;
    if (signal) $remove_on_abort(signal, target, name, entry);
    $add_entry(target, name, entry);
  },
  removeEventListener(type, callback, given) {
    $needs_arguments(arguments, 2);
    $refuse_unless(callback == null || $is_object(callback), 'removeEventListener');
    const target = this ?? $window,
      capture = $is_object(given) ? !!given.capture : rules.in_browser && !!given;
    $remove_entry(target, `${type}`, $find_entry(target, `${type}`, callback, capture));
  },
  dispatchEvent(event) {
    if (!(event instanceof Event) || !event.type) $refuse('dispatching anything but an initialised Event');
    if (event.$is_in_flight) $refuse('dispatching an event that is being dispatched');
    if (event.$may_stay_stopped) $refuse('dispatching again an event that was stopped outside the DOM');
    const send = event.$is_mouse && event.type === 'click' ? $dispatch_click : $dispatch;
    return send(this ?? $window, $expose(event, { isTrusted: false }), false);
  },
});

define('Event.prototype', {
  preventDefault() {
    if (this.cancelable && !this.$is_passive) $expose(this, { defaultPrevented: true });
  },
  stopPropagation() {
    this.$is_stopped = true;
  },
  stopImmediatePropagation() {
    this.$is_stopped = this.$is_cut_off = true;
  },
  initEvent(type, bubbles, cancelable) {
    $needs_arguments(arguments, 1);
    if (!this.$is_in_flight) $start_event(this, type, { bubbles, cancelable });
  },
  get timeStamp() {
    return $unknown_number();
  },
});

define('EventTarget', {
  '()': function () {
    if (!new.target) $needs_new();
  },
});

define('Event', {
  '()': function (type, options) {
    $construct_event(this, new.target, type, options);
  },
  NONE: 0,
  CAPTURING_PHASE: 1,
  AT_TARGET: 2,
  BUBBLING_PHASE: 3,
});

define(
  'CustomEvent',
  {
    '()': function (type, options) {
      const detail = $is_same(options?.detail, undefined) ? null : options.detail;
      $construct_event(this, new.target, type, options, { detail });
    },
  },
  { parent: 'Event' },
);

define(
  'CustomEvent.prototype',
  {
    initCustomEvent(type, bubbles, cancelable, detail = null) {
      $needs_arguments(arguments, 1);
      if (!this.$is_in_flight) $start_event(this, type, { bubbles, cancelable }, { detail });
    },
  },
  { parent: 'Event.prototype' },
);

define('globalThis', {
  EventTarget: builtin('EventTarget'),
  Event: builtin('Event'),
  CustomEvent: builtin('CustomEvent'),
});

export function $entries(target, type) {
  return target.$handlers?.[type] ?? [];
}

function $set_entries(target, type, entries) {
  (target.$handlers ??= { __proto__: null })[type] = entries;
  if (target === $window) $watch_window(type);
  else if (type === 'resourcetimingbufferfull') $refuse(`the '${type}' event`);
  if (target.$on_listeners) $call(target.$on_listeners, target, type, entries.length);
}

export function $find_entry(target, type, callback, capture) {
  return $entries(target, type).find((each) => each.callback === callback && each.capture === capture);
}

export function $add_entry(target, type, entry) {
  const others = $entries(target, type);
  if (others.length === 0 || !$find_entry(target, type, entry.callback, entry.capture))
    $set_entries(target, type, [...others, entry]);
}

export function $remove_entry(target, type, entry) {
  const entries = $entries(target, type),
    at = entries.indexOf(entry);
  if (at < 0) return;
  entry.isRemoved = true;
  entry.next = entries[at + 1];
  $set_entries(target, type, $without(entries, entry));
}

export function $call_entry(target, event, entry) {
  if (entry.once) $remove_entry(target, event.type, entry);
  event.$is_passive = entry.passive && rules.passive_listeners;
  const { callback } = entry,
    argument = entry.wantsData ? event.$sent : event;
  if (rules.in_node && typeof callback !== 'function' && !callback.handleEvent) return;
  try {
    const result =
      typeof callback === 'function' ? $call(callback, target, argument) : callback.handleEvent(argument);
    if (rules.in_browser) return;
    // Node takes the dispatch to be over once the first listener has returned.
    $leave_target(event);
    if ($is_object(result) && typeof result.then === 'function') result.then(undefined, $throw_soon);
  } catch (error) {
    if (rules.listener_throws_in_a_tick) $throw_soon(error);
    else $report(error);
  }
}

function $leave_target(event) {
  return $expose(event, { currentTarget: rules.current_target_stays ? event.target : null, eventPhase: 0 });
}

function $throw_soon(error) {
  $tick(() => {
    throw error;
  });
}

// Node walks the live list, and looks up each listener's successor before it calls it.
function $dispatch_in_node(target, event) {
  $expose(event, { currentTarget: target, eventPhase: 2 });
  for (let entry = $entries(target, event.type)[0], next; entry; entry = next) {
    const entries = $entries(target, event.type);
    next = entry.isRemoved ? entry.next : entries[entries.indexOf(entry) + 1];
    if (!entry.isRemoved && (!event.$is_cut_off || entry.resists?.())) $call_entry(target, event, entry);
  }
}

// Calls the listeners whose `capture` is the one given, or all of them if it is undefined.
function $dispatch_at(at, event, capture, isTask) {
  const entries = event.$is_stopped ? [] : $entries(at, event.type);
  for (let i = 0; i < entries.length && !event.$is_cut_off; ++i) {
    if (entries[i].isRemoved || (capture !== undefined && entries[i].capture !== capture)) continue;
    const onTheWay = capture === undefined ? 2 : capture ? 1 : 3;
    $expose(event, { currentTarget: at, eventPhase: at === event.target ? 2 : onTheWay });
    $call_entry(at, event, entries[i]);
    if (isTask) $run_jobs();
  }
}

// Outside the tree of nodes Chromium has no capture phase, and may leave a stopped event so.
function $dispatch_outside_tree(target, event, isTask) {
  const capturesFirst = target.$has_captured && !$v8;
  if (capturesFirst) $dispatch_at(target, event, true, isTask);
  $dispatch_at(target, event, capturesFirst ? false : undefined, isTask);
  event.$may_stay_stopped = event.$is_stopped;
}

function $dispatch_in_tree(target, event, isTask) {
  const path = [];
  for (let at = target; at; at = at.$parent ?? at.$view) path[path.length] = at;
  for (let i = path.length; i-- > 0;) $dispatch_at(path[i], event, true, isTask);
  for (let i = 0; i < (event.bubbles ? path.length : 1); ++i) $dispatch_at(path[i], event, false, isTask);
}

// `isTask` says that no script is running, so that a browser runs the jobs after each listener.
export function $dispatch(target, event, isTask, shownTarget = target) {
  event.$is_in_flight = true;
  $expose(event, { target: shownTarget });
  if (rules.in_node) {
    $dispatch_in_node(target, event);
  } else {
    if (target.$children || target.$view) $dispatch_in_tree(target, event, isTask);
    else $dispatch_outside_tree(target, event, isTask);
    event.$is_stopped = event.$is_cut_off = false;
  }
  event.$is_in_flight = event.$is_passive = false;
  return !$leave_target(event).defaultPrevented;
}

function $start_event(event, type, options, fields) {
  return $expose(
    event,
    {
      type: `${type}`,
      bubbles: !!options?.bubbles,
      cancelable: !!options?.cancelable,
      defaultPrevented: false,
      target: null,
      currentTarget: null,
      eventPhase: 0,
      isTrusted: false,
    },
    fields,
  );
}

// For the constructors of events.
export function $construct_event(event, maker, type, options, fields) {
  if (!maker) $needs_new();
  if ($is_same(type, undefined)) $refuse('an event without a type');
  $refuse_unless(options == null || $is_record(options), "an event's constructor");
  if (!$is_builtin(maker)) $check_event_subclass(maker.prototype, fields);
  return $start_event(event, type, options, fields);
}

// The model's attributes are an event's own, so they would hide those of a subclass.
function $check_event_subclass(prototype, fields) {
  const names = 'type bubbles cancelable defaultPrevented target currentTarget eventPhase'.split(' ');
  if (fields) names.push(...$own_keys(fields));
  for (let at = prototype; !$is_builtin(at); at = $prototype_of(at))
    for (const name of names)
      if ($attributes(at, name) >= 0) $refuse(`a subclass that overrides the ${name} of an event`);
}

// DOM, "default passive value".
function $is_passive_by_default(target, type) {
  return (
    (target === $window || target.$view || target.$tag === 'html' || target.$tag === 'body') &&
    $is_among(type, 'wheel mousewheel touchstart touchmove')
  );
}

// Node and Chromium remove whichever entry has the listener by then, and Node even one that came before.
function $remove_on_abort(signal, target, type, entry) {
  const find = () => $find_entry(target, type, entry.callback, entry.capture);
  if (rules.in_browser && find()) return;
  $on_abort(signal, () => {
    const found = find();
    if (found && (found === entry || $v8)) $remove_entry(target, type, found);
  });
}

// An event that the host makes.
export function $host_event(name, type, fields) {
  const event = { __proto__: $builtin(`${name}.prototype`) };
  return $expose($start_event(event, type, null, { isTrusted: true }), fields);
}

// HTML, "event handlers": `onx` takes its place among the listeners when it is first given a function.
export function $handler_attribute(type) {
  const entryOf = (target) => $entries(target ?? $window, type).find((each) => each.isAttribute);
  return {
    get() {
      return entryOf(this)?.handler ?? null;
    },
    set(handler) {
      const target = this ?? $window;
      let entry = entryOf(target);
      if (rules.in_node) $refuse_unless(typeof (handler ?? $ignore) === 'function', `on${type}`);
      // WebIDL, [LegacyTreatNonObjectAsNull]: any object is kept, and one that cannot be called does nothing.
      if (!$is_object(handler)) return $remove_entry(target, type, entry);
      const callback = (event) =>
        typeof entry.handler === 'function' ? $call_handler(entry.handler, target, event) : undefined;
      if (!entry) $add_entry(target, type, (entry = { callback, capture: false, isAttribute: true }));
      entry.handler = handler;
      if (type === 'message' && target.$port !== undefined) target.start();
    },
  };
}

function $call_handler(handler, target, event) {
  const isError = target === $window && event.type === 'error' && event.isTrusted;
  const result = !isError
    ? $call(handler, target, event)
    : $call(handler, target, event.message, event.filename, event.lineno, event.colno, event.error);
  if (rules.in_browser && $is_same(result, isError)) event.preventDefault();
  return result;
}
