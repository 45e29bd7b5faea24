#!/usr/bin/env node
// @ts-check
// Runs Node's own tests of timers, ticks, promises, emitters and streams on tickwise, from a clone of
// https://github.com/denoland/node_test. A test counts if NODE passes it with common.js in place of Node's helper.
//
//   run.mjs [--verbose] [--only PATTERN] TICKWISE NODE GIT_FOLDER
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';

const TOPICS = /^test\/parallel\/test-(timers|next-tick|microtask|promise|event-emitter|stream-).*\.js$/;
const NEEDS_MORE = /^\/\/ Flags:|require\(['"]\.\.\/(?!common['"]\))/m;
const HELPER = /require\(['"]\.\.\/common['"]\)/g;
const COMMON = fs.readFileSync(new URL('common.js', import.meta.url), 'utf8').replace(/^\/\/.*/, '');

const { values: options, positionals } = parseArgs({
  options: { verbose: { type: 'boolean' }, only: { type: 'string' } },
  allowPositionals: true,
});
const [tickwise, node, clone] = positionals;
const git = (/** @type {string[]} */ ...words) =>
  execFileSync('git', ['-C', clone, ...words], { encoding: 'utf8', maxBuffer: Infinity });
const host = `node${parseInt(execFileSync(node, ['-p', 'process.versions.node'], { encoding: 'utf8' }), 10)}`;

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'tickwise-suite-'));
const copy = path.join(scratch, 'test.cjs');
fs.writeFileSync(path.join(scratch, 'package.json'), '{}');
process.on('exit', () => fs.rmSync(scratch, { recursive: true }));

/** The helper goes on the first line, so that the test's lines keep their numbers. @param {string} test */
const withHelper = (test) =>
  `'use strict'; const helper = ${COMMON.replaceAll('\n', ' ')}${test.replace(HELPER, 'helper')}`;

/**
 * A test passes if some order exits with 0, since a stall can fail one that measures time.
 * @param {string} input
 * @returns {[verdict: string, detail?: string]}
 */
function judge(input) {
  fs.writeFileSync(copy, input);
  const words = [`--host=${host}`, '--json', '--max-steps=2000000000', copy];
  const { stdout } = spawnSync(path.resolve(tickwise), words, {
    cwd: scratch,
    encoding: 'utf8',
    timeout: 60_000,
    maxBuffer: Infinity,
  });
  if (!stdout) return ['refused', 'no answer in a minute'];
  const { refusal, orders } = JSON.parse(stdout).results[0];
  const passes = (/** @type {{exit: number}} */ order) => order.exit === 0;
  if (!refusal && orders.some(passes)) return ['passed'];
  // Only a test that the real Node passes says anything about the model.
  if (spawnSync(node, [copy], { cwd: scratch, timeout: 20_000 }).status !== 0) return ['left out'];
  return refusal
    ? ['refused', `line ${refusal.line}: ${refusal.message}`]
    : ['wrong', JSON.stringify(orders[0]).slice(-400)];
}

/** @type {Record<string, number>} */
const counts = { passed: 0, refused: 0, wrong: 0, 'left out': 0 };
for (const file of git('ls-tree', '-r', '--name-only', 'HEAD', 'test/parallel').split('\n')) {
  if (!TOPICS.test(file) || !new RegExp(options.only ?? '').test(file)) continue;
  const test = git('show', `HEAD:${file}`);
  if (NEEDS_MORE.test(test)) continue;
  const [verdict, detail] = judge(withHelper(test));
  ++counts[verdict];
  if (verdict === 'wrong' || (options.verbose && verdict !== 'passed'))
    console.log(`${file}: ${verdict}: ${detail ?? ''}`);
}
console.log(
  `${host}: ${Object.entries(counts)
    .map((each) => each.join(' '))
    .join(', ')}`,
);
process.exitCode = counts.wrong > 0 || counts.passed === 0 ? 1 : 0;
