// Events are written in batches, and some arrive while a batch is being written.
import assert from 'node:assert/strict';

const N = 20;
const io = () => new Promise((done) => setTimeout(done, Math.random() * 100));

let batch = [];
let isFlushing = false;
let written = 0;
async function flush() {
  isFlushing = true;
  while (batch.length > 0) {
    const count = batch.length;
    await io();
    written += count;
    batch = [];
  }
  isFlushing = false;
}
async function record(event) {
  await io();
  batch.push(event);
  if (!isFlushing) await flush();
}

await Promise.all(Array.from({ length: N }, (_, event) => record(event)));
assert.equal(written, N);
