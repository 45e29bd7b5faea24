#!/usr/bin/env node
// @ts-check
// --check beside fast-check's scheduler, on faulty programs and their mended forms. Times are CPU seconds.
//
//   races.mjs TICKWISE
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { root } from './measure.mjs';

const FAST_CHECK = 'fast-check@4.11.1';
const PATIENCE_SECONDS = 5;
const RUNS_PER_SEED = 200;

const tickwise = path.resolve(process.argv[2]);
const programs = path.join(root, 'bench/races/programs');
const packages = path.join(path.dirname(tickwise), 'race-packages');
execFileSync('npm', ['install', '--silent', '--no-package-lock', '--prefix', packages, FAST_CHECK]);
const fc = createRequire(path.join(packages, 'index.js'))('fast-check');

/** @type {any} */
const AsyncFunction = (async () => {}).constructor;
// A run that has failed once may fail again.
process.on('unhandledRejection', () => {});

/** @param {string} file */
function withTickwise(file) {
  const script = `TIMEFORMAT='%3U %3S'; time "$@" 2>/dev/null`;
  const { stdout, stderr } = spawnSync('bash', ['-c', script, '-', tickwise, '--check', '--json', file], {
    encoding: 'utf8',
  });
  const [user, system] = stderr.split(' ').map(Number);
  const [{ verdict, runs }] = JSON.parse(stdout).results;
  return [verdict, runs, (user + system).toFixed(2)];
}

/**
 * fast-check has to be wired in: its scheduler takes the place of each program's `io()`.
 * @param {string} file
 */
async function withFastCheck(file) {
  const body = fs.readFileSync(file, 'utf8').replace(/^(import assert|const io) .*$/gm, '');
  const program = new AsyncFunction('assert', 'io', body);
  const passes = fc.asyncProperty(fc.scheduler(), async (/** @type {any} */ scheduler) => {
    let hasPassed = false;
    program(assert, () => scheduler.schedule(Promise.resolve())).then(() => (hasPassed = true));
    await scheduler.waitIdle();
    return hasPassed;
  });
  const before = process.cpuUsage();
  const seconds = () => Object.values(process.cpuUsage(before)).reduce((sum, each) => sum + each) / 1e6;
  let runs = 0;
  for (let seed = 1; seconds() < PATIENCE_SECONDS; seed++) {
    const { numRuns, failed } = await fc.check(passes, { seed, numRuns: RUNS_PER_SEED, endOnFailure: true });
    runs += numRuns;
    if (failed) return ['failed', runs, seconds().toFixed(2)];
  }
  return ['undecided', runs, seconds().toFixed(2)];
}

/** @param {(string | number)[]} cells */
const row = ([name, ...cells]) =>
  console.log(`  ${name}`.padEnd(28) + cells.map((cell) => `${cell}`.padStart(11)).join(''));

row(['', 'tickwise', 'runs', 'seconds', 'fast-check', 'runs', 'seconds']);
for (const name of fs.readdirSync(programs)) {
  const file = path.join(programs, name);
  row([path.basename(name, '.mjs'), ...withTickwise(file), ...(await withFastCheck(file))]);
}
