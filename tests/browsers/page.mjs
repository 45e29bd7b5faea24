// @ts-check
// The step-through page in a real browser.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { RACE, assertRefused, scratch, tickwise, write } from '../cli/harness.mjs';
import { programsIn, recordingOf } from '../conformance/corpus.mjs';
import { inCorpus, textOf } from '../analysis/corpus.mjs';
import { click, host, page, pick, press, shown, tabTo, visit } from './screen.mjs';

const TWO_TIMERS = textOf('tutorial/2-microtasks-between-timers.js');
const HOSTS = ['--host=node26', '--host=node10', '--host=browser'];
const file = path.join(scratch, 'steps.html');

/**
 * @param {string} source
 * @param {Parameters<typeof visit>[1]} [screen]
 */
async function open(source, fragment = '', screen = undefined) {
  assert.equal(tickwise(['--html', file, ...HOSTS, '-'], source).status, 0);
  await visit(`${pathToFileURL(file)}#${fragment}`, screen);
}

test('keys step through the source, the stack, the queues, the ring and the console', async () => {
  await open(textOf('tutorial/3-next-tick-before-promise.js'));
  for (let step = 0; step < 3; step++) await press('ArrowRight');
  assert.match((await shown('.source .current'))[0], /process.nextTick/);
  assert.deepEqual(await shown('.stack code'), ['(top level)']);
  assert.deepEqual(await shown('.queue code'), [
    "() => console.error('nextTick')",
    "() => console.error('promise')",
    "() => console.log('timeout')",
  ]);
  assert.deepEqual(await shown('.console li'), []);
  assert.deepEqual(await shown('.stop'), ['timers', 'pending', 'idle/prepare', 'poll', 'check', 'close']);

  await press('End', 'ArrowLeft', 'ArrowLeft');
  assert.deepEqual(await shown('.stop.current'), ['timers']);
  assert.deepEqual(await shown('.queue code'), []);
  assert.deepEqual(await shown('.console li'), ['nextTick', 'promise', 'timeout']);
  await press('Home');
  assert.deepEqual(await shown('.sentence'), ['Runs the script.']);
});

test('the mouse steps, scrubs, plays and pauses', async () => {
  await open(TWO_TIMERS);
  for (const button of ['#forth', '#forth', '#back']) await click(button);
  assert.deepEqual(await shown('#position'), ['Step 2 of 20']);
  await click('#scrubber', 14.5 / 20);
  assert.deepEqual(await shown('#position'), ['Step 15 of 20']);
  await click('#play');
  assert.deepEqual(await shown('#play'), ['Pause']);
  while ((await shown('#position'))[0] === 'Step 15 of 20') await sleep(50);
  await click('#play');
  const paused = await shown('#position');
  await sleep(1200);
  assert.deepEqual(await shown('#position, #play'), ['Play', ...paused]);
});

test('two hosts go side by side to their parting', async () => {
  await open(TWO_TIMERS);
  await click('#compare');
  await press('p');
  assert.deepEqual(await shown('.parts .sentence'), [
    'Runs microtask #1 from line 6.',
    'Runs timer #2 from line 4.',
  ]);
  assert.match((await shown('#rule'))[0], /node10 runs a whole list of timers/);
  assert.equal((await shown('#parting-mark')).length, 1);
  await press('End');
  assert.deepEqual(await shown('.console'), [
    'timeout1promise1timeout2promise2',
    'timeout1timeout2promise1promise2',
  ]);
});

test('the reader picks the host and the order', async () => {
  await open(RACE);
  await pick('.order', '2');
  await click('#last');
  assert.deepEqual(await shown('.console li'), ['timeout', 'immediate']);
  await pick('.host', 'browser');
  await click('#last');
  assert.deepEqual(await shown('.stop'), ['task', 'microtasks', 'rendering']);
  assert.deepEqual(await shown('.console .fails'), ['ReferenceError: setImmediate is not defined']);
});

test("the program's text and output stay text", async () => {
  const markup = '</script><!--<script><img src=x onerror=document.title=1>&amp; 中文 \u2028';
  const source = `setTimeout(() => console.log(\`${markup}\`));`;
  await open(source, 'node26/1@2');
  assert.match((await shown('.queue code'))[0], /<\/script><!--/);
  await press('End');
  assert.deepEqual(await shown('.source li, .console li, img'), [source, markup]);
});

