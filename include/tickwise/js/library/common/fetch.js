// `fetch`. A `data:` URL gives its body, the program's own server gives its answer, and any other address is
// assumed to answer, with an unknown status and body. A response's slot `read` calls back with its text.
import { builtin, define, native, rules } from '../declare.js';
import { $builtin, $refuse, $shown, $to_string, $to_text } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $is_unknown, $unknown_data, $unknown_number, $unknown_text } from '../language/unknowns.js';
import { $text_of } from '../node/buffer.js';
import { $header_map, $http_exchange } from '../node/http.js';
import { $find_server } from '../node/servers.js';
import { $dependent_signal, $on_abort, $signal_option } from './abort.js';
import { $cut, $is_plain_target, $split_url } from './addresses.js';
import { noConstructor } from './classes.js';
import { $check_receiver } from './errors.js';
import {
  $await_request,
  $cancel_request,
  $expose,
  $has_come_or_await,
  $ignore,
  $is_among,
  $is_same,
  $options,
  $window,
} from './primitives.js';
import { $tick } from './timers.js';

define('globalThis', {
  fetch(resource, given) {
    if (rules.in_node && !$undici.isLoaded) $load_undici();
    const options = $options(given, 'fetch', 'signal', 'method', 'headers', 'body', 'cache', 'credentials');
    const url = $to_text(resource),
      source = $signal_option(options.signal ?? undefined);
    // Fetch, "new Request": a request has a signal of its own, which follows the given one.
    const signal = source && rules.in_browser ? $dependent_signal([source]) : source;
    const { method = 'GET', body } = options;
    if (method !== 'PATCH' && !$is_among(method.toUpperCase(), 'GET HEAD POST PUT DELETE OPTIONS'))
      $refuse(`the method ${method} of fetch`);
    if (!$is_same(body, undefined) && $is_among(method.toUpperCase(), 'GET HEAD'))
      $refuse('a GET request with a body');
    return new Promise((resolve, reject) => {
      if (rules.in_browser && this !== undefined) $check_receiver(this, $window);
      let isAborted = false;
      const abort = () => {
        isAborted = true;
        $locally('fail', () => reject(signal.$reason));
      };
      if (signal?.$aborted) return abort();
      if (signal) $on_fetch_abort(signal, abort);
      $start_fetch(
        url,
        options,
        signal,
        signal ? (response) => isAborted || resolve(response) : resolve,
        reject,
      );
    });
  },
  Response: builtin('Response'),
});

define('Response.prototype', {
  text() {
    return $consume_body(this, (text) => text);
  },
  json() {
    return $consume_body(this, (text) => JSON.parse(text));
  },
});

// The headers that undici adds to those of `http`.
define(
  '%fetch_headers',
  {
    accept: '*/*',
    'accept-encoding': $unknown_data(),
    'accept-language': $unknown_data(),
    'sec-fetch-mode': $unknown_data(),
    'user-agent': $unknown_data(),
    'cache-control': $unknown_data(),
    pragma: $unknown_data(),
  },
  { parent: '%headers' },
);

define('Response', noConstructor);

const $load_fetch = native('hosts::load_fetch');

const $undici = { isLoaded: false };

function $load_undici() {
  $undici.isLoaded = true;
  $load_fetch();
}

// Node's undici works through promises alone where it needs no socket. These are the jobs that it was
// measured to take.
const $undici_jobs = rules.first_undici
  ? { fail: 2, fetch: 5, read: 12, readNothing: 12 }
  : rules.second_undici
    ? { fail: 1, fetch: 4, read: 6, readNothing: 6 }
    : { fail: 1, fetch: 3, read: 2, readNothing: 1 };

// Only a stopped event tells the two kinds of listener apart, so the rule is asked for no sooner.
function $on_fetch_abort(signal, act) {
  return $on_abort(signal, act, () => rules.fetch_resists_stopping);
}

function $after_jobs(count, act) {
  if (count === 0) act();
  else queueMicrotask(() => $after_jobs(count - 1, act));
}

function $locally(step, act, given) {
  if (rules.in_node) return $after_jobs($undici_jobs[step], () => act(given));
  if (step === 'fail') act(given);
  else $await_request('local', act, undefined, given);
}

