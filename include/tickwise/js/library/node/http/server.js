// An HTTP server: what it does with each connection, and its responses.
import { $call, define, rules } from '../../declare.js';
import { noConstructor } from '../../common/classes.js';
import { $node_error } from '../../common/errors.js';
import { $tick } from '../../common/timers.js';
import { $builtin, $define, $refuse } from '../../language/intrinsics.js';
import { $is_unknown } from '../../language/unknowns.js';
import { $start_server } from '../servers.js';
import { $set_idle_timeout } from '../sockets.js';
import { $listen_as_host, $needs_recent_node, $watch_listeners } from '../stream/life.js';
import { $after_drain } from '../wire.js';
import { $check_field_name, $check_field_value, $status_text } from './headers.js';
import { $as_chunk, $connection_reset, $dump, $new_incoming, $next_part, $receive_body } from './incoming.js';
import { $check_head_is_open, $close_message, $drain_message, $fix_head, $new_outgoing } from './outgoing.js';
import { $shown_socket, $time_idleness } from './idle.js';

define(
  'HttpServer',
  {
    '()': function Server(...values) {
      if (!(this instanceof $builtin('HttpServer'))) return new ($builtin('HttpServer'))(...values);
      $start_server(this, 'request', values, ['keepAliveTimeout', 'keepAlive', 'noDelay']);
      const { keepAliveTimeout } = this.$settings;
      if (keepAliveTimeout !== undefined) this.keepAliveTimeout = keepAliveTimeout;
      this.$settings = { allowHalfOpen: true, noDelay: true };
      this.$on_connection = (socket) => $serve(this, socket);
      if (rules.http_keeps_alive) this.$on_close = $close_idle_connections;
      const unmodelled = 'checkContinue checkExpectation clientError connect drop dropRequest upgrade';
      $watch_listeners(this, 'HttpServer', unmodelled, 'timeout');
    },
  },
  { parent: 'Server' },
);

define('HttpServer.prototype', { keepAliveTimeout: 5000 }, { parent: 'Server.prototype' });

define(
  'HttpServer.prototype',
  {
    timeout: 0,
    setTimeout(delay, listener) {
      this.timeout = delay;
      return listener ? this.on('timeout', listener) : this;
    },
    closeAllConnections() {
      for (const socket of this.$connections) socket.destroy();
    },
    closeIdleConnections() {
      $call($close_idle_connections, this, false);
    },
  },
  { on: 'exact_streams' },
);

define('ServerResponse', noConstructor, { parent: 'OutgoingMessage' });

define(
  'ServerResponse.prototype',
  {
    statusCode: 200,
    statusMessage: undefined,
    writeHead(status, ...rest) {
      $check_head_is_open(this, 'write');
      const reason = typeof rest[0] === 'string' ? rest.shift() : undefined;
      $write_head(this, status, reason, rest[0] ?? rest[1]);
      return this;
    },
    destroy(error) {
      $needs_recent_node('destroying a response');
      if (!this.$message.destroyed) this.$message.socket?.destroy(error);
      this.$message.destroyed = true;
      return this;
    },
    get req() {
      return this.$request;
    },
    set req(value) {
      $define(this, 'req', value);
    },
  },
  { parent: 'OutgoingMessage.prototype' },
);

// What a server adds to the time that it tells its clients, so that they leave first.
const $keep_alive_margin = 1000;

function $close_idle_connections(isLeaving) {
  for (const socket of this.$connections.filter((each) => each.$is_idle())) {
    if (isLeaving) socket.$wire.peer.onServerGone?.();
    socket.destroy();
  }
}

function $pairs_of(headers) {
  if (!Array.isArray(headers)) return Object.entries(headers);
  if (Array.isArray(headers[0])) return headers;
  if (headers.length % 2 !== 0) $refuse('a list of headers whose length is odd');
  return headers.filter((each, i) => i % 2 === 0).map((name, i) => [name, headers[2 * i + 1]]);
}

