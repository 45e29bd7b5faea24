// The timeouts of kept connections. A pending timer makes every run's clock differ, so that the search can merge
// no states. Seconds can pass unseen only beside a timer of the program's or an outside request, so one of these
// timers starts only then, or when its end could show.
import { native } from '../../declare.js';
import { $equates_connections } from '../../common/primitives.js';
import { $servers } from '../servers.js';

const $has_timers = native('hosts::has_timers');

// No stall comes near this.
const $long_timeout = 2000;

// The program has a connection in its hands, or has learnt how many there are.
export function $show_connections(server) {
  if (server?.$fetches !== undefined) $equates_connections(true);
}

export function $shown_socket(socket) {
  if (socket) socket.$wire.isWatched = true;
  $show_connections(socket?.$server);
  return socket;
}

// `start` sets the timer. Whoever uses the wire again withdraws it, by clearing `startIdleTimer`.
export function $time_idleness(wire, delay, start) {
  const { server } = wire.server ? wire : wire.peer;
  const canShow = wire.isWatched || wire.peer.isWatched || !server.$is_active || server.$is_unreferenced;
  if (canShow || delay < $long_timeout || $has_timers()) start();
  else wire.startIdleTimer = start;
}

export function $start_idle_timers() {
  for (const server of $servers) {
    for (const { $wire: near } of server.$connections) {
      for (const wire of [near, near.peer]) {
        const start = wire.startIdleTimer;
        if (!start) continue;
        wire.startIdleTimer = undefined;
        if (!wire.isClosed) start();
      }
    }
  }
}
