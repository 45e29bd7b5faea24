// @ts-check
// The programs of the conformance corpus, explained.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { tickwise } from '../cli/harness.mjs';

/**
 * @typedef {{kind: string, phase: string, time_ms: number, span_ms?: number, running?: number, queue?: string,
 *   output_index?: number, line?: number, text?: string, stack?: {name: string, line: number}[]}} Step
 * @typedef {{queue: string, name?: string, queued_line?: number, line?: number, due_ms?: number}} Callback
 * @typedef {{complete: boolean, steps: Step[], callbacks: Callback[], choices: {about: string, option: number}[]}} Trace
 * @typedef {import('../cli/harness.mjs').Order & {trace: Trace}} Order
 * @typedef {{runs: {host: string, order: number, step: number}[], difference: string, rule: string, cause?: string,
 *   source?: string}} Parting
 */

/** @param {string} name a program or a folder */
export const inCorpus = (name) => fileURLToPath(new URL(`../conformance/programs/${name}`, import.meta.url));

/** @param {string} name */
export const inRaces = (name) =>
  fileURLToPath(new URL(`../../bench/races/programs/${name}`, import.meta.url));

export const FAULTY_RACES = fs
  .readdirSync(inRaces(''))
  .filter((name) => name.includes('.faulty.'))
  .map(inRaces);

/** @param {string} name */
export const textOf = (name) => fs.readFileSync(inCorpus(name), 'utf8');

/**
 * @param {string} source
 * @param {string[]} hosts
 * @param {...string} words
 * @returns {{results: {host: string, orders: Order[]}[], partings: Parting[]}}
 */
export function explained(source, hosts, ...words) {
  const { status, stdout, stderr } = tickwise(
    ['--json', '--explain', ...hosts.flatMap((host) => ['--host', host]), ...words, '-'],
    source,
  );
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}
