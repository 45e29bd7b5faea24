// Node's lib/net.js. On the loopback a write reaches the peer's `inbox` at once, and the peer takes all that
// is there in one poll; the end of the stream, `null`, takes a poll of its own, and a reset is `false`.
import { builtin, define, rules } from '../declare.js';
import { $node_error, $system_error } from '../common/errors.js';
import { $await_request, $is_same, $options, $post } from '../common/primitives.js';
import { $tick } from '../common/timers.js';
import { $builtin, $refuse, $shown } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $is_unknown, $unknown_data, $unknown_text } from '../language/unknowns.js';
import { $byte_length, $text_of } from './buffer.js';
import { $find_file } from './files.js';
import {
  $connection_refused,
  $find_server,
  $forget_connection,
  $is_this_machine,
  $look_up,
  $network,
  $new_server,
  $update_liveness,
} from './servers.js';
import { $count_written, $end_soon, $push_chunk, $readable } from './streams.js';

define(
  'Socket.prototype',
  {
    connect(...values) {
      if (typeof values[values.length - 1] === 'function') this.once('connect', values.pop());
      if (this.$has_handle) $refuse('connecting a socket twice');
      const [first, second] = values;
      const isPath = typeof first === 'string' && !$is_unknown(first) && !(first >= 0);
      const given = typeof first === 'object' ? first : { [isPath ? 'path' : 'port']: first, host: second };
      const { port, host, path } = $options(given, 'net.connect', 'port', 'host', 'path');
      this.$has_handle = this.$is_connecting = true;
      if (path) $connect_to_path(this, path);
      else $connect_to_port(this, port, host);
      return this;
    },
    write(chunk, ...rest) {
      const done = typeof rest[rest.length - 1] === 'function' ? rest.pop() : undefined;
      const text = $socket_text(chunk, rest[0]);
      if (this.$is_ending || this.$is_destroyed) $refuse('writing to a socket that has ended');
      $count_written(this, text);
      const waits = this.$is_connecting;
      let isSent = false;
      if (waits && done && rules.unsent_write_fails)
        this.once('close', () => isSent || done($never_connected()));
      $when_connected(this, () => {
        if (this.$peer?.$is_http) $refuse('speaking HTTP over a plain socket');
        if (this.$peer?.$is_destroyed) $refuse('writing to a socket whose peer has closed');
        if (!$is_same(text, '')) $transmit(this, text);
        isSent = true;
        if (waits) done?.();
        else if (done) $tick(done);
      });
      return true;
    },
    // libuv reports the shutdown of an idle socket as a pending callback.
    end(...values) {
      if (typeof values[values.length - 1] === 'function') this.once('finish', values.pop());
      if (!$is_same(values[0], undefined)) this.write(...values);
      if (this.$is_ending || this.$is_destroyed) return this;
      this.$is_ending = true;
      $when_connected(this, () =>
        $post('pending', () => {
          if (this.$is_destroyed) return;
          $transmit(this, null);
          this.$is_finished = true;
          this.emit('finish');
          if (this.$has_ended) this.destroy();
        }),
      );
      return this;
    },
    destroy(error) {
      if (this.$is_destroyed) return this;
      this.$is_destroyed = true;
      $update_liveness(this, false);
      // Closing with data unread resets the connection.
      if (this.$inbox.some((item) => typeof item === 'string')) $transmit(this, false);
      else if (!this.$is_finished) $transmit(this, null);
      if (this.$has_handle) $post('close', () => this.emit('close', !!error));
      if (error) $tick(() => this.emit('error', error));
      if (!this.$has_handle && !rules.peer_end_destroys_socket) $tick(() => this.emit('close'));
      if (this.$server) $forget_connection(this.$server, this);
      return this;
    },
    setNoDelay() {
      return this;
    },
    setKeepAlive() {
      return this;
    },
    get connecting() {
      return !!this.$is_connecting && !this.$is_destroyed;
    },
    get destroyed() {
      return !!this.$is_destroyed;
    },
  },
  { parent: 'Readable.prototype' },
);

define('Socket', {
  '()': function (options) {
    if (new.target && new.target !== $builtin('Socket')) $refuse('a subclass of net.Socket');
    $options(options, 'net.Socket');
    return $new_socket();
  },
});

define('node:net', {
  createServer(...values) {
    return $new_server('Server.prototype', 'connection', values, 'drop');
  },
  connect(...values) {
    return $new_socket().connect(...values);
  },
  createConnection: $builtin('node:net').connect,
  Socket: builtin('Socket'),
});

