// A slow refusal of an old token must not throw away the newest one.
import assert from 'node:assert/strict';

const N = 4;
const io = () => new Promise((done) => setTimeout(done, Math.random() * 100));

let token = 0;
let refreshes = 0;
let refreshing;
async function refresh() {
  refreshes++;
  await io();
  token++;
  refreshing = undefined;
}
async function request() {
  const used = token;
  await io();
  if (used > 0) return;
  if (used === token) await (refreshing ??= refresh());
}

await Promise.all(Array.from({ length: N }, request));
assert.equal(refreshes, 1);
