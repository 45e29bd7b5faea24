// A message that is sent: a request or a response. Its slot `message` holds its state, and `startHead()` there
// says how its head begins and whether it may have a body.
import { define, rules } from '../../declare.js';
import { noConstructor } from '../../common/classes.js';
import { $invalid_type, $node_error } from '../../common/errors.js';
import { $is_among, $is_same } from '../../common/primitives.js';
import { $tick } from '../../common/timers.js';
import { $refuse } from '../../language/intrinsics.js';
import { $assume } from '../../language/reflection.js';
import { $is_unknown, $unknown_text } from '../../language/unknowns.js';
import { $has_files } from '../../modules/files.js';
import { $has_packages } from '../files/modules.js';
import { $as_buffer, $buffer_from_text, $is_text, $join_chunks, $size_of } from '../buffer.js';
import { $default_marks, $host_emitter, $needs_recent_node, $stream_error } from '../stream/life.js';
import { $uncork } from '../stream/writable.js';
import { $check_field_name, $check_field_value, $field_lines } from './headers.js';
import { $shown_socket } from './idle.js';
import { $as_chunk } from './incoming.js';

define('OutgoingMessage', noConstructor, { parent: 'Stream' });

define(
  'OutgoingMessage.prototype',
  {
    setHeader(name, value) {
      $check_head_is_open(this, 'set');
      $check_field_name(name);
      $check_field_value(name, value);
      this.$message.fields[name.toLowerCase()] = [name, value];
      return this;
    },
    appendHeader(name, value) {
      const earlier = this.getHeader(name);
      $check_head_is_open(this, 'append');
      return this.setHeader(name, $is_same(earlier, undefined) ? value : [].concat(earlier, value));
    },
    removeHeader(name) {
      const key = $field_key(name);
      $check_head_is_open(this, 'remove');
      if ($is_among(key, 'connection content-length transfer-encoding date'))
        this.$message.removed[key] = true;
      delete this.$message.fields[key];
    },
    getHeader(name) {
      return this.$message.fields[$field_key(name)]?.[1];
    },
    hasHeader(name) {
      return $field_key(name) in this.$message.fields;
    },
    getHeaderNames() {
      return Object.keys(this.$message.fields);
    },
    getHeaders() {
      const headers = { __proto__: null };
      for (const key in this.$message.fields) headers[key] = this.$message.fields[key][1];
      return headers;
    },
    flushHeaders() {
      $needs_recent_node('flushHeaders');
      if (!this.$message.isHeadSent) $send_part(this);
    },
    write(chunk, ...rest) {
      const done = rest.find((each) => typeof each === 'function');
      if (done) $needs_recent_node('the callback of a write over HTTP');
      const hasRoom = $write_body(this, chunk, rest[0] === done ? undefined : rest[0], done);
      this.$message.needsDrain ||= !hasRoom;
      return hasRoom;
    },
    end(...values) {
      const done =
        !$is_text(values[values.length - 1]) &&
        typeof values[values.length - 1] === 'function' &&
        values.pop();
      $end_message(this, values[0], values[1], done);
      return this;
    },
    setTimeout(delay, listener) {
      if (listener) this.on('timeout', listener);
      if (this.socket) this.socket.setTimeout(delay);
      else this.once('socket', (socket) => socket.setTimeout(delay));
      return this;
    },
    get socket() {
      $needs_recent_node('the socket of an HTTP message');
      return $shown_socket(this.$message.socket);
    },
    get connection() {
      return this.socket;
    },
    get headersSent() {
      return !!this.$message.head;
    },
    get finished() {
      return this.$message.isEnded;
    },
    get writableEnded() {
      return this.$message.isEnded;
    },
    get writableFinished() {
      $needs_recent_node('writableFinished');
      return $is_all_sent(this);
    },
    get writableNeedDrain() {
      const { needsDrain, isEnded, destroyed } = this.$message;
      return needsDrain && !isEnded && !destroyed;
    },
    get destroyed() {
      return this.$message.destroyed;
    },
    get closed() {
      return this.$message.closed;
    },
    writable: true,
  },
  { parent: 'Stream.prototype' },
);

