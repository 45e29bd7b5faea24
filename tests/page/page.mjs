// @ts-check
// The page in headless Chromium, whose path is the second argument.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import test, { after, afterEach } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { RACE, assertRefused, tickwise, write } from '../cli/harness.mjs';
import { programsIn, recordingOf } from '../conformance/corpus.mjs';
import { inCorpus, textOf } from '../analysis/corpus.mjs';
import { Chromium } from './devtools.mjs';

const TWO_TIMERS = textOf('tutorial/2-microtasks-between-timers.js');
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'tickwise-'));
const file = path.join(folder, 'page.html');
const chromium = new Chromium(process.argv[3]);

afterEach(() => {
  assert.deepEqual(chromium.errors.splice(0), []);
  assert.deepEqual(
    chromium.requests.splice(0).filter((url) => url !== pathToFileURL(file).href),
    [],
  );
});
after(async () => {
  await chromium.close();
  fs.rmSync(folder, { recursive: true });
});

/**
 * @param {string} source
 * @param {Parameters<Chromium['open']>[1]} [screen]
 */
async function open(source, fragment = '', screen = undefined) {
  assert.equal(tickwise(['--html', file, '-'], source).status, 0);
  await chromium.open(`${pathToFileURL(file)}#${fragment}`, screen);
}

/**
 * The text of each element that is on show.
 * @param {string} selector
 */
const shown = (selector) =>
  chromium.evaluate(
    (sought) =>
      [...document.querySelectorAll(sought)]
        .filter((each) => each.checkVisibility())
        .map((each) => each.textContent),
    selector,
  );

test('keys step through the source, the stack, the queues, the ring and the console', async () => {
  await open(textOf('tutorial/3-next-tick-before-promise.js'));
  for (let step = 0; step < 3; step++) await chromium.press('ArrowRight');
  assert.match((await shown('.source .current'))[0], /process.nextTick/);
  assert.deepEqual(await shown('.stack code'), ['(top level)']);
  assert.deepEqual(await shown('.queue code'), [
    "() => console.error('nextTick')",
    "() => console.error('promise')",
    "() => console.log('timeout')",
  ]);
  assert.deepEqual(await shown('.console li'), []);
  assert.deepEqual(await shown('.stop'), ['timers', 'pending', 'idle/prepare', 'poll', 'check', 'close']);

  for (const key of ['End', 'ArrowLeft', 'ArrowLeft']) await chromium.press(key);
  assert.deepEqual(await shown('.stop.current'), ['timers']);
  assert.deepEqual(await shown('.queue code'), []);
  assert.deepEqual(await shown('.console li'), ['nextTick', 'promise', 'timeout']);
  await chromium.press('Home');
  assert.deepEqual(await shown('.sentence'), ['Runs the script.']);
});

test('the mouse steps, scrubs, plays and pauses', async () => {
  await open(TWO_TIMERS);
  for (const button of ['#forth', '#forth', '#back']) await chromium.click(button);
  assert.deepEqual(await shown('#position'), ['Step 2 of 20']);
  await chromium.click('#scrubber', 14.5 / 20);
  assert.deepEqual(await shown('#position'), ['Step 15 of 20']);
  await chromium.click('#play');
  assert.deepEqual(await shown('#play'), ['Pause']);
  while ((await shown('#position'))[0] === 'Step 15 of 20') await sleep(50);
  await chromium.click('#play');
  const paused = await shown('#position');
  await sleep(1200);
  assert.deepEqual(await shown('#position, #play'), ['Play', ...paused]);
});

test('two hosts go side by side to their parting', async () => {
  await open(TWO_TIMERS);
  await chromium.click('#compare');
  await chromium.press('p');
  assert.deepEqual(await shown('.parts .sentence'), [
    'Runs the microtask from line 6.',
    'Runs the timer from line 4.',
  ]);
  assert.match((await shown('#rule'))[0], /node10 runs a whole list of timers/);
  assert.equal((await shown('#parting-mark')).length, 1);
  await chromium.press('End');
  assert.deepEqual(await shown('.console'), [
    'timeout1promise1timeout2promise2',
    'timeout1timeout2promise1promise2',
  ]);
});

test('the reader picks the host and the order', async () => {
  /** @param {string} selector @param {string} value */
  const pick = (selector, value) =>
    chromium.evaluate(
      (sought, chosen) =>
        Object.assign(document.querySelector(sought), { value: chosen }).dispatchEvent(new Event('change')),
      selector,
      value,
    );
  await open(RACE);
  await pick('.order', '2');
  await chromium.press('End');
  assert.deepEqual(await shown('.console li'), ['timeout', 'immediate']);
  await pick('.host', 'browser');
  await chromium.press('End');
  assert.deepEqual(await shown('.stop'), ['task', 'microtasks', 'rendering']);
  assert.deepEqual(await shown('.console .fails'), ['ReferenceError: setImmediate is not defined']);
});

test("the program's text and output stay text", async () => {
  const markup = '</script><!--<script><img src=x onerror=document.title=1>&amp; 中文 \u2028';
  const source = `setTimeout(() => console.log(\`${markup}\`));`;
  await open(source, 'node26/1@2');
  assert.match((await shown('.queue code'))[0], /<\/script><!--/);
  await chromium.press('End');
  assert.deepEqual(await shown('.source li, .console li, img'), [source, markup]);
});

test('it fits a phone, and follows the dark scheme', async () => {
  const look = () =>
    chromium.evaluate(() => ({
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      brightness: Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)),
    }));
  const source = `${textOf('tutorial/1-sync-then-microtask-then-timer.js')}setTimeout(() => console.log('${'很长'.repeat(60)}'), 2);`;
  await open(source, 'node26/1,browser/2@7', { width: 340, scheme: 'dark' });
  const dark = await look();
  await open(source, '@99', { width: 340 });
  const light = await look();
  assert.deepEqual([dark.overflow, light.overflow], [0, 0]);
  assert.ok(dark.brightness < 60 && light.brightness > 200);
});

test('each step of the everyday programs can be drawn, and ends in what Node printed', async () => {
  for (const program of programsIn(inCorpus('everyday'))) {
    await open(fs.readFileSync(program, 'utf8'));
    const sentences = await chromium.evaluate(() =>
      Array.from({ length: Number(document.querySelector('#scrubber')?.getAttribute('max')) }, () => {
        document.getElementById('forth')?.click();
        return document.querySelector('.sentence')?.textContent;
      }),
    );
    assert.doesNotMatch(sentences.join('\n').replace(/“.*”/g, ''), /undefined|NaN/, program);
    const lines = (await shown('.console .prints')).join('\n');
    assert.ok(
      recordingOf(program).some(({ output }) => output.join('\n') === lines),
      program,
    );
  }
});

test('a page that cannot be written is refused', () => {
  assertRefused(
    tickwise(['--html', 'missing/page.html', '-'], RACE),
    /missing\/page.html: bad input: cannot write it/,
  );
  assertRefused(tickwise(['--html', 'race.js', write('race.js', RACE)]), /would overwrite/);
  assertRefused(tickwise(['--html', '-', '-'], 'if ('), /bad input/);
});
