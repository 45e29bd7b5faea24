// @ts-check
// Random programs about files, streams, sockets and HTTP: a fixed cast of objects, and random things done to them.
import { Random } from './random.mjs';

/**
 * @typedef {import('./program.mjs').Program} Program
 * @typedef {(random: Random, isRecent: boolean) => string[]} Script the statements of a program, for Node 20 and later or not
 */

// In a form, `<a|b>` is one of those, and `@` is a new label.
const PRELUDE = `const say = (...words) => console.log(words.map((each) => (each instanceof Error ? each.code || each.message : String(each))).join(' '));
const hear = (label) => (...values) => say(label, ...values.filter((each) => !each || !each.on));
const watch = (label, source, types) => { for (const type of types.split(' ')) source.on(type, hear(label + ' ' + type)); return source; };
const now = (act) => act(), tick = (act) => process.nextTick(act), job = (act) => Promise.resolve().then(act), turn = (act) => setImmediate(act);
const count = (wait, label, left) => wait(() => { say(label, left); if (left > 0) count(wait, label, left - 1); });`;

const WHEN = '<now|now|tick|job|turn>';
const OPTIONS =
  '<|highWaterMark: 0, |highWaterMark: 1, |highWaterMark: 2, |highWaterMark: 4, ><||objectMode: true, ><||||autoDestroy: false, >' +
  `<|||construct(done) { say('@'); WHEN(done); }, ><|||destroy(error, done) { say('@', error); WHEN(() => done(error)); }, >`;
const READ = `read() { say('@'); const item = (this.left = this.left ?? ['ab', 'c', 'def']).shift(); WHEN(() => this.push(item ?? null)); }, <|||encoding: 'utf8', >`;
const WRITE = `write(chunk, encoding, done) { say('@', chunk); WHEN(() => done(<||||||new Error('write')>)); }, <||final(done) { say('@'); WHEN(done); }, ><|||writev(all, done) { say('@', all.length); WHEN(done); }, >`;
const TRANSFORM = `transform(chunk, encoding, done) { say('@', chunk); WHEN(() => done(<null|null|null|null|null|new Error('transform')>, <chunk|chunk|null>)); }, <|flush(done) { WHEN(() => done(null, 'z')); }, >`;

const CONVERT = `<|async >(each) => { say('@', each); <|||||throw new Error('convert');> return <[each]|''|new Promise((done) => WHEN(() => done([each])))>; }`;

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
  "<r|t>.<map|filter|flatMap>(CONVERT<||, { concurrency: 2 }>).toArray().then(hear('@'), hear('@'))",
  "<r|t>.<forEach|some|every|find|reduce>(CONVERT).then(hear('@'), hear('@'))",
  "watch('@', require('readline').createInterface({ input: <r|t>, crlfDelay: Infinity }), 'line close error pause')",
  "finished(<r|t|w>, hear('@'))",
  "finished(<r|t|w>.destroy(<|new Error('own')>), hear('@'))",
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

const FETCH_ACTS = [
  "await reply.text().then(hear('@'))",
  "say('@', reply.status, reply.headers.get('x-a'))",
  'await new Promise(<tick|turn>)',
];

// Each is a method of `fs` and its arguments. At first `a` is a file, `d` a folder that holds `d/x`, and `b` is missing.
const FILE = "at('<a|a|a|b|b|d/x>')";
const FILE_CALLS = [
  ['readFile', `${FILE}, 'utf8'`],
  ['readFile', `${FILE}, 'utf8'`],
  ['writeFile', `${FILE}, '<long text|s|>'<|||, { flag: '<wx|r+>' }>`],
  ['writeFile', `${FILE}, '<long text|s>'`],
  ['appendFile', `${FILE}, '+'`],
  ['truncate', `${FILE}, <0|2>`],
  ['<stat|access>', "at('<a|b|d|d/x>')"],
  ['unlink', FILE],
  ['rename', "at('<a|a|b|d>'), at('<b|d/x|a>')"],
  ['copyFile', `at('<a|d/x>'), ${FILE}`],
  ['mkdir', "at('<b|b/c|d>')<|, { recursive: true }>"],
  ['rmdir', "at('<b|d>')"],
  ['rm', "at('<a|b|d>'), { recursive: true<|, force: true> }"],
  ['readdir', "at('<.|d>')"],
];
const FILE_USES = [
  `fs.promises.open(${FILE}, '<w|a|r+|wx>').then(async (file) => { await file.<write('hi')|truncate(1)|writeFile('hi')>; await file.close(); })`,
  `new Promise((done, lost) => fs.createWriteStream(${FILE}<|, { flags: 'a' }>).on('error', lost).on('close', done).end('ws'))`,
  `fs.createReadStream(${FILE}, 'utf8').toArray()`,
];

