// @ts-check
// Random programs about streams, sockets and HTTP: a fixed cast of objects, and random things done to them.
import { Random } from './random.mjs';

/**
 * @typedef {import('./program.mjs').Program} Program
 * @typedef {(random: Random, isRecent: boolean) => string[]} Script the statements of a program, for Node 20 and later or not
 */

// In a form, `<a|b>` is one of those, and `@` is a new label.
const PRELUDE = `const say = (...words) => console.log(words.map((each) => (each instanceof Error ? each.code || each.message : String(each))).join(' '));
const hear = (label) => (...values) => say(label, ...values.filter((each) => !each || !each.on));
const watch = (label, emitter, types) => { for (const type of types.split(' ')) emitter.on(type, hear(label + ' ' + type)); return emitter; };
const now = (act) => act(), tick = (act) => process.nextTick(act), job = (act) => Promise.resolve().then(act), turn = (act) => setImmediate(act);
const count = (wait, label, left) => wait(() => { say(label, left); if (left > 0) count(wait, label, left - 1); });`;

const WHEN = '<now|now|tick|job|turn>';
const OPTIONS =
  '<|highWaterMark: 0, |highWaterMark: 1, |highWaterMark: 2, |highWaterMark: 4, ><||objectMode: true, ><||||autoDestroy: false, >' +
  `<|||construct(done) { say('@'); WHEN(done); }, ><|||destroy(error, done) { say('@', error); WHEN(() => done(error)); }, >`;
const READ = `read() { say('@'); const item = (this.left = this.left ?? ['ab', 'c', 'def']).shift(); WHEN(() => this.push(item ?? null)); }, <|||encoding: 'utf8', >`;
const WRITE = `write(chunk, encoding, done) { say('@', chunk); WHEN(() => done(<||||||new Error('write')>)); }, <||final(done) { say('@'); WHEN(done); }, ><|||writev(all, done) { say('@', all.length); WHEN(done); }, >`;
const TRANSFORM = `transform(chunk, encoding, done) { say('@', chunk); WHEN(() => done(<null|null|null|null|null|new Error('transform')>, <chunk|chunk|null>)); }, <|flush(done) { WHEN(() => done(null, 'z')); }, >`;

const SOURCES = [
  `new Readable({ ${OPTIONS}${READ} })`,
  `new Readable({ ${OPTIONS}${READ} })`,
  `Readable.from(<['a', 'b']|'ab'|[Promise.resolve('a'), 'b']|(async function* () { try { yield 'a'; yield 'b'; } finally { say('@'); } })()>)`,
];
const MIDDLES = [
  `new Transform({ ${OPTIONS}${TRANSFORM} })`,
  `new PassThrough({ ${OPTIONS} })`,
  `new Duplex({ ${OPTIONS}${READ}${WRITE}<|allowHalfOpen: false> })`,
];
const STREAM_ACTS = [
  "<r|t>.on('data', hear('@'))",
  "{ const s = <r|t>; s.on('readable', () => say('@', s.read(<|1|2>))); }",
  "say('@', <r|t>.read(<|0|1|3>))",
  '<r|t>.<pause|resume>()',
  "say('@', <r|t>.<push|unshift>('x'))",
  "say('@', <w|t>.write('<a|bcd|>'<|, hear('@')>))",
  "say('@', <w|t>.write('<a|bcd|>'<|, hear('@')>))",
  "<w|t>.end(<|'e'|hear('@')|'e', hear('@')>)",
  '<w|t>.<cork|uncork>()',
  "<r|t|w>.destroy(<|new Error('own')>)",
  '<r.pipe(w)|r.pipe(t)|t.pipe(w)|r.pipe(t).pipe(w)|r.pipe(w, { end: false })>',
  '<r|t>.unpipe(<|w>)',
  "<r|t>.<|take(1).|take(2).|drop(1).>toArray().then(hear('@'), hear('@'))",
  "finished(<r|t|w>, hear('@'))",
  "pipeline(<r, w|r, t, w|t, w|r, t|['p', 'q'], w|r, async function* (all) { for await (const each of all) yield each; }, w|r, async (all) => { for await (const each of all) say('@', each); }>, hear('@'))",
  "(async () => { for await (const each of <r|t>) { say('@', each); <|break;|await null;> } })().then(hear('@'), hear('@'))",
];

const SOCKET_ACTS = [
  "say('@', s.write('<a|bc>'<|, hear('@')>))",
  "say('@', s.write('<a|bc>'<|, hear('@')>))",
  "s.end(<|'e'|hear('@')>)",
  "s.destroy(<|new Error('own')>)",
  "s.once('data', () => s.<end()|end('r')|write('r')|destroy()>)",
  "s.once('end', () => s.<end()|write('late')>)",
  "require('stream').finished(s, hear('@'))",
  "count(<tick|turn>, '@', 1)",
];

