// https://xhr.spec.whatwg.org/
// As with `fetch`, a `data:` URL gives its body, and any other address is assumed to answer with an unknown one.
import { accessor, builtin, define } from '../declare.js';
import { unnamedClass } from '../common/classes.js';
import { $needs_arguments, $needs_new, $refuse_unless, $text_argument } from '../common/errors.js';
import { $dispatch, $entries, $handler_attribute, $host_event } from '../common/event_target.js';
import { $assume_answer, $next_fault } from '../common/faults.js';
import { $check_scheme, $text_of_data } from '../common/fetch.js';
import { $await_request, $cancel_request, $either, $is_among } from '../common/primitives.js';
import { $refuse, $shown, $to_string, $to_text, $v8 } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $unknown_data, $unknown_number, $unknown_text } from '../language/unknowns.js';
import { $cancel_later, $post_later } from './browser_tasks.js';

const states = { UNSENT: 0, OPENED: 1, HEADERS_RECEIVED: 2, LOADING: 3, DONE: 4 };

define('globalThis', { XMLHttpRequest: builtin('XMLHttpRequest') });

define(
  'XMLHttpRequest',
  {
    ...states,
    '()': function () {
      if (!new.target) $needs_new();
      $refuse_unless(arguments.length === 0, 'XMLHttpRequest');
      this.$state = this.$status = this.$timeout = 0;
      this.$type = '';
      this.$has_credentials = false;
    },
  },
  { parent: 'EventTarget' },
);

define(
  'XMLHttpRequest.prototype',
  {
    ...states,
    '@@toStringTag': 'XMLHttpRequest',
    open(method, url, isAsync) {
      $needs_arguments(arguments, 2);
      if (arguments.length > 2 && !isAsync) $refuse('a synchronous XMLHttpRequest');
      this.$method = `${method}`.toUpperCase();
      if (!$is_among(this.$method, 'GET HEAD POST PUT PATCH DELETE OPTIONS')) $refuse(`the method ${method}`);
      this.$url = $to_text(url);
      $end_transfer(this);
      $forget_response(this);
      if (this.$state !== 1) $change_state(this, 1, false);
    },
    setRequestHeader(name, value) {
      $needs_arguments(arguments, 2);
      $refuse_unless(typeof name === 'string' && typeof value !== 'symbol', 'setRequestHeader');
      $check_unsent(this);
    },
    send(body = undefined) {
      $check_unsent(this);
      const transfer = (this.$transfer = {});
      $tell(this, 'loadstart', false);
      if (this.$transfer === transfer) $start_transfer(this, transfer);
    },
    abort() {
      if (this.$transfer) $fail(this, 'abort', false);
      if (this.$state !== 4) return;
      this.$state = 0;
      $forget_response(this);
    },
    getResponseHeader(name) {
      $text_argument(arguments);
      return this.$status ? $unknown_data() : null;
    },
    getAllResponseHeaders() {
      return this.$status ? $unknown_text() : '';
    },
    get readyState() {
      return this.$state;
    },
    get status() {
      return this.$status;
    },
    get statusText() {
      return this.$status ? $unknown_text() : '';
    },
    get responseURL() {
      return this.$status ? $unknown_text() : '';
    },
    get responseText() {
      if (this.$type === 'json') throw new DOMException($unknown_text(), 'InvalidStateError');
      return this.$text ?? '';
    },
    get response() {
      if (this.$type !== 'json') return this.$text ?? '';
      return this.$state === 4 && this.$status ? (this.$json ??= [$parsed(this.$text)])[0] : null;
    },
    get responseType() {
      return this.$type;
    },
    set responseType(type) {
      if (this.$state >= 3) throw new DOMException($unknown_text(), 'InvalidStateError');
      this.$type = type === '' || $is_among(type, 'text json') ? type : $refuse(`the responseType ${type}`);
    },
    get timeout() {
      return this.$timeout;
    },
    set timeout(delay) {
      if (this.$transfer) $refuse('changing the timeout of a request that was sent');
      this.$timeout = delay >>> 0;
    },
    get withCredentials() {
      return this.$has_credentials;
    },
    set withCredentials(has) {
      if (this.$state !== 0) $check_unsent(this);
      this.$has_credentials = !!has;
    },
    onreadystatechange: accessor($handler_attribute('readystatechange')),
    onloadstart: accessor($handler_attribute('loadstart')),
    onprogress: accessor($handler_attribute('progress')),
    onload: accessor($handler_attribute('load')),
    onerror: accessor($handler_attribute('error')),
    onabort: accessor($handler_attribute('abort')),
    ontimeout: accessor($handler_attribute('timeout')),
    onloadend: accessor($handler_attribute('loadend')),
  },
  { parent: 'EventTarget.prototype' },
);

