// @ts-check
// The text and JSON reports.
import assert from 'node:assert/strict';
import test from 'node:test';
import { assertRefused, outputs, RACE, resultOf, tickwise, write } from './harness.mjs';

test('hosts that agree are merged', () => {
  const { status, stdout } = tickwise([
    write('plain.js', "setTimeout(() => console.log('b'));\nconsole.log('a');"),
  ]);
  assert.equal(status, 0);
  assert.equal(
    stdout,
    `plain.js, as a script (it has no module syntax)

node26, node10, browser: 1 order
    a
    b

This covers every run that stalls for at most 50 ms in all, plus routine lateness.
`,
  );
});

test('a race shows each stall, and where its orders part', () => {
  const { stdout } = tickwise(['--host', 'node24', '-'], `console.log('start');${RACE}`);
  assert.ok(
    stdout.includes(`node24: 2 orders
  order 1: no stall
    start
    immediate
    timeout
  order 2: needs a stall of 1 ms, parts from order 1 at the marked line
    start
  > timeout
    immediate
`),
    stdout,
  );
});

test('the budget decides which timers race', () => {
  const source = "setTimeout(() => console.log('a'), 100); setTimeout(() => console.log('b'), 0);";
  assert.deepEqual(outputs(resultOf(source, 'node24', '--stall', '98')), ['b a']);
  const wider = resultOf(source, 'node24', '--stall', '99');
  assert.deepEqual([wider.stall_budget_ms, outputs(wider)], [99, ['b a', 'a b']]);
});

test('the network takes any time unless --latency bounds it', () => {
  const source = `fetch('https://example.com/').then(() => console.log('reply'));
    setTimeout(() => console.log('timer'), 500);`;
  assert.deepEqual(outputs(resultOf(source, 'chromium')), ['reply timer', 'timer reply']);
  assert.deepEqual(outputs(resultOf(source, 'chromium', '--latency', '100')), ['reply timer']);
});

test('a crash is shown with its line and its exit status', () => {
  const source = "console.log('a');\nthrow new RangeError('boom');";
  assert.match(
    tickwise(['--host', 'node24', '-'], source).stdout,
    /! uncaught error at line 2: RangeError: boom\n {2}! exit status 1/,
  );
  const [{ exit, errors }] = resultOf('Promise.reject(new TypeError("no"))', 'node14').orders;
  assert.deepEqual([exit, errors[0].kind, errors[0].name], [0, 'unhandled rejection', 'TypeError']);
});

test('a process that stays alive has no exit status', () => {
  const source = "require('net').createServer().listen(0, () => console.log('up'));";
  assert.equal(resultOf(source).orders[0].exit, null);
  assert.match(tickwise(['--host', 'node24', '-'], source).stdout, /never exits/);
});

test('a long list of orders is cut unless --all is given', () => {
  const source = "for (const n of [1, 2, 3, 4]) require('fs').stat(__filename, () => console.log(n));";
  assert.match(tickwise(['--host', 'node24', '-'], source).stdout, /24 orders[^]*and 12 more orders/);
  assert.match(tickwise(['--host', 'node24', '--all', '-'], source).stdout, /order 24:/);
});

test('a Node newer than the model is stated as an assumption', () => {
  assert.deepEqual(resultOf('', 'node30').assumptions, ['node30 behaves as node26 does']);
});

test('printed text cannot steer the terminal, and is exact in JSON', () => {
  const source = String.raw`console.log('\x1b[2J"\\中')`;
  assert.ok(tickwise(['-'], source).stdout.includes(String.raw`\x1b[2J"\中`));
  assert.deepEqual(outputs(resultOf(source)), ['\x1b[2J"\\中']);
  const hidden = String.raw`\u009b2J \u202e \u200b \x7f`;
  assert.ok(tickwise(['-'], `console.log('${hidden} 👩‍💻')`).stdout.includes(`${hidden} 👩‍💻`));
});

test('the caret stands under its character, whatever comes before it', () => {
  assertRefused(tickwise(['-'], "'\x1b\u202e' \u200b"), /\n {2}1 \| '\\x1b\\u202e' \\u200b\n {4}\| {14}\^\n/);
});

test('a number is decimal, and a repeated host counts once', () => {
  assert.equal(resultOf('', 'node24', '--stall', '010').stall_budget_ms, 10);
  assert.equal(
    JSON.parse(tickwise(['--json', '--host', 'node24', '--host', 'node24', '-']).stdout).results.length,
    1,
  );
});

test('a refusal gives the place and the line, even inside try', () => {
  const file = write('lacking.js', "console.log('a');\ntry { require('cluster'); } catch {}\n");
  assertRefused(
    tickwise(['--host', 'node24', file]),
    /^lacking\.js:2:\d+: unsupported: .*'cluster'.*\n {2}2 \| try .*\n {4}\| +\^\n$/,
  );
});

test('a yield that inherits the priority of an idle callback is refused', () => {
  assertRefused(
    tickwise(['--host', 'firefox', '-'], 'requestIdleCallback(() => scheduler.yield())'),
    /scheduler\.yield/,
  );
});

test('one host that refuses does not hide the answers of the others', () => {
  const { status, stdout } = tickwise(
    ['--json', '--host', 'node24', '--host', 'chromium', '-'],
    "require('cluster')",
  );
  const [node, browser] = JSON.parse(stdout).results;
  assert.deepEqual([status, node.complete, node.orders, node.refusal.kind], [2, false, [], 'unsupported']);
  assert.equal(browser.orders[0].errors[0].name, 'ReferenceError');
});

test('bad options are named', () => {
  for (const host of ['safari', 'node9', 'Node', 'node2x', 'node024', 'node99999999999'])
    assertRefused(tickwise(['--host', host, '-']), new RegExp(`unknown host '${host}'`));
  for (const time of ['-1', '1.5', '10ms', '0x10', '86400001'])
    assertRefused(tickwise(['--stall', time, '-']), /--stall: it takes a whole number from 0 to 86400000/);
  assertRefused(tickwise([]), /FILE is required/);
});

test('node and chrome name the newest Node and Chromium', () => {
  assert.deepEqual([resultOf('', 'node').host, resultOf('', 'chrome').host], ['node26', 'chromium']);
  assert.equal(
    JSON.parse(tickwise(['--json', '--host', 'chrome', '--host', 'chromium', '-']).stdout).results.length,
    1,
  );
});

test('a named budget is exact, and each report says which applied', () => {
  assert.deepEqual(
    [resultOf(RACE).routine_lateness, resultOf(RACE, 'node24', '--stall', '50').routine_lateness],
    [true, false],
  );
  const lines = write('seen.txt', 'immediate\ntimeout\n');
  for (const report of [
    [],
    ['--explain'],
    ['--before', 'a', 'b'],
    ['--observed', lines],
    ['--witness', '2'],
    ['--emit', 'cpp'],
  ]) {
    const words = ['--host', 'node24', ...report, '-'];
    assert.match(
      tickwise(words, RACE).stdout.slice(0, 2000),
      /50 ms in all, plus routine lateness/,
      report[0],
    );
    assert.match(
      tickwise(['--stall', '50', ...words], RACE).stdout.slice(0, 2000),
      /50 ms in all, routine lateness included/,
      report[0],
    );
  }
  assert.match(
    tickwise(['--host', 'node24', '--stall', '50', '--emit', 'cpp', '-'], RACE).stdout,
    /<quiz, with_stall<node<24>, 50>/,
  );
});
