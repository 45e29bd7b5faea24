// A message that is received. It travels as parts: `{head}`, any number of `{body, joins}`, and `{}` for its end.
// A head is `{lines, keepsAlive}` with a method and a URL, or with a status.
import { define, rules } from '../../declare.js';
import { noConstructor } from '../../common/classes.js';
import { $system_error } from '../../common/errors.js';
import { $tick } from '../../common/timers.js';
import { $builtin, $define, $refuse } from '../../language/intrinsics.js';
import { $unknown_data } from '../../language/unknowns.js';
import { $join_chunks, $size_of } from '../buffer.js';
import { $when_finished } from '../stream/finished.js';
import { $host_emitter, $needs_recent_node } from '../stream/life.js';
import { $push_chunk, $start_readable } from '../stream/readable.js';
import { $all_fetch_lines } from './fetch_client.js';
import { $received_headers, $status_text } from './headers.js';
import { $shown_socket } from './idle.js';

define('IncomingMessage', noConstructor, { parent: 'Readable' });

define(
  'IncomingMessage.prototype',
  {
    httpVersion: '1.1',
    httpVersionMajor: 1,
    httpVersionMinor: 1,
    get headers() {
      const { lines, implied, givenNames } = this.$head;
      if (givenNames) return (this.$headers ??= $received_headers($all_fetch_lines(this.$head)));
      return (this.$headers ??= lines
        ? $received_headers(lines, implied && { __proto__: $builtin(implied) })
        : $unknown_data());
    },
    set headers(value) {
      this.$headers = value;
    },
    get rawHeaders() {
      const { lines, implied } = this.$head;
      $needs_recent_node('rawHeaders');
      return lines && !implied ? lines.flat() : $unknown_data();
    },
    get statusMessage() {
      const { statusCode, statusMessage } = this.$head;
      return statusCode ? (statusMessage ?? $status_text(statusCode)) : null;
    },
    get socket() {
      $needs_recent_node('the socket of an HTTP message');
      return $shown_socket(this.$socket);
    },
    get connection() {
      return this.socket;
    },
    get complete() {
      return this.$input.ended;
    },
    get upgrade() {
      return false;
    },
    get aborted() {
      return !!this.$is_aborted;
    },
    setTimeout(delay, listener) {
      if (listener) this.on('timeout', listener);
      this.socket.setTimeout(delay);
      return this;
    },
    // Nothing is read ahead until the program asks for the body.
    _read() {
      if (!this.$is_wanted) this.$input.readingMore = false;
      this.$is_wanted = true;
    },
    _destroy(cause, done) {
      const socket = this.$socket;
      // An error that nobody listens for is dropped.
      const report = (error) => $tick(() => done(this.$events.error ? error : undefined));
      this.$is_aborted = !this.$input.endEmitted;
      if (this.$is_aborted && socket && !socket.destroyed) $needs_recent_node('destroying an HTTP message');
      if (this.$is_aborted) this.emit('aborted');
      else if (!cause && rules.message_closes_at_once) return done();
      if (!this.$is_aborted || !socket || socket.destroyed) return report(cause);
      $when_finished(socket.destroy(cause), {}, () => report(cause));
    },
  },
  { parent: 'Readable.prototype' },
);

export function $connection_reset(message) {
  return $system_error(message, { code: 'ECONNRESET' });
}

// What a socket sends for a part. To its buffer the part is a chunk of that size.
export function $as_chunk(part) {
  return {
    __proto__: $builtin('Buffer.prototype'),
    $part: part,
    $text: ' '.repeat(part.body ? $size_of(part.body) : 0),
  };
}

export function $new_incoming(head, socket) {
  const message = $start_readable(
    $host_emitter('IncomingMessage.prototype', '', 'pause resume aborted close timeout'),
    {},
  );
  message.$input.readingMore = message.$is_message = true;
  message.$head = head;
  message.$socket = socket;
  $define(message, 'method', head.method ?? null);
  $define(message, 'url', head.url ?? '');
  $define(message, 'statusCode', head.statusCode ?? null);
  return message;
}

// Takes the next part from what one read has brought. Pieces of a body with no boundary between them are one.
export function $next_part(parts) {
  const part = parts.shift(),
    bodies = [part.body];
  while (part.body && parts[0]?.joins) bodies.push(parts.shift().body);
  return bodies.length > 1 ? { body: $join_chunks(bodies) } : part;
}

export function $receive_body(message, { body }) {
  if (body && message.$is_dumped) return;
  if (!$push_chunk(message, body ?? null) && body && message.$input.length > 0 && !message.destroyed)
    $refuse('an HTTP body that fills its buffer unread');
}

export function $dump(message) {
  if (message.$is_dumped) return;
  message.$is_dumped = true;
  message.removeAllListeners('data').resume();
}
