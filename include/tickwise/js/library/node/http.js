// Node's `http`, one request to a connection. A message travels as parts: `{head}`, any number of `{text}`,
// and `{}` for its end. A client is `{keepsAlive, connected(), receive(part), fail(error)}`.
import { define, rules } from '../declare.js';
import { $split_url } from '../common/addresses.js';
import { unnamedClass } from '../common/classes.js';
import { $await_request, $has_come_or_await, $is_same, $options, $post } from '../common/primitives.js';
import { $tick } from '../common/timers.js';
import { $builtin, $define, $is_object, $refuse, $shown, $to_text } from '../language/intrinsics.js';
import { $assume } from '../language/reflection.js';
import { $is_unknown, $unknown_data, $unknown_number, $unknown_text } from '../language/unknowns.js';
import { $byte_length } from './buffer.js';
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
import { $socket_text } from './sockets.js';
import { $count_written, $host_emitter, $push_chunk, $readable } from './streams.js';

const outgoingMembers = {
  setHeader(name, value) {
    if (this.headersSent) $refuse('setting a header after the headers were sent');
    $add_headers(this.$output.headers, { [name]: value });
    return this;
  },
  writeHead(status, ...rest) {
    if (this.headersSent) $refuse('writeHead after the headers were sent');
    this.statusCode = status;
    $add_headers(
      this.$output.headers,
      rest.find((each) => typeof each === 'object'),
    );
    this.$output.head = this.$output.start();
    return this;
  },
  write(chunk, ...rest) {
    if (rest.some((each) => typeof each === 'function')) $refuse('the callback of a write over HTTP');
    const output = this.$output,
      text = $socket_text(chunk, rest[0]);
    if (output.isEnded) $refuse('writing to an HTTP message that has ended');
    $count_written(this, text);
    output.sent += $byte_length(text);
    // The receiver would see the end of such a message without waiting for `end`.
    if (!output.mayHaveBody() || $is_same($bytes_owed(output), 0))
      $tick(() => output.isEnded || $refuse('ending an HTTP message later than its last byte'));
    $send_head(this);
    if (!$is_same(text, '')) output.send({ text });
    return true;
  },
  end(...values) {
    const output = this.$output;
    if (typeof values[values.length - 1] === 'function')
      this[rules.http_corks_writes ? 'prependOnceListener' : 'once']('finish', values.pop());
    if (!$is_same(values[0], undefined) && !$is_same(values[0], null)) this.write(...values);
    if (output.isEnded) return this;
    const owed = $bytes_owed(output);
    if (!$is_unknown(owed) && owed !== 0) $refuse('a body whose length is not its Content-Length');
    $send_head(this);
    output.isEnded = true;
    output.send({});
    output.after(() => {
      output.finish?.();
      this.emit('finish');
    });
    return this;
  },
  get headersSent() {
    return !!(this.$output.hasStarted || this.$output.head);
  },
  ...unnamedClass,
  get writableEnded() {
    return !!this.$output.isEnded;
  },
};

define('ServerResponse.prototype', outgoingMembers, { parent: 'EventEmitter.prototype' });

define('ClientRequest.prototype', outgoingMembers, { parent: 'EventEmitter.prototype' });

// The headers that Node adds by itself.
define('%headers', {
  host: $unknown_data(),
  connection: $unknown_data(),
  'keep-alive': $unknown_data(),
  date: $unknown_data(),
  'content-length': $unknown_data(),
  'transfer-encoding': $unknown_data(),
});

define(
  'IncomingMessage.prototype',
  {
    get httpVersion() {
      return '1.1';
    },
  },
  { parent: 'Readable.prototype' },
);

define(
  'HttpServer.prototype',
  {
    keepAliveTimeout: 5000,
  },
  { parent: 'Server.prototype' },
);

define('node:http', {
  createServer(...values) {
    const server = $new_server(
      'HttpServer.prototype',
      'request',
      values,
      'checkContinue checkExpectation clientError connect drop dropRequest timeout upgrade',
    );
    server.$is_http = true;
    return server;
  },
  request: $client_request,
  get(...values) {
    return $client_request(...values).end();
  },
});

export function $header_map(given, implied = '%headers') {
  return $add_headers({ __proto__: $builtin(implied) }, given);
}

function $add_headers(headers, given) {
  if (Array.isArray(given)) $refuse('headers as a list');
  for (const name in given) {
    if ($is_object(given[name])) $refuse('a header with several values');
    headers[name.toLowerCase()] = $is_unknown(given[name]) ? $to_text(given[name]) : `${given[name]}`.trim();
  }
  return headers;
}

// The bytes that a message still owes to its Content-Length; unknown if it states none.
function $bytes_owed(output) {
  const length = output.headers['content-length'];
  return $is_unknown(length) || !output.mayHaveBody() ? $unknown_number() : length - output.sent;
}

// Sends `request`, whose parts the client hands to the function that this returns.
export function $http_exchange(host, port, client) {
  const unsent = [];
  let send = (part) => unsent.push(part);
  const open = (sender) => {
    send = sender;
    client.connected();
    for (const part of unsent) send(part);
  };
  const askElsewhere = () => {
    $assume(`${$shown(host)} answers, in one chunk of unknown contents`);
    const head = { statusCode: $unknown_number(), headers: $unknown_data() };
    $await_request('network', () =>
      open(
        (part) =>
          part.head &&
          $await_request('network', () => {
            client.receive({ head });
            const rest = () => [{ text: $unknown_text() }, {}].forEach((each) => client.receive(each));
            if ($has_come_or_await(rest)) rest();
          }),
      ),
    );
  };
  if (!$is_this_machine(host)) askElsewhere();
  else
    $look_up(host, () => {
      const server = $find_server(host, port);
      if (!server) return askElsewhere();
      if (!server.$is_http) $refuse('an HTTP request to a plain server');
      if (!server.$is_active)
        return $await_request('socket', () => client.fail($connection_refused(host, port)));
      $await_request('socket', () => open($http_connection(server, client)));
    });
  return (part) => send(part);
}

