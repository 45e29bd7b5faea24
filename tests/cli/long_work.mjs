// @ts-check
// Searches that are cut short, or need not be finished.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import test from 'node:test';
import { executable, scratch, tickwise, write } from './harness.mjs';

const MANY = write(
  'many.js',
  "console.log('start');\nfor (let i = 0; i < 12; i++) require('fs').stat(__filename, () => console.log(i));",
);

test('a listing that is cut short shows some orders, marked as only some', () => {
  const words = ['--host', 'node24', '--max-orders', '3', MANY];
  const { status, stdout, stderr } = tickwise(words);
  assert.equal(status, 2);
  assert.match(stdout, /node24: only some of the orders, 4 so far\n {2}with no stall\n {4}start\n/);
  assert.doesNotMatch(stdout, /This covers/);
  assert.match(stderr, /over a limit/);
  const [result] = JSON.parse(tickwise(['--json', ...words]).stdout).results;
  assert.deepEqual([result.complete, result.orders, result.orders_so_far.length], [false, [], 4]);
});

test('--expect and --before fail at a counterexample, where the orders are too many to list', () => {
  const lines = write('lines.txt', ['start', ...Array(12).keys()].join('\n'));
  for (const words of [
    ['--expect', lines],
    ['--before', '10', '11'],
    ['--before', 'start', '3', '--before', '10', '11'],
  ]) {
    const { status, stdout } = tickwise(['--host', 'node24', ...words, MANY]);
    assert.equal(status, 1, words.join(' '));
    assert.match(stdout, /node24: failed: .*\n {2}the first such run/);
  }
});

test('--before holds where the orders are too many to list', () => {
  const { status, stdout } = tickwise(['--host', 'node24', '--before', 'start', '3', MANY]);
  assert.equal(status, 0);
  assert.match(stdout, /node24: ok/);
});

test('a named failure still has to happen where the orders are many', () => {
  const source = `console.log('start'); console.log('next');
for (let i = 0; i < 7; i++) require('fs').stat(__filename, () => console.log(i) || (process.exitCode = i === 0 ? 3 : 0));`;
  const run = (/** @type {string[]} */ ...named) =>
    tickwise(['--host', 'node24', '--before', 'start', 'next', ...named, '-'], source).status;
  assert.deepEqual(
    [run(), run('--exits-with', '3'), run('--exits-with', '3', '--exits-with', '4')],
    [1, 0, 1],
  );
});

test('Ctrl-C prints what is known so far', async () => {
  const endless = write('endless.js', 'for (let i = 0; ; ) i++;');
  const limits = ['--max-steps', '9000000000000', '--max-run-steps', '9000000000000'];
  const child = spawn(executable, ['--check', ...limits, write('quick.js', ''), endless], { cwd: scratch });
  const errors = text(child.stderr);
  let printed = '';
  // The first verdict shows that the searches are under way.
  child.stdout.on('data', (chunk) => (printed += chunk)).once('data', () => child.kill('SIGINT'));
  assert.deepEqual(await once(child, 'close'), [2, null]);
  assert.match(printed, /quick\.js: proved[^]*2 files: 1 undecided, 1 proved/);
  assert.match(await errors, /endless\.js: interrupted/);
});
