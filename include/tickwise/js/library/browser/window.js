// A browser's global object: its events, messages, dialogs and named elements.
import { $call, accessor, builtin, define } from '../declare.js';
import { unnamedClass } from '../common/classes.js';
import { $check_receiver, $needs_arguments } from '../common/errors.js';
import { $dispatch, $handler_attribute, $host_event } from '../common/event_target.js';
import { $copy_message } from '../common/messages.js';
import { $either, $post, $report, $window } from '../common/primitives.js';
import { $attributes, $builtin, $define, $on_host_event, $refuse, $v8 } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $unknown_data, $unknown_number, $unknown_text } from '../language/unknowns.js';
import { $find_elements, $start_document } from './dom_document.js';
import { $watch_page } from './page_events.js';

define('globalThis', {
  window: builtin('globalThis'),
  self: builtin('globalThis'),
  document: $start_document(),
  postMessage(message, origin = '/', transfer) {
    $check_receiver(this, $window);
    if (arguments.length === 0) throw new TypeError($unknown_text());
    if (origin !== '*' && origin !== '/') $refuse('a postMessage to a named origin, or with options');
    const fields = { data: $copy_message(message, transfer), source: $window, origin: $unknown_text() };
    $post('message', () => $dispatch($window, $host_event('MessageEvent', 'message', fields), true));
  },
  prompt(text) {
    return $show_dialog($unknown_data, text);
  },
  confirm(text) {
    return $show_dialog($either, text);
  },
  onmessage: accessor($handler_attribute('message')),
  onerror: accessor($handler_attribute('error')),
  onunhandledrejection: accessor($handler_attribute('unhandledrejection')),
  onrejectionhandled: accessor($handler_attribute('rejectionhandled')),
});

define(
  'globalThis',
  {
    reportError(error) {
      $needs_arguments(arguments, 1);
      try {
        throw error;
      } catch {
        $report(error);
      }
    },
  },
  { on: 'in_browser' },
);

define(
  'globalThis',
  {
    ...unnamedClass,
  },
  { parent: '%window_names', on: 'in_browser' },
);

define(
  '%window_names',
  {
    ...unnamedClass,
  },
  { parent: 'EventTarget.prototype', on: 'in_browser' },
);

define(
  'ErrorEvent.prototype',
  {
    get message() {
      return ($v8 ? 'Uncaught ' : this.error instanceof Error ? '' : 'uncaught exception: ') + this.$text;
    },
  },
  { parent: 'Event.prototype' },
);

define(
  'PromiseRejectionEvent.prototype',
  {
    '@@toStringTag': 'PromiseRejectionEvent',
    ...unnamedClass,
  },
  { parent: 'Event.prototype' },
);

define('ErrorEvent.prototype', unnamedClass);

export function $watch_window(type) {
  if (type === 'error' || type === 'unhandledrejection' || type === 'rejectionhandled')
    $on_host_event($hear_window);
  else if (type !== 'message') $call($watch_page, $window, type);
}

// `engine::host_event`: 0 uncaught, 1 unhandled rejection, 2 rejection handled.
function $hear_window(event, reason, promise) {
  if (event === 0) return $hear_error(reason);
  const type = event === 1 ? 'unhandledrejection' : 'rejectionhandled';
  return !$dispatch(
    $window,
    $host_event('PromiseRejectionEvent', type, { reason, promise, cancelable: event === 1 }),
    true,
  );
}

// HTML, "report an exception". An error in a listener of this event is not reported to it.
function $hear_error(error) {
  if ($window.$is_reporting) return false;
  const event = $host_event('ErrorEvent', 'error', {
    error,
    cancelable: true,
    filename: $unknown_text(),
    lineno: $unknown_number(),
    colno: $unknown_number(),
  });
  const isPlain =
    typeof error === 'string' || (error instanceof Error && error.constructor.name === error.name);
  event.$text = isPlain ? `${error}` : $unknown_text();
  $window.$is_reporting = true;
  const isHandled = !$dispatch($window, event, false);
  $window.$is_reporting = false;
  return isHandled;
}

// The window and every HTMLCollection answer to the ids of elements, and to the names of some.
// https://html.spec.whatwg.org/multipage/nav-history-apis.html#named-access-on-the-window-object
export function $reserve_id(id) {
  const find = function () {
    return $named_element(this, id);
  };
  const shadow = function (value) {
    if (this.$length !== undefined) $refuse('assigning to a name in a collection');
    $define(this, id, value);
  };
  for (const owner of ['%window_names', '%collection_names']) $define($builtin(owner), id, find, 4, shadow);
}

function $named_element(holder, id) {
  const isCollection = holder.$length !== undefined;
  const isNamed = ({ $tag: tag, $attributes: { id: own, name } }) =>
    own === id || (name === id && (isCollection || tag === 'form' || tag === 'img'));
  // This refuses a name that the real window has itself.
  if (!isCollection) $attributes($window, id);
  const found = isCollection ? [...holder].filter(isNamed) : $find_elements(document, isNamed);
  return found.length === 1
    ? found[0]
    : $refuse(`the name ${id}, which is now that of no element or of several`);
}

function $show_dialog(answer, text = '') {
  $assume('each dialog is dismissed at once');
  alert(text);
  return answer();
}
