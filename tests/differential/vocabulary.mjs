// @ts-check
// What random programs are made of.
//
// In a form, TASK and JOB stand for the statements of a callback that is a task or a microtask, DELAY and SPAN
// for milliseconds, and # for a digit that picks one of two variables, so that statements meet by chance.

/**
 * @typedef {object} Target
 * @property {string} host as `--host` spells it
 * @property {number} node Node's major, or 0 in a browser
 * @property {boolean} hasOtherLibuv whether its loop differs from the one that the host's name stands for
 *
 * @typedef {object} Topic
 * @property {string} name
 * @property {number} share the percentage of programs that may use it
 * @property {string[]} forms
 * @property {(target: Target) => boolean} [runsOn]
 * @property {string[]} [listeners] each opens half of the programs that use the topic
 */

/** @param {Target} target */
const isBrowser = ({ node }) => node === 0;
/** @param {number} major */
const nodeSince =
  (major) =>
  (/** @type {Target} */ { node }) =>
    node >= major;
/** @param {Target} target */
const isModelledNode = ({ node, hasOtherLibuv }) => node > 0 && !hasOtherLibuv;

/** A program takes its delays from one of these: short ones crowd the queues, and long ones pass 32 ms. */
export const DELAYS = [
  [0, 0, 0, 1, 1, 2],
  [0, 0, 0, 0, 1, 1, 2, 3, 5, 5, 10, 20, 35, 60],
];
export const SPANS = [2, 3, 6, 12, 25];

