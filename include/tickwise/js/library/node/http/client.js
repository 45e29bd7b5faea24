// `http.request`, and the module `http`.
import { builtin, define, rules } from '../../declare.js';
import { $on_abort, $signal_option } from '../../common/abort.js';
import { $split_url } from '../../common/addresses.js';
import { noConstructor } from '../../common/classes.js';
import { $abort_error, $node_error } from '../../common/errors.js';
import { $assume_answer, $next_fault } from '../../common/faults.js';
import {
  $await_request,
  $has_any,
  $has_come_or_await,
  $is_among,
  $options,
} from '../../common/primitives.js';
import { $tick } from '../../common/timers.js';
import { $url_parts } from '../../common/url.js';
import { $builtin, $define, $refuse, $shown, $to_text } from '../../language/intrinsics.js';
import { $is_unknown, $unknown_text } from '../../language/unknowns.js';
import { $buffer_of, $is_text } from '../buffer.js';
import { $checked_timeout, $set_idle_timeout } from '../sockets.js';
import { $listen_as_host, $needs_recent_node, $watch_listeners } from '../stream/life.js';
import { $network_error } from '../wire.js';
import { $find_server } from '../servers.js';
import { $borrow_socket, $global_agent, $global_secure_agent, $new_agent, $SecureAgent } from './agent.js';
import { $check_field_name, $check_field_value, $status_texts } from './headers.js';
import { $connection_reset, $dump, $new_incoming, $next_part, $receive_body } from './incoming.js';
import {
  $close_message,
  $drain_message,
  $fix_head,
  $flush_message,
  $is_all_sent,
  $new_outgoing,
} from './outgoing.js';
import { $keep_context } from '../async_context.js';

define('node:http', {
  createServer(...values) {
    return new ($builtin('HttpServer'))(...values);
  },
  request(...values) {
    return $client_request('http:', values);
  },
  get(...values) {
    return $client_request('http:', values).end();
  },
  Server: builtin('HttpServer'),
  Agent: builtin('Agent'),
  IncomingMessage: builtin('IncomingMessage'),
  OutgoingMessage: builtin('OutgoingMessage'),
  ServerResponse: builtin('ServerResponse'),
  ClientRequest: builtin('ClientRequest'),
});

define(
  'node:http',
  {
    globalAgent: $global_agent,
    STATUS_CODES: $status_texts(),
    METHODS: $methods(),
    validateHeaderName: $check_field_name,
    validateHeaderValue: $check_field_value,
  },
  { on: 'exact_streams' },
);

define('%modules', { https: builtin('node:https') }, { on: 'exact_streams' });

define('node:https', {
  request(...values) {
    return $client_request('https:', values);
  },
  get(...values) {
    return $client_request('https:', values).end();
  },
  Agent: $SecureAgent,
  globalAgent: $global_secure_agent,
});

define('ClientRequest', noConstructor, { parent: 'OutgoingMessage' });

define('ClientRequest.prototype', {}, { parent: 'OutgoingMessage.prototype' });

define(
  'ClientRequest.prototype',
  {
    destroy(error) {
      const state = this.$message;
      if (state.destroyed) return this;
      state.destroyed = true;
      state.cause = error;
      if (this.$response) $dump(this.$response);
      state.socket?.destroy(error);
      return this;
    },
    abort() {
      if (!this.$is_aborted) $tick(() => this.emit('abort'));
      this.$is_aborted = true;
      this.destroy();
    },
    setTimeout(delay, listener) {
      if (this.$response?.$input.endEmitted) return this;
      const start = (socket) => {
        if (socket.connecting) $listen_as_host(socket, 'connect', () => $set_idle_timeout(socket, delay));
        else $set_idle_timeout(socket, delay);
      };
      $checked_timeout(delay, 'msecs');
      if (listener) this.once('timeout', listener);
      if (this.$message.socket) start(this.$message.socket);
      else $listen_as_host(this, 'socket', start);
      return this;
    },
    setNoDelay() {},
    setSocketKeepAlive() {},
    get aborted() {
      return !!this.$is_aborted;
    },
    get reusedSocket() {
      return !!this.$is_reused;
    },
    get res() {
      return this.$response ?? null;
    },
    get method() {
      return this.$target.method;
    },
    get path() {
      return this.$target.url;
    },
    get host() {
      return this.$target.host;
    },
  },
  { on: 'exact_streams' },
);

// What follows the host may be unknown.
function $request_url(given) {
  const { protocol, host, pathname, search } = $split_url($shown($to_text(given)));
  if (!$is_unknown(given) || !(pathname + search).includes($shown($unknown_text()))) return $url_parts(given);
  return { ...$url_parts(`${protocol}//${host}`), pathname: $unknown_text() };
}