function $write_head(response, status, reason, headers, length) {
  const statusCode = status | 0,
    head = response.$request.$head;
  if (statusCode < 100 || statusCode > 999) {
    $needs_recent_node(`the status ${status}`);
    throw $node_error(RangeError, 'ERR_HTTP_INVALID_STATUS_CODE', `Invalid status code: ${status}`);
  }
  if (statusCode < 200) $refuse(`the status ${status}`);
  response.statusCode = statusCode;
  const statusMessage = (response.statusMessage =
    reason ?? (response.statusMessage || $status_text(statusCode)));
  // Headers that are given here alone are sent, and not kept.
  const pairs = headers ? $pairs_of(headers) : [],
    areKept = response.getHeaderNames().length > 0;
  if (areKept && Array.isArray(headers)) $refuse('a list of headers after setHeader');
  for (const [name, value] of pairs) {
    $check_field_name(name);
    $check_field_value(name, value);
    if (areKept) response.setHeader(name, value);
  }
  const hasBody = head.method !== 'HEAD' && statusCode !== 204 && statusCode !== 304,
    idleLimit = response.$server.keepAliveTimeout;
  const start = { statusCode, statusMessage, hasBody, chunks: true, keepsAlive: head.keepsAlive, idleLimit };
  $fix_head(response, start, length, areKept ? undefined : pairs);
}

// Middleware replaces `writeHead` to learn when the head is sent.
function $start_head(response, length) {
  if (response.writeHead === $builtin('ServerResponse.prototype').writeHead)
    $write_head(response, response.statusCode, undefined, undefined, length);
  else response.writeHead(response.statusCode);
}

function $new_response(server, request, onFinish) {
  const response = $new_outgoing('ServerResponse.prototype', rules.responses_close ? '' : 'close', '', {
    startHead: $start_head,
    onFinish,
    socket: request.$socket,
    autoDestroy: true,
    emitClose: true,
  });
  response.$request = request;
  response.$server = server;
  return response;
}

// Bytes where a request should begin. They are the body of one that stated no length.
function $reject_stray_bytes(socket, { body }, response) {
  const start = body.toString();
  if ($is_unknown(start) || /^[A-Z\s]/.test(start)) $refuse('a request with a body but no length');
  $needs_recent_node('a request with a body but no length');
  const head = { statusCode: 400, lines: [['Connection', 'close']], keepsAlive: false, endsAtClose: true };
  if (socket.writable && !response?.$message.isHeadSent) socket.write($as_chunk({ head }));
  socket.destroy($node_error(Error, 'HPE_INVALID_METHOD', 'Parse Error: Invalid method encountered'));
}

// A connection has one exchange at a time, since no client here sends a request before its last is answered.
function $serve(server, socket) {
  let request,
    response,
    isMidMessage = !rules.new_connection_is_idle;
  const finish = () => {
    const { head } = response.$message,
      limit = server.keepAliveTimeout && server.keepAliveTimeout + $keep_alive_margin;
    const isIgnored = !request.$is_wanted && !request.$input.flowing;
    if (isIgnored && rules.empty_request_ends_sooner && request.complete && request.$input.length === 0)
      request.read();
    if (isIgnored) $dump(request);
    $tick($close_message, response);
    response = response.$message.socket = null;
    if (!isMidMessage) request = undefined;
    if (!head.keepsAlive) socket.destroySoon();
    else if (limit) $time_idleness(socket.$wire, limit, () => $set_idle_timeout(socket, limit));
  };
  const begin = (head) => {
    if (response) $refuse('a request on a connection whose last response has not ended');
    $set_idle_timeout(socket, rules.exact_streams && server.timeout);
    isMidMessage = true;
    request = $new_incoming(head, socket);
    request.$leave_socket = () => (request.$socket = null);
    const message = request;
    server.emit('request', message, (response = $new_response(server, message, finish)));
  };
  // Ticks and jobs run after each piece of a body.
  socket.$parse = (parts) => {
    while (parts.length > 0) {
      const part = $next_part(parts);
      if (part.body && !isMidMessage) return $reject_stray_bytes(socket, part, response);
      if (part.head) begin(part.head);
      else $receive_body(request, part);
      isMidMessage = !!(part.head || part.body);
      if (part.body) return $after_drain(() => socket.$parse(parts));
    }
  };
  socket.$is_idle = () => !isMidMessage && (!response || response.$message.isEnded);
  const listeners = {
    error() {},
    drain: () => response && $drain_message(response),
    timeout() {
      const heard = [request && !request.complete && request, response, server].map(
        (each) => each && each.emit('timeout', socket),
      );
      if (!heard.includes(true)) socket.destroy();
    },
    end: () => (request && isMidMessage ? socket.destroy() : socket.end()),
    close() {
      if (!response) return;
      $needs_recent_node('a connection that closes before its response ends');
      request.destroy($connection_reset('aborted'));
      $close_message(response);
    },
  };
  for (const type in listeners) $listen_as_host(socket, type, listeners[type]);
  if (rules.exact_streams && server.timeout) $set_idle_timeout(socket, server.timeout);
  socket.$wire.isWatched = false;
  if (server.$events.connection || server.$events.timeout) $shown_socket(socket);
  socket.$input.flowing = true;
}
