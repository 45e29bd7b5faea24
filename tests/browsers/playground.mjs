// @ts-check
// The installed package's playground, from a file in a real browser.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { RACE, executable, tickwise, write } from '../cli/harness.mjs';
import { click, host, page, pick, press, shown, tabTo, visit, waitFor } from './screen.mjs';

const folder = path.join(fs.realpathSync(executable), '../playground');
const address = pathToFileURL(path.join(folder, 'index.html')).href;

/** @param {string} text what takes the program's place */
async function type(text) {
  await click('.cm-content', 0.9);
  await page.keyboard.down('Control');
  await press('a');
  await page.keyboard.up('Control');
  await page.keyboard.type(text);
}

/** @param {string} code */
const open = (code, hosts = 'node') => visit(`${address}#&${new URLSearchParams({ hosts, code })}`);

test('it starts with an example, and each of the others has an answer', async () => {
  await visit(address);
  await waitFor('#orders button', /^timeout1, promise1, timeout2, promise2/);
  const titles = await page.evaluate(() =>
    [...document.querySelectorAll('#examples option')].map((each) => each.textContent ?? ''),
  );
  for (const title of titles.slice(2)) {
    await pick('#examples', title);
    await waitFor('body:not(.stale) #orders h2', /order/);
    assert.deepEqual(await shown('.refusal'), [], title);
  }
});

test('an edit is answered, stepped through and kept in the address', async () => {
  await open('console.log(1)');
  await waitFor('#orders button', /^1$/);
  await type(RACE);
  await waitFor('#orders button', /^immediate, timeout\ntimeout, immediate \(stall of 1 ms\)$/);
  await press('ArrowRight');
  assert.match((await shown('#position'))[0], /^Step 1 /, 'the editor keeps its keys');
  await click('#orders button:last-child');
  await press(']');
  assert.deepEqual(await shown('.console li'), ['timeout']);
  assert.match((await shown('.cm-line.current'))[0], /setTimeout/);
  await click('#hosts [value=browser]');
  await waitFor('#orders h2', /browser/);

  await click('#orders button:nth-of-type(2)');
  await press(']');
  while (!/^#node26\/2@(?!1&)/.test(await page.evaluate(() => location.hash))) await sleep(50);
  await visit(await page.evaluate(() => location.href));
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
  await click('#cancel');
  await waitFor('#status', /Cancelled/);
  await type('console.log(2)');
  await waitFor('#orders button', /^2$/);
});

test('an order past the first twelve gets its steps', async () => {
  await open("for (const name of 'abcd') require('fs').stat(__filename, () => console.log(name));");
  await waitFor('#orders h2', /24 orders/);
  await pick('.order', '24');
  await waitFor('body:not(.stale) #orders h2', /24 orders/);
  await click('#last');
  assert.ok((await shown('#orders button'))[23]?.startsWith((await shown('.console li')).join(', ')));
});

test('the C++ that it copies is what --emit prints', async () => {
  await open(RACE);
  await waitFor('#orders h2', /2 orders/);
  if (host === 'chromium') {
    const session = await page.createCDPSession();
    await session.send('Browser.grantPermissions', {
      permissions: ['clipboardReadWrite', 'clipboardSanitizedWrite'],
    });
  }
  await click('#prove');
  await waitFor('#status', /copied/);
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const { stdout } = tickwise(['--emit', 'cpp', '--host', 'node', write('program.js', RACE)]);
  assert.ok(copied === stdout && stdout.includes('static_assert'));
});

test('the keyboard alone edits, picks and steps', async () => {
  await open('');
  await tabTo('.cm-content');
  await page.keyboard.type('console.log(7');
  await waitFor('#orders button', /^7$/);
  await tabTo('[value=firefox]');
  await press(' ');
  await waitFor('body:not(.stale) #orders h2', /firefox/);
  await tabTo('#orders section:last-child button');
  await press('Enter', ']');
  assert.deepEqual(
    [await shown('.console li'), await shown('.stop')],
    [['7'], ['task', 'microtasks', 'rendering']],
  );
});

test('a page runs in a browser, with the actions that are typed beside it', async () => {
  await open('<button onclick="console.log(\'hi\')"></button>');
  await waitFor('#orders h2', /^browser: 1 order$/);
  await tabTo('#actions');
  await page.keyboard.type('click button\nclick button');
  await waitFor('#orders button', /^hi, hi$/);
  await visit(await page.evaluate(() => location.href));
  await waitFor('#orders button', /^hi, hi$/);
  await type('<p>\n<b><i></b>');
  await waitFor('.refusal', /^Line 2: unsupported/);
});

test('it carries the licences of what it bundles', () => {
  for (const place of [folder, path.dirname(folder)]) {
    const notices = fs.readFileSync(path.join(place, 'THIRD-PARTY-NOTICES.txt'), 'utf8');
    for (const holder of [
      'University of Cincinnati',
      'Niels Lohmann',
      'Emscripten authors',
      'Rich Felker',
      'LLVM',
      'Marijn Haverbeke',
    ])
      assert.ok(notices.includes(holder), holder);
  }
});
