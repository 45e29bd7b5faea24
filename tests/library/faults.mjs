// @ts-check
// An outside address answers 200, and --faults lets that many of its requests fail.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { outputs, tickwise } from '../cli/harness.mjs';

/** @param {string} source @param {string} host @param {number} faults @returns {import('../cli/harness.mjs').Result} */
const answer = (source, host, faults) =>
  JSON.parse(tickwise(['--json', '--host', host, '--faults', `${faults}`, '-'], source).stdout).results[0];

const RETRY = `(async () => {
  for (let tries = 1; tries <= 2; tries++)
    if (await fetch('https://example.test/').then((reply) => reply.ok, () => false)) return console.log(tries);
  console.log('gave up');
})();`;

test('a retry is needed once for each fault', () => {
  for (const host of ['node24', 'chromium']) {
    assert.deepEqual(outputs(answer(RETRY, host, 0)), ['1']);
    assert.deepEqual(outputs(answer(RETRY, host, 1)), ['1', '2']);
    assert.deepEqual(outputs(answer(RETRY, host, 2)), ['1', '2', 'gave up']);
  }
});

test('a request fails by an error or a status, and a connection by being refused', () => {
  const report = ".on('error', (error) => console.log(error.code))";
  const request = `require('http').get('http://example.test/', (reply) => console.log(reply.resume().statusCode))${report}`;
  assert.deepEqual(outputs(answer(request, 'node24', 1)), ['200', 'ECONNRESET', '404', '429', '500', '503']);
  const connection = `require('net').connect(80, 'example.test', () => console.log('up')).resume()${report}`;
  assert.deepEqual(outputs(answer(connection, 'node24', 1)), ['up', 'ECONNREFUSED']);
});

test('the assumption says how many may fail', () => {
  assert.match(answer(RETRY, 'node24', 0).assumptions[0], /answers 200, with unknown contents$/);
  assert.match(answer(RETRY, 'node24', 2).assumptions[0], /up to 2 requests in all may fail/);
});

test("the program's own server never fails", () => {
  const source = `const server = require('http').createServer((request, response) => response.end());
    server.listen(0, '127.0.0.1', async () => {
      console.log((await fetch('http://127.0.0.1:' + server.address().port)).status);
      server.close();
    });`;
  assert.deepEqual(outputs(answer(source, 'node24', 1)), ['200']);
});

test('a check finds the error path, and a proof names the faults', () => {
  const source = "fetch('https://example.test/').then(() => console.log('done'));";
  assert.equal(tickwise(['--check', '--host', 'node24', '-'], source).status, 0);
  assert.equal(tickwise(['--check', '--host', 'node24', '--faults', '1', '-'], source).status, 1);
  assert.match(
    tickwise(['--emit', 'cpp', '--host', 'node24', '--faults', '1', '-'], RETRY).stdout,
    /with_faults<node<24>, 1>/,
  );
});
