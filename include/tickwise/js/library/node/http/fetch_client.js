// `fetch` from the program's own server. Its client has no socket that a program could see, so it uses a bare wire.
import { define, rules } from '../../declare.js';
import { $locally, $on_fetch_abort } from '../../common/fetch.js';
import {
  $await_request,
  $either,
  $equates_connections,
  $expose,
  $is_same,
  $without,
} from '../../common/primitives.js';
import { $body_of, $new_response } from '../../common/response.js';
import { $pairs_in } from '../../common/search_params.js';
import { $tick } from '../../common/timers.js';
import { $host, $href, $url_parts } from '../../common/url.js';
import { $builtin, $refuse, $shown } from '../../language/intrinsics.js';
import { $unknown_data } from '../../language/unknowns.js';
import { $buffer_from_text, $join_chunks } from '../buffer.js';
import { $connect_wire, $find_server, $look_up } from '../servers.js';
import { $needs_recent_node } from '../stream/life.js';
import { $close_wire, $network_error, $new_wire, $set_reading, $set_referenced, $transmit } from '../wire.js';
import { $as_chunk } from './incoming.js';
import { $show_connections, $time_idleness } from './idle.js';

// The headers that the client adds by itself.
define('%fetch_headers', {
  accept: '*/*',
  'accept-encoding': $unknown_data(),
  'accept-language': $unknown_data(),
  'sec-fetch-mode': $unknown_data(),
  'user-agent': $unknown_data(),
  'cache-control': $unknown_data(),
  pragma: $unknown_data(),
});

define(
  '%older_fetch_headers',
  { connection: $unknown_data(), 'content-length': $unknown_data(), 'transfer-encoding': $unknown_data() },
  { parent: '%fetch_headers' },
);

// How much sooner than the server the client leaves an idle connection.
const $idle_margin = 2000;

// The lines in the order in which they are sent, with those that the client adds.
export function $all_fetch_lines({ lines, givenNames }) {
  const usual = {
    accept: '*/*',
    'accept-language': '*',
    'sec-fetch-mode': 'cors',
    'user-agent': 'node',
    'accept-encoding': 'gzip, deflate',
  };
  const order = [
    'host',
    'connection',
    ...givenNames,
    'content-type',
    ...Object.keys(usual),
    'content-length',
  ];
  return [...lines, ...Object.entries(usual).filter(([name]) => !givenNames.includes(name))].sort(
    ([one], [other]) => order.indexOf(one) - order.indexOf(other),
  );
}

// The names of the program's own headers in their order, unless that or what the client makes of them is not known.
function $given_names(headers, cache) {
  if (!rules.exact_streams || cache || headers?.$pairs?.length > 1) return undefined;
  const names = headers ? $pairs_in(headers).map(([name]) => name.toLowerCase()) : [];
  return names.some((name) => /^(if-|range$|sec-)/.test(name)) ? undefined : names;
}

function $request_chunks(parts, { method = 'GET', headers, body: given, cache }) {
  const body = $body_of(given),
    lines = headers ? $pairs_in(new ($builtin('Headers'))(headers)) : [];
  const has = (name) => lines.some(([key]) => key === name);
  if (['connection', 'content-length', 'host', 'transfer-encoding'].some(has))
    $refuse('a header that fetch sets by itself');
  if (body?.type && !has('content-type')) lines.push(['content-type', body.type]);
  lines.push(['host', $host(parts)]);
  const verb = method.toUpperCase();
  const head = {
    method: verb,
    url: parts.pathname + parts.search,
    lines,
    implied: rules.exact_streams ? '%fetch_headers' : '%older_fetch_headers',
    givenNames: $given_names(headers, cache),
    keepsAlive: verb !== 'HEAD',
  };
  const bytes = body && (body.bytes ?? $buffer_from_text(body.text));
  const hasBody = body && !$is_same(body.text, '');
  if (rules.exact_streams) lines.push(['connection', head.keepsAlive ? 'keep-alive' : 'close']);
  if (rules.exact_streams && (hasBody || verb[0] === 'P'))
    lines.push(['content-length', `${hasBody ? bytes.length : 0}`]);
  return [{ head }, ...(hasBody ? [{ body: bytes }] : []), {}].map($as_chunk);
}

function $hang_up(server, wire) {
  clearTimeout(wire.idleTimer);
  server.$idle_wires = $without(server.$idle_wires ?? [], wire);
  $close_wire(wire);
}

// A connection serves the next request only after a turn. Until then that request opens another, which shows only in the
// turns that it takes, if the program neither sees a connection nor loses one.
function $keep(server, wire, { keepsAlive, idleLimit = 4000 + $idle_margin }) {
  const drop = () => $hang_up(server, wire);
  if (!keepsAlive || idleLimit <= $idle_margin) return drop();
  $set_referenced(wire, false).reader = { onData: drop, onEnd: drop, onReset: drop };
  // That a closed server has hung up can show only in how the next fetch fails, so it takes no event.
  wire.onServerGone = () => {
    server.$has_dropped_wires = true;
    drop();
  };
  const limit = idleLimit - $idle_margin;
  $time_idleness(wire, limit, () => (wire.idleTimer = setTimeout(drop, limit).unref()));
  const free = () => wire.isClosed || (server.$idle_wires ??= []).push(wire);
  if ($equates_connections(false)) free();
  else setImmediate(free);
}

