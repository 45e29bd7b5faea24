/** @type {(ms: number, result?: unknown) => unknown} */
export function busyWait(ms, result) {
  for (const end = globalThis.performance.now() + ms; globalThis.performance.now() < end;);
  return result;
}
