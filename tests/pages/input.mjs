// @ts-check
// Pages as input: what the reports say of them, and what is refused. programs/ has what real browsers print.
import assert from 'node:assert/strict';
import test from 'node:test';
import { RACE, assertRefused, outputs, resultOf, tickwise, write } from '../cli/harness.mjs';

const TWICE = ['--user', 'click button', '--user', 'click button'];

/** @param {string} guard what the listener does first */
const shop = (guard) => `<!doctype html>
<form><button>Pay</button></form>
<script>
  let charges = 0, paid = false;
  document.forms[0].addEventListener('submit', async (event) => {
    event.preventDefault();
    if (paid) return;
    ${guard}
    await fetch('/pay');
    if (++charges > 1) throw new Error('charged twice');
    paid = true;
  });
</script>`;

test('two clicks find a double submit, at the lines of the page', () => {
  const { status, stdout } = tickwise(['--check', write('shop.html', shop('')), ...TWICE]);
  assert.equal(status, 1);
  assert.match(stdout, /^shop\.html:10: failed on browser: Error: charged twice/);
  assert.match(stdout, /Race: `paid` is written at line 11 .* read at line 7/);
  assert.equal(tickwise(['--check', 'shop.html', ...TWICE.slice(2)]).status, 0);
  assert.equal(tickwise(['--check', '-', ...TWICE], shop('event.submitter.disabled = true;')).status, 0);
});

test('--explain and --html name the steps of loading and of the person', () => {
  assert.match(
    tickwise(['--explain', '-', ...TWICE], shop('')).stdout,
    /loading +- +DOMContentLoaded[^]*input +:2 +click button/,
  );
  const { stdout } = tickwise(['--html', '-', '-', ...TWICE], shop(''));
  const answer = JSON.parse(stdout.match(/<script id="answer"[^>]*>([^<]*)/)?.[1] ?? '');
  assert.deepEqual([answer.format, answer.source], ['page', shop('')]);
});

test('a page is the same however it was saved', () => {
  const page =
    '<pre>\né\n</pre>\n<script>\nconsole.log(document.body.textContent.length);\nnull.a;\n</script>';
  const { orders } = resultOf(page, 'chromium');
  for (const saved of [`\ufeff${page}`, page.replaceAll('\n', '\r\n')])
    assert.deepEqual(resultOf(saved, 'chromium').orders, orders);
  assert.match(tickwise(['-'], `\`\`\`html\n${page}\n\`\`\``).stdout, /uncaught error at line 7/);
});

test('text in any script is only text', () => {
  const words = 'Ωμέγα ℃ e\u0308 İ 茶 🍵';
  const page = `<title>${words}</title><style>/* ${words} */</style><p id="Ωμέγα" style="--a: ${words}">${words}&amp;</p><input>
    <script>/* <!-- ${words} */ oninput = () => console.log(document.querySelector('#Ωμέγα').textContent, event.data)</script>`;
  assert.deepEqual(outputs(resultOf(page, 'chromium', '--user', 'type input 🍵')), [`${words}& 🍵`]);
});

test('an error in a local script is placed in its file', () => {
  write('site/app.js', '\nmissing();');
  write('site/part.js', 'export const part = 1;');
  const page =
    '<script src="app.js"></script>\n<script type="module">import { whole } from "./part.js";</script>';
  const { stdout } = tickwise([write('site/index.html', page)]);
  assert.match(stdout, /line 2 of site\/app\.js: ReferenceError[^]*at line 2: SyntaxError/);
  assert.match(
    tickwise(['-'], page.replaceAll(/(app|part)\.js/g, 'site/$&')).stdout,
    /line 2 of site\/app\.js/,
  );
});

test('a script that builds its own page can have a user', () => {
  const source = "document.body.innerHTML = '<input>'; oninput = ({ target }) => console.log(target.value);";
  for (const format of ['--script', '--module'])
    assert.deepEqual(outputs(resultOf(source, 'browser', format, '--user', "type 'body input' é \\\\")), [
      'é é  é \\',
    ]);
});

test('waiting for the person is no hang', () => {
  const page = (/** @type {string} */ wait) =>
    `<button></button><script>(async () => { for (;;) await new Promise((go) => ${wait}); })();</script>`;
  assert.equal(tickwise(['--check', '-', ...TWICE], page('(onclick = go)')).status, 0);
  assert.match(tickwise(['--check', '-', ...TWICE], page('0')).stdout, /it hangs/);
});

