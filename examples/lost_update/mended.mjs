import assert from 'node:assert/strict';

const io = () => new Promise((done) => setTimeout(done, Math.random() * 100));
let balance = 0;
async function deposit() {
  const before = balance;
  await io();
  balance = before + 1;
}
// [mend]
let last = Promise.resolve();
const inTurn = () => (last = last.then(deposit));
await Promise.all([io().then(inTurn), io().then(inTurn)]);
// [/mend]
assert.equal(balance, 2);
