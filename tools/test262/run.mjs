#!/usr/bin/env node
// Runs tc39/test262 through the tickwise program. docs/language.md defines the figures.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { readTest, testNames } from './suite.mjs';

/** @typedef {import('./suite.mjs').Test} Test */
/** @typedef {'passed' | 'refused' | 'wrong' | 'fails on Node too'} Verdict */

const USAGE = `usage: run.mjs [--every N] [--only REGEXP] [--again OUTPUT] [--node NODE26] CHECKOUT TICKWISE
Prints each test that does not pass, then the totals. Exits with 1 if an answer is wrong.
--again takes only the tests that an earlier run has printed.`;
const COMPLETE = 'Test262:AsyncTestComplete';
const AS_GLOBAL_CODE = "vm.runInThisContext(fs.readFileSync(process.argv[1], 'utf8'))";
const MOST_STEPS = '500000000';

/** @param {string} program @param {string[]} given */
const run = (program, given) => spawnSync(program, given, { encoding: 'utf8', timeout: 20_000 });

/** Writes a test and what it imports into an empty folder. @param {Test} test @param {string} folder */
function stage(test, folder) {
  for (const old of fs.readdirSync(folder)) fs.rmSync(path.join(folder, old));
  for (const each of test.fixtures) fs.copyFileSync(each, path.join(folder, path.basename(each)));
  if (test.isModule || test.fixtures.length > 0)
    fs.writeFileSync(path.join(folder, 'package.json'), '{"type":"module"}');
  if (test.fixtures.length > 0) fs.writeFileSync(path.join(folder, 'harness.cjs'), test.harness);
  const file = path.join(folder, path.basename(test.name, '.js') + (test.isModule ? '.js' : '.cjs'));
  fs.writeFileSync(file, test.source);
  return file;
}

/** @param {Test} test @param {string} file @param {string} host @returns {[Verdict, string?]} */
function judgeOn(test, file, host) {
  const format = test.isModule ? '--module' : '--script';
  const ran = run(tickwise, [file, format, '--host', host, '--json', '--max-steps', MOST_STEPS]);
  if (!ran.stdout) return ['wrong', `no answer: ${ran.error?.message ?? ran.signal ?? ran.stderr}`];
  const [{ refusal, orders }] = JSON.parse(ran.stdout).results;
  if (refusal && refusal.kind !== 'bad input') return ['refused', refusal.message];
  if (refusal) return test.negative?.type === 'SyntaxError' ? ['passed'] : ['wrong', refusal.message];
  for (const { output, exit, errors } of orders) {
    const isRight = test.negative
      ? errors?.[0]?.name === test.negative.type
      : test.isAsync
        ? output.includes(COMPLETE)
        : !exit && !errors?.length;
    if (!isRight) return ['wrong', output.at(-1) ?? errors?.[0]?.message ?? 'it ran to its end'];
  }
  return ['passed'];
}

/** @param {Test} test @param {string[]} given */
function failsOnNode(test, ...given) {
  if (!values.node) return false;
  const { status, stdout, stderr } = run(values.node, given);
  if (test.negative) return status === 0 || !stderr.includes(test.negative.type);
  return test.isAsync ? !stdout.includes(COMPLETE) : status !== 0;
}

/**
 * A test that needs only the global object as its `this` gets that in a function, if it passes so on real Node.
 * @param {Test} test @param {string} file @returns {[Verdict, string?] | undefined}
 */
function judgeWithGlobalThis(test, file) {
  if (test.negative) return undefined;
  fs.writeFileSync(file, `(function () {${test.source}\n}).call(globalThis);`);
  return failsOnNode(test, file) ? undefined : judgeOn(test, file, 'node26');
}

/**
 * On Node a script is CommonJS, and not the global code that some tests need. In a browser it is.
 * @param {Test} test @param {string} file @returns {[Verdict, string?]}
 */
function judge(test, file) {
  const onNode = judgeOn(test, file, 'node26');
  if (onNode[0] !== 'wrong' || !failsOnNode(test, file)) return onNode;
  if (test.isModule) return ['fails on Node too', onNode[1]];
  const inBrowser = judgeOn(test, file, 'chromium');
  if (inBrowser[0] === 'refused') return judgeWithGlobalThis(test, file) ?? inBrowser;
  const isExcused = inBrowser[0] === 'wrong' && failsOnNode(test, '-e', AS_GLOBAL_CODE, file);
  return isExcused ? ['fails on Node too', inBrowser[1]] : inBrowser;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    every: { type: 'string' },
    only: { type: 'string' },
    again: { type: 'string' },
    node: { type: 'string' },
  },
});
const every = Number(values.every ?? 1);
if (positionals.length !== 2 || !Number.isInteger(every) || every < 1) {
  console.error(USAGE);
  process.exit(2);
}
const [checkout, tickwise] = positionals;
const only = new RegExp(values.only ?? '');
const candidates = values.again
  ? Array.from(fs.readFileSync(values.again, 'utf8').matchAll(/\t(\S+)\t/g), ([, name]) => name)
  : testNames(checkout);
const names = candidates.filter((name, index) => index % every === 0 && only.test(name));
const totals = { passed: 0, refused: 0, wrong: 0, 'fails on Node too': 0 };
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'test262-'));
for (const name of names) {
  const test = readTest(checkout, name);
  if (!test) continue;
  const file = stage(test, folder);
  const [verdict, reason] = judge(test, file);
  totals[verdict]++;
  if (reason) console.log([verdict, name, reason.split('\n')[0]].join('\t'));
}
fs.rmSync(folder, { recursive: true });
console.log(JSON.stringify(totals));
process.exitCode = totals.wrong > 0 ? 1 : 0;
