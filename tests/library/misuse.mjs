// @ts-check
// Calls that a program makes by mistake. tickwise refuses each, or does what the Node that runs this test does.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { assertRefused, outputs, resultOf, scratch, tickwise, write } from '../cli/harness.mjs';

const HOST = `node${parseInt(process.versions.node, 10)}`;

/** @param {string} expression */
const programFor = (expression) =>
  `try { console.log(String(${expression})); } catch (error) { console.log(error.name, error.code); }\nprocess.exit();`;

/** @param {string} expression @param {boolean} mayRefuse */
function assertAsNode(expression, mayRefuse) {
  const file = write('call.js', programFor(expression));
  const { status, stdout, stderr } = tickwise(['--json', '--host', HOST, file]);
  if (mayRefuse && status === 2) return assert.match(stdout + stderr, /does not support/, expression);
  assert.equal(status, 0, `${expression}: ${stdout}${stderr}`);
  const real = execFileSync(process.execPath, ['--no-warnings', file], { cwd: scratch, encoding: 'utf8' });
  assert.deepEqual(outputs(JSON.parse(stdout).results[0]), [real.trim()], expression);
}

/** @param {string} title @param {string} lines @param {boolean} [mayRefuse] */
function compare(title, lines, mayRefuse = true) {
  test(title, () => {
    for (const line of lines.trim().split('\n')) assertAsNode(line.trim(), mayRefuse);
  });
}

compare(
  'too few arguments',
  `require('assert').strictEqual(1)
   require('assert').notDeepEqual(1)
   btoa()
   structuredClone()
   new URL()
   URL.canParse()
   new URLSearchParams().append('a')
   new Headers().set('a')
   new EventTarget().removeEventListener('a')
   new Event('a').initEvent()
   new (require('async_hooks').AsyncResource)()`,
);

compare(
  'arguments of the wrong type',
  `require('util').inherits('a', Object)
   require('util').inherits(undefined, Object)
   require('util').formatWithOptions(1, 'a')
   require('path').format('a')
   require('url').format(1)
   require('events').listenerCount('a', 'b')
   require('stream').destroy(null)
   require('fs').chmodSync('missing', 'a')
   require('fs').realpathSync(null)
   require('http').createServer([])
   require('crypto').randomUUID(1)
   require('crypto').createHash('sha1').update('a', 'a').digest('hex')
   process.emitWarning('a', 1)
   process.stdout.write('a', 1)
   Buffer.alloc(8).readUInt8('a')
   Buffer.alloc(8).writeBigInt64LE('1')
   Buffer.alloc(8).write(1)
   Buffer.alloc(8).fill(1, 'a')
   Buffer.byteLength('a', 'a')
   new Event('a', 1)
   new URLSearchParams([1])
   new MessageChannel().port1.on('message', {})
   AbortSignal.any(1)
   Response.json(1, null)
   require('assert').throws(() => {}, 1)
   require('util').inherits({}, 1)
   require('stream').addAbortSignal(null)
   Buffer.from('a').indexOf(1, 'b')
   Object.assign(new AbortController().signal, { onabort: 1 }).onabort`,
);

compare(
  'a method away from its object',
  `(0, new AbortController().abort)()
   (0, new (require('events'))().listeners)('a')
   (0, process.stdout.write)('a')
   (0, crypto.randomUUID)()
   new Event('a').initEvent.call(1e6, 'b')
   new Headers().has.call(new URLSearchParams('a'), 'a')
   new Response('a').text.call(1e6).catch(() => {})
   AbortSignal.prototype.aborted
   AbortSignal.prototype.onabort
   require('async_hooks').AsyncLocalStorage()`,
);

compare(
  'borrowed methods, classes and rarer forms are answered',
  `Object.assign({}, require('events').prototype).on('a', () => {}).emit('a')
   require('stream').Writable.prototype.write.call(new (require('stream').PassThrough)(), 'a')
   Object.create(new (require('events'))()).listenerCount('a')
   [process.stdout instanceof require('stream').Writable, process.stdout instanceof URL]
   require('crypto').createHash('sha1') instanceof require('stream').Transform
   [require('http').Server.name, typeof require('module'), 'toString' in require('fs').constants]
   [-9, -2, 0, 3, 99, undefined, NaN].flatMap((from) => ['a', '', 98].map((x) => Buffer.from('abcab').lastIndexOf(x, from)))
   Buffer.alloc(4).fill('6162', 1, 'hex').toString('hex')
   [new URLSearchParams('a').keys(), new Headers().entries(), typeof require('assert').prototype]
   ((keys) => { const [first] = keys; return [first, ...keys]; })(new URLSearchParams('a&b').keys())
   new (require('net').Socket)().remoteAddress`,
  false,
);

