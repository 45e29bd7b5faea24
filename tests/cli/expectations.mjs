// @ts-check
// --expect and --before.
import assert from 'node:assert/strict';
import test from 'node:test';
import { assertRefused, RACE, tickwise, write } from './harness.mjs';

const SETTLED = "setTimeout(() => console.log('b')); console.log('a');";

/**
 * @param {string} source
 * @param {...string} words
 */
const check = (source, ...words) => tickwise(['--host', 'node24', ...words, '-'], source);

test('--expect passes on the only order, however the file ends its lines', () => {
  for (const lines of ['a\nb\n', 'a\nb', '\ufeffa\r\nb\r\n'])
    assert.equal(check(SETTLED, '--expect', write('lines.txt', lines)).status, 0);
});

test('--expect names the first difference', () => {
  const differences = {
    'a\nc': 'line 2 should be "c", and is "b"',
    a: 'line 2 should be the end',
    'a\nb\nc': 'and is missing',
  };
  for (const [lines, difference] of Object.entries(differences)) {
    const { status, stdout } = check(SETTLED, '--expect', write('lines.txt', lines));
    assert.equal(status, 1);
    assert.ok(stdout.includes(difference), stdout);
  }
});

test('a race fails both checks, with the order that breaks them', () => {
  for (const words of [
    ['--expect', write('race.txt', 'immediate\ntimeout\n')],
    ['--before', 'immediate', 'timeout'],
  ]) {
    const { status, stdout } = check(RACE, ...words);
    assert.equal(status, 1);
    assert.match(stdout, /order 2 of 2: needs a stall of 1 ms\n {2}> timeout\n {4}immediate/);
  }
});

test('--before needs both lines, and each first one before each second', () => {
  assert.equal(check(SETTLED, '--before', 'a', 'b').status, 0);
  assert.equal(check(SETTLED, '--before', 'a', 'b', '--before', 'b', 'a').status, 1);
  assert.match(check(SETTLED, '--before', 'a', 'c').stdout, /"c" is never printed/);
  assert.equal(check(`${SETTLED} setTimeout(() => console.log('a'));`, '--before', 'a', 'b').status, 1);
});

test('an uncaught error fails a check that the lines would pass', () => {
  const { status, stdout } = check("console.log('a'); console.log('b'); null.x;", '--before', 'a', 'b');
  assert.equal(status, 1);
  assert.match(stdout, /uncaught error at line 1: TypeError/);
});

test('a run that exits with another status or never exits fails a check, unless that is named', () => {
  const lines = ['--expect', write('lines.txt', 'a\nb\n')];
  /** @type {[string, string[], RegExp][]} */
  const failures = [
    ['process.exitCode = 3;', ['--exits-with', '3'], /it exits with status 3; --exits-with 3 accepts that/],
    ['process.exitCode = -1;', ['--exits-with', '255'], /it exits with status 255/],
    ['setInterval(() => {}, 100);', ['--never-exits'], /it never exits; --never-exits accepts that/],
    ['setTimeout(() => null.x, 500);', ['--uncaught', 'TypeError'], /--uncaught TypeError accepts that/],
  ];
  for (const [failure, name, message] of failures) {
    for (const words of [lines, ['--before', 'a', 'b']]) {
      const { status, stdout } = check(SETTLED + failure, ...words);
      assert.equal(status, 1);
      assert.match(stdout, message);
      assert.equal(check(SETTLED + failure, ...words, ...name).status, 0, failure);
      assert.equal(check(SETTLED + failure, ...words, '--exits-with', '1').status, 1, failure);
      assert.equal(check(SETTLED, ...words, ...name).status, 1, 'a named failure has to happen');
    }
  }
  assertRefused(check(SETTLED, '--never-exits'), /requires --expect or --before/);
  assertRefused(check(SETTLED, ...lines, '--never-exits', '--exits-with', '1'), /only one way/);
});

test('a program that fails in one order of two is no single order', () => {
  const flaky = `console.log('a\\nb'); let ready = false;
    setImmediate(() => { ready = true; }); setTimeout(() => process.exit(ready ? 0 : 1));`;
  const lines = ['--expect', write('lines.txt', 'a\nb\n')];
  for (const words of [lines, [...lines, '--exits-with', '1'], ['--before', 'a', 'b']])
    assert.equal(check(flaky, ...words).status, 1);
  assert.equal(check(flaky, '--before', 'a', 'b', '--exits-with', '1').status, 0);
});

test('unknown text may be any line, and matches where it is written as such', () => {
  const source = "console.log('step', Math.random()); console.log('step 0'); console.log('step 1');";
  const { status, stdout } = check(source, '--before', 'step 0', 'step 1');
  assert.equal(status, 1);
  assert.match(stdout, /line 1 has unknown text/);
  assert.equal(check(source, '--before', 'step ‹varies›', 'step 1').status, 0);
  assert.equal(check(source, '--expect', write('lines.txt', 'step ‹varies›\nstep 0\nstep 1')).status, 0);
  assert.match(
    check(source, '--expect', write('lines.txt', 'step 1\nstep 0\nstep 1')).stdout,
    /failed.*write ‹varies›/,
  );
});

test('--expect names a difference that cannot be seen', () => {
  const causes = {
    'a\rb\r': /CR alone/,
    'a\nb\n\n': /blank line too many/,
    'a \nb\n': /only in trailing spaces/,
    '\x1b[33ma\x1b[39m\nb\n': /colour codes/,
  };
  for (const [lines, cause] of Object.entries(causes))
    assert.match(check(SETTLED, '--expect', write('lines.txt', lines)).stdout, cause);
  assert.equal(check("console.log('a \\n')", '--expect', write('lines.txt', 'a \n\n')).status, 0);
});

test('every host must pass', () => {
  const source = `Promise.resolve().then().then(() => console.log('b'));
    (async () => { await Promise.resolve(); console.log('a'); })();`;
  const { status, stdout } = check(source, '--host', 'node10', '--before', 'a', 'b');
  assert.equal(status, 1);
  assert.match(stdout, /node24: ok.*\nnode10: failed/);
});

test('with --json the verdict goes to standard error', () => {
  const { status, stdout, stderr } = check(SETTLED, '--json', '--before', 'b', 'a');
  assert.deepEqual([status, JSON.parse(stdout).results.length], [1, 1]);
  assert.match(stderr, /failed/);
});

test('a check with no host, no file or no answer is no verdict', () => {
  assertRefused(tickwise(['--before', 'a', 'b', '-'], SETTLED), /--before requires --host/);
  assertRefused(tickwise(['--expect', 'lines.txt', '-'], SETTLED), /--expect requires --host/);
  assertRefused(check(SETTLED, '--expect', '-'), /cannot both come from standard input/);
  assertRefused(check(SETTLED, '--expect', 'absent.txt'), /absent\.txt: bad input: cannot read it/);
  assertRefused(check("require('cluster')", '--before', 'a', 'b'), /unsupported/);
});