/** An expression whose promise settles with the call. @param {Random} random */
function fileCall(random) {
  if (random.chance(15)) return random.pick(FILE_USES);
  const [method, values] = random.pick(FILE_CALLS);
  return random.pick([
    `fs.promises.${method}(${values})`,
    `fs.promises.${method}(${values})`,
    `require('util').promisify(fs.${method})(${values})`,
    `new Promise(WHEN).then(() => fs.${method}Sync(${values}))`,
  ]);
}

/** @param {string} act */
const attempt = (act) => `WHEN(() => { try { ${act}; } catch (error) { say('@', error); } });`;

/** @param {Random} random @param {string[]} acts @param {number} most */
const some = (random, acts, most) =>
  Array.from({ length: 1 + random.below(most) }, () => attempt(random.pick(acts)));

/** @type {Record<string, Script>} */
export const SCRIPTS = {
  files(random) {
    const chains = random
      .pick([
        [1, 1],
        [1, 1],
        [2, 1],
        [2, 1],
        [1, 1, 1],
        [2, 2],
      ])
      .map(
        (length) =>
          `(async () => { ${Array.from({ length }, () => `await tell('@', ${fileCall(random)});`).join(' ')} })()`,
      );
    return [
      `const top = fs.mkdtempSync('/tmp/tickwise-'), at = (name) => top + '/' + name;
fs.writeFileSync(at('a'), '12345'); fs.mkdirSync(at('d')); fs.writeFileSync(at('d/x'), 'x');
const tell = (label, call) => call.then((value) => say(label, value?.isFile?.() ?? JSON.stringify(value)?.replace(top, '')), hear(label));
const contents = (name) => fs.statSync(name).isFile() ? fs.readFileSync(name, 'utf8') : fs.readdirSync(name).map((each) => [each, contents(name + '/' + each)]);
Promise.all([
  ${chains.join(',\n  ')},
]).then(() => { say(JSON.stringify(contents(top))); fs.rmSync(top, { recursive: true }); });`,
    ];
  },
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
  agents(random) {
    const ask = () => `ask('@', '<GET|GET|POST>', '<|||close|drop>', <false|false|true>)`;
    const plan = random.pick([
      `await ${ask()}; await ${ask()};`,
      `await ${ask()}; await new Promise(WHEN); await ${ask()};`,
      `await Promise.all([${ask()}, ${ask()}]);`,
    ]);
    return [
      `const http = require('http'), agent = new http.Agent({ keepAlive: <true|true|false>, ${plan.includes('all') ? 'maxSockets: 1' : '<|maxSockets: 1>'} });
const server = http.createServer((request, response) => {
  if (request.url === '/close') response.setHeader('Connection', 'close');
  <now|now|turn>(() => (request.url === '/drop' ? request.socket.destroy() : response.end(<|'e'>)));
}).listen(0, '127.0.0.1', async () => {
  ${plan}
  agent.destroy(); server.close(hear('@')); server.closeAllConnections();
});
const ask = (label, method, path, isWatched) => new Promise((done) => {
  const call = http.request({ host: '127.0.0.1', port: server.address().port, agent, method, path: '/' + path }, (reply) => {
    say(label, call.reusedSocket);
    reply.resume().on('<end|end|close>', done);
  });
  watch(label, call, 'error close').on('error', done).end();
  if (isWatched) call.on('socket', (socket) => { say(label, socket.connecting); socket.once('free', hear(label + ' free')); });
});`,
    ];
  },
  fetch(random) {
    const call = () =>
      `{ const reply = await ask(base + '<|||/moved>', { <||method: 'HEAD'|method: 'POST', body: 'body'> }); ${random.pick(FETCH_ACTS)}; }`;
    const chain = (/** @type {number} */ length) =>
      `(async () => { ${Array.from({ length }, call).join(' ')} })().catch(hear('@'))`;
    return [
      `const ask = fetch, server = require('http').createServer((request, response) => {
  if (request.url === '/moved') return response.writeHead(<302|307>, { Location: '/' }).end();
  say('@', request.method); ${some(random, HANDLER_ACTS, 1)}
  <now|turn>(() => response.<end()|end('e')|end('e')|end('e')|destroy()>);
}).listen(0, '127.0.0.1', async () => {
  const base = 'http://127.0.0.1:' + server.address().port;
  await Promise.all([${random.pick([[1], [2], [2], [3], [1, 1]]).map(chain)}]);
  server.close(hear('@')); server.closeAllConnections();
});`,
    ];
  },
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
    let text = form.replaceAll('CONVERT', CONVERT).replaceAll('WHEN', WHEN);
    while (innermost.test(text))
      text = text.replace(innermost, (_, options) => random.pick(options.split('|')));
    return text.replaceAll('@', () => `L${++labels}`);
  };
  const forms = [PRELUDE, ...SCRIPTS[topic](random, target.node >= 20).map(fill)];
  return { target, isModule: false, body: forms.map((form, i) => ({ id: i + 1, form, blocks: [] })) };
}
