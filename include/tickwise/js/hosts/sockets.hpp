#pragma once

#include <tickwise/js/hosts/declare.hpp>

// Node's lib/net.js. On the loopback a write reaches the peer's `inbox` at once, and the peer takes all that
// is there in one poll; the end of the stream, `null`, takes a poll of its own, and a reset is `false`.

namespace tickwise::javascript::hosts {

inline constexpr member socket_helpers[] = {
    {"new_socket", R"js(function () {
      // Without allowHalfOpen the peer's end ends this side too, and before Node 12 it closes the socket.
      const end = (announce) => {
        if (%node < 12 && !socket.%is_http) socket.destroy();
        else if (!socket.%is_finished && %node < 15) socket.end();
        else if (!socket.%is_finished) %tick(() => socket.end());
        announce();
        socket.%has_ended = true;
        if (socket.%is_finished) socket.destroy();
      };
      const socket = %readable('Socket.prototype', {end}, 'lookup', 'connectionAttempt');
      socket.%inbox = [];
      socket.%lane = %network.lanes++;
      return socket;
    })js"},
    {"await_inbox", R"js(function (socket) {
      if (socket.%is_awaiting || !socket.%is_active || socket.%inbox.length === 0) return;
      socket.%is_awaiting = true;
      %await_request(socket.%peer ? 'socket' : 'network', () => {
        socket.%is_awaiting = false;
        if (socket.%is_destroyed) return;
        const inbox = socket.%inbox;
        if (inbox.some((item) => %is_same(item, false)))
          return socket.destroy(%system_error('read ECONNRESET',
            {errno: %unknown_data(), code: 'ECONNRESET', syscall: 'read'}));
        if (%is_same(inbox[0], null)) {
          %push_chunk(%update_liveness(socket, false));
          return %end_soon(socket);
        }
        let text = '';
        while (inbox.length > 0 && !%is_same(inbox[0], null)) text += inbox.shift();
        %await_inbox(socket);
        %push_chunk(socket, text);
      }, socket.%lane);
    })js"},
    {"transmit", R"js(function (socket, item) {
      const peer = socket.%peer;
      if (!peer) return;
      peer.%inbox.push(item);
      %await_inbox(peer);
    })js"},
    // The text of a write, which must stay below the smallest default highWaterMark.
    {"socket_text", R"js(function (chunk, encoding) {
      const text = %text_of(chunk, encoding), highWaterMark = 16 * 1024;
      if (!%is_unknown(text) && %byte_length(text) >= highWaterMark)
        %refuse('a write that may fill the buffer of a socket');
      return text;
    })js"},
    {"start_reading", "function (socket) { %await_inbox(%update_liveness(socket, true)); }"},
    {"finish_connecting", R"js(function (socket) {
      if (socket.%is_destroyed) return;
      socket.%is_connecting = false;
      %start_reading(socket);
      socket.emit('connect');
      socket.emit('ready');
    })js"},
    {"accept", R"js(function (server) {
      const socket = server.%backlog.shift();
      if (!server.%is_active) return %transmit(socket, false);
      socket.%server = server;
      server.%connections.push(socket);
      %start_reading(socket);
      server.emit('connection', socket);
    })js"},
    // A server with no backlog hears of a connection before its client does.
    {"connect_to_server", R"js(function (socket, server) {
      const accepted = %new_socket(), backlog = (server.%backlog ??= []);
      accepted.%peer = socket;
      accepted.%is_http = server.%is_http;
      // From Node 26 on, an HTTP server that closes takes a connection with no request for an idle one.
      if (server.%is_http && %node >= 26) accepted.%on_server_close = () => accepted.destroy();
      accepted.%has_handle = true;
      socket.%peer = accepted;
      const isFirst = backlog.push(accepted) === 1;
      %await_request('socket', () => %accept(server), isFirst ? socket.%lane : undefined);
      %await_request('socket', () => %finish_connecting(socket), socket.%lane);
    })js"},
    {"connect_to_port", R"js(function (socket, port, host) {
      const connectElsewhere = () => {
        const address = `${%shown(host ?? 'localhost')}:${%shown(port)}`;
        %assume(`${address} accepts a connection, sends one chunk and ends it`);
        socket.%inbox.push(%unknown_text(), null);
        %await_request('network', () => %finish_connecting(socket));
      };
      if (!%is_this_machine(host)) return connectElsewhere();
      %look_up(host, () => {
        const server = %find_server(host, port);
        if (socket.%is_destroyed) return;
        if (!server) return connectElsewhere();
        if (server.%is_active) return %connect_to_server(socket, server);
        %await_request('socket', () => socket.destroy(%connection_refused(host, port)));
      });
    })js"},
    {"connect_to_path", R"js(function (socket, address) {
      if (!%find_file(address).isMissing) %refuse('a Unix socket that exists');
      const fields = {errno: %node < 13 ? 'ENOENT' : -2, code: 'ENOENT', syscall: 'connect', address};
      %post('pending', () => socket.destroy(%system_error(`connect ENOENT ${address}`, fields)));
    })js"},
    {"never_connected", R"js(function () {
      const message = 'Socket closed before the connection was established';
      return %node_error(Error, 'ERR_SOCKET_CLOSED_BEFORE_CONNECTION', message);
    })js"},
    {"when_connected", R"js(function (socket, act) {
      if (!socket.%has_handle) %refuse('writing to a socket that was never connected');
      if (socket.%is_connecting) socket.once('connect', act);
      else act();
    })js"}};

