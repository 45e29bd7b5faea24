// @ts-check
// Loads pages in a real browser, acts on them with its mouse and keyboard, and replaces that host's counts in their
// recordings. The server and the person both take their time, by chance.
//
//   tests/browsers/run record [--runs N] HOST PAGE_OR_FOLDER...
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { consoleText } from '../conformance/console_text.mjs';
import { actionsOf, programsIn, record } from '../conformance/corpus.mjs';
import { launch } from './launch.mjs';

const LONGEST_PAUSE_MS = 60;
const LAST_WAIT_MS = 300;
const TYPES = new Map(Object.entries({ '.html': 'html', '.js': 'javascript', '.css': 'css' }));

const dawdle = () => (Math.random() < 0.4 ? undefined : sleep(Math.random() * LONGEST_PAUSE_MS));

const { values: options, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '10' } },
  allowPositionals: true,
});
const [host, ...places] = positionals;
let folder = '';

const { page, origin, close } = await launch(host, async ({ url = '' }, response) => {
  // What the browser itself asks of the world comes here too, as to its proxy.
  if (!url.startsWith('/')) return void response.writeHead(404).end();
  const file = path.join(folder, new URL(url, 'http://host').pathname);
  const type = TYPES.get(path.extname(file));
  if (type !== 'html') await dawdle();
  response.writeHead(200, {
    'content-type': `text/${type ?? 'plain'}; charset=utf-8`,
    'cache-control': 'no-store',
  });
  response.end(type ? fs.readFileSync(file) : '{"name":"x"}');
});
await page.evaluateOnNewDocument(`{
  ${consoleText}
  const lines = (window[Symbol.for('output')] = []);
  window.alert = console.log = console.warn = console.error =
    (...values) => void lines.push(...values.map(consoleText).join(' ').split('\\n'));
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'])
    addEventListener(type, (event) => window[Symbol.for('hides the mouse')] && event.isTrusted && event.stopImmediatePropagation(), true);
}`);

/**
 * In the page: where to click an element itself, and none of its children. Before typing, a click that the page does not
 * hear gives a field the focus, and puts the caret after its text.
 * @param {string} selector
 * @param {boolean} isTyping
 */
function pointOn(selector, isTyping) {
  const element = document.querySelector(selector);
  if (!element || (isTyping && element.matches(':focus'))) return undefined;
  Reflect.set(window, Symbol.for('hides the mouse'), isTyping);
  const { x, y, width, height } = element.getBoundingClientRect();
  return [isTyping ? 0.8 : 0.5, 0.1]
    .map((across) => ({ x: x + across * width, y: y + height / 2 }))
    .find((point) => document.elementFromPoint(point.x, point.y) === element);
}

/**
 * @param {string} words as --user takes them, without quotes
 * @param {Set<string>} used the selectors of earlier actions
 */
async function act(words, used) {
  const [verb, first, ...rest] = words.split(' ');
  const selector = verb === 'type' ? first : [first, ...rest].join(' ');
  if (!used.has(selector)) await page.waitForSelector(selector, { visible: true });
  used.add(selector);
  await dawdle();
  const isTyping = verb === 'type';
  const point = await page.evaluate(pointOn, selector, isTyping);
  if (point) await page.mouse.click(point.x, point.y);
  if (isTyping) await page.evaluate(() => Reflect.set(window, Symbol.for('hides the mouse'), false));
  for (const key of isTyping ? rest.join(' ').replaceAll('\\n', '\n') : '') {
    await page.keyboard.type(key);
    await dawdle();
  }
}

/** @param {string} program */
async function run(program) {
  folder = path.dirname(program);
  await page.goto(`${origin}/${path.basename(program)}?${Math.random()}`);
  const used = new Set();
  for (const words of actionsOf(program)) await act(words, used);
  await sleep(LAST_WAIT_MS);
  return { output: await page.evaluate(() => Reflect.get(window, Symbol.for('output'))), exit: 0 };
}

for (const program of places.flatMap(programsIn))
  await record(program, host, Number(options.runs), () => run(program));
await close();
