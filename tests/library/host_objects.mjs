// @ts-check
// The model's objects are built otherwise than the hosts', and no answer may depend on that.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { assertRefused, outputs, resultOf, tickwise } from '../cli/harness.mjs';

/** @param {string} expression @param {string} [host] */
const printed = (expression, host) => outputs(resultOf(`console.log(${expression})`, host)).join();

test("the name and length of a host's function are unknown", () => {
  for (const f of ['setTimeout', 'fetch', 'console.log.bind(console)', "require('fs').stat", 'process.on'])
    assert.match(printed(`${f}.name, ${f}.length`), /^(bound )?‹varies› ‹varies›$/, f);
  assert.equal(printed('[requestAnimationFrame, {}]', 'chromium'), '[ ‹varies›, {} ]');
});

test('those of classes, of the language and of the program are known', () => {
  assert.equal(
    printed('Event.name, [].map.name, [].map.length, ((a, b) => {}).bind(0, 1).length'),
    'Event map 1 1',
  );
});

test("whether a host's property is its object's own is refused", () => {
  for (const question of [
    "new Event('x').hasOwnProperty('type')",
    "Object.hasOwn(new MessageChannel(), 'port1')",
    "Object.getOwnPropertyDescriptor(globalThis, 'setTimeout')",
    "Reflect.getOwnPropertyDescriptor(new AbortController(), 'signal')",
  ])
    assertRefused(tickwise(['--host', 'node24', '-'], question), /the own properties of a host's object/);
});

test("the program's own properties, and the names of a global object or a module, are answered", () => {
  const own = "Object.hasOwn(Object.assign(new Event('x'), { mine: 1 }), 'mine')";
  const global =
    "Object.hasOwn(globalThis, 'setTimeout'), Object.getOwnPropertyDescriptor(globalThis, 'Map').enumerable";
  assert.equal(printed(`${own}, ${global}, Object.hasOwn(require('fs'), 'stat')`), 'true true false true');
});

test('what the model lacks can be loaded and probed, and is refused by name when it is used', () => {
  assert.equal(
    printed("typeof require('zlib').gzip, typeof FormData, 1 instanceof Blob"),
    'function function false',
  );
  for (const [use, name] of [
    ["require('child_process').exec('ls')", 'child_process.exec'],
    ['new (class extends Blob {})()', 'Blob'],
    ['Blob.prototype.text', 'Blob.prototype.text'],
    ["require('zlib').constants.Z_BEST_SPEED", 'zlib.constants.Z_BEST_SPEED'],
    ["({ ...require('fs') }).watch('.')", 'fs.watch'],
  ])
    assertRefused(
      tickwise(['--host', 'node24', '-'], `try { ${use} } catch {}`),
      new RegExp(`support ${name} `),
    );
});

test('HTTPS reaches an outside address, under a listed assumption', () => {
  const result = resultOf(
    "require('https').get('https://api.invalid/', (reply) => console.log(reply.resume().statusCode))",
  );
  assert.deepEqual(outputs(result), ['200']);
  assert.match(result.assumptions.join(), /api\.invalid/);
});

test('assigning to what is a field on Node and a getter in the model is refused', () => {
  assertRefused(
    tickwise(['--host', 'node24', '-'], "require('fs').statSync(__filename).size = 1"),
    /assigning to size/,
  );
  assert.equal(printed('Reflect.set(new AbortController().signal, "aborted", true)'), 'false');
});

test("no plain value among the members of Node's modules passes for a function", () => {
  const require = createRequire(import.meta.url);
  const modules =
    'async_hooks buffer crypto fs http http2 module os path perf_hooks test tls util v8 vm worker_threads zlib';
  for (const name of modules.split(' '))
    for (const key of Object.getOwnPropertyNames(require(`node:${name}`))) {
      if (key.includes('_') || typeof require(`node:${name}`)[key] === 'function') continue;
      const source = `console.log(typeof require('node:${name}').${key})`;
      const { stdout } = tickwise(['--host', `node${parseInt(process.versions.node, 10)}`, '-'], source);
      assert.doesNotMatch(stdout, /function/, source);
    }
});
