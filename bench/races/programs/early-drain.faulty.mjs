// A queue counts as drained while one job is between its end and the start of its follow-up.
import assert from 'node:assert/strict';

const N = 20;
const io = () => new Promise((done) => setTimeout(done, Math.random() * 100));

let running = 0;
let isDrained = false;
async function run(hasFollowUp) {
  assert.ok(!isDrained);
  running++;
  await io();
  const next = hasFollowUp && io().then(() => run(false));
  if (--running === 0) isDrained = true;
  await next;
}

await Promise.all(Array.from({ length: N }, (_, job) => run(job === 7 % N)));
assert.ok(isDrained);
