// @ts-check
// How long the program takes over ordinary concurrent programs, under the default limits.
//
//   shapes.mjs TICKWISE
import { spawnSync } from 'node:child_process';
import { once, root } from './measure.mjs';

const HOSTS = ['node24', 'browser'];

/** The last line of each order, as follows from each program's text. */
const ENDINGS = {
  'all-sleeps': 'result 199',
  'all-bodies': 'result 199',
  'own-slots': '39601',
  'counted-fetches': '150',
  'counted-sleeps': '150',
  retries: '20',
  'within-a-deadline': 'in time',
  'producer-consumer': '4950',
  'pool-of-three': '50',
  'beside-a-real-race': 'slow, quick',
  'counted-down-by-hand': 'all',
  'timeouts-that-can-fire': '10',
  mutex: '12',
};

/** @param {string} name @param {string} host @param {string} endings */
function measure(name, host, endings) {
  const options = ['--json', '--host', host, `${root}bench/programs/shapes/${name}.js`];
  const { stdout } = spawnSync(process.argv[2], options, { encoding: 'utf8' });
  /** @type {{ output: string[] }[]} */
  const orders = JSON.parse(stdout).results[0].orders;
  if (orders.map((order) => order.output.at(-1)).join(', ') !== endings) {
    process.exitCode = 1;
    return 'FAILED';
  }
  const { seconds, mb } = once([process.argv[2], ...options]);
  return `${seconds.toFixed(2)} s, ${mb.toFixed(0)} MB`;
}

/** @param {string} name @param {string[]} cells */
const row = (name, cells) =>
  console.log(`  ${name}`.padEnd(30) + cells.map((cell) => cell.padStart(20)).join(''));

row('', HOSTS);
for (const [name, endings] of Object.entries(ENDINGS))
  row(
    name,
    HOSTS.map((host) => measure(name, host, endings)),
  );
