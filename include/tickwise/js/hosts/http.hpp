#pragma once

#include <tickwise/js/hosts/declare.hpp>

// Node's `http`, one request to a connection. A message travels as parts: `{head}`, any number of `{text}`,
// and `{}` for its end. A client is `{keepsAlive, connected(), receive(part), fail(error)}`.

namespace tickwise::javascript::hosts {

inline constexpr member http_helpers[] = {
    {"header_map", R"js(function (given, implied = '%headers') {
      return %add_headers({__proto__: %builtin(implied)}, given);
    })js"},
    {"add_headers", R"js(function (headers, given) {
      if (Array.isArray(given)) %refuse('headers as a list');
      for (const name in given) {
        if (%is_object(given[name])) %refuse('a header with several values');
        headers[name.toLowerCase()] =
          %is_unknown(given[name]) ? %to_text(given[name]) : `${given[name]}`.trim();
      }
      return headers;
    })js"},
    // The bytes that a message still owes to its Content-Length; unknown if it states none.
    {"bytes_owed", R"js(function (output) {
      const length = output.headers['content-length'];
      return %is_unknown(length) || !output.mayHaveBody() ? %unknown_number() : length - output.sent;
    })js"},
    // Sends `request`, whose parts the client hands to the function that this returns.
    {"http_exchange", R"js(function (host, port, client) {
      const unsent = [];
      let send = (part) => unsent.push(part);
      const open = (sender) => {
        send = sender;
        client.connected();
        for (const part of unsent) send(part);
      };
      const askElsewhere = () => {
        %assume(`${%shown(host)} answers, in one chunk of unknown contents`);
        const head = {statusCode: %unknown_number(), headers: %unknown_data()};
        %await_request('network', () => open((part) => part.head && %await_request('network', () => {
          client.receive({head});
          const rest = () => [{text: %unknown_text()}, {}].forEach((each) => client.receive(each));
          if (%either()) rest();
          else %await_request('network', rest);
        })));
      };
      if (!%is_this_machine(host)) askElsewhere();
      else %look_up(host, () => {
        const server = %find_server(host, port);
        if (!server) return askElsewhere();
        if (!server.%is_http) %refuse('an HTTP request to a plain server');
        if (!server.%is_active)
          return %await_request('socket', () => client.fail(%connection_refused(host, port)));
        %await_request('socket', () => open(%http_connection(server, client)));
      });
      return (part) => send(part);
    })js"},
    // The server's side. Its parser lets ticks run after each chunk; the client's takes all that has arrived.
    {"http_connection", R"js(function (server, client) {
      if (!server.%is_active) %refuse('closing a server that has not accepted a waiting request');
      if (server.%events.connection) %refuse("the 'connection' event of an HTTP request");
      const connection = %update_liveness({}, true), lane = %network.lanes++, answer = [];
      const hangUp = () => %forget_connection(server, connection);
      const hangUpLater = () => %await_request('network', hangUp);
      server.%connections.push(connection);
      const reply = (part) => {
        if (answer.push(part) === 1)
          %await_request('socket', () => answer.splice(0).forEach((each) => client.receive(each)));
      };
      // From Node 19 on `close` drops idle connections. Others that are kept alive end when they time out.
      const finished = () => {
        %update_liveness(connection, false);
        if (!client.keepsAlive) return %post('pending', hangUp);
        if (!server.%is_active) return hangUpLater();
        connection.%on_server_close = %node >= 19 ? hangUp : hangUpLater;
      };
      let head, request;
      return (part) => {
        if (part.head) return (head = part.head);
        const isFirst = !request, message = (request ??= %incoming(head));
        %await_request('socket', () => {
          if (isFirst && !server.%is_active && %node >= 19)
            %refuse('closing a server that has not read a waiting request');
          if (isFirst) server.emit('request', message, %server_response(message, reply, finished));
          %push_chunk(message, ...Object.values(part));
        }, lane);
      };
    })js"},
    {"incoming", R"js(function (head) {
      const source = {lastEvent: %node >= 14 && 'end'};
      const message = %readable('IncomingMessage.prototype', source, 'close', 'aborted');
      for (const name in head) %define(message, name, head[name]);
      return message;
    })js"},
    // `start` gives the head; `after(act)` runs `act` once what has been written so far is out.
    {"outgoing", R"js(function (message, start, send, after) {
      message.%output = {start, send, after, headers: %header_map(), sent: 0, mayHaveBody: () => true};
      return message;
    })js"},
    {"send_head", R"js(function (message) {
      const output = message.%output;
      if (!output.hasStarted) output.send({head: output.head ?? output.start()});
      output.hasStarted = true;
    })js"},
    {"server_response", R"js(function (request, reply, finished) {
      const unmodelled = %node < 12 ? ['prefinish', 'close'] : ['prefinish'];
      const response = %host_emitter('ServerResponse.prototype', ...unmodelled);
      const start = () => {
        const statusCode = response.statusCode | 0;
        if (statusCode < 200 || statusCode > 999) %refuse(`the status ${response.statusCode}`);
        return {statusCode, headers: response.%output.headers};
      };
      const mayHaveBody = () => request.method !== 'HEAD' && ![204, 304].includes(response.statusCode | 0);
      %define(response, 'statusCode', 200);
      // From Node 25 on, the writes of one tick make one chunk.
      let corked;
      %outgoing(response, start, (part) => {
        if (!('text' in part)) return reply(part);
        if (corked) return (corked.text += part.text);
        if (%node >= 25) {
          corked = part;
          %tick(() => (corked = undefined));
        }
        if (mayHaveBody()) reply(part);
      }, %tick);
      response.%output.mayHaveBody = mayHaveBody;
      // resOnFinish in lib/_http_server.js.
      response.%output.finish = () => {
        if (request.%input.isFlowing === null) request.resume();
        %tick(() => response.emit('close'));
        finished();
      };
      return response;
    })js"},
    {"request_options", R"js(function (values) {
      const hasUrl = typeof values[0] === 'string' || values[0]?.%parts;
      const url = hasUrl ? %split_url(%shown(values.shift())) : {};
      const given =
        %options(values[0], 'http.request', 'host', 'hostname', 'port', 'path', 'method', 'headers', 'agent');
      if (url.protocol !== undefined && url.protocol !== 'http:')
        %refuse('http.request of anything but an http: URL');
      if (given.agent) %refuse('the option agent of http.request');
      return {
        host: given.hostname ?? url.hostname ?? given.host ?? 'localhost',
        port: given.port ?? (url.port || 80),
        url: given.path ?? (url.pathname ? url.pathname + url.search : '/'),
        method: (given.method ?? 'GET').toUpperCase(),
        headers: given.headers,
        keepsAlive: %node >= 19 && given.agent !== false,
      };
    })js"},
    {"client_request", R"js(function (...values) {
      const request = %host_emitter('ClientRequest.prototype', 'socket', 'close', 'prefinish');
      if (typeof values[values.length - 1] === 'function') request.once('response', values.pop());
      const {host, port, url, method, headers, keepsAlive} = %request_options(values);
      let response, waiting = [];
      const send = %http_exchange(host, port, {
        keepsAlive,
        connected() {
          for (const act of waiting) %tick(act);
          waiting = null;
        },
        fail: (error) => request.emit('error', error),
        receive(part) {
          if (!part.head) return %push_chunk(response, ...Object.values(part));
          if (!request.emit('response', (response = %incoming(part.head)))) response.resume();
        },
      });
      const start = () => ({method, url, headers: request.%output.headers});
      %outgoing(request, start, send, (act) => (waiting ? waiting.push(act) : %tick(act)));
      request.%output.headers = %header_map(headers);
      return request;
    })js"}};