function $methods() {
  const names =
    'ACL BIND CHECKOUT CONNECT COPY DELETE GET HEAD LINK LOCK M-SEARCH MERGE MKACTIVITY MKCALENDAR MKCOL MOVE NOTIFY ' +
    'OPTIONS PATCH POST PROPFIND PROPPATCH PURGE PUT QUERY REBIND REPORT SEARCH SOURCE SUBSCRIBE TRACE UNBIND UNLINK UNLOCK UNSUBSCRIBE';
  return names.split(' ');
}

// Packages pass their own options along with Node's, which ignores them.
function $request_options(given) {
  if (!rules.exact_streams)
    return $options(given, 'http.request', 'host', 'hostname', 'port', 'path', 'method', 'headers', 'agent');
  const unmodelled =
    'auth createConnection defaultPort family hints insecureHTTPParser joinDuplicateHeaders localAddress localPort ' +
    'lookup maxHeaderSize setDefaultHeaders setHost socketPath uniqueHeaders highWaterMark';
  for (const name in given)
    if ($is_among(name, unmodelled) && (name.startsWith('set') ? given[name] === false : given[name]))
      $refuse(`the option ${name} of http.request`);
  return given ?? {};
}

function $target_of(scheme, values) {
  const url = $is_text(values[0]) || values[0]?.$parts ? $request_url(values.shift()) : {};
  const given = $request_options(values[0]);
  const protocol = given.protocol ?? url.protocol ?? scheme,
    path = given.path ?? (url.protocol ? url.pathname + url.search : '/');
  if (protocol !== scheme)
    throw $node_error(
      TypeError,
      'ERR_INVALID_PROTOCOL',
      `Protocol "${protocol}" not supported. Expected "${scheme}"`,
    );
  if (url.username || url.password) $refuse('a request to a URL with credentials');
  if (given.agent && given.agent.$protocol !== scheme)
    $refuse(`an agent that is no ${scheme.slice(0, -1)}.Agent`);
  if (!$is_unknown(path) && $has_any(path, ' \t\r\n'))
    throw $node_error(TypeError, 'ERR_UNESCAPED_CHARACTERS', 'Request path contains unescaped characters');
  if (given.method) $check_field_name(given.method, 'Method');
  const method = (given.method || 'GET').toUpperCase();
  if (!$is_among(method, 'GET HEAD POST PUT PATCH DELETE OPTIONS')) $refuse(`the method ${method}`);
  const host = given.hostname ?? url.hostname ?? given.host ?? 'localhost';
  const port = given.port ?? url.portNumber;
  if (scheme === 'https:' && $find_server(host, port ?? 443)) $refuse("HTTPS to the program's own server");
  return {
    ...given,
    host: host === '[::1]' ? '::1' : host,
    port: $is_unknown(port) || port ? port : scheme === 'http:' ? 80 : 443,
    url: path,
    method,
  };
}

function $client_request(scheme, values) {
  const listener =
    !$is_text(values[values.length - 1]) && typeof values[values.length - 1] === 'function' && values.pop();
  const target = $target_of(scheme, values),
    { host, port, url, method, headers, timeout } = target;
  const agent = target.agent === false ? $new_agent({}) : (target.agent ?? $usual_agent(scheme));
  const chunks = $is_among(method, 'POST PUT PATCH'),
    keepsAlive = agent.keepAlive || agent.maxSockets < Infinity;
  const request = $new_outgoing('ClientRequest.prototype', 'continue information upgrade', 'close', {
    startHead: (message, length) =>
      $fix_head(message, { method, url, hasBody: true, chunks, keepsAlive }, length),
    onFinish: () => $release_if_done(request),
  });
  request.$is_request = true;
  $keep_context(request).$target = target;
  if (timeout !== undefined) $checked_timeout(timeout, 'timeout');
  if (listener) request.once('response', listener);
  if (Array.isArray(headers)) $refuse('headers as a list');
  for (const name in headers) request.setHeader(name, headers[name]);
  const name = $shown(host).includes(':') ? `[${host}]` : host;
  if (!request.hasHeader('host'))
    request.setHeader(
      'Host',
      $shown(port) === (scheme === 'http:' ? '80' : '443') ? name : `${name}:${port}`,
    );
  const signal = $signal_option(target.signal),
    abort = () => request.destroy($abort_error(signal));
  if (signal?.aborted) abort();
  else if (signal) $listen_as_host(request, 'close', $on_abort(signal, abort));
  const take = (socket, isReused) => {
    request.$is_reused = isReused;
    socket.$wire.$context = request.$context;
    if (scheme === 'https:')
      $watch_listeners(socket, 'TLSSocket', 'secureConnect secure session keylog lookup');
    if (timeout !== undefined) $set_idle_timeout(socket, timeout);
    socket.$parse = (parts) => $parse_response(request, parts);
    $tick($use_socket, request, socket, timeout === undefined && agent.$timeout);
  };
  $borrow_socket(agent, { host, port, take, callElsewhere: $call_elsewhere });
  return request;
}

