// @ts-check
// Programs that are too large or never end.
import assert from 'node:assert/strict';
import test from 'node:test';
import { assertRefused, tickwise } from './harness.mjs';

/**
 * @param {string} source
 * @param {...string} words
 */
const run = (source, ...words) => tickwise(['--host', 'node24', ...words, '-'], source);

test('each limit names its option, which raises it', () => {
  /** @type {[string, string, number, number][]} */
  const cases = [
    ['--max-steps', 'for (let i = 0, n = 0; i < 1e4; i++) n += i;', 1e4, 1e9],
    ['--max-run-steps', 'for (let i = 0, n = 0; i < 1e4; i++) n += i;', 1e4, 1e9],
    ['--max-callbacks', 'for (let i = 0; i < 50; i++) queueMicrotask(() => {});', 20, 100],
    ['--max-lines', 'for (let i = 0; i < 50; i++) console.log(i);', 20, 100],
    ['--max-orders', "for (const n of [1, 2, 3]) require('fs').stat(__filename, () => console.log(n));", 5,
      6],
    ['--max-source-bytes', "console.log('twenty')", 20, 21],
    ['--max-nesting', `${'('.repeat(30)}1${')'.repeat(30)}`, 20, 100],
    ['--max-memory-bytes', "'x'.repeat(1e6)", 1e5, 1e8],
  ];
  for (const [option, source, low, high] of cases) {
    assertRefused(run(source, option, `${low}`), new RegExp(option));
    assert.equal(run(source, option, `${high}`).status, 0, option);
  }
});

test('--max-call-depth says where recursion becomes a RangeError', () => {
  const source = 'const down = (n) => n && down(n - 1); down(1000);';
  assert.match(run(source, '--max-call-depth', '20').stdout, /RangeError/);
  assert.doesNotMatch(run(source).stdout, /RangeError/);
});

test('an endless interval shows its first lines as unfinished', () => {
  const source = "let n = 0;\nsetInterval(() => console.log('beat', ++n), 1000);";
  assertRefused(run(source, '--max-lines', '1000'), /^<stdin>:2: [^]*unfinished.*\n {4}beat 1\n {4}beat 2\n[^]*\.\.\.\n/);
});

test('a starving queue is named, with what never runs', () => {
  const source = 'setTimeout(() => {});\nconst again = () => process.nextTick(again);\nagain();';
  assertRefused(run(source, '--max-callbacks', '1000'),
    /^<stdin>:2: endless: .*nextTick queue never empties.*line 1/);
});

test('with --json the refusal is also a field', () => {
  const { status, stdout } = run("\nfor (const n of [1, 2, 3]) require('fs').stat('.', () => console.log(n));", '--json', '--max-orders', '5');
  const [{ refusal }] = JSON.parse(stdout).results;
  assert.deepEqual([status, refusal.kind, refusal.line], [2, 'over a limit', 2]);
});

test('a thousand lines are no trouble', () => {
  const source = Array.from({ length: 1000 }, (_, i) => `setTimeout(() => console.log(${i}), ${100 * i});`).join('\n');
  assert.match(run(source, '--html', 'page.html').stdout, /1 order\n {4}0\n[^]* {4}999\n/);
});