define(
  'ProgressEvent.prototype',
  { '@@toStringTag': 'ProgressEvent', ...unnamedClass },
  { parent: 'Event.prototype' },
);

function $parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function $check_unsent(request) {
  if (request.$state !== 1 || request.$transfer) throw new DOMException($unknown_text(), 'InvalidStateError');
}

function $forget_response(request) {
  request.$status = 0;
  request.$text = request.$json = undefined;
}

function $change_state(request, state, isTask) {
  request.$state = state;
  $dispatch(request, $host_event('Event', 'readystatechange', {}), isTask);
}

function $tell(request, type, isTask) {
  if ($entries(request, type).length === 0) return;
  const fields = { loaded: $unknown_number(), total: $unknown_number(), lengthComputable: $unknown_data() };
  $dispatch(request, $host_event('ProgressEvent', type, fields), isTask);
}

function $end_transfer(request) {
  const { arrival, timer } = request.$transfer ?? {};
  if (arrival !== undefined) $cancel_request(arrival);
  if (timer) $cancel_later(timer);
  request.$transfer = undefined;
}

// "Request error steps".
function $fail(request, type, isTask) {
  $end_transfer(request);
  $forget_response(request);
  $finish(request, type, isTask);
}

function $finish(request, type, isTask) {
  $change_state(request, 4, isTask);
  if (
    type === 'load' &&
    request.$state !== 4 &&
    $entries(request, 'load').length + $entries(request, 'loadend').length > 0
  )
    $refuse("reusing a request between its last 'readystatechange' and its 'load', on which browsers differ");
  $tell(request, type, isTask);
  $tell(request, 'loadend', isTask);
}

// The headers, the body and the end each come in their own time, and a listener may end the transfer.
function $start_transfer(request, transfer) {
  const address = $shown(request.$url),
    isData = address.startsWith('data:');
  if (!isData) $check_scheme(address);
  if (!isData) $assume_answer(address, ', with unknown contents');
  const text =
      request.$method === 'HEAD' ? '' : isData ? $text_of_data($to_string(request.$url)) : $unknown_text(),
    fault = isData ? undefined : $next_fault();
  const expect = (step) => {
    if (request.$transfer === transfer) transfer.arrival = $await_request(isData ? 'local' : 'network', step);
  };
  const end = () => {
    // Firefox may tell of the same progress again.
    if (!$v8 && request.$state === 3 && $entries(request, 'progress').length > 0 && $either())
      $tell(request, 'progress', true);
    if (request.$transfer !== transfer) return;
    $end_transfer(request);
    $finish(request, 'load', true);
  };
  const body = () => {
    if (!isData && $entries(request, 'readystatechange').length + $entries(request, 'progress').length > 0)
      $assume('the body of each XMLHttpRequest comes in one piece');
    request.$text = text;
    $change_state(request, 3, true);
    if (request.$transfer === transfer) $tell(request, 'progress', true);
    expect(end);
  };
  expect(() => {
    if (fault === 'error') return $fail(request, 'error', true);
    request.$status = fault ?? 200;
    $change_state(request, 2, true);
    expect(request.$method === 'HEAD' || (isData && !text) ? end : body);
  });
  if (request.$timeout > 0)
    transfer.timer = $post_later('signal', () => $fail(request, 'timeout', true), request.$timeout);
}
