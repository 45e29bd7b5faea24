// @ts-check
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { outputs, resultOf } from '../cli/harness.mjs';

/** @param {string} shown */
const race = (shown) => `let winner;
setTimeout(() => (winner ??= 'timer'), 8);
requestAnimationFrame(() => (winner ??= 'frame'));
setTimeout(() => console.log(${shown}), 200);`;

for (const shown of [
  '{ winner }',
  '[{ a: { b: { c: [winner] } } }]',
  'new Set([winner])',
  'new Map([[winner, 0]])',
])
  test(`a browser shows the race in ${shown}`, () => {
    const printed = outputs(resultOf(race(shown), 'chromium'));
    for (const winner of ["'timer'", "'frame'"])
      assert.ok(
        printed.some((line) => line.includes(winner)),
        printed.join('\n'),
      );
  });

test('alert still takes text', () => {
  assert.deepEqual(outputs(resultOf('alert({ a: 1 })', 'chromium')), ['[object Object]']);
});

test('line breaks around an unknown value are a listed assumption', () => {
  assert.match(resultOf('console.log({ at: Date.now() })').assumptions.join(), /breaks into lines/);
  assert.deepEqual(resultOf('console.log(Date.now())').assumptions, []);
});

// The recorder joins the two streams, so this follows lib/internal/streams/writable.js: each has its own row of writes.
test('standard error does not part the writes to standard output', () => {
  const program = `const done = () => console.log('done');
    process.stdout.write('a\\n', done);
    process.nextTick(() => console.log('tick'));
    console.error('b');
    process.stdout.write('c\\n', done);`;
  assert.deepEqual(outputs(resultOf(program)), ['a b c done done tick']);
});
