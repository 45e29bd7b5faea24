#!/usr/bin/env node
// @ts-check
// Runs the witnesses of random racing programs on real runtimes, and counts how often each prints its order.
//
//   measure_witnesses.mjs [--seed N] [--witnesses N] [--runs N] TICKWISE RUNTIME...
import { parseArgs } from 'node:util';
import { spell } from '../conformance/corpus.mjs';
import { predict } from '../differential/prediction.mjs';
import { generate } from '../differential/program.mjs';
import { openRuntime } from '../differential/runtimes.mjs';

const MOST_ORDERS = 6;

const {
  values: options,
  positionals: [tickwise, ...executables],
} = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    witnesses: { type: 'string', default: '40' },
    runs: { type: 'string', default: '10' },
  },
  allowPositionals: true,
});

for (const executable of executables) {
  const runtime = await openRuntime(executable);
  const counts = { orders: 0, forced: 0, runs: 0, hits: 0 };
  try {
    for (let seed = Number(options.seed); counts.forced < Number(options.witnesses); seed++) {
      const program = generate(seed, runtime.target);
      const prediction = predict(tickwise, program);
      const { orders } = prediction.answer;
      if (orders.length < 2 || orders.length > MOST_ORDERS) continue;
      for (const [index, order] of orders.entries()) {
        const { status, stdout } = prediction.command(`--witness=${index + 1}`);
        counts.orders += 1;
        if (status !== 0) continue;
        let hits = 0;
        for (let run = 0; run < Number(options.runs); run++)
          if (spell(await runtime.run(stdout, program.isModule)) === spell(order)) hits += 1;
        counts.forced += 1;
        counts.runs += Number(options.runs);
        counts.hits += hits;
        if (hits < Number(options.runs))
          console.log(
            `seed ${seed}, order ${index + 1}: ${hits} hits. ${stdout.match(/(Any other|It has no).*/)?.[0]}`,
          );
      }
    }
  } finally {
    await runtime.close();
  }
  console.log(
    `${runtime.target.host}: ${counts.forced} of ${counts.orders} orders called forced; ${counts.hits} of ${counts.runs} runs printed theirs`,
  );
}
