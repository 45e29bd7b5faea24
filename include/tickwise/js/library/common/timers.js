// Timers, immediates, ticks and microtasks. Nearly every program uses them, so they are native.
import { builtin, define, native } from '../declare.js';
import { $class_of, $is_object, $refuse } from '../language/intrinsics.js';
import { $unknown_text } from '../language/unknowns.js';
import { $ignore } from './primitives.js';

define('globalThis', {
  setTimeout: native('hosts::set_timeout', 2),
  setInterval: native('hosts::set_interval', 2),
  clearTimeout: native('hosts::clear_timer', 1),
  clearInterval: native('hosts::clear_timer', 1),
});

define(
  'globalThis',
  {
    setImmediate: native('hosts::set_immediate', 1),
    clearImmediate: native('hosts::clear_immediate', 1),
  },
  { on: 'has_immediates', unlisted: true },
);

define(
  'globalThis',
  {
    queueMicrotask: native('hosts::queue_microtask', 1),
  },
  { on: 'has_queue_microtask', unlisted: true },
);

const handleMembers = {
  ref() {
    return $handle('ref', this);
  },
  unref() {
    return $handle('unref', this);
  },
  refresh() {
    return $handle('refresh', this);
  },
  close() {
    clearTimeout(this);
    return this;
  },
};

define('Timeout.prototype', handleMembers);

define('Immediate.prototype', handleMembers);

define(
  'Timeout.prototype',
  {
    hasRef() {
      return $handle('has ref', this);
    },
  },
  { on: 'handles_have_has_ref' },
);

define(
  'Immediate.prototype',
  {
    hasRef() {
      return $handle('has ref', this);
    },
  },
  { on: 'handles_have_has_ref' },
);

define('node:timers', {
  setTimeout,
  setInterval,
  setImmediate,
  clearTimeout,
  clearInterval,
  clearImmediate,
  promises: builtin('node:timers/promises'),
});

export const $tick = native('hosts::next_tick');
const $handle = native('hosts::handle_operation');

// HTML, timer initialization steps: a handler that is no function is converted to text and run as code.
// `setTimeout(f(), 0)` is the usual way to get here.
export function $timer_code(handler) {
  if ($class_of(handler) === 'promise')
    return () => {
      throw new SyntaxError($unknown_text());
    };
  if (typeof handler === 'string' || typeof handler === 'symbol' || $is_object(handler))
    $refuse('text as the code of a timer');
  return $ignore;
}
