import assert from 'node:assert/strict';
import fs from 'node:fs/promises';
import os from 'node:os';
import test from 'node:test';
import { book } from './bookings.js';

test('keeps both bookings', async () => {
  const file = `${await fs.mkdtemp(`${os.tmpdir()}/bookings-`)}/rooms.json`;
  await fs.writeFile(file, '[]');
  await Promise.all([book(file, 'a'), book(file, 'b')]);
  assert.equal(JSON.parse(await fs.readFile(file, 'utf8')).length, 2);
});