inline constexpr member socket_members[] = {
    {"connect", R"js(function (...values) {
      if (typeof values[values.length - 1] === 'function') this.once('connect', values.pop());
      if (this.%has_handle) %refuse('connecting a socket twice');
      const [first, second] = values;
      const isPath = typeof first === 'string' && !%is_unknown(first) && !(first >= 0);
      const given = typeof first === 'object' ? first : {[isPath ? 'path' : 'port']: first, host: second};
      const {port, host, path} = %options(given, 'net.connect', 'port', 'host', 'path');
      this.%has_handle = this.%is_connecting = true;
      if (path) %connect_to_path(this, path);
      else %connect_to_port(this, port, host);
      return this;
    })js"},
    {"write", R"js(function (chunk, ...rest) {
      const done = typeof rest[rest.length - 1] === 'function' ? rest.pop() : undefined;
      const text = %socket_text(chunk, rest[0]);
      if (this.%is_ending || this.%is_destroyed) %refuse('writing to a socket that has ended');
      const waits = this.%is_connecting;
      let isSent = false;
      if (waits && done && %node >= 18) this.once('close', () => isSent || done(%never_connected()));
      %when_connected(this, () => {
        if (this.%peer?.%is_http) %refuse('speaking HTTP over a plain socket');
        if (this.%peer?.%is_destroyed) %refuse('writing to a socket whose peer has closed');
        if (!%is_same(text, '')) %transmit(this, text);
        isSent = true;
        if (waits) done?.();
        else if (done) %tick(done);
      });
      return true;
    })js"},
    // libuv reports the shutdown of an idle socket as a pending callback.
    {"end", R"js(function (...values) {
      if (typeof values[values.length - 1] === 'function') this.once('finish', values.pop());
      if (!%is_same(values[0], undefined)) this.write(...values);
      if (this.%is_ending || this.%is_destroyed) return this;
      this.%is_ending = true;
      %when_connected(this, () => %post('pending', () => {
        if (this.%is_destroyed) return;
        %transmit(this, null);
        this.%is_finished = true;
        this.emit('finish');
        if (this.%has_ended) this.destroy();
      }));
      return this;
    })js"},
    {"destroy", R"js(function (error) {
      if (this.%is_destroyed) return this;
      this.%is_destroyed = true;
      %update_liveness(this, false);
      // Closing with data unread resets the connection.
      if (this.%inbox.some((item) => typeof item === 'string')) %transmit(this, false);
      else if (!this.%is_finished) %transmit(this, null);
      if (this.%has_handle) %post('close', () => this.emit('close', !!error));
      if (error) %tick(() => this.emit('error', error));
      if (!this.%has_handle && %node >= 12) %tick(() => this.emit('close'));
      if (this.%server) %forget_connection(this.%server, this);
      return this;
    })js"},
    {"setNoDelay", "function () { return this; }"},
    {"setKeepAlive", "function () { return this; }"},
    getter("connecting", "function () { return !!this.%is_connecting && !this.%is_destroyed; }"),
    getter("destroyed", "function () { return !!this.%is_destroyed; }")};

inline constexpr member socket_class[] = {{"()", R"js(function (options) {
  if (new.target && new.target !== %builtin('Socket')) %refuse('a subclass of net.Socket');
  %options(options, 'net.Socket');
  return %new_socket();
})js"}};

inline constexpr member net_module[] = {
    {"createServer",
     "function (...values) { return %new_server('Server.prototype', 'connection', values); }"},
    {"connect", "function (...values) { return %new_socket().connect(...values); }"},
    {"createConnection", "%builtin('node:net').connect"},
    object_member("Socket")};

inline constexpr builtin socket_builtins[] = {{"node:net", net_module},
                                              {"Socket", socket_class},
                                              {"Socket.prototype", socket_members, "Readable.prototype"},
                                              {"%", socket_helpers}};

}  // namespace tickwise::javascript::hosts
