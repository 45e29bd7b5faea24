// @ts-check
// --check on files of tests: a verdict for each, which agrees with Node's own runner.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import test from 'node:test';
import { assertRefused, read, scratch, tickwise, write } from './harness.mjs';

const NODE_TEST = `const { test, describe, it, before, after, beforeEach, afterEach, mock } = require('node:test');
const assert = require('assert');
`;

/** @param {string} source @returns {string[]} */
function verdictsOf(source) {
  const { stdout, stderr } = tickwise(['--check', '--json', write('a.test.js', source)]);
  assert.notEqual(stdout, '', stderr);
  /** @type {{test: string, verdict: string, failure?: {errors: {line: number}[]}}[]} */
  const results = JSON.parse(stdout).results;
  return results.map(({ test, verdict, failure }) =>
    `${test}: ${verdict} ${failure?.errors[0]?.line ?? ''}`.trim(),
  );
}

test('each test has a verdict, with the line that fails', () => {
  const source = `${NODE_TEST}test('passes', () => {});
    describe('group', () => {
      it('races', async () => {
        const first = await new Promise((done) => (setTimeout(done, 0, 'timer'), setImmediate(done, 'immediate')));
        assert.equal(first, 'immediate');
      });
      it.skip('is skipped', () => assert.fail());
    });
    test('is refused', () => require('child_process').exec('ls'));
    test('hangs', () => new Promise(() => {}));
    test('is slow', { timeout: 10 }, () => new Promise((done) => setTimeout(done, 500)));
    test('has a subtest', (t) => t.test('inner', () =>
      assert.fail()));
    test('calls back', (t, done) => setTimeout(done, 5));`;
  assert.deepEqual(verdictsOf(source), [
    'passes: proved',
    'group > races: failed 7',
    'group > is skipped: skipped',
    'is refused: undecided',
    'hangs: failed 12',
    'is slow: failed 13',
    'has a subtest: failed 15',
    'calls back: proved',
  ]);
});

test('a module imports node:test, and may add tests after an await', () => {
  const source = `import test from 'node:test';
    await test('a', () => {});
    await new Promise((done) => setTimeout(done, 5));
    test('b', () => Promise.reject(new Error('no')));`;
  assert.deepEqual(verdictsOf(source), ['a: proved', 'b: failed 4']);
});

test('a test sees what the earlier ones left', () => {
  const source = `${NODE_TEST}let count = 0;
    test('a', () => assert.equal(++count, 1));
    test('b', () => assert.equal(++count, 1));
    test('c', () => assert.equal(count, 2));`;
  assert.deepEqual(verdictsOf(source), ['a: proved', 'b: failed 5', 'c: proved']);
});

test('a test that never ends, or ends the process, is not proved', () => {
  for (const body of ["new Promise(() => require('net').createServer().listen(0))", 'process.exit(0)'])
    assert.match(
      verdictsOf(`${NODE_TEST}test('a', () => ${body});\ntest('b', () => {});`).join(),
      /^a: failed.*b: failed/,
    );
});

test("an error that comes after its test has ended is still that test's", () => {
  for (const fault of [
    "setTimeout(() => assert.fail('late'), 5)",
    "void Promise.reject(new Error('late'))",
  ]) {
    const source = `${NODE_TEST}test('a', () => { ${fault}; });
      test('b', () => new Promise((done) => setTimeout(done, 200)));
      test('c', (t, done) => setTimeout(() => assert.fail(), 5));`;
    assert.deepEqual(verdictsOf(source), ['a: failed 3', 'b: proved', 'c: failed 5']);
  }
});

test('plans, subtests that are not awaited, mocked timers and the timeout of a suite', () => {
  const source = `${NODE_TEST}const sleep = require('timers/promises').setTimeout;
    test('planned', (t) => (t.plan(2), t.assert.ok(1), t.test('inner', () => {})));
    test('short', (t) => (t.plan(2), t.assert.ok(1)));
    test('leaves a subtest', (t) => void t.test('inner', () => sleep(5).then(() => assert.fail())));
    test('mocks', (t) => t.mock.timers.enable());
    describe('limited', { timeout: 500 }, () => {
      it('a', () => new Promise((done) => setTimeout(done, 300)));
      it('b', () => sleep(300));
      it('c', () => {});
    });`;
  assert.deepEqual(verdictsOf(source), [
    'planned: proved',
    'short: failed 5',
    'leaves a subtest: failed 6',
    'mocks: proved',
    'limited > a: proved',
    'limited > b: failed 10',
    'limited > c: failed 11',
  ]);
});

