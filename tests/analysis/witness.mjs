// @ts-check
// Witnesses, run on the Node that runs this.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import test, { after } from 'node:test';
import { RACE, assertRefused, outputs, resultOf, tickwise } from '../cli/harness.mjs';
import { programsIn } from '../conformance/corpus.mjs';
import { FAULTY_RACES, inCorpus } from './corpus.mjs';

const HOST = `node${parseInt(process.versions.node, 10)}`;
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tickwise-'));
after(() => fs.rmSync(folder, { recursive: true }));

/**
 * @param {string} source
 * @param {string} output its lines, with spaces between
 */
function witnessOf(source, output, host = HOST) {
  const number = outputs(resultOf(source, host)).indexOf(output) + 1;
  assert.ok(number > 0, `${output} is an order`);
  return tickwise(['--witness', String(number), '--host', host, '-'], source);
}

/**
 * @param {string} source
 * @param {string} output
 */
function assertForced(source, output, runs = 3, needed = 2) {
  const { status, stdout: witness, stderr } = witnessOf(source, output);
  assert.equal(status, 0, stderr);
  // Node runs what it reads from standard input in the poll phase, so it has to be a file.
  const file = path.join(folder, source.includes('import ') ? 'witness.mjs' : 'witness.cjs');
  fs.writeFileSync(file, witness);
  const printed = Array.from({ length: runs }, () =>
    spawnSync(process.execPath, [file], { encoding: 'utf8' }).stdout.trim().replaceAll('\n', ' '),
  );
  assert.ok(printed.filter((each) => each === output).length >= needed, `${witness}\nprinted ${printed}`);
  // Taking characters out gives each line back, so none has moved.
  source.split('\n').forEach((line, index) => {
    const pattern = [...line].map((each) => each.replace(/\W/, '\\$&')).join('.*?');
    assert.match(witness.split('\n')[index], new RegExp(pattern));
  });
  return witness;
}

test('the slow timer can be made to win', () => {
  assertForced(
    "setTimeout(() => console.log('slow'), 30);\nsetTimeout(() => console.log('quick'), 1);",
    'slow quick',
    20,
    18,
  );
});

test('a wait after the last statement makes a timer due', () => {
  assertForced(RACE, 'timeout immediate');
});

test('a place that runs several times waits only on the right pass', () => {
  const source = 'const after = (ms) => setTimeout(console.log, ms, `t${ms}`);\n[41, 40, 1].forEach(after);';
  assert.match(assertForced(source, 't41 t40 t1'), /onPass/);
});

test('waits keep the meaning of directives, bare branches, missing semicolons and our own names', () => {
  assertForced(
    `'use strict'
const busyWait = 'mine', process = 0
if (process) console.log('never')
else setTimeout(() => console.log(busyWait, (function () { return typeof this })()), 20)
;[1].forEach(ms => setTimeout(() => console.log('quick'), ms)) // no line end`,
    'mine undefined quick',
  );
});

test('a module gets its waits too', () => {
  assertForced(
    `import { setTimeout as sleep } from 'timers/promises';
export const slow = sleep(30).then(() => console.log('slow'));
await sleep(1);
console.log('quick');`,
    'slow quick',
  );
});

test("the program's own busy-wait and its reading of the clock can be stretched", () => {
  assertForced(
    `const start = Date.now();
while (Date.now() - start < 5) { Math.sqrt(2); }
console.log(Date.now() - start > 40 ? 'late' : 'on time');`,
    'late',
  );
});