// Reads one response from a wire. `fail` is for a connection that is lost before the head.
function $response_reader(server, wire, { url, signal, isHead, redirect }, resolve, fail) {
  const bodies = [];
  let head, outcome, waiter;
  const settle = (...given) => {
    outcome = given;
    waiter?.(...given);
  };
  const read = (done) => (outcome ? queueMicrotask(() => $tick(done, ...outcome)) : (waiter = done));
  const lose = (cause) => {
    $needs_recent_node('a fetch whose connection is lost');
    $hang_up(server, wire);
    if (head) settle('', new TypeError('terminated', { cause }));
    else fail(cause);
  };
  const begin = () => {
    const { statusCode: status, statusMessage: statusText, lines } = head;
    const location = lines.find(([name]) => name.toLowerCase() === 'location');
    if (redirect && [301, 302, 303, 307, 308].includes(status) && location)
      return redirect(status, location[1]);
    const hasNoBody = rules.exact_streams && (isHead || [204, 205, 304].includes(status));
    const readNothing = (done) => $locally('readNull', done, '');
    resolve(
      $new_response({
        status,
        statusText,
        lines,
        url,
        signal,
        hasNoBody,
        read: hasNoBody ? readNothing : read,
      }),
    );
  };
  const take = (part) => {
    if (part.body) return bodies.push(part.body);
    if (part.head) return begin((head = part.head));
    --server.$fetches;
    $keep(server, wire, head);
    settle(bodies.length > 0 ? $join_chunks(bodies).toString() : '');
  };
  return {
    onData: (chunks) =>
      chunks.forEach((chunk) => take(chunk.$part ?? $refuse('an HTTP request to a plain server'))),
    onEnd: () =>
      lose(Object.assign(new Error('other side closed'), { name: 'SocketError', code: 'UND_ERR_SOCKET' })),
    onReset: () => lose($network_error('read', 'ECONNRESET')),
  };
}

// https://fetch.spec.whatwg.org/#http-redirect-fetch
function $follow(from, status, location, options, signal, resolve, reject) {
  const to = $url_parts(location, $href(from)),
    { method = 'GET', hops = 0 } = options,
    verb = method.toUpperCase();
  $needs_recent_node('a redirect');
  if (to.protocol !== 'http:' || $shown($host(to)) !== $shown($host(from)))
    $refuse('a redirect to another server');
  if (hops === 20)
    return reject(new TypeError('fetch failed', { cause: new Error('redirect count exceeded') }));
  const next = { ...options, hops: hops + 1 };
  if (status === 303 ? verb !== 'GET' && verb !== 'HEAD' : status < 303 && verb === 'POST') {
    const kept = $pairs_in(options.headers ?? {}).filter(
      ([name]) => !/^content-(encoding|language|location|type)$/i.test(name),
    );
    const headers = options.headers?.$pairs ? new ($builtin('Headers'))(kept) : kept;
    Object.assign(next, { method: 'GET', body: undefined, headers });
  }
  const arrive = (response) => resolve($expose(response, { redirected: true }));
  $fetch_own($href(to), next, signal, arrive, reject);
}

export function $fetch_own(address, options, signal, resolve, reject) {
  const parts = $url_parts(address),
    host = parts.hostname === '[::1]' ? '::1' : parts.hostname;
  const server = $find_server(host, parts.portNumber),
    chunks = $request_chunks(parts, options),
    kept = server.$idle_wires?.shift(),
    wire = kept ?? $new_wire();
  const fail = (cause) => reject(new TypeError('fetch failed', { cause }));
  const request = {
    url: $href({ ...parts, hash: '' }),
    signal,
    isHead: chunks[0].$part.head.method === 'HEAD',
    redirect:
      options.redirect !== 'manual' &&
      ((status, location) => $follow(parts, status, location, options, signal, resolve, reject)),
  };
  const reader = (wire.reader = $response_reader(server, wire, request, resolve, fail));
  const send = (error) => {
    if (error) return fail(error);
    if (signal?.$aborted) return $hang_up(server, wire);
    wire.noDelay = true;
    $set_reading($set_referenced(wire, true), true);
    $transmit(wire, chunks);
  };
  if (signal) $needs_recent_node("a signal in a fetch from the program's own server");
  const abort = () => {
    if (wire.reader !== reader) return;
    $show_connections(server);
    if (wire.$is_active) $hang_up(server, wire);
  };
  if (signal) $on_fetch_abort(signal, abort);
  server.$fetches ??= 0;
  ++server.$fetches;
  if (server.$has_lost_connections) $show_connections(server);
  if (server.$has_dropped_wires && server.$is_active)
    $refuse('a fetch from a server that has closed and listens again');
  if (server.$has_dropped_wires && !$either())
    return void $await_request('socket', $either() ? reader.onEnd : reader.onReset);
  if (!kept) return $look_up(host, () => $connect_wire(wire, server, host, send));
  clearTimeout(kept.idleTimer);
  kept.startIdleTimer = kept.onServerGone = undefined;
  if (rules.fetch_checks_idle_sockets) setImmediate(send);
  else $locally('fetch', send);
}
