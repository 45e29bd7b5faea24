#!/usr/bin/env node
// @ts-check
// Runs random programs on real runtimes, and fails if one prints an order that tickwise did not predict.
// docs/differential.md explains the options and the figures.
//
//   run.mjs [--seed N] [--programs N] [--runs N] [--topic NAME] [--strict] [--shrink] [--keep FOLDER] TICKWISE RUNTIME...
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { recordingPath, spell } from '../conformance/corpus.mjs';
import { generateIo } from './io_programs.mjs';
import { predict } from './prediction.mjs';
import { generate, randomPauses, render } from './program.mjs';
import { Random } from './random.mjs';
import { openRuntime } from './runtimes.mjs';
import { shrink } from './shrink.mjs';

/**
 * @typedef {import('./program.mjs').Program} Program
 * @typedef {import('./program.mjs').Pauses} Pauses
 * @typedef {import('./runs.mjs').Runtime} Runtime
 * @typedef {{program: Program, pauses: Pauses, run: import('./runs.mjs').Run, verdict: string}} Failure
 */

const TRIES_TO_FAIL_AGAIN = 3;
const RUNS_TO_RECORD = 20;
const SLOW_SEARCH_MS = 2000;

const { values: options, positionals } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    programs: { type: 'string', default: '100' },
    runs: { type: 'string', default: '2' },
    topic: { type: 'string' },
    strict: { type: 'boolean' },
    shrink: { type: 'boolean' },
    keep: { type: 'string' },
  },
  allowPositionals: true,
});
const [tickwise, ...executables] = positionals;
if (executables.length === 0) throw new Error('name the tickwise program and at least one runtime');

/** @param {string} verdict */
const isFailure = (verdict) => verdict === 'missed' || (options.strict && verdict === 'overpriced');

/**
 * @param {Runtime} runtime
 * @param {Failure} failure
 */
async function shrunk(runtime, failure) {
  let smallest = failure;
  await shrink(failure.program, async (program) => {
    const prediction = predict(tickwise, program);
    for (let tries = 0; tries < TRIES_TO_FAIL_AGAIN && !prediction.answer.refusal; tries++) {
      const run = await runtime.run(render(program, failure.pauses), program.isModule);
      if (prediction.judge(run) !== failure.verdict) continue;
      smallest = { ...failure, program, run };
      return true;
    }
    return false;
  });
  return smallest;
}

/**
 * Writes the program as the conformance corpus has them, with what it printed within the budget.
 * @param {Runtime} runtime
 * @param {Failure} failure
 * @param {string} stem
 */
async function keep(runtime, { program, pauses, run }, stem) {
  const runs = [run];
  while (runs.length < RUNS_TO_RECORD)
    runs.push(await runtime.run(render(program, runs.length % 2 ? new Map() : pauses), program.isModule));
  const budget = predict(tickwise, program).answer.stall_budget_ms;
  const steady = runs.filter(({ stall }) => stall <= budget);
  const orders = [...new Map(steady.map((each) => [spell(each), each]))].map(
    ([spelling, { output, exit }]) => {
      const seen = { [program.target.host]: steady.filter((each) => spell(each) === spelling).length };
      return ` ${JSON.stringify({ output, exit, seen })}`;
    },
  );
  const file = `${stem}.${program.isModule ? 'mjs' : 'js'}`;
  fs.writeFileSync(file, `// hosts: ${program.target.node ? 'node' : 'browser'}\n${render(program)}`);
  fs.writeFileSync(recordingPath(file), `[\n${orders.join(',\n')}\n]\n`);
}

/**
 * @param {Runtime} runtime
 * @param {Failure} found
 * @param {string} name
 */
async function report(runtime, found, name) {
  const failure = options.shrink ? await shrunk(runtime, found) : found;
  const { program, pauses, run, verdict } = failure;
  console.log(
    `${name}: ${verdict}: ${spell(run)}, with at most ${run.stall} ms of stall${program.isModule ? ', as a module' : ''}`,
  );
  console.log(render(program, pauses));
  for (const order of predict(tickwise, program).answer.orders.slice(0, 4))
    console.log(`  predicted at ${order.stall_ms} ms: ${spell(order)}`);
  if (options.keep) await keep(runtime, failure, path.join(options.keep, name));
  process.exitCode = 1;
}

/**
 * Every other run is paused at random.
 * @param {Runtime} runtime
 * @param {number} seed
 * @param {(figure: string) => void} count
 */
async function test(runtime, seed, count) {
  const name = `${runtime.target.host}-${seed}`;
  const program = options.topic
    ? generateIo(options.topic, seed, runtime.target)
    : generate(seed, runtime.target);
  const prediction = predict(tickwise, program);
  const { refusal, orders } = prediction.answer;
  if (prediction.searchMs > SLOW_SEARCH_MS)
    console.log(`${name}: ${orders.length} orders took ${Math.round(prediction.searchMs)} ms`);
  if (refusal)
    return (console.log(`${name}: refused: ${refusal.message}`), count(`refused (${refusal.kind})`));
  count('programs');
  const random = new Random(`${name}/pauses`);
  for (let runs = 0; runs < Number(options.runs); runs++) {
    const pauses = (seed + runs) % 2 === 0 ? new Map() : randomPauses(program, random);
    const run = await runtime.run(render(program, pauses), program.isModule);
    const verdict = prediction.judge(run);
    count(verdict);
    if (isFailure(verdict)) return report(runtime, { program, pauses, run, verdict }, name);
  }
}

for (const executable of executables) {
  const runtime = await openRuntime(executable);
  /** @type {Record<string, number>} */
  const figures = { programs: 0, predicted: 0, stalled: 0, undecided: 0, overpriced: 0, missed: 0 };
  try {
    for (let done = 0; done < Number(options.programs); done++)
      await test(
        runtime,
        Number(options.seed) + done,
        (figure) => (figures[figure] = (figures[figure] ?? 0) + 1),
      );
  } finally {
    await runtime.close();
  }
  console.log(
    `${runtime.target.host}: ${Object.entries(figures)
      .map(([figure, count]) => `${figure} ${count}`)
      .join(', ')}`,
  );
  if (figures.predicted === 0) process.exitCode = 1;
}