test('an action that finds no element proves nothing', () => {
  for (const page of ['<p>', '<button hidden>', '<div style="color: red; display: none"><button>'])
    assertRefused(tickwise(['--check', '-', ...TWICE], page), /"click button": no run shows such an element/);
  for (const words of ['', 'click', 'press a', 'type input', 'type input \t'])
    assertRefused(tickwise(['-', '--user', words], '<input>'), /^tickwise: bad input: --user/);
});

test('what a browser would mend, load or leave for is refused at its line', () => {
  for (const [markup, cause, ...words] of /** @type {[string, RegExp, ...string[]][]} */ ([
    ['<b><i></b></i>', /<i> that is still open at <\/b>/],
    ['<p><b>bold<p>', /<b> that is still open/],
    ['<table>text</table>', /text between the cells/],
    ['<table><div>', /<div> between the cells/],
    ['<td>', /outside a table/],
    ['<form><form>', /one <form> in another/],
    ['<select><div>', /in a <select>/],
    ['<a href="open>', /unfinished/],
    ['<script>1', /no end tag/],
    ['&zeta;', /the character &zeta;/],
    ['<iframe></iframe>', /the element <iframe>/],
    ['<script src="https://example.com/a.js"></script>', /not a local file/],
    ['<script src="absent.js"></script>', /missing/],
    ['<script>document.write(1)</script>', /document\.write/],
    ['<script>let x = @</script>', /^<stdin>:2:17: bad input/],
    ['<form><button>', /without preventDefault/, '--user', 'click button'],
    ['<a href="/next">', /leaves the page/, '--user', 'click a'],
    ['<p onmouseover="1">', /'mouseover' is listened for/, '--user', 'click p'],
    ['<p>', /typing in this <p>/, '--user', 'type p a'],
  ])) {
    const run = tickwise(['-', ...words], `<!doctype html>\n${markup}`);
    assertRefused(run, cause);
    assert.match(run.stderr, /^<stdin>:2:/, markup);
  }
});

test('what cannot run a page says so', () => {
  assertRefused(tickwise(['--host', 'node', '-'], '<p>'), /a page needs a browser/);
  assertRefused(tickwise(['--module', '-'], '<p>'), /it is a page/);
  assertRefused(tickwise(['--witness', '1', '-'], '<p>'), /--witness cannot/);
  assertRefused(tickwise(['--emit', 'cpp', '-'], '<p>'), /--emit has nothing/);
});

test('a request may fail, if --faults lets it', () => {
  const source = `const request = new XMLHttpRequest();
    request.onload = request.onerror = ({ type }) => console.log(type, request.status);
    request.open('GET', '/a'); request.send();`;
  assert.deepEqual(outputs(resultOf(source, 'browser', '--faults', '1')).sort(), [
    'error 0',
    ...[200, 404, 429, 500, 503].map((status) => `load ${status}`),
  ]);
});

test('without --host, a host that lacks what the program needs is left out', () => {
  const forBrowser = "document.title = 'a';\nconsole.log(document.title);";
  for (const [source, hosts, remark] of /** @type {[string, RegExp, RegExp][]} */ ([
    [forBrowser, /^browser: /, /Left out: Node, which has no `document` for line 1/],
    [RACE, /^node26/, /Left out: browsers, which have no `setImmediate` for line 2/],
    ["require('fs');", /^node26, node10: /, /no `require`/],
    ["import 'node:fs';", /^node26/, /no `node:fs`/],
    ["if (typeof document === 'object') console.log(1); misspelt;", /^node26/, /^browser: /m],
  ])) {
    const { status, stdout } = tickwise(['-'], source);
    assert.equal(status, 0);
    assert.match(stdout.split('\n')[2], hosts);
    assert.match(stdout, remark);
  }
  assert.match(tickwise(['--check', '-'], forBrowser).stdout, /proved on browser/);
  const { results } = JSON.parse(tickwise(['--json', '-'], forBrowser).stdout);
  assert.deepEqual(
    results.map((/** @type {{host: string}} */ { host }) => host),
    ['browser', 'node26', 'node10'],
  );
});