test('the message of an error is that of the Node that runs this test, or unknown', () => {
  const calls = [
    'Symbol.keyFor(() => {})',
    'Uint8Array.from()',
    "new EventTarget().addEventListener('a', 1)",
    "Buffer.from('a').toString(() => {})",
    'Buffer.concat(() => {})',
    "new (require('stream').PassThrough)().map(1)",
  ];
  for (const call of calls) {
    const source = `try { ${call} } catch (error) { console.log(error.message) }`;
    const [known] = outputs(resultOf(source, HOST))[0].split('‹varies›');
    const real = execFileSync(process.execPath, ['-e', source], { encoding: 'utf8' });
    assert.equal(known, real.slice(0, known.length), call);
  }
});

test('storing a NaN, whose bits engines choose, lists an assumption', () => {
  assert.match(String(resultOf('new Float32Array([NaN])').assumptions), /bits of a NaN/);
  assert.deepEqual(resultOf('new Float32Array([1])').assumptions, []);
});

test('a weak collection takes a symbol on Node 18, and not on Node 16', () => {
  const source =
    'try { console.log(new WeakSet([Symbol.iterator]).has(Symbol.iterator)) } catch (error) { console.log(error.name) }';
  assert.deepEqual(outputs(resultOf(source, 'node16')), ['TypeError']);
  assert.deepEqual(outputs(resultOf(source, 'node18')), ['true']);
});

test('until it has `using`, Node registers symbols of its own for disposal', () => {
  const source = `const { dispose } = Symbol;
    console.log(dispose === Symbol.for('nodejs.dispose'), Symbol.keyFor(dispose), dispose.description, Symbol.asyncDispose)`;
  assert.deepEqual(outputs(resultOf(source, 'node22')), [
    'true nodejs.dispose nodejs.dispose Symbol(nodejs.asyncDispose)',
  ]);
  assert.deepEqual(outputs(resultOf(source, 'node24')), [
    'false undefined Symbol.dispose Symbol(Symbol.asyncDispose)',
  ]);
});

test("a host's class prints as unknown", () => {
  const source = "console.log(require('events'), URL, require('assert').name)";
  assert.deepEqual(outputs(resultOf(source)), ['‹varies› ‹varies› ‹varies›']);
});

test('the code of the error from a loose performance.now, which differs among Nodes, is unknown', () => {
  assert.deepEqual(outputs(resultOf(programFor('(0, performance.now)()'))), ['TypeError ‹varies›']);
});

// WebIDL, "create an operation function".
test('in a browser a missing argument or object is a TypeError, and another object is refused', () => {
  for (const call of ["new URLSearchParams().append('a')", '(0, new AbortController().abort)()']) {
    const source = `try { ${call} } catch (error) { console.log(error.name) }`;
    assert.deepEqual(outputs(resultOf(source, 'chromium')), ['TypeError'], call);
  }
  assertRefused(
    tickwise(
      ['--host', 'chromium', '-'],
      'document.body.onclick = new AbortController().abort; document.body.click()',
    ),
    /a method of AbortController.prototype on another kind of value/,
  );
});

// As Chromium 156 and Firefox 153 answer.
const CONVERSIONS = [
  ['document.getElementById()', 'TypeError'],
  ["body.setAttribute('a')", 'TypeError'],
  ['body.getAttribute(undefined)', 'null'],
  ["body.toggleAttribute(undefined) && body.hasAttribute('undefined')", 'true'],
  ['document.createElement(null).tagName', 'NULL'],
  ['body.removeChild(null)', 'TypeError'],
  ["body.contains('p')", 'TypeError'],
  ["body.insertBefore(document.createElement('p'))", 'TypeError'],
  ["(body.append('a'), body.childNodes.item(undefined).data)", 'a'],
  ["((body.hidden = 'until-found'), body.hidden)", 'until-found'],
  ['((body.onclick = []), body.click(), Array.isArray(body.onclick))', 'true'],
  ["localStorage.setItem('a')", 'TypeError'],
  ["(0, localStorage.getItem)('a')", 'TypeError'],
  ['new FormData().keys()', '[object FormData Iterator]'],
  ['body.classList[Symbol.iterator]()', '[object Array Iterator]'],
  ['setTimeout()', 'TypeError'],
];

test('a browser converts arguments as WebIDL says', () => {
  for (const [expression, expected] of CONVERSIONS) {
    const source = `const { body } = document;
      try { console.log(String(${expression})) } catch (error) { console.log(error.name) }`;
    assert.deepEqual(outputs(resultOf(source, 'browser')), [expected], expression);
  }
});

test("Chromium's scrollIntoView gives a promise, and waiting for it is refused", () => {
  const source = "(async () => { await document.body.scrollIntoView(); console.log('scrolled'); })()";
  assertRefused(tickwise(['--host', 'chromium', '-'], source), /the promise of scrollIntoView/);
  assert.deepEqual(outputs(resultOf(source, 'firefox')), ['scrolled']);
});
