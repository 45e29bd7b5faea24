// The kernel's part of a TCP connection on the loopback. A write reaches the other end's `inbox` at once, and a
// poll takes what is there. The end of the stream is `null`, and a reset is `false`.
//
// Whoever reads an end gives it a `reader`: `{onData(chunks), onEnd(), onReset()}`.
import { $system_error } from '../common/errors.js';
import {
  $await_request,
  $cancel_request,
  $count_handles,
  $either,
  $has_microtasks,
} from '../common/primitives.js';
import { $tick } from '../common/timers.js';
import { $refuse } from '../language/intrinsics.js';
import { $unknown_data } from '../language/unknowns.js';
import { $size_of } from './buffer.js';
import { $enter_context, $keep_context } from './async_context.js';

// What a fresh connection always takes in one write and gives in one read.
const $window_size = 32 * 1024;

export function $new_wire() {
  // Equal states are found as such only if their fields are in one order.
  const flags = { request: undefined, hasRead: false, hasAnswered: false, isUnacknowledged: false };
  return $keep_context({
    inbox: [],
    unread: 0,
    ...flags,
    startIdleTimer: undefined,
    onServerGone: undefined,
  });
}

export function $network_error(call, code, fields, place = '') {
  return $system_error(`${call} ${code}${place}`, { errno: $unknown_data(), code, syscall: call, ...fields });
}

// Whether an open server or connection keeps the process alive.
export function $update_liveness(handle, isActive = handle.$is_active) {
  const counts = isActive && !handle.$is_unreferenced ? 1 : 0;
  if (counts !== (handle.$counts ?? 0)) $count_handles(counts - (handle.$counts ?? 0));
  handle.$is_active = isActive;
  handle.$counts = counts;
  return handle;
}

export function $set_referenced(handle, isReferenced) {
  handle.$is_unreferenced = !isReferenced;
  return $update_liveness(handle);
}

// Where Node calls into JavaScript twice for one event, every tick and job runs between the calls.
export function $after_drain(act) {
  if ($has_microtasks()) Promise.resolve().then(() => $tick($after_drain, act));
  else act();
}

export function $set_reading(wire, isReading) {
  $await_inbox($update_liveness(wire, isReading && !wire.hasEnded && !wire.isClosed));
}

function $await_inbox(wire) {
  if (wire.request !== undefined || !wire.$is_active || wire.inbox.length === 0) return;
  wire.request = $await_request(wire.peer && !wire.inbox[0]?.$is_held ? 'socket' : 'network', () => {
    wire.request = undefined;
    $enter_context(wire);
    if (wire.$is_active) $read_inbox(wire);
  });
}

function $read_end(wire, isReset) {
  if (wire.isClosed) return;
  wire.hasEnded = true;
  $update_liveness(wire, false);
  if (isReset) wire.reader.onReset();
  else wire.reader.onEnd();
}

function $read_inbox(wire) {
  const { inbox } = wire;
  if (!inbox[0]) return $read_end(wire, inbox[0] === false);
  let count = 1;
  while (inbox[count] && !inbox[count].$is_held) ++count;
  const chunks = [];
  for (const item of inbox.splice(0, count)) chunks.push(...(item.$chunks ?? [item]));
  wire.unread = 0;
  wire.hasRead = !wire.peer?.noDelay;
  wire.isUnacknowledged = false;
  // With both directions over, the poll may report a hang-up beside the data, which libuv takes for the end.
  const isHungUp = inbox[0] === false || (inbox[0] === null && (wire.isShut || wire.isReset));
  const endsNow = isHungUp && !$either();
  if (!endsNow) $await_inbox(wire);
  wire.reader.onData(chunks);
  if (endsNow) $after_drain(() => wire.$is_active && $read_end(wire));
}

export function $deliver(wire, ...items) {
  if (wire.isClosed) return;
  wire.inbox.push(...items);
  $await_inbox(wire);
}

function $reset(wire) {
  wire.isReset = true;
  if (!wire.inbox.includes(null) && !wire.hasEnded) $deliver(wire, false);
}

// Gives the code of the error, if the write fails.
export function $transmit(wire, chunks) {
  const { peer } = wire;
  if (wire.isReset) return wire.inbox.includes(false) ? 'ECONNRESET' : 'EPIPE';
  if (!peer) return void wire.onSent?.(chunks);
  if (peer.isClosed) return void $reset(wire);
  for (const chunk of chunks) peer.unread += $size_of(chunk);
  if (peer.unread > $window_size)
    $refuse('more than 32 KiB that a socket has sent and its peer has not read');
  // Nagle's algorithm holds a write until the one before is acknowledged, which a peer that answers puts off.
  if (wire.isUnacknowledged && peer.hasAnswered && !wire.noDelay && $either())
    chunks = [{ $is_held: true, $chunks: chunks }];
  wire.isUnacknowledged = !wire.noDelay;
  wire.hasAnswered ||= wire.hasRead;
  $deliver(peer, ...chunks);
}

export function $shut_down(wire) {
  if (!wire.isShut && wire.peer) $deliver(wire.peer, null);
  wire.isShut = true;
}

// Closing with data unread resets the connection.
export function $close_wire(wire, resets = wire.inbox.some((item) => item)) {
  if (wire.isClosed) return;
  $update_liveness(wire, false).isClosed = true;
  if (wire.request !== undefined) $cancel_request(wire.request);
  wire.request = undefined;
  if (resets && wire.peer) $reset(wire.peer);
  else $shut_down(wire);
}
