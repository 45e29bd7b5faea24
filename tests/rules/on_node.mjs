// @ts-check
// Runs the scenarios that the rules test wrote out, and finds each printed order among the predicted ones.
//
//   on_node.mjs FOLDER [NODE...]
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

// A run can stall past the budget, which the predictions do not cover. A wrong rule misses again and again.
const MOST_RUNS = 5;
const MISSES_THAT_FAIL = 2;
const LIBUV_LOOPS = ['1.0.0', '1.44.2', '1.45.0', '1.48.0'];

const [folder, ...others] = process.argv.slice(2);
let passed = 0;
let failed = 0;
for (const node of others.length > 0 ? others : [process.execPath]) {
  const versions = JSON.parse(
    execFileSync(node, ['-p', 'JSON.stringify(process.versions)'], { encoding: 'utf8' }),
  );
  const libuv = LIBUV_LOOPS.filter(
    (first) => first.localeCompare(versions.uv, 'en', { numeric: true }) <= 0,
  ).pop();
  const host = `${parseInt(versions.node)} on ${libuv}`;
  for (const name of fs.readdirSync(folder).filter((each) => each.endsWith('.js'))) {
    const file = path.resolve(folder, name);
    const predicted = fs
      .readFileSync(file.replace(/js$/, 'tsv'), 'utf8')
      .split('\n')
      .filter((row) => row.startsWith(`${host}\t`));
    if (predicted.length === 0) continue; // it uses what this host lacks
    /** @type {string[]} */
    const misses = [];
    for (let run = 0; run < (misses.length > 0 ? MOST_RUNS : 1); run++) {
      const { stdout, status } = spawnSync(node, [file], { encoding: 'utf8', timeout: 10000 });
      const printed = [host, status, ...stdout.split('\n').slice(0, -1)].join('\t');
      if (!predicted.includes(printed)) misses.push(printed);
    }
    if (misses.length > 0)
      console.log(`${name} printed\n${misses.join('\n')}\nand not one of\n${predicted.join('\n')}`);
    if (misses.length >= MISSES_THAT_FAIL) failed++;
    else passed++;
  }
}
console.log(`${passed} passed, ${failed} failed`);
process.exit(failed === 0 && passed > 0 ? 0 : 1);
