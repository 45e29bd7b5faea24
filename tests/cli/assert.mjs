// @ts-check
// node:assert, against the Node that runs this.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import test from 'node:test';
import { assertRefused, resultOf, scratch, tickwise, write } from './harness.mjs';

const HOST = `node${parseInt(process.versions.node, 10)}`;

/** @param {string} source */
function assertAsOnNode(source) {
  const program = `const assert = require('assert');\n${source}`;
  const real = spawnSync(process.execPath, [write('real.cjs', program)], { cwd: scratch, encoding: 'utf8' });
  assert.equal(real.status, 0, real.stderr);
  assert.deepEqual(
    resultOf(program, HOST).orders.map((order) => order.output),
    [real.stdout.trimEnd().split('\n')],
  );
}

test('each comparison of each two values passes or fails as on Node', () => {
  assertAsOnNode(`class Point { constructor() { this.x = 1; } }
const values = () => {
  const cycle = { x: 1 };
  cycle.self = cycle;
  return [0, -0, 1, '1', NaN, null, undefined, '', [], [1], ['1'], [, 1], [undefined, 1], {}, { x: 1 }, { x: '1' },
    { x: 1, y: undefined }, { 0: 1 }, new Point(), Object.create(null), new Map([[1, [2]]]), new Map([['1', [2]]]),
    new Set([1, 2]), new Set([2, 1]), new Set([{ x: 1 }]), new Date(5), new Date(6), /a/g, /a/, new Error('a'),
    new Error('b'), new TypeError('a'), new Number(1), { [Symbol.iterator]: 1 }, cycle, Point];
};
const passes = (name, a, b) => { try { assert[name](a, b); return 1; } catch (error) { return error.code === 'ERR_ASSERTION' ? 0 : 'x'; } };
for (const name of ['equal', 'strictEqual', 'notStrictEqual', 'deepEqual', 'deepStrictEqual', 'notDeepStrictEqual'])
  values().forEach((a, i) => console.log(name, i, values().map((b) => (name === 'equal' && (Object(a) === a || Object(b) === b) ? '-' : passes(name, a, b))).join('')));`);
});

test('an AssertionError has its fields, and the messages that every version words alike', () => {
  assertAsOnNode(`const thrower = () => { throw new TypeError('bad'); };
for (const work of [() => assert.equal(1, 'a'), () => assert.notEqual(1, 1), () => assert.fail(), () => assert.fail('why'),
    () => assert(0, 'mine'), () => assert.strict.ok('', new RangeError('own')), () => assert.throws(() => {}),
    () => assert.throws(() => {}, TypeError, 'mine'), () => assert.doesNotThrow(thrower), () => assert.doesNotThrow(thrower, RangeError)]) {
  try { work(); } catch (error) {
    console.log(String(error), error.name, error.code, error.operator, error.generatedMessage, error instanceof assert.AssertionError);
  }
}
for (const expected of [TypeError, Error, RangeError, /bad/, /good/, { message: 'bad' }, { name: /Range/ }, () => true, () => 1]) {
  try { assert.throws(thrower, expected); console.log('fits'); } catch (error) { console.log(error.code); }
}
console.log(assert.strict.equal === assert.strictEqual, assert.strict === require('assert/strict'));`);
});

test('assert.rejects takes as many jobs as on Node', () => {
  assertAsOnNode(`let job = 0;
const count = () => ++job < 9 && queueMicrotask(count);
count();
assert.rejects(Promise.reject(new Error('no')), /no/).then(() => console.log('rejects', job));
assert.rejects(async () => {}).catch((error) => console.log(error.message, job));
assert.doesNotReject(async () => await 1).then(() => console.log('does not', job));
assert.rejects(() => 1).catch((error) => console.log(error.code, job));`);
});

test('what is not modelled is refused', () => {
  for (const call of [
    'partialDeepStrictEqual(new Set([1]), new Set())',
    'deepEqual(new WeakMap(), new WeakMap())',
  ])
    assertRefused(tickwise(['--host', 'node24', '-'], `require('assert').${call}`), /unsupported/);
});