// The server's side. Its parser lets ticks run after each chunk; the client's takes all that has arrived.
function $http_connection(server, client) {
  if (!server.$is_active) $refuse('closing a server that has not accepted a waiting request');
  if (server.$events.connection) $refuse("the 'connection' event of an HTTP request");
  const connection = $update_liveness({}, true),
    lane = $network.lanes++,
    answer = [];
  const hangUp = () => $forget_connection(server, connection);
  const hangUpLater = () => $await_request('network', hangUp);
  server.$connections.push(connection);
  const reply = (part) => {
    if (answer.push(part) === 1)
      $await_request('socket', () => answer.splice(0).forEach((each) => client.receive(each)));
  };
  // `close` may drop idle connections. Others that are kept alive end when they time out.
  const finished = () => {
    $update_liveness(connection, false);
    if (!client.keepsAlive) return $post('pending', hangUp);
    if (!server.$is_active) return hangUpLater();
    connection.$on_server_close = rules.http_keeps_alive ? hangUp : hangUpLater;
  };
  let head, request;
  return (part) => {
    if (part.head) return (head = part.head);
    const isFirst = !request,
      message = (request ??= $incoming(head));
    $await_request(
      'socket',
      () => {
        if (isFirst && !server.$is_active && rules.http_keeps_alive)
          $refuse('closing a server that has not read a waiting request');
        if (isFirst) server.emit('request', message, $server_response(message, reply, finished));
        $push_chunk(message, ...Object.values(part));
      },
      lane,
    );
  };
}

function $incoming(head) {
  const source = { lastEvent: rules.iteration_destroys_stream && 'end' };
  const message = $readable('IncomingMessage.prototype', source, 'aborted close timeout');
  for (const name in head) $define(message, name, head[name]);
  return message;
}

// `start` gives the head; `after(act)` runs `act` once what has been written so far is out.
function $outgoing(message, start, send, after) {
  message.$output = { start, send, after, headers: $header_map(), sent: 0, mayHaveBody: () => true };
  return message;
}

function $send_head(message) {
  const output = message.$output;
  if (!output.hasStarted) output.send({ head: output.head ?? output.start() });
  output.hasStarted = true;
}

function $server_response(request, reply, finished) {
  const unmodelled = `pipe prefinish socket timeout unpipe${rules.responses_close ? '' : ' close'}`;
  const response = $host_emitter('ServerResponse.prototype', unmodelled);
  const start = () => {
    const statusCode = response.statusCode | 0;
    if (statusCode < 200 || statusCode > 999) $refuse(`the status ${response.statusCode}`);
    return { statusCode, headers: response.$output.headers };
  };
  const mayHaveBody = () => request.method !== 'HEAD' && ![204, 304].includes(response.statusCode | 0);
  $define(response, 'statusCode', 200);
  let corked;
  $outgoing(
    response,
    start,
    (part) => {
      if (!('text' in part)) return reply(part);
      if (corked) return (corked.text += part.text);
      if (rules.http_corks_writes) {
        corked = part;
        $tick(() => (corked = undefined));
      }
      if (mayHaveBody()) reply(part);
    },
    $tick,
  );
  response.$output.mayHaveBody = mayHaveBody;
  // resOnFinish in lib/_http_server.js.
  response.$output.finish = () => {
    if (request.$input.isFlowing === null) request.resume();
    $tick(() => response.emit('close'));
    finished();
  };
  return response;
}

function $request_options(values) {
  const hasUrl = typeof values[0] === 'string' || values[0]?.$parts;
  const url = hasUrl ? $split_url($shown(values.shift())) : {};
  const given = $options(
    values[0],
    'http.request',
    'host',
    'hostname',
    'port',
    'path',
    'method',
    'headers',
    'agent',
  );
  if (url.protocol !== undefined && url.protocol !== 'http:')
    $refuse('http.request of anything but an http: URL');
  if (given.agent) $refuse('the option agent of http.request');
  return {
    host: given.hostname ?? url.hostname ?? given.host ?? 'localhost',
    port: given.port ?? (url.port || 80),
    url: given.path ?? (url.pathname ? url.pathname + url.search : '/'),
    method: (given.method ?? 'GET').toUpperCase(),
    headers: given.headers,
    keepsAlive: rules.http_keeps_alive && given.agent !== false,
  };
}

function $client_request(...values) {
  const request = $host_emitter(
    'ClientRequest.prototype',
    'close connect continue information pipe prefinish socket timeout unpipe upgrade',
  );
  if (typeof values[values.length - 1] === 'function') request.once('response', values.pop());
  const { host, port, url, method, headers, keepsAlive } = $request_options(values);
  let response,
    waiting = [];
  const send = $http_exchange(host, port, {
    keepsAlive,
    connected() {
      for (const act of waiting) $tick(act);
      waiting = null;
    },
    fail: (error) => request.emit('error', error),
    receive(part) {
      if (!part.head) return $push_chunk(response, ...Object.values(part));
      if (!request.emit('response', (response = $incoming(part.head)))) response.resume();
    },
  });
  const start = () => ({ method, url, headers: request.$output.headers });
  $outgoing(request, start, send, (act) => (waiting ? waiting.push(act) : $tick(act)));
  request.$output.headers = $header_map(headers);
  return request;
}
