#!/usr/bin/env node
// @ts-check
// Runs a witness of each order of random racing programs on real runtimes. An order is reproduced if its witness
// is called forced, and at least nine runs in ten print it.
//
//   measure_witnesses.mjs [--seed N] [--orders N] [--runs N] TICKWISE RUNTIME...
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { spell } from '../conformance/corpus.mjs';
import { predict } from '../differential/prediction.mjs';
import { generate } from '../differential/program.mjs';
import { openRuntime } from '../differential/runtimes.mjs';

const MOST_ORDERS = 6;
const NEEDED_SHARE = 0.9;

const {
  values: options,
  positionals: [tickwise, ...executables],
} = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    orders: { type: 'string', default: '100' },
    runs: { type: 'string', default: '10' },
  },
  allowPositionals: true,
});
const runs = Number(options.runs);

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tickwise-'));
process.on('exit', () => fs.rmSync(folder, { recursive: true }));
fs.writeFileSync(path.join(folder, 'data.txt'), 'data');

/**
 * As a user would, with none of the differential tests' probes.
 * @param {string} node
 * @param {string} source
 * @param {boolean} isModule
 */
function runOnNode(node, source, isModule) {
  const file = isModule ? 'witness.mjs' : 'witness.cjs';
  fs.writeFileSync(path.join(folder, file), source);
  const { stdout, status } = spawnSync(node, [file], { cwd: folder, encoding: 'utf8', timeout: 60_000 });
  return { output: stdout.split('\n').slice(0, -1), exit: status };
}

for (const executable of executables) {
  const runtime = await openRuntime(executable);
  const runOnce = runtime.target.node > 0 ? runOnNode.bind(null, executable) : runtime.run.bind(runtime);
  const counts = { orders: 0, forced: 0, reproduced: 0, hits: 0 };
  try {
    for (let seed = Number(options.seed); counts.orders < Number(options.orders); seed++) {
      const program = generate(seed, runtime.target);
      const prediction = predict(tickwise, program);
      const { orders } = prediction.answer;
      if (orders.length < 2 || orders.length > MOST_ORDERS) continue;
      for (const [index, order] of orders.entries()) {
        const { status, stdout, stderr } = prediction.command(`--witness=${index + 1}`);
        let hits = 0;
        for (let run = 0; status === 0 && run < runs; run++)
          if (spell(await runOnce(stdout, program.isModule)) === spell(order)) hits += 1;
        counts.orders += 1;
        counts.forced += status === 0 ? 1 : 0;
        counts.reproduced += hits >= NEEDED_SHARE * runs ? 1 : 0;
        counts.hits += hits;
        if (hits < runs)
          console.log(`seed ${seed}, order ${index + 1}: ${stderr.split('\n')[0] || `${hits} hits`}`);
      }
    }
  } finally {
    await runtime.close();
  }
  console.log(
    `${runtime.target.host}: of ${counts.orders} orders, ${counts.forced} called forced and ${counts.reproduced} ` +
      `reproduced; ${counts.hits} of ${counts.forced * runs} runs printed theirs`,
  );
}
