#!/usr/bin/env node
// @ts-check
// Compares the tickwise program's answers with the recorded orders. docs/conformance.md defines the figures.
//
//   check.mjs [--verbose] [--sound-only] TICKWISE PROGRAM_OR_FOLDER...
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { actionsOf, programsIn, recordingOf, spell } from './corpus.mjs';

/**
 * @typedef {import('./corpus.mjs').Order & {stall_ms: number}} PredictedOrder
 * @typedef {{host: string, orders: PredictedOrder[], refusal?: {message: string, line: number}}} Answer
 */

const EVERYDAY_STALL_MS = 10;
const ENGINES = ['chromium', 'firefox'];

class Figure {
  held = 0;
  judged = 0;

  /**
   * @param {string} name
   * @param {number} needed the share of pairs for which it must hold
   */
  constructor(name, needed) {
    this.name = name;
    this.needed = needed;
  }

  /**
   * @param {string} pair
   * @param {string | false | undefined} fault
   */
  count(pair, fault) {
    this.judged += 1;
    if (!fault) this.held += 1;
    else if (this.needed === 1 || options.verbose) console.log(`${pair}: not ${this.name}: ${fault}`);
  }
}

/**
 * The orders that each host printed. `browser` has those of both engines.
 * @param {string} program
 */
function seenByHost(program) {
  /** @type {Map<string, Set<string>>} */
  const seen = new Map();
  for (const order of recordingOf(program))
    for (const ran of Object.keys(order.seen))
      for (const host of ENGINES.includes(ran) ? [ran, 'browser'] : [ran])
        seen.set(host, (seen.get(host) ?? new Set()).add(spell(order)));
  return seen;
}

/**
 * @param {string} program
 * @param {string[]} hosts
 * @returns {Answer[]}
 */
function ask(program, hosts) {
  const words = ['--json', ...hosts.map((host) => `--host=${host}`), program];
  words.push(...actionsOf(program).map((action) => `--user=${action}`));
  const run = spawnSync(tickwise, words, { encoding: 'utf8', timeout: 120_000, maxBuffer: Infinity });
  if (run.stdout) return JSON.parse(run.stdout).results;
  const message = `${run.error ?? run.signal ?? ''} ${run.stderr}`;
  return hosts.map((host) => ({ host, orders: [], refusal: { message, line: 0 } }));
}

/**
 * @param {string} program
 * @param {Answer} answer
 * @param {Set<string>} seen
 */
function judge(program, { host, orders, refusal }, seen) {
  const pair = `${program} on ${host}`;
  if (refusal) return sound.count(pair, `refused at line ${refusal.line}: ${refusal.message}`);
  const predicted = orders.map(spell);
  const missed = [...seen].find((order) => !predicted.includes(order));
  sound.count(pair, missed && `it misses\n  ${missed}\n  and gives first\n  ${predicted[0]}`);
  first.count(pair, !seen.has(predicted[0]) && `no run printed ${predicted[0]}`);
  if (seen.size > 1 || host === 'browser') return;
  const unseen = orders.find((order) => order.stall_ms <= EVERYDAY_STALL_MS && !seen.has(spell(order)));
  tight.count(pair, unseen && `no run printed ${spell(unseen)}, at a stall of ${unseen.stall_ms} ms`);
}

const { values: options, positionals } = parseArgs({
  options: { verbose: { type: 'boolean' }, 'sound-only': { type: 'boolean' } },
  allowPositionals: true,
});
const [tickwise, ...places] = positionals;
const figures = [new Figure('sound', 1), new Figure('first', 0.95), new Figure('tight', 0.9)];
const [sound, first, tight] = figures;

for (const program of places.flatMap(programsIn)) {
  const seen = seenByHost(program);
  if (seen.size === 0) throw new Error(`${program} has no recorded order`);
  const answers = ask(program, [...seen.keys()]);
  for (const [host, orders] of seen) {
    const answer = answers.find((each) => each.host === host);
    if (!answer) throw new Error(`${program} got no answer for ${host}`);
    judge(program, answer, orders);
  }
}
console.log(figures.map(({ name, held, judged }) => `${name} ${held}/${judged}`).join(', '));
// Programs that were picked for their rare orders say nothing about the other two figures.
const required = options['sound-only'] ? [sound] : figures;
process.exitCode =
  sound.judged > 0 && required.every(({ held, judged, needed }) => held >= needed * judged) ? 0 : 1;
