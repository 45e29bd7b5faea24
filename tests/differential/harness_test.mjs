// @ts-check
// The differential test can fail, for the right reason only.
//
//   harness_test.mjs TICKWISE
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openNode } from './on_node.mjs';
import { Prediction } from './prediction.mjs';
import { everyStatement, generate, render } from './program.mjs';
import { shrink } from './shrink.mjs';

const node = openNode(process.execPath);
after(() => node.close());

/** @param {string} between */
const twoTimers = (between = '') =>
  `setTimeout(() => console.log('slow'), 100); ${between} setTimeout(() => console.log('quick'), 1);`;

test('a seed stands for one program', () => {
  assert.equal(render(generate(7, node.target)), render(generate(7, node.target)));
  assert.notEqual(render(generate(7, node.target)), render(generate(8, node.target)));
});

test('an order outside the budget is excused by a measured stall alone', async () => {
  const prediction = new Prediction(process.argv[2], node.target.host, twoTimers(), false);
  const run = await node.run(twoTimers('probe.pause(110);'), false);
  assert.deepEqual(run.output, ['slow', 'quick']);
  assert.equal(prediction.judge(run), 'stalled');
  assert.equal(prediction.judge({ ...run, stall: 10 }), 'missed');
  assert.equal(prediction.judge({ ...run, stall: 90 }), 'missed');
  assert.equal(prediction.judge({ ...run, output: ['slow'] }), 'missed');
  assert.equal(prediction.judge({ ...run, exit: 1 }), 'missed');
});

test('the time that a program asks for is no stall', async () => {
  const started = performance.now();
  const busy = 'function busy(ms) { const end = Date.now() + ms; while (Date.now() < end); }';
  const { stall } = await node.run(`${busy} busy(200); setTimeout(() => {}, 300);`, false);
  assert.ok(stall <= performance.now() - started - 490, `${stall} ms`);
});

test('a crash has its exit status', async () => {
  const { output, exit } = await node.run("console.log('a'); Promise.reject(new Error());", false);
  assert.deepEqual({ output, exit }, { output: ['a'], exit: 1 });
});

test('shrinking keeps only what fails', async () => {
  const fails = (/** @type {import('./program.mjs').Program} */ program) => render(program).includes("'c'");
  const programs = Array.from({ length: 20 }, (_, seed) => generate(seed, node.target)).filter(fails);
  assert.ok(programs.length > 0);
  for (const program of programs) {
    const { body } = await shrink(program, async (candidate) => fails(candidate));
    assert.deepEqual(
      everyStatement(body).map(({ form }) => form),
      ["console.log('c');"],
    );
  }
});
