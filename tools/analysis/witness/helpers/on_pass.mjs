// What to do this time at a place that runs several times.
/** @type {(place: number, byPass: Record<number, unknown>) => unknown} */
export function onPass(place, byPass) {
  /** @type {any} */
  const passes = onPass;
  passes[place] = (passes[place] || 0) + 1;
  return byPass[passes[place]] || 0;
}