test('a request can be made to finish first, or last', () => {
  const source =
    "require('fs').stat('.', () => console.log('stat'));\nsetImmediate(() => console.log('immediate'));";
  assert.match(witnessOf(source, 'stat immediate').stdout, /stat'\)\);\nbusyWait\(\d\d\); setImmediate/);
  assert.match(assertForced(source, 'immediate stat'), /releaseRequests\('1.1'/);
});

test('requests from one line, imported by name, end in any order', () => {
  const source = `import { readFile } from 'node:fs/promises';
for (const name of ['a', 'b', 'c']) readFile(new URL(import.meta.url)).then(() => console.log(name));`;
  for (const order of ['c a b', 'b c a']) assertForced(source, order);
});

test('an order that needs speed gets a slow clock on Node, and is not called forced in a browser', () => {
  assert.match(assertForced(RACE, 'immediate timeout'), /slowClock\(100\)/);
  const source = "setTimeout(() => console.log('b'), 2);\nsetTimeout(() => console.log('a'), 1);";
  const { status, stdout, stderr } = witnessOf(source, 'a b', 'chromium');
  assert.equal(status, 1);
  assert.match(stderr, /it needs the main thread to be fast/);
  assert.match(stdout, /NOT forced/);
});

test('a wait inside a frame is not taken to hurry the next', () => {
  const source = `requestAnimationFrame(() => {
  requestAnimationFrame(() => console.log('frame'));
  setTimeout(() => console.log('timer'));
});`;
  assert.equal(witnessOf(source, 'frame timer', 'chromium').status, 1);
});

test('random numbers are fixed, for branches and for delays', () => {
  const coin =
    "console.log(Math.random() < 0.001 ? 'rare' : 'usual', Math.random() > 0.999 ? 'high' : 'low');";
  assertForced(coin, 'rare high');
  const sleeps = "for (const name of 'abc') setTimeout(() => console.log(name), 100 - Math.random() * 100);";
  for (const order of ['c a b', 'b c a']) assertForced(sleeps, order);
});

test('a witness changes no order that Node keeps, however slow its clock', () => {
  const source = `${RACE}let beats = 0;
const beat = setInterval(() => console.log('beat', ++beats) || (beats === 2 && clearInterval(beat)), 5);
require('timers/promises').setTimeout(7, 'promised').then(console.log);
require('util').promisify(setTimeout)(12, 'promisified').then(console.log);`;
  assertForced(source, 'immediate timeout beat 1 promised beat 2 promisified');
});

test('each faulty race fails on Node as --check says', () => {
  for (const file of FAULTY_RACES) {
    const { status, stdout, stderr } = tickwise(['--witness', 'failure', '--host', HOST, file]);
    assert.equal(status, 0, stderr);
    const [{ failure }] = JSON.parse(tickwise(['--check', '--json', '--host', HOST, file]).stdout).results;
    const witness = path.join(folder, 'witness.mjs');
    fs.writeFileSync(witness, stdout);
    const line = failure.errors[0]?.line;
    const failsAlike = () => {
      const run = spawnSync(process.execPath, [witness], { encoding: 'utf8' });
      return run.status === failure.exit && (!line || run.stderr.includes(`witness.mjs:${line}:`));
    };
    assert.ok(failsAlike() || failsAlike() || failsAlike(), file);
  }
});

test('a program that cannot fail has no witness of a failure', () => {
  const { status, stdout, stderr } = tickwise(['--witness', 'failure', '-'], RACE);
  assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
  assert.match(stderr, /no failure to force/);
});

test('Firefox can be made to swap a zero timer with a later one', () => {
  const { status, stdout } = witnessOf(
    "setTimeout(() => console.log('a'), 1);\nsetTimeout(() => console.log('b'), 0);",
    'a b',
    'firefox',
  );
  assert.equal(status, 0);
  assert.match(stdout, /^busyWait\(\d+\); setTimeout\(\(\) => console.log\('b'\)[^]*performance\.now/m);
});

test('a wait at every possible place changes no program', () => {
  // The witness is found on the program with a call at each of them, and is refused if that prints otherwise.
  for (const program of ['everyday', 'async'].map(inCorpus).flatMap(programsIn))
    assert.match(
      tickwise(['--witness', '1', '-'], fs.readFileSync(program, 'utf8')).stdout,
      /Written by tickwise/,
      program,
    );
});

test('bad requests are refused', () => {
  assertRefused(tickwise(['--witness', '3', '-'], RACE), /there is no order 3/);
  assertRefused(tickwise(['--witness', '0', '-'], RACE), /--witness/);
  assertRefused(
    tickwise(['--witness', '1', '--host', 'node24', '--host', 'node10', '-'], RACE),
    /for one host/,
  );
});
