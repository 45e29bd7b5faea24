// @ts-check
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { RACE, assertRefused, resultOf, tickwise } from '../cli/harness.mjs';
import { programsIn } from '../conformance/corpus.mjs';
import { explained, inCorpus, textOf } from './corpus.mjs';

/** @type {Record<string, string>} */
const PHASE_OF_QUEUE = {
  timers: 'timers',
  immediates: 'check',
  'I/O': 'poll',
  messages: 'poll',
  close: 'close',
};

/** @param {string} source */
const traceOf = (source, host = 'node24') => explained(source, [host]).results[0].orders[0].trace;

test('every trace has the lines, the errors and the stall of its order', () => {
  for (const program of ['tutorial', 'everyday', 'timers', 'errors', 'reports']
    .map(inCorpus)
    .flatMap(programsIn)) {
    const source = fs.readFileSync(program, 'utf8');
    for (const { host, orders } of explained(source, ['node24', 'node10', 'browser'], '--all').results) {
      for (const {
        output,
        errors,
        stall_ms,
        trace: { steps, callbacks },
      } of orders) {
        const where = `${program} on ${host}`;
        const of = (/** @type {string[]} */ ...kinds) => steps.filter(({ kind }) => kinds.includes(kind));
        assert.deepEqual(
          of('prints').map(({ text }) => text),
          output,
          where,
        );
        assert.equal(of('fails').length, errors.length, where);
        assert.equal(
          of('stalls', 'lags').reduce((sum, step) => sum + (step.span_ms ?? 0), 0),
          stall_ms,
          where,
        );
        for (const { running = 0, queue = '', phase, time_ms } of of('starts')) {
          assert.ok(time_ms >= (callbacks[running].due_ms ?? 0), where);
          if (host !== 'browser') assert.equal(phase, PHASE_OF_QUEUE[queue] ?? phase, where);
        }
      }
    }
  }
});

test('a step has the call stack, and a callback both of its lines', () => {
  const { steps, callbacks } = traceOf(`function inner() { console.log('deep'); }
async function outer() {
  await null;
  [1].forEach(() => inner());
}
setTimeout(outer, 5);`);
  const printed = steps.find(({ kind }) => kind === 'prints');
  assert.deepEqual(printed?.stack, [
    { name: 'outer', line: 4 },
    { name: '(anonymous)', line: 4 },
    { name: 'inner', line: 1 },
  ]);
  assert.deepEqual(
    callbacks.slice(1).map(({ queue, name, queued_line, line }) => [queue, name, queued_line, line]),
    [
      ['timers', 'outer', 6, 2],
      ['microtasks', 'outer after await', 3, 3],
    ],
  );
});

test('each repeat of an interval is a callback of its own', () => {
  const source = 'let runs = 0;\nconst id = setInterval(() => ++runs === 3 && clearInterval(id), 100);';
  for (const host of ['node10', 'node24', 'chromium', 'firefox']) {
    const { steps, callbacks } = traceOf(source, host);
    const started = steps.filter(({ kind, queue }) => kind === 'starts' && queue === 'timers');
    assert.deepEqual(
      started.map(({ running = 0, time_ms }) => [callbacks[running].due_ms, time_ms]),
      [
        [100, 100],
        [200, 200],
        [300, 300],
      ],
      host,
    );
  }
});

test('an event is named after its listener', () => {
  const { callbacks } = traceOf(
    "\nonmessage = function heard() { console.log('m'); };\npostMessage(1, '*');",
    'chromium',
  );
  assert.deepEqual(
    callbacks.slice(1).map(({ queue, name, queued_line, line }) => [queue, name, queued_line, line]),
    [['messages', 'heard', 3, 2]],
  );
});

test('the table has a row for each callback, and marks the parting', () => {
  const { stdout } = tickwise(['--order', '2', '--host', 'node24', '-'], RACE);
  assert.match(stdout, /^ +1 +check +0 +immediates +:2 +:2 +1 timer +immediate$/m);
  assert.match(
    stdout,
    /^ +- +script +1 +\(stalls 1 ms before the timer from line 1 runs\)\n {2}> +1 +timers +1 +timers +:1 +:1 +1 immediate +timeout$/m,
  );
  assert.match(
    tickwise(['--explain', '--host', 'node24', '-'], textOf('tutorial/5-immediate-first-after-io.js')).stdout,
    /poll +0 +I\/O .* readFile$/m,
  );
});

test('the table spells out control characters', () => {
  assert.match(tickwise(['--explain', '-'], "console.log('\\x1b[2J')").stdout, /\\x1b\[2J/);
});

test('a long run is cut, and says so', () => {
  const source = 'for (let i = 0; i < 25000; i++) console.log(i);\n' + RACE;
  assert.equal(traceOf(source).complete, false);
  const { stdout } = tickwise(['--explain', '--host', 'node24', '-'], source);
  assert.match(stdout, /more rows, which --all shows/);
  assert.match(
    stdout,
    /part after 25000 printed lines, which is past the end of their traces.\n {2}Rule: +A timer runs only if it is due/,
  );
});

test('nothing is traced unasked', () => {
  assert.ok(!('trace' in resultOf(RACE).orders[0]));
});

test('an order that is not there is refused', () => {
  assertRefused(
    tickwise(['--order', '3', '--host', 'node24', '-'], RACE),
    /there is no order 3: node24 has 2 orders/,
  );
  assertRefused(tickwise(['--explain', '-'], 'if ('), /bad input/);
});
