// `fetch`. A `data:` URL gives its body, the program's own server gives its answer, and any other address is
// assumed to answer, with an unknown body.
import { define, native, rules } from '../declare.js';
import { $refuse, $shown, $to_string, $to_text } from '../language/intrinsics.js';
import { $is_unknown, $unknown_data, $unknown_text } from '../language/unknowns.js';
import { $fetch_own } from '../node/http/fetch_client.js';
import { $sending } from '../node/http/request.js';
import { $find_server, $servers } from '../node/servers.js';
import { $dependent_signal, $on_abort, $signal_option } from './abort.js';
import { $cut, $split_url } from './addresses.js';
import { $check_receiver } from './errors.js';
import { $assume_answer, $next_fault } from './faults.js';
import {
  $await_request,
  $cancel_request,
  $has_come_or_await,
  $is_among,
  $is_same,
  $options,
  $window,
} from './primitives.js';
import { $new_response } from './response.js';
import { $tick } from './timers.js';
import { $start_idle_timers } from '../node/http/idle.js';

define('globalThis', {
  fetch(resource, given) {
    if (rules.in_node) $load_undici();
    if (!$is_unknown(resource) && resource?.$options) return fetch(resource.$url, $sending(resource, given));
    const options = $options(
      given,
      'fetch',
      'signal',
      'method',
      'headers',
      'body',
      'cache',
      'credentials',
      'redirect',
    );
    if (!$is_among(options.redirect ?? 'follow', 'follow manual')) $refuse('this option redirect of fetch');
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
});

const $load_fetch = native('hosts::load_fetch');

const $undici = { isLoaded: false };

export function $load_undici() {
  if ($undici.isLoaded) return;
  $undici.isLoaded = true;
  $load_fetch();
}

// Node's undici works through promises alone where it needs no socket. These are the jobs that it was
// measured to take.
const $undici_jobs = rules.first_undici
  ? { fail: 2, fetch: 5, read: 12, readNothing: 12 }
  : rules.second_undici
    ? { fail: 1, fetch: 4, read: 6, readNothing: 6, readNull: 2, abortRead: 5 }
    : { fail: 1, fetch: 3, read: 2, readNothing: 1, readNull: 0, abortRead: 1 };

// Only a stopped event tells the two kinds of listener apart, so the rule is asked for no sooner.
export function $on_fetch_abort(signal, act) {
  return $on_abort(signal, act, () => rules.fetch_resists_stopping);
}

function $after_jobs(count, act) {
  if (count === 0) act();
  else queueMicrotask(() => $after_jobs(count - 1, act));
}

export function $locally(step, act, given) {
  if (rules.in_node)
    return $after_jobs($undici_jobs[step] ?? $refuse('reading this body on this Node'), () => act(given));
  if (step === 'fail') act(given);
  else $await_request('local', act, undefined, given);
}

export function $text_of_data(address) {
  const [type, body] = $cut($cut(address, '#')[0], ',');
  if (!body || type.endsWith(';base64')) $refuse('a data: URL in base64, or without a comma');
  try {
    return decodeURIComponent(body.slice(1));
  } catch {
    $refuse('a data: URL whose escapes are not UTF-8');
  }
}

export function $check_scheme(address, protocol = $split_url(address).protocol) {
  if (protocol ? !['http:', 'https:'].includes(protocol) : $cut(address, '/')[0].includes(':'))
    $refuse('fetching a URL of this scheme');
}

function $fetch_data(address, signal, resolve) {
  const [url] = $cut(address, '#'),
    text = $text_of_data(url);
  const read = (done) => $locally(text ? 'read' : 'readNothing', done, text);
  $locally('fetch', resolve, $new_response({ status: 200, url, signal, read, isData: true }));
}

function $fetch_elsewhere(url, signal, resolve, reject) {
  if (rules.in_node && $servers.length > 0) $start_idle_timers();
  $assume_answer($shown(url), ', with unknown contents');
  // The body may have come with the headers, and Node then needs only a tick.
  const read = (done) => {
    const deliver = () => done($unknown_text());
    if (!rules.in_node) $await_request('network', deliver);
    else if ($has_come_or_await(deliver)) queueMicrotask(() => $tick(deliver));
  };
  const fault = $next_fault();
  const outcome =
    fault === 'error'
      ? new TypeError(
          rules.in_node ? 'fetch failed' : $unknown_text(),
          rules.in_node ? { cause: $unknown_data() } : {},
        )
      : $new_response({ status: fault ?? 200, url: $unknown_text(), signal, read });
  const request = $await_request('network', fault === 'error' ? reject : resolve, undefined, outcome);
  if (signal) $on_fetch_abort(signal, () => $cancel_request(request));
}

function $start_fetch(url, options, signal, resolve, reject) {
  const shown = $shown(url),
    { protocol, hostname, port } = $split_url(shown);
  if (shown.startsWith('data:') && options.method?.toUpperCase() === 'HEAD') $refuse('HEAD of a data: URL');
  if (shown.startsWith('data:')) return $fetch_data($to_string(url), signal, resolve);
  $check_scheme(shown, protocol);
  if (rules.in_node && !protocol && !$is_unknown(url))
    return $locally('fail', reject, new TypeError(`Failed to parse URL from ${url}`));
  if (rules.in_browser || !protocol || !$find_server(hostname, port))
    return $fetch_elsewhere(url, signal, resolve, reject);
  $fetch_own(url, options, signal, resolve, reject);
}
