// Node's `net`. A socket is a Duplex over one end of a wire.
import { $call, builtin, define, rules } from '../declare.js';
import {
  $check_function,
  $invalid_type,
  $node_error,
  $out_of_range,
  $system_error,
} from '../common/errors.js';
import { $next_fault } from '../common/faults.js';
import { $await_request, $is_same, $options, $post } from '../common/primitives.js';
import { $tick } from '../common/timers.js';
import { $builtin, $refuse, $shown } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $is_unknown, $unknown_data, $unknown_number, $unknown_text } from '../language/unknowns.js';
import { $buffer_from_text, $buffer_of, $is_text, $join_chunks, $size_of } from './buffer.js';
import { $exists } from './files.js';
import {
  $checked_port,
  $connect_wire,
  $find_server,
  $forget_connection,
  $is_this_machine,
  $look_up,
} from './servers.js';
import { $start_duplex } from './stream/duplex.js';
import { $destroy_on_abort } from './stream/finished.js';
import { $construct_stream, $listen_as_host, $needs_recent_node, $watch_listeners } from './stream/life.js';
import { $push_chunk } from './stream/readable.js';
import {
  $close_wire,
  $network_error,
  $new_wire,
  $set_reading,
  $set_referenced,
  $shut_down,
  $transmit,
} from './wire.js';
import { $start_idle_timers } from './http/idle.js';

define(
  'Socket',
  {
    '()': function (options) {
      $options(options, 'net.Socket', ...(rules.exact_streams ? ['allowHalfOpen', 'signal'] : []));
      return $construct_stream(this, 'Socket', options, $start_socket);
    },
  },
  { parent: 'Duplex' },
);

define(
  'Socket.prototype',
  {
    connect(...values) {
      if (typeof values[values.length - 1] === 'function') this.once('connect', values.pop());
      if (this.$has_handle) $refuse('connecting a socket twice');
      const { port, host, path, noDelay } = $connect_options(values);
      if (!path && $is_same(port, undefined))
        throw $node_error(
          TypeError,
          'ERR_MISSING_ARGS',
          'The "options" or "port" or "path" argument must be specified',
        );
      const number = path || $checked_port(port, 'Port');
      this.$has_handle = this.$is_connecting = true;
      this.$wire.noDelay ||= noDelay;
      if (path) $connect_to_path(this, path);
      else $connect_to_port(this, number, host);
      return this;
    },
    write(chunk, ...rest) {
      if (!this.$input.endEmitted || this.allowHalfOpen || !this.$output.ending)
        return $call($builtin('Duplex.prototype').write, this, chunk, ...rest);
      $needs_recent_node('writing to a socket that has ended');
      const error = $system_error('This socket has been ended by the other party', { code: 'EPIPE' }),
        done = rest.find((each) => typeof each === 'function');
      if (done) $tick(done, error);
      this.destroy(error);
      return false;
    },
    destroySoon() {
      if (this.writable) this.end();
      if (this.$output.finished) this.destroy();
      else $listen_as_host(this, 'finish', () => this.destroy());
    },
    resetAndDestroy() {
      if (this.$is_connecting || !this.$has_handle || this.destroyed)
        $refuse('resetting a socket that is not connected');
      $close_wire(this.$wire, true);
      return this.destroy();
    },
    setTimeout(delay, listener) {
      $needs_recent_node("a socket's timeout");
      $set_idle_timeout(this, $checked_timeout(delay, 'msecs'));
      if (listener !== undefined) $check_function(listener, 'callback');
      if (listener && !this.destroyed) this[delay === 0 ? 'removeListener' : 'once']('timeout', listener);
      return this;
    },
    setNoDelay(isOn = true) {
      this.$wire.noDelay = !!isOn;
      return this;
    },
    setKeepAlive() {
      return this;
    },
    ref() {
      $set_referenced(this.$wire, true);
      return this;
    },
    unref() {
      $set_referenced(this.$wire, false);
      return this;
    },
    get timeout() {
      return this.$timeout;
    },
    get connecting() {
      return !!this.$is_connecting;
    },
    get pending() {
      return !this.$has_handle || this.destroyed || this.connecting;
    },
    get readyState() {
      $needs_recent_node('readyState');
      if (this.connecting) return 'opening';
      if (this.readable) return this.writable ? 'open' : 'readOnly';
      return this.writable ? 'writeOnly' : 'closed';
    },
    get remoteAddress() {
      return $address_part(this, $unknown_text());
    },
    get remotePort() {
      return $address_part(this, $unknown_number());
    },
    get localAddress() {
      return $address_part(this, $unknown_text());
    },
    get localPort() {
      return $address_part(this, $unknown_number());
    },
    _read() {
      if (this.$has_handle && !this.$is_connecting) $set_reading(this.$wire, true);
    },
    _write(chunk, encoding, done) {
      $send(this, [{ chunk, encoding }], done);
    },
    _writev(requests, done) {
      $send(this, requests, done);
    },
    _final(done) {
      if (!this.$has_handle) return done();
      const shutDown = () => {
        if (!this.destroyed) $shut_down(this.$wire);
        done();
      };
      $when_connected(this, () =>
        rules.shutdown_waits_for_poll && !this.$has_just_written
          ? $await_request('socket', shutDown)
          : $post('pending', shutDown),
      );
    },
    _destroy(error, done) {
      const mayFinish = this.$output.ending || (rules.peer_end_destroys_socket && this.$input.endEmitted);
      if (this.$is_finish_heard && mayFinish && !this.$output.finished)
        $refuse("the 'finish' event of a socket that is destroyed first, on this Node");
      this.$is_connecting = false;
      clearTimeout(this.$idle_timer);
      $close_wire(this.$wire);
      if (this.$has_handle) $post('close', () => this.emit('close', !!error));
      done(error);
      if (!this.$has_handle && !rules.peer_end_destroys_socket) $tick(() => this.emit('close'));
      if (this.$server) $forget_connection(this.$server, this);
    },
  },
  { parent: 'Duplex.prototype' },
);