/** @type {Topic[]} */
export const TOPICS = [
  {
    name: 'timeouts',
    share: 100,
    forms: ['setTimeout(() => {TASK}, DELAY);', 'timer# = setTimeout(() => {TASK}, DELAY);'],
  },
  {
    name: 'intervals',
    share: 25,
    forms: ['repeat(2, DELAY, () => {TASK});', 'timer# = repeat(3, DELAY, () => {TASK});'],
  },
  { name: 'clearing', share: 30, forms: ['clearTimeout(timer#);'] },
  { name: 'busy-waits', share: 45, forms: ['busy(SPAN);'] },
  {
    name: 'promises',
    share: 50,
    forms: [
      'Promise.resolve().then(() => {JOB});',
      'Promise.resolve().then(() => Promise.resolve()).then(() => {JOB});',
      'Promise.resolve().finally(() => {JOB}).then(() => {JOB});',
      'Promise.race([sleep(DELAY), gate]).then(() => {JOB});',
      'Promise.all([1, gate]).then(() => {JOB});',
      'openGate();',
      'openGate(Promise.resolve());',
    ],
  },
  {
    name: 'await',
    share: 35,
    forms: [
      '(async () => { await null;JOB})();',
      '(async () => { await Promise.resolve();JOB})().then(() => {JOB});',
      '(async () => { await { then: (go) => go() };JOB})();',
      '(async () => { await sleep(DELAY);JOB})();',
      '(async () => { for await (const each of [1, Promise.resolve()]) {JOB} })();',
    ],
  },
  {
    name: 'shared variables',
    share: 30,
    forms: ['shared# += 1;', 'shared# *= 2;', 'if (shared# > 1) {JOB}', 'console.log(`v${shared#}`);'],
  },
  {
    name: 'stored handles',
    share: 20,
    forms: [
      'handles.push(setTimeout(() => {TASK}, DELAY));',
      'timer# = timer# || setTimeout(() => {TASK}, DELAY);',
      'clearTimeout(handles.shift());',
      'clearTimeout(handles.pop());',
    ],
  },
  {
    name: 'random delays',
    share: 15,
    forms: [
      'setTimeout(() => {TASK}, DELAY + Math.floor(Math.random() * 3));',
      'setTimeout(() => {TASK}, DELAY + Math.random() * 4);',
      'setTimeout(() => {TASK}, DELAY + jitter);',
    ],
  },
  {
    name: 'caught throws',
    share: 15,
    forms: [
      '(async () => { try { await sleep(DELAY); throw 0; } catch (error) {JOB} })();',
      '(async () => { await null; throw 0; })().catch(() => {JOB});',
      '(async () => { try { await gate; } finally {JOB} })();',
    ],
  },
  {
    name: 'microtasks',
    share: 25,
    runsOn: ({ node }) => node !== 10,
    forms: ['queueMicrotask(() => {JOB});'],
  },

  {
    name: 'immediates',
    share: 70,
    runsOn: nodeSince(10),
    forms: [
      'setImmediate(() => {TASK});',
      'setImmediate(() => {TASK});',
      'immediate = setImmediate(() => {TASK});',
      'clearImmediate(immediate);',
    ],
  },
  { name: 'ticks', share: 50, runsOn: nodeSince(10), forms: ['process.nextTick(() => {JOB});'] },
  {
    name: 'refreshing',
    share: 12,
    runsOn: isModelledNode,
    forms: ['if (timer# && refreshes++ < 2) timer#.refresh();'],
  },
  {
    name: 'unreferenced work',
    share: 15,
    runsOn: isModelledNode,
    forms: [
      'setTimeout(() => {TASK}, DELAY).unref();',
      'setImmediate(() => {TASK}).unref();',
      'if (timer#) timer#.unref();',
    ],
  },
  {
    name: 'files',
    share: 30,
    runsOn: nodeSince(10),
    forms: [
      "fs.stat('data.txt', () => {TASK});",
      "fs.readFile('data.txt', () => {TASK});",
      "fs.promises.readFile('data.txt').then(() => {JOB});",
    ],
  },
  {
    name: 'many requests',
    share: 15,
    runsOn: nodeSince(10),
    forms: [
      'statMany(5, 5, () => {TASK});',
      'statMany(6, 2, () => {TASK});',
      "Promise.all([1, 2, 3, 4, 5].map(() => fs.promises.stat('data.txt'))).then(() => {JOB});",
    ],
  },
  {
    name: 'signals',
    share: 12,
    runsOn: nodeSince(16),
    forms: [
      'timers.setTimeout(DELAY, 0, { signal: controller.signal }).then(() => {JOB}, () => {JOB});',
      "EventEmitter.once(new EventEmitter(), 'never', { signal: controller.signal }).catch(() => {JOB});",
      "controller.signal.addEventListener('abort', (event) => event.stopImmediatePropagation());",
      'controller.abort();',
    ],
  },
  {
    name: 'emitters',
    share: 10,
    runsOn: nodeSince(10),
    forms: [
      "emitter.once('event', () => {JOB});",
      "emitter.emit('event');",
      "emitter.removeAllListeners('event');",
    ],
    listeners: [
      "emitter.on('removeListener', (type, removed) => console.log(`removed ${!!removed.listener}`));",
    ],
  },
  { name: 'writes', share: 6, runsOn: nodeSince(10), forms: ['writeAroundTick(() => {JOB});'] },
  {
    name: 'fetching',
    share: 6,
    runsOn: ({ node }) => node === 0 || node >= 18,
    forms: [
      "fetch('data:,').then((response) => response.text()).then(() => {JOB});",
      "fetch('data:,body').then((response) => response.text()).then(() => {JOB});",
      "fetch('data:,', { signal: controller.signal }).then(() => {JOB}, () => {JOB});",
      'controller.abort();',
    ],
  },
  {
    name: 'failed connections',
    share: 8,
    runsOn: isModelledNode,
    forms: ["net.connect('/nonexistent/socket').on('error', () => {JOB});"],
  },
  { name: 'ports', share: 12, runsOn: nodeSince(12), forms: ['sendOnce(() => {TASK});'] },
  {
    name: 'errors',
    share: 25,
    runsOn: nodeSince(10),
    forms: [
      'fail();',
      'fail();',
      'rejected = Promise.reject(new Error());',
      'if (rejected) rejected.catch(() => {JOB});',
    ],
    listeners: [
      "process.on('uncaughtException', () => console.log('uncaught'));",
      "process.on('unhandledRejection', () => console.log('unhandled'));",
      "process.on('rejectionHandled', () => console.log('handled'));",
    ],
  },
  {
    name: 'throwing listeners',
    share: 8,
    runsOn: nodeSince(10),
    forms: [
      'rejected = Promise.reject(new Error());',
      'rejected = Promise.reject(new Error());',
      'if (rejected) rejected.catch(() => {JOB});',
      "process.once('unhandledRejection', fail);",
      "process.once('rejectionHandled', fail);",
    ],
    listeners: [
      "process.on('uncaughtException', () => console.log('caught')).on('unhandledRejection', () => console.log('told'));",
      "process.on('uncaughtException', () => console.log('caught')).once('unhandledRejection', fail);",
    ],
  },
  {
    name: 'exit',
    share: 10,
    runsOn: nodeSince(10),
    forms: [
      "process.once('beforeExit', () => {TASK});",
      'process.exit(3);',
      'process.exitCode = 4;',
      'process.exit(undefined);',
    ],
    listeners: ["process.on('exit', () => console.log('exit'));"],
  },

  {
    name: 'messages',
    share: 65,
    runsOn: isBrowser,
    forms: ['sendOnce(() => {TASK});', 'sendToPort(() => {TASK});', 'sendToWindow(() => {TASK});'],
  },
  {
    name: 'frames',
    share: 30,
    runsOn: isBrowser,
    forms: [
      'requestAnimationFrame(() => {TASK});',
      'frame = requestAnimationFrame(() => {TASK});',
      'cancelAnimationFrame(frame);',
      'requestAnimationFrame(() => requestAnimationFrame(() => {TASK}));',
    ],
  },
  {
    name: 'idle callbacks',
    share: 20,
    runsOn: isBrowser,
    forms: [
      'idle = requestIdleCallback(() => {TASK});',
      'requestIdleCallback(() => {TASK}, { timeout: DELAY });',
      'cancelIdleCallback(idle);',
    ],
  },
  {
    name: 'priorities',
    share: 35,
    runsOn: isBrowser,
    forms: [
      'scheduler.postTask(() => {TASK});',
      'scheduler.postTask(() => {TASK}).then(() => {JOB});',
      'scheduler.postTask(() => {TASK throw 0; }).catch(() => {JOB});',
      "scheduler.postTask(() => {TASK}, { priority: 'user-blocking' });",
      "scheduler.postTask(() => {TASK}, { priority: 'background' });",
      'scheduler.postTask(() => {TASK}, { delay: DELAY });',
      "scheduler.postTask(() => {TASK}, { delay: DELAY, priority: 'user-blocking' });",
      "scheduler.postTask(() => {TASK}, { delay: DELAY, priority: 'background' });",
    ],
  },
  {
    name: 'signals',
    share: 12,
    runsOn: isBrowser,
    forms: [
      'scheduler.postTask(() => {TASK}, { signal: controller.signal }).catch(() => {JOB});',
      "controller.signal.addEventListener('abort', () => {JOB});",
      'controller.abort();',
      'AbortSignal.timeout(DELAY).onabort = () => {TASK};',
    ],
  },
  { name: 'yielding', share: 8, runsOn: isBrowser, forms: ['scheduler.yield().then(() => {JOB});'] },
  {
    name: 'nesting',
    share: 15,
    runsOn: isBrowser,
    forms: ['nest(4, () => {TASK});', 'nest(6, () => {TASK});'],
  },
  {
    name: 'errors',
    share: 20,
    runsOn: isBrowser,
    forms: [
      'fail();',
      'rejected = Promise.reject(new Error());',
      'if (rejected) rejected.catch(() => {JOB});',
    ],
    listeners: [
      "addEventListener('error', () => console.log('uncaught'));",
      "addEventListener('unhandledrejection', () => console.log('unhandled'));",
      "addEventListener('rejectionhandled', () => console.log('handled'));",
    ],
  },
];

