// Holds up this thread, and leaves its core to others.
/** @param {number} ms */
export function napFor(ms) {
  if (ms > 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