test('tests that run at once race with each other', () => {
  const source = (/** @type {string} */ concurrency) => `${NODE_TEST}let user;
    const check = (name) => async () => { user = name; await require('fs').promises.stat(__filename); assert.equal(user, name); };
    describe('s', { concurrency: ${concurrency} }, () => { it('a', check('a')); it('b', check('b')); });
    test('t', { concurrency: ${concurrency} }, (t) => Promise.all([t.test('c', check('c')), t.test('d', check('d'))]));
    test('last', () => {});`;
  assert.deepEqual(verdictsOf(source('true')), [
    's > a: failed 4',
    's > b: proved',
    't: failed 4',
    'last: proved',
  ]);
  assert.deepEqual(verdictsOf(source('1')), ['s > a: proved', 's > b: proved', 't: proved', 'last: proved']);
});

test('tests do not multiply their searches', () => {
  const source = `${NODE_TEST}const seen = [];
    for (let i = 0; i < 20; i++)
      test('t' + i, () => Promise.all([1, 2, 3].map((n) => require('fs').promises.stat(__filename).then(() => seen.push(n)))));`;
  assert.deepEqual(
    verdictsOf(source),
    Array.from({ length: 20 }, (_, i) => `t${i}: proved`),
  );
});

test('hooks, subtests and mocks run as they do on Node', () => {
  const name = write(
    'order.js',
    `${NODE_TEST}const say = (...words) => () => console.log('@', ...words);
    before(say('before')); after(say('after'));
    describe('suite', () => {
      say('building')();
      before(say('inner before')); after(say('inner after'));
      beforeEach(say('each')); afterEach(say('after each'));
      it('a', say('a'));
      it('b', say('b'));
    });
    test('c', async (t) => {
      t.after(say('after c'));
      await t.test('d', say('d'));
      const double = mock.fn((n) => 2 * n);
      double.mock.mockImplementationOnce(() => 0);
      const object = { get: () => 1 };
      t.mock.method(object, 'get', () => 2);
      say(double(1), double(2), double.mock.callCount(), double.mock.calls[1].arguments[0], object.get())();
    });`,
  );
  const real = spawnSync(process.execPath, [name], { cwd: scratch, encoding: 'utf8', env: {} }).stdout;
  const { orders } = JSON.parse(tickwise(['--json', '--host', 'node', name]).stdout).results[0];
  assert.deepEqual(
    orders.map((/** @type {{output: string[]}} */ order) => order.output),
    [real.split('\n').filter((line) => line.startsWith('@'))],
  );
});

test("Mocha's globals exist only in a file of its style", () => {
  const source = `describe('queue', function () {
      beforeEach(function () { this.items = [1]; });
      it('shares this', function () { require('assert').equal(this.items.length, 1); });
      it('times out', function (done) { this.timeout(20); setTimeout(done, 500); });
      it('is pending');
      it('gives up', function () { this.skip(); throw 1; });
    });`;
  assert.deepEqual(verdictsOf(source), [
    'queue > shares this: proved',
    'queue > times out: failed 4',
    'queue > is pending: skipped',
    'queue > gives up: proved',
  ]);
  assert.match(tickwise(['--host', 'node', '-'], 'console.log(typeof describe)').stdout, /undefined/);
});

test('Jest and Vitest are refused by name', () => {
  assertRefused(tickwise(['--check', '-'], "import { it } from 'vitest';"), /runtime of Vitest/);
  assertRefused(tickwise(['--check', '-'], "it('a', () => {\n jest.fn(); });"), /:2:.*runtime of Jest/);
  assert.match(
    tickwise(['--check', '-'], "test('a', () => expect(1).toBe(1));").stderr,
    /`expect`.*Jest or Vitest/,
  );
});

test('the report in JUnit XML keeps names as text', () => {
  const name = write(
    'b.test.js',
    `${NODE_TEST}test('<a> & "b"', () => assert.fail());\ntest('fine', () => {});`,
  );
  assert.equal(tickwise(['--check', '--junit', 'report.xml', name]).status, 1);
  assert.match(read('report.xml'), /tests="2" failures="1" errors="0"/);
  assert.match(
    read('report.xml'),
    /name="&lt;a&gt; &amp; &quot;b&quot; \[node\d+\]">\s*<failure message="b\.test\.js:3/,
  );
});
