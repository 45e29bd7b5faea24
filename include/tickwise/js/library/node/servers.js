// The servers of Node's `net` and `http`, and how a client reaches one of the program's own.
import { $call, define, rules } from '../declare.js';
import { $node_error } from '../common/errors.js';
import { $await_request, $is_among, $is_same, $options, $without } from '../common/primitives.js';
import { $tick } from '../common/timers.js';
import { $builtin, $refuse, $shown } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $is_unknown, $unknown_number, $unknown_text } from '../language/unknowns.js';
import { $has_files } from '../modules/files.js';
import { $may_mention } from './files/modules.js';
import { $accepted_socket } from './sockets.js';
import { $needs_recent_node, $watch_listeners } from './stream/life.js';
import { $close_wire, $network_error, $new_wire, $set_referenced, $update_liveness } from './wire.js';
import { $show_connections, $start_idle_timers } from './http/idle.js';
import { $enter_context, $keep_context } from './async_context.js';

define(
  'Server',
  {
    '()': function (...values) {
      if (!(this instanceof $builtin('Server'))) return new ($builtin('Server'))(...values);
      $start_server(this, 'connection', values, ['allowHalfOpen', 'pauseOnConnect', 'noDelay', 'keepAlive']);
      $watch_listeners(this, 'Server', 'drop');
    },
  },
  { parent: 'EventEmitter' },
);

define(
  'Server.prototype',
  {
    listen(...values) {
      if (this.$is_active)
        throw $node_error(
          Error,
          'ERR_SERVER_ALREADY_LISTEN',
          'Listen method has been called more than once without closing.',
        );
      if (typeof values[values.length - 1] === 'function') this.once('listening', values.pop());
      const { port, host } =
        !$is_unknown(values[0]) && typeof values[0] === 'object'
          ? $options(values[0], 'listen', 'port', 'host')
          : { port: values[0], host: values[1] };
      const isGiven = $is_unknown(port) && $find_server(host, port);
      if (!$is_this_machine(host) || !(isGiven || (port ?? 0) >= 0))
        $refuse('listening on anything but a local port');
      const number = isGiven ? isGiven.$port : $checked_port(port ?? 0, 'options.port');
      const closings = this.$closings;
      const bind = () =>
        (rules.close_cancels_listen && this.$closings !== closings) || $bind(this, host, number);
      if (host === undefined) bind();
      else $look_up(host, bind);
      return this;
    },
    address() {
      if (!this.$is_active) return null;
      const isKnown = $is_among(this.$host, '127.0.0.1 0.0.0.0');
      const family = isKnown && rules.exact_streams ? 'IPv4' : $unknown_text();
      return { address: isKnown ? this.$host : $unknown_text(), family, port: this.$port };
    },
    close(done) {
      const wasActive = this.$is_active;
      this.$closings = (this.$closings ?? 0) + 1;
      const notRunning = () => $node_error(Error, 'ERR_SERVER_NOT_RUNNING', 'Server is not running.');
      if (this.$on_close) $call(this.$on_close, this, true);
      if (typeof done === 'function') this.once('close', wasActive ? done : () => done(notRunning()));
      for (const wire of this.$backlog.splice(0)) $close_wire(wire, true);
      $forget_connection($update_liveness(this, false));
      if (this.$connections.length > 0) $start_idle_timers();
      return this;
    },
    getConnections(done) {
      $show_connections(this);
      $tick(done, null, this.$connections.length);
      return this;
    },
    ref() {
      return $set_referenced(this, true);
    },
    unref() {
      $start_idle_timers();
      return $set_referenced(this, false);
    },
    get listening() {
      return !!this.$is_active;
    },
  },
  { parent: 'EventEmitter.prototype' },
);

export const $servers = [];

export function $start_server(server, event, values, modelled) {
  const listener = values.find((each) => typeof each === 'function');
  const names = rules.exact_streams ? modelled : [];
  server.$events ??= { __proto__: null };
  server.$settings = values[0] === listener ? {} : { ...$options(values[0], 'createServer', ...names) };
  server.$connections = [];
  server.$backlog = [];
  if (listener) server.on(event, listener);
}

export function $checked_port(port, name) {
  if ($is_unknown(port)) return port;
  if (`${port}`.trim() !== '' && +port === (+port & 0xffff)) return +port;
  $needs_recent_node('a faulty port');
  throw $node_error(
    RangeError,
    'ERR_SOCKET_BAD_PORT',
    `${name} should be >= 0 and < 65536. Received ${$unknown_text()}.`,
  );
}