const HANDLER_ACTS = [
  "say('@', response.write('<a|bc>'<|, hear('@')>))",
  "request.on('data', hear('@'))",
  'request.resume()',
  "response.writeHead(<200|204|404>, { <|Connection: 'close'|'X-A': ['1', '2']> })",
  "response.setHeader('X-A', 'b')",
  'response.flushHeaders()',
  "require('stream').finished(<request|response>, hear('@'))",
  "count(<tick|job>, '@', 2)",
];
const REPLY_ACTS = [
  "reply.on('data', hear('@'))",
  'reply.resume()',
  "(async () => { for await (const each of reply) say('@', each); })().then(hear('@'), hear('@'))",
];

/** @param {string} act */
const attempt = (act) => `WHEN(() => { try { ${act}; } catch (error) { say('@', error); } });`;

/** @param {Random} random @param {string[]} acts @param {number} most */
const some = (random, acts, most) =>
  Array.from({ length: 1 + random.below(most) }, () => attempt(random.pick(acts)));

/** @type {Record<string, Script>} */
export const SCRIPTS = {
  streams: (random) => [
    `const { Readable, Writable, Transform, PassThrough, Duplex, pipeline, finished } = require('stream');
const r = watch('r', ${random.pick(SOURCES)}, 'end close error pause resume');
const t = watch('t', ${random.pick(MIDDLES)}, 'end close error finish drain');
const w = watch('w', new Writable({ ${OPTIONS}${WRITE} }), 'close error finish drain prefinish unpipe');`,
    ...some(random, STREAM_ACTS, 5),
    "count(tick, 'tick', 6); count(job, 'job', 9);",
  ],
  sockets(random) {
    const side = (/** @type {string} */ label) =>
      `watch('${label}', s, 'data end close error finish'); ${some(random, SOCKET_ACTS, 2).join('\n  ')}`;
    return [
      `const server = require('net').createServer({ <||allowHalfOpen: true> }, (s) => {
  server.close(hear('@')); s.on('end', () => turn(() => s.end())); ${side('s')}
}).listen(0, '127.0.0.1', () => {
  const s = require('net').connect(server.address().port, '127.0.0.1', () => turn(() => turn(() => s.end())));
  s.on('close', () => server.close()); ${side('c')}
});`,
    ];
  },
  http: (random, isRecent) => [
    `const server = require('http').createServer((request, response) => {
  watch('request', request, 'end error${isRecent ? ' close aborted' : ''}'); watch('response', response, 'finish error${isRecent ? ' close' : ''}');
  ${some(random, HANDLER_ACTS, 2).join('\n  ')}
  <now|turn|turn>(() => response.<end()|end('e')|end('e', hear('@'))|end('e')|destroy()>);
}).listen(0, '127.0.0.1', () => {
  const options = { host: '127.0.0.1', port: server.address().port, <|agent: false, >method: <'GET'|'POST'> };
  const call = require('http').request(options, (reply) => {
    say('@', reply.statusCode, reply.headers['x-a'], reply.headers['content-length'], reply.headers.connection);
    watch('reply', reply, 'end error${isRecent ? ' close aborted' : ''}'); ${some(random, REPLY_ACTS, 1)} <|||||call.destroy();|count(tick, '@', 3);>
  });
  watch('call', call, 'finish error');
  ${isRecent ? "call.on('close', () => { say('call close'); server.close(); server.closeAllConnections(); });" : "call.on('response', () => server.close());"}
  if (options.method === 'POST') { <call.end('body')|call.write('a'); WHEN(() => call.end(<|'b'>))>; } else call.end();
});`,
  ],
};

/**
 * @param {string} topic a key of SCRIPTS
 * @param {number} seed
 * @param {import('./vocabulary.mjs').Target} target
 * @returns {Program}
 */
export function generateIo(topic, seed, target) {
  const random = new Random(`${topic}/${target.host}/${seed}`);
  const innermost = /<((?:=>|[^<>])*?\|(?:=>|[^<>])*?)(?<!=)>/;
  let labels = 0;
  const fill = (/** @type {string} */ form) => {
    let text = form.replaceAll('WHEN', WHEN);
    while (innermost.test(text))
      text = text.replace(innermost, (_, options) => random.pick(options.split('|')));
    return text.replaceAll('@', () => `L${++labels}`);
  };
  const forms = [PRELUDE, ...SCRIPTS[topic](random, target.node >= 20).map(fill)];
  return { target, isModule: false, body: forms.map((form, i) => ({ id: i + 1, form, blocks: [] })) };
}
