// DOM, "Aborting ongoing activities".
import { accessor, builtin, define, rules } from '../declare.js';
import { $post_later } from '../browser/browser_tasks.js';
import { $builtin, $refuse, $v8 } from '../language/intrinsics.js';
import { $is_unknown, $unknown_text } from '../language/unknowns.js';
import { noConstructor } from './classes.js';
import { $needs_new } from './errors.js';
import { $add_entry, $dispatch, $handler_attribute, $host_event, $remove_entry } from './event_target.js';
import { $sequence, $without } from './primitives.js';

define('AbortController', {
  '()': function () {
    if (!new.target) $needs_new();
    this.$signal = $new_signal();
  },
});

define('AbortController.prototype', {
  get signal() {
    return this.$signal;
  },
  abort(reason) {
    $abort(this.$signal, reason, false);
  },
});

define('AbortSignal', {
  abort(reason) {
    return $abort($new_signal(), reason, false);
  },
  timeout(delay) {
    if ($is_unknown(delay) ? rules.in_node : delay !== delay >>> 0)
      $refuse('this delay of AbortSignal.timeout');
    const signal = $new_signal();
    const expire = () =>
      $abort(
        signal,
        $abort_reason(
          'TimeoutError',
          'The operation was aborted due to timeout',
          'signal timed out',
          'The operation timed out.',
        ),
        true,
      );
    if (rules.in_node) setTimeout(expire, delay).unref();
    else $post_later('signal', expire, delay);
    return signal;
  },
  any(given) {
    if (rules.in_browser && !given?.[Symbol.iterator]) throw new TypeError($unknown_text());
    return $dependent_signal($sequence(given).map((each) => $signal_option(each)));
  },
});

define(
  'AbortSignal.prototype',
  {
    get aborted() {
      return this.$aborted;
    },
    get reason() {
      return this.$reason;
    },
    throwIfAborted() {
      if (this.$aborted) throw this.$reason;
    },
    onabort: accessor($handler_attribute('abort')),
  },
  { parent: 'EventTarget.prototype' },
);

define('globalThis', {
  AbortController: builtin('AbortController'),
  AbortSignal: builtin('AbortSignal'),
});

define('AbortSignal', noConstructor);

function $new_signal() {
  return { __proto__: $builtin('AbortSignal.prototype'), $aborted: false, $steps: [], $dependents: [] };
}

// DOM, "create a dependent abort signal".
export function $dependent_signal(all) {
  const signal = $new_signal(),
    aborted = all.find((each) => each.$aborted);
  if (aborted) return $abort(signal, aborted.$reason, false);
  signal.$sources = [...new Set(all.flatMap((each) => each.$sources ?? [each]))];
  for (const source of signal.$sources) source.$dependents.push(signal);
  return signal;
}

export function $signal_option(signal) {
  if (signal !== undefined && signal?.$steps === undefined) $refuse('a signal that is no AbortSignal');
  return signal;
}

// The host's own reaction to a signal; returns the function that withdraws it. A browser's reactions come
// before the event, and Node's are listeners, which may resist stopImmediatePropagation.
export function $on_abort(signal, act, resists = $resists_stopping) {
  const entry = { callback: () => void act(), capture: false, resists };
  if (rules.in_node) {
    $add_entry(signal, 'abort', entry);
    return () => $remove_entry(signal, 'abort', entry);
  }
  signal.$steps.push(act);
  return () => void (signal.$steps = $without(signal.$steps, act));
}

function $resists_stopping() {
  return rules.reactions_resist_stopping;
}

function $abort_reason(name, inNode, inChromium, inFirefox) {
  const inBrowser = () => ($v8 ? inChromium : inFirefox);
  return new ($builtin('DOMException'))(rules.in_node ? inNode : inBrowser(), name);
}

function $abort(signal, given, isTask) {
  if (signal.$aborted) return signal;
  const reason =
    given !== undefined
      ? given
      : $abort_reason(
          'AbortError',
          'This operation was aborted',
          'signal is aborted without reason',
          'The operation was aborted. ',
        );
  const [early, late] = rules.dependent_signals_abort_late
    ? [[], signal.$dependents]
    : [signal.$dependents, []];
  const signals = [signal, ...early.filter((each) => !each.$aborted)];
  for (const each of signals) {
    each.$aborted = true;
    each.$reason = reason;
  }
  for (const each of signals) {
    for (const step of each.$steps.splice(0)) step();
    $dispatch(each, $host_event('Event', 'abort'), isTask);
  }
  for (const each of late) $abort(each, reason, isTask);
  return signal;
}
