import assert from 'node:assert/strict';

const io = () => new Promise((done) => setTimeout(done, Math.random() * 100));
let balance = 0;
async function deposit() {
  const before = balance;
  await io();
  balance = before + 1;
}
await Promise.all([io().then(deposit), io().then(deposit)]);
assert.equal(balance, 2);
