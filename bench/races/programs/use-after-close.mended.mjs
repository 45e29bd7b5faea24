// The last user closes a shared connection, and a newcomer takes it while it is closing.
import assert from 'node:assert/strict';

const N = 3;
const io = () => new Promise((done) => setTimeout(done, Math.random() * 100));

let shared;
async function acquire() {
  const connection = (shared ??= { users: 0, isOpen: true });
  connection.users++;
  return connection;
}
async function release(connection) {
  if (--connection.users > 0) return;
  shared = undefined;
  await io();
  connection.isOpen = false;
}
async function query() {
  await io();
  const connection = await acquire();
  await io();
  assert.ok(connection.isOpen);
  await release(connection);
}

await Promise.all(Array.from({ length: N }, query));
