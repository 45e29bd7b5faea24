// Node's loop counts whole milliseconds of this same clock, and the wait ends on one.
/** @type {(ms: number, result?: unknown) => unknown} */
export function busyWait(ms, result) {
  const now = () => {
    const [seconds, nanoseconds] = global.process.hrtime();
    return seconds * 1e3 + global.Math.floor(nanoseconds / 1e6);
  };
  for (const end = now() + ms; now() < end;);
  return result;
}