// A program may have replaced it.
function $usual_agent(scheme) {
  if (!rules.exact_streams) return $global_agent;
  const agent = $builtin(`node:${scheme.slice(0, -1)}`).globalAgent;
  return agent.$protocol === scheme ? agent : $refuse('a globalAgent of this kind');
}

function $fail_request(request, error = $connection_reset('socket hang up')) {
  if (request.$message.hasFailed) return;
  request.$message.hasFailed = true;
  request.emit('error', error);
}

// A connection's listeners stay, and serve whichever request has it.
function $watch_connection(socket) {
  const listeners = {
    error: $fail_request,
    drain: $drain_message,
    timeout: (request) => request.$response?.$input.endEmitted || $time_out(request),
    end(request) {
      if (!request.$response) $fail_request(request);
      else if (request.$response.$head.endsAtClose) $receive_body(request.$response, {});
      socket.destroy();
    },
    close(request) {
      const response = request.$response;
      request.$message.destroyed = true;
      if (!response) $fail_request(request);
      if (response && !response.complete)
        $needs_recent_node('a connection that closes before its response ends');
      if (response && !response.complete) response.destroy($connection_reset('aborted'));
      $close_message(request);
    },
  };
  for (const type in listeners)
    $listen_as_host(socket, type, (error) => socket.$request && listeners[type](socket.$request, error));
  socket.$input.flowing = true;
}

function $time_out(request) {
  if (!request.$has_timed_out) request.emit('timeout');
  request.$has_timed_out = true;
  request.$response?.emit('timeout');
}

function $use_socket(request, socket, agentTimeout) {
  const state = request.$message;
  if (socket.$request === undefined) $watch_connection(socket);
  socket.$request = null;
  if (state.destroyed) {
    socket.$give_back();
    if (state.cause || !request.$is_aborted) $fail_request(request, state.cause);
    return $close_message(request);
  }
  socket.$request = request;
  state.socket = socket;
  // The agent's own timeout does nothing but tell the request.
  if (agentTimeout && request.$events.timeout) $set_idle_timeout(socket, agentTimeout);
  if (request.emit('socket', socket)) socket.$wire.isWatched = true;
  if ($flush_message(request)) $drain_message(request);
}

function $parse_response(request, parts) {
  while (parts.length > 0) {
    const part = $next_part(parts);
    if (!part.head) {
      $receive_body(request.$response, part);
      continue;
    }
    const response = (request.$response = $new_incoming(part.head, request.$message.socket));
    $define(response, 'req', request);
    $listen_as_host(response, 'end', () => $release_if_done(request));
    if (request.$is_aborted || !request.emit('response', response)) $dump(response);
  }
}

function $release_if_done(request) {
  const { $message: state, $response: response } = request,
    { socket } = state;
  if (!response?.$input.endEmitted || state.isReleased || state.closed) return;
  if (!response.$head.keepsAlive || !state.head?.keepsAlive)
    return void (socket.writable && socket.destroySoon());
  if (!$is_all_sent(request)) return;
  state.destroyed = state.isReleased = true;
  socket.$request = response.$socket = null;
  $tick(() => {
    $close_message(request);
    socket.$give_back(response.$head.idleLimit);
  });
}

// The answer of an address outside the program, whose body may come with its head.
function $call_elsewhere(socket, host) {
  $assume_answer($shown(host), ', in one chunk of unknown contents, and closes the connection');
  const answer = (hasBody) => {
    if (socket.destroyed) return;
    const fault = $next_fault();
    if (fault === 'error') return void socket.destroy($network_error('read', 'ECONNRESET'));
    const head = { statusCode: fault ?? 200, statusMessage: $unknown_text(), keepsAlive: false };
    const rest = () =>
      socket.destroyed || socket.$parse(hasBody ? [{ body: $buffer_of($unknown_text()) }, {}] : [{}]);
    socket.$parse([{ head }]);
    if (!hasBody || $has_come_or_await(rest)) rest();
  };
  socket.$wire.onSent = ([{ $part: part }]) =>
    void (part.head && $await_request('network', () => answer(part.head.method !== 'HEAD')));
}