/**
 * What the forms refer to. A program starts with those that it names.
 * @param {Target} target
 * @param {boolean} isModule
 * @returns {Record<string, string>}
 */
export function declarations(target, isModule) {
  const load = (/** @type {string} */ name, from = name) =>
    isModule ? `import ${name} from '${from}';` : `const ${name} = require('${from}');`;
  const channel = isBrowser(target) ? 'MessageChannel' : 'threads.MessageChannel';
  return {
    'fs|statMany': load('fs'),
    net: load('net'),
    timers: load('timers', 'timers/promises'),
    'EventEmitter|emitter': load('EventEmitter', 'events'),
    emitter: 'const emitter = new EventEmitter();',
    shared0: 'let shared0 = 1;',
    shared1: 'let shared1 = 1;',
    handles: 'const handles = [];',
    jitter: 'const jitter = Math.floor(Math.random() * 5);',
    statMany: `function statMany(count, enough, work) {
  while (count-- > 0) fs.stat('data.txt', () => --enough === 0 && work());
}`,
    writeAroundTick: `function writeAroundTick(work) {
  const done = () => console.log('written');
  process.stdout.write('', done);
  process.nextTick(work);
  process.stdout.write('', done);
}`,
    timer0: 'let timer0;',
    timer1: 'let timer1;',
    immediate: 'let immediate;',
    rejected: 'let rejected;',
    refreshes: 'let refreshes = 0;',
    controller: 'const controller = new AbortController();',
    frame: 'let frame = 0;',
    idle: 'let idle = 0;',
    'gate|openGate': 'let openGate;\nconst gate = new Promise((resolve) => (openGate = resolve));',
    fail: 'function fail() { throw new Error(); }',
    sleep: 'function sleep(ms) { return new Promise((resolve) => setTimeout(resolve, ms)); }',
    busy: 'function busy(ms) { const end = Date.now() + ms; while (Date.now() < end); }',
    nest: 'function nest(depth, work) { setTimeout(depth > 1 ? () => nest(depth - 1, work) : work, 0); }',
    repeat: `function repeat(times, ms, work) {
  const interval = setInterval(() => { if (--times === 0) clearInterval(interval); work(); }, ms);
  return interval;
}`,
    sendOnce: `${isBrowser(target) ? '' : `${load('threads', 'worker_threads')}\n`}function sendOnce(work) {
  const { port1, port2 } = new ${channel}();
  port1.onmessage = () => { port1.close(); work(); };
  port2.postMessage(0);
}`,
    sendToPort: `const channel = new MessageChannel(), portWork = [];
channel.port1.onmessage = () => portWork.shift()();
function sendToPort(work) { portWork.push(work); channel.port2.postMessage(0); }`,
    sendToWindow: `const windowWork = [];
addEventListener('message', () => windowWork.shift()());
function sendToWindow(work) { windowWork.push(work); postMessage(0, '*'); }`,
  };
}
