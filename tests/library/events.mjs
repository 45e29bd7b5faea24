// @ts-check
// An event that a real host can fire is modelled, refused by name, or ruled out by a listed assumption.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertRefused, outputs, resultOf, tickwise } from '../cli/harness.mjs';

/** Each emitter as a statement that listens for TYPE, and the events of Node's that the model lacks there. */
const EMITTERS = [
  [
    "require('net').connect(80, 'example.com').on(TYPE, () => {})",
    'newListener removeListener lookup connectionAttemptFailed',
  ],
  ["require('net').createServer().on(TYPE, () => {})", 'drop'],
  ["require('http').createServer().on(TYPE, () => {})", 'checkExpectation clientError connect upgrade'],
  ["require('http').get('http://example.com/').on(TYPE, () => {})", 'prefinish continue information upgrade'],
  ['process.stdout.on(TYPE, () => {})', 'drain pipe finish'],
  ['process.stderr.on(TYPE, () => {})', 'drain'],
  ['process.on(TYPE, () => {})', 'multipleResolves newListener'],
];

const TARGETS = ['window', 'document', 'document.body'];

/** @param {string} source @param {string} host @param {string} type */
const assertRefusedByName = (source, host, type) =>
  assertRefused(tickwise(['--host', host, '-'], source), new RegExp(`the '${type}' event`));

for (const [listen, types] of EMITTERS)
  test(`${listen.slice(0, 50)} refuses ${types}`, () => {
    for (const type of types.split(' '))
      assertRefusedByName(listen.replace('TYPE', `'${type}'`), 'node24', type);
  });

test('the events that were compared with recent Nodes alone are refused on the others', () => {
  for (const [listen, types] of [
    ["require('net').connect(80, 'example.com').on(TYPE, () => {})", 'pause resume prefinish pipe unpipe'],
    ["require('http').get('http://example.com/').on(TYPE, () => {})", 'socket timeout close'],
    ["require('http').get('http://example.com/', (reply) => reply.on(TYPE, () => {}))", 'aborted close'],
  ])
    for (const type of types.split(' ')) {
      assertRefusedByName(listen.replace('TYPE', `'${type}'`), 'node18', type);
      assert.ok(resultOf(listen.replace('TYPE', `'${type}'`), 'node20').complete);
    }
});

test('a page refuses the events that its own changes can cause', () => {
  for (const target of TARGETS)
    for (const type of ['transitionend', 'webkitAnimationEnd', 'animationstart', 'DOMNodeInserted', 'load'])
      assertRefusedByName(`${target}.addEventListener('${type}', () => {})`, 'browser', type);
  const full = 'resourcetimingbufferfull';
  assertRefusedByName(`performance.addEventListener('${full}', () => {})`, 'browser', full);
});

test('an event from outside is a listed assumption', () => {
  for (const target of TARGETS)
    for (const type of ['visibilitychange', 'online', 'storage', 'mouseenter', 'focusin', 'paste'])
      assert.deepEqual(resultOf(`${target}.addEventListener('${type}', () => {})`, 'browser').assumptions, [
        `nothing outside the program causes a '${type}' event`,
      ]);
  assert.match(resultOf("process.on('message', () => {})").assumptions.join(), /no parent process/);
  assert.match(resultOf("process.stdout.on('error', () => {})").assumptions.join(), /standard streams/);
});

test("an event of the program's own needs neither", () => {
  const result = resultOf(
    "addEventListener('saved', () => console.log('heard')); dispatchEvent(new Event('saved'));",
    'browser',
  );
  assert.deepEqual([outputs(result), result.assumptions], [['heard'], []]);
});

test('reading the environment is a listed assumption', () => {
  assert.equal(resultOf('console.log(process.env.HOME)').assumptions[0], 'process.env.HOME is not set');
  assert.deepEqual(resultOf('console.log(process.pid)').assumptions, []);
});

test("a listener hears the program's warnings, and one of Node's own is refused", () => {
  const listen = "process.on('warning', ({ name, message }) => console.log(name, message));";
  assert.deepEqual(outputs(resultOf(`${listen} process.emitWarning('a'); console.log('b')`)), [
    'b Warning a',
  ]);
  for (const cause of [
    'setTimeout(() => {}, -1)',
    "for (let i = 0; i < 11; i++) process.on('x', () => {})",
    "process.on('unhandledRejection', (error, promise) => promise.catch(() => {})); Promise.reject()",
  ])
    assertRefused(tickwise(['--host', 'node24', '-'], listen + cause), /Node's warning of/);
});

test('a throw that would come out of process.exit is refused', () => {
  const program = "process.once('exit', () => { throw 0; }); try { process.exit(2); } catch {}";
  assertRefused(tickwise(['--host', 'node24', '-'], program), /into the caller of process\.exit/);
});