// Packages go through the text of every header.
function $fixed_date() {
  $assume("the server's Date header is always the start of 2026");
  return 'Thu, 01 Jan 2026 00:00:00 GMT';
}

export function $new_outgoing(prototype, unmodelled, unmodelledBefore, settings) {
  const message = $host_emitter(
    prototype,
    `prefinish ${unmodelled}`,
    `pipe unpipe socket timeout ${unmodelledBefore}`,
  );
  message.$message = {
    fields: { __proto__: null },
    removed: {},
    unsent: [],
    socket: null,
    isEnded: false,
    needsDrain: false,
    destroyed: false,
    closed: false,
    ...settings,
  };
  return message;
}

function $field_key(name) {
  if (typeof name !== 'string') throw $invalid_type('name', 'of type string', name);
  return name.toLowerCase();
}

export function $check_head_is_open(message, verb) {
  if (!message.$message.head) return;
  $needs_recent_node('changing the headers after they were sent');
  throw $node_error(
    Error,
    'ERR_HTTP_HEADERS_SENT',
    `Cannot ${verb} headers after they are sent to the client`,
  );
}

export function $is_all_sent({ $message: state }) {
  return state.isEnded && state.unsent.length === 0 && !state.socket?.$output.length;
}

// Fixes the head, with the fields that Node adds, and with them how the receiver finds the body's end.
// `length` is given if the whole body is known. `head.chunks` is whether this kind of message is chunked by default.
export function $fix_head({ $message: state }, head, length, given = Object.values(state.fields)) {
  const lines = [],
    stated = { __proto__: null, ...state.removed };
  for (const [name, value] of given) lines.push(...$field_lines(name, value));
  for (const [name, text] of lines) stated[name.toLowerCase()] = text;
  const has = (name) => name in stated && !$is_same(stated[name], true),
    add = (name, text) => name.toLowerCase() in stated || lines.push([name, text]);
  for (const name of ['expect', 'upgrade', 'trailer']) if (has(name)) $refuse(`the header ${name}`);
  if (head.statusCode) add('Date', $has_files && $has_packages() ? $fixed_date() : $unknown_text());
  if (has('connection')) head.keepsAlive = stated.connection.toLowerCase() !== 'close';
  add('Connection', head.keepsAlive ? 'keep-alive' : 'close');
  if (head.keepsAlive && head.idleLimit && !('connection' in stated))
    add('Keep-Alive', `timeout=${Math.floor(head.idleLimit / 1000)}`);
  state.isChunked = has('transfer-encoding');
  if (has('content-length'))
    state.owed = $is_unknown(stated['content-length']) ? undefined : +stated['content-length'];
  if (!has('content-length') && !state.isChunked && head.hasBody) {
    state.isUnframed = !head.chunks;
    state.isChunked = head.chunks && ($is_same(length, undefined) || 'content-length' in stated);
    if (state.isChunked && 'transfer-encoding' in stated)
      $refuse('a body that only the close of its connection ends');
    if (state.isChunked) add('Transfer-Encoding', 'chunked');
    else if (head.chunks) add('Content-Length', `${length}`);
  }
  state.head = { ...head, lines };
}

// Sends a part, or none, after the head if that has not gone yet. Gives whether there is room for more.
function $send_part(message, part, done) {
  const state = message.$message;
  if (!state.head) state.startHead(message);
  const parts = state.isHeadSent ? [] : [{ head: state.head }];
  state.isHeadSent = true;
  if (part) parts.push(part);
  // The receiver needs no `end` to see that of a message whose last byte has come.
  const isWhole = state.isEnded || state.owed === 0 || state.isUnframed || !state.head.hasBody;
  if (isWhole && !state.isWhole) parts.splice(state.isUnframed && part ? -1 : parts.length, 0, {});
  state.isWhole ||= isWhole;
  const chunks = parts.length > 0 ? parts.map($as_chunk) : [''];
  state.unsent.push(
    ...chunks.map((chunk, i) => ({ chunk, done: i === chunks.length - 1 ? done : undefined })),
  );
  if (state.socket) return $flush_message(message);
  return state.unsent.reduce((size, { chunk }) => size + chunk.length, 0) < $default_marks.bytes;
}

