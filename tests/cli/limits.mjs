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
    [
      '--max-orders',
      "for (const n of [1, 2, 3]) require('fs').stat(__filename, () => console.log(n));",
      5,
      6,
    ],
    ['--max-source-bytes', "console.log('twenty')", 20, 21],
    ['--max-nesting', `${'('.repeat(30)}1${')'.repeat(30)}`, 20, 100],
    ['--max-memory-bytes', "'x'.repeat(1e6)", 1e5, 1e8],
  ];
  for (const [option, source, low, high] of cases) {
    const { status, stderr } = run(source, option, `${low}`);
    assert.equal(status, 2);
    assert.match(stderr, new RegExp(option));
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
  assertRefused(
    run(source, '--max-lines', '1000'),
    /^<stdin>:2: [^]*unfinished.*\n {4}beat 1\n {4}beat 2\n[^]*\.\.\.\n/,
  );
});

test('a starving queue is named, with what never runs', () => {
  const source = 'setTimeout(() => {});\nconst again = () => process.nextTick(again);\nagain();';
  assertRefused(
    run(source, '--max-callbacks', '1000'),
    /^<stdin>:2: over a limit: .*nextTick queue had not emptied.*line 1/,
  );
});

test('with --json the refusal is also a field', () => {
  const { status, stdout } = run(
    "\nfor (const n of [1, 2, 3]) require('fs').stat('.', () => console.log(n));",
    '--json',
    '--max-orders',
    '5',
  );
  const [{ refusal }] = JSON.parse(stdout).results;
  assert.deepEqual([status, refusal.kind, refusal.line], [2, 'over a limit', 2]);
});

test('a smaller --stall is suggested only where there are too many runs', () => {
  const timers = 'for (const n of [1, 2, 3, 4]) setTimeout(() => console.log(n), 5 - n);';
  assert.match(run(timers, '--max-orders', '2').stderr, /--max-orders raises the limit; a smaller --stall/);
  assert.equal(run(timers, '--max-orders', '2', '--stall', '0').status, 0);
  assert.doesNotMatch(
    run('for (let i = 0, n = 0; i < 1e4; i++) n += i;', '--max-steps', '10000').stderr,
    /--stall/,
  );
});

test("one host's limit does not stop the others", () => {
  const source =
    "if (typeof window === 'undefined') for (let i = 0; i < 50; i++) console.log(i);\nconsole.log('end');";
  const { status, stdout } = run(source, '--host', 'firefox', '--json', '--max-lines', '20');
  const [node, firefox] = JSON.parse(stdout).results;
  assert.deepEqual([status, node.refusal.limit, firefox.orders[0].output], [2, 'lines', ['end']]);
  assert.match(
    run(source, '--host', 'firefox', '--max-lines', '20', '--before', 'end', 'x').stdout,
    /firefox: failed/,
  );
});

test('with --json a refusal of a file or an option is JSON too', () => {
  /** @type {[string[], string | Buffer, string, number][]} */
  const cases = [
    [['absent.js'], '', 'bad input', 3],
    [['-'], Buffer.from([0x61, 0x61, 0x0a, 0xff]), 'bad input', 3],
    [['--max-source-bytes', '1', '-'], '1; 2', 'over a limit', 3],
    [['--host', 'node24', '--expect', 'absent.txt', '-'], '', 'bad input', 1],
    [['--host', 'node24', '--order', '9', '-'], '', 'bad input', 1],
    [['--host', 'deno', '-'], '', 'bad input', 0],
    [['--nonsense', '-'], '', 'bad input', 0],
  ];
  for (const [words, input, kind, hosts] of cases) {
    const { status, stdout } = tickwise([...words, '--json'], input);
    const { refusal, results } = JSON.parse(stdout);
    assert.deepEqual([status, refusal.kind, results.length], [2, kind, hosts], words.join(' '));
    for (const each of results) assert.deepEqual([each.complete, each.refusal], [false, refusal]);
  }
});

test('a thousand lines are no trouble', () => {
  const source = Array.from(
    { length: 1000 },
    (_, i) => `setTimeout(() => console.log(${i}), ${100 * i});`,
  ).join('\n');
  assert.match(run(source, '--html', 'page.html').stdout, /1 order\n {4}0\n[^]* {4}999\n/);
});
