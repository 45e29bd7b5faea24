// @ts-check
// The installed package's playground: from a file in Chromium, and from a server in Firefox.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test, { after, afterEach } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { RACE, executable, tickwise, write } from '../cli/harness.mjs';
import { openBrowser } from '../conformance/headless.mjs';
import { Chromium } from '../page/devtools.mjs';

const folder = path.join(fs.realpathSync(executable), '../playground');
const address = pathToFileURL(path.join(folder, 'index.html')).href;
const chromium = new Chromium('chromium');
const shown = chromium.shown.bind(chromium);
const patience = { timeout: 120_000 };

afterEach(() => {
  assert.deepEqual(chromium.errors.splice(0), []);
  assert.deepEqual(
    chromium.requests.splice(0).filter((url) => !/^(file|blob|data):/.test(url)),
    [],
  );
});
after(() => chromium.close());

/**
 * @param {string} selector
 * @param {RegExp} text
 */
async function waitFor(selector, text) {
  const deadline = Date.now() + 60_000;
  while (!text.test((await shown(selector)).join('\n'))) {
    assert.ok(Date.now() < deadline, `${selector} has ${await shown(selector)}, and not ${text}`);
    await sleep(50);
  }
}

/** @param {string} text what takes the program's place */
async function type(text) {
  await chromium.click('.cm-content', 0.9);
  const selectAll = { key: 'a', code: 'KeyA', windowsVirtualKeyCode: 65, modifiers: 2 };
  await chromium.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...selectAll });
  await chromium.send('Input.insertText', { text });
}

/** @param {string} code */
const open = (code, hosts = 'node') => chromium.open(`${address}#&${new URLSearchParams({ hosts, code })}`);

test('it starts with an example, and each of the others has an answer', async () => {
  await chromium.open(address);
  await waitFor('#orders button', /^timeout1, promise1, timeout2, promise2/);
  const titles = await chromium.evaluate(() =>
    [...document.querySelectorAll('#examples option')].map((each) => each.textContent ?? ''),
  );
  for (const title of titles.slice(2)) {
    await chromium.pick('#examples', title);
    await waitFor('body:not(.stale) #orders h2', /order/);
    assert.deepEqual(await shown('.refusal'), [], title);
  }
});

test('an edit is answered, stepped through and kept in the address', async () => {
  await open('console.log(1)');
  await waitFor('#orders button', /^1$/);
  await type(RACE);
  await waitFor('#orders button', /^immediate, timeout\ntimeout, immediate \(stall of 1 ms\)$/);
  await chromium.press('ArrowRight');
  assert.match((await shown('#position'))[0], /^Step 1 /, 'the editor keeps its keys');
  await chromium.click('#orders button:last-child');
  await chromium.press(']');
  assert.deepEqual(await shown('.console li'), ['timeout']);
  assert.match((await shown('.cm-line.current'))[0], /setTimeout/);
  await chromium.click('#hosts [value=browser]');
  await waitFor('#orders h2', /browser/);

  await chromium.click('#orders button:nth-of-type(2)');
  await chromium.press(']');
  while (!/^#node26\/2@(?!1&)/.test(await chromium.evaluate(() => location.hash))) await sleep(50);
  await chromium.open(await chromium.evaluate(() => location.href));
  await waitFor('.console li', /^timeout$/);
  assert.equal((await shown('#orders h2')).length, 2);
});

test('a refusal is shown at its line', async () => {
  await open('console.log(1);\nlet let = 2;');
  await waitFor('.refusal', /^Line 2: bad input/);
  assert.deepEqual(
    [(await shown('.cm-lintRange-error')).join(''), await shown('.pane')],
    ['let let = 2;', []],
  );
  await open('', 'nowhere');
  await waitFor('#status', /unknown host 'nowhere'/);
});

test('a long search can be cancelled', async () => {
  await open('for (let i = 0; ; ) i++;');
  await chromium.click('#cancel');
  await waitFor('#status', /Cancelled/);
  await type('console.log(2)');
  await waitFor('#orders button', /^2$/);
});

test('an order past the first twelve gets its steps', async () => {
  await open("for (const name of 'abcd') require('fs').stat(__filename, () => console.log(name));");
  await waitFor('#orders h2', /24 orders/);
  await chromium.pick('.order', '24');
  await waitFor('body:not(.stale) #orders h2', /24 orders/);
  await chromium.click('#last');
  assert.ok((await shown('#orders button'))[23]?.startsWith((await shown('.console li')).join(', ')));
});

test('the C++ that it copies is what --emit prints', async () => {
  await open(RACE);
  await waitFor('#orders h2', /2 orders/);
  await chromium.send('Emulation.setFocusEmulationEnabled', { enabled: true });
  await chromium.send('Browser.grantPermissions', {
    permissions: ['clipboardReadWrite', 'clipboardSanitizedWrite'],
  });
  await chromium.click('#prove');
  await waitFor('#status', /copied/);
  const copied = await chromium.evaluate(() => navigator.clipboard.readText());
  const { stdout } = tickwise(['--emit', 'cpp', '--host', 'node', write('program.js', RACE)]);
  assert.ok(copied === stdout && stdout.includes('static_assert'));
});

test('Firefox searches and steps', patience, async () => {
  const probe = `new MutationObserver((_, observer) => {
    if (!document.querySelector('#orders button')) return;
    observer.disconnect();
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'End', bubbles: true }));
    location = '/printed?' + [...document.querySelectorAll('.console li')].map((each) => each.textContent);
  }).observe(document.body, { childList: true, subtree: true });`;
  /** @type {Promise<() => Promise<void>> | undefined} */
  let opened;
  const printed = await new Promise((resolve) => {
    opened = openBrowser('firefox', 'firefox-esr', ({ url = '' }, response) => {
      const file = url === '/' ? 'index.html' : url.slice(1);
      if (url.startsWith('/printed?')) resolve(decodeURIComponent(url.split('?')[1]));
      if (!fs.readdirSync(folder).includes(file)) return response.writeHead(404).end();
      const type = { '.html': 'html', '.css': 'css' }[path.extname(file)] ?? 'javascript';
      response.writeHead(200, { 'content-type': `text/${type}` });
      response.end(fs.readFileSync(path.join(folder, file), 'utf8') + (type === 'javascript' ? probe : ''));
    });
  });
  await (
    await opened
  )?.();
  assert.equal(printed, 'timeout1,promise1,timeout2,promise2');
});
