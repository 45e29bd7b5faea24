// @ts-check
// Each program was written to show one rule, and its recording shows that real runtimes part there.
import assert from 'node:assert/strict';
import test from 'node:test';
import { explained, textOf } from './corpus.mjs';

const CAUSES = [
  ['tutorial/2-microtasks-between-timers.js', 'node24 node10', 'drains_between_callbacks'],
  ['tutorial/2-microtasks-between-timers.js', 'chromium node10', 'drains_between_callbacks'],
  ['tutorial/3-next-tick-before-promise.js', 'node24 firefox', 'error'],
  ['tutorial/4-timeout-races-immediate.js', 'node24', 'timer_due'],
  ['reports/await-cost-changes-with-version.js', 'node12 node11', 'await_wraps_promises'],
  ['reports/zero-delay-is-one-in-node.js', 'node24 chromium', 'shortest_timeout'],
  ['reports/interval-counts-from-callback-start.js', 'browser', 'intervals'],
  ['reports/frame-races-messages-and-timer.js', 'chromium', 'task_source'],
  ['browser/clamp-starts-at-different-depths.js', 'chromium firefox', 'clamps_from_nesting'],
  ['errors/fatal-throw-in-timer.js', 'node24 chromium', 'fatal_error'],
  ['errors/rejection-handled-in-time-or-late.js', 'node16 node14', 'unhandled_rejection_is_fatal'],
  ['node/overdue-unref-timer-after-last-immediate.js', 'node24 node14', 'liveness_test_phase'],
  ['node/read-file-takes-several-polls.js', 'node26 node24', 'read_file_polls'],
  ['node/stat-races-immediates.js', 'node24', 'completion'],
  ['timers/called-instead-of-passed.js', 'node24 chromium', 'built-ins'],
  ['reports/interval-counts-from-callback-start.js', 'node24 browser', 'intervals'],
  ['timers/race-two-ms-against-one.js', 'node24', 'timer_order'],
  ['timers/delay-beyond-32-bits.js', 'node24 chromium', 'delay'],
  ['timers/node-runs-a-duration-list-whole.js', 'node24 chromium', 'timer_lists'],
];

for (const [program, hosts, cause] of CAUSES) {
  test(`${program} parts on ${hosts} by ${cause}`, () => {
    assert.equal(explained(textOf(program), hosts.split(' ')).partings.at(-1)?.cause, cause);
  });
}

test('a rule of the library is named, with its source', () => {
  const program = `const { once, EventEmitter } = require('events');
const emitter = new EventEmitter();
once(emitter, 'x').then(() => console.log('once'));
emitter.emit('x');
Promise.resolve().then(() => console.log('job'));`;
  const [parting] = explained(program, ['node14', 'node12']).partings;
  assert.equal(parting.cause, 'plain_events_once');
  assert.match(parting.rule, /^node12 settles events.once .*, while node14 does not\.$/);
  assert.match(parting.source ?? '', /^https:.*lib\/events\.js$/);
});

test('a rule that differs but plays no part is not blamed', () => {
  // Node 10 awaits in three jobs here too, and nothing that is printed shows it.
  const source = `(async () => { await Promise.resolve(); })();\n${textOf('tutorial/2-microtasks-between-timers.js')}`;
  const { results, partings } = explained(source, ['node24', 'node10']);
  const parting = partings[partings.length - 1];
  assert.equal(parting.cause, 'drains_between_callbacks');
  assert.match(
    parting.rule,
    /^node24 runs the microtasks after every callback, while node10 runs a whole list of timers/,
  );
  assert.deepEqual(
    parting.runs.map(({ step }, side) => results[side].orders[0].trace.steps[step].queue),
    ['microtasks', 'timers'],
  );
});

test('a fork that differs but plays no part is not blamed', () => {
  const source = `if (Math.random() < 0.5) setTimeout(() => console.log('late'), 500);
setTimeout(() => console.log('timeout'));
setImmediate(() => console.log('immediate'));`;
  const {
    results: [{ orders }],
    partings,
  } = explained(source, ['node24']);
  assert.equal(partings.length, 3);
  for (const { runs, cause } of partings) {
    const [one, other] = runs.map(({ order }) => orders[order - 1].output);
    assert.equal(cause, one[0] === other[0] ? 'program' : 'timer_due');
  }
});

test('runs that differ only in how they end part there', () => {
  const [parting] = explained('process.exitCode = Math.random() < 0.5 ? 0 : 3;', ['node24']).partings;
  assert.equal(parting.difference, 'order 1 exits with status 0, where order 2 exits with status 3.');
  assert.equal(parting.cause, 'program');
});

test('hosts that agree do not part', () => {
  assert.deepEqual(
    explained(textOf('tutorial/1-sync-then-microtask-then-timer.js'), ['node24', 'node10', 'browser'])
      .partings,
    [],
  );
});