test('it fits a phone, and follows the dark scheme', async () => {
  const look = () =>
    page.evaluate(() => ({
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      brightness: Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)),
    }));
  const source = `${textOf('tutorial/1-sync-then-microtask-then-timer.js')}setTimeout(() => console.log('${'很长'.repeat(60)}'), 2);`;
  // Only Chromium can be told to prefer a scheme.
  const prefer = async (/** @type {string} */ value) =>
    host === 'chromium' && page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
  await prefer('dark');
  await open(source, 'node26/1,browser/2@7', { width: 340 });
  const dark = await look();
  await prefer('light');
  await open(source, '@99', { width: 340 });
  const light = await look();
  assert.deepEqual([dark.overflow, light.overflow], [0, 0]);
  assert.ok((host !== 'chromium' || dark.brightness < 60) && light.brightness > 200);
});

test('each step of the everyday programs can be drawn, and ends in what Node printed', async () => {
  for (const program of programsIn(inCorpus('everyday'))) {
    await open(fs.readFileSync(program, 'utf8'));
    const sentences = await page.evaluate(() =>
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

/**
 * Steps on until the caption matches.
 * @param {RegExp} caption
 */
async function stepTo(caption) {
  for (let left = 100; !caption.test((await shown('.caption'))[0] ?? ''); left--) {
    assert.ok(left > 0, `no step says ${caption}`);
    await press('ArrowRight');
  }
}

test('a failure shows the stack of its throw or its rejection', async () => {
  for (const helper of [
    'function helper() {\n  throw new Error("x");\n}',
    'async function helper() {\n  throw new Error("x");\n}',
    'function helper() {\n  Promise.reject(new Error("x"));\n}',
  ]) {
    await open(`${helper}\nsetTimeout(function tick() {\n  helper();\n});`);
    await stepTo(/Nothing catches/);
    assert.deepEqual(await shown('.stack .chip'), ['helperline 2', 'tickline 5'], helper);
  }
});

test('a stack that could be one of several is not guessed', async () => {
  await open('async function fail() { throw new Error("x"); }\nfail();\nfail().catch(() => {});');
  await stepTo(/Nothing catches.*not known/);
  assert.deepEqual(await shown('.stack .chip'), []);
});

test('each call has a step, which leaves the addresses of the others as they were', async () => {
  const source = 'function inner() {}\nfunction outer() {\n  inner();\n}\nouter();\nconsole.log("done");';
  await open(source, '@1.2');
  assert.deepEqual(await shown('.sentence, .stack .chip'), [
    'Line 3 calls inner.',
    'innerline 1',
    'outerline 3',
    '(top level)line 5',
  ]);
  await open(source, '@2');
  assert.deepEqual(await shown('.sentence'), ['Line 6 prints “done”.']);
  await open('const f = () => {};\nfor (let i = 0; i < 1e5; i++) f();\nconsole.log("done");', '@2');
  assert.match((await shown('.caption'))[0], /prints “done”.*too many calls/);
});

test('a call into another file shows that file', async () => {
  write('helper.cjs', '\nexports.help = function help() {};');
  assert.equal(tickwise(['--html', file, write('entry.cjs', "require('./helper.cjs').help();")]).status, 0);
  await visit(pathToFileURL(file).href);
  await stepTo(/Line 1 calls help/);
  assert.deepEqual(await shown('.source-panel h2, .source .current'), [
    'helper.cjs',
    'exports.help = function help() {};',
  ]);
});

test('frames have a row of their own', async () => {
  await open(
    'requestAnimationFrame(() => {\n  requestAnimationFrame(function next() { console.log(1); });\n});',
    'browser/1',
  );
  await stepTo(/Line 2 queues/);
  assert.deepEqual(
    [await shown('[data-place=frames] code'), await shown('[data-place=tasks] code')],
    [['next'], []],
  );
});

test('a stall and a late request have their lines', async () => {
  await open(
    "setTimeout(() => console.log('slow'), 30);\nsetTimeout(() => console.log('quick'), 1);",
    'node26/2',
  );
  await stepTo(/stalls before line 2/);
  assert.match((await shown('.source .current'))[0], /quick/);
  await open(
    "setTimeout(() => console.log('timer'), 5);\nrequire('fs').readFile(__filename, () => console.log('read'));",
    'node26/2',
  );
  await stepTo(/The read from line 2 has not finished yet/);
});

test('an address may be encoded, and what it names in vain is said', async () => {
  await open(RACE, 'node26%2F1%2Cnode26%2F2%403');
  assert.deepEqual([(await shown('.pane')).length, await shown('#notice')], [2, []]);
  for (const [address, lacking] of [
    ['node12/1', 'run node12/1'],
    ['node26/9', 'run node26/9'],
    ['@999', 'step 999'],
    ['%', 'run %'],
  ]) {
    await open(RACE, address);
    assert.deepEqual(await shown('#notice'), [`This page has no ${lacking}. It shows order 1 on node26.`]);
  }
});

test('the step outlasts a change of view, and the keys outlast the mouse', async () => {
  await open(RACE, '@3');
  await pick('.order', '2');
  await press('ArrowRight');
  assert.match((await shown('#position'))[0], /^Step 4 /);
  await click('#compare');
  assert.match((await shown('#position'))[0], /^Step 4 /);
  assert.ok(await page.evaluate(() => document.activeElement === document.body));
  await pick('#speed', '10');
  await click('#back');
  await press(' ');
  while ((await shown('#play'))[0] === 'Pause') await sleep(50);
  assert.match((await shown('#position'))[0], /^Step (\d+) of \1$/);
});

test('every order is listed by what it prints, and --all gives each its steps', async () => {
  const source = "for (const name of 'abcd') require('fs').stat(__filename, () => console.log(name));";
  await open(source);
  const labels = await page.evaluate(() =>
    [...document.querySelectorAll('.pane:first-child .order option')].map((each) => each.textContent),
  );
  assert.equal(new Set(labels.map((label) => label?.match(/ of 24: (., ., ., .)/)?.[1])).size, 24);
  await pick('.order', '24');
  assert.match((await shown('#notice'))[0], /order 24 on node26. With --all/);
  assert.equal(tickwise(['--html', file, '--all', '--host', 'node26', '-'], source).status, 0);
  await visit(`${pathToFileURL(file)}#node26/24`);
  await press('End');
  assert.ok(labels[23]?.includes(`: ${(await shown('.console li')).join(', ')}`));
});

test('a printed line leads to its step, by mouse or by key', async () => {
  await open(TWO_TIMERS);
  await press('End');
  await click('.console li:nth-child(2)');
  assert.deepEqual(await shown('.sentence'), ['Line 6 prints “promise1”.']);
  await press(']');
  assert.deepEqual(await shown('.sentence'), ['Line 5 prints “timeout2”.']);
});

test('timers of one line are told apart, and their delay is explained', async () => {
  await open(TWO_TIMERS, '@3');
  assert.deepEqual(await shown('[data-place=timers] small'), [
    '#1 · line 4 · due at 1 ms',
    '#2 · line 4 · due at 1 ms',
  ]);
  assert.match((await shown('.note'))[0], /0, or none, becomes 1 ms/);
});

test('a step with no line keeps the source in place, and a pattern is no comment', async () => {
  await open(`const pattern = /\\/*x/;${'\n'.repeat(200)}console.log('far'); // note`, '@3');
  assert.ok(await page.evaluate(() => Number(document.querySelector('.source')?.scrollTop) > 1000));
  assert.deepEqual(await shown('.source .comment'), ['// note']);
});

test('the consoles are in view on a small laptop and on a phone', async () => {
  for (const screen of [
    { width: 1366, height: 650 },
    { width: 375, height: 740 },
  ])
    for (const address of ['node26/1@9', 'node26/1,node10/1@parting']) {
      await open(TWO_TIMERS, address, screen);
      const hidden = await page.evaluate(() => {
        const fold = Number(document.querySelector('.transport')?.getBoundingClientRect().top);
        return [...document.querySelectorAll('.console, .caption')].filter(
          (each) => each.getBoundingClientRect().bottom > fold,
        ).length;
      });
      assert.equal(hidden, 0, `${address} at ${screen.width}`);
    }
});

test('every control is within reach of the keyboard', async () => {
  await open(TWO_TIMERS);
  await tabTo('#compare');
  await press(' ');
  await tabTo('#to-parting');
  await press('Enter');
  assert.equal((await shown('.parts')).length, 2);
  await tabTo('.host');
  await press('ArrowDown');
  assert.equal(await page.$eval('select.host', ({ value }) => value), 'node10');
  await tabTo('#last');
  await press('Enter');
  assert.match((await shown('#position'))[0], /^Step (\d+) of \1$/);
});

test('a page shows its own lines, its loading and its person', async () => {
  const markup =
    "<p>Don't wait for https://a</p>\n<button onclick=\"console.log('hi')\"></button>\n<script>let a; // b</script>";
  assert.equal(tickwise(['--html', file, '--user', 'click button', '-'], markup).status, 0);
  await visit(pathToFileURL(file).href);
  assert.deepEqual(await shown('.source span'), ['let', '// b']);
  await stepTo(/The person may now click button/);
  assert.deepEqual(await shown('[data-place=input] code'), ['click button']);
  await stepTo(/Line 2 prints/);
  assert.deepEqual(await shown('.stack .chip'), ['onclickline 2']);
});

test('a page that cannot be written is refused', () => {
  assertRefused(
    tickwise(['--html', 'missing/page.html', '-'], RACE),
    /missing\/page.html: bad input: cannot write it/,
  );
  assertRefused(tickwise(['--html', 'race.js', write('race.js', RACE)]), /would overwrite/);
  assertRefused(tickwise(['--html', '-', '-'], 'if ('), /bad input/);
});