function $new_response(status, url, signal, read) {
  const ok = $is_unknown(status) ? $unknown_data() : status >= 200 && status < 300;
  const response = { __proto__: $builtin('Response.prototype'), $read: read, $signal: signal };
  return $expose(response, { status, ok, url, statusText: $unknown_text(), bodyUsed: false });
}

function $fetch_data(address, signal, resolve) {
  const [url] = $cut(address, '#'),
    [type, body] = $cut(url, ',');
  if (!body || type.endsWith(';base64')) $refuse('a data: URL in base64, or without a comma');
  let text;
  try {
    text = decodeURIComponent(body.slice(1));
  } catch {
    $refuse('a data: URL whose escapes are not UTF-8');
  }
  const read = (done) => $locally(text ? 'read' : 'readNothing', done, text);
  $locally('fetch', resolve, $new_response(200, url, signal, read));
}

function $fetch_elsewhere(url, signal, resolve) {
  $assume(`${$shown(url)} answers; its status and contents are unknown`);
  // The body may have come with the headers, and Node then needs only a tick.
  const read = (done) => {
    const deliver = () => done($unknown_text());
    if (!rules.in_node) $await_request('network', deliver);
    else if ($has_come_or_await(deliver)) queueMicrotask(() => $tick(deliver));
  };
  const response = $new_response($unknown_number(), $unknown_text(), signal, read);
  const request = $await_request('network', resolve, undefined, response);
  if (signal) $on_fetch_abort(signal, () => $cancel_request(request));
}

function $fetch_own(url, { method = 'GET', headers, body }, signal, resolve, reject) {
  const { hostname, port, pathname, search } = $split_url($shown(url));
  if (!$is_plain_target(pathname, search) || pathname.includes('/.'))
    $refuse('fetching a URL that needs escaping or other repair');
  let text = '',
    isWhole = false,
    reader;
  const read = (done) => (isWhole ? queueMicrotask(() => $tick(() => done(text))) : (reader = done));
  const send = $http_exchange(hostname, port, {
    keepsAlive: true,
    connected: $ignore,
    fail: (cause) => reject(new TypeError('fetch failed', { cause })),
    receive(part) {
      if (part.head && [301, 302, 303, 307, 308].includes(part.head.statusCode)) $refuse('a redirect');
      if (part.head) resolve($new_response(part.head.statusCode, url, signal, read));
      else if ('text' in part) text += part.text;
      else isWhole = true;
      if (isWhole) reader?.(text);
    },
  });
  const sent = $header_map(headers, '%fetch_headers');
  if (typeof body === 'string') sent['content-type'] ??= 'text/plain;charset=UTF-8';
  send({ head: { method: method.toUpperCase(), url: pathname + search, headers: sent } });
  if (body !== undefined) send({ text: $text_of(body) });
  send({});
}

function $start_fetch(url, options, signal, resolve, reject) {
  const shown = $shown(url),
    { protocol, hostname, port } = $split_url(shown);
  if (shown.startsWith('data:') && options.method?.toUpperCase() === 'HEAD') $refuse('HEAD of a data: URL');
  if (shown.startsWith('data:')) return $fetch_data($to_string(url), signal, resolve);
  if (protocol ? !['http:', 'https:'].includes(protocol) : $cut(shown, '/')[0].includes(':'))
    $refuse('fetching a URL of this scheme');
  if (rules.in_node && !protocol && !$is_unknown(url))
    return $locally('fail', reject, new TypeError(`Failed to parse URL from ${url}`));
  if (rules.in_browser || !protocol || !$find_server(hostname, port))
    return $fetch_elsewhere(url, signal, resolve);
  if (signal) $refuse("a signal in a fetch from the program's own server");
  $fetch_own(url, options, signal, resolve, reject);
}

function $consume_body(response, convert) {
  return new Promise((resolve, reject) => {
    if (response.bodyUsed) throw new TypeError($unknown_text());
    $expose(response, { bodyUsed: true });
    const signal = response.$signal;
    const refuse = () => $refuse('aborting a fetch whose response has arrived before its body is read');
    if (signal?.$aborted) refuse();
    const stopWatching = signal && $on_abort(signal, rules.in_node ? refuse : () => reject(signal.$reason));
    response.$read((text) => {
      stopWatching?.();
      try {
        resolve(convert(text));
      } catch (error) {
        reject(error);
      }
    });
  });
}