inline constexpr member outgoing_members[] = {
    {"setHeader", R"js(function (name, value) {
      if (this.headersSent) %refuse('setting a header after the headers were sent');
      %add_headers(this.%output.headers, {[name]: value});
      return this;
    })js"},
    {"writeHead", R"js(function (status, ...rest) {
      if (this.headersSent) %refuse('writeHead after the headers were sent');
      this.statusCode = status;
      %add_headers(this.%output.headers, rest.find((each) => typeof each === 'object'));
      this.%output.head = this.%output.start();
      return this;
    })js"},
    {"write", R"js(function (chunk, ...rest) {
      if (rest.some((each) => typeof each === 'function')) %refuse('the callback of a write over HTTP');
      const output = this.%output, text = %socket_text(chunk, rest[0]);
      if (output.isEnded) %refuse('writing to an HTTP message that has ended');
      output.sent += %byte_length(text);
      // The receiver would see the end of such a message without waiting for `end`.
      if (!output.mayHaveBody() || %is_same(%bytes_owed(output), 0))
        %tick(() => output.isEnded || %refuse('ending an HTTP message later than its last byte'));
      %send_head(this);
      if (!%is_same(text, '')) output.send({text});
      return true;
    })js"},
    {"end", R"js(function (...values) {
      const output = this.%output;
      if (typeof values[values.length - 1] === 'function')
        this[%node >= 25 ? 'prependOnceListener' : 'once']('finish', values.pop());
      if (!%is_same(values[0], undefined) && !%is_same(values[0], null)) this.write(...values);
      if (output.isEnded) return this;
      const owed = %bytes_owed(output);
      if (!%is_unknown(owed) && owed !== 0) %refuse('a body whose length is not its Content-Length');
      %send_head(this);
      output.isEnded = true;
      output.send({});
      output.after(() => {
        output.finish?.();
        this.emit('finish');
      });
      return this;
    })js"},
    getter("headersSent", "function () { return !!(this.%output.hasStarted || this.%output.head); }"),
    unnamed_class[0],
    getter("writableEnded", "function () { return !!this.%output.isEnded; }")};

/// The headers that Node adds by itself.
inline constexpr member implied_headers[] = {
    {"host", "%unknown_data()"},           {"connection", "%unknown_data()"},
    {"keep-alive", "%unknown_data()"},     {"date", "%unknown_data()"},
    {"content-length", "%unknown_data()"}, {"transfer-encoding", "%unknown_data()"}};

inline constexpr member incoming_members[] = {getter("httpVersion", "function () { return '1.1'; }")};

inline constexpr member http_server_members[] = {{"keepAliveTimeout", "5000"}};

inline constexpr member http_module[] = {
    {"createServer", R"js(function (...values) {
      const server = %new_server('HttpServer.prototype', 'request', values, 'upgrade', 'checkContinue');
      server.%is_http = true;
      return server;
    })js"},
    {"request", "%client_request"},
    {"get", "function (...values) { return %client_request(...values).end(); }"}};

inline constexpr builtin http_builtins[] = {
    {"node:http", http_module},
    {"HttpServer.prototype", http_server_members, "Server.prototype"},
    {"IncomingMessage.prototype", incoming_members, "Readable.prototype"},
    {"ServerResponse.prototype", outgoing_members, "EventEmitter.prototype"},
    {"ClientRequest.prototype", outgoing_members, "EventEmitter.prototype"},
    {"%headers", implied_headers},
    {"%", http_helpers}};

}  // namespace tickwise::javascript::hosts
