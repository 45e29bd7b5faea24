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
  const differences = { 'a\nc': 'line 2 should be "c", and is "b"', a: 'line 2 should be the end',
    'a\nb\nc': 'and is missing' };
  for (const [lines, difference] of Object.entries(differences)) {
    const { status, stdout } = check(SETTLED, '--expect', write('lines.txt', lines));
    assert.equal(status, 1);
    assert.ok(stdout.includes(difference), stdout);
  }
});

test('a race fails both checks, with the order that breaks them', () => {
  for (const words of [['--expect', write('race.txt', 'immediate\ntimeout\n')],
    ['--before', 'immediate', 'timeout']]) {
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
  assertRefused(check(SETTLED, '--expect', 'absent.txt'), /absent\.txt: cannot read it/);
  assertRefused(check("require('child_process')", '--before', 'a', 'b'), /unsupported/);
});
