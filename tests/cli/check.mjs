// @ts-check
// --check.
import assert from 'node:assert/strict';
import test from 'node:test';
import { assertRefused, RACE, tickwise, write } from './harness.mjs';

const FLAKY = `const assert = require('assert');
let ready = false;
setImmediate(() => (ready = true));
setTimeout(() => assert.ok(ready, 'not ready'));`;

// Each order of the requests leaves another state.
const VAST = `const fs = require('fs'), seen = [];
for (let i = 0; i < 14; i++) fs.stat(__filename, () => seen.push(i) === 14 && seen.join() === '' && null.x);`;

/**
 * @param {string} source
 * @param {...string} words
 */
const check = (source, ...words) => tickwise(['--check', ...words, '-'], source);

test('a race that harms nothing is proved, on the newest Node', () => {
  const { status, stdout } = check(RACE);
  assert.equal(status, 0);
  assert.match(stdout, /^<stdin>: proved on node26: no run fails\n\nThis covers every run/);
});

test('a failing run is shown with its assertion, its line and its stall', () => {
  const { status, stdout } = check(FLAKY);
  assert.equal(status, 1);
  assert.match(
    stdout,
    /^<stdin>:4: failed on node26: AssertionError.*not ready\n {2}4 \| setTimeout[^]*stalls for 1 ms/,
  );
  assert.equal(check(FLAKY, '--stall', '0').status, 0);
});

test('an assertion that is caught is no failure', () => {
  assert.equal(check("try { require('assert').fail(); } catch {}").status, 0);
});

test('each kind of failure fails, unless it is accepted by name', () => {
  /** @type {[string, string[], RegExp][]} */
  const failures = [
    ['setTimeout(() => null.x);', ['--uncaught', 'TypeError'], /TypeError[^]*Every run fails/],
    ['Promise.reject(new RangeError());', ['--uncaught', 'RangeError'], /RangeError/],
    ['process.exitCode = 3;', ['--exits-with', '3'], /it exits with status 3[^]*--exits-with 3 accepts it/],
    [
      "require('net').createServer().listen(0);",
      ['--never-exits'],
      /it never exits[^]*--never-exits accepts it/,
    ],
    ['(async () => await new Promise(() => {}))();', ['--hangs'], /it hangs[^]*--hangs accepts it/],
    ['await new Promise(() => {});', ['--hangs'], /:1: failed on node26: it hangs/],
  ];
  for (const [source, name, message] of failures) {
    const { status, stdout } = check(source);
    assert.equal(status, 1, source);
    assert.match(stdout, message);
    assert.equal(check(source, ...name).status, 0, source);
    assert.equal(check(source, '--exits-with', '9').status, 1, source);
    assert.equal(check(RACE, ...name).status, 0, 'it need not happen');
  }
});

test('an accepted outcome hides no other', () => {
  const { status, stdout } = check(`setInterval(() => {}, 1000);\n${FLAKY}`, '--never-exits');
  assert.equal(status, 1);
  assert.match(stdout, /not ready/);
});

test('the line is where the error was thrown, however many awaits it has passed', () => {
  const source =
    'async function inner() {\n  await 0;\n  throw new Error();\n}\nconst outer = async () => await inner();\nawait outer();';
  assert.match(check(source).stdout, /^<stdin>:3: failed/);
});

test('several files and hosts give what they give one by one, and the worst status', () => {
  const [good, bad, odd] = [
    write('good.js', RACE),
    write('bad.js', FLAKY),
    write('odd.js', "require('cluster')"),
  ];
  const hosts = ['--host', 'node24', '--host', 'node10'];
  const alone = (/** @type {string} */ file) =>
    ['node24', 'node10']
      .map((host) => tickwise(['--check', '--host', host, file]).stdout.split('\nThis covers')[0])
      .join('');
  const { status, stdout, stderr } = tickwise(['--check', ...hosts, bad, 'absent.js', odd, good]);
  assert.equal(status, 1);
  assert.ok(stdout.startsWith(alone(bad) + alone(good)), stdout);
  assert.match(stdout, /4 files: 1 failed, 2 undecided, 1 proved\.\n$/);
  assert.match(stderr, /^absent\.js: bad input[^]*odd\.js:1:\d+: unsupported/);
  assert.equal(tickwise(['--check', good, odd]).status, 2);
  assert.equal(tickwise(['--check', good, good]).status, 0);
});

test('a search that is too large says how much it covered, and --sample accepts less', () => {
  const { status, stdout, stderr } = check(VAST, '--max-steps', '30000000');
  assert.equal(status, 2);
  assert.match(stdout, /undecided on node26: no failure in \d+ runs/);
  assert.match(stderr, /--sample N/);
  const sampled = check(VAST, '--sample', '25');
  assert.equal(sampled.status, 0);
  assert.match(sampled.stdout, /no failure in 25 runs.*proves nothing/);
  assert.doesNotMatch(sampled.stdout, /covers every run/);
  assert.equal(check(VAST.replace("seen.join() === ''", 'seen[0] > 6'), '--sample', '200').status, 1);
});

test('with --json each file is a line', () => {
  const { stdout } = tickwise([
    '--check',
    '--json',
    write('good.js', RACE),
    write('bad.js', FLAKY),
    'absent.js',
  ]);
  const [good, bad, absent] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    [good.results[0].verdict, bad.results[0].verdict, absent.refusal.kind],
    ['proved', 'failed', 'bad input'],
  );
  assert.equal(bad.results[0].failure.errors[0].line, 4);
});

test('options that make no sense together are refused', () => {
  assertRefused(tickwise(['a.js', 'b.js']), /--check takes more than one/);
  assertRefused(tickwise(['--sample', '5', '-']), /--sample requires --check/);
  assertRefused(tickwise(['--hangs', '-']), /--hangs requires --check/);
  assertRefused(check('', '--explain'), /excludes/);
  assertRefused(check('', '--witness', '1'), /--witness failure/);
  assertRefused(check('', '-'), /only once/);
});