define('node:net', {
  createServer(...values) {
    return new ($builtin('Server'))(...values);
  },
  connect(...values) {
    const options = $connect_options(values),
      socket = $new_socket(options);
    if (options.timeout) socket.setTimeout(options.timeout);
    return socket.connect(...values);
  },
  createConnection: $builtin('node:net').connect,
  isIP: $ip_version,
  isIPv4: (text) => $ip_version(text) === 4,
  isIPv6: (text) => $ip_version(text) === 6,
  Server: builtin('Server'),
  Socket: builtin('Socket'),
});

export function $ip_version(given) {
  const text = `${given}`,
    four = /^((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(?!$)|$)){4}$/;
  if (!text.includes(':')) return four.test(text) ? 4 : 0;
  const halves = text
    .replace(/%[\da-z.:-]+$/i, '')
    .replace(/[^:]+$/, (last) => (four.test(last) ? '0:0' : last))
    .split('::');
  const groups = [].concat(...halves.map((half) => (half ? half.split(':') : [])));
  const isWhole = halves.length === 2 ? groups.length < 8 : halves.length === 1 && groups.length === 8;
  return isWhole && groups.every((group) => /^[\da-f]{1,4}$/i.test(group)) ? 6 : 0;
}

function $connect_options([first, second]) {
  if ($is_unknown(first) || typeof first !== 'object') {
    const isPath = !$is_unknown(first) && typeof first === 'string' && !(first >= 0);
    return { [isPath ? 'path' : 'port']: first, host: $is_text(second) ? second : undefined };
  }
  const recent = rules.exact_streams ? ['allowHalfOpen', 'noDelay', 'keepAlive', 'timeout', 'signal'] : [];
  return $options(first, 'net.connect', 'port', 'host', 'path', ...recent);
}

export function $checked_timeout(delay, name) {
  if (typeof delay !== 'number') throw $invalid_type(name, 'of type number', delay);
  if (!(delay >= 0 && delay < Infinity)) throw $out_of_range(name, 'a non-negative finite number', delay);
  return Math.min(delay, 2 ** 31 - 1);
}

// The timer does not keep the process alive, and each read or write starts it again.
export function $set_idle_timeout(socket, delay) {
  socket.$wire.startIdleTimer = undefined;
  if (socket.destroyed || !(delay || socket.$timeout)) return;
  clearTimeout(socket.$idle_timer);
  socket.$timeout = delay;
  socket.$idle_timer = delay > 0 ? setTimeout(() => socket.emit('timeout'), delay).unref() : undefined;
}

export function $new_socket(options = {}) {
  return $start_socket({ __proto__: $builtin('Socket.prototype') }, options);
}

// HTTP takes what a socket reads through its slot `parse`, in place of the stream.
function $start_socket(socket, { allowHalfOpen, signal }) {
  $start_duplex(socket, { allowHalfOpen: !!allowHalfOpen, emitClose: false, decodeStrings: false });
  const unmodelled = 'lookup connectionAttempt connectionAttemptFailed connectionAttemptTimeout';
  $watch_listeners(socket, 'Socket', unmodelled, 'pause resume prefinish pipe unpipe');
  if (!rules.streams_destroy_themselves) $listen_as_host(socket, 'end', () => $end_as_of_old(socket));
  if (signal) $destroy_on_abort(signal, socket);
  return $attach(socket, $new_wire());
}

// Before streams ended their other side in a tick, a socket did so itself, at once.
function $end_as_of_old(socket) {
  if (socket.allowHalfOpen) return;
  if (rules.peer_end_destroys_socket) socket.destroy();
  else socket.end();
}

