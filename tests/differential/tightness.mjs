#!/usr/bin/env node
// @ts-check
// Counts the predicted orders of random programs that a real runtime can be made to print.
// docs/differential.md explains the figures.
//
//   tightness.mjs [--seed N] [--programs N] [--verbose] TICKWISE RUNTIME...
import { parseArgs } from 'node:util';
import { spell } from '../conformance/corpus.mjs';
import { predict } from './prediction.mjs';
import { generate, randomPauses, render } from './program.mjs';
import { Random } from './random.mjs';
import { openRuntime } from './runtimes.mjs';

const MOST_ORDERS = 8;
const RUNS_OF_A_WITNESS = 6;
const RUNS_WITH_PAUSES = 20;

const { values: options, positionals } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    programs: { type: 'string', default: '100' },
    verbose: { type: 'boolean' },
  },
  allowPositionals: true,
});
const [tickwise, ...executables] = positionals;

/**
 * Tries the program as it is, then the witness of each order that has not come, then random pauses.
 * @param {import('./runs.mjs').Runtime} runtime
 * @param {import('./program.mjs').Program} program
 * @param {import('./prediction.mjs').Prediction} prediction
 */
async function ordersNeverPrinted(runtime, program, prediction) {
  const unseen = new Map(
    prediction.answer.orders.map((order, index) => [spell(order), { ...order, number: index + 1, why: '' }]),
  );
  const run = async (/** @type {string} */ source) =>
    unseen.delete(spell(await runtime.run(source, program.isModule)));
  await run(render(program));
  for (const [spelling, order] of unseen) {
    const { stdout, stderr } = prediction.command(`--witness=${order.number}`);
    order.why = stderr.trim();
    for (let runs = 0; stdout && runs < RUNS_OF_A_WITNESS && unseen.has(spelling); runs++) await run(stdout);
  }
  const random = new Random('pauses');
  for (let runs = 0; runs < RUNS_WITH_PAUSES && unseen.size > 0; runs++)
    await run(render(program, randomPauses(program, random)));
  return [...unseen.values()];
}

for (const executable of executables) {
  const runtime = await openRuntime(executable);
  const { host } = runtime.target;
  const counts = { programs: 0, races: 0, predicted: 0, reproduced: 0 };
  try {
    for (let seed = Number(options.seed); counts.programs < Number(options.programs); seed++) {
      const program = generate(seed, runtime.target);
      const prediction = predict(tickwise, program);
      const { orders, refusal } = prediction.answer;
      if (refusal || orders.length > MOST_ORDERS) continue;
      const unseen = await ordersNeverPrinted(runtime, program, prediction);
      counts.programs += 1;
      counts.races += orders.length > 1 ? 1 : 0;
      counts.predicted += orders.length;
      counts.reproduced += orders.length - unseen.length;
      if (!options.verbose || unseen.length === 0) continue;
      console.log(`${host}-${seed}:\n${render(program)}`);
      for (const order of unseen)
        console.log(`  never ${spell(order)}, at ${order.stall_ms} ms. ${order.why}`);
    }
  } finally {
    await runtime.close();
  }
  console.log(
    `${host}: ${counts.reproduced} of ${counts.predicted} orders, in ${counts.programs} programs of which ${counts.races} race`,
  );
}
