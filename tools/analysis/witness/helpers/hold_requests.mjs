import { loadBuiltin } from './load_in_script.mjs';
import { napFor } from './nap.mjs';

// Keeps the results of these requests from the program, as a slow disk or network would. One that has been
// released comes in the next poll phase, and all do after `patience` ms.
/** @type {(names: string, patience: number) => void} */
export function holdRequests(names, patience) {
  /** @type {any} */
  const host = global;
  const { setTimeout, clearTimeout, Promise } = host;
  const fs = loadBuiltin('fs');
  const anyFile = fs.openSync(host.process.execPath, 'r');
  const toHold = new Set(names.split(' '));
  const counts = new Map();
  const held = new Map(); // what gives the program each result, or null until there is one
  /** @type {string[]} */
  const released = [];
  /** @type {unknown} */
  let keepAlive;
  let isNested = false;
  let wakes = 0;

  // A read of our own, which has finished when this returns, brings a callback in the poll phase.
  function wake() {
    const byte = host.Buffer.alloc(1);
    wakes += 1;
    fs.read(anyFile, byte, 0, 1, 0, () => {
      wakes -= 1;
      deliver();
    });
    for (let naps = 0; byte[0] === 0 && naps < 500; naps++) napFor(0.1);
  }
  function deliver() {
    const finish = held.get(released[0]);
    if (!finish) return;
    held.delete(released.shift());
    if (held.size === 0) clearTimeout(keepAlive);
    if (wakes < released.length) wake();
    finish();
  }
  /** @param {string[]} some */
  function release(some) {
    for (const name of some.filter((each) => held.has(each) && !released.includes(each))) {
      released.push(name);
      wake();
    }
    napFor(1);
  }

  // The name of the request that the program is making, if it is one to hold.
  function begin() {
    const frames = `${new Error().stack}`
      .split('\n')
      .map((frame) => /([^(\s]+):(\d+):\d+\)?$/.exec(frame) || []);
    const own = frames.filter((frame) => frame[1] === frames[1][1]);
    const line = own.length > 2 && own[2][2];
    counts.set(line, (counts.get(line) || 0) + 1);
    const name = `${line}.${counts.get(line)}`;
    if (!toHold.has(name)) return undefined;
    if (held.size === 0) keepAlive = setTimeout(() => (toHold.clear(), release([...held.keys()])), patience);
    held.set(name, null);
    return name;
  }
  /** @type {(name: string, finish: Function) => (...results: unknown[]) => void} */
  const later =
    (name, finish) =>
    (...results) => {
      held.set(name, () => finish(...results));
      if (released[0] === name && wakes === 0) deliver();
    };

  /** @type {(owner: any, method: string, promises: boolean) => void} */
  function hold(owner, method, promises) {
    const original = owner[method];
    /** @type {(this: unknown, ...values: any[]) => unknown} */
    const changed = function (...values) {
      const name =
        isNested || !(promises || typeof values[values.length - 1] === 'function') ? undefined : begin();
      if (!name) return original.apply(this, values);
      if (!promises) values.push(later(name, values.pop()));
      try {
        isNested = true;
        const result = original.apply(this, values);
        if (!promises) return result;
        /** @type {(resolve: Function, reject: Function) => void} */
        const settle = (resolve, reject) =>
          result.then(later(name, resolve), (/** @type {Error} */ error) => {
            if (!/^(Abort|Timeout)Error$/.test(error.name)) return later(name, reject)(error);
            later(name, () => {})();
            release([name]);
            return reject(error);
          });
        return new Promise(settle);
      } finally {
        isNested = false;
      }
    };
    owner[method] = changed;
  }

  for (const method of 'readFile stat lstat access readdir writeFile appendFile unlink open close'.split(
    ' ',
  )) {
    hold(fs, method, false);
    if (fs.promises[method]) hold(fs.promises, method, true);
  }
  if (host.fetch) {
    hold(host, 'fetch', true);
    for (const method of ['text', 'json', 'arrayBuffer']) hold(host.Response.prototype, method, true);
  }
  const { syncBuiltinESMExports } = loadBuiltin('module');
  if (syncBuiltinESMExports) syncBuiltinESMExports();
  fs.read(anyFile, host.Buffer.alloc(1), 0, 1, 0, () => {}); // starts the pool of threads
  Object.assign(holdRequests, { release });
}
/** @type {(names: string | 0, result?: unknown) => unknown} */
export function releaseRequests(names, result) {
  /** @type {any} */
  const holder = holdRequests;
  if (names) holder.release(names.split(' '));
  return result;
}
