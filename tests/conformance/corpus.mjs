// @ts-check
// Programs on disk, each with NAME.orders.json beside it: what real runtimes printed.
import fs from 'node:fs';
import path from 'node:path';

/**
 * @typedef {{output: string[], exit: number | null}} Order
 * @typedef {Order & {seen: Record<string, number>}} RecordedOrder `seen` counts each host's runs that printed it
 */

const PROGRAM_ENDING = /\.([cm]?[jt]s|html)$/;

/**
 * @param {string} place a program, or a folder to search
 * @returns {string[]}
 */
export function programsIn(place) {
  if (fs.statSync(place).isFile()) return PROGRAM_ENDING.test(place) ? [place] : [];
  return fs
    .readdirSync(place)
    .filter((name) => name !== 'loaded') // what the programs beside it load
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

/**
 * What a page asks its user to do, in comments such as `<!-- user: click #save -->`.
 * @param {string} program
 */
export const actionsOf = (program) =>
  [...fs.readFileSync(program, 'utf8').matchAll(/^<!-- user: (.*) -->$/gm)].map(([, words]) => words);

/**
 * Replaces one host's counts in a program's recording.
 * @param {string} program
 * @param {string} host
 * @param {number} runs
 * @param {() => Promise<Order>} run
 */
export async function record(program, host, runs, run) {
  const orders = fs.existsSync(recordingPath(program)) ? recordingOf(program) : [];
  for (const { seen } of orders) delete seen[host];
  for (let count = 0; count < runs; count++) {
    const printed = await run();
    const known = orders.find((order) => spell(order) === spell(printed));
    if (known) known.seen[host] = (known.seen[host] ?? 0) + 1;
    else orders.push({ ...printed, seen: { [host]: 1 } });
  }
  const lines = orders
    .filter(({ seen }) => Object.keys(seen).length > 0)
    .map((order) => ` ${JSON.stringify(order)}`);
  fs.writeFileSync(recordingPath(program), `[\n${lines.join(',\n')}\n]\n`);
}

/** @param {Order} order */
export const spell = ({ output, exit }) => `${JSON.stringify(output)}, exit ${exit}`;