function $new_socket() {
  // Without allowHalfOpen the peer's end ends this side too.
  const end = (announce) => {
    if (rules.peer_end_destroys_socket && !socket.$is_http) socket.destroy();
    else if (!socket.$is_finished && !rules.streams_destroy_themselves) socket.end();
    else if (!socket.$is_finished) $tick(() => socket.end());
    announce();
    socket.$has_ended = true;
    if (socket.$is_finished) socket.destroy();
  };
  const socket = $readable(
    'Socket.prototype',
    { end },
    'lookup connectionAttempt connectionAttemptFailed connectionAttemptTimeout prefinish pipe unpipe',
  );
  socket.$inbox = [];
  socket.$lane = $network.lanes++;
  return socket;
}

function $await_inbox(socket) {
  if (socket.$is_awaiting || !socket.$is_active || socket.$inbox.length === 0) return;
  socket.$is_awaiting = true;
  $await_request(
    socket.$peer ? 'socket' : 'network',
    () => {
      socket.$is_awaiting = false;
      if (socket.$is_destroyed) return;
      const inbox = socket.$inbox;
      if (inbox.some((item) => $is_same(item, false)))
        return socket.destroy(
          $system_error('read ECONNRESET', { errno: $unknown_data(), code: 'ECONNRESET', syscall: 'read' }),
        );
      if ($is_same(inbox[0], null)) {
        $push_chunk($update_liveness(socket, false));
        return $end_soon(socket);
      }
      let text = '';
      while (inbox.length > 0 && !$is_same(inbox[0], null)) text += inbox.shift();
      $await_inbox(socket);
      $push_chunk(socket, text);
    },
    socket.$lane,
  );
}

function $transmit(socket, item) {
  const peer = socket.$peer;
  if (!peer) return;
  peer.$inbox.push(item);
  $await_inbox(peer);
}

// The text of a write, which must stay below the smallest default highWaterMark.
export function $socket_text(chunk, encoding) {
  const text = $text_of(chunk, encoding),
    highWaterMark = 16 * 1024;
  if (!$is_unknown(text) && $byte_length(text) >= highWaterMark)
    $refuse('a write that may fill the buffer of a socket');
  return text;
}

function $start_reading(socket) {
  $await_inbox($update_liveness(socket, true));
}

function $finish_connecting(socket) {
  if (socket.$is_destroyed) return;
  socket.$is_connecting = false;
  $start_reading(socket);
  socket.emit('connect');
  socket.emit('ready');
}

function $accept(server) {
  const socket = server.$backlog.shift();
  if (!server.$is_active) return $transmit(socket, false);
  socket.$server = server;
  server.$connections.push(socket);
  $start_reading(socket);
  server.emit('connection', socket);
}

// A server with no backlog hears of a connection before its client does.
function $connect_to_server(socket, server) {
  const accepted = $new_socket(),
    backlog = (server.$backlog ??= []);
  accepted.$peer = socket;
  accepted.$is_http = server.$is_http;
  if (server.$is_http && rules.new_connection_is_idle) accepted.$on_server_close = () => accepted.destroy();
  accepted.$has_handle = true;
  socket.$peer = accepted;
  const isFirst = backlog.push(accepted) === 1;
  $await_request('socket', () => $accept(server), isFirst ? socket.$lane : undefined);
  $await_request('socket', () => $finish_connecting(socket), socket.$lane);
}

function $connect_to_port(socket, port, host) {
  const connectElsewhere = () => {
    const address = `${$shown(host ?? 'localhost')}:${$shown(port)}`;
    $assume(`${address} accepts a connection, sends one chunk and ends it`);
    socket.$inbox.push($unknown_text(), null);
    $await_request('network', () => $finish_connecting(socket));
  };
  if (!$is_this_machine(host)) return connectElsewhere();
  $look_up(host, () => {
    const server = $find_server(host, port);
    if (socket.$is_destroyed) return;
    if (!server) return connectElsewhere();
    if (server.$is_active) return $connect_to_server(socket, server);
    $await_request('socket', () => socket.destroy($connection_refused(host, port)));
  });
}

function $connect_to_path(socket, address) {
  if (!$find_file(address).isMissing) $refuse('a Unix socket that exists');
  const fields = {
    errno: rules.errno_is_a_name ? 'ENOENT' : -2,
    code: 'ENOENT',
    syscall: 'connect',
    address,
  };
  $post('pending', () => socket.destroy($system_error(`connect ENOENT ${address}`, fields)));
}

function $never_connected() {
  const message = 'Socket closed before the connection was established';
  return $node_error(Error, 'ERR_SOCKET_CLOSED_BEFORE_CONNECTION', message);
}

function $when_connected(socket, act) {
  if (!socket.$has_handle) $refuse('writing to a socket that was never connected');
  if (socket.$is_connecting) socket.once('connect', act);
  else act();
}
