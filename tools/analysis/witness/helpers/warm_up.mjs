import { busyWait } from './wait_in_node.mjs';

// The first console.log and the first timer each take milliseconds. This gets that over with.
/** @param {string} [lazy] a global that takes long to load */
export function warmUp(lazy) {
  if (lazy) Reflect.get(global, lazy);
  void [global.process.stdout, global.process.stderr];
  /** @type {any} */
  const nowhere = { write() {} };
  new global.console.Console({ stdout: nowhere, ignoreErrors: false }).log('', 0);
  global.clearTimeout(global.setTimeout(() => {}, 2 ** 31 - 1));
  busyWait(0);
  busyWait(1);
}
