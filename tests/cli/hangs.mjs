// @ts-check
// Calls that still wait when a run has no more work.
import assert from 'node:assert/strict';
import test from 'node:test';
import { resultOf, tickwise } from './harness.mjs';

const NEVER = 'const never = new Promise(() => {});\n';

/** @param {string} source */
const stuckIn = (source, host = 'node24') =>
  resultOf(NEVER + source, host).orders.map((order) =>
    (order.stuck ?? [])
      .map(({ line, calls, hang }) => `${hang ? 'hang' : 'left'} ${line} x${calls}`)
      .join(', '),
  );

test('a call that the top level made is a hang, and the calls that it waits for are shown', () => {
  const source = 'async function inner() { await never; }\nasync function main() { await inner(); }\nmain();';
  for (const host of ['node24', 'node10', 'browser'])
    assert.deepEqual(stuckIn(source, host), ['hang 3 x1, left 2 x1']);
  const { status, stdout } = tickwise(['--host', 'node24', '-'], NEVER + source);
  assert.equal(status, 0);
  assert.match(stdout, /! hangs at line 3: `main` waits for a call that is stuck at line 2\n/);
  assert.match(
    stdout,
    /\(left waiting at line 2: `inner` waits for a promise that nothing is left to settle\)/,
  );
});

test('so is one made through a built-in, one that returns a promise, and the top level itself', () => {
  assert.deepEqual(stuckIn('[1, 2].forEach(async () => await never);'), ['hang 2 x2']);
  assert.deepEqual(stuckIn('async function main() { return never; }\nmain();'), ['hang 2 x1']);
  assert.deepEqual(stuckIn('await never;', 'browser'), ['hang 2 x1']);
});

test("an async generator's await is shown too", () => {
  const source =
    'async function* lines() { yield 1; await never; }\n(async () => { for await (const line of lines()); })();';
  assert.deepEqual(stuckIn(source), ['hang 3 x1, left 2 x1']);
});

test('a call that a debounce has abandoned is shown, and is no failure', () => {
  const source = `let timer;
async function save() { await new Promise((go) => { clearTimeout(timer); timer = setTimeout(go, 500); }); }
setTimeout(() => { save(); save(); });`;
  assert.deepEqual(stuckIn(source), ['left 3 x1']);
  assert.equal(tickwise(['--check', '-'], source).status, 0);
});

test('a run that is ended, or never ends, has not run out of work', () => {
  const main = 'async function main() { await never; }\nmain();\n';
  for (const end of [
    'setTimeout(() => process.exit(0));',
    'setTimeout(() => null.x);',
    'setInterval(() => {}, 9);',
  ])
    assert.deepEqual(stuckIn(main + end), [''], end);
  assert.deepEqual(stuckIn(`${main}process.exitCode = 0;`), ['hang 2 x1']);
});

test('orders that print alike differ by a hang', () => {
  const source = `let wake;
async function main() { await new Promise((go) => setImmediate(() => (wake = go))); }
main();
setTimeout(() => wake?.());`;
  assert.deepEqual(stuckIn(source), ['', 'hang 3 x1']);
  assert.match(
    tickwise(['--explain', '--host', 'node24', '-'], source).stdout,
    /exit +1\n {2}! hangs at line 2/,
  );
});

test('the collector loses no hang', () => {
  const source = `async function main() { await new Promise(() => {}); }
main();
setTimeout(() => { for (let i = 0, keep; i < 2e5; i++) keep = [Promise.resolve(i), {}]; });`;
  assert.deepEqual(stuckIn(source), ['hang 2 x1']);
});
