// @ts-check
// What a program that runs under probe.cjs leaves behind.
import { fileURLToPath } from 'node:url';

/**
 * @typedef {import('../conformance/corpus.mjs').Order & {stall: number}} Run
 * @typedef {{line?: string, stall: number}} Note
 *
 * @typedef {object} Runtime
 * @property {import('./vocabulary.mjs').Target} target
 * @property {(source: string, isModule: boolean) => Promise<Run>} run
 * @property {() => Promise<void>} close
 */

export const PROBE = fileURLToPath(new URL('probe.cjs', import.meta.url));

/** Far longer than any stall: a run that takes this long has hung. */
export const PATIENCE_MS = 120_000;

const AWAITS_OTHER_THREADS = /\bfs\.|fetch|requestAnimationFrame|requestIdleCallback/;

/** @param {string} source */
export const probed = (source) =>
  `probe.start(${AWAITS_OTHER_THREADS.test(source)});${source.replace('function busy(ms) {', '$& probe.busy(ms);')}\nprobe.note();`;

/**
 * @param {Note[]} notes
 * @param {number | null} exit
 * @returns {Run}
 */
export const toRun = (notes, exit) => ({
  output: notes.flatMap(({ line }) => line ?? []),
  exit,
  // The first and the last reading can each fall at the edge of a millisecond.
  stall: Math.max(0, ...notes.map(({ stall }) => stall)) + 1,
});
