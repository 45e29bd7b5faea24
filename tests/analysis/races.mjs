// @ts-check
// The race that --check names as the cause of a failure.
import assert from 'node:assert/strict';
import test from 'node:test';
import { tickwise } from '../cli/harness.mjs';
import { inRaces } from './corpus.mjs';

const START = `import assert from 'node:assert/strict'; import fs from 'node:fs';
const io = () => new Promise((done) => setTimeout(done, Math.random() * 100));
`;

/**
 * @param {string} file
 * @returns {string | null}
 */
function raceIn(file, source = '') {
  const { status, stdout, stderr } = tickwise(['--check', '--json', file], source);
  assert.equal(status, 1, stderr);
  return JSON.parse(stdout).results[0].failure.race;
}

/** @param {string} source */
const raceOf = (source) => raceIn('-', START + source) ?? '';

test('each classic race is blamed on its own place and lines', () => {
  const causes = {
    'lost-update':
      /^`balance` is written at line 11 by the first call of `deposit`, between the second call's read at line 9 and its write$/,
    'id-wraps-around':
      /^the entry 0 of `pending` .* by the 21st call of `call`, between the first call's write at line 11 and its read at line 13$/,
    stampede: /^`cached` is written at line 15 .* between the second call's read at line 15 and its write$/,
    'stale-reply':
      /^`shown` is written at line 12 .* after the write at line 12 by the 20th call of `search`/,
    'semaphore-barging':
      /^`free` is written at line 11 by .* `acquire`, between .* read at line 10 and its write$/,
    'lock-order': /^`tail` /,
    'lost-wakeup': /^`wake` is written at line 17 .* after the read at line 12/,
    'batch-flush':
      /^`batch.length` is written at line 22 .* read at line 13 by `flush` and its write at line 16$/,
  };
  for (const [name, cause] of Object.entries(causes))
    assert.match(raceIn(inRaces(`${name}.faulty.mjs`)) ?? '', cause);
});

test('a field is named by its path, and a callback by the call that it closes over', () => {
  const race = raceOf(`const shop = { stock: { apples: 2 } };
function sell(done) {
  const left = shop.stock.apples;
  fs.stat('.', () => { shop.stock.apples = left - 1; done(); });
}
await Promise.all([new Promise(sell), new Promise(sell)]);
assert.equal(shop.stock.apples, 0);`);
  assert.match(
    race,
    /^`shop.stock.apples` is written at line 6 by the first call of `sell`, between the second call's read at line 5/,
  );
});

test('a read that comes too early is named with the write that it misses', () => {
  const race = raceOf(`let config;
async function load() { await io(); config = { port: 1 }; }
async function serve() { await io(); return config.port; }
await Promise.all([load(), serve()]);`);
  assert.match(race, /^`config` is read at line 5 by `serve`, without the write at line 4 by `load`/);
});

test('callbacks that end out of turn are counted as they were made', () => {
  const race = raceOf(`const results = [];
for (const name of ['a', 'b']) fs.stat('.', () => results.push(name) === 2 && assert.deepEqual(results, ['a', 'b']));`);
  assert.match(
    race,
    /^`results.length` is .* by the first call .* after the write at line 4 by the second call/,
  );
});

test('an event that comes before its listener is blamed on the emitter', () => {
  const race = raceOf(`import { EventEmitter, once } from 'node:events';
const server = new EventEmitter();
io().then(() => server.emit('ready'));
await io();
await once(server, 'ready');`);
  assert.match(race, /`server.* is written at line 7 by the top level, after the read at line 5/);
});

test('a failure that has nothing to do with timing is blamed on no race', () => {
  const harmless =
    'let n = 0;\nasync function count() { const was = n; await null; n = was + 1; }\ncount(); count();\n';
  assert.equal(raceOf(`${harmless}await io();\nassert.equal(1, 2);`), '');
});
