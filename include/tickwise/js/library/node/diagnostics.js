// `diagnostics_channel`, for the program's own channels, and the warnings of `process`.
import { $call, builtin, define } from '../declare.js';
import { $check_function, $invalid_type, $refuse_unless } from '../common/errors.js';
import { $is_among, $is_record } from '../common/primitives.js';
import { $tick } from '../common/timers.js';
import { $builtin, $refuse } from '../language/intrinsics.js';
import { $process } from './process.js';

define('%modules', { diagnostics_channel: builtin('node:diagnostics_channel') }, { on: 'exact_streams' });

define('node:diagnostics_channel', {
  channel: $channel,
  tracingChannel(name) {
    if (typeof name !== 'string') $refuse('a tracing channel that is made of other channels');
    const tracing = { __proto__: $builtin('%TracingChannel.prototype') };
    for (const stage of $stages) tracing[stage] = $channel(`tracing:${name}:${stage}`);
    return tracing;
  },
  hasSubscribers(name) {
    return !!$channels.get(name)?.hasSubscribers;
  },
  subscribe(name, subscriber) {
    $channel(name).subscribe(subscriber);
  },
  unsubscribe(name, subscriber) {
    return $channel(name).unsubscribe(subscriber);
  },
});

define('Channel.prototype', {
  get hasSubscribers() {
    return this.$subscribers.length > 0;
  },
  subscribe(subscriber) {
    $check_function(subscriber, 'subscription');
    if (
      /^(console|http2?|module|net|udp|process|tracing:(module|net|child_process))\.|^(undici:|child_process|worker_threads)/.test(
        String(this.name),
      )
    )
      $refuse(`the channel ${this.name}, on which Node publishes`);
    this.$subscribers = [...this.$subscribers, subscriber];
  },
  unsubscribe(subscriber) {
    const at = this.$subscribers.indexOf(subscriber);
    this.$subscribers = this.$subscribers.filter((each, i) => i !== at);
    return at >= 0;
  },
  publish(message) {
    for (const subscriber of this.$subscribers) {
      try {
        subscriber(message, this.name);
      } catch (error) {
        $tick(() => {
          throw error;
        });
      }
    }
  },
});

// With no subscriber, tracing a call only makes it.
define('%TracingChannel.prototype', {
  get hasSubscribers() {
    return $stages.some((stage) => this[stage].hasSubscribers);
  },
  subscribe() {
    $refuse('subscribing to a tracing channel');
  },
  unsubscribe() {
    $refuse('unsubscribing from a tracing channel');
  },
  traceSync: $call_untraced,
  tracePromise: $call_untraced,
  traceCallback(act, position, ...rest) {
    return $call($call_untraced, this, act, ...rest);
  },
});

const $stages = ['start', 'end', 'asyncStart', 'asyncEnd', 'error'];

function $call_untraced(act, context, self, ...values) {
  return this.hasSubscribers ? $refuse('tracing a call for a subscriber') : $call(act, self, ...values);
}

define('process', { emitWarning: $emit_warning }, { on: 'exact_streams' });

define(
  'node:util',
  {
    deprecate(original, message, code) {
      $refuse_unless(typeof original === 'function', 'util.deprecate');
      let hasWarned = false;
      function deprecated(...values) {
        if (!hasWarned && !$warned_codes.has(code)) $emit_warning(message, 'DeprecationWarning', code);
        if (code !== undefined) $warned_codes.add(code);
        hasWarned = true;
        return new.target
          ? Reflect.construct(original, values, new.target)
          : $call(original, this, ...values);
      }
      if (original.prototype) deprecated.prototype = original.prototype;
      return Object.setPrototypeOf(deprecated, original);
    },
  },
  { on: 'exact_streams' },
);

const $channels = new Map();
const $warned_codes = new Set();

function $channel(name) {
  if (!$is_among(typeof name, 'string symbol'))
    throw $invalid_type('channel', 'one of type string or symbol', name);
  if (!$channels.has(name))
    $channels.set(name, { __proto__: $builtin('Channel.prototype'), name, $subscribers: [] });
  return $channels.get(name);
}

// What Node itself writes of a warning is not among the program's lines.
export function $emit_warning(given, kind, givenCode) {
  const isLabel = (value) => value === undefined || typeof value === 'string' || typeof value === 'function';
  $refuse_unless(
    (kind === null || $is_record(kind) || isLabel(kind)) && isLabel(givenCode),
    'process.emitWarning',
  );
  const { type, code, detail } = typeof kind === 'object' && kind ? kind : { type: kind, code: givenCode };
  let warning = given;
  if (typeof given === 'string') {
    warning = Object.assign(new Error(given), { name: (typeof type === 'string' && type) || 'Warning' });
    if (typeof code === 'string') warning.code = code;
    if (typeof detail === 'string') warning.detail = detail;
  } else if (!(given instanceof Error)) {
    throw $invalid_type('warning', 'of type string or an instance of Error', given);
  }
  $tick(() => $process.emit('warning', warning));
}
