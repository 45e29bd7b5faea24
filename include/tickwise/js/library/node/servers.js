// The servers of Node's `net` and `http`, and how a client finds one of the program's own.
import { define, rules } from '../declare.js';
import { unnamedClass } from '../common/classes.js';
import { $node_error, $system_error } from '../common/errors.js';
import {
  $await_request,
  $count_handles,
  $is_among,
  $is_same,
  $options,
  $without,
} from '../common/primitives.js';
import { $tick } from '../common/timers.js';
import { $refuse, $shown } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $is_unknown, $unknown_data, $unknown_number, $unknown_text } from '../language/unknowns.js';
import { $host_emitter } from './streams.js';

const referencedMembers = {
  ref() {
    return $set_referenced(this, true);
  },
  unref() {
    return $set_referenced(this, false);
  },
};

define('Server.prototype', referencedMembers);

define('Socket.prototype', referencedMembers);

define(
  'Server.prototype',
  {
    listen(...values) {
      if (typeof values[values.length - 1] === 'function') this.once('listening', values.pop());
      const { port = 0, host } =
        typeof values[0] === 'object'
          ? $options(values[0], 'listen', 'port', 'host')
          : { port: values[0], host: values[1] };
      if (!(port >= 0 && port < 65536) || !$is_this_machine(host))
        $refuse('listening on anything but a local port');
      if (this.$is_active || $find_server(host, +port)?.$is_active) $refuse('listening twice on one port');
      if (+port !== 0) $assume(`port ${port} is free, and no other program connects to it`);
      const closings = this.$closings;
      const bind = () => {
        if (rules.close_cancels_listen && this.$closings !== closings) return;
        this.$port = +port || $unknown_number();
        this.$host = host;
        $network.servers.push($update_liveness(this, true));
        $tick(() => this.$is_active && this.emit('listening'));
      };
      if (host === undefined) bind();
      else $look_up(host, bind);
      return this;
    },
    address() {
      const address = this.$host === '127.0.0.1' ? this.$host : $unknown_text();
      return this.$is_active ? { address, family: $unknown_text(), port: this.$port } : null;
    },
    close(done) {
      const wasActive = this.$is_active;
      this.$closings = (this.$closings ?? 0) + 1;
      const notRunning = () => $node_error(Error, 'ERR_SERVER_NOT_RUNNING', 'Server is not running.');
      if (typeof done === 'function') this.once('close', wasActive ? done : () => done(notRunning()));
      for (const connection of this.$connections) connection.$on_server_close?.();
      $forget_connection($update_liveness(this, false));
      return this;
    },
    ...unnamedClass,
    get listening() {
      return !!this.$is_active;
    },
  },
  { parent: 'EventEmitter.prototype' },
);

export const $network = { servers: [], lanes: 0 };

export function $is_this_machine(host = 'localhost') {
  return $is_among(host, 'localhost 127.0.0.1 0.0.0.0 ::1 :: [::1');
}

// dns.lookup answers for an address in a tick, and asks the thread pool about a name.
export function $look_up(host = 'localhost', done) {
  if (host === 'localhost') $await_request('file', done);
  else $tick(done);
}

// The server that has or had the port. One that the system chose is an unknown number, or its marker.
export function $find_server(host, port) {
  if (!$is_this_machine(host)) return undefined;
  const { servers } = $network,
    exact = servers.filter((server) => $is_same(server.$port, port));
  if (exact.length > 0) return exact.pop();
  const found = servers.filter((server) => $shown(server.$port) === $shown(port));
  if (found.length > 1 && $is_unknown(found[0].$port))
    $refuse('an address that may be that of either of two servers');
  return found.pop();
}

export function $connection_refused(address, port) {
  return $system_error(`connect ECONNREFUSED ${$unknown_text()}`, {
    errno: $unknown_data(),
    code: 'ECONNREFUSED',
    syscall: 'connect',
    address,
    port,
  });
}

// Whether an open server or socket keeps the process alive.
export function $update_liveness(handle, isActive = handle.$is_active) {
  const counts = isActive && !handle.$is_unreferenced ? 1 : 0;
  $count_handles(counts - (handle.$counts ?? 0));
  handle.$is_active = isActive;
  handle.$counts = counts;
  return handle;
}

function $set_referenced(handle, isReferenced) {
  handle.$is_unreferenced = !isReferenced;
  return $update_liveness(handle);
}

export function $new_server(prototype, event, values, unmodelled) {
  const server = $host_emitter(prototype, unmodelled);
  const listener = values.find((each) => typeof each === 'function');
  if (values[0] !== listener) $options(values[0], 'createServer');
  server.$connections = [];
  return listener ? server.on(event, listener) : server;
}

// Server._emitCloseIfDrained.
export function $forget_connection(server, connection) {
  server.$connections = $without(server.$connections, connection);
  if (!server.$is_active && server.$connections.length === 0) $tick(() => server.emit('close'));
}