export function $flush_message({ $message: state }) {
  const { socket, unsent } = state;
  if (!socket.writable) return false;
  let hasRoom = true;
  ++socket.$output.corked;
  for (const { chunk, done } of unsent.splice(0)) hasRoom = socket.write(chunk, done);
  $uncork(socket);
  return hasRoom;
}

export function $drain_message(message) {
  if (!message.$message.needsDrain || message.$message.isEnded) return;
  $needs_recent_node("the 'drain' event of an HTTP message");
  message.$message.needsDrain = false;
  message.emit('drain');
}

function $as_body(chunk, encoding) {
  if ($is_same(chunk, null)) throw $stream_error('STREAM_NULL_VALUES');
  const body = $is_text(chunk) ? $buffer_from_text(chunk, encoding) : $as_buffer(chunk);
  if (!body) throw $invalid_type('chunk', 'of type string or an instance of Buffer or Uint8Array', chunk);
  return $is_text(chunk) ? body : $join_chunks([body]);
}

function $reject_write(message, error, done) {
  $needs_recent_node('writing to an HTTP message that has ended');
  const isHeard = !message.$message.destroyed;
  $tick(() => {
    if (done) done(error);
    if (isHeard && !message.$message.closed) message.emit('error', error);
  });
  return false;
}

// The writes of one tick leave together.
function $cork_for_a_tick(socket) {
  if (!socket || socket.$output.corked) return;
  ++socket.$output.corked;
  $tick($uncork, socket);
}

function $write_body(message, chunk, encoding, done, isLast) {
  const state = message.$message,
    body = $as_body(chunk, encoding);
  if (state.isEnded) return $reject_write(message, $stream_error('STREAM_WRITE_AFTER_END'), done);
  if (state.destroyed) return $reject_write(message, $stream_error('STREAM_DESTROYED', 'write'), done);
  if (!state.head) state.startHead(message, isLast ? body.length : undefined);
  if (!state.head.hasBody) {
    if (done) $tick(done);
    return true;
  }
  const joins =
    !state.isChunked || (rules.http_corks_writes && !!state.socket?.$output.corked && state.isInRow);
  if (!isLast) $cork_for_a_tick(state.socket);
  if (rules.http_corks_writes && !state.isInRow) $tick(() => (state.isInRow = false));
  state.isInRow = true;
  if ($size_of(body) === 0 && !state.isHeadSent) $needs_recent_node('an empty write over HTTP');
  if (state.owed !== undefined) state.owed = $is_unknown(body.length) ? undefined : state.owed - body.length;
  if (state.owed < 0) $refuse('a body that is longer than its Content-Length');
  return $send_part(message, $size_of(body) > 0 ? { body, joins } : undefined, done);
}

function $end_message(message, chunk, encoding, done) {
  const state = message.$message,
    hasChunk = $is_unknown(chunk) || !!chunk,
    { socket } = state;
  if (state.isEnded && hasChunk) return $reject_write(message, $stream_error('STREAM_WRITE_AFTER_END'), done);
  if (state.isEnded && done) $needs_recent_node('a callback of end on a message that has ended');
  if (state.isEnded && done && $is_all_sent(message))
    return done($stream_error('STREAM_ALREADY_FINISHED', 'end'));
  if (state.isEnded) return done && message.on('finish', done);
  if (socket) ++socket.$output.corked;
  if (hasChunk) $write_body(message, chunk, encoding, undefined, true);
  if (!state.head) state.startHead(message, 0);
  if (state.owed > 0 && state.head.hasBody)
    $needs_recent_node('a body that is shorter than its Content-Length');
  if (done && rules.http_corks_writes) message.prependOnceListener('finish', () => done(null));
  else if (done) message.once('finish', done);
  state.isWhole ||= state.owed > 0 && state.head.hasBody;
  state.isEnded = true;
  $send_part(message, undefined, () => {
    if (state.hasFailed) return;
    state.onFinish();
    message.emit('finish');
  });
  if (!socket) return;
  socket.$output.corked = 1;
  $uncork(socket);
}

export function $close_message(message) {
  if (message.$message.closed) return;
  message.$message.destroyed = message.$message.closed = true;
  message.emit('close');
}
