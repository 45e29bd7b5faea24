// A consumer that has found nothing must not miss what comes before it starts to wait.
import assert from 'node:assert/strict';

const N = 4;
const io = () => new Promise((done) => setTimeout(done, Math.random() * 100));

const items = [];
let wake;
async function produce(item) {
  await io();
  items.push(item);
  wake?.();
}
async function consume() {
  while (items.length === 0) {
    await io(); // reports that it is idle
    if (items.length === 0) await new Promise((resolve) => (wake = resolve));
  }
  return items.shift();
}

for (let item = 0; item < N; item++) produce(item);
const taken = new Set();
while (taken.size < N) taken.add(await consume());
assert.equal(items.length, 0);