function $bind(server, host, port) {
  const isChosen = $is_same(port, 0),
    holder = !isChosen && $find_server(host, port);
  if (holder?.$is_active) {
    if (holder.$host !== host) $refuse('listening on two addresses with one port');
    $needs_recent_node('listening twice on one port');
    const address = host ?? $unknown_text();
    const error = $network_error(
      'listen',
      'EADDRINUSE',
      { address, port },
      `: address already in use ${address}:${port}`,
    );
    return $tick(() => server.emit('error', error));
  }
  if (!isChosen && !$is_unknown(port)) $assume(`port ${port} is free, and no other program connects to it`);
  server.$port = isChosen ? $free_port() : port;
  server.$host = host;
  $keep_context(server);
  server.$lane = $servers.push($update_liveness(server, true));
  $tick(() => server.$is_active && server.emit('listening'));
}

// Packages take an address apart, for which it must be known text.
function $free_port() {
  if (!$has_files || !$may_mention('node:test')) return $unknown_number();
  $assume('the system chooses the ports 40001, 40002 and so on');
  return 40001 + $servers.length;
}

export function $is_this_machine(host = 'localhost') {
  return $is_among(host, 'localhost 127.0.0.1 0.0.0.0 ::1 :: [::1] [::]');
}

// dns.lookup answers for an address in a tick, and asks the thread pool about a name.
export function $look_up(host = 'localhost', done) {
  if (host === 'localhost') $await_request('file', done);
  else $tick(done);
}

// The server that has or had the port. One that the system chose is an unknown number, or its marker.
export function $find_server(host, port) {
  if (!$is_this_machine(host)) return undefined;
  const exact = $servers.filter((server) => $is_same(server.$port, port));
  if (exact.length > 0) return exact.pop();
  const found = $servers.filter((server) => $shown(server.$port) === $shown(port));
  if (
    found.some(
      (server) => server !== found[0] && $is_unknown(server.$port) && !$is_same(server.$port, found[0].$port),
    )
  )
    $refuse('an address that may be that of either of two servers');
  return found.pop();
}

// A server that is bound to an address of one family does not answer on the other.
function $answers_on({ $host: bound = '::' }, host) {
  if (bound === '::' || bound === host) return true;
  const isSameFamily = bound.includes(':') === host.includes(':');
  if (!isSameFamily && (bound === 'localhost' || host === 'localhost')) $assume('localhost is 127.0.0.1');
  return isSameFamily;
}

function $refusal(host, port) {
  if (host === 'localhost') $assume('localhost is 127.0.0.1');
  const address = host === 'localhost' ? '127.0.0.1' : host;
  return $network_error('connect', 'ECONNREFUSED', { address, port }, ` ${address}:${port}`);
}

// Connects `wire` to a server whose name has been looked up, and calls back in a poll, with an error or none.
// A server with no backlog hears of a connection before its client does.
export function $connect_wire(wire, server, host = 'localhost', done) {
  if (!server.$is_active || !$answers_on(server, host))
    return $await_request('socket', () => done($refusal(host, server.$port)));
  const far = (wire.peer = $new_wire());
  far.peer = wire;
  far.server = server;
  far.$context = server.$context;
  const connected = () =>
    done(wire.isReset ? $network_error('connect', 'ECONNRESET', {}, ` ${$unknown_text()}`) : undefined);
  const lane = server.$backlog.push(far) === 1 ? server.$lane : undefined;
  // If no listener sees the connection being accepted, one event serves both ends.
  const isSeen = !!server.$events.connection;
  if (isSeen) $await_request('socket', () => $accept(server, server.$backlog[0]), lane);
  const onEvent = () => {
    if (!isSeen) $accept(server, far);
    $enter_context(wire);
    connected();
  };
  $await_request('socket', onEvent, isSeen ? lane : undefined);
}

function $accept(server, wire) {
  if (!server.$backlog.includes(wire)) return;
  server.$backlog = $without(server.$backlog, wire);
  $enter_context(server);
  const socket = $accepted_socket(wire, server);
  server.$connections.push(socket);
  server.$on_connection?.(socket);
  server.emit('connection', socket);
}

// Server._emitCloseIfDrained.
export function $forget_connection(server, connection) {
  server.$connections = $without(server.$connections, connection);
  server.$has_lost_connections = true;
  if (server.$fetches > 0) $show_connections(server);
  if (!server.$is_active && server.$connections.length === 0) $tick(() => server.emit('close'));
}
