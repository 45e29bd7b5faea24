// @ts-check
// A survey does not try each size of fetch's pool, which no run of this program can see.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { tickwise } from '../cli/harness.mjs';

test('two chains of three fetches take a few hundred states', () => {
  const program = fileURLToPath(new URL('programs/refresh-stampede.js', import.meta.url));
  const [{ verdict, states }] = JSON.parse(tickwise(['--check', '--json', program]).stdout).results;
  assert.equal(verdict, 'proved');
  assert.ok(states > 0 && states < 1000, `${states} states`);
});
