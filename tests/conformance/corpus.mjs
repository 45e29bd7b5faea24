// @ts-check
// Programs on disk, each with NAME.orders.json beside it: what real runtimes printed.
import fs from 'node:fs';
import path from 'node:path';

/**
 * @typedef {{output: string[], exit: number | null}} Order
 * @typedef {Order & {seen: Record<string, number>}} RecordedOrder `seen` counts each host's runs that printed it
 */

const PROGRAM_ENDING = /\.m?js$/;

/**
 * @param {string} place a program, or a folder to search
 * @returns {string[]}
 */
export function programsIn(place) {
  if (fs.statSync(place).isFile()) return PROGRAM_ENDING.test(place) ? [place] : [];
  return fs
    .readdirSync(place)
    .sort()
    .flatMap((name) => programsIn(path.join(place, name)));
}

/** @param {string} program */
export const recordingPath = (program) => program.replace(PROGRAM_ENDING, '.orders.json');

/**
 * @param {string} program
 * @returns {RecordedOrder[]}
 */
export const recordingOf = (program) => JSON.parse(fs.readFileSync(recordingPath(program), 'utf8'));

/** @param {Order} order */
export const spell = ({ output, exit }) => `${JSON.stringify(output)}, exit ${exit}`;