function $attach(socket, wire) {
  socket.$wire = wire;
  wire.reader = {
    onData(chunks) {
      socket.$idle_timer?.refresh();
      if (!socket.$parse !== !chunks[0].$part) $refuse('speaking HTTP over a plain socket');
      if (socket.$parse) socket.$parse(chunks.map((each) => each.$part));
      else if (!$push_chunk(socket, $join_chunks(chunks))) $set_reading(wire, false);
    },
    onEnd() {
      $push_chunk(socket, null);
      socket.read(0);
    },
    onReset: () => socket.destroy($network_error('read', 'ECONNRESET')),
  };
  return socket;
}

export function $accepted_socket(wire, server) {
  const { allowHalfOpen, pauseOnConnect, noDelay } = server.$settings;
  const socket = $attach($new_socket({ allowHalfOpen }), wire);
  socket.$has_handle = true;
  socket.$server = server;
  wire.noDelay = noDelay;
  if (pauseOnConnect) socket.$input.flowing = false;
  else socket.read(0);
  return socket;
}

function $when_connected(socket, act) {
  if (socket.$is_connecting) $listen_as_host(socket, 'connect', act);
  else act();
}

function $send(socket, requests, done) {
  if (!socket.$has_handle) $refuse('writing to a socket that was never connected');
  if (requests.some(({ chunk, encoding }) => encoding === 'buffer' && $is_text(chunk)))
    $refuse("writing text to a socket in the encoding 'buffer'");
  let isSent = false;
  if (socket.$is_connecting && rules.unsent_write_fails) {
    const message = 'Socket closed before the connection was established';
    $listen_as_host(
      socket,
      'close',
      () => isSent || done($node_error(Error, 'ERR_SOCKET_CLOSED_BEFORE_CONNECTION', message)),
    );
  }
  $when_connected(socket, () => {
    const chunks = requests
      .map(({ chunk, encoding }) =>
        $is_text(chunk) ? $buffer_from_text(chunk, encoding) : chunk.$part ? chunk : $join_chunks([chunk]),
      )
      .filter((chunk) => chunk.$part || $size_of(chunk) > 0);
    if (socket.$wire.peer?.isClosed && !socket.$parse)
      $needs_recent_node('writing to a socket whose peer has closed');
    isSent = true;
    // A write leaves a pending callback, which also serves a shutdown.
    if (rules.shutdown_waits_for_poll && !socket.$has_just_written) {
      socket.$has_just_written = true;
      $post('pending', () => (socket.$has_just_written = false));
    }
    socket.$idle_timer?.refresh();
    const code = chunks.length > 0 && $transmit(socket.$wire, chunks);
    done(code ? $network_error('write', code) : undefined);
  });
}

// Before the connection and after it, Node gives what it has happened to look up, if anything.
function $address_part(socket, whileOpen) {
  if (!socket.$has_handle) return undefined;
  return socket.$is_connecting || socket.destroyed ? $unknown_data() : whileOpen;
}

function $finish_connecting(socket, error) {
  if (socket.destroyed) return;
  if (error) return void socket.destroy(error);
  socket.$is_connecting = false;
  socket.$idle_timer?.refresh();
  socket.emit('connect');
  socket.emit('ready');
  if (socket.$input.reading) $set_reading(socket.$wire, true);
  else if (!socket.isPaused()) socket.read(0);
}

// An address outside the program. HTTP has its own answer for it, in the slot `call_elsewhere`.
function $connect_elsewhere(socket, port, host = 'localhost') {
  $start_idle_timers();
  if (socket.$call_elsewhere) socket.$call_elsewhere(host);
  else $assume(`${$shown(host)}:${$shown(port)} accepts a connection, sends one chunk and ends it`);
  if (!socket.$call_elsewhere) socket.$wire.inbox.push($buffer_of($unknown_text()), null);
  $await_request('network', () => {
    const fails = !socket.$call_elsewhere && !socket.destroyed && $next_fault([]);
    const fields = { address: $unknown_text(), port };
    $finish_connecting(
      socket,
      fails && $network_error('connect', 'ECONNREFUSED', fields, ` ${$unknown_text()}`),
    );
  });
}

function $connect_to_port(socket, port, host) {
  if (!$is_this_machine(host)) return $connect_elsewhere(socket, port, host);
  $look_up(host, () => {
    if (socket.destroyed) return;
    const server = $find_server(host, port);
    if (server) $connect_wire(socket.$wire, server, host, (error) => $finish_connecting(socket, error));
    else $connect_elsewhere(socket, port, host);
  });
}

function $connect_to_path(socket, address) {
  if ($exists(address)) $refuse('a Unix socket that exists');
  const errno = rules.errno_is_a_name ? 'ENOENT' : -2;
  $post('pending', () =>
    socket.destroy($network_error('connect', 'ENOENT', { errno, address }, ` ${address}`)),
  );
}
